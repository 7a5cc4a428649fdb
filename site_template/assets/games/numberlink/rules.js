// Numberlink's rules. lines.js describes the state.
//
// A move plays a *stroke*: all the cells of one line, up to where the player let go. A stroke that starts at
// a number, or at an end of a loose line, replaces that line. One that starts in an empty cell adds a line.
// If it ends on a line that it can continue, the two become one.

/** @import { Cell } from "../../shell/types.js" */
import { areAdjacent, isInside, sameCell } from "../../shell/grid.js";
import {
  endsAt,
  joinedPath,
  joinedPaths,
  keyOf,
  lineAt,
  linksOnlyIn,
  LOOSE,
  looseLines,
  numberAt,
  pairOf,
  startingAt,
  tipOf,
  twinOf,
} from "./lines.js";
import { isOnBoard } from "./shape.js";

/**
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {Cell[][]} pairs
 * @property {Cell[][]} solution
 * @property {Cell[]} [blocked]
 * @property {{claim: string}} [proof]
 */
/** @typedef {Cell[][]} State */
/**
 * A bare stroke must start at a number and cut nothing. Saved games rely on that to recognise their board.
 * @typedef {Cell[] | {stroke: Cell[], cuts?: boolean}} Move
 */

/** @param {Puzzle} puzzle */
export function start({ pairs }) {
  return pairs.flat().map((end) => [end]);
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Move} move
 * @returns {State | null}
 */
export function apply(puzzle, state, move) {
  if (Array.isArray(move) && numberAt(puzzle, move[0]) < 0) return null;
  const { stroke, cuts = false } = Array.isArray(move) ? { stroke: move } : move;
  const next = afterStroke(puzzle, state, stroke, cuts);
  return JSON.stringify(next) === JSON.stringify(state) ? null : next;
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
 * @param {Cell[][]} paths One path for each pair, starting at either end.
 */
export function fault(puzzle, paths) {
  const { width, height, pairs, blocked = [] } = puzzle;
  const cells = paths.flat();
  if (paths.length !== pairs.length) return "path-count";
  if (!paths.every((path, pair) => path.length > 0 && pairs[pair].every((end) => endsAt(path, end))))
    return "wrong-ends";
  if (!cells.every((cell) => isInside(puzzle, cell))) return "outside";
  if (!cells.every((cell) => isOnBoard(puzzle, cell))) return "blocked";
  if (!paths.every(isUnbroken)) return "not-adjacent";
  if (hasRepeat(cells)) return "overlap";
  return cells.length < width * height - blocked.length ? "empty-cell" : null;
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Cell[]} stroke
 * @param {boolean} cuts Whether the stroke may cut other lines. It may always cut its own twin.
 * @returns {State | null} Null if the stroke is illegal.
 */
export function afterStroke(puzzle, state, stroke, cuts) {
  if (!isLegal(puzzle, state, stroke)) return null;
  const own = lineAt(state, stroke[0]);
  const pair = pairOf(puzzle, own);
  const others = state.filter((_, line) => (pair === LOOSE ? line !== own : pairOf(puzzle, line) !== pair));
  const loose = looseLines(puzzle, state).filter((cells) => cells !== state[own]);
  const [drawn, ...pieces] = meetLooseLines(loose, stroke);
  const next = [...meetNumberedLines(puzzle, state, drawn), ...pieces];
  return cuts || linksOnlyIn(others, next).length === 0 ? next : null;
}

/**
 * A legal stroke stays on the board and does not cross itself. It does not start in the middle of a line,
 * pass through a number, or join two different numbers.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Cell[]} stroke
 */
function isLegal(puzzle, state, stroke) {
  if (!stroke.every((cell) => isOnBoard(puzzle, cell))) return false;
  if (!isUnbroken(stroke) || hasRepeat(stroke)) return false;
  const numbers = stroke.map((cell) => numberAt(puzzle, cell));
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  if (numbers.slice(1, -1).some((number) => number >= 0)) return false;
  if (first >= 0) return last < 0 || pairOf(puzzle, last) === pairOf(puzzle, first);
  const own = lineAt(state, stroke[0]);
  return own < 0 || (pairOf(puzzle, own) === LOOSE && endsAt(state[own], stroke[0]));
}

/**
 * @param {Cell[][]} loose
 * @param {Cell[]} stroke
 * @returns {Cell[][]} The stroke, extended by the loose line that it ends on, and then the other loose lines.
 */
function meetLooseLines(loose, stroke) {
  const tip = tipOf(stroke);
  const pieces = without(loose, stroke.slice(0, -1));
  const met = pieces.find((cells) => endsAt(cells, tip));
  const drawn = met ? [...stroke, ...startingAt(met, tip).slice(1)] : stroke;
  return [drawn, ...without(pieces, drawn).filter((cells) => cells.length > 1)];
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Cell[]} drawn
 * @returns {Cell[][]} The lines of the pairs, and then the drawn line if it stays loose.
 */
function meetNumberedLines(puzzle, state, drawn) {
  const [own, tip] = [numberAt(puzzle, drawn[0]), tipOf(drawn)];
  const taken = new Set(drawn.map(keyOf));
  const next = state.slice(0, 2 * puzzle.pairs.length);
  let isLoose = own < 0;
  if (!isLoose) {
    next[own] = drawn;
    if (joinedPath(state, pairOf(puzzle, own))) next[twinOf(own)] = [state[twinOf(own)][0]];
  }
  for (const [line, drawnCells] of next.entries()) {
    const isOwnPair = pairOf(puzzle, line) === pairOf(puzzle, own);
    // When a joined path is cut, each of its numbers keeps its own part.
    const joined = !isOwnPair && joinedPath(state, pairOf(puzzle, line));
    const cells = joined ? startingAt(joined, drawnCells[0]) : drawnCells;
    const meeting = cells.findIndex((cell) => taken.has(keyOf(cell)));
    if (line === own || meeting < 0) continue;
    const [kept, isAtTip] = [cells.slice(0, meeting), sameCell(cells[meeting], tip)];
    if (isAtTip && isOwnPair) {
      [next[own], next[line]] = [[...drawn, ...kept.toReversed()], [cells[0]]];
    } else if (isAtTip && isLoose && numberAt(puzzle, tip) !== twinOf(line)) {
      [next[line], isLoose] = [[...kept, ...drawn.toReversed()], false];
    } else {
      next[line] = kept;
    }
  }
  return isLoose && drawn.length > 1 ? [...next, drawn] : next;
}

/**
 * The pieces that are left when some cells are removed from the lines.
 * @param {Cell[][]} lines
 * @param {Cell[]} removed
 */
function without(lines, removed) {
  const taken = new Set(removed.map(keyOf));
  return lines.flatMap((cells) => {
    if (!cells.some((cell) => taken.has(keyOf(cell)))) return [cells];
    /** @type {Cell[][]} */
    const pieces = [[]];
    for (const cell of cells) {
      if (taken.has(keyOf(cell))) pieces.push([]);
      else pieces[pieces.length - 1].push(cell);
    }
    return pieces.filter((piece) => piece.length > 0);
  });
}

/** @param {Cell[]} cells */
function isUnbroken(cells) {
  return cells.slice(1).every((cell, index) => areAdjacent(cells[index], cell));
}

/** @param {Cell[]} cells */
function hasRepeat(cells) {
  return new Set(cells.map(keyOf)).size < cells.length;
}
