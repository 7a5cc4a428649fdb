// What every page has: the dialogs behind its header's buttons.

import { byId } from "./dom.js";
import { setUpSettings } from "./settings.js";
import { showStatistics } from "./statistics.js";

export function setUpPage() {
  setUpSettings();
  for (const opener of document.querySelectorAll("[data-opens]")) {
    const dialog = byId(opener.getAttribute("data-opens") ?? "", HTMLDialogElement);
    opener.addEventListener("click", () => {
      if (dialog.id === "stats") showStatistics();
      dialog.showModal();
    });
    // The dialog's content fills it, so a click on the dialog itself is a click on the backdrop.
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog) dialog.close();
    });
  }
}
