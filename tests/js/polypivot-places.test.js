import assert from "node:assert/strict";
import { test } from "node:test";
import { freeCellOf, sameShape } from "../../site_template/assets/games/polypivot/places.js";

const BAR = { cells: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]], pivots: [[1, 0]] };

test("a target's count is central, but hides no screw or diamond while a cell is free", () => {
  assert.deepEqual(freeCellOf(BAR, []), [2, 0]);
  assert.deepEqual(freeCellOf(BAR, [[2, 0]]), [3, 0]);
  assert.deepEqual(freeCellOf(BAR, BAR.cells), [2, 0]);
});

test("a symmetrical piece has the same shape after a half turn, but not after a quarter turn", () => {
  assert.ok(sameShape(BAR, { cells: BAR.cells.map(([x, y]) => [7 - x, 3 - y]) }));
  assert.ok(!sameShape(BAR, { cells: BAR.cells.map(([x, y]) => [-y, x]) }));
});
