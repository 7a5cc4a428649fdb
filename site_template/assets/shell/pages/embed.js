// One puzzle in another site's frame. It leaves that site's focus, scrolling and history alone.

import { readContext } from "../context.js";
import { byId, fill, html, set } from "../dom.js";
import { PlayArea } from "../play/area.js";
import { wishInQuery } from "../play/find.js";
import { loadGame } from "../site.js";

// Many browsers refuse a frame its storage. The reader can do nothing about that, and so isn't told.
const context = readContext();
const { site, words } = context;
const stage = byId("game-root");
const name = stage.dataset.game ?? "";
const area = new PlayArea(context, name, await loadGame(name));
const wish = { ...wishInQuery(name), isForEveryone: true };
const help = byId("help", HTMLDialogElement);

area.onBegin = ({ slot }) => {
  if (area.calendar?.hasLapsed && slot.date && !wish.date)
    area.session?.say(words.t("absent.ended", { date: words.dayName(slot.date) }));
  if ((wish.size ?? slot.size) !== slot.size || (wish.level ?? slot.level) !== slot.level)
    console.warn(`That size or difficulty is not on offer, so this is ${slot.size} ${slot.level}.`);
  post("ready", { solved: area.session?.attempt.wasSolved });
};
area.onChange = showSource;
area.onWin = () => {
  const { result, isReplay } = area.session?.attempt ?? {};
  if (result) {
    const { seconds, moves, hints } = result;
    post("solved", { seconds: Math.floor(seconds), moves, hints, replay: isReplay });
  }
};
area.onNewDay = ({ wasAway }) => {
  if (wasAway && area.isIdle && !wish.date && !wish.practice) area.open(wish);
};
document.querySelector("[data-opens=help]")?.addEventListener("click", () => help.showModal());
help.addEventListener("click", ({ target }) => target === help && help.close());
// A small frame shows only their icons.
for (const button of document.querySelectorAll(".toolbar button")) set(button, { title: button.textContent });
// The wheel scrolls the article. A pinch on a touchpad comes as a wheel with Ctrl, and still zooms.
stage.addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), {
  capture: true,
  passive: true,
});
// Today's puzzle would look right to whoever mistyped the date, and then change every day.
if (new URLSearchParams(location.search).get("date") && !wish.date)
  fill(stage, html("p", {}, words.t("absent.bad_date")));
else area.open(wish);

function showSource() {
  const { session, calendar } = area;
  if (!session || !calendar) return;
  const { slot } = session.attempt;
  fill(
    byId("puzzle-name"),
    `${words.puzzleName(name, slot)} · ${words.sourceName(slot.date, calendar.today())}`,
  );
  const isOutThere = !slot.date || calendar.isOut(slot.date);
  set(byId("to-site"), { href: site.playUrl(isOutThere ? slot : { game: name }) });
}

/**
 * Any parent may hear it: nothing in it is private.
 * @param {"ready" | "solved"} type
 * @param {Record<string, unknown>} details
 */
function post(type, details) {
  if (!area.session) return;
  const { puzzle, slot } = area.session.attempt;
  const { game, date = null, size, level: difficulty } = slot;
  parent.postMessage(
    { source: "puzzlepack", type, id: puzzle.id, game, date, size, difficulty, ...details },
    "*",
  );
}
