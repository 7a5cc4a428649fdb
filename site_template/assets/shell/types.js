// The shapes that the shell and the games share. This module holds types only and is never loaded.

/** @import { Site } from "./site.js" */
/** @import { Store } from "./storage.js" */
/** @import { Words } from "./words.js" */

/** @typedef {{site: Site, words: Words, store: Store}} Context What a page hands to its parts. */

/** @typedef {[x: number, y: number]} Cell */
/** @typedef {string} Day A calendar date, as YYYY-MM-DD. */
/** @typedef {{size: string, level: string}} Choice */

/**
 * @typedef {object} Puzzle What the shell reads of a pack's puzzle.
 * @property {string} id
 * @property {string} fingerprint
 * @property {number} width
 * @property {number} height
 * @property {string} difficulty
 * @property {number} [par]
 */

/**
 * Pure functions. A state is never changed in place, and a move is plain JSON other than null.
 * @template P, S, M
 * @typedef {object} Rules
 * @property {(puzzle: P) => S} start
 * @property {(puzzle: P, state: S, move: M) => S | null} apply Null if it is illegal or changes nothing.
 * @property {(puzzle: P, state: S) => boolean} isSolved
 * @property {(puzzle: P) => M[]} solution
 */

/**
 * What the shell gives a board.
 * @template P, M
 * @typedef {object} Host
 * @property {P} puzzle
 * @property {Words} words
 * @property {HTMLElement} root The board and all around it. A key pressed in here is meant for this board.
 * @property {HTMLElement} stage Where the board goes.
 * @property {HTMLElement} tools Where the game's own buttons go.
 * @property {AbortSignal} signal Aborted when the board is taken away.
 * @property {(move: M) => void} play The shell applies the move, and then calls the board's `show`.
 * @property {(text: string) => () => void} say Shows a message until the next move, and announces it. The
 *   function that it returns takes the message back, if it still shows.
 * @property {unknown} marks What the board last gave to `mark`, or null. A restart puts it aside, and undoing
 *   that or playing in another tab changes it, so read it in each `show`. It may be damaged.
 * @property {(value: unknown) => void} mark Saves plain JSON beside the moves. No `show` follows.
 * @property {(text: string) => void} announce For screen readers only.
 */

/**
 * @template S
 * @typedef {object} Board
 * @property {(state: S) => void} show
 * @property {() => unknown} hint May be async, and then settles once the hint shows. It counts once for each
 *   position and answer, so a game with several hints for one position answers with a name for each.
 * @property {() => string | null} [goal] Stands in for the game's usual line, while that would be false.
 * @property {() => boolean} [letGo] Drops a stroke in hand. If there was one, Undo does nothing more.
 */

/** @typedef {[label: string, value: string]} Figure */

/**
 * The default export of games/<game>/game.js.
 * @template [P=any], [S=any], [M=any]
 * @typedef {object} Game
 * @property {Rules<P, S, M>} rules
 * @property {(host: Host<P, M>) => Board<S>} mount
 * @property {(puzzle: P, state: S) => SVGElement} picture A board that can't be played.
 * @property {(puzzle: P, state: S, moves: number, words: Words) => Figure[]} meters
 * @property {() => SVGElement[]} lessons A picture for each of the locale's `<game>.lesson.<n>`.
 * @property {(words: Words) => [picture: Element, meaning: string][]} [keyToTools] Its buttons, for the help.
 * @property {(container: HTMLElement, words: Words) => Promise<void>} [teach] Adds to the help, once.
 */

export {};
