// The types of a hint, which the reasoning makes and the board shows. Browsers never load this module.

/** @import { Cell } from "../../../shell/types.js" */

/**
 * @typedef {object} Hint
 * @property {string} kind The name of the hardest technique that it needs, or `mistake`, or `solution`.
 * @property {number} pair The pair of the segment, or `LOOSE` if the player's lines do not show it yet.
 * @property {Cell[]} cells The segment to draw. For a mistake, the first wrong link.
 * @property {Cell[][]} [wrong] For a mistake, every wrong link on the board.
 * @property {Cell[][]} [misplaced] For a mistake, the links that are right, but not for the pair that has them.
 * @property {boolean} [joins] Whether the segment ends at a number or at the tip of a number's line.
 * @property {Slide[]} slides A summary, followed by the steps of the reasoning if there are several.
 */

/**
 * @typedef {object} Slide
 * @property {Phrase[]} phrases
 * @property {Cell[]} [marked] The cells that the player should look at.
 * @property {Cell[]} [shaded] The other cells that the reason depends on.
 * @property {Note[]} [notes]
 * @property {boolean} [isContradiction] Whether the marked and shaded cells are a contradiction.
 * @property {boolean} [hidesArrow] Whether the arrow is hidden, as it is until the last step.
 */

/**
 * A pencil mark on the link between two cells.
 * @typedef {object} Note
 * @property {Cell[]} cells
 * @property {"line" | "cross" | "question"} shape
 * @property {boolean} isSupposed Whether it is true only inside a what-if, or only because of a mistake.
 * @property {boolean} isNew Whether this slide is the one that adds it.
 */

/**
 * @typedef {object} Phrase
 * @property {string} key A locale key, without the `numberlink.` prefix.
 * @property {Record<string, number | Phrase | Phrase[]>} [values]
 */

export {};
