"""Everywhere that one piece can go, by a breadth-first search.

A *pose* is where screw A is and how many clockwise quarter turns the piece has made; pose 0 is the piece as
given. A *placement* is a set of cells, all inside the frame, that some pose covers. A *move* is a number
from 0 to 3 that stands for an entry of MOVES; `move ^ 1` undoes it.
"""

from typing import Annotated, NamedTuple

from pipeline.games.grid import Cell, Size
from pipeline.games.polypivot.puzzle import MAX_PIECE_CELLS, MAX_SIDE, Piece, Turn
from pipeline.kernels import Ints, blank, entry_kernel, kernel

MOVES: tuple[tuple[int, Turn], ...] = ((0, 1), (0, -1), (1, 1), (1, -1))  # pivot and turn
MAX_POSES = 2 * 4 * MAX_SIDE * MAX_SIDE  # either screw, in any turn, on any cell
NONE = -1


class Reach(NamedTuple):
    """The poses of one piece. All but `placements` are indexed by pose."""

    x: Ints
    y: Ints
    quarters: Ints
    after: Ints  # and by move: the next pose, or NONE for a move that isn't legal
    distance: Ints  # from pose 0
    placement: Ints  # or NONE for a pose that sticks out of the frame
    placements: Ints  # one row of cell numbers each, padded with NONE


class Explorer:
    width: int
    height: int
    cells: int
    cell_x: Annotated[Ints, MAX_PIECE_CELLS]  # from screw A, in pose 0
    cell_y: Annotated[Ints, MAX_PIECE_CELLS]
    screws: int
    screw_x: Annotated[Ints, 2]
    screw_y: Annotated[Ints, 2]
    poses: int
    x: Annotated[Ints, MAX_POSES]
    y: Annotated[Ints, MAX_POSES]
    quarters: Annotated[Ints, MAX_POSES]
    after: Annotated[Ints, MAX_POSES, 4]
    distance: Annotated[Ints, MAX_POSES]
    placement: Annotated[Ints, MAX_POSES]
    placement_count: int
    placements: Annotated[Ints, MAX_POSES, MAX_PIECE_CELLS]
    pose_at: Annotated[Ints, MAX_POSES]  # by the key that `pose_key` gives
    covered_by: Annotated[Ints, MAX_SIDE * MAX_SIDE]  # by cell: the last pose that covered it


def new_explorer(size: Size) -> Explorer:
    explorer = blank(Explorer)
    explorer.width, explorer.height = size
    return explorer


def reach(explorer: Explorer, piece: Piece) -> Reach:
    cells, pivots = piece.cells, piece.pivots
    a_x, a_y = pivots[0]
    explorer.x[0], explorer.y[0] = a_x, a_y
    explorer.cells, explorer.screws = len(cells), len(pivots)
    explorer.cell_x[: len(cells)] = [x - a_x for x, _ in cells]
    explorer.cell_y[: len(cells)] = [y - a_y for _, y in cells]
    explorer.screw_x[1], explorer.screw_y[1] = pivots[-1][0] - a_x, pivots[-1][1] - a_y
    poses, placements = explore(explorer)
    by_pose = explorer.x, explorer.y, explorer.quarters, explorer.after, explorer.distance, explorer.placement
    return Reach._make(
        [*(column[:poses].copy() for column in by_pose), explorer.placements[:placements].copy()]
    )


@entry_kernel
def explore(explorer: Explorer) -> tuple[int, int]:
    """Returns how many poses and placements there are."""
    area = explorer.width * explorer.height
    for key in range(8 * area):
        explorer.pose_at[key] = NONE
    for cell in range(area):
        explorer.covered_by[cell] = NONE
    explorer.poses = explorer.placement_count = 0
    find_pose(explorer, explorer.x[0], explorer.y[0], explorer.quarters[0], explorer.distance[0])
    pose = 0
    while pose < explorer.poses:
        explorer.placement[pose] = find_placement(explorer, pose)
        for move in range(4):
            explorer.after[pose, move] = pose_after(explorer, pose, move)
        pose += 1
    return explorer.poses, explorer.placement_count


@kernel
def pose_after(explorer: Explorer, pose: int, move: int) -> int:
    screw = move >> 1
    x, y = screw_cell(explorer, explorer.x[pose], explorer.y[pose], explorer.quarters[pose], screw)
    if screw >= explorer.screws or cell_number(explorer, x, y) == NONE:
        return NONE
    quarters = (explorer.quarters[pose] + (3 if move & 1 else 1)) & 3
    from_a_x, from_a_y = rotated(explorer.screw_x[screw], explorer.screw_y[screw], quarters)
    return find_pose(explorer, x - from_a_x, y - from_a_y, quarters, explorer.distance[pose] + 1)


@kernel
def find_pose(explorer: Explorer, x: int, y: int, quarters: int, distance: int) -> int:
    """The number of this pose, which joins the queue if it is new."""
    key = pose_key(explorer, x, y, quarters)
    if explorer.pose_at[key] == NONE:
        new = explorer.pose_at[key] = explorer.poses
        explorer.x[new], explorer.y[new], explorer.quarters[new] = x, y, quarters
        explorer.distance[new] = distance
        explorer.poses += 1
    pose: int = explorer.pose_at[key]
    return pose


@kernel
def pose_key(explorer: Explorer, x: int, y: int, quarters: int) -> int:
    """A pose that can move has a screw inside the frame, and is known by the first such screw."""
    for screw in range(explorer.screws):
        screw_x, screw_y = screw_cell(explorer, x, y, quarters, screw)
        cell = cell_number(explorer, screw_x, screw_y)
        if cell != NONE:
            return 8 * cell + 4 * screw + quarters
    return 0


@kernel
def find_placement(explorer: Explorer, pose: int) -> int:
    new = explorer.placement_count
    for index in range(explorer.cells):
        x, y = rotated(explorer.cell_x[index], explorer.cell_y[index], explorer.quarters[pose])
        cell = cell_number(explorer, explorer.x[pose] + x, explorer.y[pose] + y)
        if cell == NONE:
            return NONE
        explorer.placements[new, index] = cell
        explorer.covered_by[cell] = pose
    for index in range(explorer.cells, MAX_PIECE_CELLS):
        explorer.placements[new, index] = NONE
    for old in range(new):
        shared = 0
        while shared < explorer.cells and explorer.covered_by[explorer.placements[old, shared]] == pose:
            shared += 1
        if shared == explorer.cells:
            return old
    explorer.placement_count += 1
    return new


@kernel
def screw_cell(explorer: Explorer, x: int, y: int, quarters: int, screw: int) -> Cell:
    from_a_x, from_a_y = rotated(explorer.screw_x[screw], explorer.screw_y[screw], quarters)
    return x + from_a_x, y + from_a_y


@kernel
def cell_number(explorer: Explorer, x: int, y: int) -> int:
    return y * explorer.width + x if 0 <= x < explorer.width and 0 <= y < explorer.height else NONE


@kernel
def rotated(x: int, y: int, quarters: int) -> Cell:
    if quarters & 1:
        x, y = -y, x
    return (-x, -y) if quarters & 2 else (x, y)
