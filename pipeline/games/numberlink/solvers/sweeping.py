"""Asking the sweep about a whole board, from each of its four sides."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from pipeline.games.grid import Cell, Size
from pipeline.games.kernels import blank
from pipeline.games.numberlink.board import Board, Solution
from pipeline.games.numberlink.solvers import attempts
from pipeline.games.numberlink.solvers.position import Sweep
from pipeline.games.numberlink.solvers.search import KEPT_SOLUTIONS
from pipeline.games.numberlink.solvers.sweep import advance, restart
from pipeline.games.numberlink.spots import STRIDE

SIDES = TOP, BOTTOM, LEFT, RIGHT = range(4)


def sides_by_promise(board: Board) -> list[int]:
    """The side to start from can change the work a hundredfold. Clues that come late tend to make it more."""
    width, height = board.size
    top = bottom = left = right = 0
    for x, y in chain.from_iterable(board.pairs):
        top, bottom = top + (2 * y + 1) ** 2, bottom + (2 * (height - y) - 1) ** 2
        left, right = left + (2 * x + 1) ** 2, right + (2 * (width - x) - 1) ** 2
    # Each clue's depth counts as a share of the board's, squared.
    lateness = top * width**2, bottom * width**2, left * height**2, right * height**2
    return sorted(SIDES, key=lateness.__getitem__)


def slices(board: Board, side: int, mode: int) -> Iterator[tuple[int, Solution | None]]:
    """Sweep to the end. Each slice gives its nodes, and the solution at which it stopped, if any."""
    sweep = new_sweep(board, side)
    restart(sweep, mode)
    nodes = solutions = 0
    while not sweep.exhausted:
        advance(sweep, solutions + 1, nodes + attempts.NODES_PER_SLICE)
        before, known = nodes, solutions
        nodes, solutions = int(sweep.nodes), int(sweep.solutions)
        yield (
            nodes - before,
            _found(sweep, known % KEPT_SOLUTIONS, board, side) if solutions > known else None,
        )


def new_sweep(board: Board, side: int = TOP) -> Sweep:
    sweep, spots = blank(Sweep), _spots(board.size, side)
    sweep.width, sweep.height = board.size if side in (TOP, BOTTOM) else board.size[::-1]
    sweep.pairs = len(board.pairs)
    sweep.ends[: 2 * len(board.pairs)] = [spots[cell] for pair in board.pairs for cell in pair]
    for row, column in (divmod(spots[cell], STRIDE) for cell in board.blocked):
        sweep.blocked[row] |= 1 << column
    return sweep


def _found(sweep: Sweep, kept: int, board: Board, side: int) -> Solution:
    cell_at = _cells(board.size, side)
    cells = [cell_at[spot] for spot in sweep.found_spots[kept, : sweep.found_cells[kept]].tolist()]
    paths, start = [], 0
    for _, second in board.pairs:
        end = cells.index(second, start) + 1
        paths.append(cells[start:end])
        start = end
    return paths


@cache
def _spots(size: Size, side: int) -> dict[Cell, int]:
    """Each cell's spot, when that side of the board is on top."""

    def spot(x: int, y: int) -> int:
        column, row = [(x, y), (x, size.height - 1 - y), (y, x), (y, size.width - 1 - x)][side]
        return (row + 1) * STRIDE + column + 1

    return {cell: spot(*cell) for cell in size.cells()}


@cache
def _cells(size: Size, side: int) -> dict[int, Cell]:
    return {spot: cell for cell, spot in _spots(size, side).items()}
