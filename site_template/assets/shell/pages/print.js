// The print page: a month of one size and difficulty, with the answers on separate sheets.

/** @import { Frame } from "../grid.js" */
/** @import { Calendar } from "../packs.js" */
/** @import { Day, Puzzle } from "../types.js" */
import { isDay, monthOf } from "../dates.js";
import { byId, fill, html, partOf } from "../dom.js";
import { isLarge } from "../grid.js";
import { levelsIn, sameChoice, sizesIn } from "../ids.js";
import { retryPanel } from "../notices.js";
import { watchAvailablePacks } from "../offline.js";
import { dailyPackUrl, loadCalendars, loadPack } from "../packs.js";
import { setUpPage } from "../page.js";
import { puzzleFor } from "../play/find-puzzle.js";
import { PREFIX } from "../settings.js";
import { setAddress } from "../site.js";
import { byline } from "../widgets.js";
import { sizeName } from "../words.js";

const SAVED_OPTIONS = `${PREFIX}print`;
/**
 * For each number of puzzles on a sheet, the most columns and rows that keep cells at least 7.5 mm wide.
 * @type {Record<string, [columns: number, rows: number] | undefined>}
 */
const MAX_BOARD_SIZE = { 2: [20, 12], 4: [10, 12], 6: [10, 7] };

/** @typedef {{day: Day, puzzle: Puzzle}} Entry */

const { site, words, store } = setUpPage();
const { t } = words;
const query = new URLSearchParams(location.search);
/** @type {Record<string, unknown>} The saved options, by the id of their control. */
const remembered = Object(store.read(SAVED_OPTIONS));
const status = byId("print-status");
const pagesNote = partOf(document.body, "print-pages");
const gamePicker = byId("game", HTMLSelectElement);
const perSheetPicker = byId("per-page", HTMLSelectElement);
const printButton = byId("print", HTMLButtonElement);
const isAvailable = watchAvailablePacks(site, show);

/** @type {Record<string, Calendar> | null} */
let calendars = null;
let latestRequest = 0;
/** The layout that the player chose. It is restored when the boards are small enough again. */
let wantedPerSheet = Number(remembered["per-page"]) || Number(perSheetPicker.value);

perSheetPicker.addEventListener("change", () => (wantedPerSheet = Number(perSheetPicker.value)));
byId("booklet").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) saveOption(target.id, target.checked);
  // The month is not saved, because the next visit probably wants a newer one.
  else if (target instanceof HTMLSelectElement && target.id !== "month") saveOption(target.id, target.value);
  for (const name of [...query.keys()]) query.delete(name);
  show();
});
byId("booklet").addEventListener("submit", (event) => {
  event.preventDefault();
  print();
});
for (const option of gamePicker.options) {
  if (option.value === (query.get("game") ?? remembered.game)) option.selected = true;
}
for (const box of byId("booklet").querySelectorAll("input")) {
  if (typeof remembered[box.id] === "boolean") box.checked = remembered[box.id] === true;
}
show();

/**
 * @param {string} id
 * @param {string | boolean} value
 */
function saveOption(id, value) {
  store.write(SAVED_OPTIONS, { ...Object(store.read(SAVED_OPTIONS)), [id]: value });
}

async function show() {
  const request = ++latestRequest;
  printButton.disabled = true;
  fill(byId("sheets"));
  fill(pagesNote);
  fill(status, t("play.loading"));
  try {
    calendars ??= await loadCalendars(site);
    const booklet = await makeBooklet(gamePicker.value, calendars[gamePicker.value]);
    if (request !== latestRequest) return;
    const { puzzles, answers, messages } = booklet;
    fill(byId("sheets"), ...puzzles, ...answers);
    fill(status, messages.filter(Boolean).join(" "));
    if (answers.length) fill(pagesNote, t("print.without_answers", { count: puzzles.length }));
    printButton.disabled = puzzles.length === 0;
  } catch (error) {
    if (request === latestRequest) fill(status, retryPanel(words, error, show));
  }
}

/**
 * @param {string} game
 * @param {Calendar} calendar
 */
async function makeBooklet(game, calendar) {
  const released = calendar.playableDays();
  if (released.length === 0) return { puzzles: [], answers: [], messages: [t("downloads.none")] };
  const [askedMonth, askedSize] = [asked("month"), asked("size")];
  const month = fillPicker("month", released.map(monthOf).reverse(), (value) => words.monthName(value));
  const inMonth = released.filter((day) => monthOf(day) === month);
  const choices = inMonth.flatMap((day) => calendar.choicesOn(day));
  const size = fillPicker("size", sizesIn(choices), sizeName);
  const levels = levelsIn(choices.filter((choice) => choice.size === size));
  const level = fillPicker("difficulty", levels, (value) => words.levelName(game, value));
  setAddress(site.pageUrl("print", { game, month, size, difficulty: level }));

  const [width, height] = size.split("x").map(Number);
  const perSheet = limitLayouts({ width, height });

  const days = inMonth.filter((day) => calendar.choicesOn(day).some(sameChoice({ size, level })));
  const stored = days.filter((day) => isAvailable(dailyPackUrl(site, game, day)));
  const packs = await Promise.all(stored.map((day) => loadPack(dailyPackUrl(site, game, day))));
  const entries = stored.map((day, index) => ({ day, puzzle: puzzleFor(packs[index], { size, level }) }));
  /** @type {{drawOnPaper: (puzzle: Puzzle, withAnswer: boolean) => SVGElement}} */
  const { drawOnPaper } = await import(`../../games/${game}/paper.js`);
  const title = `${t(`${game}.name`)} ${words.puzzleName(game, { size, level })} · ${words.monthName(month)}`;
  const rules = `${t("print.rules_heading")}: ${t(`${game}.print_rules`)}`;
  const puzzles = sheets(entries, perSheet, title, rules, (puzzle) => drawOnPaper(puzzle, false));
  const answered = byId("answers", HTMLInputElement).checked ? entries : [];
  const heading = `${t("print.answers")} · ${title}`;
  const answers = sheets(answered, answersPerSheet({ width, height }), heading, null, (puzzle) => drawOnPaper(puzzle, true));
  const nameBox = document.getElementById("name-line");
  if (nameBox instanceof HTMLInputElement && nameBox.checked) {
    for (const sheet of puzzles) sheet.prepend(nameLine());
  }
  const messages = [
    askedMonth !== month &&
      isDay(`${askedMonth}-01`) &&
      t("archive.other_month", { asked: words.monthName(askedMonth), shown: words.monthName(month) }),
    askedSize !== size &&
      /^\d+x\d+$/.test(askedSize) &&
      t("print.other_size", { asked: sizeName(askedSize), shown: sizeName(size) }),
    stored.length < days.length && t("print.offline", { count: days.length - stored.length }),
    t("print.ready", { count: entries.length }),
  ];
  return { puzzles, answers, messages };
}

/** @param {Frame} frame Larger boards get more room, so that their numbers stay readable. */
function answersPerSheet(frame) {
  if (Math.max(frame.width, frame.height) > 15) return 2;
  return isLarge(frame) ? 4 : 12;
}

/** A line for a pupil's name and the date. */
function nameLine() {
  const blanks = [t("print.name"), t("print.date")].map((label) => html("span", {}, label));
  return html("p", { class: "name-line" }, ...blanks);
}

/**
 * A picker's value. The address decides it until the player changes any option.
 * @param {string} id
 */
function asked(id) {
  return query.get(id) || byId(id, HTMLSelectElement).value;
}

/**
 * Fills a drop-down list. It selects the requested value, or else the saved one.
 * @param {string} id
 * @param {string[]} values
 * @param {(value: string) => string} nameOf
 * @returns {string} The chosen value.
 */
function fillPicker(id, values, nameOf) {
  const picker = byId(id, HTMLSelectElement);
  const chosen = asked(id) || remembered[id];
  const distinct = [...new Set(values)];
  fill(picker, ...distinct.map((value) => new Option(nameOf(value), value, false, value === chosen)));
  // The month stays in view, because it says what will be printed.
  (picker.closest("label") ?? picker).hidden = distinct.length < 2 && id !== "month";
  return picker.value;
}

/**
 * Disables the layouts whose cells would be too small to write in.
 * @param {Frame} frame
 * @returns {number} The number of puzzles on a sheet.
 */
function limitLayouts(frame) {
  for (const option of perSheetPicker.options) {
    const [columns, rows] = MAX_BOARD_SIZE[option.value] ?? [Infinity, Infinity];
    option.disabled = isLarge(frame) && (frame.width > columns || frame.height > rows);
  }
  const allowed = [...perSheetPicker.options]
    .filter(({ disabled }) => !disabled)
    .map(({ value }) => Number(value));
  const perSheet = Math.max(1, ...allowed.filter((count) => count <= wantedPerSheet));
  perSheetPicker.value = String(perSheet);
  return perSheet;
}

/**
 * @param {Entry[]} entries
 * @param {number} perSheet
 * @param {string} title
 * @param {string | null} rules
 * @param {(puzzle: Puzzle) => SVGElement} draw
 */
function sheets(entries, perSheet, title, rules, draw) {
  return Array.from({ length: Math.ceil(entries.length / perSheet) }, (_, index) => {
    const figures = entries.slice(index * perSheet, (index + 1) * perSheet).map(({ day, puzzle }) => {
      const credit = byline(words, puzzle);
      const caption = [html("b", {}, words.dayName(day)), credit ? " · " : " ", credit, html("small", {}, puzzle.id)];
      return html("figure", {}, html("figcaption", {}, ...caption), draw(puzzle));
    });
    return html(
      "section",
      { class: "sheet", "data-per-sheet": perSheet },
      html("h2", {}, title),
      rules && html("p", {}, rules),
      html("div", {}, ...figures),
      html("p", { class: "source" }, site.title),
    );
  });
}
