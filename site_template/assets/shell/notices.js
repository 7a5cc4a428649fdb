// Banners at the top of the page. They take their own room, and so never cover the board.

/** @import { Words } from "./words.js" */
import { button, byId, html, icon } from "./dom.js";

/**
 * @param {Words} words
 * @param {string} name A notice replaces any other of the same name.
 * @param {string} text
 * @param {{label: string, run: () => void}} [action]
 */
export function showNotice({ t }, name, text, action) {
  removeNotice(name);
  const dismiss = html("button", { class: "icon-button", "aria-label": t("site.dismiss") }, icon("close"));
  dismiss.addEventListener("click", () => removeNotice(name));
  const notice = html("div", { class: "notice", id: `notice-${name}` }, html("p", {}, text), dismiss);
  if (action) {
    dismiss.before(
      button(action.label, () => {
        removeNotice(name);
        action.run();
      }),
    );
  }
  byId("notices").append(notice);
}

/** @param {string} name */
export function removeNotice(name) {
  document.getElementById(`notice-${name}`)?.remove();
}
