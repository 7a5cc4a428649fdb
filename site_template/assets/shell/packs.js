// Loads packs, and the calendar that says which there are.

/** @import { Site } from "./site.js" */
/** @import { Choice, Day, Puzzle } from "./types.js" */
import { daysFrom, today } from "./days.js";

const TIMEOUT_MS = 30_000;

/** @typedef {{from: Day, to: Day, sizes: string[]}} Range */

/** A file did not arrive, or is not what it should be. Trying again may help. */
export class LoadFailed extends Error {}

/** One game's part of packs/calendar.json. */
export class Calendar {
  /** @param {{ranges: Range[], practice: string[]}} [built] */
  constructor({ ranges, practice } = { ranges: [], practice: [] }) {
    this.ranges = ranges;
    this.practiceSizes = practice;
  }

  /**
   * Empty if the day has no pack.
   * @param {Day} day
   */
  sizesOn(day) {
    return this.ranges.find(({ from, to }) => from <= day && day <= to)?.sizes ?? [];
  }

  /** @param {Day} day */
  has(day) {
    return this.sizesOn(day).length > 0;
  }

  /** The built days up to the player's today, oldest first. */
  released() {
    const now = today();
    return this.ranges.flatMap(({ from, to }) => daysFrom(from, to < now ? to : now));
  }
}

/**
 * @param {Site} site
 * @returns {Promise<Record<string, Calendar>>}
 */
export async function loadCalendars(site) {
  const { games } = await loadJson(new URL("packs/calendar.json", site.root).href);
  if (!games) throw new LoadFailed("The calendar lists no games");
  return Object.fromEntries(site.games.map((game) => [game, new Calendar(games[game])]));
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
 * @param {Site} site
 * @param {string} game
 * @param {Choice} choice
 */
export function practicePackUrl(site, game, { size, level }) {
  return new URL(`packs/${game}/practice-${size}-${level}.json`, site.root).href;
}

/** @type {Map<string, Puzzle[]>} */
const loaded = new Map();

/**
 * @param {string} url
 * @returns {Promise<Puzzle[]>}
 */
export async function loadPack(url) {
  const puzzles = loaded.get(url) ?? (await loadJson(url)).puzzles;
  if (!Array.isArray(puzzles) || puzzles.length === 0) throw new LoadFailed(`${url} holds no puzzles`);
  loaded.set(url, puzzles);
  return puzzles;
}

/** @param {string} url */
async function loadJson(url) {
  const content = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (content?.format !== 1) throw new LoadFailed(`${url} could not be loaded`);
  return content;
}
