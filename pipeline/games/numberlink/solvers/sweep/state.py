"""The sweep's state: the shapes that each cell can still have, and the links that follow from them.

A *link* joins two adjacent cells of a path, and a *strand* is a chain of links that are certain.

- A strand that starts at a clue has one open end, called its *tip*. A clue without a link is its own tip.
- Any other strand has two open ends, and each is the other's *mate*. A blank without a link is its own mate.

Every change is appended to a log called a *trail*. `propagate` reads the trail to find the consequences of
each change, and `undo` reads it to backtrack.
"""

from typing import Annotated

import numpy as np

from pipeline.games.kernels import Ints, kernel
from pipeline.games.numberlink.kernel_grid import CELLS, KEPT_SOLUTIONS, SPOTS, STRIDE, SolverRecord
from pipeline.games.numberlink.solvers.sweep.shapes import CERTAIN_LINKS, FITTING, WITH_LINK, row_of

MAX_CHANGES = 10 * CELLS  # a cell has at most nine shapes to lose
CLOSED = 0  # in `mates`: the cell is not an open end
FIELD_BITS = 16  # An entry of the trail packs three fields of this size.
FIELD = (1 << FIELD_BITS) - 1
unsigned = np.uint64  # With an unsigned index, numba skips its check for a negative index.
OFFSETS = np.array([1, STRIDE, -1, -STRIDE, STRIDE + 1, STRIDE - 1, -STRIDE - 1, -STRIDE + 1])
FIRST_DIRECTION = np.array([0, *((mask & -mask).bit_length() - 1 for mask in range(1, 16))])


class Sweep(SolverRecord):
    unmeasured: int  # An input: 1 allows pruning that changes the counters.
    # The solutions found
    unfilled: int  # solutions that leave a cell empty
    found_cells: Annotated[Ints, KEPT_SOLUTIONS]
    found_spots: Annotated[Ints, KEPT_SOLUTIONS, CELLS]  # all paths in turn, each from its first end
    # The position, by spot
    contradiction: int  # 0 or 1
    shapes: Annotated[Ints, SPOTS]
    links: Annotated[Ints, SPOTS]
    mates: Annotated[Ints, SPOTS]  # ~p for a tip of pair p, the mate for another open end, else CLOSED
    # The trail of removed shapes
    changes: int
    propagated: int  # the number of changes that `propagate` has handled
    trail: Annotated[Ints, MAX_CHANGES]  # see `change_at`
    # The trail of links made
    joins: int
    join_spots: Annotated[Ints, CELLS]
    join_directions: Annotated[Ints, CELLS]
    near_mates: Annotated[Ints, CELLS]
    far_mates: Annotated[Ints, CELLS]
    # The stack, which lets a sweep pause and continue
    cells: int
    order: Annotated[Ints, CELLS]  # the spots that aren't blocked, in reading order
    depth: int
    places: Annotated[Ints, CELLS]  # by depth: the index in `order` of the cell that branches
    untried: Annotated[Ints, CELLS]
    changes_at: Annotated[Ints, CELLS]
    joins_at: Annotated[Ints, CELLS]
    # Working space for walks over the board. A mark is set if it equals `walk`, so marks need no clearing.
    walk: int
    spot_marks: Annotated[Ints, SPOTS]
    pair_marks: Annotated[Ints, CELLS // 2]
    has_both_tips_on_rim: Annotated[Ints, CELLS // 2]
    rim_pairs: Annotated[Ints, CELLS]  # the pair of each tip along the rim
    meetings: int  # how many exits of tips the rim has met
    first_meeting: Annotated[Ints, SPOTS]
    last_meeting: Annotated[Ints, SPOTS]
    exits_left: Annotated[Ints, SPOTS]
    first_tips: Annotated[Ints, CELLS // 2]  # by pair
    spans: int  # how many pairs have both tips on the rim
    span_tips: Annotated[Ints, CELLS // 2, 2]


@kernel
def narrow(sweep: Sweep, spot: int, allowed: int) -> None:
    """Remove all but the `allowed` shapes from a cell."""
    # The entry is written even if nothing changed. That is faster than a branch that is hard to predict.
    changes, contradiction = sweep.changes, sweep.contradiction
    before = sweep.shapes[unsigned(spot)]
    after = sweep.shapes[unsigned(spot)] = before & allowed
    sweep.trail[unsigned(changes)] = (after << FIELD_BITS | before) << FIELD_BITS | spot
    sweep.changes, sweep.contradiction = changes + (after != before), contradiction | (after == 0)


@kernel
def change_at(sweep: Sweep, index: int) -> tuple[int, int, int]:
    """Unpack an entry of the trail into the spot, its shapes before and its shapes after."""
    change = sweep.trail[unsigned(index)]
    return change & FIELD, change >> FIELD_BITS & FIELD, change >> 2 * FIELD_BITS & FIELD


@kernel
def propagate(sweep: Sweep) -> None:
    """Apply the consequences of each new change, until none is left or there is a contradiction."""
    while sweep.propagated < sweep.changes and not sweep.contradiction:
        spot, _, shapes = change_at(sweep, sweep.propagated)
        sweep.propagated += 1
        if shapes != sweep.shapes[spot]:
            continue  # A later entry for this cell has fewer shapes, so it covers this entry too.
        row = row_of(shapes)
        for direction in range(8):
            narrow(sweep, spot + OFFSETS[direction], FITTING[row, direction])
        new = CERTAIN_LINKS[row] & ~sweep.links[spot]
        while new and not sweep.contradiction:
            join(sweep, spot, FIRST_DIRECTION[new])
            new &= new - 1


@kernel
def join(sweep: Sweep, spot: int, direction: int) -> None:
    """Link two open ends."""
    beside = spot + OFFSETS[direction]
    near, far = sweep.mates[spot], sweep.mates[beside]
    if near == beside or (near < 0 and far < 0 and near != far):
        sweep.contradiction = 1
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
        sweep.contradiction |= touches_itself(sweep, ~near)
    else:
        check_open_end(sweep, max(near, far))


@kernel
def check_open_end(sweep: Sweep, end: int) -> None:
    """Apply two rules to an open end and the open ends beside it.

    Adjacent tips are linked if, and only if, they belong to one pair. Adjacent mates that are not linked to
    each other are a contradiction, because their path would run alongside itself.
    """
    mate = sweep.mates[end]
    for direction in range(4):
        beside = end + OFFSETS[direction]
        if mate < 0 and sweep.mates[beside] < 0:
            linked = WITH_LINK[direction]
            narrow(sweep, end, linked if sweep.mates[beside] == mate else ~linked)
        elif mate == beside and sweep.links[end] != 1 << direction:
            sweep.contradiction = 1


@kernel
def touches_itself(sweep: Sweep, pair: int) -> bool:
    """Return whether a finished path has two adjacent cells that are not linked."""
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
    """Return the spot at the other end of a link, and that spot's other link."""
    direction = FIRST_DIRECTION[link]
    spot += OFFSETS[direction]
    return spot, sweep.links[spot] ^ 1 << (direction ^ 2)


@kernel
def undo(sweep: Sweep, changes: int, joins: int) -> None:
    """Restore the position in which the two trails had these lengths."""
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
    sweep.changes = sweep.propagated = changes
    sweep.joins, sweep.contradiction = joins, 0


@kernel
def toggle_link(sweep: Sweep, spot: int, direction: int) -> None:
    sweep.links[spot] ^= 1 << direction
    sweep.links[spot + OFFSETS[direction]] ^= 1 << (direction ^ 2)
