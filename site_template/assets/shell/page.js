// What every page has: the site's data, and the dialogs behind its header's buttons.

/** @import { Context } from "./types.js" */
import { byId } from "./dom.js";
import { showNotice } from "./notices.js";
import { setUpSettings } from "./settings.js";
import { Site } from "./site.js";
import { showStatistics } from "./statistics.js";
import { Store } from "./storage.js";
import { Words } from "./words.js";

/** @returns {Context} */
export function setUpPage() {
  const data = JSON.parse(byId("site-data").textContent ?? "");
  const site = new Site(data, location.href);
  const words = new Words(data.strings, document.documentElement.lang);
  const store = new Store(site.root.pathname, () =>
    showNotice(words, "storage", words.t("site.storage_failed")),
  );
  store.followOtherTabs();
  const context = { site, words, store };
  setUpDialogs(context);
  return context;
}

/** @param {Context} context */
function setUpDialogs(context) {
  setUpSettings(context);
  for (const opener of document.querySelectorAll("[data-opens]")) {
    const dialog = byId(opener.getAttribute("data-opens") ?? "", HTMLDialogElement);
    opener.addEventListener("click", () => {
      if (dialog.id === "stats") showStatistics(context);
      dialog.showModal();
    });
    // The dialog's content fills it, so a click on the dialog itself is a click on the backdrop.
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog) dialog.close();
    });
  }
}
