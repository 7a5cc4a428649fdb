// The archive: one game and one month at a time, as a calendar of the player's progress.

/** @import { Calendar } from "../packs.js" */
/** @import { Day } from "../types.js" */
import { addDays, daysFrom, monthOf, onNewDay, today } from "../days.js";
import { byId, fill, html, icon, set } from "../dom.js";
import { idOf, LEVELS } from "../ids.js";
import { prepareForOffline } from "../offline.js";
import { loadCalendars } from "../packs.js";
import { setUpPage } from "../page.js";
import { absencePanel, retryPanel, whyAbsent } from "../problems.js";
import { statusOf } from "../progress.js";
import { segments } from "../segments.js";
import { setAddress } from "../site.js";
import { streakDays } from "../streaks.js";

const context = setUpPage();
const { site, words, store } = context;
const { t } = words;
const query = new URLSearchParams(location.search);
const monthPicker = byId("month", HTMLSelectElement);
const showGames = segments(words, byId("games"), (value) => show(value, monthPicker.value));

/** @type {Record<string, Calendar>} */
let calendars = {};
let game = site.games.find((name) => name === query.get("game")) ?? site.games[0];

monthPicker.addEventListener("change", () => show(game, monthPicker.value));
byId("previous").addEventListener("click", () => turnPage(1));
byId("next").addEventListener("click", () => turnPage(-1));
store.onChange(() => show(game, monthPicker.value));
onNewDay(load);
load();

async function load() {
  try {
    calendars = await loadCalendars(site);
    show(game, monthPicker.value || query.get("month"));
    prepareForOffline(site, calendars);
  } catch (error) {
    fill(byId("calendar"), retryPanel(words, error, load));
  }
}

/** @param {number} monthsBack */
function turnPage(monthsBack) {
  const option = monthPicker.options.item(monthPicker.selectedIndex + monthsBack);
  if (option) show(game, option.value);
}

/**
 * @param {string} chosenGame
 * @param {string | null} chosenMonth
 */
function show(chosenGame, chosenMonth) {
  game = chosenGame;
  const calendar = calendars[game];
  if (!calendar) return;
  showGames(
    site.games.map((value) => ({ value, label: t(`${value}.name`) })),
    game,
  );
  const months = [...new Set(calendar.released().map(monthOf))].reverse();
  const month = months.find((value) => value === chosenMonth) ?? months.at(0);
  byId("month-bar").hidden = !month;
  fill(
    byId("calendar"),
    month
      ? monthTable(calendar, month)
      : absencePanel(context, whyAbsent(words, calendar, today()), game, calendar),
  );
  fill(
    monthPicker,
    ...months.map((value) => new Option(words.monthName(value), value, false, value === month)),
  );
  set(byId("previous"), { "aria-disabled": month === months.at(-1) });
  set(byId("next"), { "aria-disabled": month === months[0] });
  setAddress(site.pageUrl("archive", { game, month: month === months[0] ? null : month }));
}

/**
 * @param {Calendar} calendar
 * @param {string} month
 */
function monthTable(calendar, month) {
  const first = `${month}-01`;
  const start = addDays(first, -((new Date(first).getUTCDay() - firstWeekday() + 7) % 7));
  const weeks = [0, 1, 2, 3, 4, 5]
    .map((week) => daysFrom(addDays(start, week * 7), addDays(start, week * 7 + 6)))
    .filter((days) => monthOf(days[0]) <= month);
  const streak = streakDays(store, game);
  const headings = weeks[0].map((day) =>
    html("th", { scope: "col" }, words.dayName(day, { weekday: "short" })),
  );
  const rows = weeks.map((days) =>
    html(
      "tr",
      {},
      ...days.map((day) => html("td", {}, monthOf(day) === month && dayMark(calendar, day, streak.has(day)))),
    ),
  );
  const head = html("thead", {}, html("tr", {}, ...headings));
  return html("table", { "aria-label": words.monthName(month) }, head, html("tbody", {}, ...rows));
}

/**
 * @param {Calendar} calendar
 * @param {Day} date
 * @param {boolean} isStreakDay
 */
function dayMark(calendar, date, isStreakDay) {
  const number = String(Number(date.slice(8)));
  if (date > today() || !calendar.has(date)) return html("span", { class: "day quiet" }, number);
  const slots = calendar
    .sizesOn(date)
    .flatMap((size) => LEVELS.map((level) => ({ game, date, size, level })));
  const statuses = slots.map((slot) => statusOf(store, idOf(slot)));
  const count = statuses.filter((status) => status === "solved").length;
  const started = slots[statuses.indexOf("started")];
  const label = [
    t("archive.day", { date: words.dayName(date), count, total: slots.length }),
    started && t("status.started"),
    isStreakDay && t("archive.on_the_day"),
  ]
    .filter(Boolean)
    .join(", ");
  const attributes = {
    class: "day",
    href: site.playUrl(started ?? { game, date }),
    style: `--share: ${count / slots.length}`,
    title: label,
    "aria-label": label,
    "aria-current": date === today() ? "date" : null,
    "data-date": date,
    "data-status": count ? "solved" : started ? "started" : "new",
  };
  return html("a", attributes, number, isStreakDay && icon("streak"));
}

/** 1 is Monday and 7 is Sunday. Not every browser knows the local custom. */
function firstWeekday() {
  const region = /** @type {{getWeekInfo?: () => {firstDay: number}}} */ (new Intl.Locale(words.locale));
  return region.getWeekInfo?.().firstDay ?? 1;
}
