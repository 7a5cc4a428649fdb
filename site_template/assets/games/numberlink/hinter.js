// Fetches a hint, shows it, steps through its reasoning, and takes it away again.

/** @import { Host } from "../../shell/types.js" */
/** @import { Controls } from "./game.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { button, drawnIcon, fill, html, set } from "../../shell/dom.js";
import { hintMarks } from "./marks.js";
import { Thinker } from "./thinker.js";
import { placesInWords, sentence } from "./wording.js";

/** Time to read it, and to reach for its steps if it has any. One that the player steps through stays. */
const HINT_MS = { short: 8000, withSteps: 12000 };
const SAY_THINKING_MS = 400;
const ICONS = { back: "M15 5l-7 7 7 7", next: "M9 5l7 7-7 7", done: "M5 13l5 5 9-11" };
/** @type {Record<string, number | undefined>} */
const KEYS = { ",": -1, ".": 1 };

/** @typedef {Omit<Host<Puzzle, Move>, "marks" | "mark">} Surroundings */

export class Hinter {
  /** @type {Hint | null} */
  #hint = null;
  #index = 0;
  #thinker = new Thinker();
  #timer = 0;
  #takeBack = () => {};
  #back = button("", () => this.#step(-1));
  #next = button("", () => (this.#isAtEnd ? this.clear() : this.#step(1)));
  #stepper = html("div", { class: "numberlink-steps" });
  #controls;
  #host;

  /**
   * @param {Controls} controls
   * @param {Surroundings} host
   */
  constructor(controls, host) {
    this.#controls = controls;
    this.#host = host;
    const { root, tools, signal, words } = host;
    const back = words.t("numberlink.steps.back");
    fill(
      set(this.#back, { "data-tool": "hint-back", "aria-label": back, title: back }),
      drawnIcon(ICONS.back),
    );
    set(this.#next, { "data-tool": "hint-next" });
    tools.prepend(this.#stepper);
    this.#stepper.addEventListener("focusin", () => clearTimeout(this.#timer));
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => {
      this.clear();
      this.#thinker.dismiss();
    });
  }

  /**
   * Settles once the hint shows, or the position has changed.
   * @param {State} state Not solved.
   */
  async give(state) {
    const { puzzle, words, say } = this.#host;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#takeBack = say(words.t("numberlink.thinking"))), SAY_THINKING_MS);
    const hint = this.#hint ?? (await this.#thinker.ask(puzzle, state));
    if (!hint) return;
    this.show(hint);
    this.#timer = setTimeout(() => this.clear(), hint.slides.length > 1 ? HINT_MS.withSteps : HINT_MS.short);
  }

  /** @param {Hint} hint It stays until it is cleared. */
  show(hint) {
    this.#hint = hint;
    this.#showSlide(hint, 0);
    this.#controls.zoom?.showEachOf(hint.cells.slice(0, 3));
  }

  /** Takes the marks and their message away, and drops an answer that is still to come. */
  clear() {
    this.#thinker.forget();
    clearTimeout(this.#timer);
    const { view } = this.#controls;
    if (this.#stepper.contains(document.activeElement)) view.root.focus({ preventScroll: true });
    this.#hint = null;
    this.#takeBack();
    view.showHint({});
    fill(this.#stepper);
    set(this.#host.stage, { "data-hint": null });
  }

  get #isAtEnd() {
    return this.#index + 1 === this.#hint?.slides.length;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const isBehindDialog =
      target instanceof Element && target.closest("dialog") !== this.#stepper.closest("dialog");
    if (!this.#hint || ctrlKey || metaKey || altKey || defaultPrevented || isBehindDialog) return;
    if (key === "Escape") this.clear();
    else if (KEYS[key]) this.#step(KEYS[key]);
  }

  /** @param {number} by */
  #step(by) {
    const slide = this.#hint?.slides[this.#index + by];
    if (!this.#hint || !slide) return;
    this.#showSlide(this.#hint, this.#index + by);
    const { marked = [], shaded = [], notes = [] } = slide;
    const fresh = notes.filter(({ isNew }) => isNew).flatMap(({ cells }) => cells);
    this.#controls.zoom?.showAnyOf(fresh.length > 0 ? fresh : [...marked, ...shaded]);
  }

  /**
   * @param {Hint} hint
   * @param {number} index
   */
  #showSlide(hint, index) {
    const { words, stage, say, announce } = this.#host;
    const slide = hint.slides[index];
    clearTimeout(this.#timer);
    this.#index = index;
    this.#controls.view.showHint(hintMarks(hint, slide));
    set(stage, { "data-hint": hint.kind });
    const text = sentence(words, slide.says);
    this.#takeBack = say(text);
    const count = hint.slides.length - 1;
    const position = index > 0 && words.t("numberlink.steps.position", { step: index, steps: count });
    const offer = index === 0 && count > 0 && words.t("numberlink.steps.offer");
    announce([position, text, placesInWords(words, hint, slide), offer].filter(Boolean).join(" "));
    if (count > 0) this.#showButtons(index, count);
  }

  /**
   * @param {number} index
   * @param {number} count
   */
  #showButtons(index, count) {
    const { t } = this.#host.words;
    const role = index === count ? "done" : "next";
    const caption = index ? `${index}/${count}` : t("numberlink.steps.why");
    const label = index ? `${caption}. ${t(`numberlink.steps.${role}`)}` : null;
    fill(set(this.#next, { "aria-label": label, title: label }), drawnIcon(ICONS[role]), caption);
    // A button keeps the focus only while it stays in place.
    if (!this.#next.isConnected) this.#stepper.append(this.#next);
    if (index > 0 && !this.#back.isConnected) this.#stepper.prepend(this.#back);
    set(this.#back, { "aria-disabled": index === 0 });
  }
}
