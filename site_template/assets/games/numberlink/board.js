// The playable board. It connects the view, the pen, the input, the zoom and the hints.

/** @import { Board, Host } from "../../shell/types.js" */
/** @import { Hint } from "./hints/types.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { fill, set } from "../../shell/dom.js";
import { areAdjacent, isLarge } from "../../shell/grid.js";
import { HintController } from "./hints/controller.js";
import { listenToKeyboard, listenToPointer } from "./input.js";
import { linksOf, linksOnlyIn, looseLines } from "./lines.js";
import { Pen } from "./pen.js";
import * as rules from "./rules.js";
import { unfilledCells, View } from "./view.js";
import { Zoom } from "./zoom.js";

/** @typedef {Host<Puzzle, Move>} BoardHost A session, or the tutorial. */
/** @typedef {{view: View, pen: Pen, zoom: Zoom | null, isPlaying: () => boolean}} Controls */

/**
 * @param {BoardHost} host
 * @param {(puzzle: Puzzle, state: State) => Hint} [findHint] If this is given, hints use no worker.
 * @returns {Board<State>}
 */
export function mount(host, findHint) {
  const { puzzle, words, stage, signal, play, say, announce } = host;
  const { t } = words;
  const view = new View(puzzle);
  const pen = new Pen(puzzle, {
    play: (move) => signal.aborted || play(move),
    mayCut: () => host.isOn?.("cut") ?? false,
    redraw() {
      view.draw(pen.preview);
      view.showPen(pen);
      zoom?.showBearings();
      set(stage, { "data-loose": linksOf(looseLines(puzzle, pen.preview)).length });
    },
  });
  const isPlaying = () => !rules.isSolved(puzzle, pen.state);

  view.makePlayable(t("numberlink.board", { width: puzzle.width, height: puzzle.height }));
  fill(stage, view.root);
  const zoom = isLarge(puzzle) ? new Zoom(view, pen, host) : null;
  const controls = { view, pen, zoom, isPlaying };
  const hints = new HintController(controls, host);
  listenToPointer(controls);
  // A hint's text stays until the next move, so meanwhile the keyboard's messages are only announced.
  /** @param {string} text */
  const sayUnlessHinting = (text) => {
    if (!hints.isShowing) return say(text);
    announce(text);
    return () => {};
  };
  listenToKeyboard(controls, { words, say: sayUnlessHinting, announce });
  signal.addEventListener("abort", () => set(stage, { "data-loose": null }));
  const goal = doublesBack(puzzle) ? `${t("numberlink.goal")} ${t("numberlink.doubles_back")}` : null;

  return {
    show(state) {
      const before = pen.state;
      pen.reset(state);
      hints.clear();
      const empty = unfilledCells(puzzle, state);
      if (empty.length) say(t("numberlink.left_over", { count: empty.length }));
      if (isPlaying()) zoom?.revealAnyOf(empty.length ? empty : changedCells(before, state));
      else zoom?.showAll();
    },
    async hint() {
      pen.lift();
      if (!isPlaying()) return;
      if (findHint) hints.show(findHint(puzzle, pen.state));
      else await hints.give(pen.state);
    },
    goal: () => goal,
    cancelStroke: () => pen.cancel(),
  };
}

/**
 * @param {State} before
 * @param {State} after
 */
function changedCells(before, after) {
  return [...linksOnlyIn(after, before), ...linksOnlyIn(before, after)].flat();
}

/**
 * Whether a path of the solution runs beside itself. Players learn that most boards never need that.
 * @param {Puzzle} puzzle
 */
function doublesBack({ solution }) {
  return solution.some((path) =>
    path.some((cell, index) => path.slice(index + 2).some((later) => areAdjacent(cell, later))),
  );
}
