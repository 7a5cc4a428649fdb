// Messages to the player: banners at the top of the page, and panels that are shown instead of a board.

/** @import { Calendar } from "./packs.js" */
/** @import { Context, Day } from "./types.js" */
/** @import { Words } from "./words.js" */
import { today } from "./dates.js";
import { button, byId, html, icon } from "./dom.js";
import { LoadFailed } from "./packs.js";

/**
 * Shows a banner. It takes its own space, so it never covers the board.
 * @param {Words} words
 * @param {string} name A notice replaces any other of the same name.
 * @param {string} text
 * @param {{label: string, run: () => void}} [action]
 */
export function showNotice({ t }, name, text, action) {
  removeNotice(name);
  const remove = () => removeNotice(name);
  const dismiss = button(icon("close"), remove, { class: "icon-button", "aria-label": t("site.dismiss") });
  const notice = html("div", { class: "notice", id: `notice-${name}` }, html("p", {}, text), dismiss);
  if (action) {
    const actionButton = button(action.label, remove);
    actionButton.addEventListener("click", () => action.run());
    dismiss.before(actionButton);
  }
  byId("notices").append(notice);
}

/** @param {string} name */
export function removeNotice(name) {
  document.getElementById(`notice-${name}`)?.remove();
}

/**
 * A sentence that says why a day has no puzzle to play.
 * @param {Words} words
 * @param {Calendar} calendar
 * @param {Day} day
 */
export function whyNoPuzzle(words, calendar, day) {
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
 * A panel with the reason why there is no puzzle, and links to the puzzles that do exist.
 * @param {Context} context
 * @param {string} reason
 * @param {string} game
 * @param {Calendar} calendar
 */
export function noPuzzlePanel({ site, words: { t } }, reason, game, calendar) {
  /** @type {(key: string, href: string) => HTMLElement} */
  const link = (key, href) => html("a", { class: "button", href }, t(key));
  const links = [
    calendar.has(calendar.today()) && link("absent.today", site.playUrl({ game, date: calendar.today() })),
    calendar.playableDays().length > 0 && link("absent.archive", site.pageUrl("archive", { game })),
    calendar.practice.length > 0 && link("home.practise", site.playUrl({ game, practice: "new" })),
  ];
  return html("div", { class: "problem" }, html("p", { role: "alert" }, reason), ...links);
}

/**
 * A panel with a retry button. Any error other than a failed load is a bug, and is thrown again.
 * @param {Words} words
 * @param {unknown} error
 * @param {() => void} retry
 * @param {string} [reason] By default, the panel blames the connection.
 */
export function retryPanel({ t }, error, retry, reason = t("site.load_failed")) {
  if (!(error instanceof LoadFailed)) throw error;
  const message = html("p", { role: "alert" }, reason);
  return html("div", { class: "problem" }, message, button(t("site.retry"), retry));
}
