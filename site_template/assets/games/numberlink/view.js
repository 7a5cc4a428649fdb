// Draws a state as SVG.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Puzzle, State } from "./rules.js" */
import { viewBox } from "../../shell/camera.js";
import { fill, set, svg } from "../../shell/dom.js";
import { isLarge, throughCentres } from "../../shell/grid.js";
import { joinedPath, joinedPaths, keyOf, LOOSE, looseLines, pairOf, tipOf } from "./lines.js";
import { cellsOf, shapePaths } from "./shape.js";

/**
 * The first colours are light and have a dark number. The rest are dark and have a white one. Further pairs
 * use the colours again, with square numbers and dotted paths.
 */
const COLOURS = 30;
const LIGHT_COLOURS = 16;
const MARGIN = 0.06;
/** The radii of the numbered discs. A large board has small cells, so its discs fill more of them. */
const RADII = { usual: { end: 0.36, tip: 0.23 }, large: { end: 0.45, tip: 0.39 } };

export class View {
  /** @type {Cell} */
  cursor;
  #puzzle;
  #cells;
  #lines;
  #tips;
  #ends;
  #loose = strokes(LOOSE);
  #looseEnds = svg("path", { class: "loose-ends" });
  #dot = svg("path", { class: "loose-ends" });
  #unfilledCells = svg("g", { class: "left-over" });
  #guides;
  #hint = { under: svg("g", { class: "hint" }), over: svg("g", { class: "hint" }) };
  #cursor = svg("rect", { class: "cursor", width: 0.92, height: 0.92, rx: 0.16, visibility: "hidden" });
  #finger = svg("circle", { class: "finger", r: 0.75, visibility: "hidden" });

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { width, height } = puzzle;
    const ends = puzzle.pairs.flat();
    const radii = isLarge(puzzle) ? RADII.large : RADII.usual;
    this.#puzzle = puzzle;
    this.#guides = isLarge(puzzle) ? svg("g", { class: "guides" }) : null;
    this.bounds = { left: -MARGIN, top: -MARGIN, right: width + MARGIN, bottom: height + MARGIN };
    this.#cells = cellsOf(puzzle).map((cell) => {
      return { cell, square: svg("rect", { class: "cell", x: cell[0], y: cell[1], width: 1, height: 1 }) };
    });
    this.cursor = this.#cells[0].cell;
    this.#lines = ends.map((_, line) => strokes(pairOf(puzzle, line)));
    this.#tips = ends.map((_, line) => badge("tip", pairOf(puzzle, line), radii.tip));
    this.#ends = ends.map((cell, line) =>
      set(badge("end", pairOf(puzzle, line), radii.end), { transform: centredOn(cell) }),
    );
    const { ground, grid, edge, holes } = shapePaths(puzzle);
    this.root = svg(
      "svg",
      { class: isLarge(puzzle) ? "numberlink large" : "numberlink", viewBox: viewBox(this.bounds) },
      svg("path", { class: "ground", d: ground }),
      svg("path", { class: "holes", d: holes }),
      svg("path", { class: "grid", d: grid }),
      ...this.#cells.map(({ square }) => square),
      svg("path", { class: "edge", d: edge }),
      this.#loose,
      this.#looseEnds,
      this.#dot,
      ...this.#lines,
      this.#unfilledCells,
      this.#hint.under,
      ...this.#tips,
      ...this.#ends,
      this.#hint.over,
      this.#guides,
      this.#cursor,
      this.#finger,
    );
  }

  /** @param {string} label */
  makePlayable(label) {
    set(this.root, { role: "application", tabindex: 0, "aria-label": label, "aria-describedby": "keys" });
    for (const { cell, square } of this.#cells) set(square, { "data-x": cell[0], "data-y": cell[1] });
  }

  /** @param {State} state */
  draw(state) {
    const puzzle = this.#puzzle;
    for (const [line, group] of this.#lines.entries()) {
      const cells = state[line];
      const isJoined = joinedPath(state, pairOf(puzzle, line)) !== undefined;
      for (const path of group.children) set(path, { d: throughCentres(cells) });
      this.#ends[line].classList.toggle("joined", isJoined);
      // The tip of an unfinished line shows its number, so that nobody has to rely on colour.
      const hasTip = cells.length > 1 && !isJoined;
      set(this.#tips[line], { transform: centredOn(tipOf(cells)), display: hasTip ? null : "none" });
    }
    const loose = looseLines(puzzle, state);
    for (const path of this.#loose.children) set(path, { d: loose.map(throughCentres).join("") });
    set(this.#looseEnds, { d: dots(loose.flatMap((cells) => [cells[0], tipOf(cells)])) });
    const pairs = pairsByCell(puzzle, state);
    for (const { cell, square } of this.#cells) {
      const pair = pairs.get(keyOf(cell));
      const isFilled = pair !== undefined;
      set(square, { "data-pair": isFilled ? pair + 1 : null, style: isFilled ? colour(pair) : null });
    }
    const empty = unfilledCells(puzzle, state);
    fill(this.#unfilledCells, ...empty.map((cell) => svg("circle", { r: 0.24, transform: centredOn(cell) })));
  }

  /** @param {Pen} pen */
  showPen({ stroke, dot, goal }) {
    const start = stroke ? stroke.length === 1 && !goal && stroke[0] : dot;
    set(this.#dot, { d: dots(start ? [start] : []) });
    this.root.classList.toggle("drawing", stroke !== null);
    if (this.#guides) fill(this.#guides, ...(stroke ? guides(this.#puzzle, tipOf(stroke), goal) : []));
  }

  /** @param {{under?: SVGElement[], over?: SVGElement[]}} marks The marks under and over the numbers. */
  showHint({ under = [], over = [] }) {
    fill(this.#hint.under, ...under);
    fill(this.#hint.over, ...over);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} isVisible
   */
  showCursor(cell, isVisible) {
    const { width, height } = this.#puzzle;
    this.cursor = [Math.min(Math.max(cell[0], 0), width - 1), Math.min(Math.max(cell[1], 0), height - 1)];
    const [x, y] = this.cursor;
    set(this.#cursor, { x: x + 0.04, y: y + 0.04, visibility: isVisible ? null : "hidden" });
  }

  /**
   * A halo wider than a fingertip, in the colour being drawn.
   * @param {DOMPoint | null} point
   * @param {number} pair
   */
  showFinger(point, pair) {
    const visibility = point ? null : "hidden";
    set(this.#finger, { cx: point?.x, cy: point?.y, style: colour(pair), visibility });
  }
}

/**
 * The cells that are still empty although every pair is joined.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function unfilledCells(puzzle, state) {
  if (joinedPaths(puzzle, state).length < puzzle.pairs.length) return [];
  const pairs = pairsByCell(puzzle, state);
  return cellsOf(puzzle).filter((cell) => !pairs.has(keyOf(cell)));
}

/**
 * The pair whose line fills each cell.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
function pairsByCell(puzzle, state) {
  /** @type {Map<number, number>} */
  const pairs = new Map();
  for (const [line, cells] of state.entries()) {
    const pair = pairOf(puzzle, line);
    if (pair !== LOOSE && cells.length > 1) for (const cell of cells) pairs.set(keyOf(cell), pair);
  }
  return pairs;
}

/**
 * Guides for a large board: a ring around the number to reach, and bands along the row and column of the tip,
 * which a thumb may hide.
 * @param {Puzzle} puzzle
 * @param {Cell} tip
 * @param {Cell | null} goal
 */
function guides({ width, height }, [x, y], goal) {
  return [
    svg("path", { class: "bands", d: `M${x} 0h1v${height}h-1zM0 ${y}h${width}v1h${-width}z` }),
    goal && svg("circle", { class: "twin", r: 0.66, transform: centredOn(goal) }),
  ];
}

/**
 * The strokes that draw a pair's line on top of each other.
 * @param {number} pair
 */
function strokes(pair) {
  const names = pair < COLOURS ? ["casing", "core"] : ["casing", "core", "dots"];
  const paths = names.map((name) => svg("path", { class: name }));
  return svg("g", { class: pair === LOOSE ? "line loose" : "line", style: colour(pair) }, ...paths);
}

/** @param {Cell[]} cells */
function dots(cells) {
  return cells.map((cell) => throughCentres([cell, cell])).join("");
}

/**
 * Text is laid out at a hundred times the size, since browsers round and clamp very small fonts.
 * @param {string} kind
 * @param {number} pair
 * @param {number} radius
 */
function badge(kind, pair, radius) {
  const number = svg("text", { transform: `scale(${radius / 100})`, dy: "0.35em" }, String(pair + 1));
  const half = radius * 0.96;
  const square = { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: half / 5 };
  const disc = pair < COLOURS ? svg("circle", { r: radius }) : svg("rect", square);
  return svg("g", { class: kind, style: colour(pair), "aria-hidden": true }, disc, number);
}

/** @param {number} pair */
export function colour(pair) {
  if (pair === LOOSE) return "--colour: var(--loose, grey)";
  const index = pair % COLOURS;
  const light = `var(--pair-${(index % LIGHT_COLOURS) + 1})`;
  if (index < LIGHT_COLOURS) return `--colour: ${light}; --order: ${pair}`;
  // An operator's own board.css may have the light colours only.
  const deep = `var(--pair-${index + 1}, ${light})`;
  return `--colour: ${deep}; --number: #fff; --rim: var(--deep-rim); --order: ${pair}`;
}

/** @param {Cell} cell */
function centredOn([x, y]) {
  return `translate(${x + 0.5} ${y + 0.5})`;
}
