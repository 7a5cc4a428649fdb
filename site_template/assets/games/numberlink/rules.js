// Numberlink's rules.
//
// A line grows from each end of each pair: the state's entries 2n and 2n + 1 are those of pair n. An undrawn
// line is just its end. When a pair is joined, one of its lines runs all the way and the other is undrawn.
// A move is the new course of one line.

/** @import { Cell } from "../../shell/types.js" */
import { areAdjacent, isInside, sameCell } from "../../shell/grid.js";

/**
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {Cell[][]} pairs
 * @property {Cell[][]} solution
 * @property {{claim: string}} [proof]
 */
/** @typedef {Cell[][]} State */
/** @typedef {Cell[]} Move */

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function start({ pairs }) {
  return pairs.flat().map((end) => [end]);
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Move} course
 * @returns {State | null}
 */
export function apply(puzzle, state, course) {
  if (!isLegal(puzzle, state, course)) return null;
  const line = lineFrom(state, course[0]);
  const twin = twinOf(line);
  const stub = joinedPath(state, pairOf(line)) ? [state[twin][0]] : state[twin];
  // Stopping on the twin's line joins the two. Passing through it cuts it short.
  const met = stub.findIndex((cell) => indexIn(course, cell) >= 0);
  const joins = met >= 0 && sameCell(stub[met], tipOf(course));
  const next = state
    .with(line, joins ? [...course, ...stub.slice(0, met).reverse()] : course)
    .with(twin, met < 0 ? stub : stub.slice(0, joins ? 1 : met));
  return [line, twin].every((index) => String(next[index]) === String(state[index])) ? null : next;
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function isSolved(puzzle, state) {
  return fault(puzzle, joinedPaths(puzzle, state)) === null;
}

/** @param {Puzzle} puzzle */
export function solution(puzzle) {
  return puzzle.solution;
}

/**
 * The first rule that a set of paths breaks, or null.
 * @param {Puzzle} puzzle
 * @param {Cell[][]} paths One for each pair, from either end.
 */
export function fault(puzzle, paths) {
  const cells = paths.flat();
  if (paths.length !== puzzle.pairs.length) return "path-count";
  if (!paths.every((path, pair) => runsBetween(path, puzzle.pairs[pair]))) return "wrong-ends";
  if (!cells.every((cell) => isInside(puzzle, cell))) return "outside";
  if (!paths.every(isUnbroken)) return "not-adjacent";
  if (hasRepeat(cells)) return "overlap";
  return cells.length < puzzle.width * puzzle.height ? "empty-cell" : null;
}

/**
 * A course starts at an end, keeps off other pairs and itself, and goes no further than its twin's end.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Move} course
 */
export function isLegal(puzzle, state, course) {
  const line = lineFrom(state, course[0]);
  if (line < 0 || !isUnbroken(course) || hasRepeat(course)) return false;
  const others = state.filter((_, index) => pairOf(index) !== pairOf(line)).flat();
  const staysClear = course.every((cell) => isInside(puzzle, cell) && indexIn(others, cell) < 0);
  return staysClear && indexIn(course.slice(0, -1), state[twinOf(line)][0]) < 0;
}

/**
 * @param {State} state
 * @param {number} pair
 */
export function joinedPath(state, pair) {
  const [first, second] = state.slice(2 * pair);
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
 * The line that starts at a cell, or -1.
 * @param {State} state
 * @param {Cell} cell
 */
export function lineFrom(state, cell) {
  return state.findIndex(([end]) => sameCell(end, cell));
}

/**
 * The line that starts at a cell or passes through it, or -1.
 * @param {State} state
 * @param {Cell} cell
 */
export function lineAt(state, cell) {
  const starting = lineFrom(state, cell);
  return starting >= 0 ? starting : state.findIndex((cells) => indexIn(cells, cell) >= 0);
}

/** @param {number} line */
export function pairOf(line) {
  return line >> 1;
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
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export function indexIn(cells, cell) {
  return cells.findIndex((other) => sameCell(other, cell));
}

/**
 * @param {Cell[]} path
 * @param {Cell[]} ends
 */
function runsBetween(path, ends) {
  return path.length > 0 && ends.every((end) => indexIn([path[0], tipOf(path)], end) >= 0);
}

/** @param {Cell[]} cells */
function isUnbroken(cells) {
  return cells.slice(1).every((cell, index) => areAdjacent(cells[index], cell));
}

/** @param {Cell[]} cells */
function hasRepeat(cells) {
  return new Set(cells.map(String)).size < cells.length;
}
