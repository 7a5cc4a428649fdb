// Starts the service worker, and tells it which packs to keep.

/** @import { Slot } from "./ids.js" */
/** @import { Calendar } from "./packs.js" */
/** @import { Site } from "./site.js" */
import { addDays, daysFrom, today } from "./days.js";
import { dailyPackUrl, practicePackUrl } from "./packs.js";

/** An operator may build a year ahead, which is too much to download unasked. */
const MOST_DAYS_AHEAD = 60;

/**
 * Call it once the page is usable, so that its downloads delay nothing.
 * @param {Site} site
 * @param {Record<string, Calendar>} calendars
 * @param {Slot} [slot] The puzzle in hand. Its own pack is kept too, and the one that New game draws on.
 */
export async function prepareForOffline(site, calendars, slot) {
  const urls = daysFrom(today(), addDays(today(), MOST_DAYS_AHEAD)).flatMap((day) =>
    site.games.filter((game) => calendars[game].has(day)).map((game) => dailyPackUrl(site, game, day)),
  );
  const extra = [];
  if (slot?.date) extra.push(dailyPackUrl(site, slot.game, slot.date));
  if (slot && calendars[slot.game].practiceSizes.includes(slot.size))
    extra.push(practicePackUrl(site, slot.game, slot));
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", site.root));
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({ urls: [new URL("packs/calendar.json", site.root).href, ...urls], extra });
  } catch {
    // Plain HTTP and some private windows have no service workers. The site works online without one.
  }
}
