// Plays the techniques in rounds, including what-ifs.

/** @import { Position } from "./position.js" */
/** @import { Finding } from "./techniques.js" */
import { TECHNIQUES, visibleContradictions } from "./techniques.js";

/** The reasons that are easiest to see, with the easiest last. */
const EASY_REASONS = ["loose_end", "one_way", "corner"];

/** @typedef {{link: number, isDrawn: boolean}} Supposition */

/**
 * @typedef {object} Round
 * @property {string} technique
 * @property {Position} after
 * @property {Finding[]} findings
 * @property {Finding[]} contradictions
 * @property {Trial[]} refuted The failed suppositions. A round of what-ifs has these instead of findings.
 */

/**
 * The rounds played from a position, and the contradictions at their end if the position was wrong.
 * @typedef {{start: Position, rounds: Round[], contradictions: Finding[]}} Chain
 */

/** @typedef {Supposition & Chain} Trial One what-if: a supposition, and the rounds that follow from it. */

/**
 * A round of the easiest technique that finds anything. It never tries a what-if.
 * @param {Position} position
 * @param {boolean} isStrict
 * @param {Set<number>} [wanted] If given, only deductions that settle one of these links are kept.
 * @returns {Round | null}
 */
function nextRound(position, isStrict, wanted) {
  for (const { name: technique, find, needsStrict } of TECHNIQUES) {
    const found = needsStrict && !isStrict ? [] : find(position);
    const contradictions = found.filter((finding) => settledBy(finding).length === 0);
    if (contradictions.length > 0)
      return { technique, after: position, findings: [], contradictions, refuted: [] };
    const findings = wanted ? findingsThatSettle(found, wanted) : found;
    if (findings.length === 0) continue;
    const after = position.after(
      findings.flatMap(({ drawn }) => drawn),
      findings.flatMap(({ ruledOut }) => ruledOut),
    );
    return { technique, after, findings, contradictions: visibleContradictions(after), refuted: [] };
  }
  return null;
}

/**
 * The round that settles the link of each failed supposition the opposite way.
 * @param {Position} position
 * @param {Trial[]} refuted
 * @returns {Round}
 */
export function whatIfRound(position, refuted) {
  /** @param {boolean} isDrawn */
  const supposed = (isDrawn) => refuted.filter((trial) => trial.isDrawn === isDrawn).map(({ link }) => link);
  const after = position.after(supposed(false), supposed(true));
  return { technique: "what-if", after, findings: [], contradictions: visibleContradictions(after), refuted };
}

/**
 * Yields the suppositions that lead to a contradiction, in groups, from the fewest rounds to the most.
 * @param {Position} position
 * @param {boolean} isStrict
 * @returns {Generator<Trial[], undefined>}
 */
export function* refutations(position, isStrict) {
  const open = position.grid.links.filter((link) => position.isOpen(link));
  let trials = [true, false].flatMap((isDrawn) => open.map((link) => suppose(position, { link, isDrawn })));
  while (trials.length > 0) {
    const refuted = trials.filter(({ contradictions }) => contradictions.length > 0);
    if (refuted.length > 0) yield refuted;
    trials = trials.filter((trial) => advance(trial, isStrict));
  }
}

/**
 * @param {Position} position
 * @param {Supposition} supposition
 * @returns {Trial}
 */
export function suppose(position, { link, isDrawn }) {
  return { link, isDrawn, ...chainFrom(isDrawn ? position.after([link]) : position.after([], [link])) };
}

/**
 * @param {Position} start
 * @returns {Chain}
 */
export function chainFrom(start) {
  return { start, rounds: [], contradictions: visibleContradictions(start) };
}

/**
 * Adds a round to a chain. Returns false if the chain ends in a contradiction, or if nothing follows.
 * @param {Chain} chain
 * @param {boolean} isStrict
 * @param {Set<number>} [wanted]
 */
export function advance(chain, isStrict, wanted) {
  const round = chain.contradictions.length === 0 && nextRound(endOf(chain), isStrict, wanted);
  if (round) extend(chain, round);
  return Boolean(round);
}

/**
 * @param {Chain} chain
 * @param {Round} round
 */
export function extend(chain, round) {
  chain.rounds.push(round);
  chain.contradictions = round.contradictions;
}

/** @param {Chain} chain */
export function endOf({ start, rounds }) {
  return rounds.at(-1)?.after ?? start;
}

/** @param {Finding} finding */
function settledBy({ drawn, ruledOut }) {
  return [...drawn, ...ruledOut];
}

/**
 * Keeps each finding that settles one of the links, unless earlier findings have settled the same ones.
 * @param {Finding[]} findings
 * @param {Set<number>} links
 */
export function findingsThatSettle(findings, links) {
  const left = new Set(links);
  return easiestFirst(findings).filter(
    (finding) => settledBy(finding).filter((link) => left.delete(link)).length > 0,
  );
}

/** @param {Finding[]} findings */
export function easiestFirst(findings) {
  return findings.toSorted((a, b) => EASY_REASONS.indexOf(b.reason) - EASY_REASONS.indexOf(a.reason));
}
