// The play page: decides which puzzle is on the stage.

/** @import { Found, Wish } from "../play/find.js" */
/** @import { Puzzle } from "../types.js" */
import { onNewDay, today } from "../days.js";
import { byId, fill, html } from "../dom.js";
import { choiceOf } from "../ids.js";
import { removeNotice, showNotice } from "../notices.js";
import { prepareForOffline } from "../offline.js";
import { LoadFailed, loadCalendars } from "../packs.js";
import { setUpPage } from "../page.js";
import { find, nextUnsolved, noteShown, wishInAddress } from "../play/find.js";
import { setUpPickers } from "../play/pickers.js";
import { ResultPanel } from "../play/result.js";
import { Session } from "../play/session.js";
import { setUpToolbar } from "../play/toolbar.js";
import { setLastOpened } from "../preferences.js";
import { absencePanel, retryPanel } from "../problems.js";
import { loadGame, setAddress } from "../site.js";

const context = setUpPage();
const { site, words, store } = context;
const { t } = words;
const root = document.body;
const stage = byId("game-root");
const name = stage.dataset.game ?? "";
const game = await loadGame(name);
const showPickers = setUpPickers(context, open);
const showToolbar = setUpToolbar(root, (action) => (action === "new" ? newGame() : session?.perform(action)));
const resultPanel = new ResultPanel(context, root);

/** @type {Awaited<ReturnType<typeof loadCalendars>> | null} */
let calendars = null;
/** @type {Session | null} */
let session = null;
/** @type {Puzzle[]} The one that the session's puzzle came from. */
let pack = [];
/** @type {Wish | null} */
let awaited = null;

for (const list of document.querySelectorAll(".lessons")) fill(list, ...game.lessons().map(lesson));
fill(byId("key-to-tools"), ...(game.keyToTools?.(words) ?? []).map((entry) => html("li", {}, ...entry)));
document.querySelector("[data-opens=help]")?.addEventListener("click", teach, { once: true });
byId("next").addEventListener("click", playNext);
addEventListener("popstate", () => open(wishInAddress(store, name)));
store.onChange(() => {
  session?.refresh();
  showSurroundings();
});
onNewDay(greetNewDay);
open(wishInAddress(store, name));

/**
 * @param {SVGElement} picture
 * @param {number} index
 */
function lesson(picture, index) {
  return html("li", {}, picture, html("p", {}, t(`${name}.lesson.${index + 1}`)));
}

function teach() {
  if (!game.teach) return;
  const container = html("div", { id: "teaching" });
  document.querySelector("#help .lessons")?.after(container);
  game.teach(container, words);
}

/** @param {Wish} wish */
async function open(wish) {
  awaited = wish;
  try {
    calendars ??= await loadCalendars(site);
    const calendar = calendars[name];
    const found = await find(context, wish, calendar);
    if (wish !== awaited) return;
    if (typeof found !== "string") begin(found, wish.practice === "new");
    else if (session && wish.practice === "new") session.say(found);
    else showInstead(absencePanel(context, found, name, calendar));
    prepareForOffline(site, calendars, session?.attempt.slot);
  } catch (error) {
    if (wish === awaited) reportFailure(error, () => open(wish));
  }
}

/**
 * @param {Found} found
 * @param {boolean} isNewGame
 */
function begin(found, isNewGame) {
  // Back then returns to the day's puzzle, which a slip of the thumb on New game would otherwise hide.
  if (isNewGame && session?.attempt.slot.date === today()) history.pushState(null, "");
  session?.close();
  session = new Session({ root, words, store }, game, found);
  session.onChange = showSurroundings;
  session.onWin = () => resultPanel.celebrate();
  pack = found.pack;
  if (isNewGame && session.attempt.result) session.perform("restart");
  if (found.remark) session.say(found.remark);
  noteShown(found.puzzle.id);
  setLastOpened(store, name, found.puzzle.id);
  removeNotice("load");
  if (found.slot.date === today()) removeNotice("new-day");
  showAddress();
  showSurroundings();
}

/** @param {HTMLElement} panel */
function showInstead(panel) {
  session?.close();
  session = null;
  fill(stage, panel);
  showSurroundings();
}

/**
 * A game in hand stays on the stage.
 * @param {unknown} error
 * @param {() => void} retry
 */
function reportFailure(error, retry) {
  if (session && error instanceof LoadFailed) {
    showNotice(words, "load", t("site.load_failed"), { label: t("site.retry"), run: retry });
    showSurroundings();
  } else {
    calendars = null;
    showInstead(retryPanel(words, error, retry));
  }
}

async function newGame() {
  if (session) await open({ game: name, ...choiceOf(session.attempt.puzzle), practice: "new" });
}

/** @param {MouseEvent} click */
async function playNext(click) {
  const next = nextOfTheDay();
  await (next ? open(next) : newGame());
  // The button has gone, and the keyboard's place with it.
  const board = stage.querySelector("[tabindex='0']");
  const byKeyboard = click.detail === 0;
  if (byKeyboard && board instanceof SVGElement) board.focus();
}

function nextOfTheDay() {
  const slot = session?.attempt.slot;
  const puzzle = slot?.date ? nextUnsolved(store, pack, slot) : undefined;
  return puzzle && { game: name, date: slot?.date, ...choiceOf(puzzle) };
}

function showSurroundings() {
  showToolbar((action) => session !== null && (action === "new" || session.allows(action)));
  root.classList.toggle("no-puzzle", !session);
  resultPanel.show(session?.attempt);
  if (!session || !calendars) return;
  showPickers(session.attempt.slot, pack, calendars[name]);
  const next = nextOfTheDay();
  fill(byId("next"), next ? t("result.next", { puzzle: words.puzzleName(name, next) }) : t("result.another"));
}

/** Today's date stays out of the address, so that a bookmark opens each day's puzzle. */
function showAddress() {
  if (!session) return;
  const { slot } = session.attempt;
  const isToday = slot.date === today();
  setAddress(site.playUrl({ ...slot, date: isToday ? undefined : slot.date }));
  const date =
    slot.date &&
    words.dayName(slot.date, isToday ? { month: "short", day: "numeric" } : { dateStyle: "medium" });
  fill(byId("puzzle-date"), isToday ? `${t("nav.today")} · ${date}` : (date ?? t("play.practice")));
}

/**
 * A player who comes back to a finished or untouched board gets the new day's. Anyone else is asked.
 * @param {{previous: string, wasAway: boolean}} change
 */
async function greetNewDay({ previous, wasAway }) {
  showAddress();
  calendars = await loadCalendars(site).catch(() => calendars);
  if (!session) return open(wishInAddress(store, name));
  const { slot, result, isUntouched, puzzle } = session.attempt;
  if (!calendars?.[name].has(today()) || today() < previous || slot.date === today()) return;
  const run = () => open({ game: name, ...choiceOf(puzzle) });
  if (wasAway && slot.date === previous && (result || isUntouched)) run();
  else showNotice(words, "new-day", t("play.new_day"), { label: t("play.new_day_action"), run });
}
