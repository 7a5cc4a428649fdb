// Numberlink's part of shell/pack-check.js. Its time is linear in the size of the file.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Puzzle } from "./rules.js" */
import { areAdjacent, sameCell } from "../../shell/grid.js";
import { field, frameOf, isCellOf, isList } from "../../shell/pack-fields.js";

const MAX_SIDE = 50;
const CLAIMS = ["unique-cover", "unique-strict"];

/**
 * @param {any} puzzle
 * @returns {Puzzle}
 */
export function cleanBoard(puzzle) {
  const frame = frameOf(puzzle, MAX_SIDE);
  const [area, isCell] = [frame.width * frame.height, isCellOf(frame)];
  /** @type {(maxLength: number) => (value: unknown) => boolean} */
  const areLines = (maxLength) => (lines) =>
    isList(lines, 1, Math.floor(area / 2), (line) => isList(line, 2, maxLength, isCell));
  return {
    ...frame,
    pairs: field(puzzle, "pairs", areLines(2)),
    blocked: field(puzzle, "blocked", (cells) => cells === undefined || isList(cells, 0, area, isCell)),
    solution: field(puzzle, "solution", areLines(area)),
    // The claim decides which techniques a hint may use.
    proof: CLAIMS.includes(puzzle.proof?.claim) ? { claim: puzzle.proof.claim } : undefined,
  };
}

/**
 * Whether each path joins its pair, and the paths and the blocked cells together use every cell once.
 * @param {Puzzle} puzzle
 */
export function isWonBySolution({ width, height, pairs, solution, blocked = [] }) {
  const uses = new Uint32Array(width * height);
  for (const cells of [blocked, ...solution]) for (const [x, y] of cells) uses[y * width + x] += 1;
  const areJoined =
    solution.length === pairs.length && pairs.every((ends, pair) => joins(solution[pair], ends));
  return areJoined && uses.every((count) => count === 1);
}

/**
 * @param {Cell[]} path
 * @param {Cell[]} ends
 */
function joins(path, [first, second]) {
  const isUnbroken = path.every((cell, index) => index === 0 || areAdjacent(path[index - 1], cell));
  return isUnbroken && sameCell(path[0], first) && sameCell(path[path.length - 1], second);
}
