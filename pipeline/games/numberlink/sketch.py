"""A *sketch* is a partly drawn board, which generator 3 finishes."""

from typing import NamedTuple

from pipeline.games.grid import Cell, Size


class Sketch(NamedTuple):
    size: Size
    blocked: frozenset[Cell] = frozenset()  # cells that are not part of the board
    numbered: frozenset[Cell] = frozenset()  # cells that must hold a number; none is on a kept path
    kept: tuple[tuple[Cell, ...], ...] = ()  # paths that must be in the solution, with numbers at their ends
