// JSON values in localStorage, which may be missing, full or damaged. What it refuses is kept in memory.

import { showNotice } from "./notices.js";
import { site } from "./site.js";
import { t } from "./words.js";

export const VERSION = 1;

/** The site's path keeps it apart from other sites on the origin. No path can hold the closing #. */
const PREFIX = `puzzlepack:${VERSION}:${site.root.pathname}#`;

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {(() => void)[]} */
const listeners = [];
let hasWarned = false;

/**
 * Undefined if the value is missing or is not JSON.
 * @param {string} key
 * @returns {unknown}
 */
export function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    if (!hasWarned) showNotice("storage", t("site.storage_failed"));
    hasWarned = true;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that can't be reached holds nothing to remove.
  }
}

/** @param {string} start */
export function keysStartingWith(start) {
  return [...new Set([...storedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

export function allIsSaved() {
  return unsaved.size === 0;
}

/** Asks the browser not to clear this site's data when it is short of room. It is free to refuse. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Called when saved data may have changed other than by play on this page.
 * @param {() => void} listener
 */
export function onChange(listener) {
  listeners.push(listener);
}

export function reportChange() {
  for (const listener of listeners) listener();
}

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

let isReportDue = false;

// An import in another tab sends thousands of events, which need only one answer.
addEventListener("storage", ({ key }) => {
  if (isReportDue || !(key === null || key.startsWith(PREFIX))) return;
  isReportDue = true;
  setTimeout(() => {
    isReportDue = false;
    reportChange();
  }, 50);
});

// A page that was frozen has missed those events.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) reportChange();
});
