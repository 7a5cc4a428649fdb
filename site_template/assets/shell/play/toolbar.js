// Undo, redo, restart, hint and new game, as buttons and as keys.

import { dialogIsOpen, isPlainKey, set } from "../dom.js";

/** @type {Record<string, string | undefined>} */
const SHORTCUTS = { z: "undo", y: "redo", h: "hint" };

const buttons = [...document.querySelectorAll(".toolbar [data-action]")];

/** @param {(action: string) => void} perform */
export function setUpToolbar(perform) {
  for (const button of buttons) button.addEventListener("click", () => perform(actionOf(button)));
  document.addEventListener("keydown", (event) => {
    const action = SHORTCUTS[event.key.toLowerCase()];
    // Undo and redo also answer to their usual Ctrl and Command forms.
    if (!action || (action === "hint" ? !isPlainKey(event) : dialogIsOpen())) return;
    event.preventDefault();
    perform(action === "undo" && event.shiftKey ? "redo" : action);
  });
}

/**
 * Uses aria-disabled, because a button that is really disabled drops the keyboard's focus.
 * @param {(action: string) => boolean} allows
 */
export function showToolbar(allows) {
  for (const button of buttons) set(button, { "aria-disabled": !allows(actionOf(button)) });
}

/** @param {Element} button */
function actionOf(button) {
  return button.getAttribute("data-action") ?? "";
}
