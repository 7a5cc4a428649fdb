// Asks a worker for a hint, shows it, steps through its slides, and removes it.

/** @import { BoardHost, Controls } from "../board.js" */
/** @import { Puzzle, State } from "../rules.js" */
/** @import { Hint } from "./types.js" */
import { button, drawnIcon, fill, html, set } from "../../../shell/dom.js";
import { hintFromSolution } from "./from-solution.js";
import { describeMarks, hintMarks, sentence } from "./render.js";

const SAY_THINKING_MS = 400;
const ICONS = { back: "M15 5l-7 7 7 7", next: "M9 5l7 7-7 7", done: "M5 13l5 5 9-11" };
/** @type {Record<string, number | undefined>} */
const KEYS = { ",": -1, ".": 1 };

/** If the worker takes longer than this, the player gets a hint from the solution, without a reason. */
const WORKER_TIMEOUT_MS = 10000;

export class HintController {
  /** @type {Hint | null} */
  #hint = null;
  #index = 0;
  #worker = new HintWorker();
  #timer = 0;
  #removeMessage = () => {};
  #back = button(drawnIcon(ICONS.back), () => this.#step(-1), { "data-tool": "hint-back" });
  #next = button("", () => (this.#isAtEnd ? this.clear() : this.#step(1)), { "data-tool": "hint-next" });
  #stepper = html("div", { class: "numberlink-steps" });
  #controls;
  #host;

  /**
   * @param {Controls} controls
   * @param {BoardHost} host
   */
  constructor(controls, host) {
    this.#controls = controls;
    this.#host = host;
    const { root, tools, signal, words } = host;
    const back = words.t("numberlink.steps.back");
    set(this.#back, { "aria-label": back, title: back });
    tools.prepend(this.#stepper);
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => {
      this.clear();
      this.#worker.stop();
    });
  }

  /**
   * Resolves once the hint shows, or once the position has changed.
   * @param {State} state An unsolved position.
   */
  async give(state) {
    const { puzzle, words, say } = this.#host;
    clearTimeout(this.#timer);
    const sayThinking = () => (this.#removeMessage = say(words.t("numberlink.thinking")));
    this.#timer = setTimeout(sayThinking, SAY_THINKING_MS);
    const hint = this.#hint ?? (await this.#worker.ask(puzzle, state));
    if (hint) this.show(hint);
  }

  get isShowing() {
    return this.#hint !== null;
  }

  /** @param {Hint} hint The hint stays until it is cleared. */
  show(hint) {
    this.#hint = hint;
    this.#showSlide(hint, 0);
    const { zoom } = this.#controls;
    if (!zoom) return;
    zoom.hinted = hint.cells[1];
    zoom.revealAllOf(hint.cells.slice(0, 3));
  }

  /** Removes the marks and their message, and cancels a pending request. */
  clear() {
    this.#worker.cancel();
    clearTimeout(this.#timer);
    const { view, zoom } = this.#controls;
    if (zoom) zoom.hinted = null;
    if (this.#stepper.matches(":focus-within")) view.root.focus({ preventScroll: true });
    this.#hint = null;
    this.#removeMessage();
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
    const added = notes.filter(({ isNew }) => isNew).flatMap(({ cells }) => cells);
    this.#controls.zoom?.revealAnyOf(added.length > 0 ? added : [...marked, ...shaded]);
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
    const text = sentence(words, slide.phrases);
    this.#removeMessage = say(text);
    const count = hint.slides.length - 1;
    const position = index > 0 && words.t("numberlink.steps.position", { step: index, steps: count });
    const offer = index === 0 && count > 0 && words.t("numberlink.steps.offer");
    announce([position, text, describeMarks(words, hint, slide), offer].filter(Boolean).join(" "));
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
    // A button loses the focus if it is inserted again.
    if (!this.#next.isConnected) this.#stepper.append(this.#next);
    if (index > 0 && !this.#back.isConnected) this.#stepper.prepend(this.#back);
    set(this.#back, { "aria-disabled": index === 0 });
  }
}

/** @param {URL} url A worker must start from the page's own origin, but it may then import from any other. */
function startWorker(url) {
  if (url.origin === location.origin) return new Worker(url, { type: "module" });
  const script = URL.createObjectURL(new Blob([`import "${url}";`], { type: "text/javascript" }));
  const worker = new Worker(script, { type: "module" });
  URL.revokeObjectURL(script);
  return worker;
}

/** Runs the reasoning in a web worker, which loads at the first hint. Drawing never has to wait for it. */
class HintWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<Hint | null> | null} The pending answer. */
  #answer = null;
  /** @type {(hint: Hint | null) => void} */
  #resolve = () => {};
  #timer = 0;

  /**
   * While an answer is pending, this returns that same answer, so call `cancel` after a move.
   * @param {Puzzle} puzzle
   * @param {State} state
   * @returns {Promise<Hint | null>} Null if the request is cancelled.
   */
  ask(puzzle, state) {
    if (this.#answer) return this.#answer;
    const answer = (this.#answer = new Promise((resolve) => (this.#resolve = resolve)));
    const useSolutionHint = () => this.stop(hintFromSolution(puzzle, state));
    this.#timer = setTimeout(useSolutionHint, WORKER_TIMEOUT_MS);
    try {
      this.#worker ??= startWorker(new URL("../reasoning/worker.js", import.meta.url));
      this.#worker.onmessage = ({ data }) => this.#settle(data);
      this.#worker.onerror = useSolutionHint;
      this.#worker.postMessage({ puzzle, state });
    } catch {
      useSolutionHint();
    }
    return answer;
  }

  /** Cancels the pending request, if there is one. */
  cancel() {
    if (this.#answer) this.stop();
  }

  /**
   * Ends the worker. The next hint starts another, and so retries a load that failed.
   * @param {Hint | null} [answer]
   */
  stop(answer = null) {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = null;
    this.#settle(answer);
  }

  /** @param {Hint | null} answer */
  #settle(answer) {
    clearTimeout(this.#timer);
    this.#answer = null;
    this.#resolve(answer);
  }
}
