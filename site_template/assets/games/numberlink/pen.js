/** @import { Cell } from "../../shell/types.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { areAdjacent, sameCell } from "../../shell/grid.js";
import { apply, indexIn, isLegal, joinedPath, lineAt, lineFrom, pairOf, start, tipOf } from "./rules.js";

/** A line follows the pointer round a corner only from this near. From further, it would be a guess. */
const LONGEST_CORNER = 3;

/** One gesture at a time, by pointer or keyboard. The game hears of it only when the pen is lifted. */
export class Pen {
  /**
   * The course being drawn, or null when the pen is up.
   * @type {Move | null}
   */
  course = null;
  /** The line that was last drawn, or -1. */
  line = -1;
  /**
   * A joined path that is taken by its last number may be shortened, or begun again from that number.
   * This is the second course, until the first step decides.
   * @type {Move | null}
   */
  afresh = null;
  /** Called once, when the course in hand is played or dropped. */
  onRelease = () => {};
  #play;
  #redraw;

  /**
   * @param {Puzzle} puzzle
   * @param {(move: Move) => void} play
   * @param {() => void} redraw
   */
  constructor(puzzle, play, redraw) {
    this.puzzle = puzzle;
    this.state = start(puzzle);
    this.#play = play;
    this.#redraw = redraw;
  }

  /** The board as it would be if the pen were lifted now. */
  get preview() {
    return (this.course && apply(this.puzzle, this.state, this.course)) ?? this.state;
  }

  /**
   * Takes hold of the line at a cell, letting go of what follows that cell.
   * @param {Cell} cell
   * @returns {boolean} Whether there is one.
   */
  pickUp(cell) {
    const line = lineAt(this.state, cell);
    if (line < 0) return false;
    const joined = joinedPath(this.state, pairOf(line));
    const cells = joined ?? this.state[line];
    this.#hold(cells.slice(0, indexIn(cells, cell) + 1));
    if (joined && sameCell(tipOf(joined), cell)) this.afresh = [cell];
    return true;
  }

  /**
   * The last line, made one cell longer, if it stops next to that cell and may enter it.
   * @param {Cell} cell
   */
  continuation(cell) {
    const cells = this.state[this.line];
    if (!cells || joinedPath(this.state, pairOf(this.line)) || !areAdjacent(tipOf(cells), cell)) return null;
    return isLegal(this.puzzle, this.state, [...cells, cell]) ? [...cells, cell] : null;
  }

  /** @param {Move} course */
  resume(course) {
    this.#hold(course);
  }

  /**
   * Goes back to a cell of the course, or on to a new one if the way is clear.
   * @param {Cell} cell
   * @returns {boolean} Whether the course now ends there.
   */
  reach(cell) {
    const { course } = this;
    if (!course) return false;
    const earlier = indexIn(course, cell);
    const options =
      earlier >= 0
        ? [course.slice(0, earlier + 1)]
        : routes(tipOf(course), cell).map((route) => [...(this.afresh ?? course), ...route]);
    const chosen = options.find((option) => isLegal(this.puzzle, this.state, option));
    if (chosen) this.#hold(chosen);
    return chosen !== undefined;
  }

  lift() {
    const { course } = this;
    this.cancel();
    if (course) this.#play(course);
  }

  /** @returns {boolean} Whether there was a course to drop. */
  cancel() {
    const { course, onRelease } = this;
    this.course = this.afresh = null;
    this.onRelease = () => {};
    onRelease();
    this.#redraw();
    return course !== null;
  }

  /** @param {Move} course */
  #hold(course) {
    this.course = course;
    this.afresh = null;
    this.line = lineFrom(this.state, course[0]);
    this.#redraw();
  }
}

/**
 * The ways from one cell to another with at most one corner, without the first cell.
 * @param {Cell} from
 * @param {Cell} to
 */
function routes(from, to) {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  if (across && down && across + down > LONGEST_CORNER) return [];
  /** @type {Cell[]} */
  const corners = [
    [to[0], from[1]],
    [from[0], to[1]],
  ];
  return corners.map((corner) => [...straight(from, corner), ...straight(corner, to)]);
}

/**
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
function straight([x, y], to) {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const length = Math.abs(dx + dy);
  return Array.from({ length }, (_, index) => [
    x + Math.sign(dx) * (index + 1),
    y + Math.sign(dy) * (index + 1),
  ]);
}
