// What the build tells every page, and the addresses that follow from it.

/** @import { Game } from "./types.js" */
import { byId } from "./dom.js";

/** @type {{title: string, root: string, home: string, games: string[], strings: Record<string, string>}} */
const data = JSON.parse(byId("site-data").textContent ?? "");

export const site = {
  ...data,
  root: new URL(data.root, location.href),
  /** The root of this page's language. */
  home: new URL(data.home, location.href),
};

/**
 * @param {string} folder
 * @param {Record<string, string | null | undefined>} [query] Parts without a value are left out.
 */
export function pageUrl(folder, query = {}) {
  const url = new URL(`${folder}/`, site.home);
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  return url.href;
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
