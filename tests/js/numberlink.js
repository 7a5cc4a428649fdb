// Runs Numberlink's reasoning for the tests. test_numberlink_hints.py calls these functions through Node.

import { Pen } from "../../site_template/assets/games/numberlink/pen.js";
import { findHint } from "../../site_template/assets/games/numberlink/reasoning/find-hint.js";
import { Grid, Position } from "../../site_template/assets/games/numberlink/reasoning/position.js";
import {
  advance,
  chainFrom,
  endOf,
  extend,
  refutations,
  whatIfRound,
} from "../../site_template/assets/games/numberlink/reasoning/rounds.js";
import * as rules from "../../site_template/assets/games/numberlink/rules.js";
import { lessons } from "../../site_template/assets/games/numberlink/tutorial.js";
import { randomBelow, STEPS } from "./support.js";

/** Plays the techniques on each board as the grader does. The result has the form of numberlink-techniques.json. */
export function grade(boards) {
  return boards.map((board) => {
    const grid = new Grid(board);
    const chain = chainFrom(new Position(grid));
    for (;;) {
      while (advance(chain, board.strict));
      const [shortest] = chain.contradictions.length ? [] : refutations(endOf(chain), board.strict);
      if (!shortest) break;
      extend(chain, whatIfRound(endOf(chain), shortest));
    }
    const rounds = chain.rounds.map((round, index) =>
      describeRound(round, chain.rounds[index - 1]?.after ?? chain.start),
    );
    const isOpen = grid.links.some((link) => endOf(chain).isOpen(link));
    return { rounds, ending: chain.contradictions.length ? "contradiction" : isOpen ? "stuck" : "finished" };
  });
}

function describeRound({ technique, after, refuted }, before) {
  const { grid } = after;
  const cellName = (cell) => `r${grid.coordinatesOf(cell)[1] + 1}c${grid.coordinatesOf(cell)[0] + 1}`;
  const settled = grid.links.filter((link) => after.isSettled(link) && !before.isSettled(link));
  const names = (isDrawn) =>
    settled
      .filter((link) => after.isDrawn(link) === isDrawn)
      .map((link) => grid.ends(link).map(cellName).join("-"))
      .sort()
      .join(" ");
  const length = refuted.length && 1 + refuted[0].rounds.length;
  const fields = { technique, length, drawn: names(true), ruled_out: names(false) };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** The state after a drag through some cells, made with the pen that the player uses. */
export function drag(puzzle, state, [first, ...rest], mayCut = false) {
  const play = (move) => (state = rules.apply(puzzle, state, move));
  const pen = new Pen(puzzle, { play, redraw() {}, mayCut: () => mayCut });
  pen.reset(state);
  pen.pickUp(first);
  for (const cell of rest) pen.moveTo(cell);
  pen.tap();
  pen.lift();
  return state;
}

/** Drags along a hint's arrow. For a mistake, it removes the first wrong link with a tap at its start. */
export function follow(puzzle, state, { kind, cells }) {
  return drag(puzzle, state, kind === "mistake" ? cells.slice(0, 1) : cells);
}

/**
 * Follows hints to the win from three positions of each puzzle: empty, partly solved, and with mistakes. From
 * many more positions with mistakes, it follows them until one hint is not about a mistake.
 */
export function followHints(puzzles) {
  const below = randomBelow(1);
  return puzzles.flatMap((puzzle, board) => {
    // Each hint draws or removes a link, so this many means that they go round in a circle.
    const maxHints = 3 * puzzle.width * puzzle.height;
    const withMistakes = () => addRandomLines(puzzle, partOfSolution(puzzle, below), below);
    const play = (state, isEnough) => {
      const turns = [];
      const isDone = () => rules.isSolved(puzzle, state) || (turns.length > 0 && isEnough(turns.at(-1).hint));
      while (!isDone() && turns.length < maxHints) {
        const hint = findHint(puzzle, state);
        turns.push({ state, hint });
        state = follow(puzzle, state, hint);
      }
      return { board, turns, isDone: isDone() };
    };
    const toWin = [rules.start(puzzle), partOfSolution(puzzle, below), withMistakes()];
    const toCorrect = Array.from({ length: puzzle.width <= 7 ? 16 : 2 }, withMistakes);
    return [
      ...toWin.map((state) => play(state, () => false)),
      ...toCorrect.map((state) => play(state, ({ kind }) => kind !== "mistake")),
    ];
  });
}

/** Draws a few stretches of each path. Most of them start in an empty cell. */
function partOfSolution(puzzle, below) {
  return [...puzzle.solution, ...puzzle.solution]
    .map((path) => (below(2) ? path : path.toReversed()).slice(below(2) * below(path.length)))
    .map((path) => path.slice(0, 1 + below(path.length)))
    .reduce((state, cells) => drag(puzzle, state, cells), rules.start(puzzle));
}

function addRandomLines(puzzle, state, below) {
  for (let lines = 4 + below(12); lines > 0; lines--) state = drag(puzzle, state, randomWalk(puzzle, below));
  return state;
}

/** The cells that a careless pointer enters. It may leave the board, go back, and skip cells. */
export function randomWalk({ width, height }, below) {
  const cells = [[below(width), below(height)]];
  for (let steps = below(10); steps > 0; steps--) {
    const [[x, y], [dx, dy]] = [cells.at(-1), STEPS[below(4)]];
    cells.push(below(8) ? [x + dx, y + dy] : [x + dx + dy, y + dx + dy]);
  }
  return cells;
}

export function tutorialPuzzles() {
  return lessons.map(({ puzzle }) => puzzle);
}
