/** @import { Cell } from "../../shell/types.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { areAdjacent, sameCell } from "../../shell/grid.js";
import {
  endsAt,
  indexIn,
  joinedPath,
  lineAt,
  linksOnlyIn,
  LOOSE,
  numberAt,
  pairOf,
  startingAt,
  tipOf,
  twinOf,
} from "./lines.js";
import { afterStroke, start } from "./rules.js";
import { isOnBoard } from "./shape.js";

/** A line follows the pointer around a corner for at most this many cells. More would be a guess. */
const LONGEST_CORNER = 3;

/** The stroke that a pointer or the keyboard is drawing. It becomes a move only when the pen is lifted. */
export class Pen {
  /** @type {Cell[] | null} The cells of the line being drawn, or null when the pen is up. */
  stroke = null;
  /** @type {Cell[] | null} The stroke that `tap` chooses, if the pen has not moved since it went down. */
  ifTapped = null;
  /** @type {Cell | null} The empty cell that was just tapped. A tap next to it draws a line from there. */
  dot = null;
  /** Called once, when the current stroke is played or cancelled. */
  onRelease = () => {};
  /**
   * When a joined path is picked up at a number, the first step decides whether the path is shortened or
   * started again from that number. Until then, this is the stroke that starts it again.
   * @type {Cell[] | null}
   */
  #restart = null;
  /** @type {Cell | null} The first cell of the latest stroke. */
  #origin = null;
  #cuts = false;
  #host;

  /**
   * @param {Puzzle} puzzle
   * @param {{play: (move: Move) => void, redraw: () => void, mayCut: () => boolean}} host
   */
  constructor(puzzle, host) {
    this.puzzle = puzzle;
    this.state = start(puzzle);
    /** The board as it would be if the pen were lifted now. */
    this.preview = this.state;
    this.#host = host;
  }

  /** The pair of the line that is being drawn, or that was last drawn. */
  get pair() {
    return pairOf(this.puzzle, this.#line);
  }

  get isJoined() {
    return joinedPath(this.preview, this.pair) !== undefined;
  }

  /** The number that the line must reach, or null if the line is loose. */
  get goal() {
    return this.pair === LOOSE ? null : this.state[this.#restart ? this.#line : twinOf(this.#line)][0];
  }

  get #line() {
    return this.#origin ? lineAt(this.preview, this.#origin) : -1;
  }

  /** @param {State} state */
  reset(state) {
    this.state = state;
    this.cancel();
  }

  /**
   * Starts a stroke. On a line, this cuts off the part of the line after that cell.
   * @param {Cell} cell
   * @returns {boolean} Whether the cell is on the board.
   */
  pickUp(cell) {
    const { puzzle, state } = this;
    if (!isOnBoard(puzzle, cell)) return false;
    const line = lineAt(state, cell);
    const pair = pairOf(puzzle, line);
    const joined = joinedPath(state, pair);
    const cells = joined ?? state[line] ?? [cell];
    // A joined path and a loose line have two equal ends. Either one can be dragged back, or tapped to erase.
    const isEnd = (joined || pair === LOOSE) && endsAt(cells, cell);
    this.#choose([isEnd ? startingAt(cells, cell).toReversed() : cells.slice(0, indexIn(cells, cell) + 1)]);
    this.ifTapped = isEnd ? [cell] : null;
    this.#restart = joined ? this.ifTapped : null;
    return true;
  }

  /**
   * The last line extended to a cell, or null if it does not end next to that cell or may not enter it.
   * @param {Cell} cell
   */
  continuation(cell) {
    const cells = this.dot ? [this.dot] : this.state[this.#line];
    if (!cells || this.isJoined || !areAdjacent(tipOf(cells), cell)) return null;
    return afterStroke(this.puzzle, this.state, [...cells, cell], false) ? [...cells, cell] : null;
  }

  /**
   * Shortens the stroke to one of its cells, or extends it to a new cell if the way is clear.
   * @param {Cell} cell
   * @returns {boolean} Whether the stroke now ends at that cell.
   */
  moveTo(cell) {
    const { stroke } = this;
    if (!stroke) return false;
    this.ifTapped = null;
    // The whole line includes any line that the stroke has run into, which the pointer may go on to follow.
    const line = joinedPath(this.preview, this.pair) ?? this.preview[this.#line] ?? stroke;
    const whole = startingAt(line, stroke[0]);
    const index = indexIn(whole, cell);
    // An attempt to close a loop must not erase the line.
    const closesLoop = index === 0 && stroke.length > 2 && areAdjacent(tipOf(stroke), cell);
    if (closesLoop && numberAt(this.puzzle, cell) < 0) return false;
    if (index >= 0) return this.#choose([whole.slice(0, index + 1)]);
    return this.#choose(routes(tipOf(stroke), cell).map((route) => [...(this.#restart ?? stroke), ...route]));
  }

  /** Treats the stroke as a tap, if the pen has not moved. */
  tap() {
    if (this.stroke && this.ifTapped) this.#choose([this.ifTapped]);
  }

  lift() {
    const { puzzle, stroke, state, preview } = this;
    if (!stroke) return;
    const isChanged = linksOnlyIn(state, preview).length + linksOnlyIn(preview, state).length > 0;
    const isBare = !this.#cuts && numberAt(puzzle, stroke[0]) >= 0;
    const move = isBare ? stroke : { stroke, ...(this.#cuts && { cuts: true }) };
    const wasDot = this.dot && sameCell(this.dot, stroke[0]);
    const isNewDot = !isChanged && !wasDot && lineAt(state, stroke[0]) < 0;
    this.cancel(isNewDot ? stroke[0] : null);
    if (isChanged) this.#host.play(move);
  }

  /**
   * @param {Cell | null} [dot]
   * @returns {boolean} Whether there was a stroke to cancel.
   */
  cancel(dot = null) {
    const { stroke, onRelease } = this;
    this.stroke = this.ifTapped = this.#restart = null;
    [this.preview, this.dot] = [this.state, dot];
    this.onRelease = () => {};
    onRelease();
    this.#host.redraw();
    return stroke !== null;
  }

  /**
   * Takes the first legal stroke. One that cuts nothing is preferred.
   * @param {Cell[][]} strokes
   * @returns {boolean} Whether one of them is legal.
   */
  #choose(strokes) {
    for (const cuts of this.#host.mayCut() ? [false, true] : [false]) {
      for (const stroke of strokes) {
        const preview = afterStroke(this.puzzle, this.state, stroke, cuts);
        if (!preview) continue;
        [this.stroke, this.preview, this.#origin, this.#cuts] = [stroke, preview, stroke[0], cuts];
        this.#restart = null;
        this.#host.redraw();
        return true;
      }
    }
    return false;
  }
}

/**
 * The routes from one cell to another that have at most one corner. They leave out the first cell.
 * @param {Cell} from
 * @param {Cell} to
 */
function routes(from, to) {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  if (across && down && across + down > LONGEST_CORNER) return [];
  /** @type {Cell[]} */
  const corners = [[to[0], from[1]], [from[0], to[1]]];
  return corners.map((corner) => [...straight(from, corner), ...straight(corner, to)]);
}

/**
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
function straight([x, y], to) {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const distances = Array.from({ length: Math.abs(dx + dy) }, (_, index) => index + 1);
  return distances.map((distance) => [x + Math.sign(dx) * distance, y + Math.sign(dy) * distance]);
}
