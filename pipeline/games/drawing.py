"""A board on paper, as plain shapes. One unit is one cell, with y down; a shade runs from 0 (black) to 1."""

from typing import NamedTuple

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


Shape = Stroke | Disc | Label
