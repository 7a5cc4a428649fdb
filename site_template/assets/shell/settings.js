// The player's saved settings, and the puzzle that each game last showed.

/** @import { Store } from "./storage.js" */
import { today } from "./dates.js";
import { parseId } from "./ids.js";

export const PREFIX = "setting:";
export const THEMES = ["auto", "light", "dark"];

/** @param {Store} store */
export function theme(store) {
  const stored = store.read(`${PREFIX}theme`);
  return THEMES.find((name) => name === stored) ?? "auto";
}

/** @param {Store} store */
export function showsTimer(store) {
  return store.read(`${PREFIX}timer`) !== false;
}

/**
 * Whether one of a game's `switches` is on.
 * @param {Store} store
 * @param {string} game
 * @param {string} name
 */
export function isSwitchOn(store, game, name) {
  return store.read(`${PREFIX}switch-${game}-${name}`) === true;
}

/**
 * @param {Store} store
 * @param {"theme" | "timer" | "language" | `switch-${string}`} name
 * @param {string | boolean} value
 */
export function saveSetting(store, name, value) {
  store.write(PREFIX + name, value);
  store.reportChange();
}

/**
 * @param {Store} store
 * @param {string} game
 */
export function lastOpened(store, game) {
  const [id, day] = store.readList(`${PREFIX}last-${game}`);
  const slot = typeof id === "string" ? parseId(id) : null;
  return slot?.game === game ? { slot, wasToday: day === today() } : null;
}

/**
 * @param {Store} store
 * @param {string} game
 * @param {string} id
 */
export function setLastOpened(store, game, id) {
  store.write(`${PREFIX}last-${game}`, [id, today()]);
}
