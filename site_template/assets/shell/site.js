// What the build tells every page about the site, and the addresses that follow from it.

/** @import { Slot } from "./ids.js" */
/** @import { Choice, Day, Game } from "./types.js" */

const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

/** @typedef {Record<string, Record<string, Choice | undefined> | undefined>} Featured By game and weekday. */
/**
 * A release 1 page has only the first four.
 * @typedef {{title: string, root: string, home: string, games: string[], featured?: Featured,
 *   preview?: boolean}} SiteData
 */

export class Site {
  #featured;

  /**
   * @param {SiteData} data
   * @param {string} address The page's, to which `root` and `home` are relative.
   */
  constructor({ title, root, home, games, featured = {}, preview = false }, address) {
    this.title = title;
    this.games = games;
    this.#featured = featured;
    /** An editor's look at the coming days. */
    this.preview = preview;
    this.root = new URL(root, address);
    /** The root of the page's language. */
    this.home = new URL(home, address);
  }

  /**
   * @param {string} game
   * @param {Day} day
   */
  featuredOn(game, day) {
    return this.#featured[game]?.[WEEKDAYS[new Date(day).getUTCDay()]];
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
 * Makes the address bar, and the links to other languages, lead back to what is on the screen.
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
