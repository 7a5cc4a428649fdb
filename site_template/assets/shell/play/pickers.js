// The size and difficulty pickers. They lead to a day's puzzles, or to practice when today has none.

/** @import { Slot } from "../ids.js" */
/** @import { Calendar } from "../packs.js" */
/** @import { Context, Puzzle } from "../types.js" */
/** @import { Wish } from "./find.js" */
import { today } from "../days.js";
import { byId } from "../dom.js";
import { idOf, LEVELS } from "../ids.js";
import { statusOf } from "../progress.js";
import { segments } from "../segments.js";
import { sizeName } from "../words.js";

/**
 * @param {Context} context
 * @param {(wish: Wish) => void} open
 * @returns {(slot: Slot, pack: Puzzle[], calendar: Calendar) => void} Shows the choices around a puzzle.
 */
export function setUpPickers({ words, store }, open) {
  /** @type {Wish} */
  let wish;
  // The wish is kept, so that a second pick made while the first is loading adds to it.
  const showSizes = segments(words, byId("sizes"), (size) => open((wish = { ...wish, size })));
  const showLevels = segments(words, byId("levels"), (level) => open((wish = { ...wish, level })));

  return (slot, pack, calendar) => {
    const { game, size, level } = slot;
    const date = slot.date ?? (calendar.sizesOn(today()).includes(size) ? today() : undefined);
    wish = { game, size, level, date, practice: date ? undefined : "new" };

    /**
     * @param {string} size
     * @param {string} level
     */
    const status = (size, level) => {
      const id = idOf({ game, date, size, level });
      return slot.date ? statusOf(store, id, pack.find((puzzle) => puzzle.id === id)?.fingerprint) : "new";
    };
    const sizes = date ? calendar.sizesOn(date) : calendar.practiceSizes;
    showSizes(
      sizes.map((value) => {
        const isDone = LEVELS.every((level) => status(value, level) === "solved");
        return { value, label: sizeName(value), status: isDone ? "solved" : "new" };
      }),
      size,
    );
    showLevels(
      LEVELS.map((value) => ({ value, label: words.levelName(game, value), status: status(size, value) })),
      level,
    );
  };
}
