// The small drawings on a board: screws, pinned pieces, and what a hint or the reach button marks.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Piece } from "./rules.js" */
import { svg } from "../../shell/dom.js";
import { sameCell, squares } from "../../shell/grid.js";
import { outline } from "./outline.js";

export const BODY_INSET = 0.035;
const HOME_INSET = 0.12;
const CROSS_HEAD = "M-.03-.2h.06l.028.142L.2-.03v.06L.058.058L.03.2h-.06l-.028-.142L-.2.03v-.06l.142-.028z";

/** @param {string} letter Empty for a piece's only screw. */
export function screwHead(letter) {
  const head = svg(
    "g",
    { class: "head", "aria-hidden": true },
    svg("circle", { class: "halo", r: 0.45 }),
    svg("circle", { class: "rim", r: 0.335, cy: 0.015 }),
    svg("circle", { class: "cap", r: 0.28, cy: -0.01 }),
    svg("path", { class: "slots", d: CROSS_HEAD }),
    letter !== "" && tag(letter, -0.3, 0.3),
  );
  return svg("g", { class: "screw" }, svg("path", { class: "target", d: squares([[-0.5, -0.5]]) }), head);
}

/**
 * Text is laid out at a hundred times the size, since browsers round and clamp very small fonts.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
export function tag(text, x, y) {
  const transform = `translate(${x} ${y}) scale(0.01)`;
  return svg("g", { class: "tag", transform }, svg("circle", { r: 21 }), svg("text", { dy: "0.35em" }, text));
}

/**
 * @param {Piece} piece
 * @param {string} colour
 */
export function settledPiece({ cells, pivots }, colour) {
  const body = svg("path", { d: outline(cells, BODY_INSET) });
  return svg("g", { style: `--colour: ${colour}` }, body, ...pivots.map((cell) => circleOn(cell, 0.09)));
}

/**
 * A dot, which grows into a collar where a screw stands on it.
 * @param {Cell} cell
 * @param {{cell: Cell}[]} screws
 */
export function reachMark(cell, screws) {
  return circleOn(cell, screws.some((screw) => sameCell(screw.cell, cell)) ? 0.46 : 0.17);
}

/**
 * Each in two tones, to show on any colour.
 * @param {Hint} hint
 */
export function hintMarks({ home, marked }) {
  const d = outline(home, HOME_INSET);
  const diamonds = marked.map(([x, y]) => `M${x + 0.5} ${y - 0.15}l.65.65-.65.65-.65-.65z`).join("");
  return [
    svg("path", { class: "home-ground", d }),
    svg("path", { class: "home", d }),
    svg("path", { class: "marked", d: diamonds }),
  ];
}

/**
 * @param {Cell} cell
 * @param {number} r
 */
function circleOn([x, y], r) {
  return svg("circle", { cx: x + 0.5, cy: y + 0.5, r });
}
