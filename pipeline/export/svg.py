"""Boards as SVG, on one sheet or a file each. Each board is a group of its own, named by the puzzle's id."""

from collections.abc import Iterator
from html import escape
from math import ceil, isqrt
from typing import Any

from pipeline.games import GAMES
from pipeline.games.drawing import Disc, Label, Shape, Stroke
from pipeline.games.puzzle import Puzzle
from pipeline.packs.format import Pack

CELL = 48  # pixels
MARGIN = 0.5  # cells
RIM = 0.0625  # round a lone board, for the outer half of its frame
MAX_COLUMNS = 4


def sheet_svg(pack: Pack[Any], answers: bool) -> bytes:
    draw, puzzles = GAMES[pack.game].exports.draw, pack.puzzles
    assert draw
    columns = min(MAX_COLUMNS, isqrt(len(puzzles) - 1) + 1)
    across = max(puzzle.width for puzzle in puzzles) + 2 * MARGIN
    down = max(puzzle.height for puzzle in puzzles) + 2 * MARGIN
    width, height = columns * across * CELL, ceil(len(puzzles) / columns) * down * CELL
    lines = [_opening(width, height), f'<rect width="{width:g}" height="{height:g}" fill="#fff"/>']
    for place, puzzle in enumerate(puzzles):
        row, column = divmod(place, columns)
        name, corner = escape(puzzle.id), _pixels(column * across + MARGIN, row * down + MARGIN)
        lines.append(f'<g id="{name}" transform="translate({corner})"><title>{name}</title>')
        caption = Label((puzzle.width / 2, puzzle.height + 0.25), puzzle.id, 0.2)
        lines += [*_elements([*draw(puzzle, answers), caption]), "</g>"]
    return "\n".join([*lines, "</svg>", ""]).encode()


def board_svg(game: str, puzzle: Puzzle, answer: bool) -> bytes:
    """One board with no caption and no background, to be placed on someone's own page."""
    draw = GAMES[game].exports.draw
    assert draw
    opening = _opening((puzzle.width + 2 * RIM) * CELL, (puzzle.height + 2 * RIM) * CELL)
    name = escape(puzzle.id)
    group = f'<g id="{name}" transform="translate({_pixels(RIM, RIM)})"><title>{name}</title>'
    return "\n".join([opening, group, *_elements(draw(puzzle, answer)), "</g>", "</svg>", ""]).encode()


def _opening(width: float, height: float) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" text-anchor="middle" '
        'stroke-linecap="round" stroke-linejoin="round">'
    )


def _elements(shapes: list[Shape]) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Stroke(points, width, shade):
                joined, grey = " ".join(_pixels(*point) for point in points), f"{round(255 * shade):02x}" * 3
                stroke = f'stroke="#{grey}" stroke-width="{_pixels(width)}"'
                yield f'<polyline points="{joined}" fill="none" {stroke}/>'
            case Disc((x, y), radius, rim):
                place = f'cx="{_pixels(x)}" cy="{_pixels(y)}" r="{_pixels(radius)}"'
                yield f'<circle {place} fill="#fff" stroke="#000" stroke-width="{_pixels(rim)}"/>'
            case Label((x, y), text, size):
                place = f'x="{_pixels(x)}" y="{_pixels(y + 0.36 * size)}"'
                yield f'<text {place} font-size="{_pixels(size)}">{escape(text)}</text>'


def _pixels(*lengths: float) -> str:
    return ",".join(f"{length * CELL:g}" for length in lengths)
