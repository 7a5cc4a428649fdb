// Tells an argument as slides: a sentence at a time, with its marks.

/** @import { Note, Phrase, Slide } from "../hint.js" */
/** @import { Finding } from "./reasons.js" */
/** @import { Course, Round, Trial } from "./rounds.js" */
/** @import { Lattice } from "./sketch.js" */
import { plainestFault } from "./argument.js";

/** A slide, its technique, and the slide that sums up its what-if. */
/** @typedef {{slide: Slide, technique: string, gist?: Slide}} Told */

export class Teller {
  /** @type {Told[]} */
  told = [];
  /**
   * What has been pencilled in so far.
   * @type {Note[]}
   */
  notes = [];
  #lattice;

  /** @param {Lattice} lattice */
  constructor(lattice) {
    this.#lattice = lattice;
  }

  /** A cross that is only supposed may lie on a right step, and would seem to forbid it. */
  get summaryNotes() {
    return this.notes.filter(({ shape, isSupposed }) => !(isSupposed && shape === "cross"));
  }

  /**
   * @param {Round[]} rounds
   * @param {boolean} isSupposed
   */
  tellRounds(rounds, isSupposed) {
    for (const { technique, findings, refuted } of rounds) {
      for (const trial of refuted) this.#tellWhatIf(trial);
      for (const group of groupsOf(technique, findings)) {
        const notes = group.flatMap(({ drawn, ruledOut }) => [
          ...drawn.map((link) => this.#note(link, "line", isSupposed)),
          ...ruledOut.map((link) => this.#note(link, "cross", isSupposed)),
        ]);
        const several = { key: technique === "count" ? "why.forced" : "why.u_turns" };
        const says = [group.length > 1 ? several : phrase("why", group[0])];
        this.#add(technique, { says, ...this.#marks(group) }, notes);
      }
    }
  }

  /**
   * @param {Course} course
   * @returns {{trouble: Phrase, marks: Partial<Slide>}} The contradiction that it ends in.
   */
  tellFailure(course) {
    this.tellRounds(course.rounds, true);
    const fault = plainestFault(course);
    const [trouble, marks] = [phrase("trouble", fault), { ...this.#marks([fault]), isTrouble: true }];
    this.#add("what-if", { says: [{ key: "why.then", values: { trouble } }], ...marks }, []);
    return { trouble, marks };
  }

  /** @param {Trial} trial */
  #tellWhatIf(trial) {
    const { link, isDrawn } = trial;
    const [before, way] = [this.notes, isDrawn ? "with" : "without"];
    const question = this.#note(link, "question", true);
    const supposed = isDrawn ? [this.#note(link, "line", true), question] : [question];
    this.#add("what-if", { says: [{ key: `why.suppose_${way}` }] }, supposed);
    const { trouble, marks } = this.tellFailure(trial);
    const notes = this.summaryNotes.map((note) => ({ ...note, isNew: note.cells === question.cells }));
    this.notes = before;
    const verdict = this.#note(link, isDrawn ? "cross" : "line", false);
    const gist = { says: [{ key: `why.${way}`, values: { trouble } }], ...marks, notes };
    this.#add("what-if", { says: [{ key: `why.failed_${way}` }] }, [verdict], gist);
  }

  /**
   * @param {string} technique
   * @param {Slide} slide
   * @param {Note[]} notes
   * @param {Slide} [gist]
   */
  #add(technique, slide, notes, gist) {
    this.told.push({
      technique,
      slide: { ...slide, notes: [...this.notes, ...notes], hidesAdvice: true },
      gist,
    });
    this.notes = [...this.notes, ...notes.map((note) => ({ ...note, isNew: false }))];
  }

  /**
   * @param {number} link
   * @param {Note["shape"]} shape
   * @param {boolean} isSupposed
   * @returns {Note}
   */
  #note(link, shape, isSupposed) {
    return { cells: this.#places(this.#lattice.ends(link)), shape, isSupposed, isNew: true };
  }

  /** @param {Finding[]} findings */
  #marks(findings) {
    const all = findings.map(({ grounds }) => grounds());
    return {
      marked: this.#places(all.flatMap(({ cells }) => cells)),
      shaded: this.#places(all.flatMap(({ area }) => area ?? [])),
    };
  }

  /** @param {number[]} cells */
  #places(cells) {
    return [...new Set(cells)].map((cell) => this.#lattice.placeOf(cell));
  }
}

/**
 * A round's forced steps are taken in at a glance, and so are its U-turns. Any other finding gets a slide.
 * @param {string} technique
 * @param {Finding[]} findings
 */
function groupsOf(technique, findings) {
  const together = findings.filter(({ reason }) => technique === "count" || reason === "u_turn");
  const alone = findings.filter((finding) => !together.includes(finding));
  return [together, ...alone.map((finding) => [finding])].filter(({ length }) => length > 0);
}

/**
 * @param {string} topic
 * @param {Finding} finding
 * @returns {Phrase}
 */
function phrase(topic, { reason, grounds }) {
  const [number, other] = (grounds().pairs ?? []).map((pair) => pair + 1);
  return { key: `${topic}.${reason}`, values: { number, other } };
}
