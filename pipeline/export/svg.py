"""Draws boards as SVG: on one sheet, in separate files, or as a figure. A board is a group with its id."""

import re
from collections.abc import Callable, Iterator
from html import escape
from math import ceil, isqrt
from typing import Any

from pipeline.games import GAMES
from pipeline.games.drawing import Box, Disc, Label, Point, Shape, Stroke, Tint, bounds
from pipeline.games.puzzle import Puzzle
from pipeline.packs.format import Pack

CELL = 48  # pixels
MARGIN = 0.5  # cells
PADDING = 0.0625  # cells around a single board, so that its frame is not clipped
MAX_COLUMNS = 4
CAPTION_LINE = 0.6  # cells
TINT_OPACITY = 0.65
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def drawing_of(game: str) -> Callable[[Any, bool], list[Shape]] | None:
    """The function that draws this game's pictures, if the game has any."""
    exports = GAMES[game].exports
    return exports.draw or exports.picture


def shapes_of(game: str, puzzle: Puzzle, answer: bool) -> list[Shape]:
    draw = drawing_of(game)
    assert draw
    return draw(puzzle, answer)


def name_of(puzzle: Puzzle) -> str:
    """The text that names a picture in its metadata."""
    return " · ".join(filter(None, puzzle.caption)) if puzzle.title else puzzle.id


def sheet(pack: Pack[Any], answers: bool, zoom: float = 1) -> bytes:
    """Each board has its title and author above it, and its id below it."""
    puzzles, columns = pack.puzzles, min(MAX_COLUMNS, isqrt(len(pack.puzzles) - 1) + 1)
    drawings = [shapes_of(pack.game, puzzle, answers) for puzzle in puzzles]
    boxes = list(map(_whole_cells, drawings))
    heading = CAPTION_LINE * max(len([*filter(None, puzzle.caption)]) for puzzle in puzzles)
    box_width = max(box.width for box in boxes) + 2 * MARGIN
    box_height = max(box.height for box in boxes) + 2 * MARGIN + heading
    page = Box(0, 0, columns * box_width, ceil(len(puzzles) / columns) * box_height)
    lines = [f'<rect width="{_pixels(page.width)}" height="{_pixels(page.height)}" fill="#fff"/>']
    for index, (puzzle, shapes, box) in enumerate(zip(puzzles, drawings, boxes, strict=True)):
        row, column = divmod(index, columns)
        corner = column * box_width + MARGIN - box.left, row * box_height + MARGIN + heading - box.top
        lines += _board(puzzle, [*shapes, *_captions(puzzle, box)], corner)
    return _svg(_pixels(zoom * page.width), _pixels(zoom * page.height), page, lines)


def separate_files(pack: Pack[Any], zoom: float = 1) -> Iterator[tuple[str, bytes]]:
    """Yields the name, without an ending, and the bytes of each file: puzzle-001, answer-001, and so on.

    A picture has no caption and no background, so that a designer can place it on any page.
    """
    digits = max(3, len(str(len(pack.puzzles))))
    for number, puzzle in enumerate(pack.puzzles, 1):
        for kind in ("puzzle", "answer"):
            shapes = shapes_of(pack.game, puzzle, kind == "answer")
            box = _whole_cells(shapes)
            page = Box(0, 0, box.width + 2 * PADDING, box.height + 2 * PADDING)
            board = _board(puzzle, shapes, (PADDING - box.left, PADDING - box.top))
            picture = _svg(_pixels(zoom * page.width), _pixels(zoom * page.height), page, board)
            yield f"{kind}-{number:0{digits}}", picture


def figure(game: str, puzzle: Puzzle, answer: bool, width: str, height: str) -> bytes:
    """The drawing touches all four edges. `width` and `height` can have a unit, as in 90mm."""
    shapes = shapes_of(game, puzzle, answer)
    box = bounds(shapes)
    return _svg(width, height, box._replace(left=0, top=0), _board(puzzle, shapes, (-box.left, -box.top)))


def _whole_cells(shapes: list[Shape]) -> Box:
    """The box around the drawing's cells. Its frame can stick out a little."""
    return Box(*map(round, bounds(shapes)))


def _captions(puzzle: Puzzle, box: Box) -> Iterator[Label]:
    middle, top = box.left + box.width / 2, box.top + 0.15
    for text, size in ((puzzle.author, 0.3), (puzzle.title, 0.45)):
        if text:
            top -= CAPTION_LINE
            # We don't know the viewer's font, but few letters are wider than they are high.
            yield Label((middle, top), text, min(size, (box.width + MARGIN) / len(text)))
    yield Label((middle, box.top + box.height + 0.25), puzzle.id, 0.2)


def _svg(width: str, height: str, page: Box, lines: list[str]) -> bytes:
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {_pixels(page.width)} {_pixels(page.height)}" font-family="sans-serif" '
        'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">'
    )
    return "\n".join([start, *lines, "</svg>", ""]).encode()


def _board(puzzle: Puzzle, shapes: list[Shape], corner: Point) -> list[str]:
    start = f'<g id="{_text(puzzle.id)}" transform="translate({_pixels(*corner)})">'
    return [f"{start}<title>{_text(name_of(puzzle))}</title>", *_elements(shapes), "</g>"]


def _elements(shapes: list[Shape]) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Stroke(points, width, shade):
                grey = f"{round(255 * shade):02x}" * 3
                stroke = f'stroke="#{grey}" stroke-width="{_pixels(width)}"'
                yield f'<polyline points="{_points(points)}" fill="none" {stroke}/>'
            case Disc((x, y), radius, rim):
                place = f'cx="{_pixels(x)}" cy="{_pixels(y)}" r="{_pixels(radius)}"'
                yield f'<circle {place} fill="#fff" stroke="#000" stroke-width="{_pixels(rim)}"/>'
            case Label((x, y), text, size):
                place = f'x="{_pixels(x)}" y="{_pixels(y + 0.36 * size)}"'
                yield f'<text {place} font-size="{_pixels(size)}">{_text(text)}</text>'
            case Tint(loops, colour):
                path = "".join(f"M{_points(loop)}Z" for loop in loops)
                yield f'<path d="{path}" fill="{colour}" fill-opacity="{TINT_OPACITY}"/>'


def _text(text: str) -> str:
    """A pack can contain control characters, which XML can't hold even if they are escaped."""
    return escape(NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text))


def _points(points: list[Point]) -> str:
    return " ".join(_pixels(*point) for point in points)


def _pixels(*lengths: float) -> str:
    return ",".join(f"{length * CELL:g}" for length in lengths)
