"""Rejects covers that are valid but ugly, such as those with a spiral or with many tiny paths."""

from pipeline.games.kernels import kernel, pasted_kernel
from pipeline.games.numberlink.generators import filters
from pipeline.games.numberlink.generators.cover import NO_CELL, Cover
from pipeline.games.numberlink.generators.filters import PASSED, Filters
from pipeline.games.numberlink.generators.v3.merging import TINY_PATH


class Looks(Filters):
    allow_edge_path: int
    max_tiny_paths: int
    max_nested_corners: int


@pasted_kernel
def check_looks(looks: Looks, cover: Cover) -> int:
    """Return the reason to reject the cover, or PASSED."""
    outcome = filters.check_paths(looks, cover)
    if outcome == PASSED:
        outcome = filters.check_layout(cover, looks.allow_edge_path != 0)
    if outcome == PASSED and most_nested_corners(cover) > looks.max_nested_corners:
        return filters.SPIRAL
    return outcome


@kernel
def count_tiny_paths(cover: Cover) -> int:
    tiny = 0
    for path in range(cover.paths):
        tiny += cover.lengths[path] <= TINY_PATH
    return tiny


@kernel
def most_nested_corners(cover: Cover) -> int:
    """Return the length of the longest diagonal chain of corners that each lie inside the one before."""
    longest = 0
    for start in range(cover.cells):
        cell, length, diagonal = start, 0, inner_diagonal(cover, start)
        while diagonal and inner_diagonal(cover, cell) == diagonal:
            cell, length = cell + diagonal, length + 1
        longest = max(longest, length)
    return longest


@kernel
def inner_diagonal(cover: Cover, cell: int) -> int:
    """Return the step from a corner to the cell inside it, or 0 if the cell is not a corner."""
    before, after = cover.links[cell, 0], cover.links[cell, 1]
    return 0 if NO_CELL in (before, after) else before + after - 2 * cell
