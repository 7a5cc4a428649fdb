// A preview's overview page: each day's boards, with their grades, artwork and the edit that redraws each.

/** @import { Calendar } from "../packs.js" */
/** @import { Day, Game, Puzzle } from "../types.js" */
import { byId, fill, html } from "../dom.js";
import { choiceOf } from "../ids.js";
import { retryPanel } from "../notices.js";
import { dailyPackUrl, loadCalendars, loadPack } from "../packs.js";
import { setUpPage } from "../page.js";
import { History } from "../play/history.js";
import { loadGame } from "../site.js";
import { byline } from "../widgets.js";

const DAYS_OPEN = 8;
const POLL_MS = 1500;

/**
 * @typedef {Puzzle & {metrics: Record<string, number | undefined>, technique?: string, redraw?: number,
 *   drawn_by?: string, sketch?: string}} Graded
 */

const { site, words } = setUpPage();
const { t } = words;
const answers = byId("answers", HTMLInputElement);

let updatesShown = 0;

answers.addEventListener("change", redraw);
show();

function redraw() {
  for (const day of document.querySelectorAll(".sheet-day[open]")) day.dispatchEvent(new Event("toggle"));
}

async function show() {
  try {
    const calendars = await loadCalendars(site);
    const { locked, updates, frame } = await loadStatus();
    updatesShown = updates;
    const days = [...new Set(Object.values(calendars).flatMap((calendar) => calendar.playableDays()))].sort();
    fill(byId("days"), ...days.map((day, n) => dayPanel(day, calendars, day <= locked, n < DAYS_OPEN)));
    poll(frame);
  } catch (error) {
    fill(byId("days"), retryPanel(words, error, show));
  }
}

/** @returns {Promise<{locked: Day, updates: number, frame: string, fault: string | null}>} */
async function loadStatus() {
  return (await fetch(new URL("packs/preview.json", site.root), { cache: "no-store" })).json();
}

/**
 * Polls the preview server. After the config is saved, it shows the new boards or the config's error.
 * @param {string} frameShown The status's `frame` when the page loaded. A new value needs a reload.
 */
async function poll(frameShown) {
  const stopped = { updates: updatesShown, frame: frameShown, fault: t("sheet.stopped") };
  const { updates, frame, fault } = await loadStatus().catch(() => stopped);
  if (frame !== frameShown) return location.reload();
  if (updates !== updatesShown) {
    updatesShown = updates;
    redraw();
  }
  const box = byId("fault");
  const text = fault ? `${t("sheet.behind")}\n${fault}` : "";
  if (box.textContent !== text) box.textContent = text;
  setTimeout(() => poll(frameShown), POLL_MS);
}

/**
 * One day's section. Its boards are drawn only when it opens, because a preview can have a whole year.
 * @param {Day} day
 * @param {Record<string, Calendar>} calendars
 * @param {boolean} isLocked
 * @param {boolean} isOpen
 */
function dayPanel(day, calendars, isLocked, isOpen) {
  const body = html("div");
  const heading = html("h2", {}, words.dayName(day, { dateStyle: "full" }));
  const tooLate = isLocked && html("span", { class: "quiet" }, t("sheet.released"));
  const summary = html("summary", {}, heading, tooLate);
  const panel = html("details", { class: "card sheet-day", "data-day": day }, summary, body);
  const draw = async () => {
    const games = site.games.filter((name) => calendars[name].has(day));
    const parts = Promise.all(games.map((name) => gamePart(name, day)));
    fill(body, ...(await parts.catch((error) => [retryPanel(words, error, draw)])));
  };
  panel.addEventListener("toggle", () => panel.open && draw());
  panel.open = isOpen;
  return panel;
}

/**
 * @param {string} name
 * @param {Day} day
 */
async function gamePart(name, day) {
  const url = `${dailyPackUrl(site, name, day)}?${updatesShown}`;
  const [game, pack] = await Promise.all([loadGame(name), loadPack(url)]);
  const featured = site.featuredIn(name, day, pack);
  const cards = /** @type {Graded[]} */ (pack).map((puzzle) => card(name, game, day, puzzle, puzzle === featured));
  return html("section", {}, html("h3", {}, t(`${name}.name`)), html("ul", {}, ...cards));
}

/**
 * @param {string} name
 * @param {Game} game
 * @param {Day} date
 * @param {Graded} puzzle
 * @param {boolean} isFeatured
 */
function card(name, { rules, picture }, date, puzzle, isFeatured) {
  const choice = choiceOf(puzzle);
  const tags = [
    isFeatured && t("sheet.featured"),
    puzzle.redraw !== undefined && t("sheet.redraw", { number: puzzle.redraw }),
    puzzle.drawn_by !== undefined && t("sheet.drawn"),
    puzzle.sketch !== undefined && t("sheet.sketched"),
  ];
  const { state } = new History(rules, puzzle, answers.checked ? rules.solution(puzzle) : undefined);
  const board = html("span", { class: "sheet-board", "aria-hidden": true }, picture(puzzle, state));
  return html(
    "li",
    { "data-id": puzzle.id },
    html("a", { href: site.playUrl({ game: name, date, ...choice }) }, board, words.puzzleName(name, choice)),
    byline(words, puzzle),
    html("p", { class: "quiet" }, grade(puzzle)),
    artworkLinks(t("sheet.artwork"), puzzle.id),
    artworkLinks(t("sheet.answer_artwork"), `${puzzle.id}-answer`),
    ...redrawAdvice(puzzle),
    html("p", {}, ...tags.map((tag) => tag && html("mark", {}, tag))),
  );
}

/**
 * The grading figures that the puzzle has, as one line.
 * @param {Graded} puzzle
 */
function grade({ technique, par, metrics: { score, branches } }) {
  const figures = { technique, score, branches: score === undefined ? branches : undefined, par };
  return Object.entries(figures)
    .flatMap(([key, value]) => (value === undefined ? [] : t(`sheet.${key}`, { value })))
    .join(" · ");
}

/**
 * The preview's server draws each of these files when it is requested.
 * @param {string} label
 * @param {string} name
 */
function artworkLinks(label, name) {
  const links = ["pdf", "svg", "png"].map((format) => {
    const href = new URL(`artwork/${name}.${format}`, site.root).href;
    return html("a", { href, download: "" }, format.toUpperCase());
  });
  return html("p", { class: "artwork", role: "group", "aria-label": label }, html("span", {}, label), ...links);
}

/**
 * A puzzle can have only one line under `edits`, so an edited puzzle needs a change to the line that it has.
 * @param {Graded} puzzle
 */
function redrawAdvice({ id, redraw = 0, drawn_by, sketch, title, author }) {
  if (drawn_by) return [];
  const setting = `redraw: ${redraw + 1}`;
  if (sketch || title || author) return [html("p", {}, t("sheet.set_redraw")), copyButton(id, setting, setting)];
  const line = `${id}: {${setting}}`;
  return [redraw > 0 && html("p", {}, t("sheet.replace_line")), copyButton(id, line, `  ${line}\n`)];
}

/**
 * @param {string} id
 * @param {string} shown
 * @param {string} copied
 */
function copyButton(id, shown, copied) {
  const line = html("code", {}, shown);
  const copy = html("button", { type: "button", "aria-label": t("sheet.copy", { id }) }, line);
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(copied);
    } catch {
      return getSelection()?.selectAllChildren(line);
    }
    document.querySelector("[data-copied]")?.removeAttribute("data-copied");
    copy.dataset.copied = t("sheet.copied");
    fill(byId("copied"), `${t("sheet.copied")}: ${id}`);
  });
  return copy;
}
