"""The reasons to reject a candidate, and the kernels that measure the shape of its cover."""

from collections import Counter
from typing import Annotated, Any, TypeVar

from pipeline.games.grid import Size
from pipeline.games.kernels import Ints, kernel, new_record
from pipeline.games.numberlink.generators.cover import NO_CELL, Cover, next_cell, repair
from pipeline.games.numberlink.generators.sizes import repair_moves
from pipeline.games.rng import Rng

PASSED = -1
REASONS = {
    (TOUCHING := 0): "a path still touches itself",
    (ADJACENT_ENDS := 1): "a pair's ends are adjacent",
    (FEW_TURNS := 2): "too few turns",
    (LITTLE_DETOUR := 3): "too little detour",
    (MANY_STRAIGHT_PATHS := 4): "too many straight paths",
    (EDGE_PATH := 5): "a path along the edge only makes the board smaller",
    (CLUES_ON_ONE_SIDE := 6): "the clues crowd to one side",
    (TOO_EASY := 7): "too low a score",
    (TOO_HARD := 8): "too high a score, or the grader can't finish the board",
    (AMBIGUOUS := 9): "more than one solution",
    (FEW_BRANCHES := 10): "too few branches",
    (MANY_BRANCHES := 11): "too many branches",
    (OUT_OF_NODES := 12): "the search ran out of nodes",
    (NOT_STRICT := 13): "the pairs can be joined without filling the board",
    (SOLUTION_MISSED := 14): "the search missed the solution",
    (MANY_TINY_PATHS := 15): "too many tiny paths",
    (SPIRAL := 16): "too many paths run side by side around one corner",
    (NO_COVER := 17): "the paths did not merge into so few pairs",
    (EASIER_IF_STRICT := 18): "no-touch might make it easier",
}


class Filters:
    """The settings that every generator's inner loop has. Each generator adds its own fields."""

    pairs: int
    repair_moves: int
    min_turns: int
    min_detour: int
    rejected: Annotated[Ints, len(REASONS)]  # by reason: the number of candidates so far


Layout = TypeVar("Layout", bound=Filters)


def new_filters(layout: type[Layout], size: Size, settings: Any) -> Layout:
    """Create a record from the `LevelSettings` of any generator."""
    record = new_record(layout)
    record.pairs, record.repair_moves = settings.pairs, repair_moves(size)
    record.min_turns, record.min_detour = settings.min_turns, settings.min_detour
    return record


def add_rejections(filters: Filters, rejected: Counter[str]) -> None:
    counts = enumerate(filters.rejected.tolist())
    rejected.update({REASONS[reason]: count for reason, count in counts if count})


@kernel
def repair_and_check(filters: Filters, cover: Cover, rng: Rng) -> int:
    """Return the reason to reject the cover, or PASSED."""
    if filters.repair_moves and not repair(cover, rng, filters.repair_moves):
        return TOUCHING
    return check_paths(filters, cover)


@kernel
def check_paths(filters: Filters, cover: Cover) -> int:
    if has_adjacent_ends(cover):
        return ADJACENT_ENDS
    if count_turns(cover) < filters.min_turns:
        return FEW_TURNS
    return LITTLE_DETOUR if total_detour(cover) < filters.min_detour else PASSED


@kernel
def check_layout(cover: Cover, allow_edge_path: bool) -> int:
    """Check what generator 1 does not. The smallest sizes have too few boards to do without edge paths."""
    if 3 * count_straight_paths(cover) > cover.paths:
        return MANY_STRAIGHT_PATHS
    if not allow_edge_path and has_edge_path(cover):
        return EDGE_PATH
    is_lopsided = 4 * clues_in_emptiest_half(cover) < 2 * cover.paths
    return CLUES_ON_ONE_SIDE if is_lopsided else PASSED


@kernel
def distance_between_ends(cover: Cover, path: int) -> int:
    """Return the distance between a path's ends, in steps across and down."""
    first_row, first_column = divmod(cover.ends[2 * path], cover.width)
    last_row, last_column = divmod(cover.ends[2 * path + 1], cover.width)
    distance: int = abs(first_row - last_row) + abs(first_column - last_column)
    return distance


@kernel
def has_adjacent_ends(cover: Cover) -> bool:
    adjacent = 0
    for path in range(cover.paths):
        adjacent += distance_between_ends(cover, path) == 1
    return adjacent > 0


@kernel
def total_detour(cover: Cover) -> int:
    """Return how many more steps the paths take than the distances between their ends."""
    steps = cover.cells - cover.paths
    for path in range(cover.paths):
        steps -= distance_between_ends(cover, path)
    return steps


@kernel
def count_turns(cover: Cover) -> int:
    corners = 0
    for cell in range(cover.cells):
        before, after = cover.links[cell, 0], cover.links[cell, 1]
        corners += before != NO_CELL and after != NO_CELL and before + after != 2 * cell
    return corners


@kernel
def count_straight_paths(cover: Cover) -> int:
    straight = 0
    for path in range(cover.paths):
        first, last = cover.ends[2 * path], cover.ends[2 * path + 1]
        in_line = first // cover.width == last // cover.width or first % cover.width == last % cover.width
        straight += in_line and cover.lengths[path] - 1 == distance_between_ends(cover, path)
    return straight


@kernel
def clues_in_emptiest_half(cover: Cover) -> int:
    """Compare the left, right, top and bottom halves. A middle row or column counts for both halves."""
    height = cover.cells // cover.width
    left = right = top = bottom = 0
    for end in range(2 * cover.paths):
        row, column = divmod(cover.ends[end], cover.width)
        left, right = left + (2 * column < cover.width), right + (2 * column + 1 >= cover.width)
        top, bottom = top + (2 * row < height), bottom + (2 * row + 1 >= height)
    return min(left, right, top, bottom)


@kernel
def has_edge_path(cover: Cover) -> bool:
    """Return whether a path stays on the edge and fills a whole side, which only makes the board smaller."""
    right, bottom = cover.width - 1, cover.cells // cover.width - 1
    found = 0
    for path in range(cover.paths):
        corners = inside = 0
        previous, cell = NO_CELL, cover.ends[2 * path]
        while cell != NO_CELL and not inside:
            row, column = divmod(cell, cover.width)
            sides = (row == 0) + (row == bottom) + (column == 0) + (column == right)
            corners, inside = corners + (sides == 2), sides == 0
            previous, cell = cell, next_cell(cover, cell, previous)
        found += corners > 1 and not inside
    return found > 0
