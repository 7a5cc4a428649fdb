// Saved progress in the packs of the play/ page.

/** @import { Status } from "../progress.js" */
/** @import { Puzzle } from "../types.js" */
import { choiceOf, idOf } from "../ids.js";
import { solves, statusOf, unfinished } from "../progress.js";
import { PREFIX as SETTING } from "../settings.js";
import { Store } from "../storage.js";

export const LEVELS_PREFIX = "levels/";

/**
 * A part of the site's store, with its own records. A file can give a puzzle any id, so its games must be
 * kept apart from the daily puzzles, their streaks and their statistics. The settings are shared.
 */
export class LevelStore extends Store {
  #site;

  /** @param {Store} site */
  constructor(site) {
    super(null);
    this.#site = site;
    site.onChange(() => this.reportChange());
  }

  /** @override */
  get allIsSaved() {
    return this.#site.allIsSaved;
  }

  /** @override @param {string} key */
  read(key) {
    return this.#site.read(siteKey(key));
  }

  /** @override @param {string} key @param {unknown} value */
  write(key, value) {
    this.#site.write(siteKey(key), value);
  }

  /** @override @param {string} key */
  remove(key) {
    this.#site.remove(siteKey(key));
  }

  /** @override @param {string} start */
  keysStartingWith(start) {
    return this.#site.keysStartingWith(LEVELS_PREFIX + start).map((key) => key.slice(LEVELS_PREFIX.length));
  }
}

/** @param {string} key */
function siteKey(key) {
  return key.startsWith(SETTING) ? key : LEVELS_PREFIX + key;
}

/**
 * Progress goes by fingerprint alone, so a level can move, or even change its difficulty.
 * @param {LevelStore} store
 * @param {string} game
 * @param {Puzzle[]} puzzles
 * @returns {Status[]}
 */
export function levelStatuses(store, game, puzzles) {
  const records = [...unfinished.all(store, game), ...solves.all(store, game)];
  const statuses = new Map(records.map(({ id, record }) => [record.fingerprint, statusOf(store, id)]));
  return puzzles.map(({ fingerprint }) => statuses.get(fingerprint) ?? "new");
}

/**
 * Gives a puzzle an id with its fingerprint, and moves to that id any progress that its board has elsewhere.
 * @param {LevelStore} store
 * @param {string} game
 * @param {Puzzle} puzzle
 */
export function asLevel(store, game, puzzle) {
  const id = idOf({ game, ...choiceOf(puzzle), practice: puzzle.fingerprint });
  for (const kind of [solves, unfinished]) {
    const saved = kind.all(store, game).find(({ record }) => record.fingerprint === puzzle.fingerprint);
    if (!saved || kind.get(store, id)) continue;
    store.write(kind.prefix + id, store.read(kind.prefix + saved.id));
    kind.remove(store, saved.id);
  }
  return { ...puzzle, id };
}
