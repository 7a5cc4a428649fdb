"""Many different boards, made on any number of workers.

Each size and level has a stream of seeds, and gets the first of its boards that are not taken. Work is handed
out in rounds of just what is still missing, and judged in the order of the seeds, so that neither the number
of workers nor their speed can change the result.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from pipeline.errors import CheckFailed
from pipeline.games import GAMES
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Puzzle
from pipeline.generation.puzzles import MAX_REPEATS_IN_A_ROW, draft, proved_twice
from pipeline.generation.recipe import Recipe
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally
from pipeline.workers.pools import Workers

Task = TypeVar("Task")


@dataclass
class Stream:
    slot: Slot
    seeds: Iterator[str]
    wanted: int
    found: list[Puzzle] = field(default_factory=list)
    repeats: int = 0  # in a row


def fresh_puzzles(
    recipe: Recipe, streams: Sequence[Stream], excluded: Collection[str], workers: Workers, progress: Progress
) -> dict[Slot, list[Puzzle]]:
    """Each proved twice. No two share a fingerprint, and none has one that is `excluded`."""
    total = sum(stream.wanted for stream in streams)
    drafts = list(progress.track(_fresh_drafts(recipe, streams, excluded, workers), "Making puzzles", total))
    proved = _in_order(workers, _prove, [(recipe.game_name, puzzle) for puzzle in drafts])
    by_board = {puzzle.fingerprint: puzzle for puzzle in progress.track(proved, "Proving them again", total)}
    return {stream.slot: [by_board[puzzle.fingerprint] for puzzle in stream.found] for stream in streams}


def _fresh_drafts(
    recipe: Recipe, streams: Sequence[Stream], excluded: Collection[str], workers: Workers
) -> Iterator[Puzzle]:
    taken = set(excluded)
    while draws := [
        (stream, seed)
        for stream in streams
        for seed in islice(stream.seeds, stream.wanted - len(stream.found))
    ]:
        drafts = _in_order(workers, _draft, [(recipe, stream.slot, seed) for stream, seed in draws])
        for (stream, _), puzzle in zip(draws, drafts, strict=True):
            stream.repeats = stream.repeats + 1 if puzzle.fingerprint in taken else 0
            if stream.repeats > MAX_REPEATS_IN_A_ROW:
                raise CheckFailed(
                    f"{recipe.game_name} {stream.slot}: too few different boards. "
                    f"Found {len(stream.found):,} of the {stream.wanted:,} asked for; "
                    f"then {MAX_REPEATS_IN_A_ROW} in a row were repeats"
                    f"{' or excluded' if excluded else ''}. Ask for fewer, or choose a larger size."
                )
            if not stream.repeats:
                taken.add(puzzle.fingerprint)
                stream.found.append(puzzle)
                yield puzzle


def _in_order(
    workers: Workers, function: Callable[[tuple[int, Task]], Puzzle], tasks: Sequence[Task]
) -> Iterator[Puzzle]:
    early: dict[int, Puzzle] = {}
    due = 0
    for (place, _), puzzle in workers.map(function, enumerate(tasks)):
        early[place] = puzzle
        while due in early:
            yield early.pop(due)
            due += 1


def _draft(task: tuple[int, tuple[Recipe, Slot, str]]) -> Puzzle:
    return draft(*task[1], Tally())


def _prove(task: tuple[int, tuple[str, Puzzle]]) -> Puzzle:
    game, puzzle = task[1]
    return proved_twice(GAMES[game], puzzle, Tally())
