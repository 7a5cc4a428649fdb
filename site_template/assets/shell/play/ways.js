// The ways from the puzzle on the stage to others: today's, the unfinished ones, and the same on paper.

/** @import { Slot } from "../ids.js" */
/** @import { Unfinished } from "../progress.js" */
/** @import { Context } from "../types.js" */
/** @import { PlayArea } from "./area.js" */
/** @import { Wish } from "./find.js" */
import { monthOf } from "../days.js";
import { fill, html, partOf, set } from "../dom.js";
import { packsAtHand, packUrl } from "../offline.js";
import { showsTimer } from "../preferences.js";
import { resumable } from "../progress.js";
import { duration } from "../words.js";
import { todaysWish } from "./find.js";
import { movesIn } from "./history.js";

/**
 * An operator's own page may lack any of these parts.
 * @param {Context} context
 * @param {PlayArea} area
 * @param {(wish: Wish) => void} go
 * @returns {() => void} Brings them up to date.
 */
export function setUpWays({ site, words, store }, area, go) {
  const { t } = words;
  const root = document.body;
  const [toToday, dialog] = [partOf(root, "to-today"), root.querySelector("dialog#unfinished")];
  const others = () => resumable(store, area.name).filter(({ id }) => id !== area.session?.attempt.puzzle.id);

  /**
   * A link that can still be opened in a new tab.
   * @param {HTMLElement} link
   * @param {Wish} wish
   */
  const lead = (link, wish) => {
    link.onclick = (click) => {
      if (click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      link.closest("dialog")?.close();
      go(wish);
    };
    return set(link, { href: site.playUrl(wish) });
  };
  /** @param {{slot: Slot, record: Unfinished}} game */
  const row = ({ slot, record }) => {
    const details = [
      slot.date ? words.dayName(slot.date, { dateStyle: "medium" }) : t("play.practice"),
      t("result.moves", { count: movesIn(record.history, record.cursor) }),
      showsTimer(store) && duration(record.seconds),
    ];
    const label = [
      words.puzzleName(area.name, slot),
      " ",
      html("small", {}, details.filter(Boolean).join(" · ")),
    ];
    return html("li", {}, lead(html("a", { class: "button" }, ...label), slot));
  };

  area.actions.resume = async () => {
    const games = others();
    const rows = games.map(row);
    fill(partOf(root, "unfinished-games"), ...rows);
    if (dialog instanceof HTMLDialogElement) dialog.showModal();
    const isAtHand = await packsAtHand(site);
    for (const [index, { slot }] of games.entries()) {
      const name = words.puzzleName(area.name, slot);
      if (!isAtHand(packUrl(site, slot)))
        fill(set(rows[index], { class: "quiet" }), `${name}: ${t("site.offline_puzzle")}`);
    }
  };
  dialog?.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLDialogElement) target.close();
  });

  return () => {
    const { calendar, session } = area;
    partOf(root, "resume").hidden = others().length === 0;
    const slot = session?.attempt.slot;
    toToday.hidden = !slot || !calendar?.has(calendar.today()) || slot.date === calendar.today();
    if (!slot || !calendar) return;
    const { game, size, level, date = calendar.today() } = slot;
    lead(toToday, todaysWish(site, calendar, slot));
    for (const link of root.querySelectorAll("a.to-print"))
      set(link, { href: site.pageUrl("print", { game, month: monthOf(date), size, difficulty: level }) });
  };
}
