/** @import { Calendar } from "../packs.js" */
/** @import { Context, Day, Game, Puzzle } from "../types.js" */
/** @import { Found, PuzzleRequest } from "./find-puzzle.js" */
/** @import { Session } from "./session.js" */
import { byId, set } from "../dom.js";
import { noPuzzlePanel, removeNotice, retryPanel, showNotice } from "../notices.js";
import { loadCalendars, LoadFailed, onCalendarOutdated } from "../packs.js";
import { recordVisit } from "../streaks.js";
import { findPuzzle } from "./find-puzzle.js";
import { PlayScreen } from "./screen.js";

/** A load that ends sooner than this shows no message. */
const SLOW_MS = 200;

/** Finds a site's puzzles for a screen, and watches for a new day. The play page and the embed use it. */
export class PlayArea {
  /** @type {Puzzle[]} The pack that contains the current puzzle. */
  pack = [];
  /** @type {Record<string, Calendar> | null} */
  calendars = null;
  /** @type {(found: Found, request: PuzzleRequest, previous: Session | null) => void} */
  onOpen = () => {};
  /** Called whenever the controls around the board may be out of date. */
  onChange = () => {};
  onWin = () => {};
  /** @type {(change: {previous: Day, wasHidden: boolean}) => void} Called when a new day's pack is out. */
  onNewDay = () => {};
  /** @type {PuzzleRequest | null} */
  #latestRequest = null;
  #knownDay = "";
  #stage = byId("game-root");
  #context;
  #screen;

  /**
   * @param {Context} context
   * @param {string} name
   * @param {Game} game
   * @param {PlayScreen} [screen] Where the puzzles are shown.
   */
  constructor(context, name, game, screen = new PlayScreen(document.body, context, name, game)) {
    this.name = name;
    /** Handlers for the toolbar buttons that the page adds. */
    this.actions = screen.actions;
    this.#context = context;
    this.#screen = screen;
    screen.onWin = () => this.onWin();
    screen.onChange = () => {
      if (context.store.allIsSaved) removeNotice("storage");
      this.onChange();
    };
    onCalendarOutdated(
      () => !this.session || (this.calendar?.daysBehind ?? 0) > 0,
      (wasHidden) => this.#refreshCalendars(wasHidden),
    );
  }

  get session() {
    return this.#screen.session;
  }

  get calendar() {
    return this.calendars?.[this.name];
  }

  get isLoading() {
    return this.#stage.hasAttribute("aria-busy");
  }

  /** Whether another puzzle can replace this one without interrupting the player. */
  get isIdle() {
    const attempt = this.session?.attempt;
    return !attempt || attempt.result !== null || attempt.isUntouched;
  }

  /** @param {PuzzleRequest} request */
  async open(request) {
    this.#latestRequest = request;
    const { session } = this;
    let removeMessage = () => {};
    const slow = setTimeout(() => {
      if (session && request === this.#latestRequest)
        removeMessage = session.say(this.#context.words.t("play.loading"));
    }, SLOW_MS);
    set(this.#stage, { "aria-busy": true });
    try {
      const calendar = this.calendar ?? this.#useCalendars(await loadCalendars(this.#context.site));
      const found = await findPuzzle(this.#context, request, calendar);
      if (request !== this.#latestRequest) return;
      removeNotice("load");
      if (typeof found !== "string") this.#startSession(found, request);
      else if (this.session && request.practice) this.session.say(found);
      else this.#screen.showInstead(noPuzzlePanel(this.#context, found, this.name, calendar));
    } catch (error) {
      if (request === this.#latestRequest) this.#reportFailure(error, () => this.open(request));
    } finally {
      clearTimeout(slow);
      removeMessage();
      if (request === this.#latestRequest) {
        set(this.#stage, { "aria-busy": null });
        this.#screen.showControls();
      }
    }
  }

  /** @param {Record<string, Calendar>} calendars */
  #useCalendars(calendars) {
    this.calendars = calendars;
    this.#knownDay = calendars[this.name].today();
    recordVisit(this.#context.store, calendars);
    return calendars[this.name];
  }

  /**
   * @param {Found} found
   * @param {PuzzleRequest} request
   */
  #startSession(found, request) {
    const previous = this.session;
    this.#screen.open({ ...found, isTodays: found.slot.date === this.calendar?.today() });
    this.pack = found.pack;
    this.onOpen(found, request, previous);
  }

  /**
   * If a game is in progress, it stays on the stage and the failure is shown as a notice.
   * @param {unknown} error
   * @param {() => void} retry
   */
  #reportFailure(error, retry) {
    const { words } = this.#context;
    if (this.session && error instanceof LoadFailed) {
      showNotice(words, "load", words.t("site.load_failed"), { label: words.t("site.retry"), run: retry });
    } else {
      this.calendars = null;
      this.#screen.showInstead(retryPanel(words, error, retry));
    }
  }

  /** @param {boolean} wasHidden */
  async #refreshCalendars(wasHidden) {
    // Redraw before loading, because the date may have changed even if the server is slow or down.
    this.#screen.showControls();
    const [before, previous] = [this.calendar, this.#knownDay];
    const calendars = await loadCalendars(this.#context.site).catch(() => this.calendars);
    if (!calendars || this.#knownDay !== previous) return;
    const calendar = this.#useCalendars(calendars);
    const hasChanged = this.#knownDay !== previous || JSON.stringify(calendar) !== JSON.stringify(before);
    this.#screen.showControls();
    if (this.isLoading || !hasChanged) return;
    if (!this.session && this.#latestRequest) this.open(this.#latestRequest);
    else if (this.#knownDay > previous && calendar.has(this.#knownDay))
      this.onNewDay({ previous, wasHidden });
  }
}
