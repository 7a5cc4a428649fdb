"""A board on paper, as plain shapes. One unit is one cell, with y down; a shade runs from 0 (black) to 1."""

from typing import NamedTuple

from pipeline.games.grid import Cell, Size

Point = tuple[float, float]


class Stroke(NamedTuple):
    points: list[Point]
    width: float
    shade: float


class Disc(NamedTuple):
    """White, with a black rim."""

    centre: Point
    radius: float
    rim: float


class Label(NamedTuple):
    centre: Point
    text: str
    height: float


class Patch(NamedTuple):
    """A shaded cell."""

    cell: Cell
    shade: float


Shape = Stroke | Disc | Label | Patch


class Figure(NamedTuple):
    name: str  # its heading and text are under book.<game>.<name> in the locales
    size: Size
    shapes: list[Shape]


class Guide(NamedTuple):
    """How a book teaches a game."""

    example: list[Figure]  # one board, from its clues to its solution
    techniques: list[Figure]
    emblem: Figure  # for the title page
