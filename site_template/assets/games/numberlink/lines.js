// Questions about the lines on a board. rules.js changes them.
//
// A state is a list of *lines*, and a line is a list of cells. A line's *tip* is its last cell. Lines 2n and
// 2n + 1 start at the two numbers of pair n, and each is the other's *twin*. An undrawn line has only its
// first cell. When a pair is joined, one of its lines is the whole path and the other is undrawn. After the
// lines of the pairs come the *loose lines*, which are joined to no number.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Puzzle, State } from "./rules.js" */
import { sameCell } from "../../shell/grid.js";

/** The pair of a line or a cell that is joined to no number. */
export const LOOSE = -1;

/**
 * @param {Puzzle} puzzle
 * @param {number} line
 */
export function pairOf({ pairs }, line) {
  return line >= 0 && line < 2 * pairs.length ? line >> 1 : LOOSE;
}

/** @param {number} line */
export function twinOf(line) {
  return line ^ 1;
}

/** @param {Cell[]} cells */
export function tipOf(cells) {
  return cells[cells.length - 1];
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function looseLines({ pairs }, state) {
  return state.slice(2 * pairs.length);
}

/**
 * The pair's whole path, or undefined if the pair is not joined or is `LOOSE`.
 * @param {State} state
 * @param {number} pair
 */
export function joinedPath(state, pair) {
  if (pair === LOOSE) return undefined;
  const [first, second] = [state[2 * pair], state[2 * pair + 1]];
  if (sameCell(tipOf(first), second[0])) return first;
  return sameCell(tipOf(second), first[0]) ? second : undefined;
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function joinedPaths({ pairs }, state) {
  return pairs.map((_, pair) => joinedPath(state, pair)).filter((path) => path !== undefined);
}

/**
 * The line that starts at the number in a cell, or -1 if the cell has no number.
 * @param {Puzzle} puzzle
 * @param {Cell} cell
 */
export function numberAt({ pairs }, cell) {
  const pair = pairs.findIndex((ends) => indexIn(ends, cell) >= 0);
  return pair < 0 ? -1 : 2 * pair + indexIn(pairs[pair], cell);
}

/**
 * The line that starts at a cell or passes through it, or -1.
 * @param {State} state
 * @param {Cell} cell
 */
export function lineAt(state, cell) {
  const starting = state.findIndex(([first]) => sameCell(first, cell));
  return starting >= 0 ? starting : state.findIndex((cells) => indexIn(cells, cell) >= 0);
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function indexIn(cells, cell) {
  return cells.findIndex((other) => sameCell(other, cell));
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function endsAt(cells, cell) {
  return sameCell(cells[0], cell) || sameCell(tipOf(cells), cell);
}

/**
 * A line's cells, in the order that starts at one of its two ends.
 * @param {Cell[]} cells
 * @param {Cell} end
 */
export function startingAt(cells, end) {
  return sameCell(cells[0], end) ? cells : cells.toReversed();
}

/**
 * A number that identifies a cell in a set or a map. Text would be several times slower.
 * @param {Cell} cell
 */
export function keyOf([x, y]) {
  return x * 0x10000 + y;
}

/**
 * The two cells of every link.
 * @param {Cell[][]} lines
 */
export function linksOf(lines) {
  return lines.flatMap((cells) => cells.slice(1).map((cell, index) => [cells[index], cell]));
}

/**
 * The links that are in the first list of lines, and not in the second in either direction.
 * @param {Cell[][]} lines
 * @param {Cell[][]} others
 */
export function linksOnlyIn(lines, others) {
  const changed = linksOf(lines.filter((cells) => !others.includes(cells)));
  const known = new Set(changed.length ? linksOf(others).map(([a, b]) => keyOf(a) + keyOf(b)) : []);
  return changed.filter(([a, b]) => !known.has(keyOf(a) + keyOf(b)));
}
