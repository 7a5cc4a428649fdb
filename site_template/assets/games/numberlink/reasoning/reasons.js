// `count`, `reach` and `no-touch`, and the contradictions. Each finding says why, and what it rests on.

/** @import { Sketch } from "./sketch.js" */
import { LOOSE } from "./sketch.js";

/**
 * A deduction or, if it settles no link, a contradiction.
 * @typedef {object} Finding
 * @property {string} reason
 * @property {number[]} drawn
 * @property {number[]} ruledOut
 * @property {() => Grounds} grounds Worked out only for the few findings that are told.
 */

/**
 * @typedef {object} Grounds
 * @property {number[]} links The drawn and ruled-out links that it rests on.
 * @property {number[]} cells Where to look.
 * @property {number[]} [area] The other cells that play a part.
 * @property {number[]} [pairs]
 */

/**
 * The contradictions that take no round to see.
 * @param {Sketch} sketch
 * @returns {Finding[]}
 */
export function faults(sketch) {
  const { lattice, lacks, openings, pair } = sketch;
  const wrong = [
    ...lattice.cells
      .filter((cell) => lacks[cell] < 0)
      .map((cell) => fault("branch", () => ({ links: sketch.linksAt(cell), cells: [cell] }))),
    ...sketch.tangles.map((first) => tangle(sketch, first)),
  ];
  if (wrong.length > 0) return wrong;
  return lattice.cells
    .filter((cell) => openings[cell] < lacks[cell])
    .map((cell) => {
      if (pair[cell] === LOOSE) return fault("dead_end", () => hemmedIn(sketch, cell));
      return fault("stuck", () => hemmedIn(sketch, cell, sketch.strandOf(cell)));
    });
}

/**
 * @param {Sketch} sketch
 * @returns {Finding[]}
 */
export function count(sketch) {
  const { lattice, lacks, openings, pair } = sketch;
  return lattice.cells
    .filter((cell) => lacks[cell] > 0 && openings[cell] === lacks[cell])
    .map((cell) => ({
      reason: pair[cell] !== LOOSE ? "one_way" : lacks[cell] === 2 ? "two_sides" : "loose_end",
      drawn: sketch.exits(cell).map(({ link }) => link),
      ruledOut: [],
      grounds: () => hemmedIn(sketch, cell),
    }));
}

/**
 * @param {Sketch} sketch
 * @returns {Finding[]}
 */
export function reach(sketch) {
  const { pair } = sketch;
  /** @type {Finding[]} */
  const found = [];
  for (const { area, entries } of regions(sketch)) {
    const tips = [...entries.keys()];
    const lone = tips.filter((tip) => !tips.some((twin) => twin !== tip && pair[twin] === pair[tip]));
    if (lone.length === tips.length)
      found.push(fault("unreachable", () => ({ links: fence(sketch, area), cells: [], area })));
    for (const tip of lone) {
      const grounds = () => {
        const twins = sketch.lattice.cells.filter(
          (cell) => pair[cell] === pair[tip] && sketch.lacks[cell] > 0,
        );
        return { links: fence(sketch, area), cells: twins, area, pairs: [pair[tip]] };
      };
      found.push({ reason: "no_way_through", drawn: [], ruledOut: entries.get(tip) ?? [], grounds });
    }
  }
  return found;
}

/**
 * @param {Sketch} sketch
 * @returns {Finding[]}
 */
export function noTouch(sketch) {
  const { lattice, lacks, pair, strand } = sketch;
  /** @param {number} cell A pair's two strands are one path, named after its first clue. */
  const pathOf = (cell) => (pair[cell] === LOOSE ? strand[cell] : lattice.clues[pair[cell]][0]);
  /** @type {Finding[]} */
  const found = [];
  /** @type {Map<number, number[]>} The links that aren't drawn, by the two paths that they lie between. */
  const contacts = new Map();
  for (const link of lattice.links) {
    const cell = link >> 1;
    const other = lattice.farEnd(link);
    if (sketch.isDrawn(link) || (lacks[cell] === 2 && lacks[other] === 2)) continue;
    const path = pathOf(cell);
    const beyond = pathOf(other);
    if (path !== beyond) {
      add(contacts, Math.min(path, beyond) * lacks.length + Math.max(path, beyond), link);
      continue;
    }
    const grounds = () => ({ links: whose(sketch, link), cells: [cell, other], pairs: [pair[cell]] });
    if (sketch.isOpen(link)) found.push({ reason: "twins_meet", drawn: [link], ruledOut: [], grounds });
    else found.push(fault(pair[cell] === LOOSE ? "loose_touch" : "touch", grounds));
  }
  for (const between of contacts.values())
    for (const link of between.length > 1 ? between : [])
      if (sketch.isOpen(link)) found.push(...wouldTouch(sketch, link, between));
  return found;
}

/**
 * @param {Sketch} sketch
 * @param {number} link
 * @param {number[]} between All that lie between the same two paths.
 * @returns {Finding[]}
 */
function wouldTouch(sketch, link, between) {
  const { lattice, pair } = sketch;
  const ends = lattice.ends(link);
  /** @param {number} cell */
  const isTwin = (cell) => pair[cell] !== LOOSE && !ends.includes(cell);
  const touches = between.filter(
    (second) => second !== link && !(sketch.isOpen(second) && lattice.ends(second).some(isTwin)),
  );
  if (touches.length === 0) return [];
  const bend = uTurn(sketch, link);
  const grounds = () => {
    if (bend)
      return { links: bend, cells: [], area: [...ends, ...bend.flatMap((side) => lattice.ends(side))] };
    const [x, y] = lattice.placeOf(ends[0]);
    /** @param {number} second */
    const distance = (second) => {
      const [otherX, otherY] = lattice.placeOf(second >> 1);
      return Math.abs(x - otherX) + Math.abs(y - otherY);
    };
    const [nearest] = touches.toSorted((a, b) => distance(a) - distance(b));
    return { links: [...whose(sketch, link), ...whose(sketch, nearest)], cells: lattice.ends(nearest) };
  };
  return [{ reason: bend ? "u_turn" : "would_touch", drawn: [], ruledOut: [link], grounds }];
}

/**
 * The commonest touch: two drawn links that lie round one 2x2 square with this one.
 * @param {Sketch} sketch
 * @param {number} link
 */
function uTurn(sketch, link) {
  const { width } = sketch.lattice;
  const cell = link >> 1;
  // A square that hangs over the bottom edge has no second link to draw.
  return [cell, cell - (link & 1 ? 1 : width)]
    .filter((corner) => corner >= 0 && (corner + 1) % width > 0)
    .map((corner) => [2 * corner, 2 * corner + 1, 2 * corner + 3, 2 * (corner + width)])
    .map((square) => square.filter((side) => sketch.isDrawn(side)))
    .find((drawn) => drawn.length === 2);
}

/**
 * The links that say whose a link's two cells are, and why they can't be joined if they can't.
 * @param {Sketch} sketch
 * @param {number} link
 */
function whose(sketch, link) {
  const strands = sketch.lattice.ends(link).flatMap((cell) => sketch.strandOf(cell));
  return sketch.isOpen(link) ? strands : [...strands, ...sketch.whyOff(link)];
}

/**
 * Each region's cells, and by tip the exits that lead into it.
 * @param {Sketch} sketch
 */
function* regions(sketch) {
  const { lattice, pair } = sketch;
  const seen = new Uint8Array(pair.length);
  for (const first of lattice.cells) {
    if (seen[first] || pair[first] !== LOOSE) continue;
    seen[first] = 1;
    const area = [first];
    /** @type {Map<number, number[]>} */
    const entries = new Map();
    for (const cell of area) {
      for (const { other, link } of lattice.sides[cell]) {
        if (seen[other] || !(sketch.isOpen(link) || sketch.isDrawn(link))) continue;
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
 * The links that make a region's border what it is.
 * @param {Sketch} sketch
 * @param {number[]} area
 */
function fence(sketch, area) {
  const inside = new Set(area);
  return area
    .flatMap((cell) => sketch.lattice.sides[cell].filter(({ other }) => !inside.has(other)))
    .flatMap(({ other, link }) => (sketch.isOpen(link) ? sketch.strandOf(other) : sketch.whyOff(link)));
}

/**
 * @param {Sketch} sketch
 * @param {number} cell
 * @param {number[]} [alsoLinks]
 * @returns {Grounds}
 */
function hemmedIn(sketch, cell, alsoLinks = []) {
  const closed = sketch.closedSides(cell);
  return {
    links: [...closed.flatMap(({ link }) => sketch.whyOff(link)), ...alsoLinks],
    cells: [cell],
    area: closed.filter(({ link }) => !sketch.isSettled(link)).map(({ other }) => other),
    pairs: [sketch.pair[cell]],
  };
}

/**
 * @param {Sketch} sketch
 * @param {number} first
 */
function tangle(sketch, first) {
  const { lattice, strand, pair } = sketch;
  const area = lattice.cells.filter((cell) => strand[cell] === first);
  const clues = lattice.clues.flat().filter((cell) => strand[cell] === first);
  const pairs = [...new Set(clues.map((cell) => pair[cell]))];
  return fault(pairs.length > 1 ? "clash" : "loop", () => {
    return { links: sketch.strandOf(first), cells: clues, area, pairs };
  });
}

/**
 * @param {string} reason
 * @param {() => Grounds} grounds
 * @returns {Finding}
 */
function fault(reason, grounds) {
  return { reason, drawn: [], ruledOut: [], grounds };
}

/**
 * @param {Map<number, number[]>} lists
 * @param {number} key
 * @param {number} item
 */
function add(lists, key, item) {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
