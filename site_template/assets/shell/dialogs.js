// The settings and statistics dialogs, which the header's buttons open.

/** @import { Context } from "./types.js" */
import { today } from "./dates.js";
import { byId, closeOnBackdropClick, figureRows, fill, html } from "./dom.js";
import { LEVELS, sizesIn } from "./ids.js";
import { solves } from "./progress.js";
import { isSwitchOn, saveSetting, showsTimer, theme, THEMES } from "./settings.js";
import { streaks } from "./streaks.js";
import { choiceTable, segmentedControl } from "./widgets.js";
import { duration } from "./words.js";

/** @param {Context} context */
export function setUpDialogs(context) {
  setUpSettings(context);
  setUpBackup(context);
  /** @param {string} game */
  const statisticsOf = (game) => gameStatistics(context, game);
  for (const opener of document.querySelectorAll("[data-opens]")) {
    const dialog = byId(opener.getAttribute("data-opens") ?? "", HTMLDialogElement);
    opener.addEventListener("click", () => {
      if (dialog.id === "stats") fill(byId("stats-games"), ...context.site.games.map(statisticsOf));
      dialog.showModal();
    });
    closeOnBackdropClick(dialog);
  }
}

/**
 * Adds a game's own switches to the settings dialog, below the timer's.
 * @param {Context} context
 * @param {string} game
 * @param {string[]} [names]
 */
export function addSwitches({ words, store }, game, names = []) {
  const labels = names.map((name) => {
    const box = html("input", { type: "checkbox", "data-switch": name });
    const show = () => (box.checked = isSwitchOn(store, game, name));
    box.addEventListener("change", () => saveSetting(store, `switch-${game}-${name}`, box.checked));
    store.onChange(show);
    show();
    return html("label", { class: "switch" }, words.t(`${game}.switch.${name}`), box);
  });
  const timer = byId("show-timer");
  (timer.closest("label") ?? timer).after(...labels);
}

/** @param {Context} context */
function setUpSettings({ words, store }) {
  const themes = THEMES.map((value) => ({ value, label: words.t(`settings.themes.${value}`) }));
  const timer = byId("show-timer", HTMLInputElement);
  const showThemes = segmentedControl(words, byId("theme"), (value) => saveSetting(store, "theme", value));
  const browserBar = document.head.appendChild(html("meta", { name: "theme-color" }));
  const show = () => {
    document.documentElement.dataset.theme = theme(store);
    browserBar.content = getComputedStyle(document.body).backgroundColor;
    showThemes(themes, theme(store));
    timer.checked = showsTimer(store);
  };
  timer.addEventListener("change", () => saveSetting(store, "timer", timer.checked));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
  store.onChange(show);
  show();
}

/** @param {Context} context */
function setUpBackup({ words, store }) {
  const { t } = words;
  const message = byId("settings-message");
  const picker = byId("import-file", HTMLInputElement);
  const sayLoadFailed = () => fill(message, t("site.load_failed"));
  /** @param {(backup: typeof import("./backup.js")) => void} action */
  const withBackup = (action) => import("./backup.js").then(action, sayLoadFailed);

  byId("settings").addEventListener("close", () => fill(message));
  byId("export").addEventListener("click", () => {
    withBackup(({ exportProgress }) => download(exportProgress(store)));
  });
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const text = await picker.files?.[0]?.text().catch(() => "");
    picker.value = "";
    if (text === undefined) return;
    withBackup(({ importProgress }) => {
      const outcome = importProgress(store, text);
      if (typeof outcome === "string") fill(message, t(`settings.import_${outcome}`));
      else fill(message, store.allIsSaved ? importReport(words, outcome) : t("site.storage_failed"));
    });
  });
  byId("erase").addEventListener("click", () => {
    if (!confirm(t("settings.erase_confirm"))) return;
    withBackup(({ eraseProgress }) => {
      eraseProgress(store);
      fill(message, t("settings.erased"));
    });
  });
}

/**
 * @param {Context["words"]} words
 * @param {{changed: number, dropped: number}} outcome
 */
function importReport({ t }, { changed, dropped }) {
  const imported = changed ? t("settings.imported", { count: changed }) : t("settings.import_nothing");
  return dropped ? `${imported} ${t("settings.import_dropped", { count: dropped })}` : imported;
}

/** @param {string} json */
function download(json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  html("a", { href, download: `puzzle-progress-${today()}.json` }).click();
}

/**
 * @param {Context} context
 * @param {string} game
 */
function gameStatistics({ words, store }, game) {
  const { t } = words;
  const solved = solves.all(store, game);
  const { current, best } = streaks(store, game);
  const totals = figureRows([
    [t("stats.solved"), String(solved.length)],
    [t("stats.unaided"), String(solved.filter(({ record }) => record.hints === 0).length)],
    [t("stats.streak"), String(current)],
    [t("stats.best_streak"), String(best)],
  ]);
  const sizes = sizesIn(solved.map(({ slot }) => slot));
  const table = choiceTable(words, game, sizes, LEVELS, ({ size, level }) => {
    const matching = solved.filter(({ slot }) => slot.size === size && slot.level === level);
    if (matching.length === 0) return "–";
    if (!showsTimer(store)) return String(matching.length);
    const bestTime = duration(Math.min(...matching.map(({ record }) => record.seconds)));
    return html("span", {}, bestTime, html("small", { class: "quiet" }, ` ×${matching.length}`));
  });
  table.createCaption().append(t(showsTimer(store) ? "stats.best_times" : "stats.counts"));
  return html(
    "section",
    { "data-game": game },
    html("h3", {}, t(`${game}.name`)),
    html("dl", { class: "figures" }, ...totals),
    solved.length ? table : html("p", { class: "quiet" }, t("stats.none")),
  );
}
