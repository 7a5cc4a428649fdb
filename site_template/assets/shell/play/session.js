/** @import { Game } from "../types.js" */
/** @import { Found } from "./find.js" */
import { byId, dialogIsOpen, figureRows, fill, set } from "../dom.js";
import { showsTimer } from "../preferences.js";
import { askToPersist } from "../storage.js";
import { duration, t } from "../words.js";
import { Attempt } from "./attempt.js";
import { celebrate, hideResult, showResult } from "./result.js";

const TICK_MS = 250;

const stage = byId("game-root");
const tools = byId("game-tools");
const message = byId("message");
const announcer = byId("announcer");

/** One puzzle on the stage: its board, and the meters, messages and buttons around it. */
export class Session {
  #closing = new AbortController();
  #game;
  #board;
  #onChange;
  #ticker;

  /**
   * @param {Game} game
   * @param {Found} found
   * @param {() => void} onChange Called whenever the board changes.
   */
  constructor(game, { slot, puzzle, pack }, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    this.pack = pack;
    this.attempt = new Attempt(game.rules, puzzle, slot);
    const { signal } = this.#closing;
    this.#board = game.mount({
      puzzle,
      stage,
      tools,
      signal,
      say,
      announce,
      play: (move) => this.#play(move),
    });
    this.#show();

    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    const pause = () => {
      this.#tick();
      if (document.hidden) this.attempt.saveTime();
    };
    document.addEventListener("visibilitychange", pause, { signal });
    addEventListener("pagehide", () => this.attempt.saveTime(), { signal });
  }

  /** @param {string} action */
  allows(action) {
    const { canUndo, canRedo, history } = this.attempt;
    return (
      { undo: canUndo, redo: canRedo, restart: history.moves > 0, hint: !history.isSolved }[action] ?? false
    );
  }

  /** @param {string} action */
  perform(action) {
    if (!this.allows(action)) return;
    if (action === "hint") {
      this.attempt.countHint();
      this.#board.hint();
    } else if (action === "restart") {
      this.attempt.restart();
      this.#show();
      say(t("play.restarted"));
    } else {
      this.attempt.travel(action === "undo" ? -1 : 1);
      announce(t(action === "undo" ? "play.undone" : "play.redone"));
      this.#show();
    }
    this.#onChange();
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
    set(stage, { "data-puzzle-id": null, "data-state": null });
    for (const part of [stage, tools, message, byId("meters"), byId("time")]) fill(part);
    hideResult();
  }

  /** @param {unknown} move */
  #play(move) {
    const isFirst = this.attempt.isUntouched;
    if (!this.attempt.play(move)) return;
    if (isFirst) askToPersist();
    this.#show();
    this.#onChange();
    if (this.attempt.result) celebrate(stage);
  }

  #show() {
    const { puzzle, slot, history } = this.attempt;
    set(stage, { "data-puzzle-id": puzzle.id, "data-state": history.isSolved ? "solved" : "playing" });
    set(fill(message, t(`${slot.game}.goal`)), { class: "quiet" });
    this.#showFigures();
    this.#board.show(history.state);
  }

  #showFigures() {
    const { puzzle, slot, history, result } = this.attempt;
    fill(byId("meters"), ...figureRows(this.#game.meters(puzzle, history.state, history.moves)));
    byId("timer").hidden = !showsTimer();
    if (result) showResult(slot, puzzle, result);
    else hideResult();
    this.#tick();
  }

  #tick() {
    const { stopwatch } = this.attempt;
    stopwatch.run(stage.dataset.state === "playing" && !document.hidden && !dialogIsOpen());
    const time = duration(stopwatch.seconds);
    if (byId("time").textContent !== time) fill(byId("time"), time);
  }
}

/** @param {string} text */
export function say(text) {
  set(fill(message, text), { class: null });
  announce(text);
}

/** @param {string} text */
function announce(text) {
  // Screen readers stay silent when the text is the same as before.
  fill(announcer, announcer.textContent === text ? `${text}\u00a0` : text);
}
