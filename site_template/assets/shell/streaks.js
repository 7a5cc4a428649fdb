// Streaks. A day counts if one of its puzzles was started while it was today's, and was solved at any time.

/** @import { Calendar } from "./packs.js" */
/** @import { Store } from "./storage.js" */
/** @import { BoardContext, Day } from "./types.js" */
import { addDays, dayRange, daysBetween, isDay, today } from "./dates.js";
import { html, icon } from "./dom.js";
import { solves } from "./progress.js";

export const EXCUSED = "excused:";
const WAITING = "waiting:";

/**
 * @param {Store} store
 * @param {string} game
 */
export function streakDays(store, game) {
  return new Set(
    solves.all(store, game).flatMap(({ slot, record }) => (record.onTheDay && slot.date ? [slot.date] : [])),
  );
}

/**
 * Records which day each game offers as today's. If a player visits on two days in a row and the site skips
 * days between those visits, the player had no chance to play them. Such days are *excused*: they don't break
 * a streak.
 * @param {Store} store
 * @param {Record<string, Calendar>} calendars
 */
export function recordVisit(store, calendars) {
  for (const [game, calendar] of Object.entries(calendars)) {
    const [local, offered, before] = [today(), calendar.today(), lastDelay(store, game)];
    if (before && local <= addDays(before.local, 1) && offered > before.offered) {
      for (const day of dayRange(before.offered, offered).slice(1, -1))
        store.write(`${EXCUSED}${game}-${day}`, 1);
    }
    if (offered < local) store.write(WAITING + game, [local, offered]);
    else store.remove(WAITING + game);
  }
}

/**
 * The player's date at the last visit and the older day that the site offered then, or null if they matched.
 * @param {Store} store
 * @param {string} game
 */
function lastDelay(store, game) {
  const [local, offered] = store.readList(WAITING + game);
  return isDay(local) && isDay(offered) ? { local, offered } : null;
}

/**
 * @param {Store} store
 * @param {string} game
 */
export function streaks(store, game) {
  /** @param {Day} day */
  const nextRequiredDay = (day) => {
    do day = addDays(day, 1);
    while (store.read(`${EXCUSED}${game}-${day}`));
    return day;
  };
  const delay = lastDelay(store, game);
  const now = addDays(today(), delay ? daysBetween(delay.local, delay.offered) : 0);
  // After a flight west, the latest solved day can be ahead of the player's date.
  const latest = addDays(today(), 2);
  let [current, best, run, due] = [0, 0, 0, ""];
  for (const day of [...streakDays(store, game)].sort()) {
    run = day <= due ? run + 1 : 1;
    best = Math.max(best, run);
    due = nextRequiredDay(day);
    if (now <= due && day <= latest) current = run;
  }
  return { current, best };
}

/**
 * Returns null when there is no streak.
 * @param {BoardContext} context
 * @param {string} game
 */
export function streakBadge({ words: { t }, store }, game) {
  const count = streaks(store, game).current;
  return count ? html("span", { class: "streak" }, icon("streak"), t("home.streak", { count })) : null;
}
