// The tutorial in the help: a small playable board for each technique. It saves nothing.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Words } from "../../shell/words.js" */
/** @import { Move, Puzzle, State } from "./rules.js" */
import { button, fill, html, icon, set } from "../../shell/dom.js";
import { History } from "../../shell/play/history.js";
import { mount } from "./board.js";
import { tipOf } from "./lines.js";
import { findHint } from "./reasoning/find-hint.js";
import * as rules from "./rules.js";

/**
 * A path is written as its first cell's x and y, followed by its steps. Each board is strict. Its `drawn`
 * lines give a position where the lesson's technique is the easiest one that makes progress.
 */
export const LESSONS = [
  { technique: "count", size: 4, paths: "03UUURR 30DL 11DR 32DLL", drawn: "" },
  { technique: "reach", size: 4, paths: "00RRRDDD 23LLUUR 21DL", drawn: "33U 13LU 20RD" },
  { technique: "no-touch", size: 5, paths: "00DRR 13RRUUULL 22LLDDRRRRU 42UU", drawn: "00D 43DL 03DR" },
  {
    technique: "what-if",
    size: 6,
    paths: "00DDDDR 10DDDRDDLL 50LLLDDRRDDD 31RRDDDD 33DD",
    drawn: "00D 45U 55UU",
  },
];
/** @type {Record<string, Cell>} */
const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/**
 * @param {HTMLElement} container
 * @param {Words} words
 */
export async function addTutorial(container, words) {
  await loadStyles();
  const { t } = words;
  const [intro, boardBox] = [html("p"), html("div")];
  const announcer = html("p", { class: "unseen", role: "status" });
  let current = 0;
  let closing = new AbortController();
  let giveHint = () => {};

  const tabs = LESSONS.map(({ technique }, index) => {
    const tab = button(t(`numberlink.learn.${technique}.name`), () => {
      open(index);
      boardBox.scrollIntoView({ block: "nearest" });
    });
    return set(tab, { "data-lesson": technique });
  });
  const again = button(t("play.restart"), () => open(current));
  const hintOrNext = button("", () =>
    hintOrNext.matches(".primary") ? open((current + 1) % LESSONS.length) : giveHint(),
  );

  /** @param {boolean} isSolved */
  const showProgress = (isSolved) => {
    const isLast = current === LESSONS.length - 1;
    hintOrNext.classList.toggle("primary", isSolved);
    fill(hintOrNext, t(isSolved ? `numberlink.learn.${isLast ? "first" : "next"}` : "play.hint"));
    if (isSolved && !tabs[current].querySelector(".icon")) tabs[current].append(icon("check"));
  };

  /** @param {number} index */
  const open = (index) => {
    closing.abort();
    [current, closing] = [index, new AbortController()];
    for (const [other, tab] of tabs.entries()) set(tab, { "aria-pressed": other === index });
    fill(intro, t(`numberlink.learn.${LESSONS[index].technique}.text`));
    const { signal } = closing;
    giveHint = mountLesson(boardBox, LESSONS[index], { words, announcer, signal, showProgress });
    giveHint();
  };

  const title = t("numberlink.learn.title");
  const header = [html("h3", {}, title), html("div", { class: "numberlink-tabs" }, ...tabs), intro];
  const buttons = html("div", { class: "button-row" }, again, hintOrNext);
  const attributes = { class: "numberlink-lessons", "aria-label": title };
  fill(container, html("section", attributes, ...header, boardBox, buttons, announcer));
  open(0);
  // The help has just opened, so a screen reader should read its title and not the first hint.
  fill(announcer);
}

/** The styles go first in the page, so that an operator's own styles override them. */
function loadStyles() {
  const link = html("link", { rel: "stylesheet", href: new URL("tutorial.css", import.meta.url).href });
  document.head.prepend(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

/**
 * @param {(typeof LESSONS)[number]} lesson
 * @returns {{puzzle: Puzzle, state: State}}
 */
export function boardOf({ size, paths, drawn }) {
  const solution = parseLines(paths);
  const pairs = solution.map((path) => [path[0], tipOf(path)]);
  const puzzle = { width: size, height: size, pairs, solution, proof: { claim: "unique-strict" } };
  const moves = parseLines(drawn).map((stroke) => ({ stroke }));
  return { puzzle, state: new History(rules, puzzle, moves).state };
}

/**
 * Puts a lesson's board in an element, and acts as its host.
 * @param {HTMLElement} root
 * @param {(typeof LESSONS)[number]} lesson
 * @param {object} options
 * @param {Words} options.words
 * @param {Element} options.announcer
 * @param {AbortSignal} options.signal
 * @param {(isSolved: boolean) => void} options.showProgress
 * @returns {() => void} A function that shows a hint, which stays until the next move.
 */
function mountLesson(root, lesson, { words, announcer, signal, showProgress }) {
  const { puzzle, state: start } = boardOf(lesson);
  const [stage, tools] = [html("div", { class: "numberlink-stage" }), html("div")];
  const message = html("p", { class: "numberlink-message" });
  let state = start;
  fill(root, stage, message, tools);

  /** @param {string} text */
  const announce = (text) => void fill(announcer, text);
  const showGoal = () => void set(fill(message, words.t("numberlink.learn.goal")), { "data-quiet": true });
  /** @param {string} text */
  const say = (text) => {
    const said = new Text(text);
    set(fill(message, said), { "data-quiet": null });
    announce(text);
    return () => (message.contains(said) ? showGoal() : undefined);
  };
  const show = () => {
    const isSolved = rules.isSolved(puzzle, state);
    set(stage, { "data-state": isSolved ? "solved" : "playing" });
    showGoal();
    board.show(state);
    showProgress(isSolved);
    if (isSolved) say(words.t("result.solved"));
  };
  /** @param {Move} move */
  const play = (move) => {
    const next = rules.apply(puzzle, state, move);
    if (!next) return;
    state = next;
    show();
  };
  const board = mount({ puzzle, words, root, stage, tools, signal, play, say, announce });
  show();
  return () => board.showHint(findHint(puzzle, state));
}

/** @param {string} text */
function parseLines(text) {
  return (text.match(/\S+/g) ?? []).map(([x, y, ...steps]) => {
    /** @type {Cell[]} */
    const line = [[Number(x), Number(y)]];
    for (const step of steps) {
      const [[lastX, lastY], [dx, dy]] = [tipOf(line), STEPS[step]];
      line.push([lastX + dx, lastY + dy]);
    }
    return line;
  });
}
