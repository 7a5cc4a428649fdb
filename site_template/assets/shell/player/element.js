// <puzzle-board>, which puts either game on any page. site_template/player.d.ts describes it for its users.

/** @import { Opening } from "../play/screen.js" */
/** @import { BoardContext, Game } from "../types.js" */
/** @import { Language } from "./load.js" */
import { html, partOf } from "../dom.js";
import { retryPanel } from "../notices.js";
import { BadPack } from "../pack-fields.js";
import { LoadFailed } from "../packs.js";
import { focusBoard } from "../play/toolbar.js";
import { loadGame } from "../site.js";
import { Store } from "../storage.js";
import { closestLanguage } from "../words.js";
import { CompactScreen } from "./compact-screen.js";
import { checkedPuzzle, loadCheckedPack, loadLanguage, loadStyles, NotFound, puzzleInPack } from "./load.js";

/** A site's path starts with a slash, so a pack can never overwrite the games of a site on the same origin. */
const STORE_PATH = "player";

/** @type {string[]} */
let languageCodes = [];
/** @type {Store} */
let sharedStore;

/** @param {string[]} codes The languages that have a file in player/. The first is the default. */
export function definePuzzleBoard(codes) {
  if (customElements.get("puzzle-board")) return;
  languageCodes = codes;
  sharedStore = new Store(STORE_PATH);
  sharedStore.followOtherTabs();
  customElements.define("puzzle-board", PuzzleBoard);
}

export class PuzzleBoard extends HTMLElement {
  static observedAttributes = ["src", "index", "lang"];

  /** @type {unknown} */
  #puzzle = null;
  #store = sharedStore;
  /** @type {ReturnType<typeof loadCheckedPack> | null} The pack at `src`. Another `index` reuses it. */
  #pack = null;
  /** @type {CompactScreen | null} */
  #screen = null;
  /** @type {unknown[]} The screen is kept for the next puzzle, unless one of these changes. */
  #screenInputs = [];
  /** Counts the changes, so that a slow load never replaces the result of a later one. */
  #changes = 0;

  /** One puzzle of a pack. Unless it is null, it is shown in place of `src`. */
  get puzzle() {
    return this.#puzzle;
  }
  set puzzle(puzzle) {
    this.#puzzle = puzzle ?? null;
    this.#update();
  }

  get src() {
    return this.getAttribute("src") ?? "";
  }
  set src(address) {
    this.setAttribute("src", address);
  }

  get index() {
    return Number(this.getAttribute("index"));
  }
  set index(index) {
    this.setAttribute("index", String(index));
  }

  get theme() {
    return this.getAttribute("theme") ?? "auto";
  }
  set theme(theme) {
    this.setAttribute("theme", theme);
  }

  /** Where games are saved. The site's own pages set this. */
  get store() {
    return this.#store;
  }
  set store(store) {
    this.#store = store;
    this.#update();
  }

  connectedCallback() {
    // A property that a script set before the element was defined hides the setter.
    for (const name of /** @type {const} */ (["store", "puzzle", "src", "index", "theme"])) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    this.#update();
  }

  disconnectedCallback() {
    this.#clear();
    this.#update();
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    if (old === value) return;
    if (name === "src") this.#pack = null;
    this.#update();
  }

  /** Gives the keyboard to the board. */
  focus() {
    if (this.#screen && !focusBoard(partOf(this.#screen.root, "game-root"))) this.#screen.root.focus();
  }

  /**
   * For the embed, where the board is the whole page. The element uses that page's markup, styles and keys in
   * place of a shadow root, so the operator's scripts can reach every part.
   * @param {BoardContext} context
   * @param {string} name
   * @param {Game} game
   */
  takeOverPage(context, name, game) {
    return (this.#screen = new CompactScreen(document.body, context, name, game));
  }

  async #update() {
    const change = ++this.#changes;
    const isOutdated = () => change !== this.#changes;
    // A script often sets several things in a row.
    await Promise.resolve();
    if (isOutdated() || !this.isConnected) return;
    if (this.#puzzle === null && !this.src) return this.shadowRoot ? this.#clear() : undefined;
    if (!this.shadowRoot) this.#clear();

    /** @type {Language | undefined} */
    let language;
    try {
      language = await loadLanguage(this.#languageCode());
      if (isOutdated()) return;
      const opening = await this.#findPuzzle(Object.keys(language.markup));
      const name = opening.slot.game;
      const game = await loadGame(name);
      const inputs = [name, language, this.#store];
      if (isOutdated()) return;
      const hadFocus = this.matches(":focus-within");
      if (inputs.some((input, index) => input !== this.#screenInputs[index])) {
        await loadStyles(this.#clear());
        if (isOutdated()) return;
        const context = { words: language.words, store: this.#store };
        this.#screen = new CompactScreen(this.#addMarkup(language.markup[name]), context, name, game);
        this.#screenInputs = inputs;
      }
      this.#screen?.open(opening);
      this.#screen?.showControls();
      // The focus was on the last board, or on a Next button that is now hidden.
      if (hadFocus) this.focus();
    } catch (error) {
      if (!isOutdated()) await this.#showFailure(error, language, isOutdated);
    }
  }

  #languageCode() {
    const wanted = this.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
    return closestLanguage([wanted], languageCodes) ?? languageCodes[0];
  }

  /**
   * @param {string[]} games
   * @returns {Promise<Opening>}
   */
  async #findPuzzle(games) {
    if (this.#puzzle !== null) return checkedPuzzle(this.#puzzle, games);
    this.#pack ??= loadCheckedPack(this.src, games);
    return puzzleInPack(await this.#pack, this.getAttribute("index") ?? "0");
  }

  /** Closes the game, and returns the shadow root. It then shows only the element's own children. */
  #clear() {
    this.#screen?.close();
    [this.#screen, this.#screenInputs] = [null, []];
    const shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    shadow.replaceChildren(html("slot"));
    return shadow;
  }

  /**
   * @param {string} markup The build renders it from pages/player.html. No text of a pack is in it.
   * @returns {HTMLElement} The screen's root.
   */
  #addMarkup(markup) {
    const { body } = new DOMParser().parseFromString(markup, "text/html");
    const box = /** @type {HTMLElement} */ (body.firstElementChild);
    this.shadowRoot?.append(box);
    // The box inherits nothing, so it has the text size of the browser's settings.
    box.style.setProperty("--rem", getComputedStyle(box).fontSize);
    return /** @type {HTMLElement} */ (box.querySelector("puzzle-body"));
  }

  /**
   * Tells the player, if the texts have loaded, and also the page's scripts and its developer.
   * @param {any} error
   * @param {Language | undefined} language
   * @param {() => boolean} isOutdated
   */
  async #showFailure(error, language, isOutdated) {
    console.error(this, error);
    this.#pack = null;
    const shadow = this.#clear();
    if (language) {
      await loadStyles(shadow).catch(() => {});
      if (isOutdated()) return;
      const { words } = language;
      const reason = error instanceof NotFound ? words.t("pack.fault.not_found") : undefined;
      const panel =
        error instanceof BadPack
          ? html("div", { class: "problem" }, html("p", { role: "alert" }, error.describe(words)))
          : retryPanel(words, new LoadFailed(), () => this.#update(), reason);
      shadow.append(html("div", { class: "isolated", lang: words.locale }, panel));
    }
    const message = language && error instanceof BadPack ? error.describe(language.words) : error.message;
    this.dispatchEvent(new ErrorEvent("error", { error, message }));
  }
}
