// Draws a hint's marks.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Hint, Note, Slide } from "./hint.js" */
import { set, svg } from "../../shell/dom.js";
import { throughCentres } from "../../shell/grid.js";
import { colour } from "./view.js";

/** Stripes, since a flat tint would look like a path's. */
const HATCHING = "m0 .25l.25-.25m.5 0l-.75 .75m.25 .25l.75-.75m0 .5l-.25 .25";

/**
 * @param {Hint} hint
 * @param {Slide} slide
 * @returns {{under: SVGElement[], over: SVGElement[]}} Under the numbers, and over them.
 */
export function hintMarks(hint, { marked = [], shaded = [], notes = [], isTrouble, hidesAdvice }) {
  const { kind, cells } = hint;
  const grounds = svg(
    "g",
    { class: isTrouble ? "grounds trouble" : "grounds" },
    svg("path", { d: shaded.map(([x, y]) => `M${x} ${y}${HATCHING}`).join("") }),
    ...marked.map(([x, y]) => svg("rect", { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.14 })),
  );
  const under = [grounds, ...notes.filter(({ shape }) => shape === "line").map(noteMark)];
  const over = notes.filter(({ shape }) => shape !== "line").map(noteMark);
  if (kind === "mistake") {
    const crosses = cells.slice(1).map((cell, index) => cross([cells[index], cell]));
    over.push(svg("g", { class: "mistake" }, ...outlined(crosses.join(""))));
  } else if (!hidesAdvice) {
    (isSqueezed(hint) ? over : under).push(arrow(hint));
  }
  return { under, over };
}

/**
 * Between two numbers side by side there is room only for an arrow's head, drawn over them.
 * @param {Hint} hint
 */
function isSqueezed({ joins, cells }) {
  return joins && cells.length === 2;
}

/** @param {Hint} hint */
function arrow(hint) {
  const { pair, cells, joins } = hint;
  const dots = outlined(throughCentres(cells)).map((path) => set(path, { "stroke-dasharray": "0 0.25" }));
  // Where it joins the pair, a number would hide a head at the cell's centre.
  const head = outlined(arrowhead(cells, joins ? 0.42 : 0));
  if (isSqueezed(hint)) return svg("g", { class: "advice squeezed" }, ...head);
  return svg("g", { class: "advice", style: colour(pair) }, ...dots, ...head);
}

/** @param {Note} note */
function noteMark({ cells, shape, isSupposed, isNew }) {
  const classes = ["note", `note-${shape}`, isSupposed && "supposed", isNew && "new"];
  const group = svg("g", { class: classes.filter(Boolean).join(" ") });
  if (shape === "question") {
    const sign = svg("text", { transform: "scale(0.0031)", dy: "0.35em" }, "?");
    set(group, { transform: `translate(${middle(cells).join(" ")})`, "aria-hidden": true });
    group.append(svg("circle", { r: 0.21 }), sign);
  } else {
    group.append(...outlined(shape === "cross" ? cross(cells) : throughCentres(cells)));
  }
  return group;
}

/** @param {string} d */
function outlined(d) {
  return [svg("path", { class: "casing", d }), svg("path", { class: "core", d })];
}

/**
 * @param {Cell[]} cells
 * @param {number} short How far it stops before the last cell's centre.
 */
function arrowhead(cells, short) {
  const [[fromX, fromY], [toX, toY]] = cells.slice(-2);
  const [x, y] = [toX + 0.5 - (toX - fromX) * short, toY + 0.5 - (toY - fromY) * short];
  const [dx, dy] = [(toX - fromX) * 0.2, (toY - fromY) * 0.2];
  return `M${x - dx - dy} ${y - dy - dx}L${x} ${y}l${dy - dx} ${dx - dy}`;
}

/** @param {Cell[]} link */
function cross(link) {
  const [x, y] = middle(link);
  return `M${x - 0.13} ${y - 0.13}l.26 .26m0-.26l-.26 .26`;
}

/** @param {Cell[]} link */
function middle([from, to]) {
  return [(from[0] + to[0] + 1) / 2, (from[1] + to[1] + 1) / 2];
}
