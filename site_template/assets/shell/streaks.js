// A streak day has a puzzle that was begun while it was today's, and then solved, however much later.

/** @import { Calendar } from "./packs.js" */
/** @import { Store } from "./storage.js" */
/** @import { Context, Day } from "./types.js" */
import { addDays, daysBetween, daysFrom, isDay, today } from "./days.js";
import { html, icon } from "./dom.js";
import { solves } from "./progress.js";

export const EXCUSED = "excused:";
const WAITING = "waiting:";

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
 * Notes which day each game offers as today's. If a player comes on two days running and the site has jumped
 * further than that, the days between were never theirs to play, and are excused.
 * @param {Store} store
 * @param {Record<string, Calendar>} calendars
 */
export function noteVisit(store, calendars) {
  for (const [game, calendar] of Object.entries(calendars)) {
    const [own, offered, before] = [today(), calendar.today(), lastWait(store, game)];
    if (before && own <= addDays(before.own, 1) && offered > before.offered) {
      for (const day of daysFrom(before.offered, offered).slice(1, -1))
        store.write(`${EXCUSED}${game}-${day}`, 1);
    }
    if (offered < own) store.write(WAITING + game, [own, offered]);
    else store.remove(WAITING + game);
  }
}

/**
 * The player's date at their last visit and the day that stood in for it, if one did.
 * @param {Store} store
 * @param {string} game
 */
function lastWait(store, game) {
  const stored = store.read(WAITING + game);
  const [own, offered] = Array.isArray(stored) ? stored : [];
  return isDay(own) && isDay(offered) ? { own, offered } : null;
}

/**
 * @param {Store} store
 * @param {string} game
 */
export function streaks(store, game) {
  /** @param {Day} day */
  const dueAfter = (day) => {
    do day = addDays(day, 1);
    while (store.read(`${EXCUSED}${game}-${day}`));
    return day;
  };
  const wait = lastWait(store, game);
  const now = addDays(today(), wait ? daysBetween(wait.own, wait.offered) : 0);
  // After a flight west the latest day can be tomorrow.
  const latest = addDays(today(), 2);
  let [current, best, run, due] = [0, 0, 0, ""];
  for (const day of [...streakDays(store, game)].sort()) {
    run = day <= due ? run + 1 : 1;
    best = Math.max(best, run);
    due = dueAfter(day);
    if (now <= due && day <= latest) current = run;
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
