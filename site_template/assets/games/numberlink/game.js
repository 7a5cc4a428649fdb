// Numberlink, as the shell sees it.

/** @import { Board, Cell, Game } from "../../shell/types.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Surroundings } from "./hinter.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { fill, set } from "../../shell/dom.js";
import { isLarge } from "../../shell/grid.js";
import { Hinter } from "./hinter.js";
import { listenToKeyboard } from "./keyboard.js";
import { Pen } from "./pen.js";
import { listenToPointer } from "./pointer.js";
import * as rules from "./rules.js";
import { leftOver, View } from "./view.js";
import { Zoom } from "./zoom.js";

/** @typedef {{view: View, pen: Pen, zoom: Zoom | null, isPlaying: () => boolean}} Controls */

/** @type {Game<Puzzle, State, Move>} */
export default { rules, mount, picture, meters, lessons, teach };

/**
 * @param {Surroundings} host
 * @returns {Board<State> & {showHint: (hint: Hint) => void}}
 */
export function mount(host) {
  const { puzzle, words, stage, signal, play, say } = host;
  const { t } = words;
  const view = new View(puzzle);
  const pen = new Pen(
    puzzle,
    (move) => signal.aborted || play(move),
    () => view.draw(pen.preview, pen.course),
  );
  const isPlaying = () => !rules.isSolved(puzzle, pen.state);

  view.makePlayable(t("numberlink.board", { width: puzzle.width, height: puzzle.height }), "keys");
  fill(stage, view.root);
  const zoom = isLarge(puzzle) ? new Zoom(view, host) : null;
  const controls = { view, pen, zoom, isPlaying };
  const hinter = new Hinter(controls, host);
  listenToPointer(controls);
  listenToKeyboard(controls, host);

  return {
    show(state) {
      const before = pen.state;
      pen.state = state;
      pen.cancel();
      hinter.clear();
      const empty = leftOver(puzzle, state);
      if (empty.length) say(t("numberlink.left_over", { count: empty.length }));
      if (isPlaying()) zoom?.showAnyOf(empty.length ? empty : changedCells(before, state));
      else zoom?.showAll();
    },
    async hint() {
      pen.lift();
      if (isPlaying()) await hinter.give(pen.state);
    },
    letGo: () => pen.cancel(),
    showHint: (hint) => hinter.show(hint),
  };
}

/**
 * @param {State} before
 * @param {State} after
 */
function changedCells(before, after) {
  return after.flatMap((cells, line) => [
    ...cells.filter((cell) => rules.indexIn(before[line], cell) < 0),
    ...before[line].filter((cell) => rules.indexIn(cells, cell) < 0),
  ]);
}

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
    [t("numberlink.pairs"), `${rules.joinedPaths(puzzle, state).length}/${puzzle.pairs.length}`],
    [t("numberlink.cells"), `${filled}/${puzzle.width * puzzle.height}`],
  ];
}

/** @type {NonNullable<Game["teach"]>} */
async function teach(container, words) {
  (await import("./lessons.js")).teach(container, words);
}

function lessons() {
  /** @type {Cell[][]} */
  const solution = [
    [
      [0, 0],
      [1, 0],
      [2, 0],
      [3, 0],
      [3, 1],
      [3, 2],
    ],
    [
      [0, 1],
      [0, 2],
      [0, 3],
      [1, 3],
      [2, 3],
      [3, 3],
    ],
    [
      [1, 2],
      [1, 1],
      [2, 1],
      [2, 2],
    ],
  ];
  const puzzle = {
    width: 4,
    height: 4,
    solution,
    pairs: solution.map((path) => [path[0], rules.tipOf(path)]),
  };
  const stages = [[solution[0].slice(0, 5)], solution.slice(0, 2).with(1, solution[1].slice(0, 4)), solution];
  return stages.map((moves) => {
    return picture(
      puzzle,
      moves.reduce((state, move) => rules.apply(puzzle, state, move) ?? state, rules.start(puzzle)),
    );
  });
}
