// The player's targets. A target is a place where the player wants a piece to go. While it is being dragged,
// it is called a ghost. This module loads when it is first needed.

/** @import { Cell, Host } from "../../shell/types.js" */
/** @import { Board } from "./board.js" */
/** @import { Move, Piece, Puzzle } from "./rules.js" */
import { fill, svg } from "../../shell/dom.js";
import { sameCell } from "../../shell/grid.js";
import { placeOf } from "./marks.js";
import {
  centreOf,
  freeCellOf,
  nearestTo,
  nextTowards,
  quickestPose,
  rotatedNear,
  sameCells,
  sameShape,
  targetPoses,
} from "./places.js";
import { poses } from "./queries.js";
import { inRows, sentences } from "./screen-reader.js";
import { badge, circleOn, outline, TARGET_INSET } from "./shapes.js";

export class Targets {
  /** @type {{piece: number, pose: Piece, options: Piece[]} | null} */
  #ghost = null;
  /**
   * The point that a target is being rotated around. It is kept, so that the target does not drift away.
   * @type {{pose: Piece, point: Cell} | null}
   */
  #rotation = null;
  #board;
  #host;

  /**
   * @param {Board} board
   * @param {Host<Puzzle, Move>} host
   */
  constructor(board, host) {
    this.#board = board;
    this.#host = host;
  }

  get isDragging() {
    return this.#ghost !== null;
  }

  /** The selected piece's target, unless the piece has arrived there. */
  get pending() {
    const target = this.#selectedTarget;
    return target?.turns ? target : null;
  }

  /** Says how far away the selected piece's target is. */
  get message() {
    const target = this.#selectedTarget;
    if (!target) return null;
    const { t } = this.#host.words;
    if (target.turns === 0) return t(this.#ghost ? "polypivot.target.dragging" : "polypivot.target.reached");
    const advice = this.#ghost ? "dragging" : target.pivots.length > 1 ? "walk" : "spin";
    return sentences(t("polypivot.target.away", { count: target.turns }), t(`polypivot.target.${advice}`));
  }

  /**
   * Moves the selected piece's ghost to the reachable place that is nearest to where it has been dragged.
   * A walking piece's target keeps its rotation, because the player may have chosen it.
   * @param {Cell} grabbed The cell where the drag began, which is on the piece or on its target.
   * @param {Cell} offset How far the pointer has moved, in cells.
   */
  drag(grabbed, [dx, dy]) {
    const piece = this.#board.requireUnpinned()?.piece;
    if (piece === undefined) return;
    const [now, target] = [this.#board.state[piece], this.#saved(piece)];
    const shown = target && quickestPose(this.#host.puzzle, now, target);
    const held = shown?.cells.some((cell) => sameCell(cell, grabbed)) ? shown : now;
    const keepsRotation = held.pivots.length > 1 && !sameCells(held.cells, now.cells);
    const options = this.#options(piece).filter((option) => !keepsRotation || sameShape(option, held));
    const [x, y] = centreOf(held);
    const pose = nearestTo([now, ...options], [x + dx, y + dy]) ?? now;
    if (pose === this.#ghost?.pose) return;
    this.#ghost = { piece, pose, options };
    this.#board.refresh();
  }

  /** Makes the ghost a target. Dropping it on its own piece removes the target. */
  drop() {
    if (!this.#ghost) return;
    const { piece, pose } = this.#ghost;
    this.#ghost = null;
    if (!sameCells(pose.cells, this.#board.state[piece].cells)) return this.#set(piece, pose);
    if (this.#saved(piece)) this.remove();
    else this.#board.say("target.no_drag");
  }

  cancelDrag() {
    if (!this.#ghost) return;
    this.#ghost = null;
    this.#board.refresh();
  }

  /** Rotates the selected piece's target. If there is none, it starts from the piece. */
  rotate() {
    this.#change((options, from) => {
      const isAgain = this.#rotation && placeOf(this.#rotation.pose) === placeOf(from);
      const point = (isAgain && this.#rotation?.point) || centreOf(from);
      const pose = rotatedNear(options, from, point);
      this.#rotation = pose ? { pose, point } : null;
      return pose;
    });
  }

  /** @param {Cell} step */
  move(step) {
    this.#change((options, from) => nextTowards(options, from, step));
  }

  remove() {
    const piece = this.#board.requireUnpinned()?.piece;
    if (piece === undefined || !this.#saved(piece)) return;
    this.#board.marks.setTarget(piece, null);
    this.#board.say("target.removed");
  }

  /**
   * Draws the selected piece's target with its count of turns, and the other targets faintly.
   * @param {Cell[]} diamonds The cells that a hint marks.
   */
  draw(diamonds) {
    const { view, state, selected, pinned, isSolved } = this.#board;
    const shapes = [...state.keys()].flatMap((piece) => {
      const target = isSolved ? null : this.#targetOf(piece);
      if (!target?.turns) return [];
      const [style, d] = [`--colour: ${view.colours[piece]}`, outline(target.cells, TARGET_INSET)];
      if (piece !== selected?.piece) return svg("path", { class: "other-target", style, d });
      return svg("g", { class: "ghost", style }, svg("path", { d }), svg("path", { class: "dashes", d }));
    });
    const stops = this.#ghost ? stopsOf(this.#ghost.options) : [];
    fill(view.targets, ...shapes, ...stops.map((point) => circleOn(point, 0.16)));
    const { pending } = this;
    if (!pending) return void fill(view.targetLabels);
    const screws = state.flatMap(({ pivots }, piece) => (pinned.includes(piece) ? [] : pivots));
    const [x, y] = freeCellOf(pending, [...screws, ...diamonds]);
    const count = svg("g", { class: "distance" }, badge(String(pending.turns), x + 0.5, y + 0.5, 2));
    fill(view.targetLabels, screwLetters(pending, screws), count);
  }

  get #selectedTarget() {
    const { selected } = this.#board;
    return selected && this.#targetOf(selected.piece);
  }

  /** @param {number} piece */
  #targetOf(piece) {
    const { state, pinned } = this.#board;
    const pose = piece === this.#ghost?.piece ? this.#ghost.pose : this.#saved(piece);
    return pose && !pinned.includes(piece) ? quickestPose(this.#host.puzzle, state[piece], pose) : null;
  }

  /** @param {number} piece */
  #saved(piece) {
    const { puzzle } = this.#host;
    const place = this.#board.marks.targets[piece];
    return place ? poses(puzzle, puzzle.pieces[piece]).find((pose) => placeOf(pose) === place) : undefined;
  }

  /** @param {number} piece */
  #options(piece) {
    const { puzzle } = this.#host;
    return targetPoses(puzzle, puzzle.pieces[piece]);
  }

  /** @param {(options: Piece[], from: Piece) => Piece | undefined} choose */
  #change(choose) {
    const piece = this.#board.requireUnpinned()?.piece;
    if (piece === undefined) return;
    const pose = choose(this.#options(piece), this.#saved(piece) ?? this.#board.state[piece]);
    if (pose) this.#set(piece, pose);
    else this.#board.say("target.no_place");
  }

  /**
   * @param {number} piece
   * @param {Piece} pose
   */
  #set(piece, pose) {
    const { words } = this.#host;
    this.#board.marks.setTarget(piece, pose);
    this.#board.refresh();
    this.#board.reveal();
    const covers = words.t("polypivot.target.covers", { cells: inRows(words, pose.cells) });
    this.#host.announce(sentences(this.message, covers));
  }
}

/**
 * The points that a ghost snaps to. Rotations that have nearly the same centre share one dot.
 * @param {Piece[]} options
 */
function stopsOf(options) {
  const centres = options.map(centreOf);
  return centres.filter(([x, y], index) =>
    centres.slice(0, index).every(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY) > 1.5),
  );
}

/**
 * Shows where the screws of a walking piece have to go. A letter moves aside if it would hide a screw.
 * @param {Piece} target
 * @param {Cell[]} screws
 */
function screwLetters({ pivots }, screws) {
  const letters = pivots.map(([x, y], pivot) => {
    const shift = screws.some((screw) => sameCell(screw, [x, y])) ? 0.35 : 0;
    return badge("AB"[pivot], x + 0.5 + shift, y + 0.5 - shift, 1.2);
  });
  return pivots.length > 1 && svg("g", { class: "letters" }, ...letters);
}
