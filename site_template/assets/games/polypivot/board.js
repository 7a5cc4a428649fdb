/** @import { Cell, Host } from "../../shell/types.js" */
/** @import { HintController } from "./hint-controller.js" */
/** @import { Screw } from "./queries.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
/** @import { Targets } from "./targets.js" */
import { boxAround, Camera } from "../../shell/camera.js";
import { fill, set } from "../../shell/dom.js";
import { isInside } from "../../shell/grid.js";
import { Marks } from "./marks.js";
import { allScrews, reachableCells, sameScrew, screwsAt, turnBetween } from "./queries.js";
import { isSolved } from "./rules.js";
import { describePiece, describeScrew, sentences } from "./screen-reader.js";
import { TurnAnimations, View } from "./view.js";

const MARGIN = 2;
const SOLVED_MARGIN = 0.3;
const BUTTON_ZOOM = 2;

/** The playable board. It keeps the selection and the message, and has a method for each command. */
export class Board {
  /** @type {Screw | null} */
  selected = null;
  /** @type {number[]} */
  pinned = [];
  showsReach = false;
  showsPreviews = false;
  /** Whether a tap on a screw selects it without turning it. */
  onlySelects = false;
  /** Called after every change, so that the buttons can be updated. */
  onDraw = () => {};
  /** @type {Targets | null} Null until its module has loaded. */
  targets = null;
  /** @type {HintController | null} Null until its module has loaded. */
  hints = null;
  #host;
  #t;
  #animations;
  #isShown = false;
  /** @type {Promise<Targets> | null} */
  #loadingTargets = null;
  /** @type {{text: string, subject: string} | null} What `say` said. It hides any other message. */
  #note = null;
  /** @type {{text: string, remove: () => void} | null} The message on the screen. */
  #message = null;

  /** @param {Host<Puzzle, Move>} host */
  constructor(host) {
    const { puzzle } = host;
    this.#host = host;
    this.#t = host.words.t;
    this.state = puzzle.pieces;
    this.view = new View(puzzle);
    this.camera = new Camera(this.view.root, this.#bounds(), () => this.onDraw());
    this.#animations = new TurnAnimations(this.view, () => this.#draw());
    this.marks = new Marks(host);
    const label = this.#t("polypivot.board", { width: puzzle.width, height: puzzle.height });
    set(this.view.root, { role: "application", "aria-label": label, "aria-describedby": "keys" });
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

  get canTurn() {
    return this.selected !== null && this.isActive(this.selected) && !this.isSelectedPinned;
  }

  /** The screws on the selected screw's cell, itself included. */
  get stack() {
    return this.selected && !this.isSelectedPinned ? this.unpinnedScrewsAt(this.cellOf(this.selected)) : [];
  }

  /** @param {Cell} cell */
  unpinnedScrewsAt(cell) {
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
    this.pinned = this.isSolved ? [] : this.marks.pinnedIn(state);
    this.#note = this.#message = null;
    const hasArrived = this.hints?.follow(turn !== undefined) ?? false;
    this.#animations.animate(turn);
    if (this.isSolved) this.selected = null;
    if (this.isSolved || wasSolved || !this.#isShown) this.camera.reset(this.#bounds(), this.#isShown);
    else this.fit();
    this.#isShown = true;
    this.#draw();
    if (turn && !this.isSolved) this.#reportTurn(turn, wasPinned.includes(turn.piece), hasArrived);
    if (!this.targets && Object.keys(this.marks.targets).length) this.withTargets(() => this.#draw());
  }

  /** Zooms out until every piece is visible, unless a finger has frozen the view. */
  fit() {
    this.camera.follow(this.#bounds());
  }

  async hint() {
    const { state, selected } = this;
    const [{ HintController }] = await Promise.all([import("./hint-controller.js"), this.#loadTargets()]);
    // A hint selects a piece. If the player has moved on while it loaded, they would turn the wrong one.
    if (state !== this.state || selected !== this.selected || this.#host.signal.aborted) return null;
    this.hints ??= new HintController(this, this.#host);
    return this.hints.give();
  }

  /** All callers wait for the same promise, so that the steps of a first drag run in their order. */
  #loadTargets() {
    return (this.#loadingTargets ??= import("./targets.js").then(
      ({ Targets }) => (this.targets = new Targets(this, this.#host)),
      (error) => {
        this.#loadingTargets = null;
        throw error;
      },
    ));
  }

  /** @param {(targets: Targets) => void} action It runs at once if the module has loaded. */
  withTargets(action) {
    if (this.targets) return action(this.targets);
    this.#loadTargets().then(
      (targets) => this.#host.signal.aborted || action(targets),
      () => this.say("target.load_failed"),
    );
  }

  /** @param {Screw | null} screw */
  select(screw) {
    if (this.isSolved) return;
    const isChange = !screw || !sameScrew(screw, this.selected);
    this.selected = screw && { piece: screw.piece, pivot: screw.pivot };
    if (isChange) this.#draw();
    if (!screw) return;
    // If the focus is on the board, it follows the selection. A toolbar button keeps the focus.
    const element = this.view.screws[screw.piece][screw.pivot];
    if (this.view.root.querySelector(":focus")) element.focus({ preventScroll: true });
    else this.#host.announce(element.getAttribute("aria-label") ?? "");
    this.fit();
    this.camera.revealAll([this.cellOf(screw)]);
  }

  /**
   * Selects a piece by a screw that can turn. If the piece is already selected, it keeps its screw.
   * @param {number} piece
   */
  selectPiece(piece) {
    const screws = allScrews(this.state).filter((screw) => screw.piece === piece);
    const current = screws.find((screw) => sameScrew(screw, this.selected));
    this.select(current ?? screws.find((screw) => this.isActive(screw)) ?? screws[0]);
  }

  /**
   * Brings the selected piece and its target into view.
   * @param {Cell[]} [others] More cells to show.
   */
  reveal(others = []) {
    if (!this.selected) return;
    const { cells } = this.state[this.selected.piece];
    this.camera.revealAll([...cells, ...(this.targets?.pending?.cells ?? []), ...others]);
  }

  /** The selected screw. If there is none, or its piece is pinned, this says so and returns null. */
  requireUnpinned() {
    if (!this.isSelectedPinned) return this.#requireSelection();
    this.say("unpin_first");
    return null;
  }

  /** @param {number} turn */
  turn(turn) {
    const screw = this.requireUnpinned();
    if (!screw) return;
    if (!this.isActive(screw)) return this.say("inactive");
    // Undo can leave a saved pin at another place. If it stayed, the piece would be pinned on passing there.
    this.marks.setPin(screw.piece, null);
    this.#host.play([screw.piece, screw.pivot, turn]);
  }

  switchScrew() {
    const screw = this.#requireSelection();
    if (!screw) return;
    if (this.state[screw.piece].pivots.length === 1) this.say("one_screw");
    else this.select({ piece: screw.piece, pivot: 1 - screw.pivot });
  }

  cycleStack() {
    if (!this.requireUnpinned()) return;
    const { stack } = this;
    if (stack.length === 1) this.say("no_stack");
    else this.select(stack[(stack.findIndex((screw) => sameScrew(screw, this.selected)) + 1) % stack.length]);
  }

  togglePin() {
    const screw = this.#requireSelection();
    if (!screw) return;
    this.marks.setPin(screw.piece, this.isSelectedPinned ? null : this.state[screw.piece]);
    this.pinned = this.marks.pinnedIn(this.state);
    this.say(this.isSelectedPinned ? "pinned" : "unpinned");
  }

  toggleSelecting() {
    this.onlySelects = !this.onlySelects;
    // Any message is replaced and then removed, so that the shell asks for the new `goal`.
    this.say("select_on");
    if (!this.onlySelects) this.refresh();
  }

  goal() {
    return this.onlySelects ? this.#t("polypivot.select_on") : null;
  }

  toggleReach() {
    this.showsReach = !this.showsReach;
    this.#draw();
    const screw = this.showsReach && this.#requireSelection();
    if (screw) this.say(this.state[screw.piece].pivots.length > 1 ? "reach_on" : "reach_none");
  }

  togglePreviews() {
    this.showsPreviews = !this.showsPreviews;
    if (this.showsPreviews) this.say("previews_on");
    else this.refresh();
  }

  /** @param {number} [factor] Without a factor, this switches between the whole board and a zoomed view. */
  zoom(factor = this.camera.zoom > 1 ? 0 : BUTTON_ZOOM) {
    this.camera.zoomBy(factor);
    if (this.selected) this.camera.centreOn(this.cellOf(this.selected));
    this.fit();
    if (factor === BUTTON_ZOOM) this.reveal();
  }

  /**
   * Shows a message until the next move, or until the selection, the pins or a mode changes.
   * @param {string} key
   * @param {Record<string, number>} [values]
   */
  say(key, values) {
    this.#note = { text: this.#t(`polypivot.${key}`, values), subject: this.#subject() };
    this.#draw(true);
  }

  /** Redraws the board after a change to a target or a hint, and shows that one's message. */
  refresh() {
    this.#note = null;
    this.#draw(true);
  }

  #subject() {
    return JSON.stringify([this.selected, this.pinned, this.showsReach, this.onlySelects]);
  }

  /**
   * Selects the piece that has turned, which after Undo or Redo can be any piece, and announces the result.
   * @param {Screw} screw
   * @param {boolean} wasPinned
   * @param {boolean} hasArrived Whether the turn has brought a hinted piece home.
   */
  #reportTurn(screw, wasPinned, hasArrived) {
    const { piece } = screw;
    this.select(screw);
    this.reveal();
    if (wasPinned) this.say("pin_lifted");
    else if (hasArrived && !this.isSelectedPinned) this.say("arrived");
    const turned = this.#t("polypivot.turned", { piece: piece + 1 });
    const outcome = describePiece(this.#host, this.state, piece);
    this.#host.announce(sentences(turned, this.#message?.text, outcome));
  }

  #requireSelection() {
    if (!this.selected && !this.isSolved) this.say("select_first");
    return this.selected;
  }

  #bounds() {
    const cells = this.state.flatMap((piece) => piece.cells);
    return boxAround(this.#host.puzzle, this.isSolved ? SOLVED_MARGIN : MARGIN, cells);
  }

  /** @param {boolean} [repeatsMessage] Whether to show the message again even if it has not changed. */
  #draw(repeatsMessage = false) {
    const { puzzle, signal } = this.#host;
    const { state, selected, pinned } = this;
    if (signal.aborted) return;
    this.#showMessage(repeatsMessage);
    const reach = selected && this.showsReach ? reachableCells(puzzle, state[selected.piece]) : [];
    const hasPreviews = this.showsPreviews && this.canTurn && !this.targets?.isDragging;
    this.view.draw(state, { selected, pinned, reach, hasPreviews, turning: this.#animations.pieces });
    // Diamonds show only while the sentence that explains them does.
    const diamonds = (!this.#note && this.hints?.marked) || [];
    this.targets?.draw(diamonds);
    this.hints?.draw(diamonds);
    // The board is one stop for the Tab key; arrows move within it.
    const tabStop = selected ?? { piece: 0, pivot: 0 };
    for (const screw of allScrews(state)) {
      const isTabStop = sameScrew(screw, tabStop);
      const label = describeScrew(this.#host, this, screw, isTabStop);
      set(this.view.screws[screw.piece][screw.pivot], {
        tabindex: isTabStop ? 0 : -1,
        "aria-label": sentences(label, isTabStop && this.targets?.message),
      });
    }
    this.onDraw();
  }

  /** @param {boolean} repeats */
  #showMessage(repeats) {
    if (this.#note?.subject !== this.#subject()) this.#note = null;
    const text = this.#note?.text ?? this.hints?.message ?? this.targets?.message;
    if (text === this.#message?.text && !repeats) return;
    this.#message?.remove();
    this.#message = text ? { text, remove: this.#host.say(text) } : null;
  }
}
