// A board in black and white, for the print page. A game that has this module can be printed.

/** @import { Puzzle } from "./rules.js" */
import { svg } from "../../shell/dom.js";
import { throughCentres } from "../../shell/grid.js";
import { shapePaths } from "./shape.js";

/**
 * @param {Puzzle} puzzle
 * @param {boolean} withAnswer
 */
export function drawOnPaper(puzzle, withAnswer) {
  const { width, height, pairs, solution } = puzzle;
  const pen = { fill: "none", stroke: "#000", "stroke-linejoin": "round" };
  const font = { "font-size": withAnswer ? 44 : 54, "font-weight": 700, "text-anchor": "middle" };
  const ends = pairs.flatMap((cells, pair) =>
    cells.map(([x, y]) =>
      svg(
        "g",
        { transform: `translate(${x + 0.5} ${y + 0.5}) scale(0.01)` },
        withAnswer && svg("circle", { r: 37, fill: "#fff", stroke: "#000", "stroke-width": 4 }),
        svg("text", { dy: "0.35em", ...font }, String(pair + 1)),
      ),
    ),
  );
  const { grid, edge, holes } = shapePaths(puzzle);
  const viewBox = `-0.05 -0.05 ${width + 0.1} ${height + 0.1}`;
  return svg(
    "svg",
    { viewBox, preserveAspectRatio: "xMidYMin", "aria-hidden": true },
    svg("path", { d: holes, fill: "#bbb" }),
    svg("path", { ...pen, d: grid, stroke: "#777", "stroke-width": 0.018 }),
    svg("path", { ...pen, d: edge, "stroke-linecap": "square", "stroke-width": 0.06 }),
    withAnswer && svg("path", { ...pen, d: solution.map(throughCentres).join(""), "stroke-width": 0.13 }),
    ...ends,
  );
}
