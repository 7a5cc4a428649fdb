/** @import { BoardContext, Game } from "../types.js" */
/** @import { Words } from "../words.js" */
import { fill, html, partOf } from "../dom.js";
import { ResultPanel } from "./result.js";
import { Session } from "./session.js";
import { setUpToolbar } from "./toolbar.js";

/** @typedef {ConstructorParameters<typeof Session>[2]} Opening A puzzle, and the slot that it belongs to. */

/** One game's stage, toolbar, result and help. It shows one puzzle after another. */
export class PlayScreen {
  /** @type {Session | null} */
  session = null;
  /** Called whenever the controls around the board may be out of date. */
  onChange = () => {};
  onWin = () => {};
  /** @type {Record<string, (() => void) | undefined>} Handlers for more toolbar buttons. */
  actions = {};
  #closing = new AbortController();
  #context;
  #game;
  #result;
  #showToolbar;

  /**
   * @param {HTMLElement} root Contains the parts, and receives their key events.
   * @param {BoardContext} context
   * @param {string} name
   * @param {Game} game
   */
  constructor(root, context, name, game) {
    this.root = root;
    this.#context = context;
    this.#game = game;
    this.#result = new ResultPanel(context, root);
    this.#showToolbar = setUpToolbar(root, (action) => {
      if (action in this.actions) this.actions[action]?.();
      else this.session?.perform(action);
    });
    setUpHelp(root, context.words, name, game);
    const refresh = () => {
      this.session?.refresh();
      this.showControls();
    };
    context.store.onChange(refresh, this.#closing.signal);
  }

  /** @param {Opening} opening Call `showControls` afterwards. */
  open(opening) {
    this.session?.close();
    this.session = new Session({ ...this.#context, root: this.root }, this.#game, opening);
    this.session.onChange = () => this.showControls();
    this.session.onWin = () => {
      this.#result.celebrate();
      this.onWin();
    };
  }

  /** @param {HTMLElement | null} panel It takes the place of the board. */
  showInstead(panel) {
    this.session?.close();
    this.session = null;
    fill(partOf(this.root, "game-root"), panel);
  }

  showControls() {
    const { session } = this;
    this.#showToolbar((action) => action in this.actions || (session?.allows(action) ?? false));
    this.root.classList.toggle("no-puzzle", !session);
    this.#result.show(session?.attempt);
    this.onChange();
  }

  close() {
    this.showInstead(null);
    this.#closing.abort();
  }
}

/**
 * Adds the game's pictures, buttons and tutorial to the help dialog.
 * @param {HTMLElement} root
 * @param {Words} words
 * @param {string} name
 * @param {Game} game
 */
function setUpHelp(root, words, name, game) {
  const { t } = words;
  for (const list of root.querySelectorAll(".lessons")) {
    /** @type {(picture: Element, index: number) => Element} */
    const item = (picture, index) => html("li", {}, picture, html("p", {}, t(`${name}.lesson.${index + 1}`)));
    fill(list, ...game.lessons().map(item));
  }
  const tools = game.keyToTools?.(words) ?? [];
  fill(partOf(root, "key-to-tools"), ...tools.map((entry) => html("li", {}, ...entry)));
  if (!game.teach) return;

  const container = html("div", { id: "teaching" });
  root.querySelector("#help .lessons")?.after(container);
  const loadAtNextOpening = () =>
    root.querySelector("[data-opens=help]")?.addEventListener("click", load, { once: true });
  const load = () =>
    game.teach?.(fill(container), words).catch((error) => {
      console.error(error);
      loadAtNextOpening();
    });
  loadAtNextOpening();
}
