// Sets up what every full page has: the site's data, the header's dialogs and the language links.

/** @import { Store } from "./storage.js" */
/** @import { Context } from "./types.js" */
import { setUpDialogs } from "./dialogs.js";
import { html } from "./dom.js";
import { showNotice } from "./notices.js";
import { PREFIX, saveSetting } from "./settings.js";
import { readContext } from "./site.js";
import { closestLanguage } from "./words.js";

/** @returns {Context} */
export function setUpPage() {
  const context = readContext((words) => showNotice(words, "storage", words.t("site.storage_failed")));
  setUpDialogs(context);
  setUpLanguages(context.store);
  if (context.site.preview) markAsPreview(context);
  return context;
}

/**
 * Adds the preview notice if the page lacks it, as an operator's older copy of base.html does.
 * @param {Context} context
 */
function markAsPreview({ site, words }) {
  if (document.getElementById("preview-mark")) return;
  document.head.append(html("meta", { name: "robots", content: "noindex" }));
  const run = () => location.assign(new URL("sheet/", site.root));
  showNotice(words, "preview", words.t("site.preview"), { label: words.t("site.preview_sheet"), run });
}

/**
 * Saves the language that the player picks. Until they pick one, it offers the browser's language. A script
 * in the head of base.html redirects to the saved language.
 * @param {Store} store
 */
function setUpLanguages(store) {
  const current = document.documentElement.lang;
  const offers = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".language-offer")]);
  for (const link of document.querySelectorAll(":is(.languages, .language-offer) a")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    link.addEventListener("click", (event) => {
      link.search = location.search;
      saveSetting(store, "language", link.hreflang);
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // If this page stayed in the history, Back would open it and be redirected to the same translation.
      event.preventDefault();
      location.replace(link.href);
    });
  }
  if (typeof store.read(`${PREFIX}language`) === "string") return;
  const wanted = closestLanguage(navigator.languages, [current, ...offers.map(({ lang }) => lang)]);
  const offer = offers.find(({ lang }) => lang === wanted);
  if (!offer) return;
  offer.hidden = false;
  offer.querySelector("button")?.addEventListener("click", () => {
    offer.hidden = true;
    saveSetting(store, "language", current);
  });
}
