// The embed: one puzzle in a frame on another site. It never changes that site's focus, scrolling or history.

import { byId, fill, html, set } from "../dom.js";
import { PlayArea } from "../play/area.js";
import { requestInQuery } from "../play/find-puzzle.js";
import { definePuzzleBoard, PuzzleBoard } from "../player/element.js";
import { loadGame, readContext } from "../site.js";

// Many browsers block storage in a frame. The reader can't fix that, so no notice is shown.
const context = readContext();
const { site, words } = context;
const stage = byId("game-root");
const name = stage.dataset.game ?? "";
const game = await loadGame(name);
definePuzzleBoard([document.documentElement.lang]);
// An operator's older copy of embed.html has the parts of a board, but no element around them.
const board = /** @type {PuzzleBoard | null} */ (stage.closest("puzzle-board")) ?? new PuzzleBoard();
const area = new PlayArea(context, name, game, board.takeOverPage(context, name, game));
const request = { ...requestInQuery(name), isEmbedded: true };

area.onOpen = ({ slot }) => {
  if (area.calendar?.isStale && slot.date && !request.date)
    area.session?.say(words.t("absent.ended", { date: words.dayName(slot.date) }));
  if ((request.size ?? slot.size) !== slot.size || (request.level ?? slot.level) !== slot.level)
    console.warn(`That size or difficulty is not on offer, so this is ${slot.size} ${slot.level}.`);
};
area.onChange = showSource;
// The messages have no private data, so any origin may receive them.
stage.addEventListener("puzzlepack", (event) => {
  parent.postMessage(/** @type {CustomEvent} */ (event).detail, "*");
});
area.onNewDay = ({ wasHidden }) => {
  if (wasHidden && area.isIdle && !request.date && !request.practice) area.open(request);
};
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
