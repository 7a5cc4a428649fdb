// A position as the techniques see it. The rules are those that open pipeline/games/numberlink/grading/.
//
// A cell is its place in reading order. Link 2c leads right from cell c, and link 2c + 1 leads down.

/** @import { Cell } from "../../../shell/types.js" */

/** @typedef {{other: number, link: number}} Side */

export const LOOSE = -1;

/** The cells of a board, and the links that could join them. */
export class Lattice {
  /** @type {number[]} */
  links = [];

  /** @param {{width: number, height: number, pairs: Cell[][], blocked?: Cell[]}} board */
  constructor({ width, height, pairs, blocked = [] }) {
    this.width = width;
    const all = [...Array(width * height).keys()];
    const holes = new Set(blocked.map((cell) => this.cellAt(cell)));
    this.cells = all.filter((cell) => !holes.has(cell));
    this.clues = pairs.map((ends) => ends.map((end) => this.cellAt(end)));
    /** Strands are traced in this order, so that each has its pair from the start. */
    this.cluesFirst = [...new Set([...this.clues.flat(), ...this.cells])];
    /** @type {Side[][]} */
    this.sides = all.map(() => []);
    for (const link of this.cells.flatMap((cell) => [2 * cell, 2 * cell + 1])) {
      const [cell, other] = this.ends(link);
      if (holes.has(other) || (link & 1 ? other >= all.length : other % width === 0)) continue;
      this.links.push(link);
      this.sides[cell].push({ other, link });
      this.sides[other].push({ other: cell, link });
    }
  }

  /** @param {Cell} cell */
  cellAt([x, y]) {
    return y * this.width + x;
  }

  /**
   * @param {number} cell
   * @returns {Cell}
   */
  placeOf(cell) {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** @param {number} link */
  ends(link) {
    return [link >> 1, this.farEnd(link)];
  }

  /** @param {number} link */
  farEnd(link) {
    return (link >> 1) + (link & 1 ? this.width : 1);
  }

  /** @param {Cell[]} line */
  linksAlong(line) {
    return line.slice(1).map((cell, index) => {
      const before = line[index];
      return 2 * Math.min(this.cellAt(before), this.cellAt(cell)) + Number(before[0] === cell[0]);
    });
  }
}

/** Never changed: a round makes a new one. */
export class Sketch {
  /**
   * The first cell of each strand whose links join two pairs or close a loop.
   * @type {number[]}
   */
  tangles = [];
  #settled;
  #round;
  #open;

  /**
   * @param {Lattice} lattice
   * @param {Int16Array} settled By link: the round that drew it, minus the one that ruled it out, or 0.
   * @param {number} round
   */
  constructor(lattice, settled = new Int16Array(2 * lattice.sides.length), round = 0) {
    const { length } = lattice.sides;
    this.lattice = lattice;
    this.#settled = settled;
    this.#round = round;
    this.#open = new Uint8Array(2 * length);
    /** By cell: how many more links it needs, how many it has open, and its strand's first cell and pair. */
    this.lacks = new Int8Array(length).fill(2);
    this.openings = new Int8Array(length);
    this.strand = new Int16Array(length).fill(-1);
    this.pair = new Int16Array(length).fill(LOOSE);
    this.#traceStrands();
    this.#findOpenLinks();
  }

  /**
   * @param {number[]} drawn
   * @param {number[]} [ruledOut]
   */
  after(drawn, ruledOut = []) {
    const [settled, round] = [this.#settled.slice(), this.#round + 1];
    for (const link of drawn) settled[link] = round;
    for (const link of ruledOut) settled[link] = -round;
    return new Sketch(this.lattice, settled, round);
  }

  /** @param {number} link */
  isDrawn(link) {
    return this.#settled[link] > 0;
  }

  /** @param {number} link */
  isOpen(link) {
    return this.#open[link] === 1;
  }

  /** @param {number} link Whether it is drawn or ruled out. */
  isSettled(link) {
    return this.#settled[link] !== 0;
  }

  /** @param {number} cell */
  exits(cell) {
    return this.lattice.sides[cell].filter(({ link }) => this.isOpen(link));
  }

  /** @param {number} cell */
  linksAt(cell) {
    return this.lattice.sides[cell].map(({ link }) => link).filter((link) => this.isDrawn(link));
  }

  /** @param {number} cell The drawn links of its strand. */
  strandOf(cell) {
    const { strand, lattice } = this;
    return lattice.links.filter((link) => this.isDrawn(link) && strand[link >> 1] === strand[cell]);
  }

  /**
   * The earliest drawn links that show it at a glance; failing those, the ruled-out link itself.
   * @param {number} link
   */
  whyOff(link) {
    const [cell, other] = this.lattice.ends(link);
    const causes = [cell, other].filter((end) => this.lacks[end] <= 0).map((end) => this.linksAt(end));
    if (this.#clash(cell, other)) causes.push([...this.strandOf(cell), ...this.strandOf(other)]);
    /** @param {number[]} links */
    const lastRound = (links) => Math.max(0, ...links.map((cause) => this.#settled[cause]));
    return causes.sort((a, b) => lastRound(a) - lastRound(b))[0] ?? [link];
  }

  /** @param {number} cell Its sides that are neither drawn nor open. */
  closedSides(cell) {
    return this.lattice.sides[cell].filter(({ link }) => !this.isDrawn(link) && !this.isOpen(link));
  }

  /**
   * Whether joining them would join two pairs or close a loop.
   * @param {number} cell
   * @param {number} other
   */
  #clash(cell, other) {
    const { pair, strand } = this;
    if (pair[cell] !== LOOSE && pair[other] !== LOOSE) return pair[cell] !== pair[other];
    return strand[cell] === strand[other];
  }

  #traceStrands() {
    const { lattice, lacks, strand, pair } = this;
    lattice.clues.forEach((ends, number) => {
      for (const end of ends) lacks[end] = 1;
      for (const end of ends) pair[end] = number;
    });
    /** @type {number[]} */
    const toVisit = [];
    for (const first of lattice.cluesFirst) {
      if (strand[first] >= 0) continue;
      strand[first] = first;
      toVisit.push(first);
      // Each cell has room for two ends of links, and only a loop leaves none spare.
      let spareEnds = 0;
      let joinsTwoPairs = false;
      for (let cell = toVisit.pop(); cell !== undefined; cell = toVisit.pop()) {
        spareEnds += 2;
        for (const { other, link } of lattice.sides[cell]) {
          if (!this.isDrawn(link)) continue;
          lacks[cell]--;
          spareEnds--;
          if (strand[other] >= 0) continue;
          if (pair[other] === LOOSE) pair[other] = pair[first];
          else joinsTwoPairs ||= pair[other] !== pair[first];
          strand[other] = first;
          toVisit.push(other);
        }
      }
      if (joinsTwoPairs || spareEnds <= 0) this.tangles.push(first);
    }
  }

  #findOpenLinks() {
    const { lattice, lacks, openings } = this;
    for (const cell of lattice.cells) {
      if (lacks[cell] <= 0) continue;
      for (const { other, link } of lattice.sides[cell]) {
        if (this.isSettled(link) || lacks[other] <= 0 || this.#clash(cell, other)) continue;
        this.#open[link] = 1;
        openings[cell]++;
      }
    }
  }
}
