"""A position of the sweep: what each cell can still be, and what follows from that.

A *strand* is a run of certain links. A strand that starts at a clue has one open end, its *tip*; a clue with
no link yet is its own tip. Any other strand has two open ends, which are each other's *mate*; a blank with
no link yet is its own mate. Every change goes on a trail, from which it is followed up and later undone.
"""

from typing import Annotated

import numpy as np

from pipeline.games.kernels import Ints, kernel
from pipeline.games.numberlink.solvers.search import KEPT_SOLUTIONS
from pipeline.games.numberlink.solvers.shapes import CERTAIN_LINKS, FITTING, WITH_LINK, row_of
from pipeline.games.numberlink.spots import CELLS, ROWS, SPOTS, STRIDE

MAX_CHANGES = 10 * CELLS  # a cell has at most nine shapes to lose
CLOSED = 0
FIELD_BITS = 16
FIELD = (1 << FIELD_BITS) - 1
unsigned = np.uint64  # as an index, it spares numba's check for a negative one
OFFSETS = np.array([1, STRIDE, -1, -STRIDE, STRIDE + 1, STRIDE - 1, -STRIDE - 1, -STRIDE + 1])
FIRST_DIRECTION = np.array([0, *((mask & -mask).bit_length() - 1 for mask in range(1, 16))])


class Sweep:
    # The question
    width: int
    height: int
    pairs: int
    ends: Annotated[Ints, CELLS]  # pair p has the spots 2p and 2p + 1
    blocked: Annotated[Ints, ROWS]  # by row: a mask of its blocked spots
    # The answer so far
    exhausted: int
    solutions: int
    unfilled: int  # solutions that leave a cell empty
    found_cells: Annotated[Ints, KEPT_SOLUTIONS]
    found_spots: Annotated[Ints, KEPT_SOLUTIONS, CELLS]  # path after path, each from its first end
    nodes: int
    forced_moves: int
    branches: int
    first_branch_depth: int
    # The position, by spot
    broken: int
    shapes: Annotated[Ints, SPOTS]
    links: Annotated[Ints, SPOTS]
    mates: Annotated[Ints, SPOTS]  # of an open end its mate, of pair p's tips ~p, else CLOSED
    # The trail of shapes lost
    changes: int
    followed: int
    trail: Annotated[Ints, MAX_CHANGES]  # see `change_at`
    # The trail of links made
    joins: int
    join_spots: Annotated[Ints, CELLS]
    join_directions: Annotated[Ints, CELLS]
    near_mates: Annotated[Ints, CELLS]
    far_mates: Annotated[Ints, CELLS]
    # The stack, which lets a sweep pause and go on
    cells: int
    order: Annotated[Ints, CELLS]  # the spots that aren't blocked, in reading order
    depth: int
    places: Annotated[Ints, CELLS]
    untried: Annotated[Ints, CELLS]
    changes_at: Annotated[Ints, CELLS]
    joins_at: Annotated[Ints, CELLS]
    # Scratch for walks. A mark counts only if it equals `walk`, so none is ever wiped.
    walk: int
    spot_marks: Annotated[Ints, SPOTS]
    pair_marks: Annotated[Ints, CELLS // 2]
    both_met: Annotated[Ints, CELLS // 2]
    met: Annotated[Ints, CELLS]


@kernel
def narrow(sweep: Sweep, spot: int, allowed: int) -> None:
    # Whether anything changes is too hard for a processor to predict, so the entry is written either way.
    changes, broken = sweep.changes, sweep.broken
    before = sweep.shapes[unsigned(spot)]
    after = sweep.shapes[unsigned(spot)] = before & allowed
    sweep.trail[unsigned(changes)] = (after << FIELD_BITS | before) << FIELD_BITS | spot
    sweep.changes, sweep.broken = changes + (after != before), broken | (after == 0)


@kernel
def change_at(sweep: Sweep, index: int) -> tuple[int, int, int]:
    """The spot, and its shapes before and after."""
    change = sweep.trail[unsigned(index)]
    return change & FIELD, change >> FIELD_BITS & FIELD, change >> 2 * FIELD_BITS & FIELD


@kernel
def propagate(sweep: Sweep) -> None:
    """Follow up every change, until nothing more follows or the position is broken."""
    while sweep.followed < sweep.changes and not sweep.broken:
        spot, _, shapes = change_at(sweep, sweep.followed)
        sweep.followed += 1
        if shapes != sweep.shapes[spot]:
            continue  # a later change covers this one
        row = row_of(shapes)
        for direction in range(8):
            narrow(sweep, spot + OFFSETS[direction], FITTING[row, direction])
        new = CERTAIN_LINKS[row] & ~sweep.links[spot]
        while new and not sweep.broken:
            join(sweep, spot, FIRST_DIRECTION[new])
            new &= new - 1


@kernel
def join(sweep: Sweep, spot: int, direction: int) -> None:
    """Link two open ends."""
    beside = spot + OFFSETS[direction]
    near, far = sweep.mates[spot], sweep.mates[beside]
    if near == beside or (near < 0 and far < 0 and near != far):
        sweep.broken = 1
        return
    sweep.join_spots[sweep.joins], sweep.join_directions[sweep.joins] = spot, direction
    sweep.near_mates[sweep.joins], sweep.far_mates[sweep.joins] = near, far
    sweep.joins += 1
    toggle_link(sweep, spot, direction)
    sweep.mates[spot] = sweep.mates[beside] = CLOSED
    if near > 0:
        sweep.mates[near] = far
    if far > 0:
        sweep.mates[far] = near
    if near == far:
        sweep.broken |= touches_itself(sweep, ~near)
    else:
        look_around(sweep, max(near, far))


@kernel
def look_around(sweep: Sweep, end: int) -> None:
    """Tips side by side link if they are a pair, and only then. Mates side by side would be a touch."""
    mate = sweep.mates[end]
    for direction in range(4):
        beside = end + OFFSETS[direction]
        if mate < 0 and sweep.mates[beside] < 0:
            linked = WITH_LINK[direction]
            narrow(sweep, end, linked if sweep.mates[beside] == mate else ~linked)
        elif mate == beside and sweep.links[end] != 1 << direction:
            sweep.broken = 1


@kernel
def touches_itself(sweep: Sweep, pair: int) -> bool:
    """Whether a finished path has two cells side by side that aren't linked."""
    sweep.walk += 1
    spot = sweep.ends[2 * pair]
    onward = sweep.links[spot]
    while onward:
        sweep.spot_marks[spot] = sweep.walk
        spot, onward = follow(sweep, spot, onward)
        earlier = 0
        for direction in range(4):
            earlier += sweep.spot_marks[spot + OFFSETS[direction]] == sweep.walk
        if earlier > 1:
            return True
    return False


@kernel
def follow(sweep: Sweep, spot: int, link: int) -> tuple[int, int]:
    """The spot across a link, and that spot's other link."""
    direction = FIRST_DIRECTION[link]
    spot += OFFSETS[direction]
    return spot, sweep.links[spot] ^ 1 << (direction ^ 2)


@kernel
def undo(sweep: Sweep, changes: int, joins: int) -> None:
    """Go back to where the trails had these lengths."""
    for change in range(sweep.changes - 1, changes - 1, -1):
        spot, before, _ = change_at(sweep, change)
        sweep.shapes[spot] = before
    for made in range(sweep.joins - 1, joins - 1, -1):
        spot, direction = sweep.join_spots[made], sweep.join_directions[made]
        beside, near, far = spot + OFFSETS[direction], sweep.near_mates[made], sweep.far_mates[made]
        toggle_link(sweep, spot, direction)
        if near > 0:
            sweep.mates[near] = spot
        if far > 0:
            sweep.mates[far] = beside
        sweep.mates[spot], sweep.mates[beside] = near, far
    sweep.changes = sweep.followed = changes
    sweep.joins, sweep.broken = joins, 0


@kernel
def toggle_link(sweep: Sweep, spot: int, direction: int) -> None:
    sweep.links[spot] ^= 1 << direction
    sweep.links[spot + OFFSETS[direction]] ^= 1 << (direction ^ 2)
