// The size and difficulty pickers. They stay within the puzzle's day, or within practice.

/** @import { Slot } from "../ids.js" */
/** @import { Calendar } from "../packs.js" */
/** @import { Context, Puzzle } from "../types.js" */
/** @import { Wish } from "./find.js" */
import { byId } from "../dom.js";
import { idOf, LEVELS } from "../ids.js";
import { resumable, statusOf } from "../progress.js";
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
    const { game, size, level, date } = slot;
    const begun = date ? [] : resumable(store, game).filter((other) => other.slot.practice);
    wish = { game, size, level, date, practice: date ? undefined : "last" };

    /**
     * @param {string} size
     * @param {string} level
     */
    const status = (size, level) => {
      if (!date)
        return begun.some(({ slot }) => slot.size === size && slot.level === level) ? "started" : "new";
      const id = idOf({ game, date, size, level });
      return statusOf(store, id, pack.find((puzzle) => puzzle.id === id)?.fingerprint);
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
