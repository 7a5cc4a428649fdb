/** @import { Child } from "./dom.js" */
/** @import { Choice } from "./types.js" */
/** @import { Words } from "./words.js" */
import { html } from "./dom.js";
import { sizeName } from "./words.js";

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
