// The embed: one puzzle in a frame on another site. It never changes that site's focus, scrolling or history.

import { byId, closeOnBackdropClick, fill, html, set } from "../dom.js";
import { PlayArea } from "../play/area.js";
import { requestInQuery } from "../play/find-puzzle.js";
import { loadGame, readContext } from "../site.js";
import { byline } from "../widgets.js";

// Many browsers block storage in a frame. The reader can't fix that, so no notice is shown.
const context = readContext();
const { site, words } = context;
const stage = byId("game-root");
const name = stage.dataset.game ?? "";
const area = new PlayArea(context, name, await loadGame(name));
const request = { ...requestInQuery(name), isEmbedded: true };
const help = byId("help", HTMLDialogElement);
const caption = html("p", { id: "puzzle-title", hidden: "" });

byId("to-site").after(caption);
area.onOpen = ({ slot, puzzle }) => {
  if (area.calendar?.isStale && slot.date && !request.date)
    area.session?.say(words.t("absent.ended", { date: words.dayName(slot.date) }));
  if ((request.size ?? slot.size) !== slot.size || (request.level ?? slot.level) !== slot.level)
    console.warn(`That size or difficulty is not on offer, so this is ${slot.size} ${slot.level}.`);
  fill(caption, byline(words, puzzle)).hidden = !caption.hasChildNodes();
};
area.onChange = showSource;
// The messages have no private data, so any origin may receive them.
stage.addEventListener("puzzlepack", (event) => parent.postMessage(/** @type {CustomEvent} */ (event).detail, "*"));
area.onNewDay = ({ wasHidden }) => {
  if (wasHidden && area.isIdle && !request.date && !request.practice) area.open(request);
};
document.querySelector("[data-opens=help]")?.addEventListener("click", () => help.showModal());
closeOnBackdropClick(help);
// A small frame shows only the buttons' icons, so they need tooltips.
for (const button of document.querySelectorAll(".toolbar button")) set(button, { title: button.textContent });
// The wheel scrolls the article. A touchpad pinch arrives as a wheel event with Ctrl, and still zooms.
stage.addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), {
  capture: true,
  passive: true,
});
// Without this message, a mistyped date would show today's puzzle, which looks right but changes every day.
if (new URLSearchParams(location.search).get("date") && !request.date)
  fill(stage, html("p", {}, words.t("absent.bad_date")));
else area.open(request);

function showSource() {
  const { session, calendar } = area;
  if (!session || !calendar) return;
  const { slot } = session.attempt;
  const source = words.sourceName(slot.date, calendar.today());
  fill(byId("puzzle-name"), `${words.puzzleName(name, slot)} · ${source}`);
  const isOnSite = !slot.date || calendar.isPlayable(slot.date);
  set(byId("to-site"), { href: site.playUrl(isOnSite ? slot : { game: name }) });
}
