// The check of a pack that anyone may have written.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as numberlink from "../../site_template/assets/games/numberlink/rules.js";
import * as polypivot from "../../site_template/assets/games/polypivot/rules.js";
import { BadPack, checkPack, checkPuzzle, parsePack } from "../../site_template/assets/shell/pack-check.js";
import { History } from "../../site_template/assets/shell/play/history.js";
import { fixture, randomBelow } from "./support.js";

const RULES = { numberlink, polypivot };
const GAMES = Object.keys(RULES);
const FIXTURES = new URL("../fixtures/", import.meta.url);
const BOOK = "release-2/book/book.json";
const SMALL = {
  numberlink: "release-1/site/packs/numberlink/practice-5x5-easy.json",
  polypivot: "release-1/site/packs/polypivot/practice-10x8-hard.json",
};
/** A ring of eight cells around a blocked one. */
const RING = {
  id: "ring",
  fingerprint: "0123456789ab",
  difficulty: "easy",
  width: 3,
  height: 3,
  pairs: [[[0, 0], [2, 2]], [[0, 1], [1, 2]]],
  blocked: [[1, 1]],
  solution: [[[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]], [[0, 1], [0, 2], [1, 2]]],
};

const read = (text) => parsePack(text, GAMES);
const bookWith = (changes) => JSON.stringify({ ...fixture(BOOK), ...changes });

function isWonInPlay(game, puzzle) {
  const history = new History(RULES[game], puzzle, puzzle.solution);
  return history.isSolved && history.cursor === puzzle.solution.length;
}

async function faultOf(checking) {
  const error = await checking.then(
    () => null,
    (thrown) => thrown,
  );
  if (error && !(error instanceof BadPack)) throw error;
  return error && [error.reason, ...Object.values(error.values)].join(" ");
}

test("every pack of releases 1 and 2 opens, and its solutions win", async () => {
  const isPack = /^release-\d\/(site\/(packs\/(numberlink|polypivot)|latest)|book)\/.*\.json$/;
  const paths = readdirSync(FIXTURES, { recursive: true }).filter((path) => isPack.test(path));
  assert.ok(paths.length > 40);
  for (const path of paths) {
    const { game, puzzles } = await read(readFileSync(new URL(path, FIXTURES), "utf8"));
    assert.equal(puzzles.length, fixture(path).puzzles.length);
    for (const puzzle of puzzles) assert.ok(isWonInPlay(game, puzzle), puzzle.id);
  }
});

test("a board with blocked cells opens, and each of them must be off every path", async () => {
  const { puzzles } = await checkPack({ format: 2, game: "numberlink", puzzles: [RING] }, GAMES);
  assert.ok(isWonInPlay("numberlink", puzzles[0]));
  for (const blocked of [[], [[1, 0]], [[1, 1], [1, 1]]])
    assert.equal(await faultOf(checkPuzzle("numberlink", { ...RING, blocked }, 7)), "solution 7");
});

test("a book keeps its title and chapters, and any other pack is one chapter", async () => {
  const [book, { title, chapters }] = [fixture(BOOK), await read(bookWith({}))];
  assert.deepEqual([title, chapters], [book.title, book.chapters]);
  const practice = await checkPack(fixture(SMALL.polypivot), GAMES);
  assert.deepEqual(practice.chapters, [{ title: undefined, count: practice.puzzles.length }]);
});

test("only short lines of text and known fields are kept", async () => {
  const odd = { title: { toString: 1 }, author: " A\n\0B ", onload: "x", proof: { claim: "<b>" } };
  const puzzles = [{ ...RING, ...odd }];
  const pack = await checkPack({ format: 2, game: "numberlink", title: "é".repeat(9999), puzzles }, GAMES);
  assert.equal(pack.title, `${"é".repeat(300)}…`);
  assert.deepEqual(JSON.parse(JSON.stringify(pack.puzzles[0])), { ...RING, author: "A B" });
});

test("each kind of wrong file has its own message", async () => {
  const [first, second] = fixture(BOOK).puzzles;
  const withSecond = (changes) => bookWith({ chapters: null, puzzles: [first, { ...second, ...changes }] });
  const faults = [
    [" \n", "empty"],
    ["PK\x03\x04", "zip"],
    ["<!doctype html><script>alert(1)</script>", "not_a_pack"],
    ["[]", "not_a_pack"],
    ["{}", "not_a_pack"],
    [JSON.stringify(fixture("release-2/site/packs/index.json")), "not_a_pack"],
    [JSON.stringify(fixture("release-2/saved/export.json")), "progress"],
    [`{"puzzles":${"[".repeat(4e6)}`, "not_a_pack"],
    [bookWith({ format: 3 }), "newer"],
    [bookWith({ game: "../shell" }), "unknown_game"],
    [bookWith({ game: "polypivot" }), "field pieces 1"],
    [bookWith({ puzzles: [] }), "no_puzzles"],
    [bookWith({ puzzles: Array(5001).fill(0) }), "too_many 5000"],
    [bookWith({ chapters: [{ title: "One", count: 1 }] }), "chapters"],
    [bookWith({ chapters: [null] }), "chapters"],
    [bookWith({ chapters: null, puzzles: [first, null] }), "field id 2"],
    [withSecond({ width: 1e9 }), "field width 2"],
    [withSecond({ fingerprint: "__proto__" }), "field fingerprint 2"],
    [withSecond({ solution: second.solution.slice(1) }), "solution 2"],
  ];
  for (const [content, fault] of faults) assert.equal(await faultOf(read(content)), fault);
});

test("a file that is cut off anywhere is reported as damaged", async () => {
  const text = bookWith({});
  for (let end = 1; end < text.length; end += 97)
    assert.equal(await faultOf(read(text.slice(0, end))), "damaged");
});

for (const game of GAMES) {
  test(`a changed ${game} puzzle is either refused with a message, or can be won`, async () => {
    const below = randomBelow(24);
    const odd = [null, true, "1", -1, 0.5, 1e9, [], {}, [[]], [0, 0], { length: 2 }];
    const mutations = [
      (parent, key) => (parent[key] = structuredClone(odd[below(odd.length)])),
      (parent, key) => (parent[key] += below(2) ? 1 : -1),
      (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
      (parent, key) => Array.isArray(parent) && parent.push(parent[key]),
      (parent) => Array.isArray(parent) && parent.reverse(),
    ];
    const placesIn = (parent) =>
      Object.entries(parent).flatMap(([key, value]) => [
        [parent, key],
        ...(value instanceof Object ? placesIn(value) : []),
      ]);
    const { puzzles } = fixture(SMALL[game]);
    const outcomes = new Set();
    for (let round = 0; round < 1500; round++) {
      const puzzle = structuredClone(puzzles[below(puzzles.length)]);
      const places = placesIn(puzzle);
      mutations[below(mutations.length)](...places[below(places.length)]);
      const checking = checkPuzzle(game, puzzle);
      const fault = await faultOf(checking);
      if (!fault) assert.ok(isWonInPlay(game, await checking), JSON.stringify(puzzle));
      outcomes.add(fault?.split(" ")[0] ?? "won");
    }
    assert.deepEqual([...outcomes].sort(), ["field", "solution", "won"]);
  });
}
