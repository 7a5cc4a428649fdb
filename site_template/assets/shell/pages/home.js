// The home page: a card for each game, with today's puzzles and how far the player has got.

/** @import { Calendar } from "../packs.js" */
/** @import { Game, Puzzle } from "../types.js" */
import { onNewDay, today } from "../days.js";
import { byId, fill, html, icon, set } from "../dom.js";
import { choiceOf, LEVELS, playUrl } from "../ids.js";
import { prepareForOffline } from "../offline.js";
import { dailyPackUrl, loadCalendars, loadPack } from "../packs.js";
import { setUpPage } from "../page.js";
import { choose, nextUnsolved, puzzleFor } from "../play/find.js";
import { History } from "../play/history.js";
import { absencePanel, retryPanel, whyAbsent } from "../problems.js";
import { latestFirst, statusOf, unfinished } from "../progress.js";
import { loadGame, site } from "../site.js";
import { onChange } from "../storage.js";
import { streakBadge } from "../streaks.js";
import { choiceTable } from "../table.js";
import { dayName, puzzleName, t } from "../words.js";

setUpPage();
onNewDay(show);
onChange(show);
show();

async function show() {
  fill(byId("today"), dayName(today(), { dateStyle: "full" }));
  const loading = loadCalendars();
  const cards = site.games.map(async (name) => {
    const content = await loading
      .then((calendars) => card(name, calendars[name]))
      .catch((error) => [retryPanel(error, show)]);
    const holder = document.querySelector(`.game-card[data-game="${name}"] .game-today`);
    const fresh = html("div", { class: "game-today" }, ...content);
    // Replacing an equal card would only drop the keyboard's focus.
    if (!fresh.isEqualNode(holder)) holder?.replaceWith(fresh);
  });
  await Promise.all(cards);
  loading.then(prepareForOffline, () => {});
}

/**
 * @param {string} name
 * @param {Calendar} calendar
 */
async function card(name, calendar) {
  const date = today();
  if (!calendar.has(date)) return [absencePanel(whyAbsent(calendar, date), name, calendar)];
  const [game, pack] = await Promise.all([loadGame(name), loadPack(dailyPackUrl(name, date))]);
  const choice = choose({ game: name }, calendar.sizesOn(date));
  const next = nextUnsolved(pack, choice);
  /** @param {Puzzle} puzzle */
  const urlOf = (puzzle) => playUrl({ game: name, date, ...choiceOf(puzzle) });
  const href = next ? urlOf(next) : playUrl({ game: name, practice: "new" });
  const count = pack.filter((puzzle) => status(puzzle) === "solved").length;
  const table = choiceTable(name, calendar.sizesOn(date), LEVELS, (cell) => {
    const puzzle = puzzleFor(pack, cell);
    const label = html(
      "span",
      { class: "unseen" },
      `${puzzleName(name, cell)}, ${t(`status.${status(puzzle)}`)}`,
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
      streakBadge(name),
      html("span", { class: "quiet" }, t("home.solved", { count, total: pack.length })),
      html("a", { class: "button primary", href }, ...playLabel(name, next)),
    ),
    set(table, { "aria-label": t("home.grid", { game: t(`${name}.name`) }) }),
    resumeLink(name),
  ];
}

/** @param {Puzzle} puzzle */
function status({ id, fingerprint }) {
  return statusOf(id, fingerprint);
}

/**
 * @param {string} name
 * @param {Puzzle | undefined} next
 */
function playLabel(name, next) {
  if (!next) return [t("result.another")];
  const verb = t(status(next) === "started" ? "home.resume" : "home.play");
  return [verb, " ", html("small", {}, puzzleName(name, choiceOf(next)))];
}

/**
 * The board as the player left it.
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
function preview({ rules, picture }, puzzle) {
  const saved = status(puzzle) === "started" ? unfinished.get(puzzle.id) : null;
  const steps = status(puzzle) === "solved" ? rules.solution(puzzle) : saved?.history;
  return picture(puzzle, new History(rules, puzzle, steps, saved?.cursor).state);
}

/**
 * The latest unfinished puzzle that is not one of today's.
 * @param {string} name
 */
function resumeLink(name) {
  const slot = latestFirst(unfinished.all(name)).find(({ slot }) => slot.date !== today())?.slot;
  if (!slot) return null;
  const source = slot.date ? dayName(slot.date, { dateStyle: "medium" }) : t("play.practice");
  return html(
    "a",
    { class: "resume", href: playUrl(slot) },
    `${t("home.resume")}: ${puzzleName(name, slot)} · ${source}`,
  );
}
