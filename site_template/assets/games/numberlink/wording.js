// A hint in words.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Hint, Phrase, Slide } from "./hint.js" */
import { place } from "../../shell/grid.js";
import { directions } from "./hint.js";

/** Of each kind of mark. More would be too much to hear. */
const MOST_PLACES = 6;

/**
 * @param {Words} words
 * @param {Phrase[]} phrases
 * @param {string} [joint]
 * @returns {string}
 */
export function sentence(words, phrases, joint = " ") {
  const texts = phrases.map(({ key, values = {} }) => {
    const filled = Object.entries(values).map(([name, value]) => {
      return [name, typeof value === "object" ? sentence(words, [value].flat(), ", ") : value];
    });
    return words.t(`numberlink.${key}`, Object.fromEntries(filled));
  });
  return texts.join(joint);
}

/**
 * Where a slide's marks are, for those who can't see them.
 * @param {Words} words
 * @param {Hint} hint
 * @param {Slide} slide
 */
export function placesInWords(words, { kind, pair, cells }, { marked = [], notes = [], hidesAdvice }) {
  const { t } = words;
  /** @param {Cell} cell */
  const at = (cell) => t("numberlink.places.cell", place(cell));
  /** @param {Cell[]} link */
  const along = ([from, to]) => t("numberlink.places.link", { from: at(from), to: at(to) });
  /** @param {string} shape */
  const fresh = (shape) =>
    notes.filter((note) => note.isNew && note.shape === shape).map(({ cells }) => along(cells));
  const lists = {
    question: fresh("question"),
    cross: fresh("cross"),
    line: fresh("line"),
    marked: marked.map(at),
  };
  const parts = Object.entries(lists).flatMap(([name, places]) => {
    const more = places.length > MOST_PLACES ? [t("numberlink.places.more")] : [];
    const list = [...places.slice(0, MOST_PLACES), ...more].join("; ");
    return places.length > 0 ? [t(`numberlink.places.${name}`, { places: list })] : [];
  });
  const saysItsPlace = kind === "mistake" || kind === "solution";
  return [
    ...parts,
    ...(saysItsPlace || hidesAdvice ? [] : [sentence(words, [directions(pair, cells)])]),
  ].join(" ");
}
