// The error for a pack that can't be played, and the tests that pack-check.js and the games apply to fields.

/** @import { Cell } from "./types.js" */
/** @import { Words } from "./words.js" */

export class BadPack extends Error {
  /**
   * @param {string} reason The last part of a locale key, `pack.fault.<reason>`.
   * @param {Record<string, string | number>} [values] For the placeholders of that text.
   */
  constructor(reason, values = {}) {
    const details = Object.entries(values).map(([name, value]) => `, ${name}: ${value}`);
    super(`This pack can't be played (fault: ${reason}${details.join("")})`);
    this.reason = reason;
    this.values = values;
  }

  /** @param {Words} words */
  describe({ t }) {
    return t(`pack.fault.${this.reason}`, this.values);
  }
}

/**
 * Returns a field of a puzzle, or throws an error that names it.
 * @param {any} puzzle
 * @param {string} name
 * @param {(value: any) => boolean} isValid
 */
export function field(puzzle, name, isValid) {
  if (!isValid(puzzle[name])) throw new BadPack("field", { field: name });
  return puzzle[name];
}

/**
 * @param {any} puzzle
 * @param {number} maxSide
 * @returns {{width: number, height: number}}
 */
export function frameOf(puzzle, maxSide) {
  /** @param {unknown} side */
  const isSide = (side) => isInteger(side, 1, maxSide);
  return { width: field(puzzle, "width", isSide), height: field(puzzle, "height", isSide) };
}

/** @param {unknown} value */
export function isObject(value) {
  return typeof value === "object" && value !== null;
}

/**
 * @param {any} value
 * @param {number} min
 * @param {number} max
 */
export function isInteger(value, min, max) {
  return Number.isInteger(value) && value >= min && value <= max;
}

/**
 * @param {unknown} value
 * @param {number} minLength
 * @param {number} maxLength
 * @param {(item: any) => boolean} isItem
 * @returns {value is any[]}
 */
export function isList(value, minLength, maxLength, isItem) {
  return Array.isArray(value) && isInteger(value.length, minLength, maxLength) && value.every(isItem);
}

/**
 * Returns a test for a cell that is in the frame, or at most `margin` cells outside it.
 * @param {{width: number, height: number}} frame
 * @returns {(value: unknown) => value is Cell}
 */
export function isCellOf({ width, height }, margin = 0) {
  return /** @returns {value is Cell} */ (value) =>
    Array.isArray(value) &&
    value.length === 2 &&
    isInteger(value[0], -margin, width - 1 + margin) &&
    isInteger(value[1], -margin, height - 1 + margin);
}
