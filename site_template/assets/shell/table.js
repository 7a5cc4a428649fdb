/** @import { Child } from "./dom.js" */
/** @import { Choice } from "./types.js" */
import { html } from "./dom.js";
import { levelName, sizeName, t } from "./words.js";

/**
 * A table with a row for each size and a column for each difficulty.
 * @param {string} game
 * @param {string[]} sizes
 * @param {string[]} levels
 * @param {(choice: Choice) => Child} content
 */
export function choiceTable(game, sizes, levels, content) {
  const corner = html("th", { scope: "col" }, html("span", { class: "unseen" }, t("play.size")));
  const headings = levels.map((level) => html("th", { scope: "col" }, levelName(game, level)));
  const rows = sizes.map((size) => {
    const cells = levels.map((level) => html("td", {}, content({ size, level })));
    return html("tr", {}, html("th", { scope: "row" }, sizeName(size)), ...cells);
  });
  const head = html("thead", {}, html("tr", {}, corner, ...headings));
  return html("table", { class: "choices" }, head, html("tbody", {}, ...rows));
}
