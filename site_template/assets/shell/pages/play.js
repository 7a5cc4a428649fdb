// The play page: the board, and the ways to choose it.

/** @import { Found, Wish } from "../play/find.js" */
/** @import { Session } from "../play/session.js" */
import { byId, fill, html } from "../dom.js";
import { choiceOf } from "../ids.js";
import { removeNotice, showNotice } from "../notices.js";
import { prepareForOffline } from "../offline.js";
import { setUpPage } from "../page.js";
import { PlayArea } from "../play/area.js";
import { nextUnsolved, noteShown, todaysWish, wishInAddress } from "../play/find.js";
import { askToKeep, erasesAfterAWeek } from "../play/keeping.js";
import { focusBoard } from "../play/keys.js";
import { setUpPickers } from "../play/pickers.js";
import { setUpWays } from "../play/ways.js";
import { setLastOpened } from "../preferences.js";
import { loadGame, setAddress } from "../site.js";

const context = setUpPage();
const { site, words, store } = context;
const { t } = words;
const stage = byId("game-root");
const name = stage.dataset.game ?? "";
const area = new PlayArea(context, name, await loadGame(name));
const showPickers = setUpPickers(context, (wish) => area.open(wish));
const showWays = setUpWays(context, area, (wish) => area.open({ ...wish, isJourney: true }));
let [addressShown, lapseTold] = ["", ""];

area.actions.new = newGame;
area.onBegin = greetPuzzle;
area.onChange = showSurroundings;
area.onWin = () => askToKeep(context);
area.onNewDay = greetNewDay;
byId("next").addEventListener("click", playNext);
addEventListener("popstate", openAddress);
if (erasesAfterAWeek()) byId("settings-message").before(html("p", { class: "quiet" }, t("play.safari")));
await openAddress();
if (area.calendars && !area.session) prepareForOffline(site, area.calendars);

function openAddress() {
  return area.open(wishInAddress(store, name));
}

/**
 * @param {Found} found
 * @param {Wish} wish
 * @param {Session | null} previous
 */
function greetPuzzle({ slot, puzzle, remark }, wish, previous) {
  const { session, calendars, calendar } = area;
  if (!session || !calendars) return;
  const left = previous?.attempt;
  const isNewGame = wish.practice === "new";
  // Back then returns to the day's puzzle, which a slip of the thumb on New game would otherwise hide.
  if (left && (wish.isJourney || (isNewGame && left.slot.date === calendar?.today()))) {
    setAddress(site.playUrl(left.slot));
    history.pushState(null, "");
  }
  if (isNewGame && session.attempt.result) session.perform("restart");
  const isKept = isNewGame && left && !left.result && left.history.moves > 0 && left.puzzle.id !== puzzle.id;
  if (remark) session.say(remark);
  else if (isKept && document.getElementById("resume")) session.say(t("play.kept"));
  noteShown(puzzle.id);
  setLastOpened(store, name, puzzle.id);
  if (slot.date === calendar?.today()) removeNotice("new-day");
  prepareForOffline(site, calendars, slot);
}

async function newGame() {
  if (area.session)
    await area.open({ game: name, ...choiceOf(area.session.attempt.puzzle), practice: "new" });
}

/** @param {MouseEvent} click */
async function playNext(click) {
  const next = nextOfTheDay();
  await (next ? area.open(next) : newGame());
  // The button has gone, and the keyboard's place with it.
  const byKeyboard = click.detail === 0;
  if (byKeyboard) focusBoard(stage);
}

function nextOfTheDay() {
  const slot = area.session?.attempt.slot;
  const puzzle = slot?.date ? nextUnsolved(store, area.pack, slot) : undefined;
  return puzzle && { game: name, date: slot?.date, ...choiceOf(puzzle) };
}

function showSurroundings() {
  const { session, calendar, pack } = area;
  showWays();
  if (!session || !calendar) return;
  const { slot } = session.attempt;
  // A pick that is still loading stays picked.
  if (!stage.hasAttribute("aria-busy")) {
    showPickers(slot, pack, calendar);
    showAddress();
  }
  fill(byId("puzzle-date"), words.sourceName(slot.date, calendar.today()));
  const next = nextOfTheDay();
  fill(byId("next"), next ? t("result.next", { puzzle: words.puzzleName(name, next) }) : t("result.another"));

  const lapse = calendar.hasLapsed ? t("absent.ended", { date: words.dayName(calendar.today()) }) : "";
  if (!lapse) removeNotice("lapsed");
  else if (lapse !== lapseTold) showNotice(words, "lapsed", lapse);
  lapseTold = lapse;
}

/** What goes without saying stays out of the address, so that a bookmark opens each day's puzzle. */
function showAddress() {
  const [slot, today] = [area.session?.attempt.slot, area.calendar?.today()];
  if (!slot || !today) return;
  const featured = site.featuredOn(name, today);
  const isFeatured = slot.size === featured?.size && slot.level === featured.level;
  const undated = isFeatured ? { game: name } : { ...slot, date: undefined };
  const url = site.playUrl(slot.date === today ? undated : slot);
  // Safari limits how often an address may be set.
  if (url !== location.href || url !== addressShown) setAddress(url);
  addressShown = url;
}

/**
 * A player who comes back to a finished or untouched board gets the new day's. Anyone else is asked.
 * @type {PlayArea["onNewDay"]}
 */
function greetNewDay({ previous, wasAway }) {
  const { calendar } = area;
  const slot = area.session?.attempt.slot;
  if (!slot || !calendar || slot.date === calendar.today()) return;
  const run = () => area.open(todaysWish(site, calendar, slot));
  if (wasAway && slot.date === previous && area.isIdle) run();
  else showNotice(words, "new-day", t("play.new_day"), { label: t("play.new_day_action"), run });
}
