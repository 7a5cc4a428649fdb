// Turns pointer and key events into strokes of the pen.

/** @import { Cell, Host } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Controls } from "./board.js" */
/** @import { Pen } from "./pen.js" */
import { pointIn } from "../../shell/dom.js";
import { preventFlings, ZOOM_KEYS } from "../../shell/steering.js";
import { ARROWS, isInside, rowAndColumn, sameCell } from "../../shell/grid.js";
import { endsAt, indexIn, joinedPath, lineAt, LOOSE, numberAt, pairOf, tipOf } from "./lines.js";
import { isOnBoard } from "./shape.js";

// These distances are in cells.
const SAMPLE_STEP = 0.2;
/** A pointer this close to a cell's border has not entered the cell yet. */
const BORDER = 0.1;
/** A finger this far off the board still draws along its edge. */
const OVERSHOOT = 0.8;
/** A finger that lands this close to the centre of a line's tip may have aimed at that tip. */
const NEAR_MISS = 0.72;
/** A finger hits cells of this many pixels well enough, so no near miss is corrected on them. */
const EASY_CELL_PX = 30;
/** A second finger turns a stroke into a pinch, unless the stroke is longer than this. Then it is ignored. */
const MAX_STEPS_BEFORE_PINCH = 1;

/**
 * @typedef {object} Drag
 * @property {PointerEvent} latest
 * @property {DOMPoint} point
 * @property {Cell} cell The last cell that the pointer entered.
 * @property {number} steps How many cells it has entered after the first.
 * @property {Cell | undefined} missed A tip that the finger narrowly missed when it landed in an empty cell.
 */

/**
 * The keyboard moves a cursor, which draws after it picks up a line. Each cell that it enters is announced.
 * @param {Controls} controls
 * @param {Pick<Host<unknown, unknown>, "words" | "say" | "announce">} host
 */
export function listenToKeyboard({ view, pen, zoom, isPlaying }, { words, say, announce }) {
  const { t } = words;
  /** @param {string} [key] */
  const describeStroke = (key = pen.isJoined ? "reached" : "picked_up") => {
    const values = pen.goal && { number: pen.pair + 1, ...rowAndColumn(pen.goal) };
    pen.onRelease = say(values ? t(`numberlink.${key}`, values) : t("numberlink.picked_up_loose"));
  };
  /** @param {Cell} step */
  const move = ([dx, dy]) => {
    const [x, y] = pen.stroke ? tipOf(pen.stroke) : view.cursor;
    /** @type {Cell} */
    const cell = [x + dx, y + dy];
    const [wasJoined, pair] = [pen.isJoined, pen.pair];
    // The cursor may cross blocked cells, so that it can reach every part of the board.
    if (!(pen.stroke ? pen.moveTo(cell) : isInside(pen.puzzle, cell)))
      return announce(t("numberlink.blocked"));
    view.showCursor(cell, true);
    if (pen.isJoined !== wasJoined || pen.pair !== pair) describeStroke();
    announce(describeCell(words, pen, cell));
  };
  const pickUp = () => {
    if (!pen.pickUp(view.cursor)) return announce(t("numberlink.nothing_here"));
    describeStroke("picked_up");
  };
  const drop = () => {
    pen.tap();
    const loose = lineAt(pen.preview, view.cursor) < 0 ? "no_line" : "dropped_loose";
    const key = pen.pair === LOOSE ? loose : pen.isJoined ? "joined" : "dropped";
    say(t(`numberlink.${key}`, { number: pen.pair + 1 }));
    pen.lift();
  };

  view.root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (step) {
      move(step);
    } else if (factor && zoom) {
      zoom.by(factor);
    } else if (event.key === " " || event.key === "Enter") {
      if (isPlaying() && !event.repeat) (pen.stroke ? drop : pickUp)();
      view.showCursor(view.cursor, true);
    } else if (event.key === "Escape" && pen.stroke) {
      pen.cancel();
      say(t("numberlink.cancelled"));
    } else {
      return;
    }
    event.preventDefault();
    zoom?.camera.reveal(view.cursor);
  });
  view.root.addEventListener("focus", () => {
    if (!view.root.matches(":focus-visible")) return;
    view.showCursor(view.cursor, true);
    zoom?.camera.reveal(view.cursor);
    announce(describeCell(words, pen, view.cursor));
  });
  view.root.addEventListener("blur", () => pen.lift());
}

/**
 * @param {Words} words
 * @param {Pen} pen
 * @param {Cell} cell
 */
function describeCell({ t }, { puzzle, preview }, cell) {
  const line = lineAt(preview, cell);
  const pair = pairOf(puzzle, line);
  let kind = isOnBoard(puzzle, cell) ? "empty" : "hole";
  if (numberAt(puzzle, cell) >= 0) kind = joinedPath(preview, pair) ? "joined_end" : "end";
  else if (pair !== LOOSE) kind = "path";
  else if (line >= 0) kind = endsAt(preview[line], cell) ? "loose_end" : "loose";
  const content = t(`numberlink.${kind}`, { number: pair + 1 });
  return t("numberlink.at", { ...rowAndColumn(cell), content });
}

/**
 * A pointer draws. On a large board, a pointer that does not draw moves the view.
 * @param {Controls} controls
 */
export function listenToPointer({ view, pen, zoom, isPlaying }) {
  const { root } = view;
  /** @type {Drag | null} */
  let drag = null;

  /** @param {Drag | null} next */
  const setDrag = (next) => {
    drag = next;
    zoom?.camera.freeze(drag !== null);
    view.showFinger(drag && drag.point, pen.pair);
  };

  /**
   * @param {PointerEvent} event
   * @returns {Drag | null} Null if there is nothing to draw from there.
   */
  const startDrag = (event) => {
    pen.lift(); // This plays a stroke that the keyboard has not finished.
    if (!isPlaying() || zoom?.isMoving) return null;
    const point = pointIn(root, event);
    /** @type {Cell} */
    const cell = [Math.floor(point.x), Math.floor(point.y)];
    const isFiddly = zoom && event.pointerType === "touch" && zoom.cellPx < EASY_CELL_PX;
    const missed = isFiddly ? missedTip(pen, cell, point) : undefined;
    const longer = pen.continuation(cell);
    // A legal step from an empty cell wins over a near miss. Cutting a line short does not.
    const isEmpty = lineAt(pen.state, cell) < 0 && isOnBoard(pen.puzzle, cell);
    const intended = (!isEmpty && missed) || cell;
    if (!pen.pickUp(intended)) return null;
    view.showCursor(intended, false);
    root.setPointerCapture(event.pointerId);
    // A tap beside the last line extends that line, while a drag from there starts another.
    if (longer || missed) pen.ifTapped = longer;
    return { latest: event, point, cell, steps: 0, missed: isEmpty ? missed : undefined };
  };

  root.addEventListener("pointerdown", (event) => {
    // The middle and right mouse buttons move the view.
    if (event.button !== 0) return drag ? undefined : zoom?.gestures.addPointer(event);
    if (drag && pen.stroke) {
      if (!zoom || drag.steps > MAX_STEPS_BEFORE_PINCH) return;
      zoom.gestures.addPointer(drag.latest);
      pen.cancel();
    }
    setDrag(zoom?.gestures.pointerCount ? null : startDrag(event));
    if (!drag) zoom?.gestures.addPointer(event);
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.latest.pointerId) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      const point = pointIn(root, sample);
      for (const cell of cellsCrossed(pen.puzzle, drag.point, point)) {
        if (sameCell(cell, drag.cell) || (zoom && !zoom.camera.shows(cell))) continue;
        // A finger that goes straight through the tip that it missed was meant to draw from there.
        if (drag.steps === 1 && drag.missed && sameCell(drag.missed, drag.cell)) pen.pickUp(drag.missed);
        pen.moveTo(cell);
        Object.assign(drag, { cell, steps: drag.steps + 1 });
      }
      drag.point = point;
    }
    drag.latest = event;
    view.showFinger(pen.stroke && drag.point, pen.pair);
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== drag?.latest.pointerId) return;
    const { point, cell, steps, missed } = drag;
    setDrag(null);
    if (event.type === "pointercancel") return pen.cancel();
    if (missed && steps === 0 && pen.stroke && !pen.ifTapped) pen.pickUp(missed);
    else pen.tap();
    const wasDrawnHere = steps > 0 && pen.stroke && sameCell(tipOf(pen.stroke), cell);
    pen.lift();
    if (!zoom || !wasDrawnHere) return;
    view.showCursor(cell, false);
    if (!pen.isJoined) zoom.followStroke(point);
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);
  root.addEventListener("lostpointercapture", release);
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  preventFlings(root);
}

/**
 * The tip of an unfinished line that a finger narrowly missed. Picking up a tip never erases anything.
 * @param {Pen} pen
 * @param {Cell} cell The cell under the finger.
 * @param {DOMPoint} point
 */
function missedTip({ puzzle, state }, cell, point) {
  const tips = state.flatMap((cells, line) => {
    const pair = pairOf(puzzle, line);
    return pair === LOOSE ? [cells[0], tipOf(cells)] : joinedPath(state, pair) ? [] : [tipOf(cells)];
  });
  if (numberAt(puzzle, cell) >= 0 || indexIn(tips, cell) >= 0) return undefined;
  /** @param {Cell} tip */
  const miss = ([x, y]) => Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y);
  return tips.filter((tip) => miss(tip) < NEAR_MISS).sort((a, b) => miss(a) - miss(b))[0];
}

/**
 * Every cell that a straight movement of the pointer crosses, so that a fast stroke skips none.
 * @param {{width: number, height: number}} frame
 * @param {DOMPoint} from
 * @param {DOMPoint} to
 * @returns {Generator<Cell>}
 */
function* cellsCrossed({ width, height }, from, to) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_STEP);
  for (let step = 1; step <= steps; step++) {
    const x = rowOrColumnAt(from.x + ((to.x - from.x) * step) / steps, width);
    const y = rowOrColumnAt(from.y + ((to.y - from.y) * step) / steps, height);
    if (x !== null && y !== null) yield [x, y];
  }
}

/**
 * The row or column at a position, or null if that is on a border or far off the board.
 * @param {number} position
 * @param {number} count
 */
function rowOrColumnAt(position, count) {
  if (position < -OVERSHOOT || position > count + OVERSHOOT) return null;
  const clamped = Math.min(Math.max(position, 0.5), count - 0.5);
  return Math.abs((clamped % 1) - 0.5) <= 0.5 - BORDER ? Math.floor(clamped) : null;
}
