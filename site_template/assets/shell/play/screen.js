/** @import { BoardContext, Game } from "../types.js" */
/** @import { Words } from "../words.js" */
import { button, fill, html, partOf } from "../dom.js";
import { solves } from "../progress.js";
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
  #invitation;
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
    this.#invitation = setUpTutorial(root, context.words, game);
    const refresh = () => {
      this.session?.refresh();
      this.showControls();
    };
    context.store.onChange(refresh, this.#closing.signal);
  }

  /** @param {Opening} opening Call `showControls` afterwards. */
  open(opening) {
    this.session?.close();
    const isInvited = this.#invitation && solves.all(this.#context.store, opening.slot.game).length === 0;
    const afterGoal = isInvited ? this.#invitation : null;
    this.session = new Session({ ...this.#context, root: this.root, afterGoal }, this.#game, opening);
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
 * Adds the game's pictures and buttons to the help dialog.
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
}

/**
 * Loads the game's tutorial when the help first opens.
 * @param {HTMLElement} root
 * @param {Words} words
 * @param {Game} game
 * @returns {HTMLElement | null} A button that opens the help at the tutorial, if the game invites newcomers.
 */
function setUpTutorial(root, words, game) {
  const opener = root.querySelector("[data-opens=help]");
  if (!game.teach || !(opener instanceof HTMLElement)) return null;
  const container = html("div", { id: "teaching" });
  root.querySelector("#help .lessons")?.after(container);
  /** @type {Promise<void> | undefined} */
  let loading;
  opener.addEventListener("click", () => {
    loading ??= game.teach?.(fill(container), words).catch((error) => {
      console.error(error);
      loading = undefined;
    });
  });
  if (!game.invitesNewcomers) return null;
  const openTutorial = async () => {
    opener.click();
    await loading;
    container.scrollIntoView();
  };
  return button(words.t("help.learn"), openTutorial, { class: "invitation", "aria-haspopup": "dialog" });
}
