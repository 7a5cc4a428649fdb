// Reduces everything that the techniques find to a short argument that a player can follow.
//
// A player can draw a link anywhere, but can't cross one out. So rounds are played until one draws a link:
// the *goal*. A *plan* keeps only the links that the goal depends on. The plan is then replayed alone, so
// that each step follows from the earlier ones.

/** @import { Position } from "./position.js" */
/** @import { Chain, Round, Supposition, Trial } from "./rounds.js" */
import {
  advance,
  chainFrom,
  easiestFirst,
  endOf,
  extend,
  findingsThatSettle,
  refutations,
  suppose,
  whatIfRound,
} from "./rounds.js";

/**
 * The links to settle, and the what-ifs to try in order. Each what-if has its own links to settle.
 * @typedef {{links: Set<number>, trials: (Supposition & {links: Set<number>})[]}} Plan
 */

/** @typedef {{goal: number, chain: Chain}} Argument */

/** Only this many of the shortest plans are replayed and compared. */
const MAX_PLANS = 4;
/** Removing links one by one takes a replay for each, which is too slow for plans larger than this. */
const MAX_SIZE_TO_TRIM = 60;

/**
 * Explains why some link must be drawn. Returns null if the techniques find none.
 * @param {Position} start
 * @param {boolean} isStrict
 * @returns {Argument | null}
 */
export function argueForLink(start, isStrict) {
  const plans = chainsToGoal(playToGoal(chainFrom(start), isStrict), isStrict)
    .flatMap((chain) => goalsOf(chain).map((goal) => ({ goal, plan: newStepsFor(chain, [goal]) })))
    .sort((a, b) => sizeOf(a.plan) - sizeOf(b.plan))
    .slice(0, MAX_PLANS);
  const found = plans.flatMap(({ goal, plan }) => {
    const chain = shortest(plan, start, isStrict, goal);
    return chain ? [{ goal, chain }] : [];
  });
  return found.sort((a, b) => readingCost(a.chain) - readingCost(b.chain))[0] ?? null;
}

/**
 * Shows how a wrong position leads to a contradiction without a what-if. Returns null if it does not.
 * @param {Position} start
 * @param {boolean} isStrict
 */
export function argueAgainst(start, isStrict) {
  const chain = chainFrom(start);
  while (advance(chain, isStrict));
  if (chain.contradictions.length === 0) return null;
  return shortest(newStepsFor(chain, simplestContradiction(chain).evidence().links), start, isStrict, null);
}

/**
 * The contradiction that depends on the fewest deduced links.
 * @param {Chain} chain
 */
export function simplestContradiction({ start, contradictions }) {
  const counts = contradictions.map(
    ({ evidence }) => evidence().links.filter((link) => !start.isSettled(link)).length,
  );
  return contradictions[counts.indexOf(Math.min(...counts))];
}

/**
 * The links that a chain's last round draws, from the easiest.
 * @param {Chain} chain
 */
function goalsOf({ rounds }) {
  const { findings = [], refuted = [] } = rounds.at(-1) ?? {};
  const needed = refuted.filter(({ isDrawn }) => !isDrawn).map(({ link }) => link);
  return [...new Set([...easiestFirst(findings).flatMap(({ drawn }) => drawn), ...needed])];
}

/**
 * @param {Chain} chain
 * @param {boolean} isStrict
 */
function playToGoal(chain, isStrict) {
  while (goalsOf(chain).length === 0 && advance(chain, isStrict));
  return chain;
}

/**
 * Applies the shortest what-ifs round after round, as the grader does. Those may only rule links out, so this
 * also returns chains in which one longer what-if reaches a goal directly.
 * @param {Chain} chain A chain that has reached a goal, or can't continue without a what-if.
 * @param {boolean} isStrict
 */
function chainsToGoal(chain, isStrict) {
  /** @param {Trial[]} refuted */
  const after = (refuted) => {
    const longer = { ...chain, rounds: [...chain.rounds] };
    extend(longer, whatIfRound(endOf(chain), refuted));
    return playToGoal(longer, isStrict);
  };
  /** @param {Chain} some */
  const reachesGoal = (some) => goalsOf(some).length > 0;
  /** @type {Chain[]} */
  const direct = [];
  for (let taken = 0; !reachesGoal(chain) && chain.contradictions.length === 0; taken++) {
    // Three short what-ifs are seldom easier than one long one, and each of them costs a search.
    if (direct.length > 0 && taken >= 2) return direct;
    const batches = refutations(endOf(chain), isStrict);
    const { value: shortestBatch } = batches.next();
    if (!shortestBatch) return direct;
    let batch = shortestBatch;
    while (direct.length === 0 && batch.length > 0) {
      direct.push(...batch.map((trial) => after([trial])).filter(reachesGoal));
      if (direct.length === 0) batch = batches.next().value ?? [];
    }
    chain = after(shortestBatch);
  }
  return [chain, ...direct];
}

/**
 * Works backwards from the goals, and collects the links that they depend on.
 * @param {Chain} chain
 * @param {number[]} goals
 * @returns {Plan} It includes links that were settled before the chain began, which an outer plan needs.
 */
function planFor({ rounds }, goals) {
  const links = new Set(goals);
  /** @type {Plan["trials"]} */
  const trials = [];
  for (const [index, { findings, refuted }] of [...rounds.entries()].reverse()) {
    const dependencies = findingsThatSettle(findings, links).flatMap(({ evidence }) => evidence().links);
    for (const trial of refuted.filter(({ link }) => links.has(link))) {
      const inner = [...planFor(trial, simplestContradiction(trial).evidence().links).links];
      dependencies.push(...inner.filter((link) => rounds[index - 1]?.after.isSettled(link)));
      const { link, isDrawn, start } = trial;
      trials.unshift({ link, isDrawn, links: new Set(inner.filter((other) => !start.isSettled(other))) });
    }
    for (const link of dependencies) links.add(link);
  }
  return { links, trials };
}

/**
 * A plan without the links that the player has already drawn.
 * @param {Chain} chain
 * @param {number[]} goals
 */
function newStepsFor(chain, goals) {
  const { links, trials } = planFor(chain, goals);
  return { links: new Set([...links].filter((link) => !chain.start.isSettled(link))), trials };
}

/**
 * Replays a plan, leaving out each link that it does not need.
 * @param {Plan} plan
 * @param {Position} start
 * @param {boolean} isStrict
 * @param {number | null} goal A link to draw, or null for a contradiction.
 */
function shortest(plan, start, isStrict, goal) {
  let best = replay(plan, start, isStrict, goal);
  if (sizeOf(plan) > MAX_SIZE_TO_TRIM) return best;
  for (const { links } of [...plan.trials, plan]) {
    for (const link of [...links]) {
      links.delete(link);
      const chain = replay(plan, start, isStrict, goal);
      if (chain && (!best || readingCost(chain) <= readingCost(best))) best = chain;
      else links.add(link);
    }
  }
  return best;
}

/**
 * @param {Plan} plan
 * @param {Position} start
 * @param {boolean} isStrict
 * @param {number | null} goal
 * @returns {Chain | null} Null if the plan does not reach the goal.
 */
function replay({ links, trials }, start, isStrict, goal) {
  const chain = chainFrom(start);
  const waiting = trials.filter(({ link }) => links.has(link));
  while (goal === null ? chain.contradictions.length === 0 : !endOf(chain).isDrawn(goal)) {
    if (advance(chain, isStrict, links)) continue;
    const [position, next] = [endOf(chain), waiting.shift()];
    if (!next) return null;
    if (!position.isOpen(next.link)) continue;
    const trial = suppose(position, next);
    while (advance(trial, isStrict, next.links));
    if (trial.contradictions.length === 0) return null;
    extend(chain, whatIfRound(position, [trial]));
  }
  return chain;
}

/** @param {Plan} plan */
function sizeOf({ links, trials }) {
  return trials.reduce((size, trial) => size + 2 + trial.links.size, links.size);
}

/**
 * An estimate of how much the player has to read.
 * @param {{rounds: Round[]}} chain
 * @returns {number}
 */
function readingCost({ rounds }) {
  return rounds.reduce((effort, { findings, refuted }) => {
    return refuted.reduce((sum, trial) => sum + 3 + readingCost(trial), effort + findings.length + 1);
  }, 0);
}
