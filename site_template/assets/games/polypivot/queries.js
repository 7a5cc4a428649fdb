// Queries about a position: overlaps, screws, and where a piece can go. None of them uses the solution.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Piece, Puzzle, State } from "./rules.js" */
import { allCells, isInside, sameCell } from "../../shell/grid.js";
import { turned, TURNS } from "./rules.js";

/** @typedef {{piece: number, pivot: number}} Screw A screw is what players call a pivot. */
/** @typedef {Screw & {cell: Cell, turn: number}} Turn */

/** @typedef {Piece & {turns: number}} Pose A position of a piece, and the fewest turns that lead there. */
/** @typedef {Map<string, {cell: Cell, pieces: number[]}>} Coverage */

/** @type {WeakMap<State, Coverage>} A cache. A state never changes, and its coverage is often needed. */
const coverages = new WeakMap();

/**
 * Every covered cell, with the pieces that lie on it.
 * @param {State} state
 */
export function coverage(state) {
  const known = coverages.get(state);
  if (known) return known;
  /** @type {Coverage} */
  const covered = new Map();
  coverages.set(state, covered);
  for (const [piece, { cells }] of state.entries()) {
    for (const cell of cells) {
      covered.set(String(cell), { cell, pieces: [...(covered.get(String(cell))?.pieces ?? []), piece] });
    }
  }
  return covered;
}

/**
 * For each piece, how many of its cells are outside the frame, and how many are overlapped.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function conflicts(puzzle, state) {
  const covered = coverage(state);
  return state.map(({ cells }) => ({
    outside: cells.filter((cell) => !isInside(puzzle, cell)).length,
    overlapped: cells.filter((cell) => covered.get(String(cell))?.pieces.length !== 1).length,
  }));
}

/**
 * @param {State} state
 * @returns {(Screw & {cell: Cell})[]}
 */
export function allScrews(state) {
  return state.flatMap(({ pivots }, piece) => pivots.map((cell, pivot) => ({ piece, pivot, cell })));
}

/**
 * @param {State} state
 * @param {Cell} cell
 */
export function screwsAt(state, cell) {
  return allScrews(state).filter((screw) => sameCell(screw.cell, cell));
}

/**
 * @param {Screw} a
 * @param {Screw | null} b
 */
export function sameScrew(a, b) {
  return a.piece === b?.piece && a.pivot === b.pivot;
}

/**
 * The one turn that leads from a position to another, if there is one.
 * @param {State} before
 * @param {State} after
 * @returns {Turn | undefined}
 */
export function turnBetween(before, after) {
  const moved = [...after.keys()].filter(
    (piece) => String(after[piece].cells) !== String(before[piece].cells),
  );
  if (moved.length !== 1) return undefined;
  const [piece] = moved;
  return before[piece].pivots
    .flatMap((cell, pivot) => TURNS.map((turn) => ({ piece, pivot, cell, turn })))
    .find(({ cell, turn }) => String(turned(before[piece], cell, turn).cells) === String(after[piece].cells));
}

/** @type {WeakMap<Piece, Pose[]>} */
const knownPoses = new WeakMap();

/**
 * Every pose that legal turns can bring a piece to, nearest first.
 * @param {Puzzle} puzzle
 * @param {Piece} piece
 */
export function poses(puzzle, piece) {
  const known = knownPoses.get(piece);
  if (known) return known;
  const found = new Map([[String(piece.cells), { ...piece, turns: 0 }]]);
  for (const pose of found.values()) {
    for (const screw of pose.pivots.filter((cell) => isInside(puzzle, cell))) {
      for (const next of TURNS.map((turn) => turned(pose, screw, turn))) {
        if (!found.has(String(next.cells))) found.set(String(next.cells), { ...next, turns: pose.turns + 1 });
      }
    }
  }
  const all = [...found.values()];
  knownPoses.set(piece, all);
  return all;
}

/**
 * The other cells of the frame to which legal turns can bring a piece's screws.
 * @param {Puzzle} puzzle
 * @param {Piece} piece
 */
export function reachableCells(puzzle, piece) {
  const reached = new Set(poses(puzzle, piece).flatMap(({ pivots }) => pivots.map(String)));
  for (const cell of piece.pivots) reached.delete(String(cell));
  return allCells(puzzle).filter((cell) => reached.has(String(cell)));
}
