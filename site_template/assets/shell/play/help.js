// How to play: the part of it that the game draws.

/** @import { Game } from "../types.js" */
/** @import { Words } from "../words.js" */
import { byId, fill, html } from "../dom.js";

/**
 * @param {Words} words
 * @param {string} name
 * @param {Game} game
 */
export function setUpHelp(words, name, game) {
  const { t } = words;
  for (const list of document.querySelectorAll(".lessons")) {
    const lessons = game
      .lessons()
      .map((picture, index) => html("li", {}, picture, html("p", {}, t(`${name}.lesson.${index + 1}`))));
    fill(list, ...lessons);
  }
  fill(byId("key-to-tools"), ...(game.keyToTools?.(words) ?? []).map((entry) => html("li", {}, ...entry)));
  if (!game.teach) return;

  const container = html("div", { id: "teaching" });
  document.querySelector("#help .lessons")?.after(container);
  const teachOnOpening = () =>
    document.querySelector("[data-opens=help]")?.addEventListener("click", teach, { once: true });
  const teach = () =>
    game.teach?.(fill(container), words).catch((error) => {
      console.error(error);
      teachOnOpening();
    });
  teachOnOpening();
}
