/** @import { Cell } from "../../shell/types.js" */
/** @import { Puzzle, State } from "./rules.js" */
import { sameCell } from "../../shell/grid.js";
import { indexIn, joinedPath, pairOf, twinOf } from "./rules.js";

const STEPS_SHOWN = 3;

/**
 * @typedef {object} Hint
 * @property {number} pair
 * @property {Cell[]} segment The next steps of the solution, from the last cell that is right.
 * @property {{pair: number, cells: Cell[]}[]} mistakes Stretches in the way, from their last right cell.
 */

/**
 * Mends a line that has gone wrong before it goes on with one that is nearly done.
 * @param {Puzzle} puzzle
 * @param {State} state Not solved.
 * @returns {Hint}
 */
export function findHint(puzzle, state) {
  const lines = state.map((cells, line) => {
    const path = puzzle.solution[pairOf(line)];
    const route = sameCell(path[0], cells[0]) ? path : path.toReversed();
    const astray = cells.findIndex((cell, index) => index >= route.length || !sameCell(cell, route[index]));
    const right = astray < 0 ? cells.length : astray;
    return { pair: pairOf(line), route, right, wrong: astray < 0 ? [] : cells.slice(right - 1) };
  });
  const open = lines
    .map((line, index) => ({
      ...line,
      missing: line.route.length - line.right - lines[twinOf(index)].right + 1,
    }))
    .filter(({ pair, wrong }) => wrong.length > 0 || !joinedPath(state, pair));
  const [chosen] = open.sort(
    (a, b) =>
      Math.sign(b.wrong.length) - Math.sign(a.wrong.length) || a.missing - b.missing || b.right - a.right,
  );
  const steps = Math.min(STEPS_SHOWN, Math.max(chosen.missing, 1));
  const segment = chosen.route.slice(chosen.right - 1, chosen.right + steps);
  const blocking = lines.filter(({ wrong }) => wrong.slice(1).some((cell) => indexIn(segment, cell) >= 0));
  const stretches = new Map([chosen, ...blocking].map(({ wrong, pair }) => [wrong, pair]));
  const mistakes = [...stretches]
    .map(([cells, pair]) => ({ pair, cells }))
    .filter(({ cells }) => cells.length > 0);
  return { pair: chosen.pair, segment, mistakes };
}
