// A position in the form that the techniques use. The Python grader, in pipeline/games/numberlink/grading/,
// defines the terms and the techniques.
//
// A cell is its index in reading order. Link 2c goes right from cell c, and link 2c + 1 goes down. A *strand*
// is a group of cells joined by drawn links. It is *loose* if it contains no clue. A link is *open* if it can
// still be drawn, and a cell's open links are its *exits*.

/** @import { Cell } from "../../../shell/types.js" */
import { LOOSE } from "../lines.js";

/** @typedef {{other: number, link: number}} Side */

/** The cells of a board, and the links that could join them. */
export class Grid {
  /** @type {number[]} */
  links = [];

  /** @param {{width: number, height: number, pairs: Cell[][], blocked?: Cell[]}} board */
  constructor({ width, height, pairs, blocked = [] }) {
    this.width = width;
    const all = [...Array(width * height).keys()];
    const holes = new Set(blocked.map((cell) => this.cellAt(cell)));
    this.cells = all.filter((cell) => !holes.has(cell));
    this.clues = pairs.map((ends) => ends.map((end) => this.cellAt(end)));
    /** Strands are traced in this order, so that a strand with a clue knows its pair from its first cell. */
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
  coordinatesOf(cell) {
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

/** A position never changes. Each round makes a new one. */
export class Position {
  /** @type {number[]} The first cell of each strand that joins two pairs or closes a loop. */
  illegalStrands = [];
  #settled;
  #round;
  #open;

  /**
   * @param {Grid} grid
   * @param {Int16Array} settled For each link: n if round n drew it, -n if round n ruled it out, or else 0.
   * @param {number} round
   */
  constructor(grid, settled = new Int16Array(2 * grid.sides.length), round = 0) {
    const { length } = grid.sides;
    this.grid = grid;
    this.#settled = settled;
    this.#round = round;
    this.#open = new Uint8Array(2 * length);
    // For each cell: how many links it still needs, how many are open, its strand's first cell, and its pair.
    this.linksNeeded = new Int8Array(length).fill(2);
    this.exitCount = new Int8Array(length);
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
    return new Position(this.grid, settled, round);
  }

  /** @param {number} link */
  isDrawn(link) {
    return this.#settled[link] > 0;
  }

  /** @param {number} link */
  isOpen(link) {
    return this.#open[link] === 1;
  }

  /**
   * Whether a link is drawn or ruled out.
   * @param {number} link
   */
  isSettled(link) {
    return this.#settled[link] !== 0;
  }

  /** @param {number} cell */
  exits(cell) {
    return this.grid.sides[cell].filter(({ link }) => this.isOpen(link));
  }

  /** @param {number} cell */
  linksAt(cell) {
    return this.grid.sides[cell].map(({ link }) => link).filter((link) => this.isDrawn(link));
  }

  /**
   * The drawn links of a cell's strand.
   * @param {number} cell
   */
  strandOf(cell) {
    const { strand, grid } = this;
    return grid.links.filter((link) => this.isDrawn(link) && strand[link >> 1] === strand[cell]);
  }

  /**
   * The earliest drawn links that show why a link is closed. A ruled-out link may be its own cause.
   * @param {number} link
   */
  whyClosed(link) {
    const [cell, other] = this.grid.ends(link);
    const causes = [cell, other].filter((end) => this.linksNeeded[end] <= 0).map((end) => this.linksAt(end));
    if (this.#clash(cell, other)) causes.push([...this.strandOf(cell), ...this.strandOf(other)]);
    /** @param {number[]} links */
    const lastRound = (links) => Math.max(0, ...links.map((cause) => this.#settled[cause]));
    return causes.sort((a, b) => lastRound(a) - lastRound(b))[0] ?? [link];
  }

  /**
   * The sides of a cell that are neither drawn nor open.
   * @param {number} cell
   */
  closedSides(cell) {
    return this.grid.sides[cell].filter(({ link }) => !this.isDrawn(link) && !this.isOpen(link));
  }

  /**
   * Whether a link between two cells would join two pairs or close a loop.
   * @param {number} cell
   * @param {number} other
   */
  #clash(cell, other) {
    const { pair, strand } = this;
    if (pair[cell] !== LOOSE && pair[other] !== LOOSE) return pair[cell] !== pair[other];
    return strand[cell] === strand[other];
  }

  #traceStrands() {
    const { grid, linksNeeded, strand, pair } = this;
    for (const [number, ends] of grid.clues.entries())
      for (const end of ends) [linksNeeded[end], pair[end]] = [1, number];
    /** @type {number[]} */
    const toVisit = [];
    for (const first of grid.cluesFirst) {
      if (strand[first] >= 0) continue;
      strand[first] = first;
      toVisit.push(first);
      // Each cell has room for two links. Only a loop uses all of that room.
      let spareEnds = 0;
      let joinsTwoPairs = false;
      for (let cell = toVisit.pop(); cell !== undefined; cell = toVisit.pop()) {
        spareEnds += 2;
        for (const { other, link } of grid.sides[cell]) {
          if (!this.isDrawn(link)) continue;
          linksNeeded[cell]--;
          spareEnds--;
          if (strand[other] >= 0) continue;
          if (pair[other] === LOOSE) pair[other] = pair[first];
          else joinsTwoPairs ||= pair[other] !== pair[first];
          strand[other] = first;
          toVisit.push(other);
        }
      }
      if (joinsTwoPairs || spareEnds <= 0) this.illegalStrands.push(first);
    }
  }

  #findOpenLinks() {
    const { grid, linksNeeded, exitCount } = this;
    for (const cell of grid.cells) {
      if (linksNeeded[cell] <= 0) continue;
      for (const { other, link } of grid.sides[cell]) {
        if (this.isSettled(link) || linksNeeded[other] <= 0 || this.#clash(cell, other)) continue;
        this.#open[link] = 1;
        exitCount[cell]++;
      }
    }
  }
}
