// Finds a hint and its reason for the player's position. This is the entry point of the reasoning.

/** @import { Cell } from "../../../shell/types.js" */
/** @import { Hint, Slide } from "../hints/types.js" */
/** @import { Puzzle, State } from "../rules.js" */
/** @import { Argument } from "./argument.js" */
import { hintFromSolution } from "../hints/from-solution.js";
import { indexIn, LOOSE, tipOf } from "../lines.js";
import { argueAgainst, argueForLink } from "./argument.js";
import { Grid, Position } from "./position.js";
import { endOf } from "./rounds.js";
import { SlideWriter } from "./slides.js";
import { partedPairs, TECHNIQUES } from "./techniques.js";

const EASIEST_FIRST = [...TECHNIQUES.map(({ name }) => name), "what-if"];
const ONE_WAY_REASONS = ["one_way", "loose_end"];
const LONGEST_SEGMENT = 4;
/** If a mistake takes more slides than this to explain, the hint only points it out. */
const MAX_SLIDES_FOR_MISTAKE = 12;
/** A reason that follows from the rules alone is preferred to `no-touch`, even if it is this much longer. */
const EXTRA_SLIDES_FOR_RULES = 2;

/**
 * @param {Puzzle} puzzle
 * @param {State} state An unsolved position.
 * @returns {Hint}
 */
export function findHint(puzzle, state) {
  const plain = hintFromSolution(puzzle, state);
  const grid = new Grid(puzzle);
  const position = new Position(grid).after(state.flatMap((line) => grid.linksAlong(line)));
  const isStrict = puzzle.proof?.claim === "unique-strict";
  if (plain.kind === "mistake") return explainedMistake(plain, position, isStrict);
  const argument = argueForLink(position, isStrict);
  return (argument && hintFromArgument(puzzle, argument)) ?? plain;
}

/**
 * @param {Puzzle} puzzle
 * @param {Argument} argument
 * @returns {Hint | null} Null if the argument disagrees with the stored solution, as in a damaged pack.
 */
function hintFromArgument(puzzle, argument) {
  const { start, rounds } = argument.chain;
  const { grid } = start;
  const writer = new SlideWriter(grid);
  writer.addRounds(rounds, false);
  const { entries, notes } = writer;
  const steps = entries.map(({ slide }) => slide);
  const last = steps[steps.length - 1];

  const found = routeOf(puzzle, argument, last.marked ?? []);
  if (!found) return null;
  const kind = EASIEST_FIRST.findLast((name) => entries.some((entry) => entry.technique === name)) ?? "count";
  const isOneWay = entries.length === 1 && ONE_WAY_REASONS.includes(rounds[0].findings[0]?.reason);
  const length = Math.max(found.length, isOneWay ? forcedSteps(start, found.route) : 0);
  const cells = found.route.slice(0, 1 + Math.min(length, LONGEST_SEGMENT));
  const [pair, pairAtEnd] = [cells[0], tipOf(cells)].map((cell) => start.pair[grid.cellAt(cell)]);
  const segment = { kind, pair, cells, joins: pairAtEnd !== LOOSE };

  /** @param {Slide} slide A slide whose pencil lines along the segment are replaced by the arrow. */
  const withArrow = (slide) => ({
    ...slide,
    hidesArrow: false,
    notes: slide.notes?.filter(
      (note) => note.shape !== "line" || note.cells.some((cell) => indexIn(cells, cell) < 0),
    ),
  });
  const [suffix, values] = [pair === LOOSE ? "_loose" : "", { number: pair + 1 }];
  const [so, leads] = ["so", "leads"].map((name) => ({ key: `why.${name}${suffix}`, values }));
  const conclusion = withArrow({ ...last, phrases: isOneWay ? last.phrases : [...last.phrases, so] });
  if (steps.length === 1) return { ...segment, slides: [conclusion] };
  // A cross that leaves only one way is a single thought, so it needs no steps.
  if (steps.length === 2 && entries[1].technique === "count") {
    const [first] = steps;
    const phrases = [...first.phrases, { key: "why.only_arrow" }];
    const marked = steps.flatMap((step) => step.marked ?? []);
    return { ...segment, slides: [withArrow({ ...first, phrases, marked })] };
  }

  // The summary is the last step of the hardest technique, followed by the conclusion.
  const hardest = entries.findLastIndex(({ technique }) => technique === kind);
  const { slide, overview } = entries[hardest];
  const phrases = [...(overview ?? slide).phrases, entries.length - hardest > 2 ? leads : so];
  const later = notes.slice(slide.notes?.length);
  const marks = overview ?? { ...slide, notes: [...(slide.notes ?? []), ...later] };
  const summary = withArrow({ ...marks, phrases });
  return { ...segment, slides: [summary, ...steps.slice(0, -1), conclusion] };
}

/**
 * Finds the links that an argument draws next to its goal, on the solution's path. The route starts at the
 * end of those links that the player would draw from: a number's line, or else a loose line or a marked cell.
 * @param {Puzzle} puzzle
 * @param {Argument} argument
 * @param {Cell[]} marked
 * @returns {{route: Cell[], length: number} | null} The route goes on past the first `length` links.
 */
function routeOf({ solution }, { goal, chain }, marked) {
  const { start } = chain;
  const { grid } = start;
  const path = solution.find((cells) => grid.linksAlong(cells).includes(goal));
  if (!path) return null;
  const links = grid.linksAlong(path);
  const isNew = links.map((link) => !start.isDrawn(link) && endOf(chain).isDrawn(link));
  const first = isNew.lastIndexOf(false, links.indexOf(goal)) + 1;
  const last = [...isNew, false].indexOf(false, first);
  const [fromFirst, fromLast] = [path[first], path[last]].map((end) => {
    const cell = grid.cellAt(end);
    const line = start.pair[cell] !== LOOSE ? 2 : Number(start.linksNeeded[cell] < 2);
    return 2 * line + Number(indexIn(marked, end) >= 0);
  });
  const route = fromLast > fromFirst ? path.slice(0, last + 1).toReversed() : path.slice(first);
  return { route, length: last - first };
}

/**
 * For how many steps along a route the tip has only one way to go.
 * @param {Position} position
 * @param {Cell[]} route
 * @returns {number}
 */
function forcedSteps(position, route) {
  const tip = position.grid.cellAt(route[0]);
  if (position.linksNeeded[tip] !== 1 || position.exitCount[tip] !== 1) return 0;
  return 1 + forcedSteps(position.after([position.exits(tip)[0].link]), route.slice(1));
}

/**
 * Adds the simplest reason why the position can't be right, if there is a short one.
 * @param {Hint} mistake
 * @param {Position} start
 * @param {boolean} isStrict
 * @returns {Hint}
 */
function explainedMistake(mistake, start, isStrict) {
  const parted = partedPairs(start);
  const chains = parted.length
    ? [{ start, rounds: [], contradictions: parted }]
    : [argueAgainst(start, false), isStrict && argueAgainst(start, true)];
  const [byRules, byNoTouch] = chains.map((chain) => {
    if (!chain) return undefined;
    const writer = new SlideWriter(start.grid);
    const { trouble, marks } = writer.addContradiction(chain);
    const steps = writer.entries.map(({ slide }) => slide);
    if (steps.length > MAX_SLIDES_FOR_MISTAKE) return undefined;
    const phrases = [...mistake.slides[0].phrases, { key: "why.as_drawn", values: { trouble } }];
    const summary = { phrases, ...marks, notes: writer.summaryNotes };
    return steps.length > 1 ? [summary, ...steps] : [summary];
  });
  const isFarShorter = byRules && byNoTouch && byRules.length > byNoTouch.length + EXTRA_SLIDES_FOR_RULES;
  return { ...mistake, slides: (isFarShorter ? byNoTouch : (byRules ?? byNoTouch)) ?? mistake.slides };
}
