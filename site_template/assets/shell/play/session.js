/** @import { Slot } from "../ids.js" */
/** @import { Store } from "../storage.js" */
/** @import { Game, Puzzle } from "../types.js" */
/** @import { Words } from "../words.js" */
import { dialogIsOpen, figureRows, fill, partOf, set } from "../dom.js";
import { showsTimer } from "../preferences.js";
import { duration } from "../words.js";
import { Attempt } from "./attempt.js";
import { holdSteady } from "./steady.js";

const TICK_MS = 250;

/**
 * One puzzle on the stage: its board, and the meters, messages and buttons around it. Of the parts that it
 * looks for in its root, only the stage, `game-root`, has to be there.
 */
export class Session {
  /** Called whenever the player changes the board. */
  onChange = () => {};
  /** Called after that, if the move has won. */
  onWin = () => {};
  #closing = new AbortController();
  #words;
  #store;
  #parts;
  #game;
  #board;
  #ticker;
  #releaseLayout;
  #isInView = true;

  /**
   * @param {{root: HTMLElement, words: Words, store: Store}} home
   * @param {Game} game
   * @param {{slot: Slot, puzzle: Puzzle, isTodays?: boolean}} found
   */
  constructor({ root, words, store }, game, { slot, puzzle, isTodays = false }) {
    this.#words = words;
    this.#store = store;
    this.#parts = partsIn(root);
    this.#game = game;
    this.attempt = new Attempt(store, game.rules, puzzle, slot, isTodays);
    // Keys go to the body by themselves. Any other root has to take the focus to hear them.
    if (root !== document.body) root.tabIndex = -1;
    const { signal } = this.#closing;
    const { attempt } = this;
    this.#releaseLayout = holdSteady(root, this.#parts.stage, signal);
    this.#board = game.mount({
      puzzle,
      words,
      root,
      stage: this.#parts.stage,
      tools: this.#parts.tools,
      signal,
      say: (text) => this.say(text),
      announce: (text) => this.#announce(text),
      play: (move) => this.#play(move),
      get marks() {
        return attempt.marks;
      },
      mark: (value) => {
        attempt.mark(value);
        this.onChange();
      },
    });
    this.#show();

    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    // A frame may be far down an article.
    const watcher = new IntersectionObserver((seen) => (this.#isInView = seen.at(-1)?.isIntersecting ?? true));
    watcher.observe(this.#parts.stage);
    signal.addEventListener("abort", () => watcher.disconnect());
    const pause = () => {
      this.#tick();
      if (document.hidden) this.attempt.saveTime();
    };
    document.addEventListener("visibilitychange", pause, { signal });
    addEventListener("pagehide", () => this.attempt.saveTime(), { signal });
  }

  /** @param {string} action */
  allows(action) {
    const { canUndo, canRedo, canRestart, history } = this.attempt;
    return { undo: canUndo, redo: canRedo, restart: canRestart, hint: !history.isSolved }[action] ?? false;
  }

  /** @param {string} action */
  perform(action) {
    if (action === "undo" && this.#board.letGo?.()) return;
    if (!this.allows(action)) return;
    if (action === "hint") {
      this.#hint();
    } else if (action === "restart") {
      this.attempt.restart();
      this.#show();
      this.say(this.#words.t("play.restarted"));
    } else {
      this.attempt.travel(action === "undo" ? -1 : 1);
      this.#announce(this.#words.t(action === "undo" ? "play.undone" : "play.redone"));
      this.#show();
    }
    this.onChange();
  }

  /**
   * @param {string} text Shown until the next move, and announced.
   * @returns {() => void} Takes it back, if it still shows.
   */
  say(text) {
    if (this.#closing.signal.aborted) return () => {};
    const { message } = this.#parts;
    const said = new Text(text);
    set(fill(message, said), { class: null });
    this.#announce(text);
    return () => {
      if (!message.contains(said)) return;
      this.#showGoal();
      if (this.#parts.announcer.textContent?.trim() === text) fill(this.#parts.announcer);
    };
  }

  /** Follows a change of settings, or play in another tab. */
  refresh() {
    if (this.attempt.catchUp()) this.#show();
    else this.#showFigures();
  }

  close() {
    this.attempt.saveTime();
    this.#closing.abort();
    clearInterval(this.#ticker);
    const { stage, tools, message, announcer, meters, time } = this.#parts;
    set(stage, { "data-puzzle-id": null, "data-state": null });
    for (const part of [stage, tools, message, announcer, meters, time]) fill(part);
  }

  /** @param {unknown} move */
  #play(move) {
    if (!this.attempt.play(move)) return;
    if (this.attempt.result) this.#releaseLayout();
    this.#show();
    this.onChange();
    if (this.attempt.result) this.onWin();
  }

  async #hint() {
    const showing = this.#board.hint();
    const { state } = this.attempt.history;
    try {
      const name = await showing;
      // A hint that was overtaken by a move has told the player nothing.
      if (this.#closing.signal.aborted || state !== this.attempt.history.state) return;
      this.attempt.countHint(name);
      this.onChange();
    } catch (error) {
      console.error(error);
      this.say(this.#words.t("play.no_hint"));
    }
  }

  #showGoal() {
    const goal = this.#board?.goal?.() ?? this.#words.t(`${this.attempt.slot.game}.goal`);
    set(fill(this.#parts.message, goal), { class: "quiet" });
  }

  #show() {
    const { puzzle, history } = this.attempt;
    const { stage } = this.#parts;
    set(stage, { "data-puzzle-id": puzzle.id, "data-state": history.isSolved ? "solved" : "playing" });
    this.#showGoal();
    this.#showFigures();
    this.#board.show(history.state);
  }

  #showFigures() {
    const { puzzle, history } = this.attempt;
    const figures = this.#game.meters(puzzle, history.state, history.moves, this.#words);
    fill(this.#parts.meters, ...figureRows(figures));
    this.#parts.timer.hidden = !showsTimer(this.#store);
    this.#tick();
  }

  #tick() {
    const { stopwatch } = this.attempt;
    const { stage, time } = this.#parts;
    stopwatch.run(stage.dataset.state === "playing" && this.#isInView && !document.hidden && !dialogIsOpen());
    const text = duration(stopwatch.seconds);
    if (time.textContent !== text) fill(time, text);
  }

  /** @param {string} text */
  #announce(text) {
    const { announcer } = this.#parts;
    // Screen readers stay silent when the text is the same as before.
    fill(announcer, announcer.textContent === text ? `${text}\u00a0` : text);
  }
}

/** @param {HTMLElement} root */
function partsIn(root) {
  const stage = partOf(root, "game-root");
  if (!root.contains(stage)) throw new Error("The board's root lacks its game-root");
  return {
    stage,
    tools: partOf(root, "game-tools"),
    message: partOf(root, "message"),
    announcer: partOf(root, "announcer"),
    meters: partOf(root, "meters"),
    timer: partOf(root, "timer"),
    time: partOf(root, "time"),
  };
}
