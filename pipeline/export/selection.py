"""Chooses puzzles from packs."""

from collections.abc import Collection, Sequence
from typing import Any

from pipeline.errors import BadInput
from pipeline.games.grid import Size
from pipeline.making import short_hash
from pipeline.packs.format import Pack, licence_of, new_pack


def select(packs: Sequence[Pack[Any]], sizes: Collection[Size], levels: Collection[str]) -> Pack[Any]:
    """One pack of the puzzles in these sizes and levels, each once. An empty filter lets all through."""
    games = sorted({pack.game for pack in packs})
    if len(games) > 1:
        raise BadInput(f"These packs are of {' and '.join(games)}. Export one game at a time.")
    everything = {
        (puzzle.id, puzzle.fingerprint): puzzle for pack in packs for puzzle in pack.puzzles
    }.values()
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
        puzzles=puzzles,
    )
