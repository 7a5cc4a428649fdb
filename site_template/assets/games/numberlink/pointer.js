// Turns pointer events into strokes of the pen. On a large board, pointers that don't draw move the view.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Controls } from "./game.js" */
/** @import { State } from "./rules.js" */
import { pointIn } from "../../shell/dom.js";
import { sameCell } from "../../shell/grid.js";
import { preventFlings } from "../../shell/steering.js";
import { joinedPath, lineFrom, pairOf, tipOf } from "./rules.js";

// All in cells.
const SAMPLE_STEP = 0.2;
/** A finger that wobbles on a cell's border has not entered it. */
const BORDER = 0.1;
/** A finger this far off the board still draws along its edge. */
const OVERSHOOT = 0.8;
/** On a large board, a finger that lands this near the tip of an open line has meant it. */
const NEAR_MISS = 0.8;
/** A second finger makes a pinch of a stroke that has gone no further than this. Later it is a stray touch. */
const PINCH_SLIP = 1;

/**
 * @typedef {object} Drag
 * @property {PointerEvent} latest
 * @property {DOMPoint} point
 * @property {Cell} cell The last that the pointer entered.
 * @property {number} steps How many it has entered since the first.
 * @property {Cell[] | null} ifTapped The course to draw if it enters none.
 */

/** @param {Controls} controls */
export function listenToPointer({ view, pen, zoom, isPlaying }) {
  const { root } = view;
  /** @type {Drag | null} */
  let drag = null;

  /** @param {Drag | null} next */
  const setDrag = (next) => {
    drag = next;
    zoom?.camera.hold(drag !== null);
    view.showFinger(drag && drag.point, pairOf(pen.line));
  };

  /**
   * @param {PointerEvent} event
   * @returns {Drag | null} Null if there is nothing to draw from there.
   */
  const takeHold = (event) => {
    pen.lift(); // a path that the keyboard still holds is kept
    if (!isPlaying()) return null;
    const point = pointIn(root, event);
    /** @type {Cell} */
    const cell = [Math.floor(point.x), Math.floor(point.y)];
    const meant = zoom && event.pointerType === "touch" ? cellMeant(pen.state, cell, point) : cell;
    view.showCursor(meant, false);
    const longer = pen.continuation(meant);
    if (!pen.pickUp(meant)) {
      if (!longer) return null;
      pen.resume(longer);
    }
    root.setPointerCapture(event.pointerId);
    // A tap on the twin's end finishes the line beside it, while a drag from there starts a new one.
    const ifTapped = longer && longer.length > 2 ? longer : pen.afresh;
    return { latest: event, point, cell, steps: 0, ifTapped };
  };

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (drag && pen.course) {
      if (!zoom || drag.steps > PINCH_SLIP) return;
      zoom.steering.take(drag.latest);
      pen.cancel();
    }
    setDrag(zoom?.steering.pointerCount ? null : takeHold(event));
    if (!drag) zoom?.steering.take(event);
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.latest.pointerId) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      const point = pointIn(root, sample);
      for (const cell of cellsCrossed(pen.puzzle, drag.point, point)) {
        if (sameCell(cell, drag.cell) || (zoom && !zoom.camera.shows(cell))) continue;
        pen.reach(cell);
        Object.assign(drag, { cell, steps: drag.steps + 1, ifTapped: null });
      }
      drag.point = point;
    }
    drag.latest = event;
    view.showFinger(pen.course && drag.point, pairOf(pen.line));
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== drag?.latest.pointerId) return;
    const { point, cell, steps, ifTapped } = drag;
    setDrag(null);
    if (event.type === "pointercancel") return pen.cancel();
    if (ifTapped && pen.course) pen.resume(ifTapped);
    const wasDrawnHere = steps > 0 && pen.course && sameCell(tipOf(pen.course), cell);
    pen.lift();
    if (!zoom || !wasDrawnHere) return;
    view.showCursor(cell, false);
    if (!joinedPath(pen.state, pairOf(pen.line))) zoom.followStroke(point);
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);
  root.addEventListener("lostpointercapture", release);
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  preventFlings(root);
}

/**
 * The cell under a finger, unless it has just missed a tip. Taking hold of a tip erases nothing.
 * @param {State} state
 * @param {Cell} cell
 * @param {DOMPoint} point
 */
function cellMeant(state, cell, point) {
  if (lineFrom(state, cell) >= 0) return cell;
  /** @param {Cell} tip */
  const miss = ([x, y]) => Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y);
  const tips = state.filter((_, line) => !joinedPath(state, pairOf(line))).map(tipOf);
  return tips.filter((tip) => miss(tip) < NEAR_MISS).sort((a, b) => miss(a) - miss(b))[0] ?? cell;
}

/**
 * The cells under a straight move of the pointer, however fast it was.
 * @param {{width: number, height: number}} frame
 * @param {DOMPoint} from
 * @param {DOMPoint} to
 * @returns {Generator<Cell>}
 */
function* cellsCrossed({ width, height }, from, to) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_STEP);
  for (let step = 1; step <= steps; step++) {
    const x = bandAt(from.x + ((to.x - from.x) * step) / steps, width);
    const y = bandAt(from.y + ((to.y - from.y) * step) / steps, height);
    if (x !== null && y !== null) yield [x, y];
  }
}

/**
 * The row or column at a position, or null if that is on a border or far off the board.
 * @param {number} position
 * @param {number} count
 */
function bandAt(position, count) {
  if (position < -OVERSHOOT || position > count + OVERSHOOT) return null;
  const clamped = Math.min(Math.max(position, 0.5), count - 0.5);
  return Math.abs((clamped % 1) - 0.5) <= 0.5 - BORDER ? Math.floor(clamped) : null;
}
