// Turns key events into strokes of the pen, and says what the cursor is on.

/** @import { Cell, Host } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Controls } from "./game.js" */
import { ARROWS, isInside, place } from "../../shell/grid.js";
import { ZOOM_KEYS } from "../../shell/steering.js";
import { joinedPath, lineAt, lineFrom, pairOf, tipOf, twinOf } from "./rules.js";

/**
 * @param {Controls} controls
 * @param {Pick<Host<unknown, unknown>, "words" | "say" | "announce">} host
 */
export function listenToKeyboard({ view, pen, zoom, isPlaying }, { words, say, announce }) {
  const { t } = words;
  const holdsJoined = () => Boolean(pen.course && joinedPath(pen.preview, pairOf(pen.line)));
  /** @param {string} [key] */
  const sayWhatIsHeld = (key = holdsJoined() ? "reached" : "picked_up") => {
    const [goal] = pen.state[pen.afresh ? pen.line : twinOf(pen.line)];
    pen.onRelease = say(t(`numberlink.${key}`, { number: pairOf(pen.line) + 1, ...place(goal) }));
  };
  /** @param {Cell} step */
  const move = ([dx, dy]) => {
    const [x, y] = pen.course ? tipOf(pen.course) : view.cursor;
    /** @type {Cell} */
    const cell = [x + dx, y + dy];
    const wasJoined = holdsJoined();
    if (!(pen.course ? pen.reach(cell) : isInside(pen.puzzle, cell)))
      return announce(t("numberlink.blocked"));
    view.showCursor(cell, true);
    if (holdsJoined() !== wasJoined) sayWhatIsHeld();
    announce(describe(words, pen.preview, cell));
  };
  const pickUp = () => {
    if (!pen.pickUp(view.cursor)) return announce(t("numberlink.nothing_here"));
    sayWhatIsHeld("picked_up");
  };
  const drop = () => {
    if (pen.afresh) pen.resume(pen.afresh);
    const pair = pairOf(pen.line);
    say(t(joinedPath(pen.preview, pair) ? "numberlink.joined" : "numberlink.dropped", { number: pair + 1 }));
    pen.lift();
  };

  view.root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (step) {
      move(step);
    } else if (factor && zoom) {
      zoom.by(factor);
    } else if (event.key === " " || event.key === "Enter") {
      if (isPlaying() && !event.repeat) (pen.course ? drop : pickUp)();
      view.showCursor(view.cursor, true);
    } else if (event.key === "Escape" && pen.course) {
      pen.cancel();
      say(t("numberlink.cancelled"));
    } else {
      return;
    }
    event.preventDefault();
    zoom?.camera.reveal(view.cursor);
  });
  view.root.addEventListener("focus", () => {
    if (!view.root.matches(":focus-visible")) return;
    view.showCursor(view.cursor, true);
    zoom?.camera.reveal(view.cursor);
    announce(describe(words, pen.state, view.cursor));
  });
  view.root.addEventListener("blur", () => pen.lift());
}

/**
 * @param {Words} words
 * @param {Cell[][]} state
 * @param {Cell} cell
 */
function describe({ t }, state, cell) {
  const line = lineAt(state, cell);
  let kind = line < 0 ? "empty" : "path";
  if (lineFrom(state, cell) >= 0) kind = joinedPath(state, pairOf(line)) ? "joined_end" : "end";
  return t("numberlink.at", {
    ...place(cell),
    content: t(`numberlink.${kind}`, { number: pairOf(line) + 1 }),
  });
}
