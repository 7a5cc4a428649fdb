// Controls that several pages share: the segmented picker, and the table of sizes and difficulties.

/** @import { Child } from "./dom.js" */
/** @import { Choice, Puzzle } from "./types.js" */
/** @import { Words } from "./words.js" */
import { fill, html, icon, set } from "./dom.js";
import { sizeName } from "./words.js";

/** @typedef {{value: string, label: string, status?: import("./progress.js").Status}} Option */

/**
 * Sets up a row of radio buttons that looks like one control. It is hidden while it has only one option.
 * @param {Words} words
 * @param {HTMLElement} group
 * @param {(value: string) => void} onPick
 * @returns {(options: Option[], chosen: string) => void} A function that shows the options.
 */
export function segmentedControl({ t }, group, onPick) {
  group.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) onPick(target.value);
  });
  const inputs = () => [...group.querySelectorAll("input")];
  return (options, chosen) => {
    group.hidden = options.length < 2;
    // The buttons are rebuilt only if the options change, because rebuilding them would lose the focus.
    const shown = inputs().map(({ value }) => value);
    if (shown.join() !== options.map(({ value }) => value).join())
      fill(group, ...options.map((option) => segment(group.id, option)));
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
  const input = html("input", { type: "radio", name, value });
  return html("label", {}, input, html("span", {}, label), icon("check"));
}

/**
 * A puzzle's title and author, or null if it has neither.
 * @param {Words} words
 * @param {Puzzle} puzzle
 */
export function byline({ t }, { title, author }) {
  if (!title && !author) return null;
  const credit = author ? html("bdi", {}, t("play.by", { author })) : null;
  return html("span", { class: "byline" }, title ? html("b", { dir: "auto" }, title) : null, " ", credit);
}

/**
 * A table with a row for each size and a column for each difficulty.
 * @param {Words} words
 * @param {string} game
 * @param {string[]} sizes
 * @param {string[]} levels
 * @param {(choice: Choice) => Child} content
 */
export function choiceTable(words, game, sizes, levels, content) {
  const corner = html("th", { scope: "col" }, html("span", { class: "unseen" }, words.t("play.size")));
  const headings = levels.map((level) => html("th", { scope: "col" }, words.levelName(game, level)));
  const rows = sizes.map((size) => {
    const cells = levels.map((level) => html("td", {}, content({ size, level })));
    return html("tr", {}, html("th", { scope: "row" }, sizeName(size)), ...cells);
  });
  const head = html("thead", {}, html("tr", {}, corner, ...headings));
  return html("table", { class: "choices" }, head, html("tbody", {}, ...rows));
}
