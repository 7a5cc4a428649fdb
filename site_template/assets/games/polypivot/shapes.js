// The shapes that the view draws: screws, pinned pieces, marks, and the outline of a set of cells.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Piece } from "./rules.js" */
import { svg } from "../../shell/dom.js";
import { DIRECTIONS, sameCell } from "../../shell/grid.js";
import { turned } from "./rules.js";

export const BODY_INSET = 0.035;
export const TARGET_INSET = 0.1;
export const CLOCKWISE_ARROW = "M20 4v5h-5M19.5 9a8 8 0 1 0 .2 5";
const CROSS_HEAD = "M-.03-.2h.06l.028.142L.2-.03v.06L.058.058L.03.2h-.06l-.028-.142L-.2.03v-.06l.142-.028z";

/**
 * A cell's top, right, bottom or left side. An outline follows it in `DIRECTIONS[side]`.
 * @typedef {{x: number, y: number, side: number}} Edge
 */

/** The corner of the cell where each side ends. */
const ENDS = [[1, 0], [1, 1], [0, 1], [0, 0]];
const ROUNDING = 0.16;
/** A preview's arrow stays this near to its screw, so that it is inside the board's margin. */
const MAX_ARROW_DISTANCE = 2.9;

/** @param {string} letter A or B, or empty if the piece has only one screw. */
export function screwHead(letter) {
  const head = svg(
    "g",
    { class: "head", "aria-hidden": true },
    svg("circle", { class: "halo", r: 0.45 }),
    svg("circle", { class: "rim", r: 0.335, cy: 0.015 }),
    svg("circle", { class: "cap", r: 0.28, cy: -0.01 }),
    svg("path", { class: "slots", d: CROSS_HEAD }),
    letter !== "" && badge(letter, -0.3, 0.3),
  );
  return svg("g", { class: "screw" }, svg("path", { class: "target", d: "M-.5-.5h1v1h-1z" }), head);
}

/**
 * Text is laid out at a hundred times the size, since browsers round and clamp very small fonts.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} [size]
 */
export function badge(text, x, y, size = 1) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("g", { class: "tag", transform }, svg("circle", { r: 21 }), svg("text", { dy: "0.35em" }, text));
}

/**
 * @param {Piece} piece
 * @param {string} colour
 */
export function pinnedPiece({ cells, pivots }, colour) {
  const body = svg("path", { d: outline(cells, BODY_INSET) });
  return svg("g", { style: `--colour: ${colour}` }, body, ...pivots.map((cell) => circleOn(cell, 0.09)));
}

/**
 * Marks a cell that a screw can reach: a dot, or a ring if a screw is already there.
 * @param {Cell} cell
 * @param {{cell: Cell}[]} screws
 */
export function reachMark(cell, screws) {
  return circleOn(cell, screws.some((screw) => sameCell(screw.cell, cell)) ? 0.46 : 0.17);
}

/**
 * A faint outline of where a turn would put a piece. An arrow says which turn it is.
 * @param {Piece} piece
 * @param {Cell} screw
 * @param {number} turn
 * @param {{cell: Cell}[]} screws The arrow avoids them, because they would hide it.
 */
export function turnPreview(piece, screw, turn, screws) {
  const { cells } = turned(piece, screw, turn);
  /** @param {Cell} cell */
  const room = (cell) => {
    const distance = Math.hypot(cell[0] - screw[0], cell[1] - screw[1]);
    return distance > MAX_ARROW_DISTANCE || screws.some((other) => sameCell(other.cell, cell)) ? 0 : distance;
  };
  const [x, y] = cells.reduce((best, cell) => (room(cell) > room(best) ? cell : best));
  const transform = `translate(${x + 0.5} ${y + 0.5}) scale(${turn * 0.026} 0.026) translate(-12 -12)`;
  const d = outline(cells, TARGET_INSET);
  const arrow = svg(
    "g",
    { transform },
    svg("circle", { cx: 12, cy: 12, r: 14 }),
    svg("path", { d: CLOCKWISE_ARROW }),
  );
  return svg("g", { "data-turn": turn }, svg("path", { d }), svg("path", { class: "dots", d }), arrow);
}

/**
 * @param {Cell} cell
 * @param {number} r
 */
export function circleOn([x, y], r) {
  return svg("circle", { cx: x + 0.5, cy: y + 0.5, r });
}

/**
 * Path data for the border of a set of cells, moved inwards by `inset`, with rounded corners.
 * @param {Cell[]} cells
 * @param {number} inset
 */
export function outline(cells, inset) {
  const keys = new Set(cells.map(String));
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => keys.has(`${x},${y}`);
  const walked = new Set();
  const loops = [];
  for (const [x, y] of cells) {
    for (const side of DIRECTIONS.keys()) {
      const [outX, outY] = DIRECTIONS[(side + 3) % 4];
      if (has(x + outX, y + outY)) continue;
      const corners = [];
      for (let edge = { x, y, side }; !walked.has(JSON.stringify(edge));) {
        walked.add(JSON.stringify(edge));
        const next = nextEdge(edge, has);
        if (next.side !== edge.side) corners.push(corner(edge, next.side, inset));
        edge = next;
      }
      if (corners.length) loops.push(`M${corners.join("L")}Z`);
    }
  }
  return loops.join("");
}

/**
 * Path data for the borders between a piece's cells, which help a player to count them.
 * @param {Cell[]} cells
 */
export function seams(cells) {
  const keys = new Set(cells.map(String));
  const left = cells.filter(([x, y]) => keys.has(`${x - 1},${y}`)).map(([x, y]) => `M${x} ${y + 0.1}v.8`);
  const top = cells.filter(([x, y]) => keys.has(`${x},${y - 1}`)).map(([x, y]) => `M${x + 0.1} ${y}h.8`);
  return [...left, ...top].join("");
}

/**
 * @param {Edge} edge
 * @param {(x: number, y: number) => boolean} has
 * @returns {Edge}
 */
function nextEdge({ x, y, side }, has) {
  const left = (side + 3) % 4;
  const [aheadX, aheadY] = [x + DIRECTIONS[side][0], y + DIRECTIONS[side][1]];
  const [beyondX, beyondY] = [aheadX + DIRECTIONS[left][0], aheadY + DIRECTIONS[left][1]];
  if (!has(aheadX, aheadY)) return { x, y, side: (side + 1) % 4 };
  return has(beyondX, beyondY) ? { x: beyondX, y: beyondY, side: left } : { x: aheadX, y: aheadY, side };
}

/**
 * The curve from the end of an edge into the next direction.
 * @param {Edge} edge
 * @param {number} nextSide
 * @param {number} inset
 */
function corner({ x, y, side }, nextSide, inset) {
  const [before, after] = [DIRECTIONS[side], DIRECTIONS[nextSide]];
  const cornerX = x + ENDS[side][0] - inset * (before[1] + after[1]);
  const cornerY = y + ENDS[side][1] + inset * (before[0] + after[0]);
  /** @type {(direction: number[], distance: number) => string} */
  const point = ([dx, dy], distance) =>
    `${(cornerX + dx * distance).toFixed(3)} ${(cornerY + dy * distance).toFixed(3)}`;
  return `${point(before, -ROUNDING)}Q${point(before, 0)} ${point(after, ROUNDING)}`;
}
