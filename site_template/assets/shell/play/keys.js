// Sends the keys that play to the board, wherever the focus happens to be.

import { isPlainKey, partOf } from "../dom.js";

/**
 * A control that was reached by keyboard keeps the keys that it has a use for. One that was clicked keeps none.
 * @param {HTMLElement} root
 */
export function leadKeysToBoard(root) {
  const stage = partOf(root, "game-root");
  /** @type {Element | null} */
  let clicked = null;
  /** @param {KeyboardEvent} event */
  const isForBoard = (event) =>
    /^(Arrow\w+|Enter| )$/.test(event.key) && isPlainKey(event) && stage.dataset.state === "playing";

  root.addEventListener("click", ({ detail, target }) => {
    const control =
      target instanceof Element && !target.closest("dialog") && target.closest("button, input, a");
    if (detail > 0 && control) clicked = control;
  });
  root.addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab") clicked = null;
      if (event.target !== clicked || !isForBoard(event)) return;
      if (clicked instanceof HTMLElement) clicked.blur();
      clicked = null;
      forward(event, root);
    },
    { capture: true },
  );
  // On the document, so that a game that listens all round its board has had its turn.
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.defaultPrevented || !isForBoard(event)) return;
    if (!(target instanceof Element) || !root.contains(target) || stage.contains(target)) return;
    if (target.matches(key.startsWith("Arrow") ? "input, select" : "input, select, button, a")) return;
    if (focusBoard(stage) && document.activeElement) forward(event, document.activeElement);
  });
}

/**
 * @param {HTMLElement} stage
 * @returns {boolean} Whether there was one.
 */
export function focusBoard(stage) {
  const board = stage.querySelector("[tabindex='0']");
  if (board instanceof SVGElement) board.focus({ preventScroll: true });
  return board instanceof SVGElement;
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function forward(event, target) {
  event.preventDefault();
  event.stopImmediatePropagation();
  target.dispatchEvent(new KeyboardEvent(event.type, event));
}
