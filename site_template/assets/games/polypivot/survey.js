// Questions about a position. None of them looks at the solution.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Piece, Puzzle, State } from "./rules.js" */
import { allCells, isInside, sameCell } from "../../shell/grid.js";
import { CLOCKWISE, turned } from "./rules.js";

/** @typedef {{piece: number, pivot: number}} Screw */

/** @typedef {Map<string, {cell: Cell, pieces: number[]}>} Coverage */

/**
 * Each state is asked about several times a move, and never changes.
 * @type {WeakMap<State, Coverage>}
 */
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
 * The pieces that are in conflict, the worst first.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function mostInConflict(puzzle, state) {
  const amounts = conflicts(puzzle, state).map(({ outside, overlapped }) => outside + overlapped);
  return [...amounts.keys()].filter((piece) => amounts[piece] > 0).sort((a, b) => amounts[b] - amounts[a]);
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
 * The other cells of the frame to which legal turns can bring a piece's screws.
 * @param {Puzzle} puzzle
 * @param {Piece} piece
 */
export function reachableCells(puzzle, { pivots }) {
  const poses = new Map([[String(pivots), pivots]]);
  for (const pose of poses.values()) {
    for (const screw of pose.filter((cell) => isInside(puzzle, cell))) {
      const next = turned({ cells: [], pivots: pose }, screw, CLOCKWISE).pivots;
      poses.set(String(next), next);
    }
  }
  const reached = new Set([...poses.values()].flat().map(String));
  for (const cell of pivots) reached.delete(String(cell));
  return allCells(puzzle).filter((cell) => reached.has(String(cell)));
}
