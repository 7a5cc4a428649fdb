// The home page: a card for each game, with today's puzzles and how far the player has got.

/** @import { Calendar } from "../packs.js" */
/** @import { Game, Puzzle } from "../types.js" */
import { onNewDay, today } from "../days.js";
import { byId, fill, html, icon, set } from "../dom.js";
import { choiceOf, LEVELS } from "../ids.js";
import { prepareForOffline } from "../offline.js";
import { dailyPackUrl, loadCalendars, loadPack } from "../packs.js";
import { setUpPage } from "../page.js";
import { choose, nextUnsolved, puzzleFor } from "../play/find.js";
import { History } from "../play/history.js";
import { absencePanel, retryPanel, whyAbsent } from "../problems.js";
import { latestFirst, statusOf, unfinished } from "../progress.js";
import { loadGame } from "../site.js";
import { streakBadge } from "../streaks.js";
import { choiceTable } from "../table.js";

const context = setUpPage();
const { site, words, store } = context;
const { t } = words;

onNewDay(show);
store.onChange(show);
show();

async function show() {
  fill(byId("today"), words.dayName(today(), { dateStyle: "full" }));
  const loading = loadCalendars(site);
  const cards = site.games.map(async (name) => {
    const content = await loading
      .then((calendars) => card(name, calendars[name]))
      .catch((error) => [retryPanel(words, error, show)]);
    const holder = document.querySelector(`.game-card[data-game="${name}"] .game-today`);
    const fresh = html("div", { class: "game-today" }, ...content);
    // Replacing an equal card would only drop the keyboard's focus.
    if (!fresh.isEqualNode(holder)) holder?.replaceWith(fresh);
  });
  await Promise.all(cards);
  loading.then(
    (calendars) => prepareForOffline(site, calendars),
    () => {},
  );
}

/**
 * @param {string} name
 * @param {Calendar} calendar
 */
async function card(name, calendar) {
  const date = today();
  if (!calendar.has(date)) return [absencePanel(context, whyAbsent(words, calendar, date), name, calendar)];
  const [game, pack] = await Promise.all([loadGame(name), loadPack(dailyPackUrl(site, name, date))]);
  const choice = choose(store, { game: name }, calendar.sizesOn(date));
  const next = nextUnsolved(store, pack, choice);
  /** @param {Puzzle} puzzle */
  const urlOf = (puzzle) => site.playUrl({ game: name, date, ...choiceOf(puzzle) });
  const href = next ? urlOf(next) : site.playUrl({ game: name, practice: "new" });
  const count = pack.filter((puzzle) => status(puzzle) === "solved").length;
  const table = choiceTable(words, name, calendar.sizesOn(date), LEVELS, (cell) => {
    const puzzle = puzzleFor(pack, cell);
    const label = html(
      "span",
      { class: "unseen" },
      `${words.puzzleName(name, cell)}, ${t(`status.${status(puzzle)}`)}`,
    );
    const link = html(
      "a",
      { class: "tile", href: urlOf(puzzle), "data-status": status(puzzle) },
      icon("check"),
      label,
    );
    return set(link, { "data-next": puzzle === next ? "" : null });
  });
  return [
    html(
      "a",
      { class: "preview", href, tabindex: -1, "aria-hidden": true },
      preview(game, next ?? puzzleFor(pack, choice)),
    ),
    html(
      "div",
      { class: "standing" },
      streakBadge(context, name),
      html("span", { class: "quiet" }, t("home.solved", { count, total: pack.length })),
      html("a", { class: "button primary", href }, ...playLabel(name, next)),
    ),
    set(table, { "aria-label": t("home.grid", { game: t(`${name}.name`) }) }),
    resumeLink(name),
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
 * The board as the player left it.
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
function preview({ rules, picture }, puzzle) {
  const saved = status(puzzle) === "started" ? unfinished.get(store, puzzle.id) : null;
  const steps = status(puzzle) === "solved" ? rules.solution(puzzle) : saved?.history;
  return picture(puzzle, new History(rules, puzzle, steps, saved?.cursor).state);
}

/**
 * The latest unfinished puzzle that is not one of today's.
 * @param {string} name
 */
function resumeLink(name) {
  const slot = latestFirst(unfinished.all(store, name)).find(({ slot }) => slot.date !== today())?.slot;
  if (!slot) return null;
  const source = slot.date ? words.dayName(slot.date, { dateStyle: "medium" }) : t("play.practice");
  return html(
    "a",
    { class: "resume", href: site.playUrl(slot) },
    `${t("home.resume")}: ${words.puzzleName(name, slot)} · ${source}`,
  );
}
