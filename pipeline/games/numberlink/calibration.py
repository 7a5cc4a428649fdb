"""The settings in config/numberlink.yaml."""

from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from pipeline.games.calibration import Levels, Misfit, Settings, WrittenSize, rising
from pipeline.games.grid import LEVELS, Size

SHORTEST_PATH = 3

Count = Annotated[int, Field(ge=0, le=1_000_000_000)]


class Band(Settings):
    pairs: Annotated[int, Field(ge=2)]
    branches: Annotated[tuple[Count, Count], AfterValidator(rising)]
    """The fewest and most branches of the measuring search."""
    min_turns: Count
    min_detour: Count
    """Steps beyond the distance between each path's ends, summed over the board."""
    max_candidates: Annotated[int, Field(ge=1, le=10_000_000)]
    """Boards to try for one puzzle."""


class Bands(Levels[Band]):
    pass


class Calibration(Settings):
    max_nodes: Annotated[int, Field(ge=1, le=1_000_000_000)]
    """Nodes for one search. A candidate that needs more is dropped unproved."""
    levels: dict[WrittenSize, Bands]

    @field_validator("levels")
    @classmethod
    def _pairs_fit(cls, levels: dict[Size, Bands]) -> dict[Size, Bands]:
        for size, bands in levels.items():
            most = size.area // SHORTEST_PATH
            for level in LEVELS:
                if bands[level].pairs > most:
                    raise Misfit(size, level, "pairs", f"{bands[level].pairs} pairs don't fit; {most} do")
        return levels


def is_strict(size: Size) -> bool:
    """Smaller boards have too few strictly unique puzzles with real decisions in them."""
    return size.area >= 35
