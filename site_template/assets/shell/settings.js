// The settings dialog.

/** @import { Store } from "./storage.js" */
/** @import { Context } from "./types.js" */
import { eraseProgress, exportProgress, importProgress } from "./backup.js";
import { today } from "./days.js";
import { byId, html } from "./dom.js";
import { setPreference, showsTimer, theme, THEMES } from "./preferences.js";
import { segments } from "./segments.js";

/** @param {Context} context */
export function setUpSettings(context) {
  const { words, store } = context;
  const timer = byId("show-timer", HTMLInputElement);
  const showThemes = segments(words, byId("theme"), (value) => setPreference(store, "theme", value));
  const browserBar = document.head.appendChild(html("meta", { name: "theme-color" }));
  const show = () => {
    document.documentElement.dataset.theme = theme(store);
    browserBar.content = getComputedStyle(document.body).backgroundColor;
    showThemes(
      THEMES.map((value) => ({ value, label: words.t(`settings.themes.${value}`) })),
      theme(store),
    );
    timer.checked = showsTimer(store);
  };
  timer.addEventListener("change", () => setPreference(store, "timer", timer.checked));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
  store.onChange(show);
  show();
  setUpBackup(context);
}

/** @param {Context} context */
function setUpBackup({ words, store }) {
  const { t } = words;
  const message = byId("settings-message");
  const picker = byId("import-file", HTMLInputElement);
  byId("settings").addEventListener("close", () => message.replaceChildren());
  byId("export").addEventListener("click", () => download(store));
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = importProgress(store, await file.text().catch(() => ""));
    picker.value = "";
    if (typeof outcome === "string") message.textContent = t(`settings.import_${outcome}`);
    else message.textContent = store.allIsSaved ? importReport(words, outcome) : t("site.storage_failed");
  });
  byId("erase").addEventListener("click", () => {
    if (!confirm(t("settings.erase_confirm"))) return;
    eraseProgress(store);
    message.textContent = t("settings.erased");
  });
}

/**
 * @param {Context["words"]} words
 * @param {{changed: number, dropped: number}} outcome
 */
function importReport({ t }, { changed, dropped }) {
  const gain = changed ? t("settings.imported", { count: changed }) : t("settings.import_nothing");
  return dropped ? `${gain} ${t("settings.import_dropped", { count: dropped })}` : gain;
}

/** @param {Store} store */
function download(store) {
  const href = URL.createObjectURL(new Blob([exportProgress(store)], { type: "application/json" }));
  html("a", { href, download: `puzzle-progress-${today()}.json` }).click();
}
