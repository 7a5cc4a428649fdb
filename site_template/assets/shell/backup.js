// All saved data as one JSON file, and back.

/** @import { Solve, Unfinished } from "./progress.js" */
/** @import { Store } from "./storage.js" */
import { parseId } from "./ids.js";
import { RESTART } from "./play/history.js";
import { PREFIX as SETTING } from "./preferences.js";
import { keepSolve, lastPlayed, latestFirst, MOST_UNFINISHED, solves, statusOf, unfinished } from "./progress.js";
import { VERSION } from "./storage.js";
import { EXCUSED } from "./streaks.js";

const FORMAT = "puzzlepack-progress";
const SETTINGS_THAT_TRAVEL = /^(theme|timer|last-\w+)$/;
const NOTHING = JSON.stringify([null, null]);

/** @param {Store} store */
export function exportProgress(store) {
  const data = Object.fromEntries(
    store
      .keysStartingWith("")
      .sort()
      .map((key) => [key, store.read(key)]),
  );
  return JSON.stringify({ format: FORMAT, version: VERSION, data });
}

/**
 * Adds a file's progress to what is here. Of two solves the first stays, and of two boards the further.
 * @param {Store} store
 * @param {string} text
 * @returns {{changed: number, dropped: number} | "failed" | "newer"} How many puzzles have gained from it and
 *   how many unfinished games found no room, or why the file was refused.
 */
export function importProgress(store, text) {
  const file = parse(text);
  if (file?.format !== FORMAT) return "failed";
  if (file.version > VERSION) return "newer";
  if (file.version !== VERSION || !(file.data instanceof Object)) return "failed";

  const entries = Object.entries(file.data);
  const [games, solved] = [decoded(entries, unfinished), decoded(entries, solves)];
  const ids = [...new Set([...games.keys(), ...solved.keys()])];
  const before = ids.map((id) => standing(store, id));
  if (solves.all(store).length + unfinished.all(store).length === 0) takeSettings(store, entries);
  for (const [id, game] of games) takeGame(store, id, game);
  for (const [id, solve] of solved) takeSolve(store, id, solve);
  for (const [key] of entries) if (key.startsWith(EXCUSED)) store.write(key, 1);
  const dropped = latestFirst(unfinished.all(store)).slice(MOST_UNFINISHED);
  for (const { id } of dropped) unfinished.remove(store, id);
  store.reportChange();
  const changed = ids.filter((id, index) => ![before[index], NOTHING].includes(standing(store, id)));
  return { changed: changed.length, dropped: dropped.length };
}

/** @param {Store} store */
export function eraseProgress(store) {
  for (const key of store.keysStartingWith("")) if (!key.startsWith(SETTING)) store.remove(key);
  store.reportChange();
}

/**
 * For a browser with no progress, to which the player is moving. What they have already chosen here stays.
 * @param {Store} store
 * @param {[string, unknown][]} entries
 */
function takeSettings(store, entries) {
  for (const [key, value] of entries) {
    const travels = key.startsWith(SETTING) && SETTINGS_THAT_TRAVEL.test(key.slice(SETTING.length));
    if (travels && store.read(key) === undefined) store.write(key, value);
  }
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {Unfinished} game
 */
function takeGame(store, id, game) {
  const own = unfinished.get(store, id);
  const isLater = game.playedAt > lastPlayed(store, id);
  if (own?.fingerprint === game.fingerprint) {
    const lead = movesOn(game) - movesOn(own);
    const further = lead > 0 || (lead === 0 && isLater) ? game : own;
    unfinished.set(store, id, { ...further, onTheDay: own.onTheDay || game.onTheDay });
  } else if (isLater && (movesOn(game) > 0 || statusOf(store, id, game.fingerprint) !== "solved")) {
    unfinished.set(store, id, game);
  }
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {Solve} solve
 */
function takeSolve(store, id, solve) {
  if (solve.playedAt > lastPlayed(store, id)) unfinished.remove(store, id);
  const own = solves.get(store, id) ?? solve;
  const [first, second] = [own, solve].sort((a, b) => firstSolved(a) - firstSolved(b));
  solves.set(store, id, first);
  keepSolve(store, id, second);
}

/** @param {Solve} solve */
function firstSolved({ solvedAt, playedAt }) {
  return solvedAt ?? playedAt;
}

/**
 * Those in force since the last restart.
 * @param {Unfinished} game
 */
function movesOn({ history, cursor }) {
  const steps = history.slice(0, cursor);
  return steps.length - 1 - steps.lastIndexOf(RESTART);
}

/**
 * All that a player would notice of a puzzle's records, as text to compare.
 * @param {Store} store
 * @param {string} id
 */
function standing(store, id) {
  const records = [solves.get(store, id), unfinished.get(store, id)];
  return JSON.stringify(records, (key, value) => (key === "playedAt" || key === "solvedAt" ? 0 : value));
}

/**
 * The sound records of one kind, by puzzle id.
 * @template T
 * @param {[string, unknown][]} entries
 * @param {{prefix: string, decode: (stored: unknown) => T | null}} kind
 */
function decoded(entries, { prefix, decode }) {
  /** @type {Map<string, T>} */
  const records = new Map();
  for (const [key, value] of entries) {
    const id = key.slice(prefix.length);
    const record = key.startsWith(prefix) && parseId(id) ? decode(value) : null;
    if (record) records.set(id, record);
  }
  return records;
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
