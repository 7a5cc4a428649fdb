// Text in the page's language.

/** @import { Choice, Day } from "./types.js" */
import { site } from "./site.js";

const language = document.documentElement.lang;

/** The player's own variety of the language, such as en-GB, decides how dates are written. */
export const locale =
  navigator.languages.find((tag) => tag.split("-")[0] === language && isTag(tag)) ?? pageTag();
const plurals = new Intl.PluralRules(locale);

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] `count` also chooses the plural form.
 */
export function t(key, values = {}) {
  const form = plurals.select(Number(values.count));
  const text = site.strings[key] ?? site.strings[`${key}.${form}`] ?? site.strings[`${key}.other`];
  if (text === undefined) throw new Error(`The locale files have no key ${key}`);
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {string} size */
export function sizeName(size) {
  return size.replace("x", "×");
}

/**
 * @param {string} game
 * @param {string} level
 */
export function levelName(game, level) {
  return t(`${game}.level.${level}`);
}

/**
 * @param {string} game
 * @param {Choice} choice
 */
export function puzzleName(game, { size, level }) {
  return t("play.puzzle", { size: sizeName(size), level: levelName(game, level) });
}

/**
 * @param {Day} day
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function dayName(day, style = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString(locale, { ...style, calendar: "gregory", timeZone: "UTC" });
}

/** @param {string} month YYYY-MM */
export function monthName(month) {
  return dayName(`${month}-01`, { month: "long", year: "numeric" });
}

/** @param {number} seconds */
export function duration(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** An operator may name a locale file in a way that Intl rejects. */
function pageTag() {
  const tag = language.replace("_", "-");
  return isTag(tag) ? tag : "en";
}

/** @param {string} tag */
function isTag(tag) {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
