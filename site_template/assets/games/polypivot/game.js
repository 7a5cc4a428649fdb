// PolyPivot's entry point: the `Game` that the shell loads.

/** @import { Game } from "../../shell/types.js" */
/** @import { Move, Piece, Puzzle, State } from "./rules.js" */
import { boxAround, viewBox } from "../../shell/camera.js";
import { set } from "../../shell/dom.js";
import { allCells } from "../../shell/grid.js";
import { History } from "../../shell/play/history.js";
import { Board } from "./board.js";
import { addTools, toolHelp } from "./buttons.js";
import { listenToKeyboard, listenToPointer } from "./input.js";
import { coverage } from "./queries.js";
import * as rules from "./rules.js";
import { View } from "./view.js";

/** @type {Game<Puzzle, State, Move>} */
export default {
  rules,
  picture,
  lessons: rulePictures,
  keyToTools: toolHelp,
  mount,
  invitesNewcomers: true,
  async teach(container, words) {
    (await import("./tutorial.js")).addTutorial(container, words, mount);
  },
  meters(puzzle, state, moves, { t }) {
    const covered = coverage(state);
    const gaps = allCells(puzzle).filter((cell) => !covered.has(String(cell))).length;
    return [
      [t("play.moves"), t("polypivot.moves_of_par", { moves, par: puzzle.par })],
      [t("polypivot.gaps"), String(gaps)],
    ];
  },
};

/** @type {Game<Puzzle, State, Move>["mount"]} */
function mount(host) {
  const board = new Board(host);
  addTools(board, host);
  listenToPointer(board, host.root);
  listenToKeyboard(board, host);
  return board;
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
function picture(puzzle, state) {
  const view = new View(puzzle);
  view.draw(state);
  const cells = state.flatMap((piece) => piece.cells);
  return set(view.root, { viewBox: viewBox(boxAround(puzzle, 0.1, cells)), "aria-hidden": true });
}

function rulePictures() {
  /** @type {Piece[]} */
  const home = [
    { cells: [[0, 0], [1, 0], [0, 1], [0, 2]], pivots: [[0, 1]] },
    { cells: [[2, 0], [3, 0], [3, 1], [3, 2]], pivots: [[3, 1], [2, 0]] },
    { cells: [[1, 1], [2, 1], [1, 2], [0, 3], [1, 3]], pivots: [[1, 2]] },
    { cells: [[2, 2], [2, 3], [3, 3]], pivots: [[2, 3]] },
  ];
  const puzzle = { width: 4, height: 4, pieces: home, solution: [], par: 0 };
  /** @type {Move[][]} */
  const scrambles = [[[3, 0, rules.ANTICLOCKWISE]], [[1, 0, rules.CLOCKWISE]], []];
  return scrambles.map((moves) => picture(puzzle, new History(rules, puzzle, moves).state));
}
