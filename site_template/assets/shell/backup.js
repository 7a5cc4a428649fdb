// All saved data as one JSON file, and back.

/** @import { Store } from "./storage.js" */
import { parseId } from "./ids.js";
import { PREFIX as SETTING } from "./preferences.js";
import { keepSolve, keepUnfinished, lastPlayed, solves, unfinished } from "./progress.js";
import { VERSION } from "./storage.js";

const FORMAT = "puzzlepack-progress";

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
 * Adds a file's progress to what is here. No solve is lost, and of two unfinished games the later stays.
 * @param {Store} store
 * @param {string} text
 * @returns {number | "failed" | "newer"} How many puzzles the file holds, or why it was refused.
 */
export function importProgress(store, text) {
  const file = parse(text);
  if (file?.format !== FORMAT) return "failed";
  if (file.version > VERSION) return "newer";
  if (file.version !== VERSION || !(file.data instanceof Object)) return "failed";

  const entries = Object.entries(file.data);
  const games = decoded(entries, unfinished);
  const solved = decoded(entries, solves);
  for (const [id, game] of games) if (game.playedAt > lastPlayed(store, id)) keepUnfinished(store, id, game);
  for (const [id, solve] of solved) {
    if (solve.playedAt > lastPlayed(store, id)) unfinished.remove(store, id);
    keepSolve(store, id, solve);
  }
  for (const [key, value] of entries) if (key.startsWith(SETTING)) store.write(key, value);
  store.reportChange();
  return new Set([...games.keys(), ...solved.keys()]).size;
}

/** @param {Store} store */
export function eraseProgress(store) {
  for (const key of store.keysStartingWith("")) store.remove(key);
  store.reportChange();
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
