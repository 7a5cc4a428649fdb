// The buttons under the board. One that has nothing to act on is dimmed, and says why when pressed.

/** @import { Board } from "./board.js" */
import { fill, html, set, svg } from "../../shell/dom.js";
import { t } from "../../shell/words.js";
import { ANTICLOCKWISE, CLOCKWISE } from "./rules.js";

const ICONS = {
  turn_left: "M4 4v5h5M4.5 9a8 8 0 1 1-.2 5",
  turn_right: "M20 4v5h-5M19.5 9a8 8 0 1 0 .2 5",
  cycle: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  reach:
    "M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM12 3v1M12 20v1M3 12h1M20 12h1M5.5 5.5l.5.5M18 18l.5.5M5.5 18.5l.5-.5M18 6l.5-.5",
  zoom_in: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5M7.5 10.5h6M10.5 7.5v6",
  zoom_out: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5M7.5 10.5h6",
};

/**
 * @param {Board} board
 * @param {HTMLElement} holder
 */
export function addTools(board, holder) {
  const left = tool("turn_left", () => board.turn(ANTICLOCKWISE));
  const right = tool("turn_right", () => board.turn(CLOCKWISE));
  const swap = tool("switch", () => board.switchScrew());
  const cycle = tool("cycle", () => board.cycleStack());
  const reach = tool("reach", () => board.toggleReach());
  const zoom = tool("zoom", () => board.toggleZoom());
  const letters = ["A", "B"].map((letter) => html("span", { "data-sign": letter }));
  const count = html("b");
  const lens = picture(ICONS.zoom_in);

  fill(left, picture(ICONS.turn_left));
  fill(right, picture(ICONS.turn_right));
  fill(swap, ...letters);
  fill(cycle, picture(ICONS.cycle), count);
  fill(reach, picture(ICONS.reach));
  fill(zoom, lens);
  const group = { class: "polypivot-tools", role: "group", "aria-label": t("polypivot.tools") };
  fill(holder, html("div", group, left, right, swap, cycle, reach, zoom));

  board.onDraw = () => {
    const { selected, state, stack, camera } = board;
    const hasPair = selected !== null && state[selected.piece].pivots.length > 1;
    for (const button of [left, right])
      button.classList.toggle("idle", !(selected && board.isActive(selected)));
    swap.classList.toggle("idle", !hasPair);
    cycle.classList.toggle("idle", stack.length < 2);
    letters.forEach((letter, pivot) =>
      letter.classList.toggle("current", hasPair && selected.pivot === pivot),
    );
    set(count, { "data-sign": stack.length > 1 ? stack.length : null });
    set(reach, { "aria-pressed": board.showsReach });
    set(zoom, { "aria-pressed": camera.zoom > 1 });
    set(lens.children[0], { d: camera.zoom > 1 ? ICONS.zoom_out : ICONS.zoom_in });
  };
}

/** @returns {[picture: Element, meaning: string][]} */
export function keyToTools() {
  return [
    [picture(ICONS.turn_left), t("polypivot.turn_left")],
    [picture(ICONS.turn_right), t("polypivot.turn_right")],
    [html("b", { "aria-hidden": true }, "AB"), t("polypivot.switch")],
    [picture(ICONS.cycle), t("polypivot.cycle")],
    [picture(ICONS.reach), t("polypivot.reach")],
    [picture(ICONS.zoom_in), t("polypivot.zoom")],
  ];
}

/**
 * @param {string} name
 * @param {() => void} command
 */
function tool(name, command) {
  const label = t(`polypivot.${name}`);
  const button = html("button", { type: "button", "data-tool": name, "aria-label": label, title: label });
  button.addEventListener("click", command);
  return button;
}

/** @param {string} d */
function picture(d) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
}
