// Turns a hint's slide into marks on the board, and into text.

/** @import { Cell } from "../../../shell/types.js" */
/** @import { Words } from "../../../shell/words.js" */
/** @import { Hint, Note, Phrase, Slide } from "./types.js" */
import { set, svg } from "../../../shell/dom.js";
import { rowAndColumn, throughCentres } from "../../../shell/grid.js";
import { colour } from "../view.js";
import { directions } from "./from-solution.js";

/** Shaded cells get stripes, because a flat tint would look like a path's colour. */
const HATCHING = "m0 .25l.25-.25m.5 0l-.75 .75m.25 .25l.75-.75m0 .5l-.25 .25";

/** The most places that are read out for each kind of mark. */
const MAX_PLACES = 6;

/**
 * @param {Hint} hint
 * @param {Slide} slide
 * @returns {{under: SVGElement[], over: SVGElement[]}} The marks to draw under and over the numbers.
 */
export function hintMarks(hint, { marked = [], shaded = [], notes = [], isContradiction, hidesArrow }) {
  const evidence = svg(
    "g",
    { class: isContradiction ? "grounds trouble" : "grounds" },
    svg("path", { d: shaded.map(([x, y]) => `M${x} ${y}${HATCHING}`).join("") }),
    ...marked.map(([x, y]) => svg("rect", { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.14 })),
  );
  const d = (hint.wrong ?? [hint.cells]).map(throughCentres).join("");
  const halo = svg("path", { class: hint.wrong ? "halo trouble" : "halo", d, fill: "none" });
  const under = [...(hidesArrow ? [] : [halo]), evidence, ...notes.filter(({ shape }) => shape === "line").map(noteMark)];
  const over = notes.filter(({ shape }) => shape !== "line").map(noteMark);
  if (hint.wrong) {
    under.unshift(svg("path", { class: "misplaced", d: hint.misplaced?.map(throughCentres).join("") }));
    over.push(svg("g", { class: "mistake" }, ...outlined(hint.wrong.map(cross).join(""))));
  } else if (!hidesArrow) {
    (joinsAdjacentNumbers(hint) ? over : under).push(arrow(hint));
  }
  return { under, over };
}

/**
 * Between two adjacent numbers there is room only for the arrow's head, which is drawn over them.
 * @param {Hint} hint
 */
function joinsAdjacentNumbers({ joins, cells }) {
  return joins && cells.length === 2;
}

/** @param {Hint} hint */
function arrow(hint) {
  const { pair, cells, joins } = hint;
  const dots = outlined(throughCentres(cells)).map((path) => set(path, { "stroke-dasharray": "0 0.25" }));
  // If the arrow ends on a number, its head stops early so that the number does not hide it.
  const head = outlined(arrowhead(cells, joins ? 0.42 : 0));
  if (joinsAdjacentNumbers(hint)) return svg("g", { class: "advice squeezed" }, ...head);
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
 * @param {number} gap How far before the last cell's centre the head stops.
 */
function arrowhead(cells, gap) {
  const [[fromX, fromY], [toX, toY]] = cells.slice(-2);
  const [x, y] = [toX + 0.5 - (toX - fromX) * gap, toY + 0.5 - (toY - fromY) * gap];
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

/**
 * @param {Words} words
 * @param {Phrase[]} phrases
 * @param {string} [separator]
 * @returns {string}
 */
export function sentence(words, phrases, separator = " ") {
  const texts = phrases.map(({ key, values = {} }) => {
    const filled = Object.entries(values).map(([name, value]) => {
      return [name, typeof value === "object" ? sentence(words, [value].flat(), ", ") : value];
    });
    return words.t(`numberlink.${key}`, Object.fromEntries(filled));
  });
  return texts.join(separator);
}

/**
 * Says where a slide's marks are, for screen readers.
 * @param {Words} words
 * @param {Hint} hint
 * @param {Slide} slide
 */
export function describeMarks(words, hint, { marked = [], notes = [], hidesArrow }) {
  const { kind, pair, cells, wrong = [], misplaced = [] } = hint;
  const { t } = words;
  /** @param {Cell} cell */
  const at = (cell) => t("numberlink.places.cell", rowAndColumn(cell));
  /** @param {Cell[]} link */
  const along = ([from, to]) => t("numberlink.places.link", { from: at(from), to: at(to) });
  /** @param {string} shape */
  const added = (shape) =>
    notes.filter((note) => note.isNew && note.shape === shape).map(({ cells }) => along(cells));
  const lists = { question: added("question"), cross: added("cross"), line: added("line") };
  const all = { wrong: wrong.map(along), misplaced: misplaced.map(along), ...lists, marked: marked.map(at) };
  const parts = Object.entries(all).flatMap(([name, places]) => {
    const more = places.length > MAX_PLACES ? [t("numberlink.places.more")] : [];
    const list = [...places.slice(0, MAX_PLACES), ...more].join("; ");
    return places.length > 0 ? [t(`numberlink.places.${name}`, { places: list })] : [];
  });
  // A mistake has no arrow, and the sentence of a step from the solution already says where it is.
  const describesArrow = kind !== "mistake" && kind !== "solution" && !hidesArrow;
  if (describesArrow) parts.push(sentence(words, [directions(pair, cells)]));
  return parts.join(" ");
}
