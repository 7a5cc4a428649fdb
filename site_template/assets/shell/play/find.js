// From what the player asks for to a puzzle.

/** @import { Slot } from "../ids.js" */
/** @import { Calendar } from "../packs.js" */
/** @import { Site } from "../site.js" */
/** @import { Store } from "../storage.js" */
/** @import { Choice, Context, Puzzle } from "../types.js" */
import { isDay } from "../days.js";
import { choiceOf, idOf, LEVELS } from "../ids.js";
import { packsAtHand, packUrl } from "../offline.js";
import { dailyPackUrl, loadPack, practicePackUrl } from "../packs.js";
import { lastOpened } from "../preferences.js";
import { whyAbsent } from "../problems.js";
import { lastPlayed, statusOf, unfinished } from "../progress.js";

/**
 * `practice` may also be "new", or "last" for the one in hand at that size and difficulty.
 * @typedef {Partial<Slot> & {game: string, isForEveryone?: boolean, isJourney?: boolean}} Wish
 *   `isForEveryone`: the player's last choice has no say. `isJourney`: Back undoes it.
 */
/** @typedef {{slot: Slot, puzzle: Puzzle, pack: Puzzle[], remark?: string}} Found */

/**
 * When each puzzle was last on this page. New game moves on from those, even if they were only looked at.
 * @type {Map<string, number>}
 */
const shown = new Map();

/** @param {string} id */
export function noteShown(id) {
  shown.set(id, Date.now() / 1000);
}

/**
 * @param {string} game
 * @returns {Wish}
 */
export function wishInQuery(game) {
  const query = new URLSearchParams(location.search);
  const [date, size, level, practice] = ["date", "size", "difficulty", "practice"].map(
    (name) => query.get(name)?.trim().toLowerCase().replace("×", "x") || undefined,
  );
  return { game, date: date && isDay(date) ? date : undefined, size, level, practice };
}

/**
 * A bare address goes back to a game that was left unfinished earlier today.
 * @param {Store} store
 * @param {string} game
 * @returns {Wish}
 */
export function wishInAddress(store, game) {
  const [wish, last] = [wishInQuery(game), lastOpened(store, game)];
  const isBare = !(wish.date || wish.size || wish.level || wish.practice);
  return isBare && last?.wasToday && unfinished.get(store, idOf(last.slot)) ? last.slot : wish;
}

/**
 * @param {Context} context
 * @param {Wish} wish
 * @param {Calendar} calendar
 * @returns {Promise<Found | string>} The puzzle, or the reason why there is none.
 */
export async function find(context, wish, calendar) {
  const { site, words, store } = context;
  if (!wish.practice) return findDaily(context, wish, calendar);
  const sizes = [...calendar.practiceSizes, ...calendar.ranges.flatMap((range) => range.sizes)];
  const choice = choose(store, wish, sizes);
  if (wish.practice === "new") return findNew(context, wish.game, choice, calendar);
  const pool = await practicePool(site, wish.game, choice, calendar);
  if (wish.practice === "last") return inHand(store, pool) ?? findNew(context, wish.game, choice, calendar);
  return pool.find(({ slot }) => slot.practice === wish.practice) ?? words.t("absent.practice");
}

/**
 * The unsolved puzzle that the player had last, if any.
 * @param {Store} store
 * @param {Found[]} pool
 */
function inHand(store, pool) {
  const open = pool.filter(
    ({ puzzle: { id } }) => unfinished.get(store, id) || statusOf(store, id) === "new",
  );
  const times = open.map(({ puzzle }) => lastSeen(store, puzzle.id));
  return Math.max(...times) > 0 ? open[times.indexOf(Math.max(...times))] : undefined;
}

/**
 * @param {Store} store
 * @param {string} id
 */
function lastSeen(store, id) {
  return Math.max(lastPlayed(store, id), shown.get(id) ?? 0);
}

/**
 * What is asked for, else the player's last choice, else the smallest and easiest.
 * @param {Store} store
 * @param {Wish} wish
 * @param {string[]} sizes
 * @returns {Choice}
 */
export function choose(store, wish, sizes) {
  const last = wish.isForEveryone ? null : lastOpened(store, wish.game)?.slot;
  return {
    size: [wish.size, last?.size].find((size) => size && sizes.includes(size)) ?? sizes[0],
    level: [wish.level, last?.level].find((level) => level && LEVELS.includes(level)) ?? LEVELS[0],
  };
}

/**
 * Where a player goes for today's puzzle: to the featured one, else to the size and difficulty in hand.
 * @param {Site} site
 * @param {Calendar} calendar
 * @param {Slot} slot
 * @returns {Wish}
 */
export function todaysWish(site, calendar, { game, size, level }) {
  return { game, ...(site.featuredOn(game, calendar.today()) ?? { size, level }) };
}

/**
 * The first puzzle of a pack that is not solved, starting at a choice and going round.
 * @param {Store} store
 * @param {Puzzle[]} pack
 * @param {Choice} choice
 */
export function nextUnsolved(store, pack, choice) {
  const start = pack.indexOf(puzzleFor(pack, choice));
  const round = [...pack.slice(start), ...pack.slice(0, start)];
  return round.find(({ id, fingerprint }) => statusOf(store, id, fingerprint) !== "solved");
}

/**
 * The pack's first puzzle, if it lacks the one chosen.
 * @param {Puzzle[]} pack
 * @param {Choice} choice
 */
export function puzzleFor(pack, { size, level }) {
  return pack.find((puzzle) => choiceOf(puzzle).size === size && puzzle.difficulty === level) ?? pack[0];
}

/**
 * @param {Context} context
 * @param {Wish} wish
 * @param {Calendar} calendar
 * @returns {Promise<Found | string>}
 */
async function findDaily({ site, words, store }, wish, calendar) {
  const { game, date = calendar.today() } = wish;
  if (!calendar.has(date)) return whyAbsent(words, calendar, date);
  const featured = wish.size || wish.level ? undefined : site.featuredOn(game, date);
  const choice = choose(store, { ...wish, ...featured }, calendar.sizesOn(date));
  // An article's day is out for all its readers once the site has released it.
  const isOut = calendar.isOut(date) || (wish.isForEveryone && date <= calendar.siteDay);
  // A player who has flown west may finish what they began.
  if (!isOut && statusOf(store, idOf({ game, date, ...choice })) === "new")
    return whyAbsent(words, calendar, date);
  const pack = await loadPack(dailyPackUrl(site, game, date));
  const puzzle = puzzleFor(pack, choice);
  return { slot: { game, date, ...choiceOf(puzzle) }, puzzle, pack };
}

/**
 * An unplayed practice puzzle, else an unplayed one from a past day, else the one played longest ago.
 * Offline, it chooses among those that are stored.
 * @param {Context} context
 * @param {string} game
 * @param {Choice} choice
 * @param {Calendar} calendar
 * @returns {Promise<Found | string>}
 */
async function findNew(context, game, choice, calendar) {
  const { site, words, store } = context;
  const isAtHand = await packsAtHand(site);
  const hasPractice = isAtHand(practicePackUrl(site, game, choice));
  const pool = hasPractice ? await practicePool(site, game, choice, calendar) : [];
  const today = calendar.today();
  const pastDays = calendar
    .released()
    .filter((day) => day < today && calendar.sizesOn(day).includes(choice.size))
    .filter((date) => isAtHand(packUrl(site, { game, date, ...choice })));
  /** @type {Slot[]} */
  const slots = [
    ...pool.map(({ slot }) => slot),
    ...pastDays.reverse().map((date) => ({ game, date, ...choice })),
  ];
  if (slots.length === 0) return words.t(hasPractice ? "play.no_other" : "site.offline_puzzle");

  const times = slots.map(idOf).map((id) => lastSeen(store, id));
  const index = times.indexOf(Math.min(...times));
  const slot = slots[index];
  const found = pool[index] ?? (await findDaily(context, slot, calendar));
  if (typeof found === "string") return found;
  if (times[index] > 0) return { ...found, remark: words.t("play.repeat") };
  return slot.date
    ? { ...found, remark: words.t("play.from_archive", { date: words.dayName(slot.date) }) }
    : found;
}

/**
 * @param {Site} site
 * @param {string} game
 * @param {Choice} choice
 * @param {Calendar} calendar
 * @returns {Promise<Found[]>}
 */
async function practicePool(site, game, choice, calendar) {
  const pack = calendar.practiceSizes.includes(choice.size)
    ? await loadPack(practicePackUrl(site, game, choice))
    : [];
  return pack.map((puzzle) => ({ slot: { game, ...choice, practice: puzzle.fingerprint }, puzzle, pack }));
}
