// What the player has done. Each puzzle has keys of its own, so two tabs never write over each other's.

/** @import { Slot } from "./ids.js" */
/** @import { Store } from "./storage.js" */
import { parseId } from "./ids.js";

export const MOST_UNFINISHED = 50;
const MOST_LOOKS = 32;

/**
 * @typedef {object} Effort
 * @property {string} fingerprint Of the board, since a rebuilt site may have another under the same id.
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} onTheDay Begun on the puzzle's own date.
 * @property {number} playedAt In seconds since 1970.
 */
/** @typedef {Effort & {moves: number, solvedAt?: number}} Solve A replay leaves `solvedAt` alone. */
/** @typedef {Effort & {history: unknown[], cursor: number, marks?: unknown[], hinted?: number[]}} Unfinished */
/** @typedef {"solved" | "started" | "new"} Status */

/**
 * One kind of record, by puzzle id. Damaged records read as missing.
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
   * @param {string} [game] All games if left out.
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
export function keepUnfinished(store, id, record) {
  const isNew = unfinished.get(store, id) === null;
  unfinished.set(store, id, record);
  if (!isNew) return;
  const others = latestFirst(unfinished.all(store)).filter((other) => other.id !== id);
  for (const old of others.slice(MOST_UNFINISHED - 1)) unfinished.remove(store, old.id);
}

/**
 * The unfinished games worth going back to, latest first. A solved board that was only cleared is not one.
 * @param {Store} store
 * @param {string} game
 */
export function resumable(store, game) {
  return latestFirst(unfinished.all(store, game)).filter(
    ({ id, record }) =>
      record.history[record.cursor - 1] || statusOf(store, id, record.fingerprint) !== "solved",
  );
}

/**
 * The time spent on a board before its first move. It is kept apart, since a look doesn't start a game.
 * @param {Store} store
 * @param {string} fingerprint
 * @returns {number}
 */
export function secondsLooked(store, fingerprint) {
  return looks(store).find(([board]) => board === fingerprint)?.[1] ?? 0;
}

/**
 * @param {Store} store
 * @param {string} fingerprint
 * @param {number} seconds
 */
export function keepLook(store, fingerprint, seconds) {
  if (Math.floor(seconds) <= secondsLooked(store, fingerprint)) return;
  const others = looks(store).filter(([board]) => board !== fingerprint);
  store.write("looked", [[fingerprint, Math.floor(seconds)], ...others].slice(0, MOST_LOOKS));
}

/**
 * @param {Store} store
 * @returns {[fingerprint: string, seconds: number][]}
 */
function looks(store) {
  const stored = store.read("looked");
  return Array.isArray(stored) ? stored.filter((look) => Array.isArray(look) && isAmount(look[1])) : [];
}

/**
 * The first solve of a board is the one that counts, and a day once won for the streak stays won.
 * @param {Store} store
 * @param {string} id
 * @param {Solve} solve
 */
export function keepSolve(store, id, solve) {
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
  /** @param {Effort | null} record */
  const counts = (record) => record && (!fingerprint || record.fingerprint === fingerprint);
  if (counts(solves.get(store, id))) return "solved";
  return counts(unfinished.get(store, id)) ? "started" : "new";
}

/**
 * Zero for a puzzle never played.
 * @param {Store} store
 * @param {string} id
 */
export function lastPlayed(store, id) {
  return Math.max(solves.get(store, id)?.playedAt ?? 0, unfinished.get(store, id)?.playedAt ?? 0);
}

/**
 * @template {{record: Effort}} E
 * @param {E[]} entries
 */
export function latestFirst(entries) {
  return entries.toSorted((a, b) => b.record.playedAt - a.record.playedAt);
}

/**
 * A list rather than an object, because solves are kept for good.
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
  return isEffort(solve) && isAmount(moves) && isAmount(solvedAt) ? solve : null;
}

/**
 * @param {any} stored
 * @returns {Unfinished | null}
 */
function decodeUnfinished(stored) {
  const hasHistory = Array.isArray(stored?.history) && Number.isInteger(stored.cursor) && stored.cursor >= 0;
  return hasHistory && isEffort(stored) ? stored : null;
}

/** @param {any} record */
function isEffort({ fingerprint, seconds, hints, onTheDay, playedAt }) {
  return (
    typeof fingerprint === "string" &&
    typeof onTheDay === "boolean" &&
    [seconds, hints, playedAt].every(isAmount)
  );
}

/** @param {any} value */
function isAmount(value) {
  return Number.isFinite(value) && value >= 0;
}
