// The data that the build puts in every page, and the addresses of the site's pages.

/** @import { Slot } from "./ids.js" */
/** @import { Choice, Context, Day, Game, Puzzle } from "./types.js" */
import { byId } from "./dom.js";
import { choiceOf, sameChoice } from "./ids.js";
import { Store } from "./storage.js";
import { Words } from "./words.js";

const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

/** @typedef {Record<string, Record<string, Choice | undefined> | undefined>} Featured By game and weekday. */
/**
 * The build adds `featured`, `preview` and `levelPacks` to the data that base.html writes.
 * @typedef {{title: string, root: string, home: string, games: string[], featured?: Featured,
 *   preview?: boolean, levelPacks?: string[]}} SiteData
 */

export class Site {
  #featured;

  /** @param {SiteData} data `root` and `home` are relative to the page's address. */
  constructor({ title, root, home, games, featured = {}, preview = false, levelPacks = [] }) {
    this.title = title;
    this.games = games;
    this.#featured = featured;
    /** Whether this is an editor's preview of the coming days. */
    this.preview = preview;
    /** The names of the site's level packs. */
    this.levelPacks = levelPacks;
    this.root = new URL(root, location.href);
    /** The root of the page's language. */
    this.home = new URL(home, location.href);
  }

  /**
   * @param {string} game
   * @param {Day} day
   */
  featuredOn(game, day) {
    return this.#featured[game]?.[WEEKDAYS[new Date(day).getUTCDay()]];
  }

  /**
   * The puzzle that leads a day, if any: the one with a title, or else the weekday's featured one.
   * @param {string} game
   * @param {Day} day
   * @param {Puzzle[]} pack
   */
  featuredIn(game, day, pack) {
    const choice = this.featuredOn(game, day);
    return pack.find(({ title }) => title) ?? (choice && pack[pack.map(choiceOf).findIndex(sameChoice(choice))]);
  }

  /**
   * @param {string} folder
   * @param {Record<string, string | null | undefined>} [query] Parts without a value are left out.
   */
  pageUrl(folder, query = {}) {
    const url = new URL(`${folder}/`, this.home);
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    return url.href;
  }

  /** @param {Partial<Slot> & {game: string}} slot */
  playUrl({ game, date, size, level, practice }) {
    return this.pageUrl(game, { date, size, difficulty: level, practice });
  }
}

/**
 * Sets the address bar, and gives the links to other languages the same query.
 * @param {string} url
 */
export function setAddress(url) {
  history.replaceState(null, "", url);
  for (const link of document.querySelectorAll(".languages a")) {
    if (link instanceof HTMLAnchorElement) link.search = location.search;
  }
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function loadGame(name) {
  return (await import(`../games/${name}/game.js`)).default;
}

/**
 * Reads the data that the build put in the page, and opens the player's saved data.
 * @param {(words: Words) => void} [onSaveFailed] Called when the browser starts to refuse to save.
 * @returns {Context}
 */
export function readContext(onSaveFailed) {
  const data = JSON.parse(byId("site-data").textContent ?? "");
  const site = new Site(data);
  const words = new Words(data.strings, document.documentElement.lang);
  // A preview may be served at the same address as the real site, so it must not touch saved games.
  const store = new Store(site.preview ? null : site.root.pathname, () => onSaveFailed?.(words));
  store.followOtherTabs();
  return { site, words, store };
}
