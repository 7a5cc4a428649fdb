// Draws a state as SVG. Each piece is split across several layers, so that no piece hides another's outline
// or screws. Overlaps are coloured cell by cell, because Safari can't blend SVG shapes.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Screw, Turn } from "./queries.js" */
/** @import { Piece, Puzzle, State } from "./rules.js" */
import { allowsMotion, fill, set, svg } from "../../shell/dom.js";
import { gridLines, isInside, sameCell, throughCentres } from "../../shell/grid.js";
import { mixed, pieceColours } from "./colours.js";
import { allScrews, coverage, sameScrew } from "./queries.js";
import { TURNS } from "./rules.js";
import {
  badge,
  BODY_INSET,
  outline,
  pinnedPiece,
  reachMark,
  screwHead,
  seams,
  turnPreview,
} from "./shapes.js";

/** Overlapping pieces get different insets, so that their outlines run side by side. */
const OUTLINE_INSETS = [0.06, 0.18, 0.29];
/** A band of the piece's own colour runs inside each outline, and stays visible where colours mix. */
const BAND_OFFSET = 0.065;

/**
 * @typedef {object} Overlay What is drawn on top of the position.
 * @property {Screw | null} [selected]
 * @property {number[]} [pinned]
 * @property {number[]} [turning] The pieces that are being animated.
 * @property {Cell[]} [reach]
 * @property {boolean} [hasPreviews] Whether to show where each turn of the selected screw leads.
 */

const TURN_MS = 220;

export class View {
  /** The layers that targets.js and hint-controller.js draw in. */
  targets = svg("g", { class: "targets", "aria-hidden": true });
  targetLabels = svg("g", { "aria-hidden": true });
  advice = svg("g", { class: "advice" });
  #puzzle;
  #pieces;
  #settled = svg("g", { class: "settled" });
  #previews = svg("g", { class: "previews" });
  #overlaps = svg("g", { class: "overlaps" });
  #selection = svg("g", { class: "selection" }, svg("path"), svg("path"), svg("path"));
  #hover = svg("path", { class: "hover" });
  #reach = svg("g", { class: "reach" });
  #counts = svg("g", { class: "counts", "aria-hidden": true });
  #selected = -1;
  /** @type {{state: State, layout: string}} */
  #drawn = { state: [], layout: "" };
  /** @type {number[]} */
  #insets = [];

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const { width, height, pieces } = puzzle;
    this.#puzzle = puzzle;
    this.colours = pieceColours(puzzle);
    this.screws = pieces.map(({ pivots }) =>
      pivots.map((_, pivot) => screwHead(pivots.length > 1 ? "AB"[pivot] : "")),
    );
    this.#pieces = this.colours.map((colour, piece) => {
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
      this.#settled,
      ...layer("body"),
      this.#overlaps,
      ...layer("seams"),
      ...layer("band"),
      svg("rect", { class: "edge", ...box }),
      ...layer("border"),
      ...layer("link"),
      this.#hover,
      this.#selection,
      this.targets,
      this.#previews,
      this.advice,
      this.#reach,
      ...layer("screws"),
      this.#counts,
      this.targetLabels,
    );
  }

  /**
   * @param {State} state
   * @param {Overlay} [overlay]
   */
  draw(state, { selected = null, pinned = [], turning = [], reach = [], hasPreviews = false } = {}) {
    // A pinned piece is *settled*, and is drawn flat, once it has stopped turning.
    const settled = pinned.filter((piece) => !turning.includes(piece));
    const layout = `${settled}/${turning}`;
    if (state !== this.#drawn.state || layout !== this.#drawn.layout) {
      this.#drawPieces(state, settled);
      this.#drawOverlaps(state, settled, turning);
      fill(this.#settled, ...settled.map((piece) => pinnedPiece(state[piece], this.colours[piece])));
    }
    this.#drawn = { state, layout };
    const screws = allScrews(state);
    const unpinned = screws.filter(({ piece }) => !settled.includes(piece));
    this.showHover(null);
    this.#drawScrews(screws, unpinned, selected);
    this.#drawSelection(state, selected?.piece ?? -1);
    this.#selection.classList.toggle("quiet", settled.includes(this.#selected));
    fill(this.#reach, ...reach.map((cell) => reachMark(cell, unpinned)));
    this.#drawPreviews(state, hasPreviews && !turning.length ? selected : null, unpinned);
  }

  /**
   * @param {State} state
   * @param {Screw | null} screw
   * @param {{cell: Cell}[]} screws
   */
  #drawPreviews(state, screw, screws) {
    if (!screw) return void fill(this.#previews);
    const piece = state[screw.piece];
    fill(this.#previews, ...TURNS.map((turn) => turnPreview(piece, piece.pivots[screw.pivot], turn, screws)));
  }

  /** @param {Piece | null} piece The piece whose screw is under the mouse. */
  showHover(piece) {
    set(this.#hover, { d: piece && outline(piece.cells, BODY_INSET) });
  }

  /**
   * Draws a piece part of the way through a turn.
   * @param {number} piece
   * @param {string | null} transform
   */
  transformPiece(piece, transform) {
    for (const part of Object.values(this.#pieces[piece])) set(part, { transform });
    if (piece === this.#selected) set(this.#selection, { transform });
  }

  /**
   * Redraws only the pieces that have changed, because tracing every outline is slow on a phone.
   * @param {State} state
   * @param {number[]} settled
   */
  #drawPieces(state, settled) {
    const insets = chooseInsets(state, settled);
    for (const [piece, { cells, pivots }] of state.entries()) {
      for (const part of Object.values(this.#pieces[piece]))
        part.classList.toggle("pinned", settled.includes(piece));
      if (state[piece] === this.#drawn.state[piece] && insets[piece] === this.#insets[piece]) continue;
      const parts = this.#pieces[piece];
      const inset = OUTLINE_INSETS[insets[piece]];
      set(parts.body, { d: outline(cells, BODY_INSET) });
      set(parts.seams, { d: seams(cells) });
      set(parts.band, { d: outline(cells, inset + BAND_OFFSET) });
      set(parts.border, { d: outline(cells, inset) });
      set(parts.link, { d: pivots.length > 1 ? throughCentres(pivots) : null });
    }
    this.#insets = insets;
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
      style: piece < 0 ? null : `--colour: ${this.colours[piece]}`,
      transform: this.#pieces[piece]?.body.getAttribute("transform"),
    });
  }

  /**
   * @param {State} state
   * @param {number[]} settled Pinned pieces. Their colour is not mixed into a piece that lies on them.
   * @param {number[]} turning
   */
  #drawOverlaps(state, settled, turning) {
    /** @type {Map<string, Cell[]>} */
    const patches = new Map();
    for (const { cell, pieces } of coverage(state).values()) {
      const landed = pieces.filter((piece) => !turning.includes(piece));
      if (landed.length < 2) continue;
      const unpinned = landed.filter((piece) => !settled.includes(piece));
      const colours = (unpinned.length ? unpinned : landed).map((piece) => this.colours[piece]);
      const colour = mixed(colours, landed.length);
      patches.set(colour, [...(patches.get(colour) ?? []), cell]);
    }
    const hatch = [...patches.values()]
      .flat()
      .map(([x, y]) => `M${x} ${y + 0.5}l.5-.5M${x} ${y + 1}l1-1M${x + 0.5} ${y + 1}l.5-.5`);
    const shapes = [...patches].map(([colour, cells]) =>
      svg("path", { d: outline(cells, BODY_INSET), style: `fill: ${colour}` }),
    );
    fill(this.#overlaps, ...shapes, svg("path", { class: "hatch", d: hatch.join("") }));
  }

  /**
   * Screws that share a cell are spread out, unless one belongs to the selected piece. That one is on top.
   * @param {(Screw & {cell: Cell})[]} screws
   * @param {(Screw & {cell: Cell})[]} unpinned The screws of unpinned pieces. Only these form stacks.
   * @param {Screw | null} selected
   */
  #drawScrews(screws, unpinned, selected) {
    const counts = [];
    for (const screw of screws) {
      const [x, y] = screw.cell;
      const isUnpinned = unpinned.includes(screw);
      const stack = isUnpinned ? unpinned.filter(({ cell }) => sameCell(cell, screw.cell)) : [screw];
      const depth = stack.indexOf(screw);
      const top = stack.find(({ piece }) => piece === selected?.piece);
      const shift = stack.length > 1 && !top ? 0.36 * (depth / (stack.length - 1) - 0.5) : null;
      const element = this.screws[screw.piece][screw.pivot];
      set(element, { transform: `translate(${x + 0.5} ${y + 0.5})` });
      const transform = shift === null ? null : `translate(${shift} ${shift}) scale(0.72)`;
      set(element.children[1], { transform });
      element.classList.toggle("inactive", !isInside(this.#puzzle, screw.cell));
      element.classList.toggle("selected", sameScrew(screw, selected));
      element.classList.toggle("buried", top !== undefined && !sameScrew(screw, top));
      if (depth === 1) counts.push(badge(String(stack.length), x + 0.88, y + 0.12));
    }
    fill(this.#counts, ...counts);
  }
}

/**
 * For each piece, the index of the inset that its outline uses.
 * @param {State} state
 * @param {number[]} settled Pinned pieces, which have no outline to avoid.
 */
function chooseInsets(state, settled) {
  const covered = coverage(state);
  /** @type {number[]} */
  const insets = [];
  for (const { cells } of state) {
    const taken = cells
      .flatMap((cell) => covered.get(String(cell))?.pieces ?? [])
      .filter((other) => !settled.includes(other))
      .map((other) => insets[other]);
    const clashes = OUTLINE_INSETS.map((_, index) => taken.filter((other) => other === index).length);
    insets.push(clashes.indexOf(Math.min(...clashes)));
  }
  return insets;
}

/** Animates turns. The state changes at once and the picture follows, so input never has to wait. */
export class TurnAnimations {
  /** @type {(Turn & {since: number})[]} The running animations, oldest first. */
  #active = [];
  #frame = 0;
  #view;
  #onLanding;

  /**
   * @param {View} view
   * @param {() => void} onLanding
   */
  constructor(view, onLanding) {
    this.#view = view;
    this.#onLanding = onLanding;
  }

  get pieces() {
    return [...new Set(this.#active.map(({ piece }) => piece))];
  }

  /** @param {Turn | undefined} turn The turn to animate. Without one, the new state is shown at once. */
  animate(turn) {
    if (turn && allowsMotion()) {
      this.#active.push({ ...turn, since: performance.now() });
      this.#advance();
    } else {
      for (const turning of this.pieces) this.#view.transformPiece(turning, null);
      this.#active = [];
    }
  }

  /** Each piece is drawn at its final position, rotated back by what remains of each of its animations. */
  #advance() {
    const now = performance.now();
    const before = this.pieces;
    this.#active = this.#active.filter(({ since }) => now - since < TURN_MS);
    for (const piece of before) {
      const rotations = this.#active
        .filter((animation) => animation.piece === piece)
        .map(
          ({ cell: [x, y], turn, since }) =>
            `rotate(${-90 * turn * (1 - (now - since) / TURN_MS) ** 2} ${x + 0.5} ${y + 0.5})`,
        );
      this.#view.transformPiece(piece, rotations.join(" ") || null);
    }
    if (this.pieces.length < before.length) this.#onLanding();
    cancelAnimationFrame(this.#frame);
    if (this.#active.length) this.#frame = requestAnimationFrame(() => this.#advance());
  }
}
