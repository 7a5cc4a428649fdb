// What every page has: the site's data, and the dialogs behind its header's buttons.

/** @import { Context } from "./types.js" */
import { readContext } from "./context.js";
import { byId, html } from "./dom.js";
import { setUpLanguages } from "./language.js";
import { showNotice } from "./notices.js";
import { setUpSettings } from "./settings.js";
import { showStatistics } from "./statistics.js";

/** @returns {Context} */
export function setUpPage() {
  const context = readContext((words) => showNotice(words, "storage", words.t("site.storage_failed")));
  setUpDialogs(context);
  setUpLanguages(context.store);
  if (context.site.preview) markAsPreview(context);
  return context;
}

/**
 * For an operator's own copy of base.html, which may lack the mark.
 * @param {Context} context
 */
function markAsPreview({ site, words }) {
  if (document.getElementById("preview-mark")) return;
  document.head.append(html("meta", { name: "robots", content: "noindex" }));
  const run = () => location.assign(new URL("sheet/", site.root));
  showNotice(words, "preview", words.t("site.preview"), { label: words.t("site.preview_sheet"), run });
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
