"""Chooses the puzzles that `export` writes."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Any

from pipeline.config import Config
from pipeline.errors import BadInput
from pipeline.games.grid import Size
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Puzzle
from pipeline.packs.format import Pack, combined_licence, new_pack
from pipeline.support.dates import WEEKDAYS
from pipeline.support.progress import Progress
from pipeline.support.text import counted, short_hash


def packs_of(packs: Sequence[Pack[Any]], game: str | None, day: date | None) -> list[Pack[Any]]:
    """Keeps the packs of this game and this day. None accepts any."""
    if chosen := [pack for pack in packs if game in (None, pack.game) and day in (None, pack.date)]:
        return chosen
    raise BadInput(f"None of these packs is for {' on '.join(map(str, filter(None, [game, day])))}.")


def slots_to_make(
    config: Config, game: str, day: date, featured: bool, sizes: Collection[Size], levels: Collection[str]
) -> set[Slot]:
    """The slots of a day that the options can select."""
    settings, edits = config.games[game], config.edits_on(game, day)
    if featured:
        titled = [slot for slot, edit in edits.items() if edit.caption.title]
        return {*titled, *filter(None, [settings.featured.get(WEEKDAYS[day.weekday()])])}
    return {slot for slot in [*settings.slots, *edits] if _matches(slot, sizes, levels)}


def _matches(slot: Slot, sizes: Collection[Size], levels: Collection[str]) -> bool:
    return (not sizes or slot.size in sizes) and (not levels or slot.level in levels)


def only_featured(pack: Pack[Any], config: Config, progress: Progress) -> Pack[Any]:
    """Keeps the first titled puzzle, or else the config's featured one, or else the first usual one."""
    if not pack.date:
        raise BadInput("--featured works only with daily packs, and one of these packs has no date")
    slot = config.games[pack.game].featured.get(WEEKDAYS[pack.date.weekday()])
    featured = [puzzle for puzzle in pack.puzzles if puzzle.title]
    featured += [puzzle for puzzle in pack.puzzles if Slot(puzzle.size, puzzle.difficulty) == slot]
    usual = [puzzle for puzzle in pack.puzzles if not puzzle.extra]
    if not featured and len(pack.puzzles) > 1:
        progress.note(
            f"{pack.date} has no featured puzzle, so its first usual puzzle is used. To choose one, set "
            f"games.{pack.game}.featured in the config, or use --size and --difficulty instead."
        )
    return pack.model_copy(update={"puzzles": tuple(featured or usual or pack.puzzles)[:1]})


def select(
    packs: Sequence[Pack[Any]], sizes: Collection[Size], levels: Collection[str], progress: Progress
) -> Pack[Any]:
    """Makes one pack of the puzzles that have these sizes and levels. An empty filter accepts everything."""
    games = sorted({pack.game for pack in packs})
    if len(games) > 1:
        raise BadInput(f"These packs are for {' and '.join(games)}. Export one game at a time, with --game.")
    everything = [puzzle for pack in packs for puzzle in pack.puzzles]
    puzzles = [each for each in everything if _matches(Slot(each.size, each.difficulty), sizes, levels)]
    if not puzzles:
        slots = ", ".join(dict.fromkeys(f"{puzzle.size} {puzzle.difficulty}" for puzzle in everything))
        raise BadInput(f"No puzzle has that size and difficulty. These packs contain: {slots or 'nothing'}.")
    days, recipes = {pack.date for pack in packs}, sorted({pack.recipe for pack in packs})
    return new_pack(
        game=games[0],
        day=days.pop() if len(days) == 1 else None,
        recipe=recipes[0] if len(recipes) == 1 else short_hash(" ".join(recipes)),
        licence=combined_licence([pack.licence for pack in packs]),
        puzzles=_without_repeats(puzzles, progress),
    )


def _without_repeats(puzzles: Sequence[Puzzle], progress: Progress) -> list[Puzzle]:
    """If a board has two ids, both are kept, because each id may be the puzzle of some day."""
    by_id: dict[str, Puzzle] = {}
    for puzzle in puzzles:
        if by_id.setdefault(puzzle.id, puzzle).fingerprint != puzzle.fingerprint:
            raise BadInput(f"Two different boards have the id {puzzle.id}. Export one site's days at a time.")
    if repeats := len(puzzles) - len(by_id):
        progress.note(f"Left out {counted(repeats, 'repeat')} of puzzles that are in more than one pack.")
    by_board: dict[str, str] = {}
    for puzzle in by_id.values():
        if (first := by_board.setdefault(puzzle.fingerprint, puzzle.id)) != puzzle.id:
            progress.note(f"{puzzle.id} is the same board as {first}. Both are exported.")
    return list(by_id.values())
