"""Picks each day's seed for the small sizes, so that no board repeats within a year.

Most sizes have so many boards that each day can take a random one. Small sizes would repeat within weeks, so
for them time is cut into *blocks* of 183 days. A board's *class* is `fingerprint % 3`. Block `b` uses only
class `b % 3`, and never uses a board twice: its n-th day gets the n-th such board from the block's stream of
seeds. So two days with the same board have at least two whole blocks, 366 days, between them.

No day needs the archive to find its seed. If the archive has the first days of a block, their boards are not
made again, and the result is the same.

The next 183 boards of the stream are the block's *spares*, for redraws. So a redraw never repeats another
day's board, and doesn't depend on other edits. Two days with the same redraw number get different spares.
A generator can keep fewer spares for a level that has very few boards.

One small board in eight is kept for the practice packs, and no day uses it. Older generators don't do this.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import chain, count, islice, repeat
from typing import NamedTuple

from pipeline.errors import CheckFailed
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Puzzle
from pipeline.generation.distinct_puzzles import Stream, TooFewBoards, distinct_drafts
from pipeline.generation.puzzles import DAILY_TRIES
from pipeline.generation.recipe import Recipe
from pipeline.support.tally import Tally
from pipeline.workers.pools import Workers

BLOCK_DAYS = 183
CLASSES = 3
PRACTICE_SHARE = 8
NO_REPEAT_DAYS = 365
# The distance between the spares of redraw n and redraw n + 1. With this value, two days whose first four
# redraws share a spare are at least a month apart, and never on the same weekday.
SPARE_STEP = 76
MAX_SEEDS_BETWEEN_DAYS = 10_000  # If a known seed isn't found within this many, the block is made again.
# A real block accepts this many times more repeats in a row than a trial does. So a level or a redraw
# that has passed its trial doesn't run out later by bad luck.
PATIENCE = 10


class SeedAndBoard(NamedTuple):
    seed: str
    fingerprint: str


@dataclass(frozen=True)
class Block:
    recipe: Recipe
    slot: Slot
    number: int
    board_count: int  # how many of its boards are wanted, spares included
    known: tuple[SeedAndBoard | None, ...] = ()  # its first boards, with None where an edit replaced one
    patience: int = PATIENCE


def position_of(day: date, redraw: int | None = None, spares: int | None = None) -> tuple[int, int]:
    """The number of the day's block, and the index in that block of the day's board or of its redraw."""
    number, index = divmod(day.toordinal(), BLOCK_DAYS)
    if redraw:
        index = BLOCK_DAYS + (index + SPARE_STEP * (redraw - 1)) % (spares or BLOCK_DAYS)
    return number, index


def days_of_block(number: int) -> list[date]:
    return [date.fromordinal(number * BLOCK_DAYS + index) for index in range(BLOCK_DAYS)]


def pick_seeds(block: Block) -> list[str]:
    stream = (block.recipe.seed_for(block.slot, "block", block.number, number) for number in count())
    seeds, taken = list[str](), set[str]()
    new = (
        SeedAndBoard(board.seed, board.fingerprint)
        for board in _different_boards(block.recipe, block.slot, stream, block.patience)
        if _class_of(board) == block.number % CLASSES and board.fingerprint not in taken
    )
    for known in islice(chain(block.known, repeat(None)), block.board_count):
        # `in` advances the stream to just after the known seed.
        if known and known.seed.partition("/")[0] not in islice(stream, MAX_SEEDS_BETWEEN_DAYS):
            return pick_seeds(replace(block, known=()))
        picked = known or next(new)
        seeds.append(picked.seed)
        taken.add(picked.fingerprint)
    return seeds


def check_enough_boards(recipe: Recipe, slot: Slot) -> None:
    """Raises CheckFailed unless each class has enough boards to fill a block."""
    seeds, found = (recipe.seed_for(slot, "supply", number) for number in count()), [0] * CLASSES
    for board in _different_boards(recipe, slot, seeds, patience=1):
        found[_class_of(board)] += 1
        if min(found) >= BLOCK_DAYS:
            return


def is_for_practice(recipe: Recipe, board: Puzzle) -> bool:
    generator = recipe.generator
    return (
        generator.practice_may_repeat_dailies
        or not generator.has_few_boards(board.size)
        or _is_reserved(board)
    )


def _is_for_dailies(recipe: Recipe, board: Puzzle) -> bool:
    return recipe.generator.practice_may_repeat_dailies or not _is_reserved(board)


def _is_reserved(board: Puzzle) -> bool:
    return int(board.fingerprint, 16) % PRACTICE_SHARE == 0


def _class_of(board: Puzzle) -> int:
    return int(board.fingerprint, 16) % CLASSES


def _different_boards(recipe: Recipe, slot: Slot, seeds: Iterator[str], patience: int) -> Iterator[Puzzle]:
    """Never reads ahead in `seeds`, because `pick_seeds` skips through them too."""
    stream = Stream(slot, seeds, 1, DAILY_TRIES, patience, partial(_is_for_dailies, recipe))
    try:
        for board in distinct_drafts(recipe, [stream], (), Workers(), Tally()):
            yield board
            stream.wanted += 1
    except TooFewBoards:
        raise CheckFailed(
            f"{recipe.game_name} {slot}: too few different boards; only {len(stream.found):,} were found. "
            "A year without repeats needs about 600, and a redraw needs up to 1,200. "
            f"Loosen games.{recipe.game_name}.levels.{slot.size}.{slot.level} in the config."
        ) from None
