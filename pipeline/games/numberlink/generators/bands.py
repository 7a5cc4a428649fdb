"""What the levels of every generator have in common."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import Field

from pipeline.games.grid import LEVELS, Level, Size, steps_between
from pipeline.games.numberlink.board import Solution
from pipeline.games.settings import ImpossibleSetting, Levels

SHORTEST_PATH = 3
MOST = 1_000_000_000  # of anything that is counted

Count = Annotated[int, Field(ge=0, le=MOST)]


def is_strict(size: Size) -> bool:
    """Smaller boards have too few strictly unique puzzles with real decisions in them."""
    return size.area >= 35


def is_scarce(size: Size) -> bool:
    """Whether independent daily draws would repeat."""
    return size.area < 64


def check_pairs_fit(levels: Mapping[Size, Levels[Any]]) -> None:
    for size, bands in levels.items():
        most = size.area // SHORTEST_PATH
        for level in LEVELS:
            if (pairs := bands[level].pairs) > most:
                raise ImpossibleSetting(size, level, "pairs", f"{pairs} pairs don't fit; {most} do")


def level_reached(value: int, floors: Mapping[Level, int]) -> Level:
    """The hardest level whose band begins at or below the value."""
    return next((level for level in reversed(LEVELS) if floors[level] <= value), LEVELS[0])


def detour_of(solution: Solution) -> int:
    return sum(len(path) - 1 - steps_between(path[0], path[-1]) for path in solution)


def percentile(values: Iterable[int], percent: int) -> int:
    ordered = sorted(values)
    return ordered[len(ordered) * percent // 100]
