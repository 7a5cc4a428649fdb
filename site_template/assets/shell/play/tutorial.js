// A tutorial in the help: a tab and a small playable board for each lesson. It saves nothing.

/** @import { Board, Host, Rules } from "../types.js" */
/** @import { Words } from "../words.js" */
import { button, fill, html, icon, set } from "../dom.js";

/**
 * @template P, S
 * @typedef {object} Lesson
 * @property {string} name Its texts are `<game>.learn.<name>.name` and `.text` in the locale.
 * @property {P} puzzle
 * @property {S} state The position that the lesson starts from.
 * @property {unknown} [marks]
 */

/**
 * @template P, S, M
 * @typedef {object} Course What a game provides for its tutorial.
 * @property {string} game
 * @property {Lesson<P, S>[]} lessons
 * @property {Rules<P, S, M>} rules
 * @property {(host: Host<P, M>) => Board<S>} mount
 * @property {boolean} [opensWithHint]
 */

/**
 * @template P, S, M
 * @param {HTMLElement} container
 * @param {Words} words
 * @param {Course<P, S, M>} course
 */
export function showTutorial(container, words, course) {
  const { lessons, game } = course;
  /** @param {string} key */
  const text = (key) => words.t(`${game}.learn.${key}`);
  const [intro, root] = [html("p"), html("div", { tabindex: -1, class: "tutorial-board" })];
  const announcer = html("p", { class: "unseen", role: "status" });
  /** @type {Set<number>} */
  const solved = new Set();
  let current = 0;
  let closing = new AbortController();
  /** @type {Board<S>} */
  let board;

  const tabs = lessons.map(({ name }, index) => {
    const choose = () => {
      open(index);
      // If both do not fit, the board wins.
      for (const part of [buttons, root]) part.scrollIntoView({ block: "nearest" });
    };
    return button(text(`${name}.name`), choose, { "data-lesson": name });
  });
  const giveHint = () => Promise.resolve(board.hint()).catch(() => fill(intro, words.t("play.no_hint")));
  const again = button(words.t("play.restart"), () => open(current));
  /** @type {() => void} */
  let act = giveHint;
  const mainButton = button("", () => act());

  /** @returns {[label: string, action: () => void]} What follows a solved lesson. */
  const nextStep = () => {
    if (current < lessons.length - 1) return [text("next"), () => open(current + 1)];
    if (solved.size < lessons.length) return [text("first"), () => open(0)];
    return [words.t("home.play"), () => container.closest("dialog")?.close()];
  };

  /** @param {boolean} isSolved */
  const showProgress = (isSolved) => {
    if (isSolved && !solved.has(current)) {
      solved.add(current);
      tabs[current].append(icon("check"));
    }
    const [label, action] = isSolved ? nextStep() : [words.t("play.hint"), giveHint];
    fill(mainButton, label).classList.toggle("primary", isSolved);
    act = action;
    if (isSolved) buttons.scrollIntoView({ block: "nearest" });
  };

  /** @param {number} index */
  const open = (index) => {
    closing.abort();
    [current, closing] = [index, new AbortController()];
    for (const [other, tab] of tabs.entries()) set(tab, { "aria-pressed": other === index });
    fill(intro, text(`${lessons[index].name}.text`));
    board = mountLesson(course, lessons[index], {
      root,
      words,
      announcer,
      signal: closing.signal,
      showProgress,
    });
    if (course.opensWithHint) giveHint();
  };

  const header = [html("h3", {}, text("title")), html("div", classesOf(game, "tabs"), ...tabs), intro];
  const buttons = html("div", { class: "button-row" }, again, mainButton);
  const attributes = { class: `tutorial ${game}-lessons`, "aria-label": text("title") };
  fill(container, html("section", attributes, ...header, root, buttons, announcer));
  open(0);
  // The help has just opened, so a screen reader should read its title and not the first hint.
  fill(announcer);
}

/**
 * A part has one class for the tutorials of all games, and one for its own game's.
 * @param {string} game
 * @param {string} part
 */
function classesOf(game, part) {
  return { class: `tutorial-${part} ${game}-${part}` };
}

/**
 * Puts a lesson's board in `root`, and acts as its host.
 * @template P, S, M
 * @param {Course<P, S, M>} course
 * @param {Lesson<P, S>} lesson
 * @param {object} page
 * @param {HTMLElement} page.root
 * @param {Words} page.words
 * @param {Element} page.announcer
 * @param {AbortSignal} page.signal
 * @param {(isSolved: boolean) => void} page.showProgress
 */
function mountLesson({ game, rules, mount }, lesson, { root, words, announcer, signal, showProgress }) {
  const { puzzle } = lesson;
  const [stage, tools] = [html("div", classesOf(game, "stage")), html("div", { class: "tutorial-tools" })];
  const message = html("p", classesOf(game, "message"));
  let { state } = lesson;
  fill(root, stage, message, tools);

  const showGoal = () => void set(fill(message, words.t(`${game}.learn.goal`)), { "data-quiet": true });
  const show = () => {
    const isSolved = rules.isSolved(puzzle, state);
    set(stage, { "data-state": isSolved ? "solved" : "playing" });
    showGoal();
    board.show(state);
    showProgress(isSolved);
    if (isSolved) host.say(words.t("result.solved"));
  };
  /** @type {Host<P, M>} */
  const host = {
    puzzle,
    words,
    root,
    stage,
    tools,
    signal,
    marks: lesson.marks ?? null,
    saveMarks: (value) => (host.marks = value),
    announce: (text) => fill(announcer, text),
    say(text) {
      const said = new Text(text);
      set(fill(message, said), { "data-quiet": null });
      host.announce(text);
      return () => (message.contains(said) ? showGoal() : undefined);
    },
    play(move) {
      const next = rules.apply(puzzle, state, move);
      if (!next) return;
      state = next;
      show();
    },
  };
  const board = mount(host);
  show();
  return board;
}
