// Turns pointer and key events into the board's commands.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Board } from "./board.js" */
import { isPlainKey, pointIn } from "../../shell/dom.js";
import { ARROWS } from "../../shell/grid.js";
import { Steering, ZOOM_KEYS } from "../../shell/steering.js";
import { ANTICLOCKWISE, CLOCKWISE } from "./rules.js";
import { allScrews } from "./survey.js";
import { tap } from "./taps.js";

const LONG_PRESS_MS = 450;
/** A click this soon after a tap is the browser's echo of it. */
const ECHO_MS = 700;
const RIGHT_BUTTON = 2;

/**
 * @param {Board} board
 * @param {HTMLElement} surroundings Where the keys are heard.
 */
export function listenToPointer(board, surroundings) {
  const { view, camera } = board;
  const { root } = view;
  /**
   * The press that may yet become a tap.
   * @type {{cell: Cell, timer: number} | null}
   */
  let press = null;
  let lastPressAt = -Infinity;
  let hasDragged = false;

  const abandonPress = () => {
    clearTimeout(press?.timer);
    press = null;
  };
  const steering = new Steering(root, camera, () => {
    abandonPress();
    hasDragged = true;
    camera.hold(false);
  });
  /** @param {number} turn */
  const finishPress = (turn) => {
    const cell = press?.cell;
    abandonPress();
    if (cell) tap(board, cell, turn);
  };

  // The view is held through a tap and all that comes of it, so that the next tap finds the same screw.
  root.addEventListener("pointerdown", (event) => {
    abandonPress();
    if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
    steering.take(event);
    if (steering.pointerCount > 1) return;
    camera.hold(!board.isSolved);
    hasDragged = false;
    lastPressAt = event.timeStamp;
    const { x, y } = pointIn(root, event);
    const timer = setTimeout(finishPress, LONG_PRESS_MS, ANTICLOCKWISE);
    press = { cell: [Math.floor(x), Math.floor(y)], timer };
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    root.addEventListener(type, (event) => {
      const isReversed = event.button === RIGHT_BUTTON || event.shiftKey || event.ctrlKey;
      if (type === "pointerup") finishPress(isReversed ? ANTICLOCKWISE : CLOCKWISE);
      if (steering.pointerCount > 0) return;
      abandonPress();
      camera.hold(false);
      // A piece that a tap swung out of view comes back when the player drags for it, or takes the mouse away.
      if (hasDragged && camera.zoom === 1) board.fit();
    });
  }

  root.addEventListener("pointerover", ({ pointerType, target }) => {
    const screw = pointerType === "mouse" && !board.isSolved ? screwOf(target) : null;
    const isOther = screw && screw.piece !== board.selected?.piece;
    view.showHover(isOther ? board.state[screw.piece] : null);
  });
  root.addEventListener("pointerleave", ({ pointerType }) => {
    view.showHover(null);
    if (pointerType === "mouse" && camera.zoom === 1) board.fit();
  });

  // Assistive technology clicks a screw with no pointer at all.
  root.addEventListener("click", (event) => {
    const screw = screwOf(event.target);
    if (!screw || event.detail > 0 || event.timeStamp - lastPressAt < ECHO_MS) return;
    board.select(screw);
    if (!board.onlySelects) board.turn(CLOCKWISE);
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
    f: () => board.togglePin(),
    n: () => stepPiece(1),
    p: () => stepPiece(-1),
  };

  /** @param {KeyboardEvent} event */
  const commandFor = ({ key, target, shiftKey }) => {
    const focused = screwOf(target);
    const step = ARROWS[key];
    if (step && !(target instanceof HTMLInputElement)) return () => moveSelection(board, step);
    const factor = ZOOM_KEYS[key];
    if (factor) return () => board.zoom(factor);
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
    // A key that is held down would make the pin flicker.
    if (event.repeat && command === commands.f) return;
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
 * To the nearest loose screw in a direction, preferring one that is straight ahead.
 * @param {Board} board
 * @param {Cell} step
 */
function moveSelection(board, [dx, dy]) {
  if (!board.selected) return board.selectPiece(0);
  const [x, y] = board.cellOf(board.selected);
  const ahead = allScrews(board.state)
    .filter(({ piece }) => !board.pinned.includes(piece))
    .map((screw) => {
      const [across, down] = [screw.cell[0] - x, screw.cell[1] - y];
      const along = across * dx + down * dy;
      return { screw, along, cost: along + 2 * Math.abs(across * dy + down * dx) };
    })
    .filter(({ along }) => along > 0)
    .sort((a, b) => a.cost - b.cost);
  if (ahead.length) board.select(ahead[0].screw);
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
