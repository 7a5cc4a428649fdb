// The types that the shell and the games share. Browsers never load this module.

/** @import { Site } from "./site.js" */
/** @import { Store } from "./storage.js" */
/** @import { Words } from "./words.js" */

/**
 * What a page passes to the modules that it uses.
 * @typedef {{site: Site, words: Words, store: Store}} Context
 */
/** @typedef {Omit<Context, "site"> & {site?: Site}} BoardContext A board on any page may have no site. */

/** @typedef {[x: number, y: number]} Cell */
/** @typedef {string} Day A calendar date, as YYYY-MM-DD. */
/** @typedef {{size: string, level: string}} Choice `level` is the difficulty. */

/**
 * @typedef {object} Puzzle The fields of a pack's puzzle that the shell reads.
 * @property {string} id
 * @property {string} fingerprint
 * @property {number} width
 * @property {number} height
 * @property {string} difficulty
 * @property {number} [par]
 * @property {string} [title]
 * @property {string} [author]
 */

/**
 * A game's rules, as pure functions. A state is never changed in place. A move is any JSON value but null.
 * @template P, S, M
 * @typedef {object} Rules
 * @property {(puzzle: P) => S} start
 * @property {(puzzle: P, state: S, move: M) => S | null} apply Null if the move is illegal or has no effect.
 * @property {(puzzle: P, state: S) => boolean} isSolved
 * @property {(puzzle: P) => M[]} solution
 */

/**
 * What the shell passes to a game's `mount`.
 * @template P, M
 * @typedef {object} Host
 * @property {P} puzzle
 * @property {Words} words
 * @property {HTMLElement} root Contains the board and its controls, and receives their key events.
 * @property {HTMLElement} stage Where the board goes.
 * @property {HTMLElement} tools Where the game's own buttons go.
 * @property {AbortSignal} signal Aborted when the board is removed.
 * @property {(move: M) => void} play The shell applies the move, and then calls the board's `show`.
 * @property {(text: string) => () => void} say Shows a message until the next move, and announces it. It
 *   returns a function that removes the message.
 * @property {(name: string) => boolean} [isOn] Whether one of the game's `switches` is on now. A lesson's
 *   host can leave this out.
 * @property {(name: unknown) => void} [countHint] Counts a hint that one of the game's own buttons gave.
 * @property {unknown} marks The last value passed to `saveMarks`, or null. A restart, undoing a
 *   restart and play in another tab all change it, so read it in each `show`. It may be damaged.
 * @property {(value: unknown) => void} saveMarks Saves a JSON value with the moves. No `show` follows.
 * @property {(text: string) => void} announce Sends a message to screen readers only.
 */

/**
 * @template S
 * @typedef {object} Board
 * @property {(state: S) => void} show
 * @property {() => unknown} hint Shows a hint. If it is async, it resolves once the hint shows. The shell
 *   counts one hint for each position and return value, so a game with several hints for one position returns
 *   a different name for each. Null counts nothing.
 * @property {() => string | null} [goal] A text to show instead of the game's usual goal.
 * @property {() => boolean} [cancelStroke] Undo calls this first, and stops if it returns true.
 */

/** @typedef {[label: string, value: string]} Figure One meter or statistic, such as the moves. */

/**
 * The default export of games/<game>/game.js.
 * @template [P=any], [S=any], [M=any]
 * @typedef {object} Game
 * @property {Rules<P, S, M>} rules
 * @property {(host: Host<P, M>) => Board<S>} mount
 * @property {(puzzle: P, state: S) => SVGElement} picture Draws a board that can't be played.
 * @property {(puzzle: P, state: S, moves: number, words: Words) => Figure[]} meters
 * @property {() => SVGElement[]} lessons A picture for each of the locale's `<game>.lesson.<n>`.
 * @property {string[]} [switches] On/off settings, off by default. Each has the label `<game>.switch.<name>`.
 * @property {(words: Words) => [picture: Element, meaning: string][]} [keyToTools] Explains the game's buttons.
 * @property {(container: HTMLElement, words: Words) => Promise<void>} [teach] Runs when the help opens.
 * @property {boolean} [invitesNewcomers] Whether the goal links to the tutorial until the first win.
 */

export {};
