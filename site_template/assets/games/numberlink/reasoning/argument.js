// From all that the techniques find to a short argument that a player can follow.
//
// A player can only draw on from a number, while deductions also settle links far from any. So rounds are
// played until one draws a link that the player can. Going back from that link, a *plan* keeps only what it
// rests on. The plan is then played again by itself, so that each step follows from the steps that are told.

/** @import { Course, Round, Supposition, Trial } from "./rounds.js" */
/** @import { Sketch } from "./sketch.js" */
import {
  advance,
  courseFrom,
  endOf,
  extend,
  refutations,
  suppose,
  thatSettle,
  whatIfRound,
} from "./rounds.js";
import { LOOSE } from "./sketch.js";

/**
 * The links to settle, and the what-ifs to try in turn, each with the links to settle inside it.
 * @typedef {{links: Set<number>, trials: (Supposition & {links: Set<number>})[]}} Plan
 */

/** @typedef {{goal: number, course: Course}} Argument */

/** Only so many of the shortest plans are played again and compared. */
const MOST_PLANS = 4;
/** Dropping links one by one takes a replay for each, which is too slow for the longest plans. */
const MOST_TO_THIN = 60;

/**
 * Why some link must be drawn from the tip of a player's line. Null if the techniques don't get so far.
 * @param {Sketch} start
 * @param {boolean} isStrict
 * @returns {Argument | null}
 */
export function argueForLink(start, isStrict) {
  const { lattice, pair } = start;
  const drawable = lattice.links.filter(
    (link) => start.isOpen(link) && lattice.ends(link).some((cell) => pair[cell] !== LOOSE),
  );
  /** @param {Course} course */
  const goalsOf = (course) => drawable.filter((link) => endOf(course).isDrawn(link));
  /** @param {Course} course */
  const playOn = (course) => {
    while (goalsOf(course).length === 0 && advance(course, isStrict));
    return course;
  };
  const plans = coursesToGoal(playOn(courseFrom(start)), isStrict, playOn, goalsOf)
    .flatMap((course) => goalsOf(course).map((goal) => ({ goal, plan: planFor(course, [goal]) })))
    .sort((a, b) => sizeOf(a.plan) - sizeOf(b.plan))
    .slice(0, MOST_PLANS);
  const found = plans.flatMap(({ goal, plan }) => {
    const course = shortest(plan, start, isStrict, goal);
    return course ? [{ goal, course }] : [];
  });
  return found.sort((a, b) => effortOf(a.course) - effortOf(b.course))[0] ?? null;
}

/**
 * How a wrong position meets a contradiction with no what-if. Null if it doesn't.
 * @param {Sketch} start
 * @param {boolean} isStrict
 */
export function argueAgainst(start, isStrict) {
  const course = courseFrom(start);
  while (advance(course, isStrict));
  if (course.contradictions.length === 0) return null;
  return shortest(planFor(course, plainestFault(course).grounds().links), start, isStrict, null);
}

/**
 * The contradiction that rests on the fewest links that the course had to work out.
 * @param {Course} course
 */
export function plainestFault({ start, contradictions }) {
  const weights = contradictions.map(({ grounds }) =>
    grounds().links.filter((link) => !start.isSettled(link)),
  );
  const least = Math.min(...weights.map(({ length }) => length));
  return contradictions[weights.findIndex(({ length }) => length === least)];
}

/**
 * Takes the shortest what-ifs, round after round, as the grader does. But the player can't keep what they
 * settle far from any number, so a longer one that leads straight to a goal is offered too.
 * @param {Course} course Played as far as it goes without a what-if.
 * @param {boolean} isStrict
 * @param {(course: Course) => Course} playOn
 * @param {(course: Course) => number[]} goalsOf
 */
function coursesToGoal(course, isStrict, playOn, goalsOf) {
  /** @param {Trial[]} refuted */
  const after = (refuted) => {
    const longer = { ...course, rounds: [...course.rounds] };
    extend(longer, whatIfRound(endOf(course), refuted));
    return playOn(longer);
  };
  /** @param {Course} some */
  const arrives = (some) => goalsOf(some).length > 0;
  /** @type {Course[]} */
  const direct = [];
  for (let taken = 0; !arrives(course) && course.contradictions.length === 0; taken++) {
    // Three short ones are seldom easier than one long one, and each takes a search.
    if (direct.length > 0 && taken >= 2) return direct;
    const batches = refutations(endOf(course), isStrict);
    const { value: least } = batches.next();
    if (!least) return direct;
    let batch = least;
    while (direct.length === 0 && batch.length > 0) {
      direct.push(...batch.map((trial) => after([trial])).filter(arrives));
      if (direct.length === 0) batch = batches.next().value ?? [];
    }
    course = after(least);
  }
  return [course, ...direct];
}

/**
 * @param {Course} course
 * @param {number[]} goals
 * @returns {Plan} With the links that the course started from, which a plan around this one has to settle.
 */
function planFor({ rounds }, goals) {
  const links = new Set(goals);
  /** @type {Plan["trials"]} */
  const trials = [];
  for (const [index, { findings, refuted }] of [...rounds.entries()].reverse()) {
    const restsOn = thatSettle(findings, links).flatMap(({ grounds }) => grounds().links);
    for (const trial of refuted.filter(({ link }) => links.has(link))) {
      const inner = [...planFor(trial, plainestFault(trial).grounds().links).links];
      restsOn.push(...inner.filter((link) => rounds[index - 1]?.after.isSettled(link)));
      const { link, isDrawn, start } = trial;
      trials.unshift({ link, isDrawn, links: new Set(inner.filter((other) => !start.isSettled(other))) });
    }
    for (const link of restsOn) links.add(link);
  }
  return { links, trials };
}

/**
 * Plays a plan without each link that it can spare.
 * @param {Plan} plan
 * @param {Sketch} start
 * @param {boolean} isStrict
 * @param {number | null} goal A link to draw, or null for a contradiction.
 */
function shortest(plan, start, isStrict, goal) {
  for (const link of plan.links) if (start.isSettled(link)) plan.links.delete(link);
  let best = replay(plan, start, isStrict, goal);
  if (sizeOf(plan) > MOST_TO_THIN) return best;
  for (const { links } of [...plan.trials, plan]) {
    for (const link of [...links]) {
      links.delete(link);
      const course = replay(plan, start, isStrict, goal);
      if (course && (!best || effortOf(course) <= effortOf(best))) best = course;
      else links.add(link);
    }
  }
  return best;
}

/**
 * @param {Plan} plan
 * @param {Sketch} start
 * @param {boolean} isStrict
 * @param {number | null} goal
 * @returns {Course | null} Null if it doesn't get there.
 */
function replay({ links, trials }, start, isStrict, goal) {
  const course = courseFrom(start);
  const waiting = trials.filter(({ link }) => links.has(link));
  while (goal === null ? course.contradictions.length === 0 : !endOf(course).isDrawn(goal)) {
    if (advance(course, isStrict, links)) continue;
    const [sketch, next] = [endOf(course), waiting.shift()];
    if (!next) return null;
    if (!sketch.isOpen(next.link)) continue;
    const trial = suppose(sketch, next);
    while (advance(trial, isStrict, next.links));
    if (trial.contradictions.length === 0) return null;
    extend(course, whatIfRound(sketch, [trial]));
  }
  return course;
}

/** @param {Plan} plan */
function sizeOf({ links, trials }) {
  return trials.reduce((size, trial) => size + 2 + trial.links.size, links.size);
}

/**
 * Roughly how much there is to take in.
 * @param {{rounds: Round[]}} course
 * @returns {number}
 */
function effortOf({ rounds }) {
  return rounds.reduce((effort, { findings, refuted }) => {
    return refuted.reduce((sum, trial) => sum + 3 + effortOf(trial), effort + findings.length + 1);
  }, 0);
}
