// The play page: a board, and the controls that choose the puzzle.

import { addSwitches } from "../dialogs.js";
import { byId, fill, html } from "../dom.js";
import { choiceOf, idOf } from "../ids.js";
import { removeNotice, showNotice } from "../notices.js";
import { prepareForOffline } from "../offline.js";
import { setUpPage } from "../page.js";
import { PlayArea } from "../play/area.js";
import { nextUnsolved, recordShown, requestInAddress, todaysRequest } from "../play/find-puzzle.js";
import { setUpLinks, setUpPickers } from "../play/navigation.js";
import { focusBoard } from "../play/toolbar.js";
import { PREFIX, setLastOpened } from "../settings.js";
import { loadGame, setAddress } from "../site.js";

const ASKED_TO_PERSIST = `${PREFIX}asked-to-keep`;

const context = setUpPage();
const { site, words, store } = context;
const { t } = words;
const stage = byId("game-root");
const name = stage.dataset.game ?? "";
const game = await loadGame(name);
const area = new PlayArea(context, name, game);
const showPickers = setUpPickers(context, (request) => area.open(request));
const showLinks = setUpLinks(context, area, (request) => area.open({ ...request, addsHistoryEntry: true }));
let [addressShown, staleNoticeShown] = ["", ""];

addSwitches(context, name, game.switches);
area.actions.new = newGame;
area.onOpen = onPuzzleOpened;
area.onChange = showControls;
area.onWin = requestPersistentStorage;
area.onNewDay = offerNewDay;
byId("next").addEventListener("click", playNext);
addEventListener("popstate", openAddress);
if (erasesAfterAWeek()) byId("settings-message").before(html("p", { class: "quiet" }, t("play.safari")));
await openAddress();
if (area.calendars && !area.session) prepareForOffline(site, area.calendars);

function openAddress() {
  return area.open(requestInAddress(store, name));
}

/** @type {PlayArea["onOpen"]} */
function onPuzzleOpened({ slot, puzzle, url, message }, request, previous) {
  const { session, calendars, calendar } = area;
  if (!session || !calendars) return;
  const last = previous?.attempt;
  const isNewGame = request.practice === "new";
  // With this history entry, Back returns to the previous puzzle, for example after a stray tap on New game.
  if (last && (request.addsHistoryEntry || (isNewGame && last.slot.date === calendar?.today()))) {
    setAddress(site.playUrl(last.slot));
    history.pushState(null, "");
  }
  if (isNewGame && session.attempt.result) session.perform("restart");
  const isKept = isNewGame && last && !last.result && last.history.moves > 0 && last.puzzle.id !== puzzle.id;
  if (message) session.say(message);
  else if (isKept && document.getElementById("resume")) session.say(t("play.kept"));
  recordShown(puzzle.id);
  setLastOpened(store, name, puzzle.id);
  if (slot.date === calendar?.today()) removeNotice("new-day");
  prepareForOffline(site, calendars, { slot, url });
}

async function newGame() {
  if (area.session)
    await area.open({ game: name, ...choiceOf(area.session.attempt.puzzle), practice: "new" });
}

/** @param {MouseEvent} click */
async function playNext(click) {
  const next = nextOfTheDay();
  await (next ? area.open(next) : newGame());
  // The button had the focus, and is now hidden.
  const byKeyboard = click.detail === 0;
  if (byKeyboard) focusBoard(stage);
}

function nextOfTheDay() {
  const slot = area.session?.attempt.slot;
  const puzzle = slot?.date ? nextUnsolved(store, area.pack, slot) : undefined;
  return puzzle && { game: name, date: slot?.date, ...choiceOf(puzzle) };
}

function showControls() {
  const { session, calendar, pack } = area;
  showLinks();
  if (!session || !calendar) return;
  const { slot } = session.attempt;
  // While a puzzle loads, the pickers keep showing what the player picked.
  if (!area.isLoading) {
    showPickers(session.attempt, pack, calendar);
    showAddress();
  }
  fill(byId("puzzle-date"), words.sourceName(slot.date, calendar.today()));
  const next = nextOfTheDay();
  fill(byId("next"), next ? t("result.next", { puzzle: words.puzzleName(name, next) }) : t("result.another"));

  const staleNotice = calendar.isStale ? t("absent.ended", { date: words.dayName(calendar.today()) }) : "";
  if (!staleNotice) removeNotice("lapsed");
  else if (staleNotice !== staleNoticeShown) showNotice(words, "lapsed", staleNotice);
  staleNoticeShown = staleNotice;
}

/** The address omits today's date and the featured choice, so that a bookmark opens each day's puzzle. */
function showAddress() {
  const [slot, today] = [area.session?.attempt.slot, area.calendar?.today()];
  if (!slot || !today) return;
  const isFeatured = site.featuredIn(name, today, area.pack)?.id === idOf(slot);
  const undated = isFeatured ? { game: name } : { ...slot, date: undefined };
  const url = site.playUrl(slot.date === today ? undated : slot);
  // Safari limits how often an address may be set.
  if (url !== location.href || url !== addressShown) setAddress(url);
  addressShown = url;
}

/**
 * A player who returns to a solved or untouched board gets the new day's puzzle. Others get a notice.
 * @type {PlayArea["onNewDay"]}
 */
function offerNewDay({ previous, wasHidden }) {
  const { calendar } = area;
  const slot = area.session?.attempt.slot;
  if (!slot || !calendar || slot.date === calendar.today()) return;
  const run = () => area.open(todaysRequest(site, calendar, slot));
  if (wasHidden && slot.date === previous && area.isIdle) run();
  else showNotice(words, "new-day", t("play.new_day"), { label: t("play.new_day_action"), run });
}

/**
 * Asks the browser not to erase the saved data. Firefox passes the question to the player in a prompt over
 * the board, so this asks only once, and after a win.
 */
function requestPersistentStorage() {
  if (store.read(ASKED_TO_PERSIST)) return;
  store.write(ASKED_TO_PERSIST, true);
  if (!store.allIsSaved) return;
  navigator.storage?.persist?.().catch(() => {});
  if (!erasesAfterAWeek()) return;
  const run = () => document.getElementById("export")?.click();
  showNotice(words, "keep", words.t("play.safari"), { label: words.t("settings.export"), run });
}

/**
 * Whether the browser erases a site's data after seven days without a visit. Safari and all iPhone browsers
 * do, except for a site on the Home Screen. Only the user agent shows this.
 */
function erasesAfterAWeek() {
  const { userAgent } = navigator;
  const isSafari = userAgent.includes("AppleWebKit") && !/Chrome|Chromium|Android/.test(userAgent);
  return isSafari && !matchMedia("(display-mode: standalone)").matches;
}
