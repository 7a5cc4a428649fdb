"""Derives the four levels of one frame from its area, and tries each of them."""

from collections import Counter
from typing import Literal, NamedTuple

from pipeline.errors import CheckFailed
from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.polypivot.generators.v1.generate import generate
from pipeline.games.polypivot.generators.v1.settings import Mix, Mixes
from pipeline.games.protocol import Slot

TRIALS = 40
MAX_REJECTED = 120  # in all the trials of one level together


class Aim(NamedTuple):
    pieces_per_1000_cells: int
    two_screw_percent: int
    piece_cells: tuple[int, int]
    distance: tuple[int, int]
    deduction: Literal["simple", "either", "strong"]


AIMS: dict[Level, Aim] = {
    "easy": Aim(108, 22, (6, 12), (2, 2), "simple"),
    "medium": Aim(132, 36, (5, 10), (2, 3), "either"),
    "hard": Aim(157, 50, (4, 9), (3, 4), "strong"),
    "expert": Aim(182, 59, (4, 8), (3, 5), "strong"),
}


def calibrate(size: Size) -> Mixes:
    return Mixes(**{level: _tried(Slot(size, level)) for level in LEVELS})


def _tried(slot: Slot) -> Mix:
    """The level's aim, less as many pieces as it takes for most candidates to pass."""
    aim = AIMS[slot.level]
    most = (slot.size.area * aim.pieces_per_1000_cells + 500) // 1000
    for pieces in range(most, slot.size.area // aim.piece_cells[1], -1):
        mix = Mix(
            pieces=pieces,
            two_pivot_pieces=(pieces * aim.two_screw_percent + 50) // 100,
            piece_cells=aim.piece_cells,
            distance=aim.distance,
            deduction=aim.deduction,
        )
        if _is_reliable(slot, mix):
            return mix
    raise CheckFailed(f"polypivot {slot} can't be made reliably with any number of pieces")


def _is_reliable(slot: Slot, mix: Mix) -> bool:
    rejected = Counter[str]()
    for trial in range(TRIALS):
        generate(slot, f"calibration {trial}", mix, MAX_REJECTED + 1, rejected)
        if rejected.total() > MAX_REJECTED:
            return False
    return True
