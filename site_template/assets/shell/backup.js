// Export, Import and Erase. The export is one JSON file with all saved data. Pages load this on first use.

/** @import { Solve, Unfinished } from "./progress.js" */
/** @import { Store } from "./storage.js" */
import { parseId } from "./ids.js";
import { LEVELS_PREFIX, LevelStore } from "./levels/level-store.js";
import { movesIn } from "./play/history.js";
import { lastPlayed, removeOldestGames, saveSolve, solves, statusOf, unfinished } from "./progress.js";
import { PREFIX as SETTING } from "./settings.js";
import { VERSION } from "./storage.js";
import { EXCUSED } from "./streaks.js";

const FORMAT = "puzzlepack-progress";
const IMPORTED_SETTINGS = /^(theme|timer|language|print|last-\w+|switch-[\w-]+)$/;
const NO_RECORDS = JSON.stringify([null, null]);

/** @param {Store} store */
export function exportProgress(store) {
  const keys = store.keysStartingWith("").sort();
  const data = Object.fromEntries(keys.map((key) => [key, store.read(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, data });
}

/**
 * Merges an exported file into the saved data. Of two solves of a puzzle, it keeps the earlier one. Of two
 * unfinished games, it keeps the one with more moves.
 * @param {Store} store
 * @param {string} text
 * @returns {{changed: number, dropped: number} | "failed" | "newer"} The number of puzzles whose progress
 *   changed and of unfinished games that exceeded the limit, or the reason why the file was refused.
 */
export function importProgress(store, text) {
  const file = parse(text);
  if (file?.format !== FORMAT) return "failed";
  if (file.version > VERSION) return "newer";
  if (file.version !== VERSION || !(file.data instanceof Object)) return "failed";

  const entries = Object.entries(file.data);
  const levelStore = new LevelStore(store);
  if ([store, levelStore].every(hasNoProgress)) importSettings(store, entries);
  for (const [key] of entries) if (key.startsWith(EXCUSED)) store.write(key, 1);
  const usual = importRecords(store, entries, "");
  const levels = importRecords(levelStore, entries, LEVELS_PREFIX);
  store.reportChange();
  return { changed: usual.changed + levels.changed, dropped: usual.dropped + levels.dropped };
}

/**
 * @param {Store} store
 * @param {[string, unknown][]} entries
 * @param {string} section The start of the keys, in the file, of this store's records.
 */
function importRecords(store, entries, section) {
  const games = validRecords(entries, section, unfinished);
  const solved = validRecords(entries, section, solves);
  const ids = [...new Set([...games.keys(), ...solved.keys()])];
  const before = ids.map((id) => recordsAsText(store, id));
  for (const [id, game] of games) importGame(store, id, game);
  for (const [id, solve] of solved) importSolve(store, id, solve);
  const dropped = removeOldestGames(store);
  const changed = ids.filter((id, index) => ![before[index], NO_RECORDS].includes(recordsAsText(store, id)));
  return { changed: changed.length, dropped };
}

/** @param {Store} store */
export function eraseProgress(store) {
  for (const key of store.keysStartingWith("")) if (!key.startsWith(SETTING)) store.remove(key);
  store.reportChange();
}

/** @param {Store} store */
function hasNoProgress(store) {
  return solves.all(store).length + unfinished.all(store).length === 0;
}

/**
 * Copies the settings that this browser does not have yet.
 * @param {Store} store
 * @param {[string, unknown][]} entries
 */
function importSettings(store, entries) {
  for (const [key, value] of entries) {
    const isImported = key.startsWith(SETTING) && IMPORTED_SETTINGS.test(key.slice(SETTING.length));
    if (isImported && store.read(key) === undefined) store.write(key, value);
  }
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {Unfinished} game
 */
function importGame(store, id, game) {
  const existing = unfinished.get(store, id);
  const moves = movesIn(game.history, game.cursor);
  const isLater = game.playedAt > lastPlayed(store, id);
  if (existing?.fingerprint === game.fingerprint) {
    const extraMoves = moves - movesIn(existing.history, existing.cursor);
    const longer = extraMoves > 0 || (extraMoves === 0 && isLater) ? game : existing;
    unfinished.set(store, id, { ...longer, onTheDay: existing.onTheDay || game.onTheDay });
  } else if (isLater && (moves > 0 || statusOf(store, id, game.fingerprint) !== "solved")) {
    unfinished.set(store, id, game);
  }
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {Solve} solve
 */
function importSolve(store, id, solve) {
  if (solve.playedAt > lastPlayed(store, id)) unfinished.remove(store, id);
  const both = [solves.get(store, id) ?? solve, solve];
  const [first, second] = both.sort((a, b) => (a.solvedAt ?? a.playedAt) - (b.solvedAt ?? b.playedAt));
  solves.set(store, id, first);
  saveSolve(store, id, second);
}

/**
 * A puzzle's records as text without their timestamps, to tell whether an import changed them.
 * @param {Store} store
 * @param {string} id
 */
function recordsAsText(store, id) {
  const records = [solves.get(store, id), unfinished.get(store, id)];
  return JSON.stringify(records, (key, value) => (key === "playedAt" || key === "solvedAt" ? 0 : value));
}

/**
 * The valid records of one kind, by puzzle id.
 * @template T
 * @param {[string, unknown][]} entries
 * @param {string} section
 * @param {{prefix: string, decode: (stored: unknown) => T | null}} kind
 */
function validRecords(entries, section, kind) {
  const prefix = section + kind.prefix;
  /** @type {Map<string, T>} */
  const records = new Map();
  for (const [key, value] of entries) {
    const id = key.slice(prefix.length);
    const record = key.startsWith(prefix) && parseId(id) ? kind.decode(value) : null;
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
