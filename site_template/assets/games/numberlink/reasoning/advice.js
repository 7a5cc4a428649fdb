// A hint with its reason, from the player's position.

/** @import { Cell } from "../../../shell/types.js" */
/** @import { Hint, Slide } from "../hint.js" */
/** @import { Puzzle, State } from "../rules.js" */
/** @import { Argument } from "./argument.js" */
import { mistakes, plainHint, routeOf } from "../hint.js";
import { indexIn, pairOf, tipOf, twinOf } from "../rules.js";
import { argueAgainst, argueForLink } from "./argument.js";
import { endOf, TECHNIQUES } from "./rounds.js";
import { Lattice, Sketch } from "./sketch.js";
import { Teller } from "./slides.js";

const LONGEST_SEGMENT = 4;
/** A mistake whose harm takes longer to show is only pointed out. */
const MOST_SLIDES_FOR_MISTAKE = 12;

/**
 * @param {Puzzle} puzzle
 * @param {State} state Not solved.
 * @returns {Hint}
 */
export function findHint(puzzle, state) {
  const plain = plainHint(puzzle, state);
  const lattice = new Lattice(puzzle);
  const isStrict = puzzle.proof?.claim === "unique-strict";
  if (plain.kind === "mistake") return explainedMistake(puzzle, state, lattice, isStrict) ?? plain;
  const argument = argueForLink(sketchOf(lattice, state), isStrict);
  return (argument && advice(puzzle, state, argument)) ?? plain;
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Argument} argument
 * @returns {Hint | null} Null if the stored solution goes another way, as it can in a damaged pack.
 */
function advice(puzzle, state, { goal, course }) {
  const { lattice } = course.start;
  const teller = new Teller(lattice);
  teller.tellRounds(course.rounds, false);
  const { told, notes } = teller;
  const steps = told.map(({ slide }) => slide);
  const last = steps[steps.length - 1];

  // A link between twins can be drawn from either. The arrow starts at the one that the reason speaks of.
  const lines = [...state.keys()].filter((line) =>
    lattice.ends(goal).includes(lattice.cellAt(tipOf(state[line]))),
  );
  const line = lines.find((line) => indexIn(last.marked ?? [], tipOf(state[line])) >= 0) ?? lines[0];
  const route = routeOf(puzzle, state, line).slice(state[line].length - 1);
  const links = lattice.linksAlong(route);
  if (links[0] !== goal) return null;

  const kind = TECHNIQUES.findLast((name) => told.some(({ technique }) => technique === name)) ?? "count";
  const isOneWay = told.length === 1 && course.rounds[0].findings[0]?.reason === "one_way";
  const length = isOneWay ? corridor(course.start, route) : leadingRun(links, course.start, endOf(course));
  const cells = route.slice(0, 1 + Math.min(length, LONGEST_SEGMENT));
  const segment = { kind, pair: pairOf(line), cells, joins: indexIn(state[twinOf(line)], tipOf(cells)) >= 0 };

  /** @param {Slide} slide The arrow takes the place of the pencil. */
  const withArrow = (slide) => ({
    ...slide,
    hidesAdvice: false,
    notes: slide.notes?.filter(
      (note) => note.shape !== "line" || note.cells.some((cell) => indexIn(cells, cell) < 0),
    ),
  });
  const values = { number: pairOf(line) + 1 };
  const so = { key: "why.so", values };
  const conclusion = withArrow({ ...last, says: isOneWay ? last.says : [...last.says, so] });
  if (steps.length === 1) return { ...segment, slides: [conclusion] };

  // The gist is the last step of the hardest technique, and where that leads.
  const key = told.findLastIndex(({ technique }) => technique === kind);
  const { slide, gist } = told[key];
  const follows = told.length - key > 2 ? { key: "why.leads", values } : so;
  const says = kind === "count" ? [{ key: "why.pencil" }, ...last.says] : [...(gist ?? slide).says, follows];
  const later = notes.slice(slide.notes?.length);
  const summary = withArrow({ ...(gist ?? { ...slide, notes: [...(slide.notes ?? []), ...later] }), says });
  return { ...segment, slides: [summary, ...steps.slice(0, -1), conclusion] };
}

/**
 * How many steps along a route its tip has only one way to go.
 * @param {Sketch} sketch
 * @param {Cell[]} route
 * @returns {number}
 */
function corridor(sketch, route) {
  const tip = sketch.lattice.cellAt(route[0]);
  if (sketch.lacks[tip] !== 1 || sketch.openings[tip] !== 1) return 0;
  return 1 + corridor(sketch.after([sketch.exits(tip)[0].link]), route.slice(1));
}

/**
 * How many of the first links the argument has drawn.
 * @param {number[]} links
 * @param {Sketch} start
 * @param {Sketch} end
 */
function leadingRun(links, start, end) {
  const stop = links.findIndex((link) => start.isDrawn(link) || !end.isDrawn(link));
  return stop < 0 ? links.length : stop;
}

/**
 * The wrong line whose harm is quickest to show. Each is blamed only for what it does by itself.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Lattice} lattice
 * @param {boolean} isStrict
 * @returns {Hint | undefined}
 */
function explainedMistake(puzzle, state, lattice, isStrict) {
  const wrong = mistakes(puzzle, state);
  const explained = wrong.flatMap(({ line, slides: [{ says }], ...mistake }) => {
    const [lines, setAside] = [[...state], /** @type {Cell[]} */ ([])];
    for (const other of wrong.filter((other) => other.line !== line)) {
      const right = indexIn(state[other.line], other.cells[0]) + 1;
      lines[other.line] = state[other.line].slice(0, right);
      setAside.push(...state[other.line].slice(right - 1));
    }
    const course = argueAgainst(sketchOf(lattice, lines), isStrict);
    if (!course) return [];
    const teller = new Teller(lattice);
    const { trouble, marks } = teller.tellFailure(course);
    const steps = teller.told.map(({ slide }) => slide);
    // Other wrong lines are still on the board, so a reason that needs their cells empty would look false.
    const used = steps.flatMap(({ marked = [], shaded = [] }) => [...marked, ...shaded]);
    used.push(...teller.notes.flatMap(({ cells }) => cells));
    if (steps.length > MOST_SLIDES_FOR_MISTAKE || used.some((cell) => indexIn(setAside, cell) >= 0))
      return [];
    const harm = { key: "why.as_drawn", values: { trouble } };
    const summary = { says: [...says, harm], ...marks, notes: teller.summaryNotes };
    return [{ ...mistake, slides: steps.length > 1 ? [summary, ...steps] : [summary] }];
  });
  return explained.sort((a, b) => a.slides.length - b.slides.length)[0];
}

/**
 * @param {Lattice} lattice
 * @param {State} state
 */
function sketchOf(lattice, state) {
  return new Sketch(lattice).after(state.flatMap((line) => lattice.linksAlong(line)));
}
