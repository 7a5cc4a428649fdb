// Numberlink's pen and rules, under random and chosen strokes.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { Pen } from "../../site_template/assets/games/numberlink/pen.js";
import * as rules from "../../site_template/assets/games/numberlink/rules.js";
import { shapePaths } from "../../site_template/assets/games/numberlink/shape.js";
import { History } from "../../site_template/assets/shell/play/history.js";
import { drag, randomWalk } from "./numberlink.js";
import { fixture, randomBelow, STEPS } from "./support.js";

const PUZZLES = [
  ...fixture("release-1/site/packs/numberlink/2026-03-03.json").puzzles,
  ...fixture("release-2/site/packs/numberlink/2026-09-12.json").puzzles,
];
const SHAPES = fixture("numberlink-shapes.json");

const linkName = (a, b) => [String(a), String(b)].sort().join("-");
const links = (lines) => lines.flatMap((line) => line.slice(1).map((cell, i) => linkName(line[i], cell)));

/** Checks the board as a graph of links, without the rules' own helpers. */
function assertSound({ width, height, pairs, blocked = [] }, state) {
  const numbers = new Map(pairs.flatMap((ends, pair) => ends.map((end) => [String(end), pair])));
  const [degrees, groups] = [new Map(), new Map()];
  for (const link of links(state)) {
    const ends = link.split("-");
    assert.ok(/^\d+,\d+-\d+,\d+$/.test(link), link);
    const [[x, y], [toX, toY]] = ends.map((end) => end.split(",").map(Number));
    assert.ok(Math.abs(x - toX) + Math.abs(y - toY) === 1, `a jump at ${link}`);
    assert.ok(Math.max(x, toX) < width && Math.max(y, toY) < height, `${link} is outside`);
    for (const end of ends) {
      degrees.set(end, (degrees.get(end) ?? 0) + 1);
      assert.ok(degrees.get(end) <= (numbers.has(end) ? 1 : 2), `a branch at ${end}`);
    }
    const [first, second] = ends.map((end) => groups.get(end) ?? [end]);
    assert.notEqual(first, second, `a loop at ${link}`);
    const joined = [...first, ...second];
    for (const cell of joined) groups.set(cell, joined);
  }
  assert.ok(!blocked.some((cell) => degrees.has(String(cell))), "a line enters a blocked cell");
  for (const cells of new Set(groups.values())) {
    const found = new Set(cells.filter((cell) => numbers.has(cell)).map((cell) => numbers.get(cell)));
    assert.ok(found.size <= 1, `a wrong join at ${cells[0]}`);
    // Each group of cells must be one line of the state, and of the right pair, or its colour is wrong.
    const line = state.findIndex((each) => each.length === cells.length && cells.includes(`${each[0]}`));
    assert.ok(found.size ? found.has(line >> 1) : line >= numbers.size, `a wrong line at ${cells[0]}`);
  }
}

for (const mayCut of [false, true]) {
  test(`random strokes keep the board sound and can be undone, with cutting ${mayCut ? "on" : "off"}`, () => {
    const below = randomBelow(1);
    const seen = { moves: 0, loose: 0, coloured: 0, cuts: 0 };
    for (const puzzle of [...PUZZLES.filter(({ difficulty }) => difficulty === "hard"), ...SHAPES]) {
      const history = new History(rules, puzzle);
      const play = (move) => assert.ok(history.add(move));
      const pen = new Pen(puzzle, { play, redraw() {}, mayCut: () => mayCut });
      const pictures = [JSON.stringify(history.state)];
      for (let gesture = 0; gesture < 300; gesture++) {
        const [before, [first, ...rest]] = [history.state, randomWalk(puzzle, below)];
        const longer = pen.continuation(first);
        if (pen.pickUp(first)) pen.ifTapped = longer ?? pen.ifTapped;
        for (const cell of rest) pen.moveTo(cell);
        pen.tap();
        const { preview, stroke, pair } = pen;
        pen.lift();
        if (history.state === before) continue;
        pen.reset(history.state);
        pictures.push(JSON.stringify(history.state));
        assert.deepEqual(history.state, preview);
        assertSound(puzzle, history.state);

        const isLoose = (line) => line >= 2 * puzzle.pairs.length;
        const startsAt = (cells) => cells.some((cell) => String(cell) === String(stroke[0]));
        const isOther = (cells, line) => !startsAt(cells) && (isLoose(line) || line >> 1 !== pair);
        const kept = new Set(links(history.state));
        seen.cuts += links(before.filter(isOther)).some((link) => !kept.has(link));
        seen.moves += 1;
        seen.loose += isLoose(history.state.length - 1);
        seen.coloured += pair >= 0 && !Array.isArray(history.steps.at(-1));
      }
      // A saved game is replayed from JSON, and each undo must then give back the earlier board.
      const saved = new History(rules, puzzle, JSON.parse(JSON.stringify(history.steps)));
      for (const each of [history, saved])
        for (; each.cursor >= 0; each.cursor--)
          assert.equal(JSON.stringify(each.state), pictures[each.cursor]);
    }
    assert.ok(seen.moves > 500 && seen.loose > 400 && seen.coloured > 50, JSON.stringify(seen));
    assert.ok(mayCut ? seen.cuts > 100 : seen.cuts === 0, JSON.stringify(seen));
  });
}

test("moves in the form that releases 1 and 2 saved have the same results as in release 2", () => {
  const below = randomBelow(1);
  const pick = (items) => items[below(items.length)];
  const results = createHash("sha256");
  for (const puzzle of PUZZLES) {
    let state = rules.start(puzzle);
    for (let step = 0; step < 300; step++) {
      const line = pick([pick(state), pick(state).toReversed(), pick(puzzle.solution).toReversed()]);
      const stroke = line.slice(0, pick([line.length, line.length, line.length - 1 || 1, 1, 2]));
      for (let more = below(3); more > 0; more--) {
        const [[x, y], [dx, dy]] = [stroke.at(-1), pick(STEPS)];
        stroke.push([x + dx, y + dy]);
      }
      const next = rules.apply(puzzle, state, stroke);
      results.update(JSON.stringify(next));
      state = next ?? state;
    }
  }
  // Release 2's rules give this hash.
  assert.equal(results.digest("hex").slice(0, 16), "2f3cf256a90cb860");
});

// 1 . . . 1
// . . . . .
// . . . . .
// 2 . . . 2
const BOARD = { width: 5, height: 4, pairs: [[[0, 0], [4, 0]], [[0, 3], [4, 3]]] };

// Each drag is its cells, as digits x and y. The lines that remain are written in the same way.
const CASES = [
  ["a loose line is extended from either end", "11 21, 21 31, 11 12", "31 21 11 12"],
  ["two loose lines join end to end", "11 21, 32 31, 21 31", "11 21 31 32"],
  ["a loose line that meets a number becomes its line", "21 11 01 00", "00 01 11 21"],
  ["a path takes over the loose line that it meets", "11 21 31, 00 01 11", "00 01 11 21 31"],
  ["a path may follow a loose line and go on", "11 21 31, 00 01 11 21 31 41 40", "00 01 11 21 31 41 40"],
  ["going back in the same drag frees a loose line", "11 21 31, 00 01 11 01", "00 01, 11 21 31"],
  ["a loose line joins a pair's two lines", "00 10, 40 30, 20 10, 20 30", "00 10 20 30 40"],
  ["a line never joins different numbers", "01 00, 01 02 03", "00 01 02"],
  ["the side of a loose line blocks", "11 21 31, 00 10 20 21", "00 10 20, 11 21 31"],
  ["a path does not leave a loose line halfway", "11 21 31, 00 10 11 12", "00 10 11 21 31"],
  ["a loop is not closed", "11 21 22 12 11", "11 21 22 12"],
  ["a loose line is dragged back from either end", "01 11 21 31 41, 01 11, 41 31", "11 21 31"],
  ["a tap in the middle of a loose line trims it", "01 11 21 31, 11", "01 11"],
  ["a tap on either end erases a loose line", "11 21 31, 12 22 32, 11, 32", ""],
  ["a joined path is dragged back from its first number", "00 10 20 30 40, 00 10", "40 30 20 10"],
  ["a joined path is dragged back from its last number", "00 10 20 30 40, 40 30", "00 10 20 30"],
  ["a cut line loses what follows the cut", "00 01 11 21 31, 03 02 12 11", "00 01, 03 02 12 11", true],
  ["a cut path keeps both ends", "03 13 23 33 43, 00 01 02 22 23", "00 01 02 12 22 23, 03 13, 43 33", true],
  ["going back in the same drag mends a cut", "00 01 11 21, 03 02 12 11 12", "00 01 11 21, 03 02 12", true],
  ["a cut never passes another pair's number", "03 02 01 00", "03 02 01", true],
];

for (const [name, drags, expected, mayCut] of CASES) {
  test(name, () => {
    const state = drags
      .split(", ")
      .map((cells) => cells.split(" ").map((cell) => [...cell].map(Number)))
      .reduce((before, cells) => drag(BOARD, before, cells, mayCut), rules.start(BOARD));
    const lines = state.filter((line) => line.length > 1).map((line) => line.join(" ").replaceAll(",", ""));
    assert.equal(lines.join(", "), expected);
  });
}

test("only the blocked cells that the board surrounds are shaded", () => {
  const blocked = [[0, 0], [1, 0], [1, 1], [3, 2]];
  assert.equal(shapePaths({ ...BOARD, blocked }).holes, "M3 2h1v1h-1z");
});
