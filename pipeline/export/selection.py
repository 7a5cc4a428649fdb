"""Chooses puzzles from packs."""

from collections.abc import Collection, Sequence
from typing import Any

from pipeline.errors import BadInput
from pipeline.games.grid import Size
from pipeline.games.puzzle import Puzzle
from pipeline.packs.format import Pack, licence_of, new_pack
from pipeline.support.hashing import short_hash
from pipeline.support.progress import Progress
from pipeline.support.wording import counted


def select(
    packs: Sequence[Pack[Any]], sizes: Collection[Size], levels: Collection[str], progress: Progress
) -> Pack[Any]:
    """One pack of the puzzles in these sizes and levels, each once. An empty filter lets all through."""
    games = sorted({pack.game for pack in packs})
    if len(games) > 1:
        raise BadInput(f"These packs are of {' and '.join(games)}. Export one game at a time.")
    everything = [puzzle for pack in packs for puzzle in pack.puzzles]
    puzzles = [
        puzzle
        for puzzle in everything
        if (not sizes or puzzle.size in sizes) and (not levels or puzzle.difficulty in levels)
    ]
    if not puzzles:
        held = ", ".join(dict.fromkeys(f"{puzzle.size} {puzzle.difficulty}" for puzzle in everything))
        raise BadInput(f"No puzzle has that size and difficulty. These packs hold: {held or 'nothing'}.")
    days, recipes = {pack.date for pack in packs}, sorted({pack.recipe for pack in packs})
    return new_pack(
        game=games[0],
        day=days.pop() if len(days) == 1 else None,
        recipe=recipes[0] if len(recipes) == 1 else short_hash(" ".join(recipes)),
        licence=licence_of([pack.licence for pack in packs]),
        puzzles=_each_once(puzzles, progress),
    )


def _each_once(puzzles: Sequence[Puzzle], progress: Progress) -> list[Puzzle]:
    """A board that has two ids stays under both, since each may be some day's puzzle."""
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
