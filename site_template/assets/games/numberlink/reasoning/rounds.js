// Rounds of the techniques, what-ifs among them.

/** @import { Finding } from "./reasons.js" */
/** @import { Sketch } from "./sketch.js" */
import { count, faults, noTouch, reach } from "./reasons.js";

/** From the easiest to the hardest. */
export const TECHNIQUES = ["count", "reach", "no-touch", "what-if"];

/** @typedef {{link: number, isDrawn: boolean}} Supposition */

/**
 * @typedef {object} Round
 * @property {string} technique
 * @property {Sketch} after
 * @property {Finding[]} findings
 * @property {Finding[]} contradictions
 * @property {Trial[]} refuted Those of a round of what-ifs, which has no findings.
 */

/**
 * Rounds played from a position that may be wrong, up to the contradictions that they meet.
 * @typedef {{start: Sketch, rounds: Round[], contradictions: Finding[]}} Course
 */

/** @typedef {Supposition & Course} Trial */

/**
 * Of the easiest technique that finds anything, short of a what-if.
 * @param {Sketch} sketch
 * @param {boolean} isStrict
 * @param {Set<number>} [wanted] Leaves out each deduction that settles no further one of these links.
 * @returns {Round | null}
 */
export function nextRound(sketch, isStrict, wanted) {
  for (const [rank, find] of (isStrict ? [count, reach, noTouch] : [count, reach]).entries()) {
    const [technique, found] = [TECHNIQUES[rank], find(sketch)];
    const contradictions = found.filter((finding) => settledBy(finding).length === 0);
    if (contradictions.length > 0)
      return { technique, after: sketch, findings: [], contradictions, refuted: [] };
    const findings = wanted ? thatSettle(found, wanted) : found;
    if (findings.length === 0) continue;
    const after = sketch.after(
      findings.flatMap(({ drawn }) => drawn),
      findings.flatMap(({ ruledOut }) => ruledOut),
    );
    return { technique, after, findings, contradictions: faults(after), refuted: [] };
  }
  return null;
}

/**
 * The round that settles suppositions the other way.
 * @param {Sketch} sketch
 * @param {Trial[]} refuted
 * @returns {Round}
 */
export function whatIfRound(sketch, refuted) {
  /** @param {boolean} isDrawn */
  const supposed = (isDrawn) => refuted.filter((trial) => trial.isDrawn === isDrawn).map(({ link }) => link);
  const after = sketch.after(supposed(false), supposed(true));
  return { technique: "what-if", after, findings: [], contradictions: faults(after), refuted };
}

/**
 * The suppositions that meet a contradiction: those of the least length, then those of the next, and so on.
 * @param {Sketch} sketch
 * @param {boolean} isStrict
 * @returns {Generator<Trial[], undefined>}
 */
export function* refutations(sketch, isStrict) {
  const open = sketch.lattice.links.filter((link) => sketch.isOpen(link));
  let trials = [true, false].flatMap((isDrawn) => open.map((link) => suppose(sketch, { link, isDrawn })));
  while (trials.length > 0) {
    const refuted = trials.filter(({ contradictions }) => contradictions.length > 0);
    if (refuted.length > 0) yield refuted;
    trials = trials.filter((trial) => advance(trial, isStrict));
  }
}

/**
 * @param {Sketch} sketch
 * @param {Supposition} supposition
 * @returns {Trial}
 */
export function suppose(sketch, { link, isDrawn }) {
  return { link, isDrawn, ...courseFrom(isDrawn ? sketch.after([link]) : sketch.after([], [link])) };
}

/**
 * @param {Sketch} start
 * @returns {Course}
 */
export function courseFrom(start) {
  return { start, rounds: [], contradictions: faults(start) };
}

/**
 * Adds a round to a course, unless it has met a contradiction or nothing more follows.
 * @param {Course} course
 * @param {boolean} isStrict
 * @param {Set<number>} [wanted]
 */
export function advance(course, isStrict, wanted) {
  const round = course.contradictions.length === 0 && nextRound(endOf(course), isStrict, wanted);
  return round ? extend(course, round) : false;
}

/**
 * @param {Course} course
 * @param {Round} round
 */
export function extend(course, round) {
  course.rounds.push(round);
  course.contradictions = round.contradictions;
  return true;
}

/** @param {Course} course */
export function endOf({ start, rounds }) {
  return rounds.at(-1)?.after ?? start;
}

/** @param {Finding} finding */
export function settledBy({ drawn, ruledOut }) {
  return [...drawn, ...ruledOut];
}

/**
 * @param {Finding[]} findings
 * @param {Set<number>} links
 */
export function thatSettle(findings, links) {
  const left = new Set(links);
  // A number with one way to go is the easiest thing to see.
  return findings
    .toSorted((a, b) => Number(b.reason === "one_way") - Number(a.reason === "one_way"))
    .filter((finding) => settledBy(finding).filter((link) => left.delete(link)).length > 0);
}
