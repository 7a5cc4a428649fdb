/** @import { Rules } from "../types.js" */

/** A restart is a step like any other, which is why it can be undone. */
export const RESTART = null;

/**
 * How many are in force, since the last restart.
 * @param {unknown[]} steps
 * @param {number} cursor
 */
export function movesIn(steps, cursor) {
  return cursor - 1 - steps.slice(0, cursor).lastIndexOf(RESTART);
}

/** The steps taken in one puzzle, and the states that they lead through. */
export class History {
  /** @type {unknown[]} */
  steps = [];
  /** How many steps are in force. Those after it can be redone. */
  cursor = 0;
  #rules;
  #puzzle;
  #states;

  /**
   * Saved steps are replayed through the rules, up to the first that is damaged.
   * @param {Rules<any, any, any>} rules
   * @param {unknown} puzzle
   * @param {unknown[]} [steps]
   * @param {number} [cursor]
   */
  constructor(rules, puzzle, steps = [], cursor = steps.length) {
    this.#rules = rules;
    this.#puzzle = puzzle;
    this.#states = [rules.start(puzzle)];
    try {
      steps.every((step) => this.add(step));
    } catch {
      // The step is not even shaped like a move.
    }
    this.cursor = Math.min(cursor, this.steps.length);
  }

  get state() {
    return this.#states[this.cursor];
  }

  get isSolved() {
    return this.#rules.isSolved(this.#puzzle, this.state);
  }

  get moves() {
    return movesIn(this.steps, this.cursor);
  }

  get restarts() {
    return this.steps.slice(0, this.cursor).filter((step) => step === RESTART).length;
  }

  /**
   * @param {unknown} step
   * @returns {boolean} Whether the rules allow it.
   */
  add(step) {
    const next = step === RESTART ? this.#states[0] : this.#rules.apply(this.#puzzle, this.state, step);
    if (next === null) return false;
    this.steps.splice(this.cursor, Infinity, step);
    this.cursor += 1;
    this.#states.splice(this.cursor, Infinity, next);
    return true;
  }
}
