// Animates turns. The state changes at once and the picture catches up, so no input ever has to wait.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Piece, State } from "./rules.js" */
/** @import { View } from "./view.js" */
import { motionIsWelcome } from "../../shell/dom.js";
import { turned, TURNS } from "./rules.js";

const SWING_MS = 220;

/** @typedef {{piece: number, screw: Cell, turn: number, since: number}} Swing */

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
   * Swings the piece that one turn has moved, by play, undo or redo. Any other change is shown at once.
   * @param {State} before
   * @param {State} after
   * @returns {Cell[]} Where the piece's cells pass on the way.
   */
  follow(before, after) {
    const moved = [...after.keys()].filter((piece) => after[piece] !== before[piece]);
    const [piece] = moved;
    const step = moved.length === 1 ? turnBetween(before[piece], after[piece]) : undefined;
    if (!step || !motionIsWelcome()) {
      for (const swinging of this.pieces) this.#view.displace(swinging, null);
      this.#active = [];
      return [];
    }
    this.#active.push({ piece, ...step, since: performance.now() });
    this.#advance();
    return halfway(before[piece].cells, step.screw, step.turn);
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
          ({ screw: [x, y], turn, since }) =>
            `rotate(${-90 * turn * (1 - (now - since) / SWING_MS) ** 2} ${x + 0.5} ${y + 0.5})`,
        );
      this.#view.displace(piece, rotations.join(" ") || null);
    }
    if (this.pieces.length < before.length) this.#onLanding();
    cancelAnimationFrame(this.#frame);
    if (this.#active.length) this.#frame = requestAnimationFrame(() => this.#advance());
  }
}

/**
 * @param {Piece} before
 * @param {Piece} after
 */
function turnBetween(before, after) {
  const steps = before.pivots.flatMap((screw) => TURNS.map((turn) => ({ screw, turn })));
  return steps.find(({ screw, turn }) => String(turned(before, screw, turn).cells) === String(after.cells));
}

/**
 * @param {Cell[]} cells
 * @param {Cell} screw
 * @param {number} turn
 * @returns {Cell[]}
 */
function halfway(cells, [px, py], turn) {
  return cells.map(([x, y]) => [
    px + (x - px - turn * (y - py)) * Math.SQRT1_2,
    py + (y - py + turn * (x - px)) * Math.SQRT1_2,
  ]);
}
