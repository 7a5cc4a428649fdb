// The toolbar's buttons and keyboard shortcuts, and the routing of other keys to the board.

import { dialogIsOpen, focusedElement, isPlainKey, partOf, set } from "../dom.js";

/** @type {Record<string, string | undefined>} */
const SHORTCUTS = { z: "undo", y: "redo", h: "hint" };

/**
 * @param {HTMLElement} root Contains the buttons, and receives the key events.
 * @param {(action: string) => void} perform
 * @returns {(allows: (action: string) => boolean) => void} A function that enables and disables the buttons.
 */
export function setUpToolbar(root, perform) {
  const buttons = [...root.querySelectorAll(".toolbar [data-action]")];
  const actions = buttons.map((button) => button.getAttribute("data-action") ?? "");
  buttons.forEach((button, index) => button.addEventListener("click", () => perform(actions[index])));
  root.addEventListener("keydown", (event) => {
    const action = SHORTCUTS[event.key.toLowerCase()];
    // Undo and redo also work with Ctrl or Command.
    if (!action || (action === "hint" ? !isPlainKey(event) : dialogIsOpen(root))) return;
    event.preventDefault();
    if (action === "hint" && event.repeat) return;
    perform(action === "undo" && event.shiftKey ? "redo" : action);
  });
  routeKeysToBoard(root);
  // This uses aria-disabled, because a button with the disabled attribute loses the keyboard's focus.
  return (allows) => {
    buttons.forEach((button, index) => set(button, { "aria-disabled": !allows(actions[index]) }));
  };
}

/**
 * Sends arrows, Enter and Space to the board, wherever the focus is. A control that was reached with Tab
 * keeps the keys that it uses, but a control that was clicked does not.
 * @param {HTMLElement} root
 */
function routeKeysToBoard(root) {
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
  // This listens outside the root, so that a game's listener on the root runs first.
  (root.parentElement ?? document.body).addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.defaultPrevented || !isForBoard(event)) return;
    if (!(target instanceof Element) || !root.contains(target) || stage.contains(target)) return;
    if (target.matches(key.startsWith("Arrow") ? "input, select" : "input, select, button, a")) return;
    const board = focusBoard(stage) && focusedElement(stage);
    if (board) forward(event, board);
  });
}

/**
 * @param {HTMLElement} stage
 * @returns {boolean} Whether there is a board to focus.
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
