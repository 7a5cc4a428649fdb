// Has a worker find each hint's reason. Its code loads at the first hint, and drawing never waits for it.

/** @import { Hint } from "./hint.js" */
/** @import { Puzzle, State } from "./rules.js" */
import { plainHint } from "./hint.js";

/** After this, the solution's next steps are better than a reason that may never come. */
const PATIENCE_MS = 10000;

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<Hint | null> | null} The one that is still to come. */
  #answer = null;
  /** @type {(hint: Hint | null) => void} */
  #resolve = () => {};
  #timer = 0;

  /**
   * Asking again before the answer has come gives that same answer, so call `forget` after a move.
   * @param {Puzzle} puzzle
   * @param {State} state
   * @returns {Promise<Hint | null>} Null if it is forgotten first.
   */
  ask(puzzle, state) {
    if (this.#answer) return this.#answer;
    const answer = (this.#answer = new Promise((resolve) => (this.#resolve = resolve)));
    const doWithout = () => this.dismiss(plainHint(puzzle, state));
    this.#timer = setTimeout(doWithout, PATIENCE_MS);
    try {
      this.#worker ??= new Worker(new URL("reasoning/worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#settle(data);
      this.#worker.onerror = doWithout;
      this.#worker.postMessage({ puzzle, state });
    } catch {
      doWithout();
    }
    return answer;
  }

  /** Stops work on an answer that is still to come. */
  forget() {
    if (this.#answer) this.dismiss();
  }

  /**
   * The next hint starts another worker, and so tries again to load what failed.
   * @param {Hint | null} [answer]
   */
  dismiss(answer = null) {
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
