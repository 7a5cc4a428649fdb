// Marks along the edge of a zoomed view, which tell the player where the rest of the board is.

/** @import { Box } from "../../shell/camera.js" */
/** @import { Cell } from "../../shell/types.js" */
import { svg } from "../../shell/dom.js";
import { colour } from "./view.js";

// These distances from the edge of the view are in cells.
const BAR_INSET = 0.1;
const POINTER_INSET = 0.45;

/**
 * Bars at the bottom and on the right that show which part of the board is in view, as scroll bars do.
 * @param {Box} seen
 * @param {Box} whole
 */
export function positionBars(seen, whole) {
  const across = bar(seen.left, seen.right, whole.left, whole.right);
  const down = bar(seen.top, seen.bottom, whole.top, whole.bottom);
  const bottom = across ? `M${across.start} ${seen.bottom - BAR_INSET}h${across.length}` : "";
  const right = down ? `M${seen.right - BAR_INSET} ${down.start}v${down.length}` : "";
  return svg("path", { class: "position-bars", d: bottom + right });
}

/**
 * One bar, for a view from `from` to `to` of a board from `first` to `last`. Null if the view has it all.
 * @param {number} from
 * @param {number} to
 * @param {number} first
 * @param {number} last
 */
function bar(from, to, first, last) {
  const share = (to - from) / (last - first);
  return share < 0.99 ? { start: from + (from - first) * share, length: (to - from) * share } : null;
}

/**
 * An arrowhead at the edge of the view, which points to a pair's number outside it.
 * @param {Box} seen
 * @param {Cell} cell
 * @param {number} pair
 */
export function pointerTo({ left, top, right, bottom }, cell, pair) {
  const [toX, toY] = [cell[0] + 0.5, cell[1] + 0.5];
  const x = Math.min(Math.max(toX, left + POINTER_INSET), right - POINTER_INSET);
  const y = Math.min(Math.max(toY, top + POINTER_INSET), bottom - POINTER_INSET);
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
  return svg("path", { class: "to-twin", d: "M.3 0l-.55 .3l.14-.3l-.14-.3z", transform, style: colour(pair) });
}
