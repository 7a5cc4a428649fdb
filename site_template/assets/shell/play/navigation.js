// The controls that lead to another puzzle: the pickers, Resume, and the links to today and to printing.

/** @import { Slot } from "../ids.js" */
/** @import { Calendar } from "../packs.js" */
/** @import { Unfinished } from "../progress.js" */
/** @import { Choice, Context, Puzzle } from "../types.js" */
/** @import { Option } from "../widgets.js" */
/** @import { PlayArea } from "./area.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { PuzzleRequest } from "./find-puzzle.js" */
import { monthOf } from "../dates.js";
import { byId, closeOnBackdropClick, fill, html, partOf, set } from "../dom.js";
import { idOf, levelsIn, sameChoice, sizesIn } from "../ids.js";
import { availablePacks } from "../offline.js";
import { resumable, statusOf } from "../progress.js";
import { watchSavedGames } from "../saved-boards.js";
import { showsTimer } from "../settings.js";
import { byline, segmentedControl } from "../widgets.js";
import { duration, sizeName } from "../words.js";
import { todaysRequest } from "./find-puzzle.js";
import { movesIn } from "./history.js";

/**
 * The size and difficulty pickers, and the puzzle's title. They choose within the current day, or within practice.
 * @param {Context} context
 * @param {(request: PuzzleRequest) => void} open
 * @returns {(attempt: Attempt, pack: Puzzle[], calendar: Calendar) => void} A function that updates them.
 */
export function setUpPickers({ words, store }, open) {
  /** @type {PuzzleRequest} */
  let request;
  // The request is kept, so that a second pick during loading is combined with the first.
  /** @param {Partial<Choice>} change */
  const pick = (change) => open((request = { ...request, ...change }));
  const showSizes = segmentedControl(words, byId("sizes"), (size) => pick({ size }));
  const showLevels = segmentedControl(words, byId("levels"), (level) => pick({ level }));
  const caption = html("p", { id: "puzzle-title", hidden: "" });
  byId("levels").after(caption);

  return ({ slot, puzzle }, pack, calendar) => {
    const { game, size, level, date } = slot;
    const started = date ? [] : resumable(store, game).filter((other) => other.slot.practice);
    request = { game, size, level, date, practice: date ? undefined : "last" };

    /** @param {Choice} choice */
    const status = (choice) => {
      if (!date) return started.map(({ slot }) => slot).some(sameChoice(choice)) ? "started" : "new";
      const id = idOf({ game, date, ...choice });
      return statusOf(store, id, pack.find((puzzle) => puzzle.id === id)?.fingerprint);
    };
    // A saved game may have a size or difficulty that the site no longer offers.
    const choices = [...(date ? calendar.choicesOn(date) : practiceChoices(calendar, size)), { size, level }];
    /** @param {string} size */
    const levelsOf = (size) => levelsIn(choices.filter((choice) => choice.size === size));
    /** @type {Option[]} */
    const sizeOptions = sizesIn(choices).map((size) => {
      const isDone = levelsOf(size).every((level) => status({ size, level }) === "solved");
      return { value: size, label: sizeName(size), status: isDone ? "solved" : "new" };
    });
    const levelOptions = levelsOf(size).map((level) => {
      return { value: level, label: words.levelName(game, level), status: status({ size, level }) };
    });
    showSizes(sizeOptions, size);
    showLevels(levelOptions, level);
    // Without its picker, nothing else would name the difficulty.
    const parts = [byline(words, puzzle), levelOptions.length < 2 && words.puzzleName(game, slot)];
    fill(caption, ...parts).hidden = !parts.some(Boolean);
  };
}

/**
 * With no practice packs, a pick opens a past day's puzzle. From a size that is gone, it opens another size.
 * @param {Calendar} calendar
 * @param {string} size The size of the puzzle on the board.
 */
function practiceChoices({ practice, usualChoices }, size) {
  const offered = practice.length > 0 ? practice : usualChoices;
  if (sizesIn(offered).includes(size)) return offered;
  return [...offered, ...levelsIn(offered).map((level) => ({ size, level }))];
}

/**
 * Resume, and the links to today and to the print page. An operator's own page may lack any of them.
 * @param {Context} context
 * @param {PlayArea} area
 * @param {(request: PuzzleRequest) => void} go
 * @returns {() => void} A function that updates them.
 */
export function setUpLinks(context, area, go) {
  const { site, words, store } = context;
  const { t } = words;
  const root = document.body;
  const [toToday, dialog] = [partOf(root, "to-today"), root.querySelector("dialog#unfinished")];
  const savedGames = watchSavedGames(context, () => {
    showResumeButton();
    if (dialog?.hasAttribute("open")) listGames();
  });
  const showResumeButton = () =>
    set(partOf(root, "resume"), { hidden: null, "aria-disabled": others().length === 0 });
  const others = () => savedGames(area.name).filter(({ id }) => id !== area.session?.attempt.puzzle.id);

  /**
   * Makes a link open a puzzle without a page load. It can still be opened in a new tab.
   * @param {HTMLElement} link
   * @param {PuzzleRequest} request
   */
  const linkTo = (link, request) => {
    link.onclick = (click) => {
      if (click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      link.closest("dialog")?.close();
      go(request);
    };
    return set(link, { href: site.playUrl(request) });
  };
  /** @param {{slot: Slot, record: Unfinished}} game */
  const row = ({ slot, record }) => {
    const details = [
      slot.date ? words.dayName(slot.date, { dateStyle: "medium" }) : t("play.practice"),
      t("result.moves", { count: movesIn(record.history, record.cursor) }),
      showsTimer(store) && duration(record.seconds),
    ];
    const small = html("small", {}, details.filter(Boolean).join(" · "));
    const link = html("a", { class: "button" }, words.puzzleName(area.name, slot), " ", small);
    return html("li", {}, linkTo(link, slot));
  };

  const listGames = async () => {
    const games = others();
    const rows = games.map(row);
    fill(partOf(root, "unfinished-games"), ...rows);
    const isAvailable = await availablePacks(site);
    for (const [index, { slot, url }] of games.entries()) {
      const name = words.puzzleName(area.name, slot);
      if (!isAvailable(url))
        fill(set(rows[index], { class: "quiet" }), `${name}: ${t("site.offline_puzzle")}`);
    }
  };
  area.actions.resume = () => {
    if (others().length === 0) return;
    listGames();
    if (dialog instanceof HTMLDialogElement) dialog.showModal();
  };
  if (dialog instanceof HTMLDialogElement) closeOnBackdropClick(dialog);

  return () => {
    const { calendar, session } = area;
    showResumeButton();
    const slot = session?.attempt.slot;
    toToday.hidden = !slot || !calendar?.has(calendar.today()) || slot.date === calendar.today();
    if (!slot || !calendar) return;
    const { game, size, level, date = calendar.today() } = slot;
    linkTo(toToday, todaysRequest(site, calendar, slot));
    for (const link of root.querySelectorAll("a.to-print"))
      set(link, { href: site.pageUrl("print", { game, month: monthOf(date), size, difficulty: level }) });
  };
}
