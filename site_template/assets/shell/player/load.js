// Loads what <puzzle-board> needs: its texts, markup and styles, and a checked puzzle.

/** @import { Opening } from "../play/screen.js" */
/** @import { Puzzle } from "../types.js" */
import { html } from "../dom.js";
import { choiceOf, idOf, parseId } from "../ids.js";
import { BadPack } from "../pack-fields.js";
import { LoadFailed, TIMEOUT_MS } from "../packs.js";
import { Words } from "../words.js";

const ASSETS = new URL("../../", import.meta.url);

/** The server has no file at the address. */
export class NotFound extends LoadFailed {}

/** @typedef {{words: Words, markup: Record<string, string>}} Language `markup` has each game's screen. */

/** @type {Map<string, Promise<Language>>} */
const languages = new Map();

/**
 * Loads a language once for all the boards of a page. A load that fails is tried again at the next call.
 * @param {string} code
 */
export function loadLanguage(code) {
  const loading = languages.get(code) ?? fetchLanguage(code);
  languages.set(code, loading);
  loading.catch(() => languages.delete(code));
  return loading;
}

/** @param {string} code */
async function fetchLanguage(code) {
  const name = encodeURIComponent(code.toLowerCase());
  const file = await download(new URL(`../../player/${name}.json`, ASSETS).href);
  const { strings, markup } = JSON.parse(await file.text());
  return { words: new Words(strings, code), markup };
}

/**
 * @param {ShadowRoot} shadow It loses its content.
 * @returns {Promise<void>} Resolves once the styles apply, so that a board never shows without them.
 */
export function loadStyles(shadow) {
  const href = new URL("player.css", ASSETS).href;
  const link = html("link", { rel: "stylesheet", href });
  shadow.replaceChildren(link);
  return new Promise((resolve, reject) => {
    link.onload = () => resolve();
    link.onerror = () => reject(new LoadFailed(`${href} could not be loaded`));
  });
}

/**
 * @param {string} address
 * @param {string[]} games The games that can be played.
 */
export async function loadCheckedPack(address, games) {
  const [{ readPack }, file] = await Promise.all([import("../pack-check.js"), download(address)]);
  return readPack(file, games);
}

/**
 * @param {{game: string, puzzles: Puzzle[]}} pack
 * @param {string} index As the attribute has it.
 */
export function puzzleInPack({ game, puzzles }, index) {
  const puzzle = /^\s*\d+\s*$/.test(index) ? puzzles[Number(index)] : undefined;
  if (!puzzle) throw new BadPack("no_index", { index, last: puzzles.length - 1 });
  return openingOf(game, puzzle);
}

/**
 * @param {any} puzzle Its id starts with the name of its game.
 * @param {string[]} games
 */
export async function checkedPuzzle(puzzle, games) {
  const game = games.find((name) => String(puzzle.id).startsWith(`${name}-`));
  if (!game) throw new BadPack("not_a_puzzle");
  const { checkPuzzle } = await import("../pack-check.js");
  return openingOf(game, await checkPuzzle(game, puzzle));
}

/**
 * Games are saved by id. Any puzzle but a daily one gets an id with its fingerprint, so its place in a pack
 * doesn't matter.
 * @param {string} game
 * @param {Puzzle} puzzle
 * @returns {Opening}
 */
function openingOf(game, puzzle) {
  const date = parseId(puzzle.id)?.date;
  const slot = { game, date, ...choiceOf(puzzle), practice: date ? undefined : puzzle.fingerprint };
  return { slot, puzzle: { ...puzzle, id: idOf(slot) } };
}

/** @param {string} address */
async function download(address) {
  /** @type {Response | undefined} */
  let response;
  try {
    response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.blob();
  } catch (error) {
    const Failure = response?.status === 404 ? NotFound : LoadFailed;
    throw new Failure(`${address} could not be loaded: ${/** @type {Error} */ (error).message}`);
  }
}
