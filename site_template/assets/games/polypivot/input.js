// Turns pointer and key events into the board's commands.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Board } from "./board.js" */
import { isPlainKey, pointIn } from "../../shell/dom.js";
import { ARROWS } from "../../shell/grid.js";
import { distance, Steering, ZOOM_KEYS } from "../../shell/steering.js";
import { ANTICLOCKWISE, CLOCKWISE } from "./rules.js";
import { allScrews } from "./survey.js";

const LONG_PRESS_MS = 450;
/** A tap this soon and this near repeats the last one, even if the view has eased out under the finger. */
const REPEAT_MS = 700;
const REPEAT_PX = 5;
const RIGHT_BUTTON = 2;

/**
 * @param {Board} board
 * @param {HTMLElement} surroundings Where the keys are heard.
 */
export function listenToPointer(board, surroundings) {
  const { root } = board.view;
  /**
   * The press that may yet become a tap.
   * @type {{start: PointerEvent, cell: Cell, timer: number} | null}
   */
  let press = null;
  /** @type {{start: PointerEvent, cell: Cell} | null} */
  let lastTap = null;

  const abandonPress = () => {
    clearTimeout(press?.timer);
    press = null;
  };
  const steering = new Steering(root, board.camera, abandonPress);
  /** @param {number} turn */
  const finishPress = (turn) => {
    if (!press) return;
    lastTap = press;
    abandonPress();
    board.tap(lastTap.cell, turn);
  };
  /**
   * @param {PointerEvent} event
   * @returns {Cell}
   */
  const cellUnder = (event) => {
    const isSoon = lastTap && event.timeStamp - lastTap.start.timeStamp < REPEAT_MS;
    if (lastTap && isSoon && distance(event, lastTap.start) < REPEAT_PX) return lastTap.cell;
    const { x, y } = pointIn(root, event);
    return [Math.floor(x), Math.floor(y)];
  };

  root.addEventListener("pointerdown", (event) => {
    abandonPress();
    if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
    steering.take(event);
    if (steering.pointerCount > 1) return;
    press = {
      start: event,
      cell: cellUnder(event),
      timer: setTimeout(finishPress, LONG_PRESS_MS, ANTICLOCKWISE),
    };
  });

  root.addEventListener("pointerup", (event) => {
    const isReversed = event.button === RIGHT_BUTTON || event.shiftKey || event.ctrlKey;
    finishPress(isReversed ? ANTICLOCKWISE : CLOCKWISE);
  });
  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    root.addEventListener(type, (event) => {
      if (event.pointerId === press?.start.pointerId) abandonPress();
    });
  }

  root.addEventListener("pointerover", ({ pointerType, target }) => {
    const screw = pointerType === "mouse" && !board.isSolved ? screwOf(target) : null;
    const isOther = screw && screw.piece !== board.selected?.piece;
    board.view.showHover(isOther ? board.state[screw.piece] : null);
  });
  root.addEventListener("pointerleave", () => board.view.showHover(null));

  // Assistive technology clicks a screw with no pointer at all.
  root.addEventListener("click", (event) => {
    const screw = screwOf(event.target);
    const followsTap = lastTap && event.timeStamp - lastTap.start.timeStamp < REPEAT_MS;
    if (!screw || event.detail > 0 || followsTap) return;
    board.select(screw);
    board.turn(CLOCKWISE);
  });
  // Left to itself the browser would focus, and so select, whichever screw of a stack is on top.
  root.addEventListener("mousedown", (event) => {
    event.preventDefault();
    // Space must now turn the screw, not press the last button again.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    surroundings.focus({ preventScroll: true });
  });
  root.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {Board} board
 * @param {{root: HTMLElement, signal: AbortSignal}} host
 */
export function listenToKeyboard(board, { root: surroundings, signal }) {
  const { root, screws } = board.view;
  /** @param {number} step */
  const stepPiece = (step) => {
    const count = board.state.length;
    board.selectPiece(board.selected ? (board.selected.piece + step + count) % count : 0);
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    q: () => board.turn(ANTICLOCKWISE),
    e: () => board.turn(CLOCKWISE),
    x: () => board.switchScrew(),
    s: () => board.cycleStack(),
    r: () => board.toggleReach(),
    n: () => stepPiece(1),
    p: () => stepPiece(-1),
  };

  /** @param {KeyboardEvent} event */
  const commandFor = ({ key, target, shiftKey }) => {
    const focused = screwOf(target);
    const step = ARROWS[key];
    if (step && !(target instanceof HTMLInputElement)) return () => moveSelection(board, step);
    const factor = ZOOM_KEYS[key];
    if (factor) return () => zoom(board, factor);
    const isPress = key === "Enter" || key === " ";
    if (!isPress || !(focused || target === surroundings)) return commands[key.toLowerCase()];
    return () => board.turn(shiftKey ? ANTICLOCKWISE : CLOCKWISE);
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const command = isPlainKey(event) && !board.isSolved && commandFor(event);
    if (!command) return;
    event.preventDefault();
    const focused = screwOf(event.target);
    if (focused) board.select(focused);
    command();
    const { selected } = board;
    if (selected && event.key in ARROWS)
      screws[selected.piece][selected.pivot].focus({ preventScroll: true });
  };
  surroundings.addEventListener("keydown", onKey, { signal });
  // Not on the board, because Chromium makes an SVG element focusable if it has a focus listener.
  surroundings.addEventListener(
    "focusin",
    ({ target }) => {
      if (target instanceof Node && root.contains(target)) board.select(screwOf(target));
    },
    { signal },
  );
}

/**
 * To the nearest screw in a direction, preferring one that is straight ahead.
 * @param {Board} board
 * @param {Cell} step
 */
function moveSelection(board, [dx, dy]) {
  if (!board.selected) return board.selectPiece(0);
  const [x, y] = board.cellOf(board.selected);
  const ahead = allScrews(board.state)
    .map((screw) => {
      const [across, down] = [screw.cell[0] - x, screw.cell[1] - y];
      const along = across * dx + down * dy;
      return { screw, along, cost: along + 2 * Math.abs(across * dy + down * dx) };
    })
    .filter(({ along }) => along > 0)
    .sort((a, b) => a.cost - b.cost);
  if (ahead.length) board.select(ahead[0].screw);
}

/**
 * @param {Board} board
 * @param {number} factor
 */
function zoom(board, factor) {
  board.camera.zoomBy(factor);
  if (board.selected) board.camera.centreOn(board.cellOf(board.selected));
}

/** @param {EventTarget | null} target */
function screwOf(target) {
  const element = target instanceof Element ? target.closest("[data-piece]") : null;
  return (
    element && {
      piece: Number(element.getAttribute("data-piece")),
      pivot: Number(element.getAttribute("data-pivot")),
    }
  );
}
