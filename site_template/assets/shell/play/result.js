// The panel that appears after a win: the figures, the confetti, and a text to share that has no spoilers.

/** @import { Solve } from "../progress.js" */
/** @import { BoardContext, Context, Figure } from "../types.js" */
/** @import { Attempt } from "./attempt.js" */
import { allowsMotion, figureRows, fill, html, partOf } from "../dom.js";
import { removeNotice, showNotice } from "../notices.js";
import { showsTimer } from "../settings.js";
import { streakBadge, streaks } from "../streaks.js";
import { duration } from "../words.js";

const CONFETTI_PIECES = 44;
const IGNORE_TAPS_MS = 600;
const COPIED_MS = 3000;

export class ResultPanel {
  #context;
  #root;
  /** @type {Solve | null | undefined} */
  #shown;

  /**
   * @param {BoardContext} context
   * @param {HTMLElement} [root]
   */
  constructor(context, root = document.body) {
    this.#context = context;
    this.#root = root;
  }

  /** @param {Attempt | undefined} attempt The panel shows only if this attempt is solved. */
  show(attempt) {
    const solve = attempt?.result;
    this.#part("result").hidden = !solve;
    if (solve !== this.#shown) {
      removeNotice("share");
      this.#labelShare(this.#context.words.t("result.share"));
    }
    this.#shown = solve;
    if (!solve) return;
    const { site, words, store } = this.#context;
    const { t } = words;
    const { slot, puzzle, isReplay } = attempt;
    /** @type {Figure[]} */
    const figures = [[t("play.moves"), String(solve.moves)]];
    if (showsTimer(store)) figures.unshift([t("play.time"), duration(solve.seconds)]);
    if (puzzle.par) figures.push([t("play.par"), String(puzzle.par)]);
    figures.push([t("play.hints"), String(solve.hints)]);
    const title = solve.moves === puzzle.par ? "result.flawless" : "result.solved";
    fill(this.#part("result-title"), t(isReplay ? "result.again" : title));
    fill(this.#part("result-figures"), ...figureRows(figures));
    fill(this.#part("result-streak"), streakBadge(this.#context, slot.game));
    if (!site) return;
    this.#part("share").onclick = () => this.#share(shareText({ site, words, store }, attempt, solve));
  }

  celebrate() {
    this.#part("result-title").focus({ preventScroll: true });
    // Ignore taps briefly, so that an extra tap on a turn button does not hit Next. This is not a CSS
    // animation, because reduced motion would switch that off.
    this.#part("result").animate({ pointerEvents: ["none", "none"] }, IGNORE_TAPS_MS);
    if (allowsMotion()) this.#part("game-root").append(confetti());
  }

  /** @param {string} name */
  #part(name) {
    return partOf(this.#root, name);
  }

  /** @param {string} text */
  async #share(text) {
    const { words } = this.#context;
    try {
      // On a desktop, copying is quicker than the system's share dialog.
      if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
        await navigator.share({ text });
      } else {
        await navigator.clipboard.writeText(text);
        this.#labelShare(words.t("result.copied"));
        fill(this.#part("announcer"), words.t("result.copied"));
        setTimeout(() => this.#labelShare(words.t("result.share")), COPIED_MS);
      }
      removeNotice("share");
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled && this.#shown) showNotice(words, "share", words.t("result.copy_by_hand", { text }));
    }
  }

  /** @param {string} text */
  #labelShare(text) {
    this.#part("share").lastElementChild?.replaceChildren(text);
  }
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) => {
    const [angle, reach] = [Math.random() * 360, 0.3 + Math.random() * 0.7];
    return html("i", { style: `--angle: ${angle}deg; --reach: ${reach}; --hue: ${index * 47}` });
  });
  const burst = html("div", { class: "confetti" }, ...pieces);
  burst.addEventListener("animationend", () => burst.remove());
  return burst;
}

/**
 * @param {Context} context
 * @param {Attempt} attempt
 * @param {Solve} solve
 */
function shareText({ site, words, store }, { slot, puzzle, isReplay }, { seconds, moves, hints, onTheDay }) {
  const { t } = words;
  const { game, date } = slot;
  const { par } = puzzle;
  const streak = onTheDay && !isReplay ? streaks(store, game).current : 0;
  const figures = [
    showsTimer(store) && duration(seconds),
    t("result.moves", { count: moves }) + (par ? ` (${t("result.par", { par })})` : ""),
    hints ? t("result.hints", { count: hints }) : t("result.no_hints"),
  ];
  const lines = [
    `${site.title} · ${date ? words.dayName(date) : t("play.practice")}`,
    puzzle.title,
    `${t(`${game}.name`)} ${words.puzzleName(game, slot)}`,
    `${isReplay ? `🔁 ${t("result.replay")} ·` : "✅"} ${figures.filter(Boolean).join(" · ")}`,
    streak > 1 && `🔥 ${t("home.streak", { count: streak })}`,
    site.playUrl(slot),
  ];
  return lines.filter(Boolean).join("\n");
}
