"""Generator 3 merges paths to make boards with few pairs. Its defaults are in config/numberlink-3.yaml.

generate    Turns a seed into a puzzle.
sketches    Turns a sketch and a seed into a puzzle.
finder      Both use it to find a cover of the wanted level, and to prove it.
candidates  The inner loop. It draws covers until one passes the quick checks.
merging     Makes a cover of a few long paths.
looks       Rejects ugly covers.
windows     Finds second solutions quickly on a large board.
measuring   Computes the metrics of a finished board.
listed      Draws 5x5 boards from a list, with no search.
"""

from collections import Counter
from functools import cache
from typing import Annotated

import yaml
from pydantic import AfterValidator, BeforeValidator, Field

from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.numberlink.board import Board, Solution
from pipeline.games.numberlink.generators import BaseCalibration, BaseGenerator, Measured, v2
from pipeline.games.numberlink.generators.sizes import is_strict, measured_by_search
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.protocol import Slot
from pipeline.games.settings import Levels, WrittenSize, check_range
from pipeline.support.files import packaged

Pairs = Annotated[int, Field(ge=2)]
PairRange = Annotated[
    tuple[Pairs, Pairs],
    BeforeValidator(lambda value: (value, value) if isinstance(value, int | str) else value),
    AfterValidator(check_range),
]
LISTED_SIZE = Size(5, 5)  # see listed.py
# How many listed boards each block of days can keep for redraws. See generation/schedule.py.
LISTED_SPARES = {"easy": 7, "medium": 183, "hard": 61, "expert": 91}
RECTANGLE_BUDGET_FACTOR = 20  # Some levels are much rarer on a narrow board than on a square.


class LevelSettings(v2.LevelSettings):
    pairs: PairRange  # type: ignore[assignment]
    """The fewest and most pairs, or one number for both."""


class SizeSettings(Levels[LevelSettings]):
    pass


class Calibration(BaseCalibration):
    levels: dict[WrittenSize, SizeSettings]

    def levels_of(self, size: Size) -> SizeSettings:
        return self.levels.get(size) or derived_levels(size.area)


def wants_strict(size: Size, level: Level) -> bool:
    """Easy boards are always strict, so that a new player learns no move that larger boards rule out."""
    return is_strict(size) or level == "easy"


@cache
def shipped_calibration() -> Calibration:
    values = yaml.safe_load((packaged("config") / "numberlink-3.yaml").read_bytes())
    return Calibration(max_nodes=values["max_nodes"], levels=values["levels"])


@cache
def derived_levels(cells: int) -> SizeSettings:
    """Return the levels for a board with this many cells, by scaling those of the nearest shipped square.

    The square must be proved and measured in the same way as the board.
    This rule decides the puzzles of every rectangle and sketch, so it must never change.
    """
    squares, same_area = shipped_calibration().levels, Size(cells, 1)
    alike = [size for size in squares if _how_it_is_proved(size) == _how_it_is_proved(same_area)]
    square = min(alike, key=lambda size: abs(size.area - cells))

    def scaled(value: int) -> int:
        return (2 * value * cells + square.area) // (2 * square.area)  # rounds without a float

    def derived(level: Level) -> LevelSettings:
        settings = squares[square][level]
        changes = {
            "pairs": (scaled(settings.pairs[0]), scaled(settings.pairs[1]) + (level != "expert")),
            "min_turns": scaled(settings.min_turns) * 3 // 4,
            "min_detour": scaled(settings.min_detour) // 2,
            "max_candidates": RECTANGLE_BUDGET_FACTOR * settings.max_candidates,
        }
        return settings.model_copy(update=changes)

    return SizeSettings(**{level: derived(level) for level in LEVELS})


def _how_it_is_proved(size: Size) -> tuple[bool, bool]:
    return is_strict(size), measured_by_search(size)


class Generator3(BaseGenerator):
    calibration_model = Calibration
    size_limits = Size(5, 5), Size(20, 20)
    needs_calibration = False
    level_metric = "score"

    def generate(
        self, slot: Slot, seed: str, calibration: Calibration, rejected: Counter[str]
    ) -> NumberlinkPuzzle | None:
        settings = calibration.levels_of(slot.size)[slot.level]
        if slot.size == LISTED_SIZE and settings == shipped_calibration().levels[slot.size][slot.level]:
            from pipeline.games.numberlink.generators.v3.listed import draw_from_list

            return draw_from_list(slot, seed)
        from pipeline.games.numberlink.generators.v3.generate import generate

        return generate(slot, seed, settings, calibration.max_nodes, rejected)

    def spare_boards(self, slot: Slot) -> int | None:
        return LISTED_SPARES[slot.level] if slot.size == LISTED_SIZE else None

    def load_provers(self) -> None:
        from pipeline.games.numberlink.generators.v3.measuring import load_solvers

        load_solvers()

    def metrics_match(self, puzzle: NumberlinkPuzzle) -> bool:
        from pipeline.games.numberlink.generators.v3.measuring import metrics_match

        return metrics_match(puzzle)

    def measure_editor_board(self, board: Board, solution: Solution, strict: bool) -> Measured:
        from pipeline.games.numberlink.generators.v3.measuring import measure

        return measure(board, solution, strict)

    def calibrate(self, size: Size) -> SizeSettings:
        from pipeline.games.numberlink.generators.calibrate import calibrate_3

        return calibrate_3(size)
