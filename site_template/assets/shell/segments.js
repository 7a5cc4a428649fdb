// A row of radio buttons that looks like one control.

/** @import { Words } from "./words.js" */
import { fill, html, icon, set } from "./dom.js";

/** @typedef {{value: string, label: string, status?: import("./progress.js").Status}} Option */

/**
 * @param {Words} words
 * @param {HTMLElement} group
 * @param {(value: string) => void} onPick
 * @returns {(options: Option[], chosen: string) => void} Shows the options.
 */
export function segments({ t }, group, onPick) {
  group.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) onPick(target.value);
  });
  const inputs = () => [...group.querySelectorAll("input")];
  return (options, chosen) => {
    // Rebuilding the same options would take the focus from a player who is moving through them.
    if (
      inputs()
        .map(({ value }) => value)
        .join() !== options.map(({ value }) => value).join()
    ) {
      fill(group, ...options.map((option) => segment(group.id, option)));
    }
    for (const [index, input] of inputs().entries()) {
      const { value, label, status = "new" } = options[index];
      const box = /** @type {HTMLElement} */ (input.parentElement);
      input.checked = value === chosen;
      set(input, { "aria-label": status === "new" ? null : `${label}, ${t(`status.${status}`)}` });
      box.dataset.status = status;
      if (input.checked) group.scrollLeft = box.offsetLeft - (group.clientWidth - box.offsetWidth) / 2;
    }
  };
}

/**
 * @param {string} name
 * @param {Option} option
 */
function segment(name, { value, label }) {
  return html(
    "label",
    {},
    html("input", { type: "radio", name, value }),
    html("span", {}, label),
    icon("check"),
  );
}
