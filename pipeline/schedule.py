"""Which seed each day gets.

Most sizes have so many boards that each day draws its own. Small ones would repeat within weeks, so their
calendar is cut into blocks of 183 days. Block b uses only boards whose fingerprint is b modulo 3, and its
n-th day takes the n-th different such board from the block's stream of seeds. Two days that could have the
same board are then two whole blocks apart, 366 days, and no day needs the archive to know its seed.
"""

from dataclasses import dataclass
from datetime import date
from itertools import count, islice

from pipeline.games.protocol import Slot
from pipeline.making import Recipe, different_drafts
from pipeline.tally import Tally

BLOCK_DAYS = 183
CLASSES = 3
NO_REPEAT_DAYS = 365


@dataclass(frozen=True)
class Block:
    recipe: Recipe
    slot: Slot
    number: int
    days: int  # how many of its first days are wanted


def place_in_block(day: date) -> tuple[int, int]:
    """The block's number, and the day's index in it."""
    return divmod(day.toordinal(), BLOCK_DAYS)


def pick_seeds(block: Block) -> list[str]:
    stream = (block.recipe.seed_for(block.slot, "block", block.number, number) for number in count())
    boards = different_drafts(block.recipe, block.slot, stream, Tally())
    in_class = (board for board in boards if int(board.fingerprint, 16) % CLASSES == block.number % CLASSES)
    return [board.seed for board in islice(in_class, block.days)]
