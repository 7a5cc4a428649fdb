"""The settings in config/numberlink-2.yaml."""

from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from pipeline.games.grid import Size
from pipeline.games.numberlink.generators.bands import MOST, Count, check_pairs_fit
from pipeline.games.settings import Levels, Settings, WrittenSize, rising

Span = Annotated[tuple[Count, Count], AfterValidator(rising)]


class Band(Settings):
    pairs: Annotated[int, Field(ge=2)]
    score: Span
    """The lowest and highest score of the grader."""
    branches: Span = (0, MOST)
    """The fewest and most branches of the measuring solver."""
    min_turns: Count
    min_detour: Count
    """Steps beyond the distance between each path's ends, summed over the board."""
    max_candidates: Annotated[int, Field(ge=1, le=10_000_000)]
    """Boards to try for one puzzle."""


class Bands(Levels[Band]):
    pass


class Calibration(Settings):
    max_nodes: Annotated[int, Field(ge=1, le=MOST)]
    """Nodes for one proof. A candidate that needs more is dropped unproved."""
    levels: dict[WrittenSize, Bands]

    @field_validator("levels")
    @classmethod
    def _pairs_fit(cls, levels: dict[Size, Bands]) -> dict[Size, Bands]:
        check_pairs_fit(levels)
        return levels


def is_searched(size: Size) -> bool:
    """Whether the metrics come from the cover search. A larger board's come from the sweep."""
    return size.area <= 64
