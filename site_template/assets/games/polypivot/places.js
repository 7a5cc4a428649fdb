// The places that a piece can reach, how far away they are, and which one a ghost snaps to. No function here
// uses the solution.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Pose } from "./queries.js" */
/** @import { Piece, Puzzle } from "./rules.js" */
import { isInside, sameCell } from "../../shell/grid.js";
import { poses } from "./queries.js";

/**
 * The poses that a target can have. A piece with one screw gets all four, because often only one of them is
 * inside the frame, and snapping to it would give the answer away.
 * @param {Puzzle} puzzle
 * @param {Piece} piece
 */
export function targetPoses(puzzle, piece) {
  return poses(puzzle, piece).filter((pose) => pose.pivots.length === 1 || fitsFrame(puzzle, pose));
}

/**
 * The pose with the fewest turns that covers the same cells as a target. A symmetrical piece has several.
 * @param {Puzzle} puzzle
 * @param {Piece} piece
 * @param {Piece} target The piece must be able to reach it.
 */
export function quickestPose(puzzle, piece, target) {
  return /** @type {Pose} */ (poses(puzzle, piece).find(({ cells }) => sameCells(cells, target.cells)));
}

/**
 * @param {Piece[]} options
 * @param {Cell} point
 * @returns {Piece | undefined} The option whose centre is nearest to the point.
 */
export function nearestTo(options, [x, y]) {
  const distances = options.map(centreOf).map(([ownX, ownY]) => Math.hypot(ownX - x, ownY - y));
  return options[distances.indexOf(Math.min(...distances))];
}

/**
 * Rotates a target clockwise, by as few quarter turns as give it another place.
 * @param {Piece[]} options
 * @param {Piece} target
 * @param {Cell} point The new place is as near to this point as possible.
 */
export function rotatedNear(options, target, point) {
  let [x, y] = headingOf(target);
  for (let turns = 0; turns < 4; turns++) {
    [x, y] = [-y, x];
    const others = facing(options, [x, y]).filter(({ cells }) => !sameCells(cells, target.cells));
    if (others.length) return nearestTo(others, point);
  }
  return undefined;
}

/**
 * The next place in a direction with the same rotation, preferring one that is straight ahead.
 * @param {Piece[]} options
 * @param {Piece} target
 * @param {Cell} step
 * @returns {Piece | undefined}
 */
export function nextTowards(options, target, [dx, dy]) {
  const [x, y] = target.cells[0];
  /** @param {Piece} option */
  const along = ({ cells: [cell] }) => (cell[0] - x) * dx + (cell[1] - y) * dy;
  /** @param {Piece} option */
  const aside = ({ cells: [cell] }) => Math.abs((cell[0] - x) * dy + (cell[1] - y) * dx);
  const ahead = facing(options, headingOf(target)).filter((option) => along(option) > 0);
  return ahead.sort((a, b) => along(a) + 2 * aside(a) - along(b) - 2 * aside(b))[0];
}

/**
 * @param {Piece} piece
 * @returns {Cell} The average of the piece's cells.
 */
export function centreOf({ cells }) {
  const [x, y] = cells.reduce((sum, cell) => [sum[0] + cell[0], sum[1] + cell[1]]);
  return [x / cells.length, y / cells.length];
}

/**
 * The cell for a target's label. It is near the centre, and hides nothing if that is possible.
 * @param {Piece} target
 * @param {Cell[]} occupied
 */
export function freeCellOf(target, occupied) {
  const [x, y] = centreOf(target);
  const taken = [...occupied, ...target.pivots];
  /** @param {Cell} cell */
  const distance = (cell) => Math.hypot(cell[0] - x, cell[1] - y);
  const cells = target.cells.toSorted((a, b) => distance(a) - distance(b));
  return cells.find((cell) => !taken.some((other) => sameCell(other, cell))) ?? cells[0];
}

/**
 * @param {Puzzle} puzzle
 * @param {Piece} piece
 */
export function fitsFrame(puzzle, { cells }) {
  return cells.every((cell) => isInside(puzzle, cell));
}

/**
 * @param {Cell[]} a
 * @param {Cell[]} b It must have as many cells as `a`.
 */
export function sameCells(a, b) {
  return a.every((cell) => b.some((other) => sameCell(cell, other)));
}

/**
 * Whether two poses of a piece look the same, apart from their position.
 * @param {Piece} a
 * @param {Piece} b
 */
export function sameShape(a, b) {
  return sameCells(movedToOrigin(a.cells), movedToOrigin(b.cells));
}

/**
 * @param {Cell[]} cells
 * @returns {Cell[]}
 */
function movedToOrigin(cells) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => [x - left, y - top]);
}

/**
 * The step from a piece's first cell to its last, which identifies its rotation.
 * @param {Piece} piece
 * @returns {Cell}
 */
function headingOf({ cells }) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return [last[0] - first[0], last[1] - first[1]];
}

/**
 * @param {Piece[]} options
 * @param {Cell} heading
 */
function facing(options, heading) {
  return options.filter((option) => sameCell(headingOf(option), heading));
}
