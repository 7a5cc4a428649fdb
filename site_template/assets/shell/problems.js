// What stands in for a puzzle that can't be shown, with the ways forward.

/** @import { Calendar } from "./packs.js" */
/** @import { Context, Day } from "./types.js" */
/** @import { Words } from "./words.js" */
import { today } from "./days.js";
import { button, html } from "./dom.js";
import { LoadFailed } from "./packs.js";

/**
 * Why there is no puzzle to play on a day.
 * @param {Words} words
 * @param {Calendar} calendar
 * @param {Day} day
 */
export function whyAbsent(words, calendar, day) {
  const { t } = words;
  const { ranges } = calendar;
  const last = ranges.at(-1)?.to;
  if (!last) return t("absent.nothing");
  if (day > today()) return t("absent.future", { date: words.dayName(day) });
  if (day > last) return t("absent.ended", { date: words.dayName(last) });
  if (calendar.today() < ranges[0].from) return t("absent.early", { date: words.dayName(ranges[0].from) });
  return t("absent.gap", { date: words.dayName(day) });
}

/**
 * @param {Context} context
 * @param {string} reason
 * @param {string} game
 * @param {Calendar} calendar
 */
export function absencePanel({ site, words: { t } }, reason, game, calendar) {
  /** @type {[isOffered: boolean, label: string, url: string][]} */
  const ways = [
    [calendar.has(calendar.today()), t("absent.today"), site.playUrl({ game, date: calendar.today() })],
    [calendar.released().length > 0, t("absent.archive"), site.pageUrl("archive", { game })],
    [calendar.practiceSizes.length > 0, t("home.practise"), site.playUrl({ game, practice: "new" })],
  ];
  const links = ways.map(
    ([isOffered, label, href]) => isOffered && html("a", { class: "button", href }, label),
  );
  return html("div", { class: "problem" }, html("p", { role: "alert" }, reason), ...links);
}

/**
 * Any error but a failed load is a bug, and is thrown on.
 * @param {Words} words
 * @param {unknown} error
 * @param {() => void} retry
 */
export function retryPanel({ t }, error, retry) {
  if (!(error instanceof LoadFailed)) throw error;
  const message = html("p", { role: "alert" }, t("site.load_failed"));
  return html("div", { class: "problem" }, message, button(t("site.retry"), retry));
}
