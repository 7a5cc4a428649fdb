// The shape of a board: its rectangle, without the blocked cells.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Puzzle } from "./rules.js" */
import { allCells, DIRECTIONS, isInside } from "../../shell/grid.js";
import { indexIn, keyOf } from "./lines.js";

/**
 * @param {Puzzle} puzzle
 * @param {Cell} cell
 */
export function isOnBoard(puzzle, cell) {
  return isInside(puzzle, cell) && indexIn(puzzle.blocked ?? [], cell) < 0;
}

/**
 * The cells that the paths must fill, in reading order.
 * @param {Puzzle} puzzle
 */
export function cellsOf(puzzle) {
  return allCells(puzzle).filter((cell) => isOnBoard(puzzle, cell));
}

/**
 * Path data for the board's cells, the lines between them, its outline, and the holes in it.
 * @param {Puzzle} puzzle
 */
export function shapePaths(puzzle) {
  const cells = cellsOf(puzzle);
  let [grid, edge] = ["", ""];
  for (const [x, y] of cells) {
    for (const [dx, dy] of DIRECTIONS) {
      const side = `M${x + Math.max(dx, 0)} ${y + Math.max(dy, 0)}${dx ? "v" : "h"}1`;
      if (!isOnBoard(puzzle, [x + dx, y + dy])) edge += side;
      else if (dx + dy > 0) grid += side;
    }
  }
  return { ground: squares(cells), grid, edge, holes: squares(holesOf(puzzle)) };
}

/**
 * The blocked cells that the board surrounds. They are shaded, because an outlined hole looks like a cell.
 * @param {Puzzle} puzzle
 */
function holesOf(puzzle) {
  const holes = new Map(puzzle.blocked?.map((cell) => [keyOf(cell), cell]));
  /** @type {(cell: Cell) => Cell[]} */
  const neighbours = ([x, y]) => DIRECTIONS.map(([dx, dy]) => [x + dx, y + dy]);
  const outside = [...holes.values()].filter((cell) => neighbours(cell).some((to) => !isInside(puzzle, to)));
  for (const cell of outside) if (holes.delete(keyOf(cell))) outside.push(...neighbours(cell));
  return [...holes.values()];
}

/** @param {Cell[]} cells */
function squares(cells) {
  return cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
}
