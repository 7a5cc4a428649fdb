// What stands in for a puzzle that can't be shown, with the ways forward.

/** @import { Calendar } from "./packs.js" */
/** @import { Day } from "./types.js" */
import { today } from "./days.js";
import { button, html } from "./dom.js";
import { playUrl } from "./ids.js";
import { LoadFailed } from "./packs.js";
import { pageUrl } from "./site.js";
import { dayName, t } from "./words.js";

/**
 * Why there is no puzzle to play on a day.
 * @param {Calendar} calendar
 * @param {Day} day
 */
export function whyAbsent({ ranges }, day) {
  const last = ranges.at(-1)?.to;
  if (!last) return t("absent.nothing");
  if (day > today()) return t("absent.future", { date: dayName(day) });
  if (day > last) return t("absent.ended", { date: dayName(last) });
  if (today() < ranges[0].from) return t("absent.early", { date: dayName(ranges[0].from) });
  return t("absent.gap", { date: dayName(day) });
}

/**
 * @param {string} reason
 * @param {string} game
 * @param {Calendar} calendar
 */
export function absencePanel(reason, game, calendar) {
  /** @type {[isOffered: boolean, label: string, url: string][]} */
  const ways = [
    [calendar.has(today()), t("absent.today"), playUrl({ game, date: today() })],
    [calendar.released().length > 0, t("absent.archive"), pageUrl("archive", { game })],
    [calendar.practiceSizes.length > 0, t("home.practise"), playUrl({ game, practice: "new" })],
  ];
  const links = ways.map(
    ([isOffered, label, href]) => isOffered && html("a", { class: "button", href }, label),
  );
  return html("div", { class: "problem" }, html("p", { role: "alert" }, reason), ...links);
}

/**
 * Any error but a failed load is a bug, and is thrown on.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function retryPanel(error, retry) {
  if (!(error instanceof LoadFailed)) throw error;
  const message = html("p", { role: "alert" }, t("site.load_failed"));
  return html("div", { class: "problem" }, message, button(t("site.retry"), retry));
}
