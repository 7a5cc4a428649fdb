// The play/ page. It shows one of three views: the file chooser, a pack's grid of levels, or one level.
//
// The address decides the view. `pack=NAME` is a level pack of the site, `from=file` is the file that the
// player opened, and `level=N` is one of its levels. A link with `data-step` changes the view without a load.

/** @import { Pack } from "../pack-check.js" */
import { addSwitches } from "../dialogs.js";
import { byId, fill, html, set } from "../dom.js";
import { chapterOf, countSolved, LevelGrid } from "../levels/level-grid.js";
import { asLevel, levelStatuses, LevelStore } from "../levels/level-store.js";
import { keepInTab, packInFile, packKeptInTab, publishedPack } from "../levels/pack-sources.js";
import { retryPanel } from "../notices.js";
import { prepareForOffline } from "../offline.js";
import { BadPack } from "../pack-check.js";
import { levelPackUrl, loadCalendars, LoadFailed, undefinedOn } from "../packs.js";
import { setUpPage } from "../page.js";
import { definePuzzleBoard, PuzzleBoard } from "../player/element.js";
import { loadGame, setAddress } from "../site.js";

const VIEWS = ["chooser", "pack-loading", "pack", "level"];
const FROM_FILE = "?from=file";

const context = setUpPage();
const { site, words } = context;
const { t } = words;
const store = new LevelStore(context.store);
const games = (byId("chooser").dataset.games ?? "").split(" ");
const pageTitle = document.title;
const nextLink = html("a", { class: "button primary", id: "next-level", slot: "result" });
/** @type {Set<string>} The games whose switches are in the settings. */
const switchesAdded = new Set();

/** @type {{pack: Pack, query: string, grid: LevelGrid} | null} `query` is the address of its grid. */
let opened = null;
/** @type {number | null} The index of the level on the screen. */
let playing = null;
/** Counts the requests for a view, so that a slow load never replaces a later one. */
let latestRequest = 0;

definePuzzleBoard([document.documentElement.lang]);
const board = Object.assign(fill(new PuzzleBoard(), nextLink), { store });
board.addEventListener("puzzlepack", (event) => {
  if (event instanceof CustomEvent && event.detail.type === "ready") board.focus();
});
listenForFiles();
listenForSteps();
store.onChange(() => playing === null && showProgress());
followAddress().then(storeForOffline);

/** On a first visit, the pack loads before the service worker starts, so the worker must be told of it. */
async function storeForOffline() {
  const name = site.levelPacks.find((listed) => listed === new URLSearchParams(location.search).get("pack"));
  const calendars = await loadCalendars(site).catch(undefinedOn(LoadFailed));
  if (calendars) prepareForOffline(site, calendars, { url: name && levelPackUrl(site, name) });
}

async function followAddress() {
  const request = ++latestRequest;
  const address = new URLSearchParams(location.search);
  const name = address.get("pack");
  if (!name && address.get("from") !== "file") return showChooser();
  if (name && !site.levelPacks.includes(name)) return showChooser(problem(t("levels.no_such_pack")));
  const query = name ? `?pack=${encodeURIComponent(name)}` : FROM_FILE;
  if (opened?.query !== query) {
    showView("pack-loading");
    try {
      const pack = await (name ? publishedPack(site, name, games) : packKeptInTab(site, games));
      if (request !== latestRequest) return;
      if (!pack) return showChooser(problem(t("levels.choose_again")));
      usePack(pack, query);
    } catch (error) {
      if (request === latestRequest) showChooser(retryPanel(words, error, followAddress));
      return;
    }
  }
  const index = Number(address.get("level")) - 1;
  if (opened?.pack.puzzles[index]) showLevel(opened, index);
  else showGrid();
}

/** @param {File} file */
async function openFile(file) {
  const request = ++latestRequest;
  showView("pack-loading");
  const pack = await packInFile(file, games).catch((error) => {
    if (request !== latestRequest) return;
    // Any other error means that a script failed to load.
    if (!(error instanceof BadPack)) console.error(error);
    stepTo(location.pathname);
    showChooser(problem(error instanceof BadPack ? error.describe(words) : t("site.load_failed"), file.name));
  });
  if (!pack || request !== latestRequest) return;
  usePack(pack, FROM_FILE);
  stepTo(FROM_FILE);
  showGrid();
  setTimeout(() => keepInTab(site, pack));
}

/**
 * @param {Pack} pack
 * @param {string} query
 */
function usePack(pack, query) {
  const grid = new LevelGrid(words, byId("chapters"), pack.chapters, (index) => levelAddress(query, index));
  opened = { pack, query, grid };
  fill(byId("pack-title"), pack.title ?? null);
  fill(byId("pack-licence"), pack.licence ? t("downloads.licence", { licence: pack.licence }) : null);
  byId("pack-licence").hidden = !pack.licence;
  byId("pack-unproved").hidden = query !== FROM_FILE;
  set(byId("to-pack"), { href: query });
}

/** @param {HTMLElement} [panel] It says what went wrong. */
function showChooser(panel) {
  showView("chooser");
  fill(byId("pack-problem"), panel ?? null);
  if (latestRequest > 1) byId("choose-pack").focus();
}

function showGrid() {
  const lastPlayed = playing ?? -1;
  showView("pack", opened?.pack.title);
  showProgress();
  if (latestRequest > 1) (opened?.grid.tiles[lastPlayed] ?? byId("pack-title")).focus();
}

function showProgress() {
  if (!opened) return;
  const { pack, query, grid } = opened;
  const statuses = levelStatuses(store, pack.game, pack.puzzles);
  const next = statuses.findIndex((status) => status !== "solved");
  const solved = t("home.solved", { count: countSolved(statuses), total: statuses.length });
  grid.mark(statuses, next);
  fill(byId("pack-progress"), `${t(`${pack.game}.name`)} · ${solved}`);
  const label = t(statuses[next] === "started" ? "levels.resume" : "levels.play", { number: next + 1 });
  set(fill(byId("pack-continue"), label), { href: levelAddress(query, next), hidden: next < 0 ? "" : null });
}

/**
 * @param {{pack: Pack, query: string}} source
 * @param {number} index
 */
function showLevel({ pack, query }, index) {
  const title = t("levels.level", { number: index + 1, total: pack.puzzles.length });
  const isLast = index === pack.puzzles.length - 1;
  const href = isLast ? query : levelAddress(query, index + 1);
  showView("level", `${title} · ${pack.title}`);
  fill(byId("level-title"), title);
  fill(byId("level-chapter"), chapterOf(pack.chapters, index)?.title ?? pack.title ?? null);
  set(byId("skip-level"), { href, hidden: isLast ? "" : null });
  set(fill(nextLink, t(isLast ? "levels.all" : "levels.next")), { href, "data-step": "replace" });

  board.puzzle = asLevel(store, pack.game, pack.puzzles[index]);
  if (!board.isConnected) byId("level").append(board);
  playing = index;
  addGameSwitches(pack.game);
}

/** @param {string} game */
async function addGameSwitches(game) {
  // If the game fails to load, the board says so.
  const loaded = await loadGame(game).catch(() => null);
  if (!loaded || switchesAdded.has(game)) return;
  switchesAdded.add(game);
  addSwitches(context, game, loaded.switches);
}

/**
 * Any view but a level closes the board, which saves its time.
 * @param {string} view
 * @param {string} [title]
 */
function showView(view, title) {
  if (view !== "level") board.remove();
  playing = null;
  for (const id of VIEWS) byId(id).hidden = id !== view;
  document.body.classList.toggle("is-playing", view === "level");
  document.title = title ? `${title} · ${site.title}` : pageTitle;
}

/**
 * @param {string} text
 * @param {string} [fileName]
 */
function problem(text, fileName) {
  const name = fileName ? html("b", { dir: "auto" }, fileName) : null;
  return html("div", { class: "problem", role: "alert" }, name, html("p", {}, text));
}

/**
 * @param {string} query
 * @param {number} index
 */
function levelAddress(query, index) {
  return `${query}&level=${index + 1}`;
}

/**
 * Adds an address to the browser's history, unless it is the current one.
 * @param {string} address
 */
function stepTo(address) {
  if (new URL(address, location.href).href !== location.href) history.pushState(null, "", address);
  setAddress(address);
}

function listenForSteps() {
  addEventListener("popstate", () => {
    setAddress(location.href);
    followAddress();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("[data-step]");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Next replaces the level in the history, so that Back always leads to the grid.
    if (link.dataset.step === "replace") setAddress(link.href);
    else stepTo(link.href);
    followAddress();
  });
}

function listenForFiles() {
  const picker = byId("pack-file", HTMLInputElement);
  byId("choose-pack").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) openFile(picker.files[0]);
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Without this, the browser would leave the page and show the file.
      event.preventDefault();
      document.body.classList.toggle("is-dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files[0]) openFile(event.dataTransfer.files[0]);
    });
  }
}
