"""Measures of a cover's shape, for the filters that run before any solver."""

from pipeline.games.kernels import kernel
from pipeline.games.numberlink.generators.cover import NONE, Cover, onward


@kernel
def span(cover: Cover, path: int) -> int:
    """The distance between a path's ends."""
    first_row, first_column = divmod(cover.ends[2 * path], cover.width)
    last_row, last_column = divmod(cover.ends[2 * path + 1], cover.width)
    distance: int = abs(first_row - last_row) + abs(first_column - last_column)
    return distance


@kernel
def has_adjacent_ends(cover: Cover) -> bool:
    adjacent = 0
    for path in range(cover.paths):
        adjacent += span(cover, path) == 1
    return adjacent > 0


@kernel
def detour(cover: Cover) -> int:
    steps = cover.cells - cover.paths
    for path in range(cover.paths):
        steps -= span(cover, path)
    return steps


@kernel
def turns(cover: Cover) -> int:
    corners = 0
    for cell in range(cover.cells):
        before, after = cover.links[cell, 0], cover.links[cell, 1]
        corners += before != NONE and after != NONE and before + after != 2 * cell
    return corners


@kernel
def straight_paths(cover: Cover) -> int:
    straight = 0
    for path in range(cover.paths):
        first, last = cover.ends[2 * path], cover.ends[2 * path + 1]
        in_line = first // cover.width == last // cover.width or first % cover.width == last % cover.width
        straight += in_line and cover.lengths[path] - 1 == span(cover, path)
    return straight


@kernel
def clues_in_emptiest_half(cover: Cover) -> int:
    """Of the left, right, top and bottom halves. A middle row or column belongs to both of its own."""
    height = cover.cells // cover.width
    left = right = top = bottom = 0
    for end in range(2 * cover.paths):
        row, column = divmod(cover.ends[end], cover.width)
        left, right = left + (2 * column < cover.width), right + (2 * column + 1 >= cover.width)
        top, bottom = top + (2 * row < height), bottom + (2 * row + 1 >= height)
    return min(left, right, top, bottom)


@kernel
def has_trimming_path(cover: Cover) -> bool:
    """Whether a path keeps to the edge and takes a whole side, which only makes the board smaller."""
    right, bottom = cover.width - 1, cover.cells // cover.width - 1
    trimming = 0
    for path in range(cover.paths):
        corners = inside = 0
        previous, cell = NONE, cover.ends[2 * path]
        while cell != NONE and not inside:
            row, column = divmod(cell, cover.width)
            sides = (row == 0) + (row == bottom) + (column == 0) + (column == right)
            corners, inside = corners + (sides == 2), sides == 0
            previous, cell = cell, onward(cover, cell, previous)
        trimming += corners > 1 and not inside
    return trimming > 0
