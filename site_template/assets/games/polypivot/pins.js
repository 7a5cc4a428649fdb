// The pieces that the player has pinned as settled. A pin names a place, and holds only while its piece lies
// there. So Undo frees a piece that it moves, and Redo pins it again.

/** @import { Host } from "../../shell/types.js" */
/** @import { Move, Piece, Puzzle, State } from "./rules.js" */

export class Pins {
  #host;

  /** @param {Host<Puzzle, Move>} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {State} state */
  heldIn(state) {
    const saved = this.#saved();
    return [...state.keys()].filter((piece) => saved[piece] === placeOf(state[piece]));
  }

  /**
   * @param {State} state
   * @param {number} piece
   */
  add(state, piece) {
    this.#host.mark({ ...this.#saved(), [piece]: placeOf(state[piece]) });
  }

  /** @param {number} piece */
  remove(piece) {
    const { [piece]: place, ...others } = this.#saved();
    if (place) this.#host.mark(others);
  }

  /** @returns {Record<number, unknown>} What is damaged matches no place. */
  #saved() {
    const { marks } = this.#host;
    return typeof marks === "object" ? { ...marks } : {};
  }
}

/** @param {Piece} piece Two of its cells fix the rest. */
function placeOf({ cells }) {
  return String(cells.slice(0, 2));
}
