// Where the play/ page gets a pack: from the site, or from the player's own file.

/** @import { Pack } from "../pack-check.js" */
/** @import { Site } from "../site.js" */
import { BadPack, checkPack, readPack } from "../pack-check.js";
import { levelPackUrl, LoadFailed } from "../packs.js";

/** A level pack can be much larger than a daily one. */
const TIMEOUT_MS = 120_000;

/**
 * Throws `LoadFailed` for any fault. The build has proved the pack, so a bad one comes from a bad download.
 * @param {Site} site
 * @param {string} name
 * @param {string[]} games
 */
export async function publishedPack(site, name, games) {
  const url = levelPackUrl(site, name);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { cache: "no-cache", signal }).catch(() => null);
  const file = response?.ok ? await response.blob().catch(() => null) : null;
  const pack = file && (await readPack(file, games).catch(nullIfBad));
  if (!pack) throw new LoadFailed(`${url} could not be loaded`);
  return { ...pack, title: pack.title ?? name };
}

/**
 * Throws `BadPack` if the file can't be played.
 * @param {File} file
 * @param {string[]} games
 */
export async function packInFile(file, games) {
  const pack = await readPack(file, games);
  return { ...pack, title: pack.title ?? file.name.replace(/(?<=.)\.json$/i, "") };
}

/**
 * Keeps a file's pack until the tab closes, so that a reload doesn't lose it.
 * @param {Site} site
 * @param {Pack} pack
 */
export function keepInTab(site, pack) {
  try {
    sessionStorage.removeItem(keyOf(site));
    sessionStorage.setItem(keyOf(site), JSON.stringify({ format: 2, ...pack }));
  } catch {
    // The pack is too large, or storage is blocked. After a reload, the page asks for the file again.
  }
}

/**
 * @param {Site} site
 * @param {string[]} games
 * @returns {Promise<Pack | null>}
 */
export async function packKeptInTab(site, games) {
  try {
    return checkPack(JSON.parse(sessionStorage.getItem(keyOf(site)) ?? ""), games).catch(nullIfBad);
  } catch {
    return null;
  }
}

/** @param {Site} site */
function keyOf(site) {
  return `puzzlepack:${site.root.pathname}#opened-pack`;
}

/** @param {unknown} error */
function nullIfBad(error) {
  if (error instanceof BadPack) return null;
  throw error;
}
