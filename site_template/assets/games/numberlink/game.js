// Numberlink's entry point: the `Game` that the shell loads.

/** @import { Cell, Game } from "../../shell/types.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { set } from "../../shell/dom.js";
import { History } from "../../shell/play/history.js";
import { mount } from "./board.js";
import { joinedPaths, tipOf } from "./lines.js";
import * as rules from "./rules.js";
import { cellsOf } from "./shape.js";
import { View } from "./view.js";

/** @type {Game<Puzzle, State, Move>} */
export default {
  rules,
  mount,
  picture,
  meters,
  lessons: rulePictures,
  teach: addTutorial,
  switches: ["cut"],
};

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
function picture(puzzle, state) {
  const view = new View(puzzle);
  view.draw(state);
  return set(view.root, { "aria-hidden": true });
}

/** @type {Game<Puzzle, State, Move>["meters"]} */
function meters(puzzle, state, _moves, { t }) {
  const filled = state.filter((cells) => cells.length > 1).flat().length;
  return [
    [t("numberlink.pairs"), `${joinedPaths(puzzle, state).length}/${puzzle.pairs.length}`],
    [t("numberlink.cells"), `${filled}/${cellsOf(puzzle).length}`],
  ];
}

/** @type {NonNullable<Game["teach"]>} */
async function addTutorial(container, words) {
  (await import("./tutorial.js")).addTutorial(container, words);
}

function rulePictures() {
  /** @type {Cell[][]} */
  const solution = [
    [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2], [3, 3]],
    [[2, 3], [1, 3], [0, 3], [0, 2], [0, 1], [1, 1]],
    [[2, 1], [2, 2], [1, 2]],
  ];
  const pairs = solution.map((path) => [path[0], tipOf(path)]);
  const puzzle = { width: 4, height: 4, pairs, solution };
  const [first, second] = solution;
  const corners = [{ stroke: first.slice(2, 5) }, { stroke: second.slice(1, 4) }];
  const stages = [[first.slice(0, 5)], [first, second.slice(0, 4)], solution, corners];
  return stages.map((moves) => picture(puzzle, new History(rules, puzzle, moves).state));
}
