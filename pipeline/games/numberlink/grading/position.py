"""The grader's record, and the changes that can be made to its position.

A cell's links are masks of directions. Pair p is path p; a loose path is named after one of its spots.
Every change lists its spots in `changed`, which tells each technique where to look, and undoes a what-if.
"""

from typing import Annotated

from pipeline.games.kernels import Ints, kernel
from pipeline.games.numberlink.spots import CELLS, ROWS, SPOTS, offset

FIRST_LOOSE = CELLS // 2
PATHS = FIRST_LOOSE + SPOTS
NOBODY = -1
# A cell is listed at the start, twice for each link, and when its path doubles or gets its number.
MAX_CHANGES = CELLS * (1 + 8 + CELLS.bit_length() + 1)


class Grader:
    # The question
    width: int
    height: int
    pairs: int
    ends: Annotated[Ints, CELLS]  # pair p has the spots 2p and 2p + 1
    blocked: Annotated[Ints, ROWS]
    strict: int
    ceiling: int
    # The answer so far
    ending: int
    rank: int
    what_ifs: int
    what_if_length: int
    points: int
    score: int
    work: int  # rounds, with those inside what-ifs
    # The position
    broken: int  # whether a contradiction has been met
    needed: Annotated[Ints, SPOTS]  # the links that the cell has in a solution
    open: Annotated[Ints, SPOTS]
    drawn: Annotated[Ints, SPOTS]
    path: Annotated[Ints, SPOTS]
    tips: Annotated[Ints, PATHS, 2]
    length: Annotated[Ints, PATHS]
    loose: Annotated[Ints, ROWS]
    rightward: Annotated[Ints, ROWS]  # cells whose link to the right is not off
    downward: Annotated[Ints, ROWS]
    changes: int
    changed: Annotated[Ints, MAX_CHANGES]
    tidied: int
    seen: Annotated[Ints, 3]  # by rank: the changes that the technique has looked at
    # The position before a supposition
    kept_changes: int
    kept_open: Annotated[Ints, SPOTS]
    kept_drawn: Annotated[Ints, SPOTS]
    kept_path: Annotated[Ints, SPOTS]
    kept_tips: Annotated[Ints, PATHS, 2]
    kept_length: Annotated[Ints, PATHS]
    kept_loose: Annotated[Ints, ROWS]
    kept_rightward: Annotated[Ints, ROWS]
    kept_downward: Annotated[Ints, ROWS]
    # What this round has found
    marks: int
    marked: Annotated[Ints, CELLS]
    to_draw: Annotated[Ints, SPOTS]
    to_close: Annotated[Ints, SPOTS]
    # The search for the shortest what-ifs, which can pause and go on
    suppositions: int
    supposed: Annotated[Ints, 4 * CELLS]
    tried: int
    longest: int  # the length beyond which a supposition is dropped
    refutations: int
    refuted: Annotated[Ints, 4 * CELLS]  # the suppositions of every what-if round so far
    earlier_refutations: int  # those of the rounds before this one
    harmless: Annotated[Ints, SPOTS, 2]  # by spot, then off or on: links known to lead to no contradiction
    # Scratch for the techniques
    unseen: Annotated[Ints, ROWS]
    region: Annotated[Ints, ROWS]
    checked: Annotated[Ints, PATHS]  # by path: the value of `work` when it was last looked at


@kernel
def mark(grader: Grader, spot: int, to_draw: int, to_close: int) -> None:
    """Note links for `settle`. Until then the position stays as the round found it."""
    if not grader.to_draw[spot] | grader.to_close[spot]:
        grader.marked[grader.marks] = spot
        grader.marks += 1
    grader.to_draw[spot] |= to_draw
    grader.to_close[spot] |= to_close


@kernel
def settle(grader: Grader) -> None:
    """Draw and close the marked links, then close the impossible ones. Their order makes no difference."""
    for place in range(grader.marks):
        spot = grader.marked[place]
        links, grader.to_draw[spot] = grader.to_draw[spot] & ~grader.drawn[spot], 0
        if grader.to_close[spot]:
            note(grader, spot)
        while links:
            draw(grader, spot, first(links))
            links &= links - 1
    for change in range(grader.tidied, grader.changes):
        spot = grader.changed[change]
        grader.broken |= grader.to_close[spot] & grader.drawn[spot] != 0
        links, grader.to_close[spot] = grader.to_close[spot] | impossible_links(grader, spot), 0
        links &= grader.open[spot]
        while links:
            close(grader, spot, first(links))
            links &= links - 1
    grader.marks, grader.tidied = 0, grader.changes


@kernel
def draw(grader: Grader, spot: int, direction: int) -> None:
    other = spot + offset(direction)
    path, beyond = grader.path[spot], grader.path[other]
    if not (missing(grader, spot) and missing(grader, other)) or clash(path, beyond):
        grader.broken = 1
        return
    take_link(grader, spot, direction)
    grader.drawn[spot] |= 1 << direction
    grader.drawn[other] |= 1 << (direction ^ 2)
    if path != beyond:
        tip, cell = (spot, other) if outranks(grader, path, beyond) else (other, spot)
        absorb(grader, tip, cell)


@kernel
def absorb(grader: Grader, tip: int, cell: int) -> None:
    """Add the loose path that starts at `cell` to the one that ended at `tip`."""
    path, previous = grader.path[tip], tip
    cells = grader.length[grader.path[cell]]
    for _ in range(cells):
        grader.path[cell] = path
        grader.loose[cell >> 6] &= ~((path < FIRST_LOOSE) << (cell & 63))
        note(grader, cell)
        previous, cell = cell, onward(grader, cell, previous)
    grader.length[path] += cells
    grader.tips[path, 0 if grader.tips[path, 0] == tip else 1] = previous


@kernel
def close(grader: Grader, spot: int, direction: int) -> None:
    other = spot + offset(direction)
    take_link(grader, spot, direction)
    grader.broken |= (spare(grader, spot) < 0) | (spare(grader, other) < 0)
    corner = min(spot, other)
    grader.rightward[corner >> 6] &= ~((~direction & 1) << (corner & 63))
    grader.downward[corner >> 6] &= ~((direction & 1) << (corner & 63))


@kernel
def take_link(grader: Grader, spot: int, direction: int) -> None:
    other = spot + offset(direction)
    grader.open[spot] ^= 1 << direction
    grader.open[other] ^= 1 << (direction ^ 2)
    note(grader, spot)
    note(grader, other)


@kernel
def impossible_links(grader: Grader, spot: int) -> int:
    """The directions in which a new link would branch, join two numbers or close a loop."""
    if not missing(grader, spot):
        return 15
    links = 0
    for direction in range(4):
        links |= clash(grader.path[spot], grader.path[spot + offset(direction)]) << direction
    return links


@kernel
def clash(path: int, other: int) -> bool:
    return path >= FIRST_LOOSE if path == other else max(path, other) < FIRST_LOOSE


@kernel
def note(grader: Grader, spot: int) -> None:
    grader.changed[grader.changes] = spot
    grader.changes += 1


@kernel
def missing(grader: Grader, spot: int) -> int:
    links: int = grader.needed[spot] - how_many(grader.drawn[spot])
    return links


@kernel
def spare(grader: Grader, spot: int) -> int:
    """How many of its open links the cell can do without."""
    links: int = how_many(grader.open[spot] | grader.drawn[spot]) - grader.needed[spot]
    return links


@kernel
def outranks(grader: Grader, path: int, other: int) -> bool:
    """Whether `path` keeps its name when the two join."""
    return path < FIRST_LOOSE or (other >= FIRST_LOOSE and grader.length[path] > grader.length[other])


@kernel
def onward(grader: Grader, spot: int, previous: int) -> int:
    """The next cell along the path, or any spot at its end."""
    links = grader.drawn[spot]
    following = spot + offset(first(links))
    return spot + offset(first(links & (links - 1))) if following == previous else following


@kernel
def first(links: int) -> int:
    lowest = links & -links
    return (lowest >> 1) - (lowest >> 3)


@kernel
def how_many(links: int) -> int:
    return 0x4332_3221_3221_2110 >> 4 * links & 7  # one hex digit for each of the 16 masks
