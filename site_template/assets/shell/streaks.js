// A streak day is one on which a puzzle of that day was begun, and then solved, however much later.

/** @import { Store } from "./storage.js" */
/** @import { Context, Day } from "./types.js" */
import { addDays, today } from "./days.js";
import { html, icon } from "./dom.js";
import { solves } from "./progress.js";

/**
 * @param {Store} store
 * @param {string} game
 * @returns {Set<Day>}
 */
export function streakDays(store, game) {
  return new Set(
    solves.all(store, game).flatMap(({ slot, record }) => (record.onTheDay && slot.date ? [slot.date] : [])),
  );
}

/**
 * @param {Store} store
 * @param {string} game
 */
export function streaks(store, game) {
  let [current, best, run, previous] = [0, 0, 0, ""];
  // Today may still be played, and after a flight west the latest day can be tomorrow.
  const [earliest, latest] = [addDays(today(), -1), addDays(today(), 2)];
  for (const day of [...streakDays(store, game)].sort()) {
    run = addDays(day, -1) === previous ? run + 1 : 1;
    best = Math.max(best, run);
    if (earliest <= day && day <= latest) current = run;
    previous = day;
  }
  return { current, best };
}

/**
 * Null when there is no streak.
 * @param {Context} context
 * @param {string} game
 */
export function streakBadge({ words: { t }, store }, game) {
  const count = streaks(store, game).current;
  return count ? html("span", { class: "streak" }, icon("streak"), t("home.streak", { count })) : null;
}
