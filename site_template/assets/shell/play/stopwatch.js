/** Counts on the monotonic clock, so that a change of date or time zone adds nothing. */
export class Stopwatch {
  #banked;
  /** @type {number | null} */
  #startedAt = null;

  /** @param {number} seconds */
  constructor(seconds) {
    this.#banked = seconds;
  }

  get seconds() {
    return this.#banked + (this.#startedAt === null ? 0 : (performance.now() - this.#startedAt) / 1000);
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#banked = this.seconds;
    this.#startedAt = isRunning ? performance.now() : null;
  }
}
