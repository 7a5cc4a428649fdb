// Follows PolyPivot's hints and moves its targets for the Python tests, which call this through Node.

import {
  easiestReason,
  homeOf,
  pieceInMostConflict,
  reasonFor,
} from "../../site_template/assets/games/polypivot/hints.js";
import {
  centreOf,
  nearestTo,
  nextTowards,
  quickestPose,
  rotatedNear,
  targetPoses,
} from "../../site_template/assets/games/polypivot/places.js";
import { apply, isSolved } from "../../site_template/assets/games/polypivot/rules.js";
import { randomBelow, STEPS } from "./support.js";

const GAMES_PER_PUZZLE = 9;

/** For each puzzle, plays games from random positions and pins, and moves each hinted piece home. */
export function followHints(puzzles) {
  return puzzles.map((puzzle) => {
    const below = randomFor(puzzle);
    return Array.from({ length: GAMES_PER_PUZZLE }, (_, number) => playGame(puzzle, number, below));
  });
}

/** For each piece in a random position, lists its targets with their counts, and those that keys reach. */
export function allTargets(puzzles) {
  return puzzles.map((puzzle) =>
    afterRandomTurns(puzzle, puzzle.pieces, 80, randomFor(puzzle)).map((piece, index) => {
      const options = targetPoses(puzzle, puzzle.pieces[index]);
      const byKeys = new Set([piece]);
      for (const pose of byKeys) {
        const moved = STEPS.map((step) => nextTowards(options, pose, step));
        for (const next of [rotatedNear(options, pose, centreOf(pose)), ...moved]) if (next) byKeys.add(next);
      }
      const targets = options.map((pose) => ({
        cells: pose.cells,
        turns: quickestPose(puzzle, piece, pose).turns,
      }));
      const snapped = options.map((pose) => nearestTo(options, centreOf(pose)));
      const snapsExactly = snapped.every(
        (pose, at) => String(centreOf(pose)) === String(centreOf(options[at])),
      );
      return { piece, targets, byKeys: [...byKeys].map(({ cells }) => cells), snapsExactly };
    }),
  );
}

function randomFor(puzzle) {
  return randomBelow(parseInt(puzzle.fingerprint.slice(0, 6), 36));
}

function afterRandomTurns(puzzle, state, count, below) {
  return afterMoves(
    puzzle,
    state,
    Array.from({ length: count }, () => [below(state.length), below(2), 1]),
  );
}

function afterMoves(puzzle, state, moves) {
  return moves.reduce((now, move) => apply(puzzle, now, move) ?? now, state);
}

/** Even games ask where the piece in most conflict goes, and odd games ask for the easiest deduction. */
function playGame(puzzle, number, below) {
  const begun = afterMoves(puzzle, puzzle.pieces, puzzle.solution.slice(0, below(puzzle.par)));
  let state = afterRandomTurns(puzzle, begun, number * 6, below);
  let pinned = [...state.keys()].filter(() => number % 3 === 2 && below(4) === 0);
  const [start, steps, isEasiest] = [state.map(({ cells }) => cells), [], number % 2 === 1];
  while (!isSolved(puzzle, state) && steps.length < state.length) {
    const hint = isEasiest
      ? easiestReason(puzzle, state, pinned)
      : reasonFor(puzzle, state, pinned, pieceInMostConflict(puzzle, state, pinned));
    const home = homeOf(puzzle, hint.piece).cells;
    steps.push({ pinned, home, ...hint });
    state = moveHome(puzzle, state, hint.piece, home);
    pinned = pinned.filter((piece) => piece !== hint.piece).concat(number % 3 ? [hint.piece] : []);
  }
  return { start, steps, isEasiest, isWon: isSolved(puzzle, state) };
}

/** Searches for the turns that bring a piece to a hint's outline. It does not use the solution. */
function moveHome(puzzle, state, piece, home) {
  const goal = new Set(home.map(String));
  const reached = new Map([[String(state[piece].cells), state]]);
  for (const each of reached.values()) {
    if (each[piece].cells.every((cell) => goal.has(String(cell)))) return each;
    for (const next of [0, 1].map((pivot) => apply(puzzle, each, [piece, pivot, 1])).filter(Boolean))
      reached.set(String(next[piece].cells), next);
  }
}
