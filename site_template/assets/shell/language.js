// Remembers the language that the player picks, and offers the browser's until then.
// The script in the head of base.html is what leads back to it.

/** @import { Store } from "./storage.js" */
import { hasLanguage, setPreference } from "./preferences.js";

/** @param {Store} store */
export function setUpLanguages(store) {
  const own = document.documentElement.lang;
  const offers = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".language-offer")]);
  for (const link of document.querySelectorAll(":is(.languages, .language-offer) a")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    link.addEventListener("click", () => {
      link.search = location.search;
      setPreference(store, "language", link.hreflang);
    });
  }
  const wanted = hasLanguage(store) ? own : browsersChoice([own, ...offers.map(({ lang }) => lang)]);
  const offer = offers.find(({ lang }) => lang === wanted);
  if (!offer) return;
  offer.hidden = false;
  offer.querySelector("button")?.addEventListener("click", () => {
    offer.hidden = true;
    setPreference(store, "language", own);
  });
}

/**
 * The first of the browser's languages that the site has, in any variety.
 * @param {string[]} codes
 */
function browsersChoice(codes) {
  /** @param {string} tag */
  const parts = (tag) => tag.toLowerCase().split(/[-_]/);
  return navigator.languages
    .map(
      (tag) =>
        codes.find((code) => parts(code).join() === parts(tag).join()) ??
        codes.find((code) => parts(code)[0] === parts(tag)[0]),
    )
    .find(Boolean);
}
