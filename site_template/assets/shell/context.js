/** @import { Context } from "./types.js" */
import { byId } from "./dom.js";
import { Site } from "./site.js";
import { Store } from "./storage.js";
import { Words } from "./words.js";

/**
 * The site's data as the build left it in the page, and the player's.
 * @param {(words: Words) => void} [onRefusal] Called when the browser begins to refuse to save.
 * @returns {Context}
 */
export function readContext(onRefusal) {
  const data = JSON.parse(byId("site-data").textContent ?? "");
  const site = new Site(data, location.href);
  const words = new Words(data.strings, document.documentElement.lang);
  // A preview may be served at the very address of the site, whose saved games it must leave alone.
  const store = new Store(site.preview ? null : site.root.pathname, () => onRefusal?.(words));
  store.followOtherTabs();
  return { site, words, store };
}
