// The lessons in the help: a small board for each technique.

/** @import { Course, Lesson } from "../../shell/play/tutorial.js" */
/** @import { Cell } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { History } from "../../shell/play/history.js";
import { showTutorial } from "../../shell/play/tutorial.js";
import { mount } from "./board.js";
import { tipOf } from "./lines.js";
import { findHint } from "./reasoning/find-hint.js";
import * as rules from "./rules.js";

/**
 * A path is written as its first cell's x and y, followed by its steps. Each board is strict. Its `drawn`
 * lines give a position where the lesson's technique is the easiest one that makes progress.
 */
const BOARDS = [
  { technique: "count", size: 4, paths: "03UUURR 30DL 11DR 32DLL", drawn: "" },
  { technique: "reach", size: 4, paths: "00RRRDDD 23LLUUR 21DL", drawn: "33U 13LU 20RD" },
  { technique: "no-touch", size: 5, paths: "00DRR 13RRUUULL 22LLDDRRRRU 42UU", drawn: "00D 43DL 03DR" },
  {
    technique: "what-if",
    size: 6,
    paths: "00DDDDR 10DDDRDDLL 50LLLDDRRDDD 31RRDDDD 33DD",
    drawn: "00D 45U 55UU",
  },
];
/** @type {Record<string, Cell>} */
const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** @type {Lesson<Puzzle, State>[]} */
export const lessons = BOARDS.map(({ technique, size, paths, drawn }) => {
  const solution = parseLines(paths);
  const pairs = solution.map((path) => [path[0], tipOf(path)]);
  const puzzle = { width: size, height: size, pairs, solution, proof: { claim: "unique-strict" } };
  const moves = parseLines(drawn).map((stroke) => ({ stroke }));
  return { name: technique, puzzle, state: new History(rules, puzzle, moves).state };
});

/**
 * @param {HTMLElement} container
 * @param {Words} words
 */
export function addTutorial(container, words) {
  /** @type {Course<Puzzle, State, Move>} */
  const course = {
    game: "numberlink",
    lessons,
    rules,
    // The boards are so small that their hints come at once, without a worker.
    mount: (host) => mount(host, findHint),
    opensWithHint: true,
  };
  showTutorial(container, words, course);
}

/** @param {string} text */
function parseLines(text) {
  return (text.match(/\S+/g) ?? []).map(([x, y, ...steps]) => {
    /** @type {Cell[]} */
    const line = [[Number(x), Number(y)]];
    for (const step of steps) {
      const [[lastX, lastY], [dx, dy]] = [tipOf(line), STEPS[step]];
      line.push([lastX + dx, lastY + dy]);
    }
    return line;
  });
}
