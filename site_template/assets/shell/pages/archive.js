// The archive: one game and one month at a time, as a calendar of the player's progress.

/** @import { Calendar } from "../packs.js" */
/** @import { Day } from "../types.js" */
import { addDays, dayRange, isDay, monthOf, onNewDay } from "../dates.js";
import { byId, fill, html, icon, set } from "../dom.js";
import { choiceOf, idOf } from "../ids.js";
import { noPuzzlePanel, removeNotice, retryPanel, showNotice, whyNoPuzzle } from "../notices.js";
import { prepareForOffline, watchAvailablePacks } from "../offline.js";
import { dailyPackUrl, loadCalendars, LoadFailed, loadPack, undefinedOn } from "../packs.js";
import { setUpPage } from "../page.js";
import { playedDays, statusOf } from "../progress.js";
import { setAddress } from "../site.js";
import { recordVisit, streakDays } from "../streaks.js";
import { byline, segmentedControl } from "../widgets.js";

const context = setUpPage();
const { site, words, store } = context;
const { t } = words;
const query = new URLSearchParams(location.search);
const monthPicker = byId("month", HTMLSelectElement);
const gameOptions = site.games.map((value) => ({ value, label: t(`${value}.name`) }));
const showGames = segmentedControl(words, byId("games"), (value) => show(value, monthPicker.value));
const isAvailable = watchAvailablePacks(site, () => show(game, monthPicker.value));
const played = html("section", { id: "played", class: "card", hidden: "" });
const titled = html("section", { id: "titled", class: "card", hidden: "" });
(byId("calendar").closest("section") ?? byId("calendar")).after(titled, played);

/** @type {Record<string, Calendar>} */
let calendars = {};
let game = site.games.find((name) => name === query.get("game")) ?? site.games[0];

monthPicker.addEventListener("change", () => show(game, monthPicker.value));
byId("previous").addEventListener("click", () => changeMonth(1));
byId("next").addEventListener("click", () => changeMonth(-1));
store.onChange(() => show(game, monthPicker.value));
onNewDay(load);
load();

async function load() {
  try {
    calendars = await loadCalendars(site);
    recordVisit(store, calendars);
    const asked = monthPicker.value || query.get("month");
    show(game, asked);
    if (asked && monthPicker.value && asked !== monthPicker.value && isDay(`${asked}-01`)) {
      const names = { asked: words.monthName(asked), shown: words.monthName(monthPicker.value) };
      showNotice(words, "month", t("archive.other_month", names));
    }
    prepareForOffline(site, calendars);
  } catch (error) {
    fill(byId("calendar"), retryPanel(words, error, load));
  }
}

/** @param {number} monthsBack */
function changeMonth(monthsBack) {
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
  showGames(gameOptions, game);
  const released = calendar.playableDays();
  const ahead = playedDays(store, game).filter((day) => calendar.has(day) && !calendar.isPlayable(day));
  const openDays = [...new Set([...released, ...ahead])].sort();
  const months = [...new Set(openDays.map(monthOf))].reverse();
  const usualMonth = released.map(monthOf).at(-1) ?? months.at(0);
  const month = months.find((value) => value === chosenMonth) ?? usualMonth;
  if (month !== monthPicker.value) removeNotice("month");
  const days = openDays.filter((day) => monthOf(day) === month);
  byId("month-bar").hidden = !month;
  fill(
    byId("calendar"),
    month
      ? monthTable(calendar, month, days)
      : noPuzzlePanel(context, whyNoPuzzle(words, calendar, calendar.today()), game, calendar),
    !days.every(canOpen) && html("p", { class: "offline quiet" }, t("archive.offline")),
  );
  const rows = days.toReversed().flatMap((day) => playedOn(calendar, day) ?? []);
  fill(played, html("h2", {}, t("archive.played")), html("dl", {}, ...rows)).hidden = rows.length === 0;
  const options = months.map((value) => new Option(words.monthName(value), value, false, value === month));
  fill(monthPicker, ...options);
  set(byId("previous"), { "aria-disabled": month === months.at(-1) });
  set(byId("next"), { "aria-disabled": month === months[0] });
  setAddress(site.pageUrl("archive", { game, month: month === usualMonth ? null : month }));
  showTitles(days.filter((day) => calendar.hasTitledPuzzle(day) && canOpen(day)).reverse());
}

/**
 * Lists the titled puzzles. Only the packs have the titles, so a day whose pack fails to load is left out.
 * @param {Day[]} days
 */
async function showTitles(days) {
  const listing = `${game} ${days}`;
  if (titled.dataset.listing !== listing) titled.hidden = true;
  titled.dataset.listing = listing;
  const packs = await Promise.all(
    days.map((day) => loadPack(dailyPackUrl(site, game, day)).catch(undefinedOn(LoadFailed))),
  );
  if (titled.dataset.listing !== listing) return;
  const rows = days.flatMap((date, index) => {
    const links = (packs[index] ?? [])
      .filter(({ title }) => title)
      .map((puzzle) => html("a", linkTo({ game, date, ...choiceOf(puzzle) }), byline(words, puzzle)));
    return links.length > 0 ? dayRow(date, links) : [];
  });
  fill(titled, html("h2", {}, t("archive.titled")), html("dl", {}, ...rows)).hidden = rows.length === 0;
}

/**
 * @param {Calendar} calendar
 * @param {string} month
 * @param {Day[]} openDays
 */
function monthTable(calendar, month, openDays) {
  const first = `${month}-01`;
  const start = addDays(first, -((new Date(first).getUTCDay() - firstWeekday() + 7) % 7));
  const weeks = [0, 1, 2, 3, 4, 5]
    .map((week) => dayRange(addDays(start, week * 7), addDays(start, week * 7 + 6)))
    .filter((days) => monthOf(days[0]) <= month);
  const streak = streakDays(store, game);
  const weekdays = weeks[0].map((day) => words.dayName(day, { weekday: "short" }));
  const headings = weekdays.map((name) => html("th", { scope: "col" }, name));
  /** @param {Day} day */
  const content = (day) =>
    openDays.includes(day)
      ? dayLink(calendar, day, streak.has(day))
      : html("span", { class: "day quiet" }, dayNumber(day));
  /** @param {Day} day */
  const cell = (day) => html("td", {}, monthOf(day) === month && content(day));
  const rows = weeks.map((days) => html("tr", {}, ...days.map(cell)));
  const head = html("thead", {}, html("tr", {}, ...headings));
  return html("table", { "aria-label": words.monthName(month) }, head, html("tbody", {}, ...rows));
}

/**
 * @param {Calendar} calendar
 * @param {Day} date
 * @param {boolean} isStreakDay
 */
function dayLink(calendar, date, isStreakDay) {
  const slots = puzzlesOn(calendar, date);
  const count = slots.filter(({ status }) => status === "solved").length;
  const started = slots.find(({ status }) => status === "started");
  const facts = [
    t("archive.day", { date: words.dayName(date), count, total: slots.length }),
    calendar.hasTitledPuzzle(date) && t("archive.has_titled"),
    started && t("status.started"),
    isStreakDay && t("archive.on_the_day"),
  ];
  const label = facts.filter(Boolean).join(", ");
  const attributes = {
    class: "day",
    ...linkTo(started ?? { game, date }),
    style: `--share: ${count / slots.length}`,
    title: label,
    "aria-label": label,
    "aria-current": date === calendar.today() ? "date" : null,
    "data-date": date,
    "data-status": count ? "solved" : started ? "started" : "new",
    "data-started": started && "",
    "data-titled": calendar.hasTitledPuzzle(date) ? "" : null,
  };
  return html("a", attributes, dayNumber(date), isStreakDay && icon("streak"));
}

/** @param {Day} day */
function dayNumber(day) {
  return String(Number(day.slice(8)));
}

/**
 * A row with a link to each puzzle of a day that was solved or started.
 * @param {Calendar} calendar
 * @param {Day} date
 */
function playedOn(calendar, date) {
  const links = puzzlesOn(calendar, date)
    .filter(({ status }) => status !== "new")
    .map(({ status, ...slot }) => {
      const name = words.puzzleName(game, slot);
      const spoken = html("span", { class: "unseen" }, `, ${t(`status.${status}`)}`);
      const tick = status === "solved" && icon("check");
      return html("a", { ...linkTo(slot), "data-status": status }, tick, name, spoken);
    });
  return links.length > 0 ? dayRow(date, links) : null;
}

/**
 * @param {Day} date
 * @param {HTMLElement[]} links
 */
function dayRow(date, links) {
  const name = words.dayName(date, { weekday: "short", day: "numeric" });
  return html("div", {}, html("dt", {}, html("time", { datetime: date }, name)), html("dd", {}, ...links));
}

/**
 * @param {Calendar} calendar
 * @param {Day} date
 */
function puzzlesOn(calendar, date) {
  return calendar
    .choicesOn(date)
    .map((choice) => ({ game, date, ...choice }))
    .map((slot) => ({ ...slot, status: statusOf(store, idOf(slot)) }));
}

/**
 * The attributes of a link to a puzzle. The link is disabled if the pack can't be loaded.
 * @param {{game: string, date: Day}} slot
 */
function linkTo(slot) {
  return canOpen(slot.date) ? { href: site.playUrl(slot) } : { role: "link", "aria-disabled": true };
}

/** @param {Day} date */
function canOpen(date) {
  return isAvailable(dailyPackUrl(site, game, date));
}

/** 1 is Monday and 7 is Sunday. Not every browser has `getWeekInfo`. */
function firstWeekday() {
  const region = /** @type {{getWeekInfo?: () => {firstDay: number}}} */ (new Intl.Locale(words.locale));
  return region.getWeekInfo?.().firstDay ?? 1;
}
