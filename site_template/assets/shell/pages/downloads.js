// The downloads page. The build lists the released days, and this adjusts the list to the player's date.

/** @import { Calendar } from "../packs.js" */
/** @import { Day } from "../types.js" */
import { monthOf, onNewDay, today } from "../dates.js";
import { html, partOf } from "../dom.js";
import { sizesIn } from "../ids.js";
import { dailyPackUrl, loadCalendars, LoadFailed, undefinedOn } from "../packs.js";
import { setUpPage } from "../page.js";
import { sizeName } from "../words.js";

const { site, words } = setUpPage();
const { t } = words;
const cards = [...document.querySelectorAll("section")].filter(({ dataset }) => dataset.game);

onNewDay(show);
show();

async function show() {
  // Without the calendar, the page keeps the list that the build wrote.
  const calendars = await loadCalendars(site).catch(undefinedOn(LoadFailed));
  if (calendars) for (const card of cards) showDays(card, calendars[card.dataset.game ?? ""]);
  const isEmpty = cards.every(({ hidden }) => hidden);
  partOf(document.body, "no-downloads").hidden = !isEmpty;
  // If the build is already in the new year and the player is not, go to the page of the player's year.
  const localYear = document.querySelector(`.years a[href$="/${today().slice(0, 4)}/"]:not([aria-current])`);
  if (isEmpty && localYear instanceof HTMLAnchorElement) location.replace(localYear.href);
}

/**
 * @param {HTMLElement} card
 * @param {Calendar} calendar
 */
function showDays(card, calendar) {
  const { year = "", first = "" } = card.dataset;
  const listed = new Set([...card.querySelectorAll("time")].map(({ dateTime }) => dateTime));
  for (const day of calendar.playableDays()) {
    if (day >= first && day.startsWith(year) && !listed.has(day)) addDay(card, calendar, day);
  }
  const months = [...card.querySelectorAll("details")];
  for (const month of months) {
    const rows = [...month.querySelectorAll("li")];
    for (const row of rows) row.hidden = !calendar.isPlayable(row.querySelector("time")?.dateTime ?? "");
    const count = rows.filter(({ hidden }) => !hidden).length;
    month.hidden = count === 0;
    month.querySelector("summary .quiet")?.replaceChildren(t("downloads.days", { count }));
  }
  const shown = months.filter(({ hidden }) => !hidden);
  card.hidden = shown.length === 0;
  if (shown.length && !shown.some(({ open }) => open)) shown[0].open = true;
}

/**
 * Adds a day that has started for the player since the build. It has a pack, but no ZIP or PDF yet.
 * @param {HTMLElement} card
 * @param {Calendar} calendar
 * @param {Day} day
 */
function addDay(card, calendar, day) {
  const game = card.dataset.game ?? "";
  const month = card.querySelector(`[data-month="${monthOf(day)}"]`) ?? addMonth(card, calendar, day);
  const name = t("downloads.day", { day: Number(day.slice(8)), month: monthName(day) });
  const link = html("a", { href: dailyPackUrl(site, game, day), download: `${game}-${day}.json` }, "JSON");
  month.querySelector(".days")?.append(html("li", {}, html("time", { datetime: day }, name), " ", link));
  if (!month.querySelector(".later")) month.append(html("p", { class: "later quiet" }, t("downloads.later")));
}

/**
 * @param {HTMLElement} card
 * @param {Calendar} calendar
 * @param {Day} day
 */
function addMonth(card, calendar, day) {
  const name = t("downloads.month", { month: monthName(day), year: day.slice(0, 4) });
  const href = site.pageUrl("print", { game: card.dataset.game, month: monthOf(day) });
  const month = html(
    "details",
    { "data-month": monthOf(day) },
    html("summary", {}, html("span", { class: "month-name" }, name), " ", html("span", { class: "quiet" })),
    html("p", { class: "quiet" }, sizesIn(calendar.choicesOn(day)).map(sizeName).join(", ")),
    "paper" in card.dataset &&
      html("div", { class: "button-row" }, html("a", { class: "button", href }, t("downloads.print"))),
    html("ul", { class: "days" }),
  );
  for (const older of card.querySelectorAll("details")) older.open = false;
  card.querySelector("h2")?.after(month);
  return month;
}

/** @param {Day} day */
function monthName(day) {
  return t(`month.${Number(day.slice(5, 7))}`);
}
