"""The rules about board sizes that all generators share."""

from pipeline.games.grid import Size

SHORTEST_PATH = 3  # cells


def is_strict(size: Size) -> bool:
    """Return whether generated boards of this size are strict.

    A *strict* board has one solution even if cells may stay empty. Small sizes have too few strict boards.
    """
    return size.area >= 35


def repair_moves(size: Size) -> int:
    """Return the budget of `cover.repair`. The smallest boards are far more varied without any repair."""
    return 400 * size.area if is_strict(size) else 0


def has_few_boards(size: Size) -> bool:
    """Return whether this size has so few boards that independent daily draws would repeat."""
    return size.area < 64


def measured_by_search(size: Size) -> bool:
    """Return whether the search measures boards of this size, from generator 2 on. If not, the sweep does."""
    return size.area <= 64
