// Loads packs, and the calendar that lists them.

/** @import { Slot } from "./ids.js" */
/** @import { Site } from "./site.js" */
/** @import { Choice, Day, Puzzle } from "./types.js" */
import { addDays, dayRange, daysBetween, onNewDay, today } from "./dates.js";
import { LEVELS } from "./ids.js";

const FORMATS = [1, 2];
export const TIMEOUT_MS = 30_000;
const POLL_MS = 60_000;
/** The largest difference in days between the dates of two places on Earth. */
const MAX_DATE_GAP = 2;

/**
 * Each of `sizes` in each of `difficulties`, and also the `extras`, such as "11x10 medium".
 * @typedef {{sizes: string[], difficulties?: string[], extras?: string[]}} Offer
 */
/** @typedef {Offer & {from: Day, to: Day, titled?: boolean}} Range */

/** A file did not arrive, or its content is wrong. Trying again may help. */
export class LoadFailed extends Error {}

/** The server answered that it has no such file. */
export class NotFound extends LoadFailed {}

/**
 * A handler for `catch` that turns one kind of error into undefined, and throws any other again.
 * @param {typeof LoadFailed} kind
 * @returns {(error: unknown) => undefined}
 */
export function undefinedOn(kind) {
  return (error) => {
    if (!(error instanceof kind)) throw error;
  };
}

/** One game's part of packs/calendar.json. */
export class Calendar {
  #isPreview;

  /**
   * @param {{ranges: Range[], practice: string[], practice_extras?: string[]}} [built]
   * @param {{isPreview?: boolean, lastReleased?: Day | null}} [site]
   */
  constructor(built = { ranges: [], practice: [] }, { isPreview = false, lastReleased } = {}) {
    this.lastReleased = lastReleased ?? "";
    this.#isPreview = isPreview;
    this.ranges = built.ranges;
    this.practice = choicesIn({ sizes: built.practice, extras: built.practice_extras });
  }

  /**
   * The puzzles in a day's pack, with the extra ones last. The list is empty if the day has no pack.
   * @param {Day} day
   */
  choicesOn(day) {
    return choicesIn(this.#rangeOn(day) ?? { sizes: [] });
  }

  /** The choices that New game can offer. */
  get usualChoices() {
    return [...this.practice, ...this.ranges.flatMap((range) => choicesIn({ ...range, extras: [] }))];
  }

  /** @param {Day} day */
  has(day) {
    return this.#rangeOn(day) !== undefined;
  }

  /** @param {Day} day */
  hasTitledPuzzle(day) {
    return this.#rangeOn(day)?.titled === true;
  }

  /**
   * The day whose puzzles are offered as today's. This is the player's date, or the newest built day if that
   * is earlier. On launch day, a player whose date is behind the site's gets the first day.
   */
  today() {
    const local = today();
    const [first = local, last = local] = [this.ranges[0]?.from, this.ranges.at(-1)?.to];
    if (local > last) return last;
    const hasJustLaunched = first <= this.lastReleased && this.lastReleased <= addDays(local, MAX_DATE_GAP);
    return local < first && (this.#isPreview || hasJustLaunched) ? first : local;
  }

  /** How many days today's puzzles are behind the player's date. */
  get daysBehind() {
    return daysBetween(this.today(), today());
  }

  /** Whether the delay is more than time zones can explain, which means that the builds have stopped. */
  get isStale() {
    return this.daysBehind > MAX_DATE_GAP;
  }

  /**
   * Whether a day is built and may be played.
   * @param {Day} day
   */
  isPlayable(day) {
    return this.has(day) && (this.#isPreview || day <= this.today());
  }

  /** The days that can be played, oldest first. */
  playableDays() {
    const now = this.today();
    return this.ranges.flatMap(({ from, to }) => dayRange(from, this.#isPreview || to < now ? to : now));
  }

  /** @param {Day} day */
  #rangeOn(day) {
    return this.ranges.find(({ from, to }) => from <= day && day <= to);
  }
}

/**
 * @param {Offer} offer
 * @returns {Choice[]}
 */
function choicesIn({ sizes, difficulties = LEVELS, extras = [] }) {
  const usual = sizes.flatMap((size) => difficulties.map((level) => [size, level]));
  return [...usual, ...extras.map((name) => name.split(" "))].map(([size, level]) => ({ size, level }));
}

/** @param {Site} site */
export async function loadCalendars(site) {
  const { games, released } = await loadJson(calendarUrl(site), "no-cache");
  if (!games) throw new LoadFailed("The calendar lists no games");
  const shared = { isPreview: site.preview, lastReleased: released };
  return Object.fromEntries(site.games.map((game) => [game, new Calendar(games[game], shared)]));
}

/**
 * Calls back when the calendars should be loaded again: when the date changes, and once a minute while
 * `isWaiting` returns true.
 * @param {() => boolean} isWaiting
 * @param {(wasHidden: boolean) => void} callback
 */
export function onCalendarOutdated(isWaiting, callback) {
  /** @param {boolean} wasHidden */
  const poll = (wasHidden) => !document.hidden && isWaiting() && callback(wasHidden);
  onNewDay(({ wasHidden }) => callback(wasHidden));
  setInterval(() => poll(false), POLL_MS);
  document.addEventListener("visibilitychange", () => poll(true));
}

/** @param {Site} site */
export function calendarUrl(site) {
  return new URL("packs/calendar.json", site.root).href;
}

/**
 * @param {Site} site
 * @param {string} game
 * @param {Day} day
 */
export function dailyPackUrl(site, game, day) {
  return new URL(`packs/${game}/${day}.json`, site.root).href;
}

/**
 * The daily or practice pack that a puzzle was published in.
 * @param {Site} site
 * @param {Slot} slot
 * @param {"practice" | "retired"} [kind] A retired pack has the boards that were once in a practice pack.
 */
export function packUrl(site, { game, date, size, level }, kind = "practice") {
  return new URL(`packs/${game}/${date ?? `${kind}-${size}-${level}`}.json`, site.root).href;
}

/**
 * @param {Site} site
 * @param {string} name
 */
export function levelPackUrl(site, name) {
  return new URL(`packs/level-packs/${encodeURIComponent(name)}.json`, site.root).href;
}

/** @type {Map<string, Promise<Puzzle[]>>} */
const loaded = new Map();

/**
 * Loads a pack once for each page. A load that fails is tried again at the next call.
 * @param {string} url
 */
export function loadPack(url) {
  const loading = loaded.get(url) ?? fetchPack(url, "no-cache");
  loaded.set(url, loading);
  loading.catch(() => loaded.delete(url));
  return loading;
}

/**
 * @param {string} url
 * @param {RequestCache} cache With "no-store", the service worker never answers from its stored copy.
 * @returns {Promise<Puzzle[]>}
 */
export async function fetchPack(url, cache) {
  const { puzzles } = await loadJson(url, cache);
  if (!Array.isArray(puzzles) || puzzles.length === 0) throw new LoadFailed(`${url} has no puzzles`);
  return puzzles;
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 */
async function loadJson(url, cache) {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  if (response?.status === 404 || response?.status === 410) throw new NotFound(`${url} does not exist`);
  const content = response?.ok ? await response.json().catch(() => null) : null;
  if (!FORMATS.includes(content?.format)) throw new LoadFailed(`${url} could not be loaded`);
  return content;
}
