// The techniques `count`, `reach` and `no-touch`, and the contradictions. position.js defines the terms.

/** @import { Position } from "./position.js" */
import { LOOSE } from "../lines.js";

/**
 * A deduction or, if it settles no link, a contradiction.
 * @typedef {object} Finding
 * @property {string} reason Its locale key is `why.<reason>`, or `trouble.<reason>` for a contradiction.
 * @property {number[]} drawn
 * @property {number[]} ruledOut
 * @property {() => Evidence} evidence It is computed on demand, because few findings are ever shown.
 */

/**
 * @typedef {object} Evidence
 * @property {number[]} links The drawn and ruled-out links that the finding depends on.
 * @property {number[]} cells The cells that the player should look at.
 * @property {number[]} [area] The other cells that play a part.
 * @property {number[]} [pairs]
 */

/**
 * The techniques that need no what-if, from the easiest to the hardest, in the same order as in the grader.
 * @type {{name: string, find: (position: Position) => Finding[], needsStrict?: boolean}[]}
 */
export const TECHNIQUES = [
  { name: "count", find: count },
  { name: "reach", find: reach },
  { name: "no-touch", find: noTouch, needsStrict: true },
];

/**
 * The contradictions that are visible without applying any technique.
 * @param {Position} position
 * @returns {Finding[]}
 */
export function visibleContradictions(position) {
  const { grid, linksNeeded, exitCount, pair } = position;
  const wrong = [
    ...grid.cells
      .filter((cell) => linksNeeded[cell] < 0)
      .map((cell) => contradiction("branch", () => ({ links: position.linksAt(cell), cells: [cell] }))),
    ...position.illegalStrands.map((first) => illegalStrand(position, first)),
  ];
  if (wrong.length > 0) return wrong;
  return grid.cells
    .filter((cell) => exitCount[cell] < linksNeeded[cell])
    .map((cell) => {
      if (pair[cell] === LOOSE) return contradiction("dead_end", () => blockedSides(position, cell));
      return contradiction("stuck", () => blockedSides(position, cell, position.strandOf(cell)));
    });
}

/**
 * The pairs whose two tips have no way to each other. `reach` finds this too, but in more steps.
 * @param {Position} position
 * @returns {Finding[]}
 */
export function partedPairs(position) {
  const { grid, linksNeeded, pair } = position;
  const all = [...regions(position)];
  return grid.clues.flatMap((_, number) => {
    const tips = grid.cells.filter((cell) => pair[cell] === number && linksNeeded[cell] > 0);
    const sides = tips.map((tip) => all.filter(({ entries }) => entries.has(tip)));
    if (tips.length === 0 || sides[0].some((region) => sides[1].includes(region))) return [];
    if (position.exits(tips[0]).some(({ other }) => other === tips[1])) return [];
    const evidence = () => {
      const areas = sides.map((side) => side.flatMap(({ area }) => area));
      const [area] = areas.sort((a, b) => a.length - b.length);
      return { links: [], cells: tips, area, pairs: [number] };
    };
    return [contradiction("parted", evidence)];
  });
}

/**
 * A cell that has exactly as many exits as it needs links must use them all.
 * @param {Position} position
 */
function count(position) {
  const { grid, linksNeeded, exitCount, pair } = position;
  /** @param {number} cell */
  const reasonAt = (cell) => {
    if (linksNeeded[cell] === 1) return pair[cell] === LOOSE ? "loose_end" : "one_way";
    const [first, second, third] = grid.sides[cell];
    return !third && (first.link & 1) !== (second.link & 1) ? "corner" : "two_sides";
  };
  return grid.cells
    .filter((cell) => linksNeeded[cell] > 0 && exitCount[cell] === linksNeeded[cell])
    .map((cell) => ({
      reason: reasonAt(cell),
      drawn: position.exits(cell).map(({ link }) => link),
      ruledOut: [],
      evidence: () => blockedSides(position, cell),
    }));
}

/**
 * A tip can't enter a region that its twin has no way into.
 * @param {Position} position
 */
function reach(position) {
  const { grid, linksNeeded, pair } = position;
  /** @type {Finding[]} */
  const found = [];
  for (const { area, entries } of regions(position)) {
    const tips = [...entries.keys()];
    const lone = tips.filter((tip) => !tips.some((twin) => twin !== tip && pair[twin] === pair[tip]));
    const border = () => ({ links: borderLinks(position, area), cells: [], area });
    if (lone.length === tips.length) found.push(contradiction("unreachable", border));
    for (const tip of lone) {
      const evidence = () => {
        const twins = grid.cells.filter((cell) => pair[cell] === pair[tip] && linksNeeded[cell] > 0);
        return { ...border(), cells: twins, pairs: [pair[tip]] };
      };
      found.push({ reason: "no_way_through", drawn: [], ruledOut: entries.get(tip) ?? [], evidence });
    }
  }
  return found;
}

/**
 * On a strict board, no path runs alongside itself.
 * @param {Position} position
 */
function noTouch(position) {
  const { grid, linksNeeded, pair, strand } = position;
  /** @param {number} cell Both strands of a pair belong to one path, which its first clue identifies. */
  const pathOf = (cell) => (pair[cell] === LOOSE ? strand[cell] : grid.clues[pair[cell]][0]);
  /** @type {Finding[]} */
  const found = [];
  /** @type {Map<number, number[]>} The undrawn links, grouped by the two paths that they lie between. */
  const contacts = new Map();
  for (const link of grid.links) {
    const cell = link >> 1;
    const other = grid.farEnd(link);
    if (position.isDrawn(link) || (linksNeeded[cell] === 2 && linksNeeded[other] === 2)) continue;
    const path = pathOf(cell);
    const beyond = pathOf(other);
    if (path !== beyond) {
      add(contacts, Math.min(path, beyond) * linksNeeded.length + Math.max(path, beyond), link);
      continue;
    }
    const evidence = () => {
      return { links: pathEvidence(position, link), cells: [cell, other], pairs: [pair[cell]] };
    };
    if (position.isOpen(link)) found.push({ reason: "twins_meet", drawn: [link], ruledOut: [], evidence });
    else found.push(contradiction(pair[cell] === LOOSE ? "loose_touch" : "touch", evidence));
  }
  for (const between of contacts.values())
    for (const link of between.length > 1 ? between : [])
      if (position.isOpen(link)) found.push(...wouldTouch(position, link, between));
  return found;
}

/**
 * @param {Position} position
 * @param {number} link
 * @param {number[]} between All the undrawn links between the same two paths.
 * @returns {Finding[]}
 */
function wouldTouch(position, link, between) {
  const { grid, pair } = position;
  const ends = grid.ends(link);
  /** @param {number} cell */
  const isTwin = (cell) => pair[cell] !== LOOSE && !ends.includes(cell);
  const touches = between.filter(
    (second) => second !== link && !(position.isOpen(second) && grid.ends(second).some(isTwin)),
  );
  if (touches.length === 0) return [];
  const bend = uTurn(position, link);
  const evidence = () => {
    if (bend) return { links: bend, cells: [], area: [...ends, ...bend.flatMap((side) => grid.ends(side))] };
    const [x, y] = grid.coordinatesOf(ends[0]);
    /** @param {number} second */
    const distance = (second) => {
      const [otherX, otherY] = grid.coordinatesOf(second >> 1);
      return Math.abs(x - otherX) + Math.abs(y - otherY);
    };
    const [nearest] = touches.toSorted((a, b) => distance(a) - distance(b));
    const links = [link, nearest].flatMap((side) => pathEvidence(position, side));
    return { links, cells: grid.ends(nearest) };
  };
  return [{ reason: bend ? "u_turn" : "would_touch", drawn: [], ruledOut: [link], evidence }];
}

/**
 * Finds the most common kind of touch: two drawn links in the same 2x2 square as this link.
 * @param {Position} position
 * @param {number} link
 */
function uTurn(position, link) {
  const { width } = position.grid;
  const cell = link >> 1;
  // A square that extends below the board can't have two drawn links, so it needs no check.
  return [cell, cell - (link & 1 ? 1 : width)]
    .filter((corner) => corner >= 0 && (corner + 1) % width > 0)
    .map((corner) => [2 * corner, 2 * corner + 1, 2 * corner + 3, 2 * (corner + width)])
    .map((square) => square.filter((side) => position.isDrawn(side)))
    .find((drawn) => drawn.length === 2);
}

/**
 * The links that show which paths a link's two cells belong to and, if the link is closed, why.
 * @param {Position} position
 * @param {number} link
 */
function pathEvidence(position, link) {
  const strands = position.grid.ends(link).flatMap((cell) => position.strandOf(cell));
  return position.isOpen(link) ? strands : [...strands, ...position.whyClosed(link)];
}

/**
 * Yields each region's cells, and the links that lead into it from each tip.
 * @param {Position} position
 */
function* regions(position) {
  const { grid, pair } = position;
  const seen = new Uint8Array(pair.length);
  for (const first of grid.cells) {
    if (seen[first] || pair[first] !== LOOSE) continue;
    seen[first] = 1;
    const area = [first];
    /** @type {Map<number, number[]>} */
    const entries = new Map();
    for (const cell of area) {
      for (const { other, link } of grid.sides[cell]) {
        if (seen[other] || !(position.isOpen(link) || position.isDrawn(link))) continue;
        if (pair[other] !== LOOSE) {
          add(entries, other, link);
        } else {
          seen[other] = 1;
          area.push(other);
        }
      }
    }
    yield { area, entries };
  }
}

/**
 * The links that a region's border depends on.
 * @param {Position} position
 * @param {number[]} area
 */
function borderLinks(position, area) {
  const inside = new Set(area);
  return area
    .flatMap((cell) => position.grid.sides[cell].filter(({ other }) => !inside.has(other)))
    .flatMap(({ other, link }) =>
      position.isOpen(link) ? position.strandOf(other) : position.whyClosed(link),
    );
}

/**
 * Evidence about a cell that has few exits: the links that close its other sides.
 * @param {Position} position
 * @param {number} cell
 * @param {number[]} [alsoLinks]
 * @returns {Evidence}
 */
function blockedSides(position, cell, alsoLinks = []) {
  const closed = position.closedSides(cell);
  return {
    links: [...closed.flatMap(({ link }) => position.whyClosed(link)), ...alsoLinks],
    cells: [cell],
    area: closed.filter(({ link }) => !position.isSettled(link)).map(({ other }) => other),
    pairs: [position.pair[cell]],
  };
}

/**
 * The contradiction of a strand that joins two pairs or forms a loop.
 * @param {Position} position
 * @param {number} first
 */
function illegalStrand(position, first) {
  const { grid, strand, pair } = position;
  const area = grid.cells.filter((cell) => strand[cell] === first);
  const clues = grid.clues.flat().filter((cell) => strand[cell] === first);
  const pairs = [...new Set(clues.map((cell) => pair[cell]))];
  return contradiction(pairs.length > 1 ? "clash" : "loop", () => {
    return { links: position.strandOf(first), cells: clues, area, pairs };
  });
}

/**
 * @param {string} reason
 * @param {() => Evidence} evidence
 * @returns {Finding}
 */
function contradiction(reason, evidence) {
  return { reason, drawn: [], ruledOut: [], evidence };
}

/**
 * @param {Map<number, number[]>} lists
 * @param {number} key
 * @param {number} item
 */
function add(lists, key, item) {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
