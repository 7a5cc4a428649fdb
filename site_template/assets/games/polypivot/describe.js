// The board in words, for screen readers.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Puzzle, State } from "./rules.js" */
/** @import { Screw } from "./survey.js" */
import { place } from "../../shell/grid.js";
import { conflicts } from "./survey.js";

/**
 * @param {Words} words
 * @param {Screw & {cell: Cell}} screw
 */
export function describeScrew({ t }, { piece, pivot, cell }) {
  return t("polypivot.screw", { piece: piece + 1, letter: "AB"[pivot], ...place(cell) });
}

/**
 * @param {Words} words
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number} piece
 */
export function describePiece({ t }, puzzle, state, piece) {
  const places = state[piece].cells.map(place).sort((a, b) => a.row - b.row || a.column - b.column);
  const rows = [...new Set(places.map(({ row }) => row))].map((row) => {
    const columns = places.filter((other) => other.row === row).map(({ column }) => column);
    return t("polypivot.cells_in_row", { row, columns: columns.join(", ") });
  });
  const conflict = t("polypivot.conflict", conflicts(puzzle, state)[piece]);
  return `${conflict} ${t("polypivot.covers", { cells: rows.join("; ") })}`;
}
