// Translated texts, dates and times.

/** @import { Choice, Day } from "./types.js" */
import { today } from "./dates.js";

export class Words {
  #strings;
  #plurals;

  /**
   * @param {Record<string, string>} strings A locale file's texts, by dotted key.
   * @param {string} language
   */
  constructor(strings, language) {
    this.#strings = strings;
    // An operator may give a locale file a name that Intl rejects.
    const fallback = [language.replace("_", "-")].find(isTag) ?? "en";
    /** The player's regional form of the language, such as en-GB, decides how dates are written. */
    this.locale = navigator.languages.find((tag) => tag.split("-")[0] === language && isTag(tag)) ?? fallback;
    this.#plurals = new Intl.PluralRules(this.locale);
  }

  /**
   * Translates a key. This is an arrow function, so that `const { t } = words` works.
   * @param {string} key
   * @param {Record<string, string | number>} [values] `count` also chooses the plural form.
   */
  t = (key, values = {}) => {
    const form = this.#plurals.select(Number(values.count));
    const text = this.#strings[key] ?? this.#strings[`${key}.${form}`] ?? this.#strings[`${key}.other`];
    if (text === undefined) throw new Error(`The locale files have no key ${key}`);
    return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
  };

  /**
   * @param {string} game
   * @param {string} level
   */
  levelName(game, level) {
    return this.t(`${game}.level.${level}`);
  }

  /**
   * @param {string} game
   * @param {Choice} choice
   */
  puzzleName(game, { size, level }) {
    return this.t("play.puzzle", { size: sizeName(size), level: this.levelName(game, level) });
  }

  /**
   * @param {Day} day
   * @param {Intl.DateTimeFormatOptions} [style]
   */
  dayName(day, style = { dateStyle: "long" }) {
    return new Date(day).toLocaleDateString(this.locale, { ...style, calendar: "gregory", timeZone: "UTC" });
  }

  /**
   * A short label that says where a puzzle is from, such as "Practice" or "Today · 2 Apr".
   * @param {Day | undefined} day Undefined for a practice puzzle.
   * @param {Day} current The day that counts as today's.
   */
  sourceName(day, current) {
    if (!day) return this.t("play.practice");
    const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
    const date = this.dayName(day, { day: "numeric", month: "short", year });
    if (day !== current || day > today()) return date;
    return `${this.t(day === today() ? "nav.today" : "play.latest")} · ${date}`;
  }

  /** @param {string} month YYYY-MM */
  monthName(month) {
    return this.dayName(`${month}-01`, { month: "long", year: "numeric" });
  }
}

/**
 * The first of the wanted languages that is among the codes. Without an exact match, es-MX matches es.
 * @param {readonly string[]} languages
 * @param {string[]} codes
 */
export function closestLanguage(languages, codes) {
  /** @param {string} tag */
  const parts = (tag) => tag.toLowerCase().split(/[-_]/);
  for (const wanted of languages.map(parts)) {
    const related = codes.filter((code) => parts(code)[0] === wanted[0]);
    if (related.length > 0) return related.find((code) => parts(code).join() === wanted.join()) ?? related[0];
  }
}

/** @param {string} size */
export function sizeName(size) {
  return size.replace("x", "×");
}

/** @param {number} seconds */
export function duration(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @param {string} tag */
function isTag(tag) {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
