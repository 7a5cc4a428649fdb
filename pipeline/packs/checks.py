"""What can be wrong inside one pack."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pipeline.errors import CheckFailed, SolversDisagree
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS
from pipeline.games.protocol import Game, Slot
from pipeline.games.puzzle import Puzzle
from pipeline.packs.format import Pack, daily_path, practice_path, read_pack


def read_checked_pack(path: Path) -> Pack[Any]:
    pack = read_pack(path)
    if faults := pack_faults(pack):
        raise CheckFailed("\n".join(f"{path}: {fault}" for fault in faults))
    return pack


def pack_faults(pack: Pack[Any], *, deep: bool = False) -> list[str]:
    """`deep` proves each puzzle again with both solvers."""
    game, faults = GAMES[pack.game], []
    for puzzle in pack.puzzles:
        fault = game.rules_fault(puzzle) or _naming_fault(game, puzzle, pack)
        faults += [
            f"{puzzle.id}: {fault}" for fault in ([fault] if fault else _doubts(game, puzzle) if deep else [])
        ]
    ids = Counter(puzzle.id for puzzle in pack.puzzles)
    return faults + [f"{name}: appears {times} times" for name, times in ids.items() if times > 1]


def filing_faults(pack: Pack[Any], path: str) -> Iterator[str]:
    """Whether the pack holds what its place in an archive promises."""
    slots = {Slot(puzzle.size, puzzle.difficulty) for puzzle in pack.puzzles}
    if not slots:
        yield "holds no puzzle"
    elif pack.date:
        if path != daily_path(pack.game, pack.date):
            yield f"holds the {pack.game} puzzles of {pack.date}"
        for slot in sorted({Slot(size, level) for size, _ in slots for level in LEVELS} - slots):
            yield f"has no {slot} puzzle"
    elif {practice_path(pack.game, slot) for slot in slots} != {path}:
        yield "does not hold the puzzles that its name promises"


def _naming_fault(game: Game[Any], puzzle: Puzzle, pack: Pack[Any]) -> str | None:
    if game.fingerprint(puzzle) != puzzle.fingerprint:
        return "the fingerprint is not that of the board"
    slot = f"{puzzle.size}-{puzzle.difficulty}"
    # A pack with no date can be a selection from several days.
    ids = f"{pack.date}-{slot}" if pack.date else rf"{slot}-{puzzle.fingerprint}|\d{{4}}-\d\d-\d\d-{slot}"
    return None if re.fullmatch(f"{game.name}-({ids})", puzzle.id) else "the id does not match the puzzle"


def _doubts(game: Game[Any], puzzle: Puzzle) -> list[str]:
    results = [game.prove(puzzle), game.cross_check(puzzle)]
    doubts = [result.reason for result in results if result.status != "proved"]
    if {result.status for result in results} == {"proved", "refuted"}:
        raise SolversDisagree(f"{puzzle.id} passed one solver, but {doubts[0]}", puzzle.model_dump_json())
    generator = game.generators.get(puzzle.generator)  # a later release's puzzle can be proved, not measured
    if not doubts and generator and not generator.measures_the_same(puzzle):
        return ["measuring it again gives other metrics than the stored ones"]
    return doubts
