// Puzzle ids. An id names the puzzle's pack, so a page can show progress and links without loading packs.

/** @import { Choice, Day, Puzzle } from "./types.js" */
import { isDay } from "./dates.js";

export const LEVELS = ["easy", "medium", "hard", "expert"];

/**
 * The parts of an id. A daily puzzle has a `date`. A practice puzzle has its fingerprint in `practice`.
 * @typedef {Choice & {game: string, date?: Day, practice?: string}} Slot
 */

const ID = /^(\w+)-(?:(\d{4}-\d\d-\d\d)-)?(\d+x\d+)-(\w+)(?:-([0-9a-f]+))?$/;

/**
 * @param {string} id
 * @returns {Slot | null}
 */
export function parseId(id) {
  const [, game, date, size, level, practice] = ID.exec(id) ?? [];
  const isValid = LEVELS.includes(level) && (practice ? !date : isDay(date));
  return isValid ? { game, date, size, level, practice } : null;
}

/** @param {Slot} slot */
export function idOf({ game, date, size, level, practice }) {
  return [game, date, size, level, practice].filter(Boolean).join("-");
}

/** @param {Puzzle} puzzle */
export function choiceOf({ width, height, difficulty }) {
  return { size: `${width}x${height}`, level: difficulty };
}

/**
 * Returns a test for choices that have this size and difficulty.
 * @param {Choice} choice
 * @returns {(other: Choice) => boolean}
 */
export function sameChoice({ size, level }) {
  return (other) => other.size === size && other.level === level;
}

/**
 * The different sizes, smallest first.
 * @param {Choice[]} choices
 */
export function sizesIn(choices) {
  /** @param {string} size */
  const area = (size) => size.split("x").reduce((product, side) => product * Number(side), 1);
  return [...new Set(choices.map(({ size }) => size))].sort((a, b) => area(a) - area(b));
}

/**
 * The different difficulties, easiest first.
 * @param {Choice[]} choices
 */
export function levelsIn(choices) {
  return LEVELS.filter((level) => choices.some((choice) => choice.level === level));
}
