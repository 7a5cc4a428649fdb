// Both games' rules, and Numberlink's techniques. The Python versions are tested against the same fixture files.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as numberlink from "../../site_template/assets/games/numberlink/rules.js";
import { pieceColours } from "../../site_template/assets/games/polypivot/colours.js";
import * as polypivot from "../../site_template/assets/games/polypivot/rules.js";
import { grade } from "./numberlink.js";
import { fixture, frozenPuzzles, STEPS } from "./support.js";

test("Numberlink names the same fault as the Python rules", () => {
  const boards = fixture("numberlink.json");
  assert.ok(boards.length > 0);
  for (const board of boards) assert.equal(numberlink.fault(board, board.paths), board.fault, board.name);
});

test("PolyPivot replays moves to the same end as the Python rules", () => {
  const boards = fixture("polypivot.json");
  assert.ok(boards.length > 0);
  for (const board of boards) {
    let state = polypivot.start(board);
    const illegal = board.moves.findIndex((move) => {
      const next = polypivot.apply(board, state, move);
      state = next ?? state;
      return next === null;
    });
    const outcome = [illegal < 0 ? null : illegal, state, polypivot.isSolved(board, state)];
    assert.deepEqual(outcome, [board.illegal_move, board.end, board.won], board.name);
  }
});

test("pieces that overlap at the start or touch in the solution have different colours", () => {
  const puzzles = frozenPuzzles("polypivot");
  assert.ok(puzzles.some(({ width }) => width === 16));
  for (const puzzle of puzzles) {
    const colours = pieceColours(puzzle);
    const starts = puzzle.pieces.flatMap(({ cells }, piece) =>
      cells.map((cell) => `${cell} ${colours[piece]}`),
    );
    assert.equal(new Set(starts).size, starts.length, puzzle.id);

    const solved = polypivot.solvedState(puzzle);
    const owners = new Map(solved.flatMap(({ cells }, piece) => cells.map((cell) => [String(cell), piece])));
    for (const [piece, { cells }] of solved.entries()) {
      const touching = cells.flatMap(([x, y]) =>
        STEPS.map(([dx, dy]) => owners.get(String([x + dx, y + dy]))),
      );
      assert.ok(
        touching.every((other) => other === piece || colours[other] !== colours[piece]),
        puzzle.id,
      );
    }
  }
});

/** Reads rows of letters, where `.` is an empty cell and `#` a blocked one. */
function parseBoard(rows) {
  const cells = new Map();
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) cells.set(sign, [...(cells.get(sign) ?? []), [x, y]]);
  }
  const pairs = [...cells].filter(([sign]) => !".#".includes(sign)).map(([, ends]) => ends);
  return { width: rows[0].length, height: rows.length, pairs, blocked: cells.get("#") };
}

test("the techniques play the same rounds as the Python grader", () => {
  const cases = fixture("numberlink-techniques.json");
  assert.ok(cases.length > 0);
  for (const { name, board, strict, rounds, grade: expected } of cases) {
    assert.deepEqual(grade([{ ...parseBoard(board), strict }]), [{ rounds, ending: expected.ending }], name);
  }
});
