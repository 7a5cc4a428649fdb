/** @import { Cell, Host } from "../../shell/types.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
/** @import { Screw } from "./survey.js" */
import { boxAround, Camera } from "../../shell/camera.js";
import { fill, set } from "../../shell/dom.js";
import { isInside } from "../../shell/grid.js";
import { describePiece, describeScrew } from "./describe.js";
import { isSolved } from "./rules.js";
import {
  allScrews,
  conflicts,
  coverage,
  mostInConflict,
  reachableCells,
  sameScrew,
  screwsAt,
} from "./survey.js";
import { Swings } from "./swings.js";
import { View } from "./view.js";

const MARGIN = 2;
const SOLVED_MARGIN = 0.3;
const BUTTON_ZOOM = 2;

/** The playable board: what is selected, and what each command does. */
export class Board {
  /** @type {Screw | null} */
  selected = null;
  showsReach = false;
  /** Called after every change, for the buttons to follow. */
  onDraw = () => {};
  #host;
  #t;
  #swings;
  #hintsGiven = 0;
  #isShown = false;

  /** @param {Host<Puzzle, Move>} host */
  constructor(host) {
    const { puzzle } = host;
    this.#host = host;
    this.#t = host.words.t;
    this.state = puzzle.pieces;
    this.view = new View(puzzle);
    this.camera = new Camera(this.view.root, boxAround(puzzle, MARGIN, []), () => this.onDraw());
    this.#swings = new Swings(this.view, () => this.#draw());
    set(this.view.root, {
      role: "application",
      "aria-label": this.#t("polypivot.board", { width: puzzle.width, height: puzzle.height }),
      "aria-describedby": "keys",
    });
    for (const { piece, pivot } of allScrews(this.state)) {
      set(this.view.screws[piece][pivot], { role: "button", "data-piece": piece, "data-pivot": pivot });
    }
    fill(host.stage, this.view.root);
  }

  get isSolved() {
    return isSolved(this.#host.puzzle, this.state);
  }

  /** The screws on the selected screw's cell, itself included. */
  get stack() {
    return this.selected ? screwsAt(this.state, this.cellOf(this.selected)) : [];
  }

  /** @param {Screw} screw */
  cellOf({ piece, pivot }) {
    return this.state[piece].pivots[pivot];
  }

  /** @param {Screw} screw */
  isActive(screw) {
    return isInside(this.#host.puzzle, this.cellOf(screw));
  }

  /** @param {State} state */
  show(state) {
    const { puzzle } = this.#host;
    const [before, wasSolved] = [this.state, this.isSolved];
    this.state = state;
    this.#hintsGiven = 0;
    const passing = this.#swings.follow(this.#isShown ? before : state, state);
    const resting = boxAround(
      puzzle,
      this.isSolved ? SOLVED_MARGIN : MARGIN,
      state.flatMap(({ cells }) => cells),
    );
    if (this.isSolved) this.selected = null;
    if (this.isSolved || wasSolved || !this.#isShown) this.camera.reset(resting, this.#isShown);
    else this.camera.follow(resting, boxAround(puzzle, MARGIN, passing));
    this.#isShown = true;
    this.#draw();
  }

  hint() {
    const { puzzle, say } = this.#host;
    const worstFirst = mostInConflict(puzzle, this.state);
    const piece = worstFirst[this.#hintsGiven++ % worstFirst.length];
    this.selectPiece(piece);
    say(this.#t("polypivot.hint", conflicts(puzzle, this.state)[piece]));
  }

  /** @param {Screw | null} screw */
  select(screw) {
    if (this.isSolved) return;
    const isChange = !screw || !sameScrew(screw, this.selected);
    this.selected = screw && { piece: screw.piece, pivot: screw.pivot };
    if (isChange) this.#draw();
    if (!screw) return;
    this.camera.reveal(this.cellOf(screw));
    // On the board the focus and the selection are one thing. A toolbar button keeps its focus.
    const element = this.view.screws[screw.piece][screw.pivot];
    if (this.view.root.contains(document.activeElement)) element.focus({ preventScroll: true });
    else this.#host.announce(element.getAttribute("aria-label") ?? "");
  }

  /**
   * By a screw that will turn.
   * @param {number} piece
   */
  selectPiece(piece) {
    const screws = allScrews(this.state).filter((screw) => screw.piece === piece);
    this.select(screws.find((screw) => this.isActive(screw)) ?? screws[0]);
  }

  /**
   * @param {Cell} cell
   * @param {number} turn
   */
  tap(cell, turn) {
    if (this.isSolved) return;
    const stack = screwsAt(this.state, cell);
    const screw = stack.length === 1 ? stack[0] : stack.find(({ piece }) => piece === this.selected?.piece);
    if (screw) {
      this.select(screw);
      this.turn(turn);
    } else if (stack.length) {
      this.select(stack[stack.length - 1]);
      this.#host.say(this.#t("polypivot.stack", { count: stack.length }));
    } else {
      // Tapping an overlap again steps through its pieces.
      const pieces = coverage(this.state).get(String(cell))?.pieces;
      if (pieces) this.selectPiece(pieces[(pieces.indexOf(this.selected?.piece ?? -1) + 1) % pieces.length]);
      else this.select(null);
    }
  }

  /** @param {number} turn */
  turn(turn) {
    const screw = this.#selectedOrSay();
    if (!screw) return;
    const { puzzle, words, play, say, announce } = this.#host;
    if (!this.isActive(screw)) return say(this.#t("polypivot.inactive"));
    play([screw.piece, screw.pivot, turn]);
    const outcome = describePiece(words, puzzle, this.state, screw.piece);
    announce(`${this.#t("polypivot.turned", { piece: screw.piece + 1 })} ${outcome}`);
  }

  switchScrew() {
    const screw = this.#selectedOrSay();
    if (!screw) return;
    if (this.state[screw.piece].pivots.length === 1) this.#host.say(this.#t("polypivot.one_screw"));
    else this.select({ piece: screw.piece, pivot: 1 - screw.pivot });
  }

  cycleStack() {
    if (!this.#selectedOrSay()) return;
    const { stack } = this;
    if (stack.length === 1) this.#host.say(this.#t("polypivot.no_stack"));
    else this.select(stack[(stack.findIndex((screw) => sameScrew(screw, this.selected)) + 1) % stack.length]);
  }

  toggleReach() {
    this.showsReach = !this.showsReach;
    const screw = this.showsReach && this.#selectedOrSay();
    if (screw) {
      const walks = this.state[screw.piece].pivots.length > 1;
      this.#host.say(this.#t(walks ? "polypivot.reach_on" : "polypivot.reach_none"));
    }
    this.#draw();
  }

  toggleZoom() {
    this.camera.zoomBy(this.camera.zoom > 1 ? 0 : BUTTON_ZOOM);
    if (this.selected) this.camera.centreOn(this.cellOf(this.selected));
  }

  #selectedOrSay() {
    if (!this.selected && !this.isSolved) this.#host.say(this.#t("polypivot.select_first"));
    return this.selected;
  }

  #draw() {
    const { puzzle, words, signal } = this.#host;
    const { state, selected } = this;
    if (signal.aborted) return;
    const reach = selected && this.showsReach ? reachableCells(puzzle, state[selected.piece]) : [];
    this.view.draw(state, { selected, reach, swinging: this.#swings.pieces });
    // The board is one stop for the Tab key; arrows move within it.
    const tabStop = selected ?? { piece: 0, pivot: 0 };
    for (const screw of allScrews(state)) {
      const isTabStop = sameScrew(screw, tabStop);
      const label =
        describeScrew(words, screw) +
        (isTabStop ? ` ${describePiece(words, puzzle, state, screw.piece)}` : "");
      set(this.view.screws[screw.piece][screw.pivot], {
        tabindex: isTabStop ? 0 : -1,
        "aria-label": this.isActive(screw) ? label : `${label} ${this.#t("polypivot.inactive")}`,
      });
    }
    this.onDraw();
  }
}
