// The player's settings, and the puzzle that each game last showed.

import { today } from "./days.js";
import { parseId } from "./ids.js";
import * as storage from "./storage.js";

export const PREFIX = "setting:";
export const THEMES = ["auto", "light", "dark"];

export function theme() {
  const stored = storage.read(`${PREFIX}theme`);
  return THEMES.find((name) => name === stored) ?? "auto";
}

export function showsTimer() {
  return storage.read(`${PREFIX}timer`) !== false;
}

/**
 * @param {"theme" | "timer"} name
 * @param {string | boolean} value
 */
export function setPreference(name, value) {
  storage.write(PREFIX + name, value);
  storage.reportChange();
}

/** @param {string} game */
export function lastOpened(game) {
  const stored = storage.read(`${PREFIX}last-${game}`);
  const [id, day] = Array.isArray(stored) ? stored : [];
  const slot = typeof id === "string" ? parseId(id) : null;
  return slot?.game === game ? { slot, wasToday: day === today() } : null;
}

/**
 * @param {string} game
 * @param {string} id
 */
export function setLastOpened(game, id) {
  storage.write(`${PREFIX}last-${game}`, [id, today()]);
}
