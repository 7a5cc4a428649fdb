// The board in words, for screen readers.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Puzzle, State } from "./rules.js" */
/** @import { Screw } from "./survey.js" */
import { isInside, place } from "../../shell/grid.js";
import { conflicts } from "./survey.js";

/** @typedef {{words: Words, puzzle: Puzzle}} Setting */

/**
 * @param {Setting} setting
 * @param {{state: State, pinned: number[]}} board
 * @param {Screw} screw
 * @param {boolean} inFull Whether to go on to its piece.
 */
export function describeScrew(setting, { state, pinned }, { piece, pivot }, inFull) {
  const { t } = setting.words;
  const cell = state[piece].pivots[pivot];
  return sentences(
    t("polypivot.screw", { piece: piece + 1, letter: "AB"[pivot], ...place(cell) }),
    pinned.includes(piece) && t("polypivot.is_pinned"),
    inFull && describePiece(setting, state, piece),
    !isInside(setting.puzzle, cell) && t("polypivot.inactive"),
  );
}

/**
 * @param {Setting} setting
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

/**
 * What a hint shows on the board.
 * @param {Setting} setting
 * @param {State} state
 * @param {Hint} hint
 */
export function describeHint({ words, puzzle }, state, { piece, home, marked }) {
  const { t } = words;
  return sentences(
    marked.length > 0 && t("polypivot.marked", { cells: inRows(words, marked) }),
    t("polypivot.belongs", { piece: piece + 1, cells: inRows(words, home) }),
    t("polypivot.hint", conflicts(puzzle, state)[piece]),
  );
}

/** @param {(string | false)[]} texts */
export function sentences(...texts) {
  return texts.filter(Boolean).join(" ");
}

/**
 * @param {Words} words
 * @param {Cell[]} cells
 */
function inRows({ t }, cells) {
  const places = cells.map(place).sort((a, b) => a.row - b.row || a.column - b.column);
  const rows = [...new Set(places.map(({ row }) => row))].map((row) => {
    const columns = places.filter((other) => other.row === row).map(({ column }) => column);
    return t("polypivot.cells_in_row", { row, columns: columns.join(", ") });
  });
  return rows.join("; ");
}
