// Which piece to move next, where it belongs, and why. The turns that take it there are left to the player.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Puzzle, State } from "./rules.js" */
import { isInside, sameCell } from "../../shell/grid.js";
import { solvedState } from "./rules.js";
import { conflicts, coverage, placements } from "./survey.js";

/** @typedef {{reason: string, marked: Cell[]}} Reason A sentence's key, and the cells that it speaks of. */
/** @typedef {Reason & {piece: number, home: Cell[]}} Hint */

/**
 * Never a piece that is in place. Wrong pins come first, and then the pieces in most conflict.
 * @param {Puzzle} puzzle
 * @param {State} state Not solved.
 * @param {number[]} pinned
 * @param {number} asked How many hints this position has had.
 * @returns {Hint}
 */
export function findHint(puzzle, state, pinned, asked) {
  const homes = solvedState(puzzle).map(({ cells }) => cells);
  const amounts = conflicts(puzzle, state).map(({ outside, overlapped }) => outside + overlapped);
  const astray = [...state.keys()]
    .filter((piece) => !sameCells(state[piece].cells, homes[piece]))
    .sort((a, b) => Number(pinned.includes(b)) - Number(pinned.includes(a)) || amounts[b] - amounts[a]);
  const piece = astray[asked % astray.length];
  const home = homes[piece];
  if (pinned.includes(piece)) return { piece, home, reason: "wrong_pin", marked: [] };
  // Nothing may be concluded from a wrong pin.
  const trusted = pinned.includes(astray[0]) ? [] : pinned;
  const why = whyThere(puzzle, state, piece, trusted) ?? whyNotHere(puzzle, state, piece, astray);
  return { piece, home, ...why };
}

/**
 * A reason that the player can check on the board, the simplest first.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number} piece
 * @param {number[]} pinned
 * @returns {Reason | undefined}
 */
function whyThere(puzzle, state, piece, pinned) {
  const places = placements(puzzle);
  if (isOnePlace(places[piece])) return { reason: "one_place", marked: [] };
  const gap = ownGap(state, places, piece);
  if (gap) return { reason: "own_gap", marked: [gap] };

  const screws = fixedScrews(state, piece);
  if (isOnePlace(places[piece].filter((cells) => !meet(cells, screws))))
    return { reason: "between_screws", marked: shared(screws, places[piece].flat()) };

  const taken = pinned.flatMap((other) => state[other].cells);
  const left = places.map((all) => all.filter((cells) => !meet(cells, taken)));
  if (isOnePlace(left[piece])) return { reason: "last_place", marked: [] };
  const lastGap = ownGap(state, left, piece);
  return lastGap && { reason: "last_for_gap", marked: [lastGap] };
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number} piece
 * @param {number[]} astray
 * @returns {Reason}
 */
function whyNotHere(puzzle, state, piece, astray) {
  const { cells } = state[piece];
  if (!cells.every((cell) => isInside(puzzle, cell))) return { reason: "outside", marked: [] };
  const [screw] = shared(cells, fixedScrews(state, piece));
  if (screw) return { reason: "on_screw", marked: [screw] };
  const taken = state.flatMap((other, index) => (astray.includes(index) ? [] : other.cells));
  const marked = shared(cells, taken);
  return { reason: marked.length ? "in_the_way" : "astray", marked };
}

/**
 * An empty cell that no other piece can cover.
 * @param {State} state
 * @param {Cell[][][]} places Where each piece may lie.
 * @param {number} piece
 */
function ownGap(state, places, piece) {
  const contested = new Set(places.toSpliced(piece, 1).flat(2).map(String));
  const covered = coverage(state);
  return places[piece].flat().find((cell) => !contested.has(String(cell)) && !covered.has(String(cell)));
}

/**
 * Those of the other pieces that have only one, which never moves.
 * @param {State} state
 * @param {number} piece
 */
function fixedScrews(state, piece) {
  return state.toSpliced(piece, 1).flatMap(({ pivots }) => (pivots.length > 1 ? [] : pivots));
}

/** @param {Cell[][]} places A symmetrical piece lies in one place in several ways. */
function isOnePlace(places) {
  return places.every((cells) => sameCells(cells, places[0]));
}

/**
 * @param {Cell[]} a
 * @param {Cell[]} b As many.
 */
export function sameCells(a, b) {
  return shared(a, b).length === a.length;
}

/**
 * @param {Cell[]} a
 * @param {Cell[]} b
 */
function meet(a, b) {
  return shared(a, b).length > 0;
}

/**
 * @param {Cell[]} a
 * @param {Cell[]} b
 */
function shared(a, b) {
  return a.filter((cell) => b.some((other) => sameCell(cell, other)));
}
