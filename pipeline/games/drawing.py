"""The shapes that describe a printed board, for SVG, PNG and PDF.

One unit is one cell, and y points down. A shade is a grey from 0 (black) to 1 (white).
"""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from pipeline.games.grid import Cell, Size

Point = tuple[float, float]
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Stroke(NamedTuple):
    points: list[Point]
    width: float
    shade: float


class Disc(NamedTuple):
    """A white circle with a black outline. `rim` is the width of the outline."""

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


class Tint(NamedTuple):
    """A transparent colour inside closed lines. A PDF leaves it out, because a PDF has no colour."""

    loops: list[list[Point]]
    colour: str  # such as #ff8577


Shape = Stroke | Disc | Label | Patch | Tint


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Figure(NamedTuple):
    name: str  # The locales have its heading and text under book.<game>.<name>.
    size: Size
    shapes: list[Shape]
    fails_on: Callable[[Any], bool] = lambda puzzle: False
    """Whether the figure's advice can be wrong for a puzzle. The text `exception` then names its size."""


class Guide(NamedTuple):
    """The pictures on the pages of a book that teach the game."""

    example: list[Figure]  # one board, from its clues to its solution
    techniques: list[Figure]
    emblem: Figure  # for the title page


def outlines(cells: Collection[Cell], inset: float = 0) -> list[list[Point]]:
    """Return the corners of each closed line around these cells, moved towards the cells by `inset`.

    A line goes clockwise around the cells, and anticlockwise around a hole.
    """
    sides = [
        (cell, heading)
        for cell in sorted(cells)
        for heading in DIRECTIONS
        if _step(cell, _left(heading)) not in cells
    ]
    unvisited, loops = set(sides), []
    for cell, heading in sides:  # The line passes on the left of the cell, in this direction.
        corners = []
        while (cell, heading) in unvisited:
            unvisited.remove((cell, heading))
            ahead, left = _step(cell, heading), _left(heading)
            if ahead not in cells:
                corners.append(_corner(cell, heading, 0.5 - inset, 0.5 - inset))
                heading = -left[0], -left[1]
            elif _step(ahead, left) in cells:
                corners.append(_corner(cell, heading, 0.5 + inset, 0.5 - inset))
                cell, heading = _step(ahead, left), left
            else:
                cell = ahead
        if corners:
            loops.append(corners)
    return loops


def _step(cell: Cell, heading: Cell) -> Cell:
    return cell[0] + heading[0], cell[1] + heading[1]


def _left(heading: Cell) -> Cell:
    return heading[1], -heading[0]


def _corner(cell: Cell, heading: Cell, forwards: float, leftwards: float) -> Point:
    (x, y), left = centre(cell), _left(heading)
    return x + forwards * heading[0] + leftwards * left[0], y + forwards * heading[1] + leftwards * left[1]


def centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def bounds(shapes: Iterable[Shape]) -> Box:
    """Return the smallest box around the lines and discs, including their thickness."""
    dots: list[tuple[Point, float]] = []
    for shape in shapes:
        match shape:
            case Stroke(points, width):
                dots += [(point, width / 2) for point in points]
            case Disc(point, radius, rim):
                dots.append((point, radius + rim / 2))
    left, top = (min(point[axis] - radius for point, radius in dots) for axis in (0, 1))
    right, bottom = (max(point[axis] + radius for point, radius in dots) for axis in (0, 1))
    return Box(left, top, right - left, bottom - top)
