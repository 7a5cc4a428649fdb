"""Generator 2, whose levels are ranges of scores. Its defaults are in config/numberlink-2.yaml."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from pipeline.games.grid import Size
from pipeline.games.numberlink.board import Board, Solution
from pipeline.games.numberlink.generators import (
    MAX_COUNT,
    BaseCalibration,
    BaseGenerator,
    Count,
    CountRange,
    Measured,
)
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.protocol import Slot
from pipeline.games.settings import Levels, Settings, WrittenSize


class LevelSettings(Settings):
    pairs: Annotated[int, Field(ge=2)]
    score: CountRange
    """The lowest and highest score of the grader."""
    branches: CountRange = (0, MAX_COUNT)
    """The fewest and most branches of the measuring solver."""
    min_turns: Count
    min_detour: Count
    """The paths must be this many steps longer, in total, than the distances between their ends."""
    max_candidates: Annotated[int, Field(ge=1, le=10_000_000)]
    """How many candidates to try for one puzzle."""


class SizeSettings(Levels[LevelSettings]):
    pass


class Calibration(BaseCalibration):
    levels: dict[WrittenSize, SizeSettings]


class Generator2(BaseGenerator):
    calibration_model = Calibration
    size_limits = Size(5, 5), Size(15, 15)
    practice_may_repeat_dailies = True
    level_metric = "score"

    def generate(
        self, slot: Slot, seed: str, calibration: Calibration, rejected: Counter[str]
    ) -> NumberlinkPuzzle | None:
        from pipeline.games.numberlink.generators.v2.generate import generate

        settings = calibration.levels[slot.size][slot.level]
        return generate(slot, seed, settings, calibration.max_nodes, rejected)

    def load_provers(self) -> None:
        from pipeline.games.numberlink.generators.v2.generate import Prover

        Prover.load()

    def metrics_match(self, puzzle: NumberlinkPuzzle) -> bool:
        from pipeline.games.numberlink.generators.v2.generate import metrics_match

        return metrics_match(puzzle)

    def measure_editor_board(self, board: Board, solution: Solution, strict: bool) -> Measured:
        from pipeline.games.numberlink.generators.v2.generate import measure_editor_board

        return measure_editor_board(board, solution, strict)

    def calibrate(self, size: Size) -> SizeSettings:
        from pipeline.games.numberlink.generators.calibrate import calibrate_2

        return calibrate_2(size)
