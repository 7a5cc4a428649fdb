/** @import { Opening } from "../play/screen.js" */
/** @import { BoardContext, Game } from "../types.js" */
import { closeOnBackdropClick, fill, html, partOf, set } from "../dom.js";
import { PlayScreen } from "../play/screen.js";
import { byline } from "../widgets.js";

/** The screen of parts/compact-board.html, which is made to sit in the middle of an article. */
export class CompactScreen extends PlayScreen {
  #caption = html("p", { id: "puzzle-title", hidden: "" });
  #words;

  /**
   * @param {HTMLElement} root
   * @param {BoardContext} context
   * @param {string} name
   * @param {Game} game
   */
  constructor(root, context, name, game) {
    super(root, context, name, game);
    this.#words = context.words;
    root.querySelector(".source")?.append(this.#caption);
    const help = /** @type {HTMLDialogElement} */ (partOf(root, "help"));
    root.querySelector("[data-opens=help]")?.addEventListener("click", () => help.showModal());
    closeOnBackdropClick(help);
    // A small box shows only the buttons' icons, so they need tooltips.
    for (const button of root.querySelectorAll(".toolbar button")) set(button, { title: button.textContent });
    // The wheel scrolls the article. A touchpad pinch arrives as a wheel event with Ctrl, and still zooms.
    partOf(root, "game-root").addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), {
      capture: true,
      passive: true,
    });
  }

  /** @param {Opening} opening */
  open(opening) {
    const { slot, puzzle } = opening;
    const words = this.#words;
    const day = slot.date ? ` · ${words.dayName(slot.date, { dateStyle: "medium" })}` : "";
    fill(partOf(this.root, "puzzle-name"), words.puzzleName(slot.game, slot) + day);
    fill(this.#caption, byline(words, puzzle)).hidden = !this.#caption.hasChildNodes();
    super.open(opening);
  }
}
