// Starts the service worker, tells it which packs to keep, and finds out which can be loaded just now.

/** @import { Slot } from "./ids.js" */
/** @import { Calendar } from "./packs.js" */
/** @import { Site } from "./site.js" */
import { addDays, daysFrom } from "./days.js";
import { LEVELS } from "./ids.js";
import { dailyPackUrl, practicePackUrl } from "./packs.js";

/** An operator may build a year ahead, which is too much to download unasked. */
const MOST_DAYS_AHEAD = 60;
const DAYS_BEHIND = 7;
const PATIENCE_MS = 1500;

/** @typedef {(packUrl: string) => boolean} AtHand Whether a pack can be loaded. */

/** @type {AtHand} */
const everyPack = () => true;

/**
 * Call it once the page is usable, so that its downloads delay nothing.
 * @param {Site} site
 * @param {Record<string, Calendar>} calendars
 * @param {Slot} [slot] The puzzle in hand. Its own pack is kept too, and the one that New game draws on.
 */
export async function prepareForOffline(site, calendars, slot) {
  if (site.preview) return;
  /** @type {(first: number, last: number) => string[]} In days from today. */
  const dailies = (first, last) =>
    site.games.flatMap((game) => {
      const today = calendars[game].today();
      return daysFrom(addDays(today, first), addDays(today, last))
        .filter((day) => calendars[game].has(day))
        .map((day) => dailyPackUrl(site, game, day));
    });
  const practice = site.games.flatMap((game) =>
    calendars[game].practiceSizes.flatMap((size) => LEVELS.map((level) => packUrl(site, { game, size, level }))),
  );
  const extra = [];
  if (slot?.date) extra.push(packUrl(site, slot));
  if (slot && calendars[slot.game].practiceSizes.includes(slot.size))
    extra.push(practicePackUrl(site, slot.game, slot));
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", site.root));
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({
      urls: [calendarUrl(site), ...dailies(0, 0), ...dailies(1, MOST_DAYS_AHEAD)],
      extra,
      spare: [...dailies(-DAYS_BEHIND, -1), ...practice],
    });
  } catch {
    // Plain HTTP and some private windows have no service workers. The site works online without one.
  }
}

/**
 * The pack that holds a puzzle.
 * @param {Site} site
 * @param {Slot} slot
 */
export function packUrl(site, slot) {
  return slot.date ? dailyPackUrl(site, slot.game, slot.date) : practicePackUrl(site, slot.game, slot);
}

/**
 * Every pack while the server answers, and otherwise those that are stored.
 * @param {Site} site
 * @param {Promise<boolean>} [answers]
 * @returns {Promise<AtHand>}
 */
export async function packsAtHand(site, answers = serverAnswers(site)) {
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  if (await Promise.race([answers, tooSlow])) return everyPack;
  try {
    // The name is that of service-worker.js.
    const stored = await (await caches.open(`puzzlepack ${site.root} packs`)).keys();
    const urls = new Set(stored.map(({ url }) => url));
    return (url) => urls.has(url);
  } catch {
    return everyPack;
  }
}

/**
 * As `packsAtHand`, for a page that shows itself at once and again when the connection changes.
 * @param {Site} site
 * @param {() => void} onChange
 * @returns {AtHand}
 */
export function watchPacksAtHand(site, onChange) {
  let atHand = everyPack;
  let latest = 0;
  const check = async () => {
    const turn = ++latest;
    /** @param {AtHand} found */
    const take = (found) => {
      if (turn !== latest || found === atHand) return;
      atHand = found;
      onChange();
    };
    const answers = serverAnswers(site);
    take(await packsAtHand(site, answers));
    // A server that is only slow answers in the end.
    if (await answers) take(everyPack);
  };
  for (const event of ["online", "offline"]) addEventListener(event, check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();
  return (url) => atHand(url);
}

/**
 * Without a service worker nothing is stored, so there is no need to ask.
 * @param {Site} site
 */
async function serverAnswers(site) {
  try {
    if (!navigator.serviceWorker?.controller) return true;
    // The worker leaves a no-store request to the server. A network's login page is not JSON.
    return Boolean(await (await fetch(calendarUrl(site), { cache: "no-store" })).json());
  } catch {
    return false;
  }
}

/** @param {Site} site */
function calendarUrl(site) {
  return new URL("packs/calendar.json", site.root).href;
}
