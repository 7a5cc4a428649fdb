// The page's side of offline play: it starts the service worker, and finds out which packs can be loaded.

/** @import { Slot } from "./ids.js" */
/** @import { Calendar } from "./packs.js" */
/** @import { Site } from "./site.js" */
import { addDays, dayRange } from "./dates.js";
import { sameChoice } from "./ids.js";
import { calendarUrl, dailyPackUrl, levelPackUrl, packUrl } from "./packs.js";

/** An operator may build a year ahead, which is too much to download without asking. */
const MAX_DAYS_AHEAD = 60;
const DAYS_BEHIND = 7;
const TIMEOUT_MS = 1500;

/** @typedef {(packUrl: string) => boolean} IsAvailable Whether a pack can be loaded right now. */

/** @type {IsAvailable} */
const everyPack = () => true;

/**
 * Call this once the page is usable, so that its downloads don't delay the board.
 * @param {Site} site
 * @param {Record<string, Calendar>} calendars
 * @param {{slot?: Slot, url?: string}} [current] The puzzle on the stage. Its pack is stored too, and so is
 *   the practice pack that New game would use. A level pack has only a `url`.
 */
export async function prepareForOffline(site, calendars, { slot, url } = {}) {
  if (site.preview) return;
  /** @type {(first: number, last: number) => string[]} Both limits are in days from today. */
  const dailies = (first, last) =>
    site.games.flatMap((game) => {
      const today = calendars[game].today();
      return dayRange(addDays(today, first), addDays(today, last))
        .filter((day) => calendars[game].has(day))
        .map((day) => dailyPackUrl(site, game, day));
    });
  const practice = site.games.flatMap((game) =>
    calendars[game].practice.map((choice) => packUrl(site, { game, ...choice })),
  );
  const levelPacks = site.levelPacks.map((name) => levelPackUrl(site, name));
  const extra = [url ?? (slot && packUrl(site, slot)) ?? []].flat();
  if (slot && calendars[slot.game].practice.some(sameChoice(slot)))
    extra.push(packUrl(site, { ...slot, date: undefined }));
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", site.root));
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({
      urls: [calendarUrl(site), ...dailies(0, 0), ...dailies(1, MAX_DAYS_AHEAD)],
      extra,
      spare: [...dailies(-DAYS_BEHIND, -1), ...practice, ...levelPacks],
    });
  } catch {
    // Plain HTTP and some private windows have no service workers. The site works online without one.
  }
}

/**
 * While the server answers, every pack is available. Otherwise only the stored packs are.
 * @param {Site} site
 * @param {Promise<boolean>} [answers]
 * @returns {Promise<IsAvailable>}
 */
export async function availablePacks(site, answers = serverAnswers(site)) {
  const tooSlow = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, false));
  if (await Promise.race([answers, tooSlow])) return everyPack;
  try {
    // service-worker.js uses the same cache name.
    const stored = await (await caches.open(`puzzlepack ${site.root} packs`)).keys();
    const urls = new Set(stored.map(({ url }) => url));
    return (url) => urls.has(url);
  } catch {
    return everyPack;
  }
}

/**
 * Like `availablePacks`, but it does not wait. It starts by assuming that every pack is available, and calls
 * `onChange` when it learns otherwise or the connection changes.
 * @param {Site} site
 * @param {() => void} onChange
 * @returns {IsAvailable}
 */
export function watchAvailablePacks(site, onChange) {
  let isAvailable = everyPack;
  let latest = 0;
  const check = async () => {
    const checkNumber = ++latest;
    /** @param {IsAvailable} found */
    const update = (found) => {
      if (checkNumber !== latest || found === isAvailable) return;
      isAvailable = found;
      onChange();
    };
    const answers = serverAnswers(site);
    update(await availablePacks(site, answers));
    // A slow server may still answer after the timeout.
    if (await answers) update(everyPack);
  };
  for (const event of ["online", "offline"]) addEventListener(event, check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();
  return (url) => isAvailable(url);
}

/**
 * Without a service worker nothing is stored, so this assumes that the server answers.
 * @param {Site} site
 */
async function serverAnswers(site) {
  try {
    if (!navigator.serviceWorker?.controller) return true;
    // The worker passes a no-store request to the server. Parsing the answer rejects a network's login page.
    return Boolean(await (await fetch(calendarUrl(site), { cache: "no-store" })).json());
  } catch {
    return false;
  }
}
