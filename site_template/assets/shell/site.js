// What the build tells every page about the site, and the addresses that follow from it.

/** @import { Slot } from "./ids.js" */
/** @import { Game } from "./types.js" */

export class Site {
  /**
   * @param {{title: string, root: string, home: string, games: string[]}} data
   * @param {string} address The page's, to which `root` and `home` are relative.
   */
  constructor({ title, root, home, games }, address) {
    this.title = title;
    this.games = games;
    this.root = new URL(root, address);
    /** The root of the page's language. */
    this.home = new URL(home, address);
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
