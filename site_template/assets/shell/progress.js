// The saved records of solved and unfinished puzzles. Each puzzle has its own storage keys, so two tabs that
// play different puzzles never overwrite each other.

/** @import { Slot } from "./ids.js" */
/** @import { Store } from "./storage.js" */
import { parseId } from "./ids.js";

const MAX_UNFINISHED = 50;
const MAX_THINKING_TIMES = 32;

/**
 * @typedef {object} Progress
 * @property {string} fingerprint Identifies the board, because a later build may give its id to another.
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} onTheDay Whether the puzzle was started while it was today's puzzle.
 * @property {number} playedAt In seconds since 1970.
 */
/** @typedef {Progress & {moves: number, solvedAt?: number}} Solve A replay does not change `solvedAt`. */
/** @typedef {Progress & {history: unknown[], cursor: number, marks?: unknown[], hinted?: number[]}} Unfinished */
/** @typedef {"solved" | "started" | "new"} Status */

/**
 * One kind of record, by puzzle id. A damaged record is treated as missing.
 * @template T
 */
class Records {
  /**
   * @param {string} kind
   * @param {(stored: any) => T | null} decode
   * @param {(record: T) => unknown} encode
   */
  constructor(kind, decode, encode) {
    this.prefix = `${kind}:`;
    this.decode = decode;
    this.encode = encode;
  }

  /**
   * @param {Store} store
   * @param {string} id
   */
  get(store, id) {
    return this.decode(store.read(this.prefix + id));
  }

  /**
   * @param {Store} store
   * @param {string} id
   * @param {T} record
   */
  set(store, id, record) {
    store.write(this.prefix + id, this.encode(record));
  }

  /**
   * @param {Store} store
   * @param {string} id
   */
  remove(store, id) {
    store.remove(this.prefix + id);
  }

  /**
   * @param {Store} store
   * @param {string} [game] Leave it out to get the records of all games.
   * @returns {{id: string, slot: Slot, record: T}[]}
   */
  all(store, game) {
    return store.keysStartingWith(this.prefix + (game ? `${game}-` : "")).flatMap((key) => {
      const id = key.slice(this.prefix.length);
      const [slot, record] = [parseId(id), this.get(store, id)];
      return slot && record ? [{ id, slot, record }] : [];
    });
  }
}

export const solves = new Records("solved", decodeSolve, encodeSolve);
export const unfinished = new Records("playing", decodeUnfinished, (record) => record);

/**
 * @param {Store} store
 * @param {string} id
 * @param {Unfinished} record
 */
export function saveUnfinished(store, id, record) {
  const isNew = unfinished.get(store, id) === null;
  unfinished.set(store, id, record);
  if (isNew) removeOldestGames(store, id);
}

/**
 * Removes the unfinished games that exceed the limit, and returns how many it removed.
 * @param {Store} store
 * @param {string} [keptId] This game stays, however old it is.
 */
export function removeOldestGames(store, keptId) {
  const others = latestFirst(unfinished.all(store)).filter(({ id }) => id !== keptId);
  const oldest = others.slice(MAX_UNFINISHED - (keptId ? 1 : 0));
  for (const { id } of oldest) unfinished.remove(store, id);
  return oldest.length;
}

/**
 * The unfinished games that have a move on the board, latest first.
 * @param {Store} store
 * @param {string} game
 */
export function resumable(store, game) {
  return latestFirst(unfinished.all(store, game)).filter(({ record }) => hasMove(record));
}

/**
 * The days on which the player has a record. After a flight west, one may be ahead of the player's date.
 * @param {Store} store
 * @param {string} game
 */
export function playedDays(store, game) {
  return [...solves.all(store, game), ...unfinished.all(store, game)].flatMap(({ slot }) => slot.date ?? []);
}

/** @param {Unfinished | null} record A game that has only hints, or was restarted, has no move. */
function hasMove(record) {
  return (record?.history[record.cursor - 1] ?? null) !== null;
}

/**
 * The time spent on a board before its first move. It is saved separately, because it starts no game.
 * @param {Store} store
 * @param {string} fingerprint
 * @returns {number}
 */
export function thinkingTime(store, fingerprint) {
  return thinkingTimes(store).find(([board]) => board === fingerprint)?.[1] ?? 0;
}

/**
 * @param {Store} store
 * @param {string} fingerprint
 * @param {number} seconds
 */
export function saveThinkingTime(store, fingerprint, seconds) {
  if (Math.floor(seconds) <= thinkingTime(store, fingerprint)) return;
  const others = thinkingTimes(store).filter(([board]) => board !== fingerprint);
  store.write("looked", [[fingerprint, Math.floor(seconds)], ...others].slice(0, MAX_THINKING_TIMES));
}

/**
 * @param {Store} store
 * @returns {[fingerprint: string, seconds: number][]}
 */
function thinkingTimes(store) {
  return store.readList("looked").filter((entry) => Array.isArray(entry) && isAmount(entry[1]));
}

/**
 * A board keeps the figures of its first solve, and a day that counted for the streak still counts.
 * @param {Store} store
 * @param {string} id
 * @param {Solve} solve
 */
export function saveSolve(store, id, solve) {
  const earlier = solves.get(store, id) ?? solve;
  const kept = earlier.fingerprint === solve.fingerprint ? earlier : solve;
  solves.set(store, id, {
    ...kept,
    solvedAt: kept.solvedAt ?? kept.playedAt,
    onTheDay: earlier.onTheDay || solve.onTheDay,
    playedAt: Math.max(earlier.playedAt, solve.playedAt),
  });
}

/**
 * @param {Store} store
 * @param {string} id
 * @param {string} [fingerprint] If given, progress on any other board is ignored.
 * @returns {Status}
 */
export function statusOf(store, id, fingerprint) {
  /** @param {Progress | null} record */
  const matches = (record) => record && (!fingerprint || record.fingerprint === fingerprint);
  if (matches(solves.get(store, id))) return "solved";
  const game = unfinished.get(store, id);
  return matches(game) && hasMove(game) ? "started" : "new";
}

/**
 * When a puzzle was last played, or zero if it never was.
 * @param {Store} store
 * @param {string} id
 */
export function lastPlayed(store, id) {
  return Math.max(solves.get(store, id)?.playedAt ?? 0, unfinished.get(store, id)?.playedAt ?? 0);
}

/** @param {{id: string, slot: Slot, record: Unfinished}[]} entries */
function latestFirst(entries) {
  return entries.toSorted((a, b) => b.record.playedAt - a.record.playedAt);
}

/**
 * Solves are never removed, so each is stored as a list, which is smaller than an object.
 * @param {Solve} solve
 */
function encodeSolve({ fingerprint, seconds, moves, hints, onTheDay, playedAt, solvedAt = playedAt }) {
  const times = new Set([playedAt, solvedAt].map(Math.floor));
  return [fingerprint, Math.floor(seconds), moves, hints, Number(onTheDay), ...times];
}

/**
 * @param {any} stored
 * @returns {Solve | null}
 */
function decodeSolve(stored) {
  if (!Array.isArray(stored)) return null;
  const [fingerprint, seconds, moves, hints, onTheDay, playedAt, solvedAt = playedAt] = stored;
  const solve = { fingerprint, seconds, moves, hints, onTheDay: onTheDay === 1, playedAt, solvedAt };
  return isProgress(solve) && isAmount(moves) && isAmount(solvedAt) ? solve : null;
}

/**
 * @param {any} stored
 * @returns {Unfinished | null}
 */
function decodeUnfinished(stored) {
  const hasHistory = Array.isArray(stored?.history) && Number.isInteger(stored.cursor) && stored.cursor >= 0;
  return hasHistory && isProgress(stored) ? stored : null;
}

/** @param {any} record */
function isProgress({ fingerprint, seconds, hints, onTheDay, playedAt }) {
  const amounts = [seconds, hints, playedAt];
  return typeof fingerprint === "string" && typeof onTheDay === "boolean" && amounts.every(isAmount);
}

/** @param {any} value */
function isAmount(value) {
  return Number.isFinite(value) && value >= 0;
}
