/** @import { Slot } from "../ids.js" */
/** @import { Solve } from "../progress.js" */
/** @import { Store } from "../storage.js" */
/** @import { Puzzle, Rules } from "../types.js" */
import { keepLook, keepSolve, keepUnfinished, secondsLooked, solves, unfinished } from "../progress.js";
import { History, RESTART } from "./history.js";
import { Stopwatch } from "./stopwatch.js";

const FNV_PRIME = 16777619;

/** The player's work on one puzzle, saved after every change. */
export class Attempt {
  /** Whether the result is that of a board that had been solved before. */
  isReplay = false;
  /** @type {Solve | null} */
  #solve = null;
  #hints = 0;
  /** @type {number[]} A hash of each hint that has been counted. */
  #hinted = [];
  /** @type {unknown[]} The board's own notes, for each start, so that undoing a restart brings them back. */
  #marks = [];
  #onTheDay = false;
  /** What storage held for this puzzle when this page last looked. */
  #known = "";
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
    this.catchUp();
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
  travel(steps) {
    this.history.cursor += steps;
    this.#save();
  }

  /** The time and hints stand, unless the puzzle was solved and is being played afresh. */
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
  mark(value) {
    if (this.history.isSolved) return;
    this.#marks[this.history.restarts] = value;
    this.#save();
  }

  /**
   * Seeing the same hint again in the same position is free.
   * @param {unknown} name
   */
  countHint(name) {
    const hint = hash(JSON.stringify([this.history.state, name]));
    if (this.history.isSolved || this.#hinted.includes(hint)) return;
    this.#hinted.push(hint);
    this.#hints += 1;
    this.#save();
  }

  /** For when the player leaves. If another tab has played on, its game is the one to keep. */
  saveTime() {
    if (this.#stored() !== this.#known || this.history.isSolved) return;
    if (this.isUntouched) keepLook(this.#store, this.puzzle.fingerprint, this.stopwatch.seconds);
    else this.#save();
  }

  /**
   * Takes up what storage holds, if that has changed.
   * @returns {boolean} Whether it had.
   */
  catchUp() {
    if (this.#stored() === this.#known) return false;
    this.#known = this.#stored();
    const { id, fingerprint } = this.puzzle;
    const [saved, solve] = [unfinished.get(this.#store, id), solves.get(this.#store, id)];
    const game = saved?.fingerprint === fingerprint ? saved : null;
    this.#solve = solve?.fingerprint === fingerprint ? solve : null;
    const steps = game?.history ?? (this.#solve ? this.#rules.solution(this.puzzle) : []);
    const effort = game ?? this.#solve;
    this.history = new History(this.#rules, this.puzzle, steps, game?.cursor);
    this.stopwatch = new Stopwatch(effort?.seconds ?? secondsLooked(this.#store, fingerprint));
    this.#hints = effort?.hints ?? 0;
    this.#hinted = Array.isArray(game?.hinted) ? game.hinted : [];
    this.#marks = Array.isArray(game?.marks) ? game.marks : [];
    this.#onTheDay = effort?.onTheDay || this.#isTodays;
    this.isReplay = false;
    return true;
  }

  #save() {
    const { id } = this.puzzle;
    const { result, history } = this;
    if (result) {
      unfinished.remove(this.#store, id);
      keepSolve(this.#store, id, result);
    } else {
      const board = {
        history: history.steps,
        cursor: history.cursor,
        marks: this.#marks,
        hinted: this.#hinted,
      };
      keepUnfinished(this.#store, id, { ...this.#effort(), ...board });
    }
    this.#known = this.#stored();
  }

  #effort() {
    return {
      fingerprint: this.puzzle.fingerprint,
      seconds: Math.round(this.stopwatch.seconds * 10) / 10,
      hints: this.#hints,
      onTheDay: this.#onTheDay,
      playedAt: Date.now() / 1000,
    };
  }

  #asSolve() {
    return { ...this.#effort(), moves: this.history.moves };
  }

  #stored() {
    const { id } = this.puzzle;
    return JSON.stringify([unfinished.get(this.#store, id), solves.get(this.#store, id)]);
  }
}

/** @param {string} text */
function hash(text) {
  return [...text].reduce((sum, sign) => Math.imul(sum ^ sign.charCodeAt(0), FNV_PRIME), 1);
}
