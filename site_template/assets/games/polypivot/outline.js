/** @import { Cell } from "../../shell/types.js" */

/** @typedef {{x: number, y: number, side: number}} Edge A cell's side, walked with the cell on the right. */

/** Along the top, right, bottom and left side. Each is a right turn from the one before. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** Where in its cell each side's walk ends. */
const ENDS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];
const ROUNDING = 0.16;

/**
 * Path data for the border of a set of cells, drawn some way inside it, with rounded corners.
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
    for (const side of HEADINGS.keys()) {
      const [outX, outY] = HEADINGS[(side + 3) % 4];
      if (has(x + outX, y + outY)) continue;
      const corners = [];
      for (let edge = { x, y, side }; !walked.has(JSON.stringify(edge));) {
        walked.add(JSON.stringify(edge));
        const next = following(edge, has);
        if (next.side !== edge.side) corners.push(corner(edge, next.side, inset));
        edge = next;
      }
      if (corners.length) loops.push(`M${corners.join("L")}Z`);
    }
  }
  return loops.join("");
}

/**
 * Path data for the sides that a set's cells share, which let a player count them.
 * @param {Cell[]} cells
 */
export function seamsBetween(cells) {
  const keys = new Set(cells.map(String));
  const upright = cells.filter(([x, y]) => keys.has(`${x - 1},${y}`)).map(([x, y]) => `M${x} ${y + 0.1}v.8`);
  const level = cells.filter(([x, y]) => keys.has(`${x},${y - 1}`)).map(([x, y]) => `M${x + 0.1} ${y}h.8`);
  return [...upright, ...level].join("");
}

/**
 * @param {Edge} edge
 * @param {(x: number, y: number) => boolean} has
 * @returns {Edge}
 */
function following({ x, y, side }, has) {
  const left = (side + 3) % 4;
  const [aheadX, aheadY] = [x + HEADINGS[side][0], y + HEADINGS[side][1]];
  const [beyondX, beyondY] = [aheadX + HEADINGS[left][0], aheadY + HEADINGS[left][1]];
  if (!has(aheadX, aheadY)) return { x, y, side: (side + 1) % 4 };
  return has(beyondX, beyondY) ? { x: beyondX, y: beyondY, side: left } : { x: aheadX, y: aheadY, side };
}

/**
 * The curve from the end of an edge into the next heading.
 * @param {Edge} edge
 * @param {number} nextSide
 * @param {number} inset
 */
function corner({ x, y, side }, nextSide, inset) {
  const [before, after] = [HEADINGS[side], HEADINGS[nextSide]];
  const cornerX = x + ENDS[side][0] - inset * (before[1] + after[1]);
  const cornerY = y + ENDS[side][1] + inset * (before[0] + after[0]);
  /** @type {(heading: number[], distance: number) => string} */
  const point = ([dx, dy], distance) =>
    `${(cornerX + dx * distance).toFixed(3)} ${(cornerY + dy * distance).toFixed(3)}`;
  return `${point(before, -ROUNDING)}Q${point(before, 0)} ${point(after, ROUNDING)}`;
}
