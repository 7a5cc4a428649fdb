// PolyPivot's part of shell/pack-check.js. The limits on the pieces are those of the pack's schema.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Piece, Puzzle } from "./rules.js" */
import { sameCell } from "../../shell/grid.js";
import { field, frameOf, isCellOf, isInteger, isList } from "../../shell/pack-fields.js";
import { apply, isSolved } from "./rules.js";

const MAX_SIDE = 20;
const MAX_PIECES = 100;
const MAX_PIECE_CELLS = 25;
const MAX_MOVES = 1000;
/** A piece that can turn has a screw in the frame, so none of its cells is farther outside than this. */
const MARGIN = 2 * MAX_SIDE;

/**
 * @param {any} puzzle
 * @returns {Puzzle}
 */
export function cleanBoard(puzzle) {
  const frame = frameOf(puzzle, MAX_SIDE);
  const isCell = isCellOf(frame, MARGIN);
  /** @param {any} piece */
  const isPiece = (piece) =>
    isList(piece?.cells, 1, MAX_PIECE_CELLS, isCell) &&
    isList(piece.pivots, 1, 2, isCell) &&
    hasScrewsOnOwnCells(piece);
  /** @param {unknown} move */
  const isMove = (move) => isList(move, 3, 3, (part) => isInteger(part, -1, MAX_PIECES));
  /** @type {Piece[]} */
  const pieces = field(puzzle, "pieces", (value) => isList(value, 1, MAX_PIECES, isPiece));
  const solution = field(puzzle, "solution", (moves) => isList(moves, 1, MAX_MOVES, isMove));
  const par = field(puzzle, "par", (moves) => moves === solution.length);
  return { ...frame, pieces: pieces.map(({ cells, pivots }) => ({ cells, pivots })), solution, par };
}

/** @param {Puzzle} puzzle */
export function isWonBySolution(puzzle) {
  /** @type {Piece[] | null} */
  let state = puzzle.pieces;
  for (const move of puzzle.solution) state = state && apply(puzzle, state, move);
  return state !== null && isSolved(puzzle, state);
}

/** @param {{cells: Cell[], pivots: Cell[]}} piece */
function hasScrewsOnOwnCells({ cells, pivots }) {
  return cells.filter((cell) => pivots.some((screw) => sameCell(cell, screw))).length === pivots.length;
}
