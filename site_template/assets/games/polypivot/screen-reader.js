// Describes the board in words, for screen readers.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Screw } from "./queries.js" */
/** @import { Puzzle, State } from "./rules.js" */
import { isInside, rowAndColumn } from "../../shell/grid.js";
import { conflicts } from "./queries.js";

/** @typedef {{words: Words, puzzle: Puzzle}} Context */

/**
 * @param {Context} context
 * @param {{state: State, pinned: number[]}} board
 * @param {Screw} screw
 * @param {boolean} inFull Whether to describe the screw's piece too.
 */
export function describeScrew(context, { state, pinned }, { piece, pivot }, inFull) {
  const { t } = context.words;
  const cell = state[piece].pivots[pivot];
  return sentences(
    t("polypivot.screw", { piece: piece + 1, letter: "AB"[pivot], ...rowAndColumn(cell) }),
    pinned.includes(piece) && t("polypivot.is_pinned"),
    inFull && describePiece(context, state, piece),
    !isInside(context.puzzle, cell) && t("polypivot.inactive"),
  );
}

/**
 * @param {Context} context
 * @param {State} state
 * @param {number} piece
 */
export function describePiece({ words, puzzle }, state, piece) {
  const { t } = words;
  return sentences(
    t("polypivot.conflict", conflicts(puzzle, state)[piece]),
    t("polypivot.covers", { cells: inRows(words, state[piece].cells) }),
  );
}

/** @param {(string | false | null | undefined)[]} texts */
export function sentences(...texts) {
  return texts.filter(Boolean).join(" ");
}

/**
 * @param {Words} words
 * @param {Cell[]} cells
 */
export function inRows({ t }, cells) {
  const places = cells.map(rowAndColumn).sort((a, b) => a.row - b.row || a.column - b.column);
  const rows = [...new Set(places.map(({ row }) => row))].map((row) => {
    const columns = places.filter((other) => other.row === row).map(({ column }) => column);
    return t("polypivot.cells_in_row", { row, columns: columns.join(", ") });
  });
  return rows.join("; ");
}
