"""The settings in config/polypivot-1.yaml."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from pipeline.games.grid import LEVELS, Size
from pipeline.games.polypivot.puzzle import MAX_PIECE_CELLS, MAX_PIECES
from pipeline.games.settings import ImpossibleSetting, Levels, Settings, WrittenSize, rising

REACH = 2  # every cell of a piece is this near its screw A, diagonals included

PieceCells = Annotated[int, Field(ge=3, le=MAX_PIECE_CELLS)]
Distance = Annotated[int, Field(ge=1, le=12)]


class Mix(Settings):
    pieces: Annotated[int, Field(ge=2, le=MAX_PIECES)]
    two_pivot_pieces: Annotated[int, Field(ge=0)]
    piece_cells: Annotated[tuple[PieceCells, PieceCells], AfterValidator(rising)]
    """The smallest and largest piece."""
    distance: Annotated[tuple[Distance, Distance], AfterValidator(rising)]
    """The fewest and most moves that a two-screw piece starts from home."""
    deduction: Literal["simple", "either", "strong"]
    """The rules that solve the board. A `strong` board defeats the simple rules."""

    @model_validator(mode="after")
    def _enough_pieces(self) -> Self:
        if self.two_pivot_pieces > self.pieces:
            raise ValueError(f"{self.two_pivot_pieces} of {self.pieces} pieces can't have two screws")
        return self


class Mixes(Levels[Mix]):
    pass


class Calibration(Settings):
    max_candidates: Annotated[int, Field(ge=1, le=1_000_000)]
    """Tilings to try for one puzzle."""
    levels: dict[WrittenSize, Mixes]

    @field_validator("levels")
    @classmethod
    def _pieces_fit(cls, levels: dict[Size, Mixes]) -> dict[Size, Mixes]:
        for size, mixes in levels.items():
            for level in LEVELS:
                pieces, (least, most) = mixes[level].pieces, mixes[level].piece_cells
                if not pieces * least <= size.area <= pieces * most:
                    cause = f"{pieces} pieces of {least} to {most} cells can't tile {size}"
                    raise ImpossibleSetting(size, level, "pieces", cause)
        return levels
