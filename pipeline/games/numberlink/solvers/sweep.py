"""The sweep: a depth-first search that gives each cell its shape, in reading order.

It finds the canonical solutions (see `shapes`) in which no path touches itself. Every solution leads to one
of those by steps that each leave a cell empty. So under FREE, a board is strict exactly when the sweep finds
one solution and it fills the board. Under FILLED it finds just the solutions of the rule `no-touch`.

Python and kernels call it alike. One record, `blank(position.Sweep)`, serves any number of boards:

1. Set `width`, `height`, `pairs`, `ends` and any `blocked`, in spots as for the search.
2. Call `prove_strict(sweep, max_nodes)`. Or call `restart(sweep, mode)`, and then
   `advance(sweep, max_solutions, max_nodes)` with limits that rise as you like.
3. Read `exhausted`, `solutions`, `unfilled` and the counts. Solution n, from 0, is in `found_spots[n % 2]`.

A *node* is a cell that the sweep comes to, a dead end or a solution. A cell with one shape left is a forced
move, and one with several a branch; `first_branch_depth` is the cells before the first branch. These counts
are published metrics, so any change to what the sweep visits needs a new generator version. They depend on
how the board is turned, but not on how its pairs are numbered or on where the sweep paused.
"""

from pipeline.games.kernels import entry_kernel, kernel
from pipeline.games.numberlink.solvers.position import (
    CLOSED,
    OFFSETS,
    Sweep,
    follow,
    look_around,
    narrow,
    propagate,
    undo,
)
from pipeline.games.numberlink.solvers.rim import pairs_must_cross
from pipeline.games.numberlink.solvers.search import KEPT_SOLUTIONS
from pipeline.games.numberlink.solvers.shapes import (
    ANY_BLANK,
    ANY_CLUE,
    EMPTY,
    FITTING,
    RIGHT,
    WALL,
    WITH_LINK,
    row_of,
)
from pipeline.games.numberlink.spots import STRIDE

FREE, FILLED = 0, 1
STRICT, NOT_STRICT, NO_SOLUTION, OUT_OF_NODES = range(4)


@entry_kernel
def prove_strict(sweep: Sweep, max_nodes: int) -> int:
    """Restart, and stop as soon as the answer is known."""
    restart(sweep, FREE)
    while not sweep.exhausted and sweep.nodes < max_nodes:
        advance(sweep, sweep.solutions + 1, max_nodes)
        if sweep.unfilled or sweep.solutions > 1:
            return NOT_STRICT
    if not sweep.exhausted:
        return OUT_OF_NODES
    return STRICT if sweep.solutions else NO_SOLUTION


@entry_kernel
def restart(sweep: Sweep, mode: int) -> None:
    """Begin again from `width`, `height`, `pairs`, `ends` and `blocked`."""
    sweep.exhausted = sweep.solutions = sweep.unfilled = sweep.depth = sweep.cells = 0
    sweep.nodes = sweep.forced_moves = sweep.branches = sweep.first_branch_depth = 0
    sweep.broken = sweep.changes = sweep.followed = sweep.joins = 0
    for row in range(sweep.height + 2):
        for column in range(sweep.width + 2):
            spot = row * STRIDE + column
            sweep.shapes[spot], sweep.links[spot], sweep.mates[spot] = WALL, 0, CLOSED
            if 0 < row <= sweep.height and 0 < column <= sweep.width and not sweep.blocked[row] >> column & 1:
                sweep.shapes[spot], sweep.mates[spot] = ANY_BLANK | ANY_CLUE, spot
                sweep.order[sweep.cells] = spot
                sweep.cells += 1
    for end in range(2 * sweep.pairs):
        sweep.mates[sweep.ends[end]] = ~(end >> 1)
    blank = ANY_BLANK & ~EMPTY if mode == FILLED else ANY_BLANK
    for place in range(sweep.cells):
        spot = sweep.order[place]
        allowed = ANY_CLUE if sweep.mates[spot] < 0 else blank
        for direction in range(4):
            if sweep.shapes[spot + OFFSETS[direction]] == WALL:
                allowed &= FITTING[row_of(WALL), direction ^ 2]
        narrow(sweep, spot, allowed)
        look_around(sweep, spot)


@entry_kernel
def advance(sweep: Sweep, max_solutions: int, max_nodes: int) -> None:
    """Go on until the sweep is exhausted or a count reaches its limit. `nodes` may end a little past it."""
    while not sweep.exhausted and sweep.solutions < max_solutions and sweep.nodes < max_nodes:
        options = visit(sweep)
        while not options and sweep.depth:
            sweep.depth -= 1
            options = sweep.untried[sweep.depth]
        if options:
            choose(sweep, options)
            sweep.depth += 1
        else:
            sweep.exhausted = 1


@kernel
def visit(sweep: Sweep) -> int:
    """Pass the forced moves up to the next branch. Returns the shapes worth trying there."""
    sweep.nodes += 1
    propagate(sweep)
    if sweep.broken:
        return 0
    start = place = sweep.places[sweep.depth - 1] + 1 if sweep.depth else 0
    options = 0
    while place < sweep.cells:
        options = sweep.shapes[sweep.order[place]]
        if options & (options - 1):
            break
        place += 1
    sweep.forced_moves += place - start
    sweep.nodes += place - start
    if place == sweep.cells:
        keep_solution(sweep)
        return 0
    if pairs_must_cross(sweep, sweep.order[place]):
        return 0
    if not sweep.branches:
        sweep.first_branch_depth = place
    sweep.branches += 1
    sweep.places[sweep.depth] = place
    sweep.changes_at[sweep.depth], sweep.joins_at[sweep.depth] = sweep.changes, sweep.joins
    return options


@kernel
def choose(sweep: Sweep, options: int) -> None:
    """Give the cell at this depth one shape of `options`, and note the others as untried."""
    # Of the orders tried, links to the right first met a second solution soonest.
    preferred = options & WITH_LINK[RIGHT] or options
    shape = preferred & -preferred
    undo(sweep, sweep.changes_at[sweep.depth], sweep.joins_at[sweep.depth])
    sweep.untried[sweep.depth] = options ^ shape
    narrow(sweep, sweep.order[sweep.places[sweep.depth]], shape)


@kernel
def keep_solution(sweep: Sweep) -> None:
    # A path has one link fewer than it has cells.
    sweep.unfilled += sweep.joins + sweep.pairs < sweep.cells
    kept, cells = sweep.solutions % KEPT_SOLUTIONS, 0
    for pair in range(sweep.pairs):
        spot = sweep.found_spots[kept, cells] = sweep.ends[2 * pair]
        onward = sweep.links[spot]
        while onward:
            spot, onward = follow(sweep, spot, onward)
            cells += 1
            sweep.found_spots[kept, cells] = spot
        cells += 1
    sweep.found_cells[kept] = cells
    sweep.solutions += 1
