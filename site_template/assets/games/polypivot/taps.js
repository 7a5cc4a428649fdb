// What a tap on a cell means. Pinned pieces give way to all others.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Board } from "./board.js" */
import { sameCell } from "../../shell/grid.js";
import { ANTICLOCKWISE } from "./rules.js";
import { coverage } from "./survey.js";

/**
 * @param {Board} board
 * @param {Cell} cell
 * @param {number} turn Anticlockwise for a long press or a right click.
 */
export function tap(board, cell, turn) {
  if (board.isSolved) return;
  const pieces = coverage(board.state).get(String(cell))?.pieces ?? [];
  const loose = pieces.filter((piece) => !board.pinned.includes(piece));
  const pinned = pieces.filter((piece) => board.pinned.includes(piece));
  const stack = board.looseScrewsAt(cell);
  const screw = stack.length === 1 ? stack[0] : stack.find(({ piece }) => piece === board.selected?.piece);

  if (pieces.length === 0) {
    board.select(null);
  } else if (board.onlySelects) {
    selectNext(board, cell, [...new Set([...stack.map(({ piece }) => piece), ...loose, ...pinned])]);
  } else if (screw) {
    board.select(screw);
    board.turn(turn);
  } else if (stack.length) {
    board.select(stack[stack.length - 1]);
    board.say("stack", { count: stack.length });
  } else if (loose.length) {
    selectNext(board, cell, loose);
  } else if (turn === ANTICLOCKWISE) {
    board.selectPiece(pinned[pinned.length - 1]);
    board.togglePin();
  } else {
    board.say("hold_to_unpin");
  }
}

/**
 * Tapping a cell again steps through its pieces. Each is taken by its screw on that cell, if it has one.
 * @param {Board} board
 * @param {Cell} cell
 * @param {number[]} pieces
 */
function selectNext(board, cell, pieces) {
  const { selected, state } = board;
  const pivots = pieces.map((piece) => state[piece].pivots.findIndex((screw) => sameCell(screw, cell)));
  const current = pieces.findIndex(
    (piece, index) => piece === selected?.piece && [-1, selected.pivot].includes(pivots[index]),
  );
  const next = (current + 1) % pieces.length;
  if (pivots[next] < 0) board.selectPiece(pieces[next]);
  else board.select({ piece: pieces[next], pivot: pivots[next] });
}
