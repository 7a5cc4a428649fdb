// How Import merges a file into the saved data.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eraseProgress, exportProgress, importProgress } from "../../site_template/assets/shell/backup.js";
import { Store } from "../../site_template/assets/shell/storage.js";
import { contents } from "./support.js";

const MOVE = [0, 0, 1];
const RESTART = null;

function storeWith(data) {
  const store = new Store(null);
  for (const [key, value] of Object.entries(data)) store.write(key, value);
  return store;
}

function importData(store, data) {
  return importProgress(store, JSON.stringify({ format: "puzzlepack-progress", version: 1, data }));
}

function game(history, playedAt, changes = {}) {
  return {
    fingerprint: "abc",
    seconds: 9,
    hints: 0,
    onTheDay: false,
    playedAt,
    history,
    cursor: history.length,
    ...changes,
  };
}

function moves(count) {
  return Array(count).fill(MOVE);
}

/** Practice games, by their storage keys. They are numbered from `first`. */
function games(first, records) {
  return Object.fromEntries(
    records.map((record, index) => [`playing:polypivot-10x8-easy-${first + index}`, record]),
  );
}

test("the first solve is kept, wherever it was made", () => {
  const [theirs, ours, replayed] = ["5x5", "6x6", "7x7"].map(
    (size) => `solved:numberlink-2027-04-02-${size}-easy`,
  );
  const first = ["abc", 300, 20, 2, 0, 100];
  const second = ["abc", 10, 5, 0, 1, 200];
  const store = storeWith({ [theirs]: second, [ours]: first, [replayed]: second });
  const file = { [theirs]: first, [ours]: second.with(4, 0), [replayed]: [...first.slice(0, 5), 900, 100] };
  assert.deepEqual(importData(store, file), { changed: 2, dropped: 0 });
  assert.deepEqual(store.read(theirs).slice(0, 5), ["abc", 300, 20, 2, 1]);
  assert.deepEqual(store.read(ours).slice(0, 5), ["abc", 300, 20, 2, 0]);
  assert.deepEqual(store.read(replayed).slice(0, 5), ["abc", 300, 20, 2, 1]);
});

test("the game with more moves is kept, even if the other was played later", () => {
  const far = game(moves(4), 100);
  const [hinted, restarted, undone] = [
    game([], 200, { hints: 1 }),
    game([...moves(6), RESTART], 200),
    game(moves(6), 200, { cursor: 0 }),
  ];
  const store = storeWith({
    ...games(0, [far, far, far, restarted]),
    "solved:polypivot-10x8-easy-4": ["abc", 9, 9, 0, 0, 100],
  });
  assert.deepEqual(importData(store, games(0, [hinted, restarted, undone, far, restarted])), {
    changed: 1,
    dropped: 0,
  });
  assert.deepEqual(contents(store, "playing:"), games(0, [far, far, far, far]));
});

test("only the 50 latest games are kept and counted", () => {
  const fortyFrom = (time) => Array.from({ length: 40 }, (_, index) => game(moves(1), time + index));
  const store = storeWith(games(0, fortyFrom(1000)));
  assert.deepEqual(importData(store, games(100, fortyFrom(100))), { changed: 10, dropped: 30 });
  assert.deepEqual(contents(store), {
    ...games(0, fortyFrom(1000)),
    ...games(130, fortyFrom(100).slice(30)),
  });
});

test("settings are imported only into a browser with no progress, and never replace one", () => {
  const excused = { "excused:numberlink-2027-04-02": 1 };
  const file = { "setting:theme": "dark", "setting:timer": false, "setting:asked-to-keep": true, ...excused };
  const used = storeWith(games(0, [game(moves(1), 1)]));
  importData(used, file);
  assert.deepEqual([contents(used, "setting:"), contents(used, "excused:")], [{}, excused]);

  const unused = storeWith({ "setting:theme": "light" });
  importData(unused, file);
  assert.deepEqual(contents(unused, "setting:"), { "setting:theme": "light", "setting:timer": false });
});

test("progress in packs is exported, imported and erased, apart from the site's own puzzles", () => {
  const id = "polypivot-10x8-easy-abc";
  const data = { [`levels/solved:${id}`]: ["abc", 9, 9, 0, 0, 100], [`playing:${id}`]: game(moves(1), 50) };
  const store = storeWith({});
  assert.deepEqual(importProgress(store, exportProgress(storeWith(data))), { changed: 2, dropped: 0 });
  assert.deepEqual(contents(store), data);
  eraseProgress(store);
  assert.deepEqual(contents(store), {});
});
