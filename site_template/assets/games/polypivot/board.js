/** @import { Cell, Host } from "../../shell/types.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
/** @import { Screw } from "./survey.js" */
import { boxAround, Camera } from "../../shell/camera.js";
import { fill, set } from "../../shell/dom.js";
import { isInside } from "../../shell/grid.js";
import { describeHint, describePiece, describeScrew, sentences } from "./describe.js";
import { findHint, sameCells } from "./hint.js";
import { Pins } from "./pins.js";
import { isSolved } from "./rules.js";
import { allScrews, reachableCells, sameScrew, screwsAt, turnBetween } from "./survey.js";
import { Swings } from "./swings.js";
import { View } from "./view.js";

const MARGIN = 2;
const SOLVED_MARGIN = 0.3;
const BUTTON_ZOOM = 2;

/** The playable board: what is selected, and what each command does. */
export class Board {
  /** @type {Screw | null} */
  selected = null;
  /** @type {number[]} */
  pinned = [];
  showsReach = false;
  /** Whether a tap on a screw leaves it unturned. */
  onlySelects = false;
  /** Called after every change, for the buttons to follow. */
  onDraw = () => {};
  #host;
  #t;
  #swings;
  #pins;
  /** @type {Hint | null} It lasts until its piece arrives, and shows while that piece is selected. */
  #hint = null;
  #hintsGiven = 0;
  #isShown = false;
  /** Takes the message back if what it spoke of has changed. */
  #reviewMessage = () => {};

  /** @param {Host<Puzzle, Move>} host */
  constructor(host) {
    const { puzzle } = host;
    this.#host = host;
    this.#t = host.words.t;
    this.state = puzzle.pieces;
    this.view = new View(puzzle);
    this.camera = new Camera(this.view.root, boxAround(puzzle, MARGIN, []), () => this.onDraw());
    this.#swings = new Swings(this.view, () => this.#draw());
    this.#pins = new Pins(host);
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

  get isSelectedPinned() {
    return this.pinned.includes(this.selected?.piece ?? -1);
  }

  /** The screws on the selected screw's cell, itself included. */
  get stack() {
    return this.selected && !this.isSelectedPinned ? this.looseScrewsAt(this.cellOf(this.selected)) : [];
  }

  /** @param {Cell} cell */
  looseScrewsAt(cell) {
    return screwsAt(this.state, cell).filter(({ piece }) => !this.pinned.includes(piece));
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
    const turn = this.#isShown ? turnBetween(this.state, state) : undefined;
    const [wasSolved, wasPinned] = [this.isSolved, this.pinned];
    this.state = state;
    this.pinned = this.isSolved ? [] : this.#pins.heldIn(state);
    this.#hintsGiven = 0;
    this.#hint = turn && this.#hint ? { ...this.#hint, marked: [] } : null;
    this.#swings.follow(turn);
    if (this.isSolved) this.selected = null;
    if (this.isSolved || wasSolved || !this.#isShown) this.camera.reset(this.#whole(), this.#isShown);
    else this.fit();
    this.#isShown = true;
    this.#draw();
    if (turn && !this.isSolved) this.#pointOut(turn, wasPinned.includes(turn.piece));
  }

  /** Makes room for every piece, unless a finger holds the view. */
  fit() {
    this.camera.follow(this.#whole());
  }

  /** @returns {string} Its name. Another piece is another hint. */
  hint() {
    const hint = findHint(this.#host.puzzle, this.state, this.pinned, this.#hintsGiven++);
    this.selectPiece(hint.piece, [...this.state[hint.piece].cells, ...hint.home]);
    const text = sentences(this.#t(`polypivot.why.${hint.reason}`), this.#t("polypivot.outlined"));
    // The advice is about the piece, whichever of its screws is selected.
    this.#sayWhile(text, () => [this.selected?.piece, this.pinned]);
    this.#host.announce(sentences(text, describeHint(this.#host, this.state, hint)));
    this.#hint = hint;
    this.#draw();
    return String(hint.piece);
  }

  /**
   * @param {Screw | null} screw
   * @param {Cell[]} [cells] What to bring into view, if more than the screw.
   */
  select(screw, cells) {
    if (this.isSolved) return;
    const isChange = !screw || !sameScrew(screw, this.selected);
    this.selected = screw && { piece: screw.piece, pivot: screw.pivot };
    if (isChange) this.#draw();
    if (!screw) return;
    // On the board the focus and the selection are one thing. A toolbar button keeps its focus.
    const element = this.view.screws[screw.piece][screw.pivot];
    if (this.view.root.contains(document.activeElement)) element.focus({ preventScroll: true });
    else this.#host.announce(element.getAttribute("aria-label") ?? "");
    this.fit();
    this.camera.revealAll(cells ?? [this.cellOf(screw)]);
  }

  /**
   * By a screw that will turn.
   * @param {number} piece
   * @param {Cell[]} [cells]
   */
  selectPiece(piece, cells) {
    const screws = allScrews(this.state).filter((screw) => screw.piece === piece);
    this.select(screws.find((screw) => this.isActive(screw)) ?? screws[0], cells);
  }

  /** @param {number} turn */
  turn(turn) {
    const screw = this.#selectedOrSay();
    if (!screw) return;
    if (this.isSelectedPinned) return this.say("unpin_first");
    if (!this.isActive(screw)) return this.say("inactive");
    // A pin that Undo has lifted must not catch the piece as it passes.
    this.#pins.remove(screw.piece);
    this.#host.play([screw.piece, screw.pivot, turn]);
  }

  switchScrew() {
    const screw = this.#selectedOrSay();
    if (!screw) return;
    if (this.state[screw.piece].pivots.length === 1) this.say("one_screw");
    else this.select({ piece: screw.piece, pivot: 1 - screw.pivot });
  }

  cycleStack() {
    if (!this.#selectedOrSay()) return;
    const { stack } = this;
    if (this.isSelectedPinned) this.say("unpin_first");
    else if (stack.length === 1) this.say("no_stack");
    else this.select(stack[(stack.findIndex((screw) => sameScrew(screw, this.selected)) + 1) % stack.length]);
  }

  togglePin() {
    const screw = this.#selectedOrSay();
    if (!screw) return;
    if (this.isSelectedPinned) this.#pins.remove(screw.piece);
    else this.#pins.add(this.state, screw.piece);
    this.pinned = this.#pins.heldIn(this.state);
    this.#hintsGiven = 0;
    this.#draw();
    this.say(this.isSelectedPinned ? "pinned" : "unpinned");
  }

  toggleSelecting() {
    this.onlySelects = !this.onlySelects;
    this.#draw();
    const takeBack = this.#host.say(this.#t("polypivot.select_on"));
    if (!this.onlySelects) takeBack();
  }

  goal() {
    return this.onlySelects ? this.#t("polypivot.select_on") : null;
  }

  toggleReach() {
    this.showsReach = !this.showsReach;
    this.#draw();
    const screw = this.showsReach && this.#selectedOrSay();
    if (screw) this.say(this.state[screw.piece].pivots.length > 1 ? "reach_on" : "reach_none");
  }

  /** @param {number} [factor] Without one, the view goes from the whole to a part, or back. */
  zoom(factor = this.camera.zoom > 1 ? 0 : BUTTON_ZOOM) {
    this.camera.zoomBy(factor);
    if (this.selected) this.camera.centreOn(this.cellOf(this.selected));
    this.fit();
    if (factor === BUTTON_ZOOM && this.#shownHint) this.camera.revealAll(this.#subject(this.#shownHint.piece));
  }

  /**
   * A message lasts only while the selection, the pins and the switches stay as they are.
   * @param {string} key
   * @param {Record<string, number>} [values]
   */
  say(key, values) {
    const subject = () => [this.selected, this.pinned, this.showsReach, this.onlySelects];
    this.#sayWhile(this.#t(`polypivot.${key}`, values), subject);
  }

  /**
   * @param {string} text
   * @param {() => unknown} subject
   */
  #sayWhile(text, subject) {
    const [takeBack, before] = [this.#host.say(text), JSON.stringify(subject())];
    this.#reviewMessage = () => {
      if (JSON.stringify(subject()) === before) return;
      takeBack();
      this.#hint &&= { ...this.#hint, marked: [] };
    };
  }

  /**
   * Shows which piece has turned, since after Undo or Redo it may be any, and tells what came of it.
   * @param {Screw} screw
   * @param {boolean} wasPinned
   */
  #pointOut(screw, wasPinned) {
    const { piece } = screw;
    const { cells } = this.state[piece];
    const hasArrived = piece === this.#hint?.piece && sameCells(cells, this.#hint.home);
    if (hasArrived) this.#hint = null;
    this.select(screw, this.#subject(piece));
    this.#draw();
    const news = wasPinned ? "pin_lifted" : hasArrived && !this.isSelectedPinned && "arrived";
    if (news) this.say(news);
    const turned = this.#t("polypivot.turned", { piece: piece + 1 });
    const outcome = describePiece(this.#host, this.state, piece);
    this.#host.announce(sentences(turned, news && this.#t(`polypivot.${news}`), outcome));
  }

  /**
   * A piece's cells, and its outline if a hint gives one.
   * @param {number} piece
   */
  #subject(piece) {
    return [...this.state[piece].cells, ...(this.#hint?.piece === piece ? this.#hint.home : [])];
  }

  get #shownHint() {
    return this.#hint?.piece === this.selected?.piece ? this.#hint : null;
  }

  #selectedOrSay() {
    if (!this.selected && !this.isSolved) this.say("select_first");
    return this.selected;
  }

  #whole() {
    const cells = this.state.flatMap((piece) => piece.cells);
    return boxAround(this.#host.puzzle, this.isSolved ? SOLVED_MARGIN : MARGIN, cells);
  }

  #draw() {
    const { puzzle, signal } = this.#host;
    const { state, selected, pinned } = this;
    if (signal.aborted) return;
    this.#reviewMessage();
    const reach = selected && this.showsReach ? reachableCells(puzzle, state[selected.piece]) : [];
    this.view.draw(state, { selected, pinned, reach, hint: this.#shownHint, swinging: this.#swings.pieces });
    // The board is one stop for the Tab key; arrows move within it.
    const tabStop = selected ?? { piece: 0, pivot: 0 };
    for (const screw of allScrews(state)) {
      const isTabStop = sameScrew(screw, tabStop);
      set(this.view.screws[screw.piece][screw.pivot], {
        tabindex: isTabStop ? 0 : -1,
        "aria-label": describeScrew(this.#host, this, screw, isTabStop),
      });
    }
    this.onDraw();
  }
}
