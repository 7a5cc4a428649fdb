// Progress in the packs of the play/ page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asLevel, levelStatuses, LevelStore } from "../../site_template/assets/shell/levels/level-store.js";
import { saveUnfinished, solves, unfinished } from "../../site_template/assets/shell/progress.js";
import { showsTimer } from "../../site_template/assets/shell/settings.js";
import { Store } from "../../site_template/assets/shell/storage.js";
import { fixture } from "./support.js";

const { puzzles } = fixture("release-2/site/packs/numberlink/2026-09-10.json");
const record = ({ fingerprint }) => ({ fingerprint, seconds: 9, hints: 0, onTheDay: false, playedAt: 1 });
const started = (puzzle) => ({ ...record(puzzle), history: [[0]], cursor: 1 });

test("a level keeps its progress when it moves, or gets another id or difficulty", () => {
  const store = new LevelStore(new Store(null));
  const [first, second, third] = puzzles;
  const ids = puzzles.map((puzzle) => asLevel(store, "numberlink", puzzle).id);
  solves.set(store, ids[0], { ...record(first), moves: 5 });
  unfinished.set(store, ids[1], started(second));
  const changed = [{ ...third, id: first.id }, second, { ...first, id: "other", difficulty: "expert" }];
  assert.deepEqual(levelStatuses(store, "numberlink", changed), ["new", "started", "solved"]);
  const { id } = asLevel(store, "numberlink", changed[2]);
  assert.match(id, /-expert-/);
  assert.deepEqual([solves.get(store, id).moves, solves.all(store).length], [5, 1]);
});

test("games in packs never replace or push out the site's own, and share its settings", () => {
  const site = new Store(null);
  const store = new LevelStore(site);
  const [daily] = puzzles;
  unfinished.set(site, daily.id, started(daily));
  for (const id of [daily.id, ...Array.from({ length: 60 }, (_, index) => `numberlink-5x5-easy-${index}`)])
    saveUnfinished(store, id, { ...started(puzzles[1]), playedAt: 2 });
  assert.deepEqual(
    unfinished.all(site).map((game) => game.record),
    [started(daily)],
  );
  assert.equal(unfinished.all(store).length, 50);
  site.write("setting:timer", false);
  assert.equal(showsTimer(store), false);
});
