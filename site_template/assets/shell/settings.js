// The settings dialog.

import { eraseProgress, exportProgress, importProgress } from "./backup.js";
import { today } from "./days.js";
import { byId, html } from "./dom.js";
import { setPreference, showsTimer, theme, THEMES } from "./preferences.js";
import { segments } from "./segments.js";
import { allIsSaved, onChange } from "./storage.js";
import { t } from "./words.js";

export function setUpSettings() {
  const timer = byId("show-timer", HTMLInputElement);
  const showThemes = segments(byId("theme"), (value) => setPreference("theme", value));
  const browserBar = document.head.appendChild(html("meta", { name: "theme-color" }));
  const show = () => {
    document.documentElement.dataset.theme = theme();
    browserBar.content = getComputedStyle(document.body).backgroundColor;
    showThemes(
      THEMES.map((value) => ({ value, label: t(`settings.themes.${value}`) })),
      theme(),
    );
    timer.checked = showsTimer();
  };
  timer.addEventListener("change", () => setPreference("timer", timer.checked));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
  onChange(show);
  show();
  setUpBackup();
}

function setUpBackup() {
  const message = byId("settings-message");
  const picker = byId("import-file", HTMLInputElement);
  byId("settings").addEventListener("close", () => message.replaceChildren());
  byId("export").addEventListener("click", download);
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = importProgress(await file.text().catch(() => ""));
    picker.value = "";
    if (typeof outcome === "string") message.textContent = t(`settings.import_${outcome}`);
    else
      message.textContent = allIsSaved()
        ? t("settings.imported", { count: outcome })
        : t("site.storage_failed");
  });
  byId("erase").addEventListener("click", () => {
    if (!confirm(t("settings.erase_confirm"))) return;
    eraseProgress();
    message.textContent = t("settings.erased");
  });
}

function download() {
  const href = URL.createObjectURL(new Blob([exportProgress()], { type: "application/json" }));
  html("a", { href, download: `puzzle-progress-${today()}.json` }).click();
}
