"""Finds second solutions quickly, by looking at one small part of a large board at a time.

Most covers have a second solution, and the sweep is slow to find it on a large board. But the two solutions
usually differ only in a small area. So we first sweep *windows*, with everything outside them left as it is.
A window can only reject a cover. The proof that a cover is strict is always a sweep of the whole board.
"""

from functools import cache
from typing import NamedTuple

from pipeline.games.grid import Size
from pipeline.games.kernels import entry_kernel
from pipeline.games.numberlink.generators.cover import NO_CELL, Cover, next_cell
from pipeline.games.numberlink.kernel_grid import STRIDE, BoardRecord, toggle
from pipeline.games.numberlink.solvers import sweep
from pipeline.games.numberlink.solvers.sweep.state import Sweep

SIDES_AND_STEPS = (7, 3), (11, 3), (15, 5)  # a window's side, and the largest step to the next window
NODES_PER_WINDOW = 5_000


class Window(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def ambiguous_window(record: Sweep, cover: Cover, size: Size, previous: Window | None) -> Window | None:
    """Return a window in which the paths can be joined in another way, or None if none was found.

    The search starts at the `previous` such window, because the cover has changed only around that one.
    """
    for windows in _windows(size):
        start = windows.index(previous) if previous in windows else 0
        for window in windows[start:] + windows[:start]:
            load_window(record, cover, *window)
            if sweep.prove_strict(record, NODES_PER_WINDOW) == sweep.NOT_STRICT:
                return window
    return None


@cache
def _windows(size: Size) -> list[list[Window]]:
    """Return a list of overlapping windows for each window side, from the smallest."""
    return [
        [
            Window(left, top, width, height)
            for top, height in _spans(size.height, side, step)
            for left, width in _spans(size.width, side, step)
        ]
        for side, step in SIDES_AND_STEPS
        if side + step <= max(size)
    ]


def _spans(length: int, side: int, step: int) -> list[tuple[int, int]]:
    """Return the start and the length of each window along one side of the board."""
    if length <= side:
        return [(0, length)]
    steps = (length - side + step - 1) // step
    return [(number * (length - side) // steps, side) for number in range(steps + 1)]


@entry_kernel
def load_window(record: BoardRecord, cover: Cover, left: int, top: int, width: int, height: int) -> None:
    """Make a board of part of the cover. Each stretch of a path there is a pair. Other cells are blocked."""
    record.width, record.height, record.pairs = width, height, 0
    for row in range(height + 2):
        record.blocked[row] = (1 << width + 2) - 1
    for path in range(cover.paths):
        previous, cell, previous_spot, length = NO_CELL, cover.ends[2 * path], 0, 0
        while cell != NO_CELL:
            x, y = cell % cover.width - left, cell // cover.width - top
            spot = (y + 1) * STRIDE + x + 1
            length = length + 1 if 0 <= x < width and 0 <= y < height else 0
            if length == 2:
                record.ends[2 * record.pairs] = previous_spot
                record.pairs += 1
                toggle(record.blocked, previous_spot)
            if length >= 2:
                record.ends[2 * record.pairs - 1] = spot
                toggle(record.blocked, spot)
            previous, cell, previous_spot = cell, next_cell(cover, cell, previous), spot
