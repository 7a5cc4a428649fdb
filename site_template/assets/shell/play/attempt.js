/** @import { Slot } from "../ids.js" */
/** @import { Solve } from "../progress.js" */
/** @import { Store } from "../storage.js" */
/** @import { Puzzle, Rules } from "../types.js" */
import {
  saveSolve,
  saveThinkingTime,
  saveUnfinished,
  solves,
  thinkingTime,
  unfinished,
} from "../progress.js";
import { History, RESTART } from "./history.js";

const FNV_PRIME = 16777619;

/** The player's work on one puzzle, saved after every change. */
export class Attempt {
  /** Whether the board had already been solved before the current result. */
  isReplay = false;
  /** @type {Solve | null} */
  #solve = null;
  #hints = 0;
  /** @type {number[]} A hash of each hint that has been counted. */
  #hinted = [];
  /** @type {unknown[]} The board's marks. Each restart adds an entry, so that Undo can restore them. */
  #marks = [];
  #onTheDay = false;
  /** The puzzle's saved records when this page last read or wrote them. */
  #lastStored = "";
  #isTodays;
  #store;
  #rules;

  /**
   * @param {Store} store
   * @param {Rules<any, any, any>} rules
   * @param {Puzzle} puzzle
   * @param {Slot} slot
   * @param {boolean} isTodays
   */
  constructor(store, rules, puzzle, slot, isTodays) {
    this.#isTodays = isTodays;
    this.#store = store;
    this.#rules = rules;
    this.puzzle = puzzle;
    this.slot = slot;
    this.history = new History(rules, puzzle);
    this.stopwatch = new Stopwatch(0);
    this.loadSaved();
  }

  /** Null unless the board is solved now. */
  get result() {
    return this.history.isSolved ? (this.#solve ?? this.#asSolve()) : null;
  }

  get wasSolved() {
    return this.#solve !== null;
  }

  get isUntouched() {
    return this.history.steps.length === 0 && this.#hints === 0 && this.#marks.length === 0;
  }

  get marks() {
    return this.#marks[this.history.restarts] ?? null;
  }

  get canUndo() {
    return this.history.cursor > 0 && !this.history.isSolved;
  }

  get canRestart() {
    return this.history.moves > 0 || Object.keys(this.marks ?? {}).length > 0;
  }

  get canRedo() {
    return this.history.cursor < this.history.steps.length;
  }

  /**
   * @param {unknown} move
   * @returns {boolean} Whether the board changed.
   */
  play(move) {
    if (this.history.isSolved || !this.history.add(move)) return false;
    if (this.history.isSolved) [this.isReplay, this.#solve] = [this.wasSolved, this.#asSolve()];
    this.#save();
    return true;
  }

  /** @param {-1 | 1} steps */
  moveCursor(steps) {
    this.history.cursor += steps;
    this.#save();
  }

  /** Keeps the time and the hint count, unless the puzzle was solved and is now being replayed. */
  restart() {
    if (this.history.isSolved) {
      this.stopwatch = new Stopwatch(0);
      this.#hints = 0;
      this.#hinted = [];
    }
    this.history.add(RESTART);
    this.#marks.splice(this.history.restarts);
    this.#save();
  }

  /** @param {unknown} value */
  saveMarks(value) {
    if (this.history.isSolved) return;
    this.#marks[this.history.restarts] = value;
    this.#save();
  }

  /**
   * Counts a hint, unless the same hint has already been counted in the same position.
   * @param {unknown} name
   * @returns {boolean} Whether it was counted.
   */
  countHint(name) {
    const hint = hash(JSON.stringify([this.history.state, name]));
    if (this.history.isSolved || this.#hinted.includes(hint)) return false;
    this.#hinted.push(hint);
    this.#hints += 1;
    this.#save();
    return true;
  }

  /** Saves the time when the player leaves. It saves nothing if another tab has changed the game. */
  saveTime() {
    if (this.#stored() !== this.#lastStored || this.history.isSolved) return;
    if (this.isUntouched) saveThinkingTime(this.#store, this.puzzle.fingerprint, this.stopwatch.seconds);
    else this.#save();
  }

  /** Loads the saved game if it has changed, and returns whether it had. */
  loadSaved() {
    if (this.#stored() === this.#lastStored) return false;
    this.#lastStored = this.#stored();
    const { id, fingerprint } = this.puzzle;
    const [saved, solve] = [unfinished.get(this.#store, id), solves.get(this.#store, id)];
    const game = saved?.fingerprint === fingerprint ? saved : null;
    this.#solve = solve?.fingerprint === fingerprint ? solve : null;
    const steps = game?.history ?? (this.#solve ? this.#rules.solution(this.puzzle) : []);
    const progress = game ?? this.#solve;
    this.history = new History(this.#rules, this.puzzle, steps, game?.cursor);
    this.stopwatch = new Stopwatch(progress?.seconds ?? thinkingTime(this.#store, fingerprint));
    this.#hints = progress?.hints ?? 0;
    this.#hinted = Array.isArray(game?.hinted) ? game.hinted : [];
    this.#marks = Array.isArray(game?.marks) ? game.marks : [];
    this.#onTheDay = progress?.onTheDay || this.#isTodays;
    this.isReplay = false;
    return true;
  }

  #save() {
    const { id } = this.puzzle;
    const { result, history } = this;
    if (result) {
      unfinished.remove(this.#store, id);
      saveSolve(this.#store, id, result);
    } else {
      const { steps, cursor } = history;
      const play = { history: steps, cursor, marks: this.#marks, hinted: this.#hinted };
      saveUnfinished(this.#store, id, { ...this.#progress(), ...play });
    }
    this.#lastStored = this.#stored();
  }

  #progress() {
    return {
      fingerprint: this.puzzle.fingerprint,
      seconds: Math.round(this.stopwatch.seconds * 10) / 10,
      hints: this.#hints,
      onTheDay: this.#onTheDay,
      playedAt: Date.now() / 1000,
    };
  }

  #asSolve() {
    return { ...this.#progress(), moves: this.history.moves };
  }

  #stored() {
    const { id } = this.puzzle;
    return JSON.stringify([unfinished.get(this.#store, id), solves.get(this.#store, id)]);
  }
}

/** @param {string} text */
function hash(text) {
  return [...text].reduce((sum, character) => Math.imul(sum ^ character.charCodeAt(0), FNV_PRIME), 1);
}

/** Uses the monotonic clock, so that a change of date or time zone adds no time. */
class Stopwatch {
  #savedSeconds;
  /** @type {number | null} */
  #startedAt = null;

  /** @param {number} seconds */
  constructor(seconds) {
    this.#savedSeconds = seconds;
  }

  get seconds() {
    return this.#savedSeconds + (this.#startedAt === null ? 0 : (performance.now() - this.#startedAt) / 1000);
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#savedSeconds = this.seconds;
    this.#startedAt = isRunning ? performance.now() : null;
  }
}
