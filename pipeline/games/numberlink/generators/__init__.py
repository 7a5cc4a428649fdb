"""Numberlink's generators. Each version is a package, and a published version never changes its output.

In each package, __init__.py has the settings, candidates.py draws and filters candidates, and generate.py
turns an accepted candidate into a puzzle. The modules beside the packages are shared by all versions, and so
are the base classes in this file.
"""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator

from pipeline.errors import CheckFailed
from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.numberlink.board import Board, Solution
from pipeline.games.numberlink.generators.sizes import SHORTEST_PATH, has_few_boards
from pipeline.games.numberlink.grading import Grade, Technique, grade
from pipeline.games.numberlink.puzzle import NumberlinkMetrics, NumberlinkPuzzle
from pipeline.games.protocol import Generator
from pipeline.games.settings import ImpossibleSetting, Levels, Settings, check_range

MAX_COUNT = 1_000_000_000  # the highest value of any setting that is a count
CELLS_PER_CALL = 10_000  # Ctrl-C can't interrupt a kernel, so each call must be short.

Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
CountRange = Annotated[tuple[Count, Count], AfterValidator(check_range)]
Measured = tuple[NumberlinkMetrics, Technique | None]  # A generator without a grader gives no technique.


def finished_grade(board: Board, strict: bool) -> Grade:
    """Grade a board that has one solution. Raise CheckFailed if the techniques don't finish it."""
    graded = grade(board, strict)
    if not graded.finished:
        raise CheckFailed(
            "the board has one solution, but it can't be graded: the techniques don't finish it, so a player "
            "would have to guess. More pairs would help"
        )
    return graded


class BaseCalibration(Settings):
    max_nodes: Annotated[int, Field(ge=1, le=MAX_COUNT)]
    """The node limit of one proof. A candidate that needs more nodes is rejected."""
    levels: Mapping[Size, Levels[Any]]

    @field_validator("levels")
    @classmethod
    def _pairs_fit(cls, levels: Mapping[Size, Levels[Any]]) -> Mapping[Size, Levels[Any]]:
        for size, settings in levels.items():
            most = size.area // SHORTEST_PATH
            for level in LEVELS:
                pairs = settings[level].pairs
                highest = pairs if isinstance(pairs, int) else pairs[1]  # Generator 3 has a range.
                if highest > most:
                    raise ImpossibleSetting(size, level, "pairs", f"{highest} pairs don't fit; {most} do")
        return levels

    def levels_of(self, size: Size) -> Levels[Any]:
        return self.levels[size]


class BaseGenerator(Generator[NumberlinkPuzzle, Any]):
    level_metric: str
    """The name of the metric that decides a board's level, and of the setting that gives its range."""

    @abstractmethod
    def measure_editor_board(self, board: Board, solution: Solution, strict: bool) -> Measured:
        """Return the metrics and the hardest technique. Raise CheckFailed if the board is too hard."""

    def level_of(self, size: Size, metrics: NumberlinkMetrics, calibration: BaseCalibration) -> Level:
        return self.level_among(calibration.levels_of(size), metrics)

    def level_among(self, settings: Levels[Any], metrics: NumberlinkMetrics) -> Level:
        """Return the hardest level whose range starts at or below the board's metric."""
        value = getattr(metrics, self.level_metric)
        reached = [level for level in LEVELS if getattr(settings[level], self.level_metric)[0] <= value]
        return reached[-1] if reached else LEVELS[0]

    def has_few_boards(self, size: Size) -> bool:
        return has_few_boards(size)
