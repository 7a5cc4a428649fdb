// Draws a state as SVG. A piece has a part in each of several layers, so that none hides another's outline
// or screws. Overlaps are coloured cell by cell, because Safari cannot blend the shapes of an SVG.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Piece, Puzzle, State } from "./rules.js" */
/** @import { Screw } from "./survey.js" */
import { fill, set, svg } from "../../shell/dom.js";
import { gridLines, isInside, sameCell, squares, throughCentres } from "../../shell/grid.js";
import { mixed, pieceColours } from "./colours.js";
import { outline, seamsBetween } from "./outline.js";
import { allScrews, coverage, sameScrew } from "./survey.js";

const BODY_INSET = 0.035;
/** Pieces that overlap take different insets, so that their outlines run side by side. */
const OUTLINE_INSETS = [0.06, 0.18, 0.29];
/** Inside each outline runs a band of the piece's own colour, which shows wherever the colours mix. */
const BAND_OFFSET = 0.065;
const CROSS_HEAD = "M-.03-.2h.06l.028.142L.2-.03v.06L.058.058L.03.2h-.06l-.028-.142L-.2.03v-.06l.142-.028z";

export class View {
  #puzzle;
  #colours;
  #pieces;
  #overlaps = svg("g", { class: "overlaps" });
  #selection = svg("g", { class: "selection" }, svg("path"), svg("path"), svg("path"));
  #hover = svg("path", { class: "hover" });
  #reach = svg("g", { class: "reach" });
  #counts = svg("g", { class: "counts", "aria-hidden": true });
  #selected = -1;
  /** @type {{state: State, swinging: string}} */
  #drawn = { state: [], swinging: "" };
  /** @type {number[]} */
  #lanes = [];

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { width, height, pieces } = puzzle;
    this.#puzzle = puzzle;
    this.#colours = pieceColours(puzzle);
    this.screws = pieces.map(({ pivots }) =>
      pivots.map((_, pivot) => screwHead(pivots.length > 1 ? "AB"[pivot] : "")),
    );
    this.#pieces = this.#colours.map((colour, piece) => {
      const style = `--colour: ${colour}; --order: ${piece}`;
      return {
        body: svg("path", { class: "body", style }),
        seams: svg("path", { class: "seams" }),
        band: svg("path", { class: "band", style }),
        border: svg("path", { class: "border", style }),
        link: svg("path", { class: "link", style }),
        screws: svg("g", { class: "screws", style }, ...this.screws[piece]),
      };
    });
    /** @param {"body" | "seams" | "band" | "border" | "link" | "screws"} part */
    const layer = (part) => this.#pieces.map((parts) => parts[part]);
    const box = { x: -0.07, y: -0.07, width: width + 0.14, height: height + 0.14, rx: 0.2 };
    this.root = svg(
      "svg",
      { class: "polypivot" },
      svg("rect", { class: "ground", ...box }),
      svg("path", { class: "grid", d: gridLines(puzzle) }),
      ...layer("body"),
      this.#overlaps,
      ...layer("seams"),
      ...layer("band"),
      svg("rect", { class: "edge", ...box }),
      ...layer("border"),
      ...layer("link"),
      this.#hover,
      this.#selection,
      ...layer("screws"),
      this.#reach,
      this.#counts,
    );
  }

  /**
   * @param {State} state
   * @param {{selected?: Screw | null, swinging?: number[], reach?: Cell[]}} [marks]
   */
  draw(state, { selected = null, swinging = [], reach = [] } = {}) {
    if (state !== this.#drawn.state) this.#drawPieces(state);
    if (state !== this.#drawn.state || String(swinging) !== this.#drawn.swinging)
      this.#drawOverlaps(state, swinging);
    this.#drawn = { state, swinging: String(swinging) };
    this.showHover(null);
    this.#drawScrews(state, selected);
    this.#drawSelection(state, selected?.piece ?? -1);
    fill(this.#reach, ...reach.map(([x, y]) => svg("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.17 })));
  }

  /** @param {Piece | null} piece The one whose screw is under the mouse. */
  showHover(piece) {
    set(this.#hover, { d: piece && outline(piece.cells, BODY_INSET) });
  }

  /**
   * Draws a piece part of the way through a turn.
   * @param {number} piece
   * @param {string | null} transform
   */
  displace(piece, transform) {
    for (const part of Object.values(this.#pieces[piece])) set(part, { transform });
    if (piece === this.#selected) set(this.#selection, { transform });
  }

  /**
   * Only those that have changed, since a phone is slow to trace them all.
   * @param {State} state
   */
  #drawPieces(state) {
    const lanes = outlineLanes(state);
    for (const [piece, { cells, pivots }] of state.entries()) {
      if (state[piece] === this.#drawn.state[piece] && lanes[piece] === this.#lanes[piece]) continue;
      const { body, seams, band, border, link } = this.#pieces[piece];
      const inset = OUTLINE_INSETS[lanes[piece]];
      set(body, { d: outline(cells, BODY_INSET) });
      set(seams, { d: seamsBetween(cells) });
      set(band, { d: outline(cells, inset + BAND_OFFSET) });
      set(border, { d: outline(cells, inset) });
      set(link, { d: pivots.length > 1 ? throughCentres(pivots) : null });
    }
    this.#lanes = lanes;
  }

  /**
   * @param {State} state
   * @param {number} piece
   */
  #drawSelection(state, piece) {
    this.#pieces.forEach(({ link }, index) => link.classList.toggle("selected", index === piece));
    this.#selected = piece;
    const d = piece < 0 ? null : outline(state[piece].cells, BODY_INSET);
    for (const path of this.#selection.children) set(path, { d });
    set(this.#selection, {
      style: piece < 0 ? null : `--colour: ${this.#colours[piece]}`,
      transform: this.#pieces[piece]?.body.getAttribute("transform"),
    });
  }

  /**
   * @param {State} state
   * @param {number[]} swinging Pieces that have not landed yet.
   */
  #drawOverlaps(state, swinging) {
    /** @type {Map<string, Cell[]>} */
    const patches = new Map();
    for (const { cell, pieces } of coverage(state).values()) {
      const colours = pieces
        .filter((piece) => !swinging.includes(piece))
        .map((piece) => this.#colours[piece]);
      if (colours.length > 1) patches.set(mixed(colours), [...(patches.get(mixed(colours)) ?? []), cell]);
    }
    const hatch = [...patches.values()]
      .flat()
      .map(([x, y]) => `M${x} ${y + 0.5}l.5-.5M${x} ${y + 1}l1-1M${x + 0.5} ${y + 1}l.5-.5`);
    fill(
      this.#overlaps,
      ...[...patches].map(([colour, cells]) =>
        svg("path", { d: outline(cells, BODY_INSET), style: `fill: ${colour}` }),
      ),
      svg("path", { class: "hatch", d: hatch.join("") }),
    );
  }

  /**
   * Screws that share a cell are fanned out, unless the selected piece's is among them: that one lies on top.
   * @param {State} state
   * @param {Screw | null} selected
   */
  #drawScrews(state, selected) {
    const counts = [];
    const screws = allScrews(state);
    for (const screw of screws) {
      const [x, y] = screw.cell;
      const stack = screws.filter(({ cell }) => sameCell(cell, screw.cell));
      const depth = stack.findIndex((other) => sameScrew(screw, other));
      const top = stack.find(({ piece }) => piece === selected?.piece);
      const shift = stack.length > 1 && !top ? 0.36 * (depth / (stack.length - 1) - 0.5) : null;
      const element = this.screws[screw.piece][screw.pivot];
      set(element, { transform: `translate(${x + 0.5} ${y + 0.5})` });
      set(element.children[1], {
        transform: shift === null ? null : `translate(${shift} ${shift}) scale(0.72)`,
      });
      element.classList.toggle("inactive", !isInside(this.#puzzle, screw.cell));
      element.classList.toggle("selected", sameScrew(screw, selected));
      element.classList.toggle("buried", top !== undefined && !sameScrew(screw, top));
      if (depth === 1) counts.push(tag(String(stack.length), x + 0.88, y + 0.12));
    }
    fill(this.#counts, ...counts);
  }
}

/**
 * For each piece, which of the insets its outline takes.
 * @param {State} state
 */
function outlineLanes(state) {
  const covered = coverage(state);
  /** @type {number[]} */
  const lanes = [];
  for (const { cells } of state) {
    const taken = cells
      .flatMap((cell) => covered.get(String(cell))?.pieces ?? [])
      .map((other) => lanes[other]);
    const clashes = OUTLINE_INSETS.map((_, lane) => taken.filter((other) => other === lane).length);
    lanes.push(clashes.indexOf(Math.min(...clashes)));
  }
  return lanes;
}

/** @param {string} letter Empty for a piece's only screw. */
function screwHead(letter) {
  const head = svg(
    "g",
    { class: "head", "aria-hidden": true },
    svg("circle", { class: "halo", r: 0.45 }),
    svg("circle", { class: "rim", r: 0.335, cy: 0.015 }),
    svg("circle", { class: "cap", r: 0.28, cy: -0.01 }),
    svg("path", { class: "slots", d: CROSS_HEAD }),
    letter !== "" && tag(letter, -0.3, 0.3),
  );
  return svg("g", { class: "screw" }, svg("path", { class: "target", d: squares([[-0.5, -0.5]]) }), head);
}

/**
 * Text is laid out at a hundred times the size, since browsers round and clamp very small fonts.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
function tag(text, x, y) {
  const transform = `translate(${x} ${y}) scale(0.01)`;
  return svg("g", { class: "tag", transform }, svg("circle", { r: 21 }), svg("text", { dy: "0.35em" }, text));
}
