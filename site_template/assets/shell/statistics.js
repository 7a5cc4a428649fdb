// The statistics dialog.

/** @import { Solve } from "./progress.js" */
/** @import { Store } from "./storage.js" */
/** @import { Context } from "./types.js" */
import { byId, figureRows, fill, html } from "./dom.js";
import { LEVELS } from "./ids.js";
import { showsTimer } from "./preferences.js";
import { solves } from "./progress.js";
import { streaks } from "./streaks.js";
import { choiceTable } from "./table.js";
import { duration } from "./words.js";

/** @param {Context} context */
export function showStatistics(context) {
  fill(byId("stats-games"), ...context.site.games.map((game) => gameStatistics(context, game)));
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
  const sizes = [...new Set(solved.map(({ slot }) => slot.size))];
  sizes.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const table = choiceTable(words, game, sizes, LEVELS, ({ size, level }) =>
    summary(
      store,
      solved.filter(({ slot }) => slot.size === size && slot.level === level).map(({ record }) => record),
    ),
  );
  table.createCaption().append(t(showsTimer(store) ? "stats.best_times" : "stats.counts"));
  return html(
    "section",
    { "data-game": game },
    html("h3", {}, t(`${game}.name`)),
    html("dl", { class: "figures" }, ...totals),
    solved.length ? table : html("p", { class: "quiet" }, t("stats.none")),
  );
}

/**
 * @param {Store} store
 * @param {Solve[]} records
 */
function summary(store, records) {
  if (records.length === 0) return "–";
  if (!showsTimer(store)) return String(records.length);
  const best = duration(Math.min(...records.map(({ seconds }) => seconds)));
  return html("span", {}, best, html("small", { class: "quiet" }, ` ×${records.length}`));
}
