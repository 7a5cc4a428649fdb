// The hints that the stored solution gives by itself. Those with a reason come from reasoning/.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Puzzle, State } from "./rules.js" */
import { place, sameCell } from "../../shell/grid.js";
import { joinedPath, pairOf, twinOf } from "./rules.js";

const STEPS_SHOWN = 3;

/**
 * @typedef {object} Hint
 * @property {string} kind The hardest technique that it needs, `mistake` or `solution`.
 * @property {number} pair
 * @property {Cell[]} cells The segment to draw, or the wrong stretch, from the last cell that is right.
 * @property {boolean} [joins] Whether the segment joins the pair.
 * @property {Slide[]} slides The gist, and then the reasoning step by step if there is more to it.
 */

/**
 * @typedef {object} Slide
 * @property {Phrase[]} says
 * @property {Cell[]} [marked] Where to look.
 * @property {Cell[]} [shaded] The other cells that the reason rests on.
 * @property {Note[]} [notes]
 * @property {boolean} [isTrouble] Whether the marked and shaded cells are a contradiction.
 * @property {boolean} [hidesAdvice] The arrow, until the reasoning has got there.
 */

/**
 * A link in pencil.
 * @typedef {object} Note
 * @property {Cell[]} cells
 * @property {"line" | "cross" | "question"} shape
 * @property {boolean} isSupposed Whether it holds only inside a what-if, or because of a mistake.
 * @property {boolean} isNew Whether the slide speaks of it.
 */

/**
 * @typedef {object} Phrase
 * @property {string} key Below the locale's `numberlink`.
 * @property {Record<string, number | Phrase | Phrase[]>} [values]
 */

/**
 * Mends a line that has gone wrong before it goes on with one that is nearly done.
 * @param {Puzzle} puzzle
 * @param {State} state Not solved.
 * @returns {Hint}
 */
export function plainHint(puzzle, state) {
  const [mistake] = mistakes(puzzle, state);
  if (mistake) return mistake;
  const [{ line, route, missing }] = state
    .map((cells, line) => {
      const route = routeOf(puzzle, state, line);
      return { line, route, missing: route.length - cells.length - state[twinOf(line)].length + 1 };
    })
    .filter(({ line }) => !joinedPath(state, pairOf(line)))
    .sort((a, b) => a.missing - b.missing || state[b.line].length - state[a.line].length);
  const cells = route.slice(state[line].length - 1, state[line].length + Math.min(STEPS_SHOWN, missing));
  const [pair, joins] = [pairOf(line), missing <= STEPS_SHOWN];
  return { kind: "solution", pair, cells, joins, slides: [{ says: [directions(pair, cells)] }] };
}

/**
 * @param {number} pair
 * @param {Cell[]} cells
 * @returns {Phrase}
 */
export function directions(pair, cells) {
  const steps = cells.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = cells[index];
    return { key: `step.${x === fromX ? (y < fromY ? "up" : "down") : x < fromX ? "left" : "right"}` };
  });
  return { key: "hint", values: { number: pair + 1, ...place(cells[0]), steps } };
}

/**
 * Each wrong line's stretch from its wrong turn up to its next step that the solution also has.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @returns {(Hint & {line: number})[]}
 */
export function mistakes(puzzle, state) {
  /** @param {Cell[]} path */
  const stepsOf = (path) => path.slice(1).map((cell, index) => String([path[index], cell].sort()));
  const right = new Set(puzzle.solution.flatMap(stepsOf));
  return state.flatMap((drawn, line) => {
    const isRight = [...stepsOf(drawn).map((step) => right.has(step)), true];
    const first = isRight.indexOf(false);
    if (first < 0) return [];
    const [pair, cells] = [pairOf(line), drawn.slice(first, isRight.indexOf(true, first) + 1)];
    const says = [{ key: "hint_wrong", values: { number: pair + 1, ...place(cells[0]) } }];
    return [{ kind: "mistake", line, pair, cells, slides: [{ says }] }];
  });
}

/**
 * The solution's path, from the end that a line starts at.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number} line
 */
export function routeOf(puzzle, state, line) {
  const path = puzzle.solution[pairOf(line)];
  return sameCell(path[0], state[line][0]) ? path : path.toReversed();
}
