/** @import { Host } from "../../shell/types.js" */
/** @import { Move, Piece, Puzzle, State } from "./rules.js" */

/**
 * The player's pins and targets, which are saved with the moves as `{[piece]: place, targets: {[piece]:
 * place}}`. A pin applies only while its piece is at that place. So Undo unpins a piece that it moves, and
 * Redo pins it again. A damaged value matches no place, and so is ignored.
 */
export class Marks {
  #host;

  /** @param {Host<Puzzle, Move>} host */
  constructor(host) {
    this.#host = host;
  }

  /** The saved place of each piece's target. */
  get targets() {
    return asRecord(asRecord(this.#host.marks).targets);
  }

  /** @param {State} state */
  pinnedIn(state) {
    const saved = asRecord(this.#host.marks);
    return [...state.keys()].filter((piece) => saved[piece] === placeOf(state[piece]));
  }

  /**
   * @param {number} piece
   * @param {Piece | null} pose Null removes the pin.
   */
  setPin(piece, pose) {
    this.#save(piece, pose && placeOf(pose));
  }

  /**
   * @param {number} piece
   * @param {Piece | null} pose Null removes the target.
   */
  setTarget(piece, pose) {
    const { [piece]: old, ...targets } = this.targets;
    if (pose) targets[piece] = placeOf(pose);
    if (old !== targets[piece]) this.#save("targets", Object.keys(targets).length ? targets : null);
  }

  /**
   * @param {number | "targets"} key
   * @param {unknown} value Null deletes the key, because any key makes the shell offer Restart.
   */
  #save(key, value) {
    const { [key]: old, ...others } = asRecord(this.#host.marks);
    if (old || value) this.#host.saveMarks(value ? { ...others, [key]: value } : others);
  }
}

/** @param {Piece} piece Two of a piece's cells are enough to identify its place. */
export function placeOf({ cells }) {
  return String(cells.slice(0, 2));
}

/**
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
function asRecord(value) {
  return typeof value === "object" ? { ...value } : {};
}
