"""A Numberlink board, and the one form that stands for all its turned and mirrored copies."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from pipeline.games.grid import Cell, Size, reading_order

Pair = tuple[Cell, Cell]
Path = Sequence[Cell]
Solution = Sequence[Path]  # one path a pair, from its first end to its second
Rule = Literal["cover", "free"]  # whether every cell must be used
RULES: tuple[Rule, ...] = ("cover", "free")

MAX_SIDE = 50


class Board(NamedTuple):
    size: Size
    pairs: tuple[Pair, ...]


def in_reading_order(paths: Iterable[Path]) -> tuple[tuple[Cell, ...], ...]:
    """Orient and number paths by where their ends lie, so that the order gives nothing away."""
    oriented = [path if reading_order(path[0]) < reading_order(path[-1]) else path[::-1] for path in paths]
    return tuple(map(tuple, sorted(oriented, key=lambda path: reading_order(path[0]))))


def count_turns(solution: Solution) -> int:
    corners = (zip(path, path[2:], strict=False) for path in solution)
    return sum(x != later_x and y != later_y for path in corners for (x, y), (later_x, later_y) in path)


def upright(size: Size) -> Size:
    return Size(min(size), max(size))


@cache
def symmetries(size: Size) -> list[dict[Cell, int]]:
    """Each way to turn or mirror a board onto its upright size, as every cell's place in reading order."""

    def place(cell: Cell, flip_x: bool, flip_y: bool, transpose: bool) -> int:
        x = size.width - 1 - cell[0] if flip_x else cell[0]
        y = size.height - 1 - cell[1] if flip_y else cell[1]
        return x * size.height + y if transpose else y * size.width + x

    both = (False, True)
    transposes = both if size.width == size.height else (size.width > size.height,)
    return [{cell: place(cell, *way) for cell in size.cells()} for way in product(both, both, transposes)]


def canonical(board: Board) -> Board:
    """The copy whose pairs come first in reading order."""
    size = upright(board.size)
    first = min(
        sorted([sorted((places[start], places[end])) for start, end in board.pairs])
        for places in symmetries(board.size)
    )
    width = size.width
    return Board(size, tuple(((a % width, a // width), (b % width, b // width)) for a, b in first))


def fingerprint(board: Board) -> str:
    size, pairs = canonical(board)
    ends = " ".join(f"{x},{y}" for pair in pairs for x, y in pair)
    return hashlib.sha256(f"{size} {ends}".encode()).hexdigest()[:12]
