// Shows the hints that hints.js finds. This module loads when the player first asks for a hint.

/** @import { Cell, Host } from "../../shell/types.js" */
/** @import { Board } from "./board.js" */
/** @import { Reason } from "./hints.js" */
/** @import { Move, Puzzle } from "./rules.js" */
import { fill, set, svg } from "../../shell/dom.js";
import { easiestReason, homeOf, pieceInMostConflict, reasonFor } from "./hints.js";
import { placeOf } from "./marks.js";
import { sameCells } from "./places.js";
import { conflicts } from "./queries.js";
import { inRows, sentences } from "./screen-reader.js";
import { outline, TARGET_INSET } from "./shapes.js";

/** A hint stays with its piece until the piece arrives, and shows while that piece is selected. */
export class HintController {
  /** @type {number | null} */
  #piece = null;
  /** Whether the player has asked where the piece belongs. */
  #askedWhere = false;
  /** @type {{why: Reason | null, position: string} | null} The last answer, and when it applies. */
  #answer = null;
  #board;
  #host;

  /**
   * @param {Board} board
   * @param {Host<Puzzle, Move>} host
   */
  constructor(board, host) {
    this.#board = board;
    this.#host = host;
    host.signal.addEventListener("abort", () => set(host.stage, { "data-hint": null }));
  }

  /** @returns {"piece" | "place" | null} How much of the hint shows. */
  get level() {
    const piece = this.#piece;
    if (piece !== this.#board.selected?.piece) return null;
    const isOutlined = this.#board.marks.targets[piece] === placeOf(homeOf(this.#host.puzzle, piece));
    return this.#askedWhere && isOutlined ? "place" : "piece";
  }

  /** The last answer, while it is current. After that, the count of turns to a target is more useful. */
  get message() {
    if (!this.level) return null;
    const { t } = this.#host.words;
    const answer = this.#currentAnswer;
    if (!answer) return this.#board.targets?.message ?? this.#conflict();
    if (!answer.why) return this.#conflict();
    const reason = t(`polypivot.why.${answer.why.reason}`);
    return sentences(reason, this.level === "place" && t("polypivot.outlined"));
  }

  /** The cells that the message refers to. */
  get marked() {
    return (this.level && this.#currentAnswer?.why?.marked) || [];
  }

  /** @returns {string | null} The hint's name for the shell to count, or null if the hint is not new. */
  give() {
    const { state, pinned } = this.#board;
    const [before, worst] = [this.#piece, pieceInMostConflict(this.#host.puzzle, state, pinned)];
    // A wrong pin comes before everything else, because it can stop the hinted piece from making sense.
    const piece = pinned.includes(worst) ? worst : (before ?? worst);
    this.#show(piece, null);
    return piece === before ? null : String(piece);
  }

  /** Makes the hinted piece's home its target. */
  showWhere() {
    const piece = this.#piece;
    if (piece === null) return this.#board.say("hint_first");
    const { puzzle } = this.#host;
    const { state, pinned, marks } = this.#board;
    if (!this.#askedWhere) this.#host.countHint?.(`where ${piece}`);
    this.#askedWhere = true;
    marks.setTarget(piece, homeOf(puzzle, piece));
    const last = this.#currentAnswer?.why;
    this.#show(piece, last ?? reasonFor(puzzle, state, pinned, piece));
  }

  /** Moves the hint to the piece with the easiest deduction, and gives the reason but not the place. */
  showEasiest() {
    if (this.#piece === null) return this.#board.say("hint_first");
    const why = easiestReason(this.#host.puzzle, this.#board.state, this.#board.pinned);
    this.#host.countHint?.(`why ${why.piece}`);
    this.#show(why.piece, why);
  }

  /**
   * Ends the hint if its piece has arrived, or if the position has jumped, as it does at a restart.
   * @param {boolean} wasOneTurn
   * @returns {boolean} Whether the piece has arrived.
   */
  follow(wasOneTurn) {
    const piece = this.#piece;
    if (piece === null) return false;
    const hasArrived = sameCells(this.#board.state[piece].cells, homeOf(this.#host.puzzle, piece).cells);
    this.#answer = null;
    if (hasArrived || !wasOneTurn) this.#piece = null;
    return hasArrived;
  }

  /** @param {Cell[]} diamonds */
  draw(diamonds) {
    const { level } = this;
    const { puzzle, stage } = this.#host;
    set(stage, { "data-hint": level });
    const home = level === "place" && this.#piece !== null && homeOf(puzzle, this.#piece);
    // The diamonds are hollow, so that they hide neither a piece nor a screw.
    const d = diamonds.map(([x, y]) => `M${x + 0.5} ${y - 0.05}l.55.55-.55.55-.55-.55z`).join("");
    fill(
      this.#board.view.advice,
      home && svg("path", { class: "home", d: outline(home.cells, TARGET_INSET) }),
      diamonds.length > 0 && svg("g", { class: "marked" }, svg("path", { d }), svg("path", { d })),
    );
  }

  get #currentAnswer() {
    return this.#answer?.position === this.#position() ? this.#answer : null;
  }

  /** An answer is out of date once the player changes a pin or a target. */
  #position() {
    const { pinned, marks, targets } = this.#board;
    return JSON.stringify([pinned, marks.targets, targets?.isDragging]);
  }

  /**
   * @param {number} piece
   * @param {Reason | null} why
   */
  #show(piece, why) {
    const { words, puzzle } = this.#host;
    const { t } = words;
    if (piece !== this.#piece) this.#askedWhere = false;
    this.#piece = piece;
    this.#answer = { why, position: this.#position() };
    this.#board.selectPiece(piece);
    this.#board.refresh();
    const { level, marked } = this;
    const home = level === "place" ? homeOf(puzzle, piece).cells : [];
    this.#board.reveal([...home, ...marked]);
    const details = sentences(
      t("polypivot.hinted", { piece: piece + 1 }),
      this.message,
      marked.length > 0 && t("polypivot.marked", { cells: inRows(words, marked) }),
      home.length > 0 && t("polypivot.belongs", { piece: piece + 1, cells: inRows(words, home) }),
      this.#board.targets?.message,
    );
    this.#host.announce(details);
  }

  /** Says what is wrong with the hinted piece's position. */
  #conflict() {
    const { t } = this.#host.words;
    const piece = this.#piece ?? 0;
    if (this.#board.pinned.includes(piece)) return t("polypivot.why.wrong_pin");
    const { outside, overlapped } = conflicts(this.#host.puzzle, this.#board.state)[piece];
    if (outside && overlapped) return t("polypivot.hint", { outside, overlapped });
    if (outside) return t("polypivot.sticks_out", { count: outside });
    return overlapped ? t("polypivot.overlaps", { count: overlapped }) : t("polypivot.why.astray");
  }
}
