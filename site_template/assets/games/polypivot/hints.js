// Finds hints: which piece to move next, where it belongs, and why. The player still has to find the turns.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Puzzle, State } from "./rules.js" */
import { fitsFrame, sameCells } from "./places.js";
import { conflicts, poses } from "./queries.js";
import { solvedState } from "./rules.js";

/**
 * Why a piece belongs in its place, or at least why it can't stay where it is.
 * @typedef {object} Reason
 * @property {number} piece
 * @property {string} reason The last part of a locale key.
 * @property {Cell[]} marked The cells that the sentence refers to.
 */
/** @typedef {number} Key A cell inside the frame, as its index in reading order. */
/**
 * What a deduction may rely on.
 * @typedef {object} Knowledge
 * @property {Map<Key, number>} owners The cells that are known to belong to a piece.
 * @property {Key[][][]} left For each piece, its placements that cover no other piece's known cells.
 * @property {string} onePlace The reason to give if a piece has one placement left.
 * @property {string} oneCover The reason to give if only one placement can cover a cell.
 */

/**
 * Chooses a misplaced piece. Wrongly pinned pieces come first, and then the piece with the most conflicts.
 * @param {Puzzle} puzzle
 * @param {State} state An unsolved position.
 * @param {number[]} pinned
 */
export function pieceInMostConflict(puzzle, state, pinned) {
  const amounts = conflicts(puzzle, state).map(({ outside, overlapped }) => outside + overlapped);
  /** @param {number} piece */
  const isPinned = (piece) => Number(pinned.includes(piece));
  return misplaced(puzzle, state).sort((a, b) => isPinned(b) - isPinned(a) || amounts[b] - amounts[a])[0];
}

/**
 * The easiest reason for one piece, of those that the player can check on the board.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} pinned
 * @param {number} piece A misplaced piece.
 * @returns {Reason}
 */
export function reasonFor(puzzle, state, pinned, piece) {
  if (pinned.includes(piece)) return { piece, reason: "wrong_pin", marked: [] };
  return (
    firstDeduction(puzzle, visibleKnowledge(puzzle, state, pinned), [piece]) ??
    whyNotHere(puzzle, state, piece)
  );
}

/**
 * The easiest deduction that finds the place of any misplaced piece. Every generated board has one.
 * @param {Puzzle} puzzle
 * @param {State} state An unsolved position.
 * @param {number[]} pinned
 * @returns {Reason}
 */
export function easiestReason(puzzle, state, pinned) {
  const { placements } = factsOf(puzzle);
  const pieces = misplaced(puzzle, state).sort((a, b) => placements[a].length - placements[b].length);
  const found = firstDeduction(puzzle, allKnowledge(puzzle, state, pinned), pieces);
  return found ?? reasonFor(puzzle, state, pinned, pieces[0]);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} piece
 */
export function homeOf(puzzle, piece) {
  return factsOf(puzzle).homes[piece];
}

/**
 * What the player can see on the board, from the least to the most.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} pinned
 * @returns {Generator<Knowledge, Knowledge>} It returns the last one again.
 */
function* visibleKnowledge(puzzle, state, pinned) {
  const wrong = misplaced(puzzle, state);
  const placed = [...state.keys()].filter((piece) => !wrong.includes(piece));
  /** @param {number[]} pieces */
  const cellsOf = (pieces) => pieces.flatMap((piece) => owned(keysOf(puzzle, state[piece].cells), piece));
  // A piece's only screw never moves.
  const screws = state.flatMap(({ pivots }, piece) =>
    pivots.length > 1 ? [] : owned(keysOf(puzzle, pivots), piece),
  );

  yield knowing(puzzle, [], "one_place", "own_gap");
  yield knowing(puzzle, screws, "between_screws", "gap_between_screws");
  // If any pin is wrong, no reason may rely on the pins.
  if (pinned.length && pinned.every((piece) => placed.includes(piece)))
    yield knowing(puzzle, cellsOf(pinned), "last_place", "last_for_gap");
  const most = knowing(puzzle, [...screws, ...cellsOf(placed)], "beside_placed", "gap_beside_placed");
  yield most;
  return most;
}

/**
 * Continues with the solver's strong rules. A piece owns the cells that all its possible placements cover.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number[]} pinned
 * @returns {Generator<Knowledge>}
 */
function* allKnowledge(puzzle, state, pinned) {
  let known = yield* visibleKnowledge(puzzle, state, pinned);
  for (let before = -1; known.owners.size > before;) {
    const { owners, left } = known;
    const ownCells = left.map((_, piece) => [...owners.keys()].filter((cell) => owners.get(cell) === piece));
    const possible = covering(left, ownCells);
    const claims = covering(possible, cellsForOnePiece(possible)).flatMap(
      ([first = [], ...others], piece) => {
        const certain = first.filter((cell) => others.every((place) => place.includes(cell)));
        return owned(certain, piece);
      },
    );
    before = owners.size;
    known = knowing(puzzle, [...owners, ...claims], "needed_by_others", "gap_left_by_others");
    yield known;
  }
}

/**
 * For each piece, its placements that cover all the cells that it must.
 * @param {Key[][][]} placements
 * @param {Key[][]} required
 */
function covering(placements, required) {
  return placements.map((places, piece) =>
    places.filter((place) => required[piece].every((cell) => place.includes(cell))),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {[Key, number][]} cells Each cell with the piece that owns it.
 * @param {string} onePlace
 * @param {string} oneCover
 * @returns {Knowledge}
 */
function knowing(puzzle, cells, onePlace, oneCover) {
  const owners = new Map(cells);
  const { placements } = factsOf(puzzle);
  if (owners.size === 0) return { owners, left: placements, onePlace, oneCover };
  const left = placements.map((places, piece) =>
    places.filter((place) => place.every((cell) => (owners.get(cell) ?? piece) === piece)),
  );
  return { owners, left, onePlace, oneCover };
}

/**
 * @param {Puzzle} puzzle
 * @param {Iterable<Knowledge>} steps
 * @param {number[]} pieces
 * @returns {Reason | undefined}
 */
function firstDeduction(puzzle, steps, pieces) {
  for (const { owners, left, onePlace, oneCover } of steps) {
    const piece = pieces.find((each) => left[each].length === 1);
    if (piece !== undefined) {
      const ruledOut = factsOf(puzzle).placements[piece].filter((place) => place !== left[piece][0]);
      const blockers = ruledOut.map((place) => place.filter((cell) => (owners.get(cell) ?? piece) !== piece));
      return { piece, reason: onePlace, marked: cellsAt(puzzle, fewCellsInAll(blockers)) };
    }
    const exclusive = cellsForOnePiece(left);
    for (const piece of pieces) {
      const cell = exclusive[piece].find(
        (key) => left[piece].filter((place) => place.includes(key)).length === 1,
      );
      if (cell !== undefined) return { piece, reason: oneCover, marked: cellsAt(puzzle, [cell]) };
    }
  }
  return undefined;
}

/**
 * A reason why a piece can't stay where it is.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {number} piece
 * @returns {Reason}
 */
function whyNotHere(puzzle, state, piece) {
  if (!fitsFrame(puzzle, state[piece])) return { piece, reason: "outside", marked: [] };
  const own = new Set(state[piece].cells.map(String));
  const screws = state.toSpliced(piece, 1).flatMap(({ pivots }) => (pivots.length > 1 ? [] : pivots));
  const screw = screws.find((cell) => own.has(String(cell)));
  if (screw) return { piece, reason: "on_screw", marked: [screw] };
  const wrong = misplaced(puzzle, state);
  const taken = state.flatMap(({ cells }, other) => (wrong.includes(other) ? [] : cells));
  const marked = taken.filter((cell) => own.has(String(cell))).slice(0, 1);
  return { piece, reason: marked.length ? "in_the_way" : "astray", marked };
}

/**
 * For each piece, the cells that no other piece can cover.
 * @param {Key[][][]} placements
 */
function cellsForOnePiece(placements) {
  /** @type {number[]} For each cell, the only piece that can cover it, or -1 if several can. */
  const coverers = [];
  placements.forEach((places, piece) => {
    for (const place of places)
      for (const cell of place) coverers[cell] = (coverers[cell] ?? piece) === piece ? piece : -1;
  });
  /** @type {Key[][]} */
  const cells = placements.map(() => []);
  coverers.forEach((piece, cell) => piece >= 0 && cells[piece].push(cell));
  return cells;
}

/**
 * Picks cells until every list has one of them. It picks greedily, so that a hint marks few cells.
 * @param {Key[][]} lists None may be empty.
 * @returns {Key[]}
 */
function fewCellsInAll(lists) {
  if (lists.length === 0) return [];
  /** @type {Map<Key, number>} */
  const counts = new Map();
  for (const cell of lists.flat()) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const [[best]] = [...counts].sort((a, b) => b[1] - a[1]);
  return [best, ...fewCellsInAll(lists.filter((cells) => !cells.includes(best)))];
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
function misplaced(puzzle, state) {
  return [...state.keys()].filter((piece) => !sameCells(state[piece].cells, homeOf(puzzle, piece).cells));
}

/** @type {WeakMap<Puzzle, {homes: State, placements: Key[][][]}>} */
const knownFacts = new WeakMap();

/**
 * Each piece's home and placements. Every turn can be reversed, so they are the same in any position.
 * @param {Puzzle} puzzle
 */
function factsOf(puzzle) {
  const facts = knownFacts.get(puzzle) ?? {
    homes: solvedState(puzzle),
    placements: puzzle.pieces.map((piece) => {
      const inside = poses(puzzle, piece).filter((pose) => fitsFrame(puzzle, pose));
      const places = inside.map(({ cells }) => keysOf(puzzle, cells).sort());
      // A symmetrical piece can cover the same cells in several poses.
      return [...new Map(places.map((place) => [String(place), place])).values()];
    }),
  };
  knownFacts.set(puzzle, facts);
  return facts;
}

/**
 * @param {Key[]} cells
 * @param {number} piece
 * @returns {[Key, number][]}
 */
function owned(cells, piece) {
  return cells.map((cell) => [cell, piece]);
}

/**
 * @param {Puzzle} puzzle
 * @param {Cell[]} cells
 */
function keysOf({ width }, cells) {
  return cells.map(([x, y]) => y * width + x);
}

/**
 * @param {Puzzle} puzzle
 * @param {Key[]} keys
 * @returns {Cell[]}
 */
function cellsAt({ width }, keys) {
  return keys.map((key) => [key % width, Math.floor(key / width)]);
}
