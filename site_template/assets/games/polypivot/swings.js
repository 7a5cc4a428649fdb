// Animates turns. The state changes at once and the picture catches up, so no input ever has to wait.

/** @import { Turn } from "./survey.js" */
/** @import { View } from "./view.js" */
import { motionIsWelcome } from "../../shell/dom.js";

const SWING_MS = 220;

/** @typedef {Turn & {since: number}} Swing */

export class Swings {
  /**
   * Oldest first.
   * @type {Swing[]}
   */
  #active = [];
  #frame = 0;
  #view;
  #onLanding;

  /**
   * @param {View} view
   * @param {() => void} onLanding
   */
  constructor(view, onLanding) {
    this.#view = view;
    this.#onLanding = onLanding;
  }

  get pieces() {
    return [...new Set(this.#active.map(({ piece }) => piece))];
  }

  /**
   * @param {Turn | undefined} turn Made by play, undo or redo. Any other change is shown at once.
   */
  follow(turn) {
    if (turn && motionIsWelcome()) {
      this.#active.push({ ...turn, since: performance.now() });
      this.#advance();
    } else {
      for (const swinging of this.pieces) this.#view.displace(swinging, null);
      this.#active = [];
    }
  }

  /** A piece is drawn where it will land, turned back by what is left of each of its swings. */
  #advance() {
    const now = performance.now();
    const before = this.pieces;
    this.#active = this.#active.filter(({ since }) => now - since < SWING_MS);
    for (const piece of before) {
      const rotations = this.#active
        .filter((swing) => swing.piece === piece)
        .map(
          ({ cell: [x, y], turn, since }) =>
            `rotate(${-90 * turn * (1 - (now - since) / SWING_MS) ** 2} ${x + 0.5} ${y + 0.5})`,
        );
      this.#view.displace(piece, rotations.join(" ") || null);
    }
    if (this.pieces.length < before.length) this.#onLanding();
    cancelAnimationFrame(this.#frame);
    if (this.#active.length) this.#frame = requestAnimationFrame(() => this.#advance());
  }
}
