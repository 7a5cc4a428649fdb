// Undo, redo, restart, hint and new game, as buttons and as keys.

import { dialogIsOpen, isPlainKey, set } from "../dom.js";
import { leadKeysToBoard } from "./keys.js";

/** @type {Record<string, string | undefined>} */
const SHORTCUTS = { z: "undo", y: "redo", h: "hint" };

/**
 * @param {HTMLElement} root Holds the buttons, and hears the keys.
 * @param {(action: string) => void} perform
 * @returns {(allows: (action: string) => boolean) => void} Shows which buttons can act.
 */
export function setUpToolbar(root, perform) {
  const buttons = [...root.querySelectorAll(".toolbar [data-action]")];
  for (const button of buttons) button.addEventListener("click", () => perform(actionOf(button)));
  root.addEventListener("keydown", (event) => {
    const action = SHORTCUTS[event.key.toLowerCase()];
    // Undo and redo also answer to their usual Ctrl and Command forms.
    if (!action || (action === "hint" ? !isPlainKey(event) : dialogIsOpen())) return;
    event.preventDefault();
    if (action === "hint" && event.repeat) return;
    perform(action === "undo" && event.shiftKey ? "redo" : action);
  });
  leadKeysToBoard(root);
  return (allows) => {
    // A button that is really disabled drops the keyboard's focus.
    for (const button of buttons) set(button, { "aria-disabled": !allows(actionOf(button)) });
  };
}

/** @param {Element} button */
function actionOf(button) {
  return button.getAttribute("data-action") ?? "";
}
