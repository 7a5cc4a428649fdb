/** @import { Chapter } from "../pack-check.js" */
/** @import { Status } from "../progress.js" */
/** @import { Words } from "../words.js" */
import { fill, html, set } from "../dom.js";

/** A pack's levels, as numbered links under each chapter's title. */
export class LevelGrid {
  /** @type {HTMLElement[]} */
  tiles = [];
  /** @type {{tally: HTMLElement, first: number, count: number}[]} */
  #chapters = [];
  #words;

  /**
   * @param {Words} words
   * @param {HTMLElement} container
   * @param {Chapter[]} chapters
   * @param {(index: number) => string} addressOf
   */
  constructor(words, container, chapters, addressOf) {
    this.#words = words;
    const sections = chapters.map(({ title, count }) => {
      const [first, tally] = [this.tiles.length, html("span", { class: "quiet" })];
      const tiles = Array.from({ length: count }, (_, offset) => {
        const attributes = { class: "level-tile", href: addressOf(first + offset), "data-step": "" };
        return html("a", attributes, String(first + offset + 1));
      });
      this.tiles.push(...tiles);
      this.#chapters.push({ tally, first, count });
      const heading = title ? html("h2", { dir: "auto" }, title) : null;
      const bar = heading && html("div", { class: "chapter-bar" }, heading, tally);
      return html("div", { class: "chapter" }, bar, html("div", { class: "level-grid" }, ...tiles));
    });
    fill(container, ...sections);
  }

  /**
   * @param {Status[]} statuses
   * @param {number} next The index of the level to highlight.
   */
  mark(statuses, next) {
    const { t } = this.#words;
    for (const [index, status] of statuses.entries()) {
      const label = status === "new" ? null : `${index + 1}, ${t(`status.${status}`)}`;
      const marks = { "data-status": status, "data-next": index === next ? "" : null };
      set(this.tiles[index], { ...marks, "aria-label": label });
    }
    for (const { tally, first, count } of this.#chapters)
      fill(tally, `${countSolved(statuses.slice(first, first + count))}/${count}`);
  }
}

/** @param {Status[]} statuses */
export function countSolved(statuses) {
  return statuses.filter((status) => status === "solved").length;
}

/**
 * @param {Chapter[]} chapters
 * @param {number} index A level's place in the pack.
 */
export function chapterOf(chapters, index) {
  let end = 0;
  return chapters.find(({ count }) => index < (end += count));
}
