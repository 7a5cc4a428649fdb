// The simple hints that come straight from the stored solution. Hints with a reason come from ../reasoning/.

/** @import { Cell } from "../../../shell/types.js" */
/** @import { Puzzle, State } from "../rules.js" */
/** @import { Hint, Phrase } from "./types.js" */
import { rowAndColumn } from "../../../shell/grid.js";
import { lineAt, linksOnlyIn, LOOSE, pairOf, startingAt, tipOf } from "../lines.js";

const STEPS_SHOWN = 3;

/**
 * Points out a mistake if there is one. Otherwise it continues the line that is closest to being finished.
 * @param {Puzzle} puzzle
 * @param {State} state An unsolved position.
 * @returns {Hint}
 */
export function hintFromSolution(puzzle, state) {
  const wrong = linksOnlyIn(state, puzzle.solution);
  if (wrong.length > 0) return mistake(puzzle, state, wrong);
  const [{ line, route }] = puzzle.pairs
    .flat()
    .map((end, line) => {
      const route = startingAt(puzzle.solution[pairOf(puzzle, line)], end);
      return { line, route, missing: linksOnlyIn([route], state).length };
    })
    .filter(({ missing }) => missing > 0)
    .sort((a, b) => a.missing - b.missing || state[b.line].length - state[a.line].length);
  // The segment stops at the first cell that another line has.
  const ahead = route.slice(state[line].length - 1);
  const steps = ahead.findIndex((cell, index) => index > 0 && lineAt(state, cell) >= 0);
  const [pair, cells] = [pairOf(puzzle, line), ahead.slice(0, 1 + Math.min(steps, STEPS_SHOWN))];
  const joins = pairOf(puzzle, lineAt(state, tipOf(cells))) === pair;
  return { kind: "solution", pair, cells, joins, slides: [{ phrases: [directions(pair, cells)] }] };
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
  const key = pair === LOOSE ? "hint_loose" : "hint";
  return { key, values: { number: pair + 1, ...rowAndColumn(cells[0]), steps } };
}

/**
 * The player will take whatever is not marked as correct. So this marks every wrong link, and also every link
 * that is in the solution but is drawn as part of another pair's line.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Cell[][]} wrong
 * @returns {Hint}
 */
function mistake(puzzle, state, wrong) {
  const [pair, ...others] = new Set(wrong.map(([cell]) => pairOf(puzzle, lineAt(state, cell))));
  const [cells] = wrong;
  const misplaced = puzzle.solution.flatMap((path, owner) =>
    linksOnlyIn(state.slice(2 * owner, 2 * owner + 2), [path, ...wrong]),
  );
  let key = pair === LOOSE || others.length > 0 ? "hint_wrong_steps" : "hint_wrong";
  if (misplaced.length > 0) key = "hint_wrong_pair";
  const phrases = [{ key, values: { number: pair + 1, ...rowAndColumn(cells[0]), count: wrong.length } }];
  return { kind: "mistake", pair, cells, wrong, misplaced, slides: [{ phrases }] };
}
