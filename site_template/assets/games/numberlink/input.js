// Turns pointer and key events into strokes of the pen.

/** @import { Cell, Host } from "../../shell/types.js" */
/** @import { Pen } from "./pen.js" */
/** @import { View } from "./view.js" */
import { isPlainKey, pointIn } from "../../shell/dom.js";
import { ARROWS, isInside, place, sameCell } from "../../shell/grid.js";
import { t } from "../../shell/words.js";
import { joinedPath, lineAt, lineFrom, pairOf, tipOf, twinOf } from "./rules.js";

// All in cells.
const SAMPLE_STEP = 0.2;
/** A finger that wobbles on a cell's border has not entered it. */
const BORDER = 0.1;
/** A finger this far off the board still draws along its edge. */
const OVERSHOOT = 0.8;

/**
 * @param {View} view
 * @param {Pen} pen
 * @param {() => boolean} isPlaying
 */
export function listenToPointer(view, pen, isPlaying) {
  const { root } = view;
  /** @type {{id: number, point: DOMPoint, cell: Cell, ifTapped: Cell[] | null} | null} */
  let drag = null;

  root.addEventListener("pointerdown", (event) => {
    if ((drag && pen.course) || event.button !== 0) return;
    pen.lift(); // a path that the keyboard still holds is kept
    if (!isPlaying()) return;
    const point = pointIn(root, event);
    /** @type {Cell} */
    const cell = [Math.floor(point.x), Math.floor(point.y)];
    view.showCursor(cell, false);
    const longer = pen.continuation(cell);
    if (!pen.pickUp(cell)) {
      if (!longer) return;
      pen.resume(longer);
    }
    // A tap on the twin's end finishes the line beside it, while a drag from there starts a new one.
    drag = { id: event.pointerId, point, cell, ifTapped: longer && longer.length > 2 ? longer : null };
    root.setPointerCapture(event.pointerId);
    view.showFinger(point, pairOf(pen.line));
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.id) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) {
      const point = pointIn(root, sample);
      for (const cell of cellsCrossed(pen.puzzle, drag.point, point)) {
        if (sameCell(cell, drag.cell)) continue;
        pen.reach(cell);
        Object.assign(drag, { cell, ifTapped: null });
      }
      drag.point = point;
    }
    view.showFinger(pen.course && drag.point, pairOf(pen.line));
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== drag?.id) return;
    const { ifTapped } = drag;
    drag = null;
    view.showFinger(null, 0);
    if (event.type === "pointercancel") return pen.cancel();
    if (ifTapped && pen.course) pen.resume(ifTapped);
    pen.lift();
  };
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);
  root.addEventListener("lostpointercapture", release);
  root.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {View} view
 * @param {Pen} pen
 * @param {() => boolean} isPlaying
 * @param {Pick<Host<unknown, unknown>, "say" | "announce">} host
 */
export function listenToKeyboard(view, pen, isPlaying, { say, announce }) {
  /** @param {Cell} step */
  const move = ([dx, dy]) => {
    const [x, y] = pen.course ? tipOf(pen.course) : view.cursor;
    /** @type {Cell} */
    const cell = [x + dx, y + dy];
    if (!(pen.course ? pen.reach(cell) : isInside(pen.puzzle, cell)))
      return announce(t("numberlink.blocked"));
    view.showCursor(cell, true);
    announce(describe(pen.preview, cell));
  };
  const pickUp = () => {
    if (!pen.pickUp(view.cursor)) return announce(t("numberlink.nothing_here"));
    const [goal] = pen.state[twinOf(pen.line)];
    say(t("numberlink.picked_up", { number: pairOf(pen.line) + 1, ...place(goal) }));
  };
  const drop = () => {
    const pair = pairOf(pen.line);
    say(t(joinedPath(pen.preview, pair) ? "numberlink.joined" : "numberlink.dropped", { number: pair + 1 }));
    pen.lift();
  };

  view.root.addEventListener("keydown", (event) => {
    if (!isPlainKey(event)) return;
    const step = ARROWS[event.key];
    if (step) {
      move(step);
    } else if (event.key === " " || event.key === "Enter") {
      if (isPlaying() && !event.repeat) (pen.course ? drop : pickUp)();
      view.showCursor(view.cursor, true);
    } else if (event.key === "Escape" && pen.course) {
      pen.cancel();
      say(t("numberlink.cancelled"));
    } else {
      return;
    }
    event.preventDefault();
  });
  view.root.addEventListener("focus", () => {
    if (!view.root.matches(":focus-visible")) return;
    view.showCursor(view.cursor, true);
    announce(describe(pen.state, view.cursor));
  });
  view.root.addEventListener("blur", () => pen.lift());
}

/**
 * @param {Cell[][]} state
 * @param {Cell} cell
 */
function describe(state, cell) {
  const line = lineAt(state, cell);
  let kind = line < 0 ? "empty" : "path";
  if (lineFrom(state, cell) >= 0) kind = joinedPath(state, pairOf(line)) ? "joined_end" : "end";
  return t("numberlink.at", {
    ...place(cell),
    content: t(`numberlink.${kind}`, { number: pairOf(line) + 1 }),
  });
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
