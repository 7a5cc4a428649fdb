/** @import { Slot } from "../ids.js" */
/** @import { Store } from "../storage.js" */
/** @import { Game, Puzzle } from "../types.js" */
/** @import { Words } from "../words.js" */
import { dialogIsOpen, figureRows, fill, html, partOf, set } from "../dom.js";
import { isSwitchOn, showsTimer } from "../settings.js";
import { duration } from "../words.js";
import { Attempt } from "./attempt.js";
import { RESTART } from "./history.js";

const TICK_MS = 250;

/**
 * Runs one puzzle: its board, and the meters, messages and timer around it. It finds these parts inside its
 * root element. Only the stage, `game-root`, is required.
 */
export class Session {
  /** Called whenever the player changes the board. */
  onChange = () => {};
  /** Called after `onChange` if the move solved the puzzle. */
  onWin = () => {};
  #closing = new AbortController();
  #words;
  #store;
  #parts;
  #game;
  #board;
  #afterGoal;
  #unlockLayout;
  #isInView = true;

  /**
   * @param {{root: HTMLElement, words: Words, store: Store, afterGoal?: Element | null}} page `afterGoal` is
   *   shown at the end of the game's goal, whenever there is no other message.
   * @param {Game} game
   * @param {{slot: Slot, puzzle: Puzzle, isTodays?: boolean}} found
   */
  constructor({ root, words, store, afterGoal }, game, { slot, puzzle, isTodays = false }) {
    this.#words = words;
    this.#store = store;
    this.#parts = partsIn(root);
    this.#game = game;
    this.#afterGoal = afterGoal;
    this.attempt = new Attempt(store, game.rules, puzzle, slot, isTodays);
    // The body gets key events by default. Any other root must be focusable to get them.
    if (root !== document.body) root.tabIndex = -1;
    const { signal } = this.#closing;
    const { attempt } = this;
    this.#unlockLayout = lockLayoutWhilePressed(root, this.#parts.stage, signal);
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
      countHint: (name) => this.#countHint(name),
      isOn: (name) => isSwitchOn(store, slot.game, name),
      get marks() {
        return attempt.marks;
      },
      saveMarks: (value) => {
        attempt.saveMarks(value);
        this.onChange();
      },
    });
    this.#show();

    const ticker = setInterval(() => this.#tick(), TICK_MS);
    // The timer stops while the board is out of view, such as in an embed far down an article.
    const observer = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? true;
    });
    observer.observe(this.#parts.stage);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      observer.disconnect();
    });
    const pause = () => {
      this.#tick();
      if (document.hidden) this.attempt.saveTime();
    };
    document.addEventListener("visibilitychange", pause, { signal });
    addEventListener("pagehide", () => this.attempt.saveTime(), { signal });
    this.#send("ready", { solved: attempt.wasSolved });
  }

  /** @param {string} action */
  allows(action) {
    const { canUndo, canRedo, canRestart, history } = this.attempt;
    return { undo: canUndo, redo: canRedo, restart: canRestart, hint: !history.isSolved }[action] ?? false;
  }

  /** @param {string} action */
  perform(action) {
    if (action === "undo" && this.#board.cancelStroke?.()) return;
    if (!this.allows(action)) return;
    if (action === "hint") {
      this.#hint();
    } else if (action === "restart") {
      this.attempt.restart();
      this.#show();
      this.say(this.#words.t("play.restarted"));
    } else {
      this.attempt.moveCursor(action === "undo" ? -1 : 1);
      this.#announce(this.#words.t(action === "undo" ? "play.undone" : "play.redone"));
      this.#show();
    }
    this.onChange();
  }

  /**
   * @param {string} text The message. It is announced, and shown until the next move.
   * @returns {() => void} A function that removes the message.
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

  /** Updates the board after a change of settings, or after play in another tab. */
  refresh() {
    if (this.attempt.loadSaved()) this.#show();
    else this.#showFigures();
  }

  close() {
    this.attempt.saveTime();
    this.#closing.abort();
    const { stage, tools, message, announcer, meters, time } = this.#parts;
    set(stage, { "data-puzzle-id": null, "data-state": null });
    for (const part of [stage, tools, message, announcer, meters, time]) fill(part);
  }

  /** @param {unknown} move */
  #play(move) {
    const isFirst = this.attempt.history.steps.every((step) => step === RESTART);
    if (!this.attempt.play(move)) return;
    const { result, isReplay } = this.attempt;
    if (result) this.#unlockLayout();
    this.#show();
    this.onChange();
    if (isFirst) this.#send("started");
    if (!result) return;
    const { seconds, moves, hints } = result;
    this.#send("solved", { seconds: Math.floor(seconds), moves, hints, replay: isReplay });
    this.onWin();
  }

  /**
   * Tells the page's own scripts what happened.
   * @param {"ready" | "started" | "hint" | "solved"} type
   * @param {Record<string, unknown>} [fields]
   */
  #send(type, fields) {
    const { puzzle, slot } = this.attempt;
    const { game, date = null, size, level: difficulty } = slot;
    const detail = { source: "puzzlepack", type, id: puzzle.id, game, date, size, difficulty, ...fields };
    this.#parts.stage.dispatchEvent(new CustomEvent("puzzlepack", { detail, bubbles: true, composed: true }));
  }

  async #hint() {
    const showing = this.#board.hint();
    const { state } = this.attempt.history;
    try {
      const name = await showing;
      // If the player moved before the hint arrived, they never saw it, so it does not count.
      if (this.#closing.signal.aborted || state !== this.attempt.history.state) return;
      if (name !== null) this.#countHint(name);
    } catch (error) {
      console.error(error);
      this.say(this.#words.t("play.no_hint"));
    }
  }

  /** @param {unknown} name */
  #countHint(name) {
    if (this.attempt.countHint(name)) this.#send("hint");
    this.onChange();
  }

  #showGoal() {
    const goal = this.#board?.goal?.() ?? this.#words.t(`${this.attempt.slot.game}.goal`);
    const content = this.#afterGoal ? html("span", {}, `${goal} `, this.#afterGoal) : goal;
    set(fill(this.#parts.message, content), { class: "quiet" });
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
    const isSeen = this.#isInView && !document.hidden && !dialogIsOpen(stage);
    stopwatch.run(stage.dataset.state === "playing" && isSeen);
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
  if (!root.contains(stage)) throw new Error("The board's root element has no part named game-root");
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

/**
 * The board fills the space that its neighbours leave, so a new notice would move it under the player's
 * finger. This locks the neighbours' heights while a pointer is down on the stage.
 * @param {HTMLElement} root
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 * @returns {() => void} A function that unlocks the layout at once.
 */
function lockLayoutWhilePressed(root, stage, signal) {
  /** @type {Set<number>} */
  const pointers = new Set();
  /** @type {[part: Element, style: string | null][]} */
  let locked = [];
  const unlock = () => {
    for (const [part, style] of locked) set(part, { style });
    locked = [];
    pointers.clear();
  };
  /** @param {PointerEvent} event */
  const press = ({ pointerId, isPrimary }) => {
    // A primary pointer means that no other is down, even if its pointerup event was lost.
    if (isPrimary) unlock();
    if (pointers.add(pointerId).size > 1) return;
    const neighbours = elementsAround(stage, root);
    const styles = neighbours.map((part) => {
      const { display, height } = getComputedStyle(part);
      return `display: ${display}; height: ${height}; overflow: hidden`;
    });
    locked = neighbours.map((part) => [part, part.getAttribute("style")]);
    locked.forEach(([part, style], index) => set(part, { style: `${style ?? ""}; ${styles[index]}` }));
  };
  /** @param {PointerEvent} event */
  const lift = ({ pointerId }) => {
    if (pointers.delete(pointerId) && pointers.size === 0) unlock();
  };
  stage.addEventListener("pointerdown", press, { signal, capture: true });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  signal.addEventListener("abort", unlock);
  return unlock;
}

/**
 * The siblings of an element and of each of its ancestors inside the root.
 * @param {Element} part
 * @param {Element} root
 * @returns {Element[]}
 */
function elementsAround(part, root) {
  const parent = part.parentElement;
  if (part === root || !parent) return [];
  return [...[...parent.children].filter((other) => other !== part), ...elementsAround(parent, root)];
}
