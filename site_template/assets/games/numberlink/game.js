// Numberlink, as the shell sees it.

/** @import { Board, Cell, Game, Host } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { fill, set } from "../../shell/dom.js";
import { isLarge, place } from "../../shell/grid.js";
import { findHint } from "./hint.js";
import { listenToKeyboard } from "./keyboard.js";
import { Pen } from "./pen.js";
import { listenToPointer } from "./pointer.js";
import * as rules from "./rules.js";
import { leftOver, View } from "./view.js";
import { Zoom } from "./zoom.js";

const HINT_MS = 5000;

/** @typedef {{view: View, pen: Pen, zoom: Zoom | null, isPlaying: () => boolean}} Controls */

/** @type {Game<Puzzle, State, Move>} */
export default { rules, mount, picture, meters, lessons };

/**
 * @param {Host<Puzzle, Move>} host
 * @returns {Board<State>}
 */
function mount(host) {
  const { puzzle, words, stage, signal, play, say } = host;
  const { t } = words;
  const view = new View(puzzle);
  const pen = new Pen(
    puzzle,
    (move) => signal.aborted || play(move),
    () => view.draw(pen.preview, pen.course),
  );
  const isPlaying = () => !rules.isSolved(puzzle, pen.state);
  let hintTimer = 0;

  view.makePlayable(t("numberlink.board", { width: puzzle.width, height: puzzle.height }), "keys");
  fill(stage, view.root);
  const zoom = isLarge(puzzle) ? new Zoom(view, host) : null;
  listenToPointer({ view, pen, zoom, isPlaying });
  listenToKeyboard({ view, pen, zoom, isPlaying }, host);

  return {
    show(state) {
      const before = pen.state;
      pen.state = state;
      pen.cancel();
      view.showHint(null);
      const empty = leftOver(puzzle, state);
      if (empty.length) say(t("numberlink.left_over", { count: empty.length }));
      if (isPlaying()) zoom?.showAnyOf(empty.length ? empty : changedCells(before, state));
      else zoom?.showAll();
    },
    hint() {
      pen.lift();
      if (!isPlaying()) return;
      const hint = findHint(puzzle, pen.state);
      view.showHint(hint);
      zoom?.showEachOf(hint.mistakes[0]?.cells.slice(0, 2) ?? hint.segment);
      say(inWords(words, hint));
      clearTimeout(hintTimer);
      hintTimer = setTimeout(() => view.showHint(null), HINT_MS);
    },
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
 * @param {Words} words
 * @param {Hint} hint
 */
function inWords({ t }, { pair, segment, mistakes }) {
  const [mistake] = mistakes;
  if (mistake) return t("numberlink.hint_wrong", { number: mistake.pair + 1, ...place(mistake.cells[0]) });
  const steps = segment
    .slice(1)
    .map((cell, index) => t(`numberlink.step.${direction(segment[index], cell)}`));
  return t("numberlink.hint", { number: pair + 1, ...place(segment[0]), steps: steps.join(", ") });
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
function direction(from, to) {
  if (from[0] === to[0]) return to[1] < from[1] ? "up" : "down";
  return to[0] < from[0] ? "left" : "right";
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
