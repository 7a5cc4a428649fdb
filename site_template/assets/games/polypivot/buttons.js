// The row of buttons under the board. A button that can't act is dimmed, and says why when it is pressed.

/** @import { Words } from "../../shell/words.js" */
/** @import { Board } from "./board.js" */
import { button, drawnIcon, fill, html, set } from "../../shell/dom.js";
import { ZOOM_ICONS } from "../../shell/steering.js";
import { ANTICLOCKWISE, CLOCKWISE } from "./rules.js";
import { CLOCKWISE_ARROW } from "./shapes.js";

/**
 * @typedef {object} Tool
 * @property {string} [icon] SVG path data. The button that switches screws shows two letters instead.
 * @property {(board: Board) => unknown} [run] More and Back have none, because they only change the row.
 * @property {(board: Board) => unknown} [canAct]
 * @property {(board: Board) => boolean} [isOn]
 */

/** @param {Board} board */
const canTurn = (board) => board.canTurn;

/** @type {Record<string, Tool>} The key is also the tool's `data-tool`, and its key in the locale. */
const TOOLS = {
  turn_left: {
    icon: "M4 4v5h5M4.5 9a8 8 0 1 1-.2 5",
    run: (board) => board.turn(ANTICLOCKWISE),
    canAct: canTurn,
  },
  turn_right: { icon: CLOCKWISE_ARROW, run: (board) => board.turn(CLOCKWISE), canAct: canTurn },
  switch: {
    run: (board) => board.switchScrew(),
    canAct: ({ selected, state }) => selected && state[selected.piece].pivots[1],
  },
  aim: {
    icon: "M6 21V4h12l-3 4 3 4H6",
    run: (board) => board.withTargets((targets) => targets.rotate()),
    canAct: (board) => board.selected && !board.isSelectedPinned,
  },
  rotate: {
    icon: "M4 21V9h8l-2 3 2 3H4M11 4a9 9 0 0 1 9 10M17 12l3 3 3-3",
    run: (board) => board.targets?.rotate(),
  },
  remove: { icon: "M6 6l12 12M18 6L6 18", run: (board) => board.targets?.remove() },
  pin: {
    icon: "M8 3h8M9.5 3v6.5L6 14.5h12l-3.5-5V3M12 14.5V21",
    run: (board) => board.togglePin(),
    canAct: (board) => board.selected,
    isOn: (board) => board.isSelectedPinned,
  },
  where: { icon: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", run: (board) => board.hints?.showWhere() },
  easiest: { icon: "M12 3l9 9-9 9-9-9z", run: (board) => board.hints?.showEasiest() },
  more: { icon: "M4 12h1M11.5 12h1M19 12h1" },
  zoom: { icon: ZOOM_ICONS.in, run: (board) => board.zoom(), isOn: (board) => board.camera.zoom > 1 },
  previews: {
    icon: "M9 7h6v10H9zM5 9v6M19 9v6",
    run: (board) => board.togglePreviews(),
    isOn: (board) => board.showsPreviews,
  },
  reach: {
    icon: "M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM12 3v1M12 20v1M3 12h1M20 12h1",
    run: (board) => board.toggleReach(),
    isOn: (board) => board.showsReach,
  },
  select: {
    icon: "M6 3.5v15l4.2-3.8 2.6 6 2.8-1.2-2.6-5.9 5.5-.6z",
    run: (board) => board.toggleSelecting(),
    isOn: (board) => board.onlySelects,
  },
  cycle: {
    icon: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
    run: (board) => board.cycleStack(),
    canAct: (board) => board.stack.length > 1,
  },
  back: { icon: "M15 5l-7 7 7 7" },
};
const TURNING_TOOLS = ["turn_left", "turn_right", "switch"];
const MORE_TOOLS = ["previews", "reach", "select", "cycle", "zoom", "back"];

/**
 * The row always has the same six buttons, and only their tools change. So the board keeps its size, and the
 * keyboard keeps its focus.
 * @param {Board} board
 * @param {{tools: HTMLElement, words: Words}} host
 */
export function addTools(board, { tools, words: { t } }) {
  let showsMore = false;
  const row = () => (showsMore ? MORE_TOOLS : [...TURNING_TOOLS, ...changingTools(board), "more"]);
  /** @param {number} index */
  const press = (index) => {
    const name = row()[index];
    showsMore = name === "more";
    TOOLS[name].run?.(board);
    board.onDraw();
  };
  const buttons = MORE_TOOLS.map((_, index) => button(null, () => press(index), { class: null }));
  const group = { class: "polypivot-tools", role: "group", "aria-label": t("polypivot.tools") };
  fill(tools, html("div", group, ...buttons));

  board.onDraw = () => {
    for (const [index, name] of row().entries()) {
      const [element, { canAct, isOn }] = [buttons[index], TOOLS[name]];
      if (element.dataset.tool !== name) {
        const [label, title] = [t(`polypivot.label.${name}`), t(`polypivot.${name}`)];
        set(element, { "data-tool": name, "aria-label": `${label}: ${title}`, title });
        fill(element, pictureOf(name), label);
      }
      set(element, { class: !canAct || canAct(board) ? null : "idle", "aria-pressed": isOn?.(board) });
    }
    set(buttons[2], { "data-current": board.selected?.pivot });
  };
}

/**
 * The two tools that depend on whether the selected piece has a hint or a target.
 * @param {Board} board
 */
function changingTools({ hints, targets, isSelectedPinned }) {
  if (!hints?.level) return targets?.pending ? ["rotate", "remove"] : ["aim", "pin"];
  if (isSelectedPinned) return ["where", "pin"];
  const hasOwnTarget = targets?.pending && hints.level === "piece";
  return [hasOwnTarget ? "rotate" : "easiest", "where"];
}

/** @param {string} name */
function pictureOf(name) {
  const { icon } = TOOLS[name];
  // CSS draws the letters, so that they are not part of the button's text.
  return icon ? drawnIcon(icon) : html("span", { class: "polypivot-letters" }, html("i"), html("i"));
}

/**
 * @param {Words} words
 * @returns {[picture: Element, meaning: string][]}
 */
export function toolHelp({ t }) {
  /** @type {Record<string, string>} */
  const notes = { aim: "targets", pin: "pins", where: "reasons", select: "selecting" };
  return Object.keys(TOOLS).map((name) => {
    const note = name in notes ? t(`polypivot.about_${notes[name]}`) : "";
    return [pictureOf(name), `${t(`polypivot.label.${name}`)}: ${t(`polypivot.${name}`)}. ${note}`];
  });
}
