// The win: its figures, its confetti, and a result to share that says nothing about the board.

/** @import { Slot } from "../ids.js" */
/** @import { Solve } from "../progress.js" */
/** @import { Figure, Puzzle } from "../types.js" */
import { byId, figureRows, fill, html, motionIsWelcome } from "../dom.js";
import { playUrl } from "../ids.js";
import { showNotice } from "../notices.js";
import { showsTimer } from "../preferences.js";
import { site } from "../site.js";
import { streakBadge, streaks } from "../streaks.js";
import { dayName, duration, puzzleName, t } from "../words.js";

const CONFETTI = 44;
const IGNORE_TAPS_MS = 600;

const panel = byId("result");
const shareLabel = /** @type {Element} */ (byId("share").lastElementChild);

/**
 * @param {Slot} slot
 * @param {Puzzle} puzzle
 * @param {Solve} solve
 */
export function showResult(slot, { par }, solve) {
  /** @type {Figure[]} */
  const figures = [[t("play.moves"), String(solve.moves)]];
  if (showsTimer()) figures.unshift([t("play.time"), duration(solve.seconds)]);
  if (par) figures.push([t("play.par"), String(par)]);
  figures.push([t("play.hints"), String(solve.hints)]);
  fill(byId("result-title"), t(solve.moves === par ? "result.flawless" : "result.solved"));
  fill(byId("result-figures"), ...figureRows(figures));
  fill(byId("result-streak"), streakBadge(slot.game));
  fill(shareLabel, t("result.share"));
  byId("share").onclick = () => share(shareText(slot, par, solve));
  panel.hidden = false;
}

export function hideResult() {
  panel.hidden = true;
}

/** @param {HTMLElement} stage */
export function celebrate(stage) {
  byId("result-title").focus();
  // One tap too many on a turn button must not land on Next. Reduced motion would switch off a CSS animation.
  panel.animate({ pointerEvents: ["none", "none"] }, IGNORE_TAPS_MS);
  if (!motionIsWelcome()) return;
  const scraps = Array.from({ length: CONFETTI }, (_, index) => {
    const [angle, reach] = [Math.random() * 360, 0.3 + Math.random() * 0.7];
    return html("i", { style: `--angle: ${angle}deg; --reach: ${reach}; --hue: ${index * 47}` });
  });
  const burst = html("div", { class: "confetti" }, ...scraps);
  burst.addEventListener("animationend", () => burst.remove());
  stage.append(burst);
}

/**
 * @param {Slot} slot
 * @param {number | undefined} par
 * @param {Solve} solve
 */
function shareText(slot, par, { seconds, moves, hints, onTheDay }) {
  const { game, date } = slot;
  const streak = onTheDay ? streaks(game).current : 0;
  const figures = [
    showsTimer() && duration(seconds),
    t("result.moves", { count: moves }) + (par ? ` (${t("result.par", { par })})` : ""),
    hints ? t("result.hints", { count: hints }) : t("result.no_hints"),
  ];
  const lines = [
    `${site.title} · ${date ? dayName(date) : t("play.practice")}`,
    `${t(`${game}.name`)} ${puzzleName(game, slot)}`,
    `✅ ${figures.filter(Boolean).join(" · ")}`,
    streak > 1 && `🔥 ${t("home.streak", { count: streak })}`,
    playUrl(slot),
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {string} text */
async function share(text) {
  try {
    // On a desktop the share sheet is a detour on the way to pasting.
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      fill(shareLabel, t("result.copied"));
      fill(byId("announcer"), t("result.copied"));
    }
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) showNotice("share", t("result.copy_by_hand", { text }));
  }
}
