// Checks a pack that anyone may have written, and returns a clean copy with only the fields that a board
// reads. It replays each solution, so every puzzle can be won. It does not prove that a solution is unique.
//
// Each game checks its own fields in games/<game>/check.js.

/** @import { Puzzle } from "./types.js" */
import { LEVELS } from "./ids.js";
import { BadPack, field, isInteger, isList, isObject } from "./pack-fields.js";

export { BadPack };

/** pipeline/packs/level_packs.py has the same limits. */
export const MAX_BYTES = 20_000_000;
export const MAX_PUZZLES = 5000;
export const MAX_CHAPTERS = 500;
const MAX_TEXT = 300;
const NEWEST_FORMAT = 2;
/** A real pack takes at least six bytes for each of its lists and objects. */
const MAX_BRACKETS = MAX_BYTES / 6;

/** @typedef {{title: string | undefined, count: number}} Chapter */
/**
 * @typedef {object} Pack
 * @property {string} game
 * @property {string | undefined} title
 * @property {string | undefined} licence
 * @property {Chapter[]} chapters A pack with no chapters gets one, which has no title.
 * @property {Puzzle[]} puzzles
 */

/**
 * @param {Blob} file
 * @param {string[]} games The games that can be played.
 */
export async function readPack(file, games) {
  if (file.size > MAX_BYTES) throw new BadPack("too_large", { limit: MAX_BYTES / 1e6 });
  return parsePack(await readText(file), games);
}

/**
 * @param {string} source
 * @param {string[]} games
 */
export async function parsePack(source, games) {
  return checkPack(parse(source), games);
}

/**
 * @param {any} pack
 * @param {string[]} games
 * @returns {Promise<Pack>}
 */
export async function checkPack(pack, games) {
  if (pack?.format === "puzzlepack-progress") throw new BadPack("progress");
  if (!isInteger(pack?.format, 1, Infinity)) throw new BadPack("not_a_pack");
  if (pack.format > NEWEST_FORMAT) throw new BadPack("newer");
  if (typeof pack.game !== "string" || !Array.isArray(pack.puzzles)) throw new BadPack("not_a_pack");
  if (!games.includes(pack.game)) throw new BadPack("unknown_game");
  if (pack.puzzles.length === 0) throw new BadPack("no_puzzles");
  if (pack.puzzles.length > MAX_PUZZLES) throw new BadPack("too_many", { limit: MAX_PUZZLES });
  const chapters = cleanChapters(pack.chapters, pack.puzzles.length);
  const clean = await puzzleCleaner(pack.game);
  const puzzles = /** @type {unknown[]} */ (pack.puzzles).map((puzzle, index) => clean(puzzle, index + 1));
  return { game: pack.game, title: text(pack.title), licence: text(pack.licence), chapters, puzzles };
}

/**
 * @param {string} game One of the games that can be played.
 * @param {unknown} puzzle
 * @param {number} [number] The puzzle's place in its pack, counted from 1, for the message.
 */
export async function checkPuzzle(game, puzzle, number = 1) {
  return (await puzzleCleaner(game))(puzzle, number);
}

/**
 * @param {string} game
 * @returns {Promise<(puzzle: any, number: number) => Puzzle>}
 */
async function puzzleCleaner(game) {
  const { cleanBoard, isWonBySolution } = await import(`../games/${game}/check.js`);
  return (puzzle, number) => {
    try {
      const clean = { ...sharedFields(isObject(puzzle) ? puzzle : {}), ...cleanBoard(puzzle) };
      if (!isWonBySolution(clean)) throw new BadPack("solution");
      return clean;
    } catch (error) {
      throw error instanceof BadPack ? new BadPack(error.reason, { ...error.values, number }) : error;
    }
  };
}

/** @param {any} puzzle */
function sharedFields(puzzle) {
  /** @type {(pattern: RegExp) => (value: unknown) => boolean} */
  const matches = (pattern) => (value) => typeof value === "string" && pattern.test(value);
  return {
    id: field(puzzle, "id", matches(/^[\w-]{1,100}$/)),
    fingerprint: field(puzzle, "fingerprint", matches(/^[0-9a-f]{12}$/)),
    difficulty: field(puzzle, "difficulty", (level) => LEVELS.includes(level)),
    title: text(puzzle.title),
    author: text(puzzle.author),
  };
}

/**
 * @param {any} chapters
 * @param {number} total
 * @returns {Chapter[]}
 */
function cleanChapters(chapters, total) {
  if (chapters === undefined || chapters === null) return [{ title: undefined, count: total }];
  if (!isList(chapters, 1, MAX_CHAPTERS, (chapter) => isInteger(chapter?.count, 1, total)))
    throw new BadPack("chapters");
  const clean = chapters.map(({ title, count }) => ({ title: text(title), count }));
  if (clean.reduce((sum, { count }) => sum + count, 0) !== total) throw new BadPack("chapters");
  return clean;
}

/**
 * One line of limited length, or undefined if the value has no text.
 * @param {unknown} value
 */
function text(value) {
  if (typeof value !== "string") return undefined;
  const line = value.slice(0, MAX_TEXT).replace(/[\s\p{Cc}]+/gu, " ").trim();
  return (value.length > MAX_TEXT ? `${line}…` : line) || undefined;
}

/**
 * Unlike `file.text()`, a FileReader also reads UTF-16, which some Windows programs write.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new BadPack("unreadable"));
    reader.readAsText(file, "utf-8");
  });
}

/** @param {string} source */
function parse(source) {
  const json = source.trim();
  if (!json) throw new BadPack("empty");
  if (json.startsWith("PK")) throw new BadPack("zip");
  if (!json.startsWith("{") || hasTooManyBrackets(json)) throw new BadPack("not_a_pack");
  try {
    return JSON.parse(json);
  } catch {
    throw new BadPack("damaged");
  }
}

/**
 * Parsing millions of empty or nested lists would take a phone many seconds.
 * @param {string} json
 */
function hasTooManyBrackets(json) {
  if (json.length <= MAX_BRACKETS) return false;
  let count = 0;
  for (let index = 0; index < json.length; index++) if (json[index] === "[" || json[index] === "{") count++;
  return count > MAX_BRACKETS;
}
