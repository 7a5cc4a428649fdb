// Guards saved progress against the browser's own tidying.

/** @import { Context } from "../types.js" */
import { showNotice } from "../notices.js";
import { PREFIX } from "../preferences.js";

const ASKED = `${PREFIX}asked-to-keep`;

/**
 * Once, and after a win: Firefox puts the question to the player, over the board.
 * @param {Context} context
 */
export function askToKeep({ words, store }) {
  if (store.read(ASKED)) return;
  store.write(ASKED, true);
  if (!store.allIsSaved) return;
  navigator.storage?.persist?.().catch(() => {});
  if (!erasesAfterAWeek()) return;
  const run = () => document.getElementById("export")?.click();
  showNotice(words, "keep", words.t("play.safari"), { label: words.t("settings.export"), run });
}

/** True of Safari and of every browser on an iPhone, but not of a site on the Home Screen. No feature tells. */
export function erasesAfterAWeek() {
  const { userAgent } = navigator;
  const isSafari = userAgent.includes("AppleWebKit") && !/Chrome|Chromium|Android/.test(userAgent);
  return isSafari && !matchMedia("(display-mode: standalone)").matches;
}
