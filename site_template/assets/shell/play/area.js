/** @import { Calendar } from "../packs.js" */
/** @import { Context, Day, Game, Puzzle } from "../types.js" */
/** @import { Found, Wish } from "./find.js" */
import { byId, fill, set } from "../dom.js";
import { removeNotice, showNotice } from "../notices.js";
import { LoadFailed, loadCalendars, onDaysChanging } from "../packs.js";
import { absencePanel, retryPanel } from "../problems.js";
import { noteVisit } from "../streaks.js";
import { find } from "./find.js";
import { setUpHelp } from "./help.js";
import { ResultPanel } from "./result.js";
import { Session } from "./session.js";
import { setUpToolbar } from "./toolbar.js";

/** A load that is over sooner needs no word. */
const SLOW_MS = 200;

/** What the play page and the embed share: it finds a puzzle, puts it on the stage, and follows the days. */
export class PlayArea {
  /** @type {Session | null} */
  session = null;
  /** @type {Puzzle[]} The one that the session's puzzle came from. */
  pack = [];
  /** @type {Record<string, Calendar> | null} */
  calendars = null;
  /** @type {(found: Found, wish: Wish, previous: Session | null) => void} */
  onBegin = () => {};
  /** Called whenever what surrounds the board may be out of date. */
  onChange = () => {};
  onWin = () => {};
  /** @type {(change: {previous: Day, wasAway: boolean}) => void} Called when a later day has become today's. */
  onNewDay = () => {};
  /** @type {Record<string, (() => void) | undefined>} The page's own buttons in the toolbar. */
  actions = {};
  /** @type {Wish | null} */
  #latest = null;
  #isLoading = false;
  #knownDay = "";
  #stage = byId("game-root");
  #context;
  #game;
  #result;
  #showToolbar;

  /**
   * @param {Context} context
   * @param {string} name
   * @param {Game} game
   */
  constructor(context, name, game) {
    this.name = name;
    this.#context = context;
    this.#game = game;
    this.#result = new ResultPanel(context, document.body);
    this.#showToolbar = setUpToolbar(document.body, (action) => {
      if (action in this.actions) this.actions[action]?.();
      else this.session?.perform(action);
    });
    setUpHelp(context.words, name, game);
    context.store.onChange(() => {
      this.session?.refresh();
      this.#show();
    });
    onDaysChanging(
      () => !this.session || (this.calendar?.delay ?? 0) > 0,
      (wasAway) => this.#followDays(wasAway),
    );
  }

  get calendar() {
    return this.calendars?.[this.name];
  }

  /** Whether another puzzle could take the stage without cutting anything short. */
  get isIdle() {
    const attempt = this.session?.attempt;
    return !attempt || attempt.result !== null || attempt.isUntouched;
  }

  /** @param {Wish} wish */
  async open(wish) {
    this.#latest = wish;
    const { session } = this;
    let takeBack = () => {};
    const slow = setTimeout(() => {
      if (session && wish === this.#latest) takeBack = session.say(this.#context.words.t("play.loading"));
    }, SLOW_MS);
    this.#setLoading(true);
    try {
      const calendar = this.calendar ?? this.#adopt(await loadCalendars(this.#context.site));
      const found = await find(this.#context, wish, calendar);
      if (wish !== this.#latest) return;
      removeNotice("load");
      if (typeof found !== "string") this.#begin(found, wish);
      else if (this.session && wish.practice) this.session.say(found);
      else this.#showInstead(absencePanel(this.#context, found, this.name, calendar));
    } catch (error) {
      if (wish === this.#latest) this.#reportFailure(error, () => this.open(wish));
    } finally {
      clearTimeout(slow);
      takeBack();
      if (wish === this.#latest) {
        this.#setLoading(false);
        this.#show();
      }
    }
  }

  /** @param {boolean} isLoading */
  #setLoading(isLoading) {
    this.#isLoading = isLoading;
    set(this.#stage, { "aria-busy": isLoading || null });
  }

  /** @param {Record<string, Calendar>} calendars */
  #adopt(calendars) {
    this.calendars = calendars;
    this.#knownDay = calendars[this.name].today();
    noteVisit(this.#context.store, calendars);
    return calendars[this.name];
  }

  /**
   * @param {Found} found
   * @param {Wish} wish
   */
  #begin(found, wish) {
    const { words, store } = this.#context;
    const previous = this.session;
    previous?.close();
    const isTodays = found.slot.date === this.calendar?.today();
    this.session = new Session({ root: document.body, words, store }, this.#game, { ...found, isTodays });
    this.session.onChange = () => this.#show();
    this.session.onWin = () => {
      this.#result.celebrate();
      this.onWin();
    };
    this.pack = found.pack;
    this.onBegin(found, wish, previous);
  }

  /** @param {HTMLElement} panel */
  #showInstead(panel) {
    this.session?.close();
    this.session = null;
    fill(this.#stage, panel);
  }

  /**
   * A game in hand stays on the stage.
   * @param {unknown} error
   * @param {() => void} retry
   */
  #reportFailure(error, retry) {
    const { words } = this.#context;
    if (this.session && error instanceof LoadFailed) {
      showNotice(words, "load", words.t("site.load_failed"), { label: words.t("site.retry"), run: retry });
    } else {
      this.calendars = null;
      this.#showInstead(retryPanel(words, error, retry));
    }
  }

  #show() {
    const { session } = this;
    this.#showToolbar((action) => action in this.actions || (session?.allows(action) ?? false));
    document.body.classList.toggle("no-puzzle", !session);
    this.#result.show(session?.attempt);
    if (this.#context.store.allIsSaved) removeNotice("storage");
    this.onChange();
  }

  /** @param {boolean} wasAway */
  async #followDays(wasAway) {
    // The date may have changed, whatever the server has to say, and however long it takes.
    this.#show();
    const [before, days] = [this.calendar, this.#knownDay];
    const calendars = await loadCalendars(this.#context.site).catch(() => this.calendars);
    if (!calendars || this.#knownDay !== days) return;
    const calendar = this.#adopt(calendars);
    const hasNews = this.#knownDay !== days || JSON.stringify(calendar) !== JSON.stringify(before);
    this.#show();
    if (this.#isLoading || !hasNews) return;
    if (!this.session && this.#latest) this.open(this.#latest);
    else if (this.#knownDay > days && calendar.has(this.#knownDay))
      this.onNewDay({ previous: days, wasAway });
  }
}
