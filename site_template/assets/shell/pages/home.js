// The home page: a card for each game, with today's puzzles and how far the player has got.

/** @import { Calendar } from "../packs.js" */
/** @import { Day, Game, Puzzle } from "../types.js" */
import { today } from "../dates.js";
import { byId, fill, html, icon, set } from "../dom.js";
import { choiceOf, levelsIn, sameChoice, sizesIn } from "../ids.js";
import { noPuzzlePanel, retryPanel, showNotice, whyNoPuzzle } from "../notices.js";
import { prepareForOffline, watchAvailablePacks } from "../offline.js";
import { dailyPackUrl, loadCalendars, loadPack, onCalendarOutdated } from "../packs.js";
import { setUpPage } from "../page.js";
import { choose, nextUnsolved, puzzleFor } from "../play/find-puzzle.js";
import { History } from "../play/history.js";
import { statusOf, unfinished } from "../progress.js";
import { watchSavedGames } from "../saved-boards.js";
import { loadGame, setAddress } from "../site.js";
import { recordVisit, streakBadge } from "../streaks.js";
import { byline, choiceTable } from "../widgets.js";

/** How many of a game's unfinished puzzles are listed before the rest are collapsed. */
const MAX_LISTED = 3;

const context = setUpPage();
const { site, words, store } = context;
const { t } = words;
const isAvailable = watchAvailablePacks(site, show);
const savedGames = watchSavedGames(context, show);

/** Whether the pack for the player's date is not published yet. */
let isWaiting = false;

explainOfflineRedirect();
onCalendarOutdated(() => isWaiting, show);
store.onChange(show);
show();

async function show() {
  if (!byId("today").textContent) showDate(today());
  const loading = loadCalendars(site).then((calendars) => {
    recordVisit(store, calendars);
    return calendars;
  });
  const cards = site.games.map(async (name) => {
    const content = await loading
      .then((calendars) => card(name, calendars[name]))
      .catch((error) => [retryPanel(words, error, show), resumeLinks(name)]);
    const current = document.querySelector(`.game-card[data-game="${name}"] .game-today`);
    const fresh = html("div", { class: "game-today" }, ...content);
    // An unchanged card is not replaced, because that would lose the keyboard's focus.
    if (!fresh.isEqualNode(current)) current?.replaceWith(fresh);
  });
  const calendars = await loading.catch(() => null);
  const days = Object.values(calendars ?? {}).map((calendar) => calendar.today());
  if (calendars) isWaiting = days.some((day) => day < today());
  showDate(days.sort().at(-1) ?? today());
  await Promise.all(cards);
  if (calendars) prepareForOffline(site, calendars);
}

/** @param {Day} day */
function showDate(day) {
  fill(byId("today"), words.dayName(day, { dateStyle: "full" }));
}

/**
 * @param {string} name
 * @param {Calendar} calendar
 */
async function card(name, calendar) {
  const date = calendar.today();
  if (!calendar.has(date)) {
    const reason = whyNoPuzzle(words, calendar, date);
    return [noPuzzlePanel(context, reason, name, calendar), resumeLinks(name, calendar)];
  }
  const [game, pack] = await Promise.all([loadGame(name), loadPack(dailyPackUrl(site, name, date))]);
  const featured = site.featuredIn(name, date, pack);
  const choices = calendar.choicesOn(date);
  const last = puzzleFor(pack, choose(store, { game: name }, choices));
  const started = status(last) === "new" && savedGames(name).find(({ slot }) => slot.date === date);
  const choice = started && !featured ? started.slot : choiceOf(featured ?? last);
  const next = nextUnsolved(store, pack, choice);
  /** @param {Puzzle} puzzle */
  const urlOf = (puzzle) => site.playUrl({ game: name, date, ...choiceOf(puzzle) });
  const href = next ? urlOf(next) : site.playUrl({ game: name, practice: "new" });
  const count = pack.filter((puzzle) => status(puzzle) === "solved").length;
  const table = choiceTable(words, name, sizesIn(choices), levelsIn(choices), (cell) => {
    if (!choices.some(sameChoice(cell))) return null;
    const puzzle = puzzleFor(pack, cell);
    const isFeatured = puzzle === featured;
    const title = words.puzzleName(name, cell) + (isFeatured ? `, ${puzzle.title ?? t("home.featured")}` : "");
    const label = html("span", { class: "unseen" }, `${title}, ${t(`status.${status(puzzle)}`)}`);
    const flags = { "data-next": puzzle === next ? "" : null, "data-featured": isFeatured ? "" : null };
    const attributes = { class: "tile", href: urlOf(puzzle), "data-status": status(puzzle), ...flags };
    return html("a", attributes, icon("check"), label);
  });
  const newest = t(calendar.isStale ? "absent.ended" : "home.newest", { date: words.dayName(date) });
  const shown = next ?? puzzleFor(pack, choice);
  return [
    calendar.daysBehind > 0 && html("p", { class: "newest quiet" }, newest),
    html("a", { class: "preview", href, tabindex: -1, "aria-hidden": true }, preview(game, shown)),
    html(
      "div",
      { class: "standing" },
      shown === featured && !shown.title && html("span", { class: "featured" }, t("home.featured")),
      byline(words, shown),
      streakBadge(context, name),
      html("span", { class: "quiet" }, t("home.solved", { count, total: pack.length })),
      html("a", { class: "button primary", href }, ...playLabel(name, next)),
    ),
    pack.length > 1 && set(table, { "aria-label": t("home.grid", { game: t(`${name}.name`) }) }),
    resumeLinks(name, calendar, next?.id),
  ];
}

/** @param {Puzzle} puzzle */
function status({ id, fingerprint }) {
  return statusOf(store, id, fingerprint);
}

/**
 * @param {string} name
 * @param {Puzzle | undefined} next
 */
function playLabel(name, next) {
  if (!next) return [t("result.another")];
  const verb = t(status(next) === "started" ? "home.resume" : "home.play");
  return [verb, " ", html("small", {}, words.puzzleName(name, choiceOf(next)))];
}

/**
 * A picture of the board as the player left it.
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
function preview({ rules, picture }, puzzle) {
  const saved = status(puzzle) === "started" ? unfinished.get(store, puzzle.id) : null;
  const steps = status(puzzle) === "solved" ? rules.solution(puzzle) : saved?.history;
  return picture(puzzle, new History(rules, puzzle, steps, saved?.cursor).state);
}

/**
 * Links to the unfinished games that can be loaded, latest first.
 * @param {string} name
 * @param {Calendar} [calendar]
 * @param {string} [mainId] The id of the puzzle that the card's main button opens.
 */
function resumeLinks(name, calendar, mainId) {
  const links = savedGames(name)
    .filter(({ id, url }) => id !== mainId && isAvailable(url))
    .map(({ slot }) => {
      const source = words.sourceName(slot.date, calendar?.today() ?? today());
      const text = `${t("home.resume")}: ${words.puzzleName(name, slot)} · ${source}`;
      return html("a", { class: "resume", href: site.playUrl(slot) }, text);
    });
  if (links.length === 0) return null;
  const folded = links.length > MAX_LISTED + 1 ? links.splice(MAX_LISTED) : [];
  const open = document.querySelector(`.game-card[data-game="${name}"] details[open]`) && "";
  const summary = html("summary", {}, t("home.more", { count: folded.length }));
  const more = folded.length > 0 && html("details", { open }, summary, ...folded);
  return html("div", { class: "unfinished" }, ...links, more);
}

/** The service worker redirects here when it can't load the downloads page. */
function explainOfflineRedirect() {
  if (new URLSearchParams(location.search).get("offline") !== "downloads") return;
  setAddress(site.home.href);
  const run = () => location.assign(site.pageUrl("downloads"));
  showNotice(words, "offline", t("downloads.offline"), { label: t("site.retry"), run });
}
