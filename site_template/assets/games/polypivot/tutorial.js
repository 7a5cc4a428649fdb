// The lessons in the help: a tiny board for each of the three ideas of the game.

/** @import { Lesson } from "../../shell/play/tutorial.js" */
/** @import { Game } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Move, Piece, Puzzle, State } from "./rules.js" */
import { showTutorial } from "../../shell/play/tutorial.js";
import { placeOf } from "./marks.js";
import * as rules from "./rules.js";

const { ANTICLOCKWISE, CLOCKWISE } = rules;

/** @type {Piece[]} */
const SPIN = [
  { cells: [[0, 0], [1, 0], [2, 0], [0, 1], [0, 2]], pivots: [[0, 0]] },
  { cells: [[1, 1], [2, 1], [1, 2], [2, 2]], pivots: [[2, 2]] },
];
/** @type {Piece[]} */
const OVERLAP = [
  { cells: [[0, 0], [1, 0], [0, 1], [0, 2]], pivots: [[0, 1]] },
  { cells: [[2, 0], [3, 0], [2, 1], [3, 1]], pivots: [[2, 1]] },
  { cells: [[1, 1], [1, 2], [2, 2], [3, 2]], pivots: [[1, 2]] },
];
/** @type {Piece[]} */
const WALK = [
  { cells: [[4, 0], [4, 1], [4, 2]], pivots: [[4, 0], [4, 2]] },
  { cells: [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [0, 2]], pivots: [[1, 1]] },
  { cells: [[3, 0], [2, 1], [3, 1], [1, 2], [2, 2], [3, 2]], pivots: [[3, 1]] },
];

/**
 * @param {HTMLElement} container
 * @param {Words} words
 * @param {Game<Puzzle, State, Move>["mount"]} mount
 */
export function addTutorial(container, words, mount) {
  const lessons = [
    scrambled("spin", SPIN, [[1, 0, CLOCKWISE], [1, 0, CLOCKWISE]]),
    scrambled("overlap", OVERLAP, [[1, 0, ANTICLOCKWISE], [2, 0, ANTICLOCKWISE]]),
    {
      ...scrambled("walk", WALK, [[0, 1, ANTICLOCKWISE], [0, 0, ANTICLOCKWISE], [0, 1, CLOCKWISE]]),
      // The other pieces are pinned, so that the walking piece and its gap stand out.
      marks: { 1: placeOf(WALK[1]), 2: placeOf(WALK[2]) },
    },
  ];
  showTutorial(container, words, { game: "polypivot", lessons, rules, mount });
}

/**
 * @param {string} name
 * @param {Piece[]} homes The solved position.
 * @param {Move[]} moves They lead from the solved position to the start.
 * @returns {Lesson<Puzzle, State>}
 */
function scrambled(name, homes, moves) {
  const cells = homes.flatMap((piece) => piece.cells);
  const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  const solved = { width, height, pieces: homes, solution: [], par: moves.length };
  const state = moves.reduce((now, move) => rules.apply(solved, now, move) ?? now, homes);
  /** @type {Move[]} */
  const solution = moves.toReversed().map(([piece, pivot, turn]) => [piece, pivot, -turn]);
  return { name, puzzle: { ...solved, pieces: state, solution }, state };
}
