"""Holds the config's edits against the archive: which are due, which are made and which come too late."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import count

from pipeline.config import Config
from pipeline.config.model import Edit
from pipeline.games.protocol import Slot
from pipeline.generation.puzzles import make_drawn
from pipeline.generation.recipe import Recipe
from pipeline.generation.schedule import place_of
from pipeline.packs.format import daily_id
from pipeline.packs.index import IndexEntry
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally


@dataclass(frozen=True)
class Desk:
    """The edits of one game."""

    config: Config
    game: str
    built: Mapping[date, IndexEntry]
    fixed: date  # no pack up to this day may change

    def pending(self) -> list[Edit]:
        """Those that no pack has yet."""
        own = (edit for edit in self.config.edits if edit.game == self.game)
        return [edit for edit in own if self._marks_on(edit.day).get(edit.slot) != edit.mark]

    def outdated(self) -> list[date]:
        """The built days that can still change, and have an edit to gain or to lose."""
        sizes = self.config.games[self.game].sizes
        days = {edit.day for edit in [*self.pending(), *self._dropped()] if edit.slot.size in sizes}
        return sorted(day for day in days if day in self.built and day > self.fixed)

    def faults(self, remade: Collection[date]) -> Iterator[str]:
        """`remade` are the days that get all of today's sizes."""
        sizes = self.config.games[self.game].sizes
        for edit in self.pending():
            entry = None if edit.day in remade else self.built.get(edit.day)
            if entry and edit.day <= self.fixed:
                yield f"{edit.where}: {self._too_late(edit)}"
            elif (size := edit.slot.size) not in sizes:
                yield f"{edit.where}: {size} is not among this game's sizes: {', '.join(map(str, sizes))}"
            elif entry and str(size) not in entry.sizes:
                yield f"{edit.where}: that day was built without {size}; add it with --refresh-future"
            elif clash := self._clash(edit):
                yield f"{edit.where}: {clash}"

    def notes(self, first: date) -> Iterator[str]:
        """`first` is where the calendar begins."""
        for edit in self.pending():
            if edit.day < first:
                yield f"{edit.where}: has no effect, since the calendar begins on {first}."
            twins = (other for other in self.config.edits if other.mark == edit.mark and other != edit)
            if edit.board and (twin := next(twins, None)):
                yield f"{edit.where}: the same board is also set for {twin.day}."
        if dropped := [edit.where for edit in self._dropped() if edit.day <= self.fixed]:
            others = f" and {len(dropped) - 1:,} more" if dropped[1:] else ""
            yield (
                f"The config no longer has the edit of {dropped[-1]}{others}. A released puzzle stays as it "
                "is, but without its edit the site can't be built again from nothing."
            )

    def _marks_on(self, day: date) -> dict[Slot, int | str]:
        return self.built[day].marks if day in self.built else {}

    def _dropped(self) -> list[Edit]:
        """What the packs have and the config doesn't."""
        return [
            edit
            for entry in self.built.values()
            for edit in _edits_in(entry)
            if edit.slot not in self.config.edits_on(self.game, edit.day)
        ]

    def _too_late(self, edit: Edit) -> str:
        match self._marks_on(edit.day).get(edit.slot):
            case None:
                advice = "Remove this edit"
            case int(number):
                advice = f"It was made with {{redraw: {number}}}; put that back"
            case _:
                advice = "It was made from another board; put that back"
        return f"{edit.day} is released, since it may have begun somewhere on Earth. {advice}"

    def _clash(self, edit: Edit) -> str | None:
        """The redraws of a small size share their block's spare boards."""
        if not edit.redraw or not Recipe.of(self.config, self.game).generator.runs_out(edit.slot.size):
            return None
        released = (other for other in self._dropped() if other.day <= self.fixed)
        taken = {
            place_of(other.day, other.redraw): other.day
            for other in [*self.config.edits, *released]
            if (other.game, other.slot) == (self.game, edit.slot) and other.redraw and other.day != edit.day
        }
        if not (day := taken.get(place_of(edit.day, edit.redraw))):
            return None
        free = next(number for number in count(edit.redraw) if place_of(edit.day, number) not in taken)
        return f"this would repeat the redrawn board of {day}; take {{redraw: {free}}}"


def recorded_edits(config: Config, entry: IndexEntry) -> dict[Slot, Edit]:
    """The edits that made a pack. The index has all there is to a redraw; a board must be in the config."""
    wanted = config.edits_on(entry.game, entry.date) if entry.date else {}
    same = {slot: edit for slot, edit in wanted.items() if edit.mark == entry.marks.get(slot)}
    return {edit.slot: edit for edit in _edits_in(entry)} | same


def _edits_in(entry: IndexEntry) -> Iterator[Edit]:
    """Of a board, only the place is known."""
    for slot, mark in entry.marks.items():
        if entry.date:
            redraw = mark if isinstance(mark, int) else None
            yield Edit(entry.game, entry.date, slot, redraw, None, daily_id(entry.game, entry.date, slot))


def try_boards(config: Config, edits: Iterable[Edit], progress: Progress) -> None:
    """A board is refused when it is added, and not on the night when its day is due."""
    for edit in edits:
        if edit.board:
            _, notes = make_drawn(Recipe.of(config, edit.game), edit, Tally())
            for note in [*edit.board.notes, *notes]:
                progress.note(f"{edit.where}: {note}.")
