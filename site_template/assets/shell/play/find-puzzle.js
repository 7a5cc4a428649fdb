// Finds the puzzle that an address, a picker or a button asks for.

/** @import { Slot } from "../ids.js" */
/** @import { Calendar } from "../packs.js" */
/** @import { Site } from "../site.js" */
/** @import { Store } from "../storage.js" */
/** @import { Choice, Context, Puzzle } from "../types.js" */
import { isDay } from "../dates.js";
import { choiceOf, idOf, LEVELS, parseId, sameChoice } from "../ids.js";
import { whyNoPuzzle } from "../notices.js";
import { availablePacks } from "../offline.js";
import { dailyPackUrl, LoadFailed, loadPack, NotFound, packUrl, undefinedOn } from "../packs.js";
import { lastPlayed, playedDays, resumable, statusOf, unfinished } from "../progress.js";
import { findBoard } from "../saved-boards.js";
import { lastOpened } from "../settings.js";

/**
 * The parts of a puzzle's id that were asked for. `practice` may also be "new", or "last" for the unsolved
 * practice puzzle that the player saw last.
 * @typedef {Partial<Slot> & {game: string} & RequestOptions} PuzzleRequest
 */
/**
 * @typedef {object} RequestOptions
 * @property {boolean} [isEmbedded] All readers get the same puzzle, whatever they chose before.
 * @property {boolean} [addsHistoryEntry] The browser's Back button returns to the previous puzzle.
 * @property {PuzzleRequest} [fallback] What to open instead, if the puzzle does not exist.
 */
/** @typedef {{slot: Slot, puzzle: Puzzle, pack: Puzzle[], url?: string, message?: string}} Found */

/** @type {Map<string, number>} When this page last showed each puzzle, so that New game can prefer others. */
const shown = new Map();

/** @param {string} id */
export function recordShown(id) {
  shown.set(id, Date.now() / 1000);
}

/**
 * @param {string} game
 * @returns {PuzzleRequest}
 */
export function requestInQuery(game) {
  const query = new URLSearchParams(location.search);
  const [date, size, level, practice] = ["date", "size", "difficulty", "practice"].map(
    (name) => query.get(name)?.trim().toLowerCase().replace("×", "x") || undefined,
  );
  return { game, date: date && isDay(date) ? date : undefined, size, level, practice };
}

/**
 * An address with no query returns to a game that was left unfinished earlier today.
 * @param {Store} store
 * @param {string} game
 * @returns {PuzzleRequest}
 */
export function requestInAddress(store, game) {
  const [request, last] = [requestInQuery(game), lastOpened(store, game)];
  const isBare = !(request.date || request.size || request.level || request.practice);
  const resumes = isBare && last?.wasToday && unfinished.get(store, idOf(last.slot));
  return resumes ? { ...last.slot, fallback: request } : request;
}

/**
 * @param {Context} context
 * @param {PuzzleRequest} request
 * @param {Calendar} calendar
 * @returns {Promise<Found | string>} The puzzle, or the reason why there is none.
 */
export async function findPuzzle(context, request, calendar) {
  const found = await (request.practice ? findPractice : findDaily)(context, request, calendar);
  const { fallback } = request;
  return typeof found === "string" && fallback ? findPuzzle(context, fallback, calendar) : found;
}

/** @type {typeof findPuzzle} */
async function findPractice(context, request, calendar) {
  const { words, store } = context;
  const { game, practice = "" } = request;
  const choice = choose(store, request, calendar.usualChoices);
  if (practice === "new") return findNew(context, game, choice, calendar);
  // A retired board may have a size or difficulty that the site no longer offers.
  const size = request.size ?? choice.size;
  const level = LEVELS.find((name) => name === request.level) ?? choice.level;
  if (practice === "last") {
    const last = await lastUnsolvedPractice(context, { game, size, level }, calendar);
    return last ? findPractice(context, last, calendar) : findNew(context, game, choice, calendar);
  }
  const slot = parseId(idOf({ game, size, level, practice }));
  return (slot && (await findBoard(context, slot, practice))) ?? words.t("absent.practice");
}

/**
 * The unsolved practice puzzle of a size and difficulty that the player saw last. It may be a retired one.
 * @param {Context} context
 * @param {Slot} wanted
 * @param {Calendar} calendar
 */
async function lastUnsolvedPractice(context, wanted, calendar) {
  const { site, store } = context;
  const searches = resumable(store, wanted.game)
    .filter(({ slot }) => slot.practice && sameChoice(wanted)(slot))
    .map(({ slot, record }) => findBoard(context, slot, record.fingerprint).catch(undefinedOn(LoadFailed)));
  const started = (await Promise.all(searches)).flatMap((found) => found?.slot ?? []);
  const unsolved = [...started, ...(await practiceSlots(site, wanted, calendar))].filter(
    (slot) => unfinished.get(store, idOf(slot)) || statusOf(store, idOf(slot)) === "new",
  );
  const times = unsolved.map((slot) => lastSeen(store, idOf(slot)));
  return Math.max(...times) > 0 ? unsolved[times.indexOf(Math.max(...times))] : undefined;
}

/**
 * @param {Store} store
 * @param {string} id
 */
function lastSeen(store, id) {
  return Math.max(lastPlayed(store, id), shown.get(id) ?? 0);
}

/**
 * Uses the requested size and difficulty, else the player's last choice, else the smallest and easiest.
 * @param {Store} store
 * @param {PuzzleRequest} request
 * @param {Choice[]} choices
 * @returns {Choice}
 */
export function choose(store, request, choices) {
  const last = request.isEmbedded ? null : lastOpened(store, request.game)?.slot;
  for (const wanted of [request, last]) {
    for (const part of /** @type {const} */ (["size", "level"])) {
      const matching = choices.filter((choice) => choice[part] === wanted?.[part]);
      if (matching.length > 0) choices = matching;
    }
  }
  return choices[0] ?? { size: "", level: LEVELS[0] };
}

/**
 * A request for today's featured puzzle or, if there is none, for the current size and difficulty.
 * @param {Site} site
 * @param {Calendar} calendar
 * @param {Slot} slot
 * @returns {PuzzleRequest}
 */
export function todaysRequest(site, calendar, { game, size, level }) {
  const today = calendar.today();
  if (calendar.hasTitledPuzzle(today)) return { game, date: today };
  return { game, ...(site.featuredOn(game, today) ?? { size, level }) };
}

/**
 * The first unsolved puzzle of a pack from a choice on, or else the nearest one before it.
 * @param {Store} store
 * @param {Puzzle[]} pack
 * @param {Choice} choice
 */
export function nextUnsolved(store, pack, choice) {
  const start = pack.indexOf(puzzleFor(pack, choice));
  const ordered = [...pack.slice(start), ...pack.slice(0, start).reverse()];
  return ordered.find(({ id, fingerprint }) => statusOf(store, id, fingerprint) !== "solved");
}

/**
 * The pack's puzzle for a choice, or else its first puzzle.
 * @param {Puzzle[]} pack
 * @param {Choice} choice
 */
export function puzzleFor(pack, choice) {
  return pack[pack.map(choiceOf).findIndex(sameChoice(choice))] ?? pack[0];
}

/**
 * The board of the player's saved game, if they have one for this request, or else the day's board.
 * @type {typeof findPuzzle}
 */
async function findDaily(context, request, calendar) {
  const { words, store } = context;
  const { game, date = calendar.today(), size = "", level = "" } = request;
  const slot = { game, date, size, level };
  const saved = unfinished.get(store, idOf(slot));
  if (!saved) return findInCalendar(context, request, calendar);
  const board = await findBoard(context, slot, saved.fingerprint).catch(undefinedOn(LoadFailed));
  // Offline, it may be unknown whether the saved board is gone.
  if (board !== null) return board ?? findInCalendar(context, request, calendar);
  const other = await findInCalendar(context, request, calendar).catch(undefinedOn(NotFound));
  if (typeof other !== "object") return words.t("absent.saved");
  return { ...other, message: words.t("play.replaced") };
}

/** @type {typeof findPuzzle} */
async function findInCalendar({ site, words, store }, request, calendar) {
  const { game, date = calendar.today() } = request;
  if (!calendar.has(date)) return whyNoPuzzle(words, calendar, date);
  // An embedded puzzle is available in every time zone once the site has released its day.
  const isPlayable = calendar.isPlayable(date) || (request.isEmbedded && date <= calendar.lastReleased);
  // A player who has flown west may still open a day that they started.
  if (!isPlayable && !playedDays(store, game).includes(date)) return whyNoPuzzle(words, calendar, date);
  const pack = await loadPack(dailyPackUrl(site, game, date));
  const featured = request.size || request.level ? undefined : site.featuredIn(game, date, pack);
  const puzzle = featured ?? puzzleFor(pack, choose(store, request, calendar.choicesOn(date)));
  return { slot: { game, date, ...choiceOf(puzzle) }, puzzle, pack };
}

/**
 * Chooses the puzzle for New game: an unplayed practice puzzle, else an unplayed one from a past day, else
 * the one played longest ago. Offline, it uses only stored packs.
 * @param {Context} context
 * @param {string} game
 * @param {Choice} choice
 * @param {Calendar} calendar
 * @returns {Promise<Found | string>}
 */
async function findNew(context, game, choice, calendar) {
  const { site, words, store } = context;
  const isAvailable = await availablePacks(site);
  const hasPractice = isAvailable(packUrl(site, { game, ...choice }));
  const pool = hasPractice ? await practiceSlots(site, { game, ...choice }, calendar) : [];
  const today = calendar.today();
  const pastDays = calendar
    .playableDays()
    .filter((day) => day < today && calendar.choicesOn(day).some(sameChoice(choice)))
    .filter((date) => isAvailable(packUrl(site, { game, date, ...choice })));
  const slots = [...pool, ...pastDays.reverse().map((date) => ({ game, date, ...choice }))];
  if (slots.length === 0) return words.t(hasPractice ? "play.no_other" : "site.offline_puzzle");

  const times = slots.map(idOf).map((id) => lastSeen(store, id));
  const index = times.indexOf(Math.min(...times));
  const slot = slots[index];
  const found = await (slot.date ? findInCalendar : findPractice)(context, slot, calendar);
  if (typeof found === "string") return found;
  if (times[index] > 0) return { ...found, message: words.t("play.repeat") };
  if (!slot.date) return found;
  return { ...found, message: words.t("play.from_archive", { date: words.dayName(slot.date) }) };
}

/**
 * @param {Site} site
 * @param {Slot} slot It names a practice pack.
 * @param {Calendar} calendar
 * @returns {Promise<Slot[]>}
 */
async function practiceSlots(site, slot, calendar) {
  const pack = calendar.practice.some(sameChoice(slot)) ? await loadPack(packUrl(site, slot)) : [];
  return pack.map(({ fingerprint }) => ({ ...slot, practice: fingerprint }));
}
