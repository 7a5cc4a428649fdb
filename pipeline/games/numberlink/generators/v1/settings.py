"""The settings in config/numberlink-1.yaml."""

from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from pipeline.games.grid import Size
from pipeline.games.numberlink.generators.bands import Count, check_pairs_fit
from pipeline.games.settings import Levels, Settings, WrittenSize, rising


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
        check_pairs_fit(levels)
        return levels
