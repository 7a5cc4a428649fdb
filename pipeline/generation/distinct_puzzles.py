"""Makes many different puzzles, on any number of workers. Practice packs, `generate` and `book` all use this.

Each slot has a stream of seeds, and gets the first boards of that stream that are not repeats. Work goes out
in rounds, each as large as the number of puzzles still missing. The results are read in the order of the
seeds, so the number of workers and their speed cannot change the outcome.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from pipeline.errors import BadInput, CheckFailed
from pipeline.games.protocol import SketchSlot, Slot
from pipeline.games.puzzle import Puzzle
from pipeline.generation.puzzles import draft, finish_sketch, proved_twice
from pipeline.generation.recipe import Recipe
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally
from pipeline.workers.pools import Workers

MAX_REPEATS_IN_A_ROW = 300
MAX_SKETCH_REPEATS_IN_A_ROW = 30  # Finishing a sketch can take seconds.

Input = TypeVar("Input")
Output = TypeVar("Output")


class TooFewBoards(CheckFailed):
    """A stream has given nothing but repeats for too long."""


@dataclass
class Stream:
    slot: Slot | SketchSlot
    seeds: Iterator[str]
    wanted: int
    seed_tries: int = 1  # see `draft`
    patience: int = 1  # multiplies MAX_REPEATS_IN_A_ROW
    accepts: Callable[[Puzzle], bool] = lambda puzzle: True  # Other boards are skipped.
    advice: str | None = None  # what to change if there are too few boards, in place of the usual advice
    found: list[Puzzle] = field(default_factory=list)
    repeats_in_a_row: int = 0

    def count_repeat(self, game: str, has_exclusions: bool) -> None:
        """Raises TooFewBoards if there have been too many in a row."""
        self.repeats_in_a_row += 1
        if isinstance(self.slot, SketchSlot):
            subject, limit = str(self.slot.sketch.path), MAX_SKETCH_REPEATS_IN_A_ROW
            failure, other_way = "gave no new board", "leave more of the sketch free"
        else:
            subject, limit = f"{game} {self.slot}", MAX_REPEATS_IN_A_ROW
            failure, other_way = "were repeats" + " or excluded" * has_exclusions, "choose a larger size"
        if self.repeats_in_a_row > limit * self.patience:
            advice = self.advice or f"Ask for fewer, or {other_way}."
            raise TooFewBoards(
                f"{subject}: too few different boards. Found {len(self.found):,} of the {self.wanted:,} "
                f"asked for; then {limit} in a row {failure}. {advice}"
            )


def distinct_puzzles(
    recipe: Recipe,
    streams: Sequence[Stream],
    excluded: Collection[str],
    workers: Workers,
    progress: Progress,
    tally: Tally | None = None,
) -> dict[Slot | SketchSlot, list[Puzzle]]:
    """Every puzzle is proved twice. No two share a fingerprint, and no fingerprint is in `excluded`."""
    total, tally = sum(stream.wanted for stream in streams), tally or Tally()
    new = distinct_drafts(recipe, streams, excluded, workers, tally)
    drafts = [(recipe, puzzle) for puzzle in progress.track(new, "Making puzzles", total)]
    proved = progress.track(_in_order(workers, _prove, drafts, tally), "Proving them with CP-SAT", total)
    by_board = {puzzle.fingerprint: puzzle for puzzle in proved}
    return {stream.slot: [by_board[puzzle.fingerprint] for puzzle in stream.found] for stream in streams}


def distinct_drafts(
    recipe: Recipe, streams: Sequence[Stream], excluded: Collection[str], workers: Workers, tally: Tally
) -> Iterator[Puzzle]:
    """Fills each stream's `found` up to its `wanted`, and yields each new draft."""
    taken = set(excluded)
    while attempts := [
        (stream, seed)
        for stream in streams
        for seed in islice(stream.seeds, stream.wanted - len(stream.found))
    ]:
        drafts = _in_order(
            workers,
            _draft,
            [(recipe, stream.slot, seed, stream.seed_tries) for stream, seed in attempts],
            tally,
        )
        for (stream, _), puzzle in zip(attempts, drafts, strict=True):
            if isinstance(puzzle, Exception) and not stream.found:
                raise puzzle
            if isinstance(puzzle, Puzzle) and puzzle.fingerprint not in taken:
                taken.add(puzzle.fingerprint)
                stream.repeats_in_a_row = 0
                if stream.accepts(puzzle):
                    stream.found.append(puzzle)
                    yield puzzle
            else:
                stream.count_repeat(recipe.game_name, bool(excluded))


def _in_order(
    workers: Workers,
    function: Callable[[tuple[int, Input]], tuple[Output, Tally]],
    inputs: Sequence[Input],
    tally: Tally,
) -> Iterator[Output]:
    """Workers finish in any order. This yields their puzzles in the order of the inputs."""
    finished: dict[int, Output] = {}
    next_index = 0
    for (index, _), (puzzle, cost) in workers.map(function, enumerate(inputs)):
        finished[index] = puzzle
        tally.add(cost)
        while next_index in finished:
            yield finished.pop(next_index)
            next_index += 1


def _draft(task: tuple[int, tuple[Recipe, Slot | SketchSlot, str, int]]) -> tuple[Puzzle | Exception, Tally]:
    """A sketch's error is returned. If other seeds have finished that sketch, this seed is only skipped."""
    (recipe, slot, seed, tries), cost = task[1], Tally()
    if isinstance(slot, Slot):
        return draft(recipe, slot, seed, cost, tries), cost
    try:
        return finish_sketch(recipe, slot, seed, cost), cost
    except (BadInput, CheckFailed) as error:
        return error, cost


def _prove(task: tuple[int, tuple[Recipe, Puzzle]]) -> tuple[Puzzle, Tally]:
    (recipe, puzzle), cost = task[1], Tally()
    return proved_twice(recipe.game, puzzle, cost), cost
