"""The sweep: a depth-first search that gives each cell its shape, in reading order.

It finds the canonical solutions (see shapes.py) in which no path runs alongside itself. It has two modes:

- FREE lets cells stay empty. Every solution leads to a canonical one, by moves that each leave a cell empty.
  So a board is strict if, and only if, the sweep finds exactly one solution and that solution fills it.
- FILLED allows no empty cell. It finds exactly the solutions of the rule `no-touch`.

Call `prove_strict`. Or call `restart`, and then call `advance` as often as you like, with rising limits.
Solution n, counted from 0, is in `found_spots[n % 2]`.

A *node* is a cell that the sweep reaches, a dead end or a solution. A cell with one shape left is a forced
move, and a cell with several is a branch. `first_branch_depth` is the number of cells before the first
branch. These counters are published as metrics, so a change to the nodes that the sweep visits needs a new
generator version. They depend on the board's rotation, but not on its numbering or on pauses.

A caller that publishes no counter can set `unmeasured`. The sweep then finds the same solutions in less time.
"""

from pipeline.games.kernels import entry_kernel, kernel
from pipeline.games.numberlink.kernel_grid import KEPT_SOLUTIONS, STRIDE
from pipeline.games.numberlink.solvers.sweep.crossings import pairs_must_cross, pairs_must_cross_in_blanks
from pipeline.games.numberlink.solvers.sweep.shapes import (
    ANY_BLANK,
    ANY_CLUE,
    EMPTY,
    FITTING,
    RIGHT,
    WALL,
    WITH_LINK,
    row_of,
)
from pipeline.games.numberlink.solvers.sweep.state import (
    CLOSED,
    OFFSETS,
    Sweep,
    check_open_end,
    follow,
    narrow,
    propagate,
    undo,
)

FREE, FILLED = 0, 1
STRICT, NOT_STRICT, NO_SOLUTION, OUT_OF_NODES = range(4)
LINKS_PER_CHECK = 4  # Checking for crossings at every branch costs more time than it saves.


@entry_kernel
def prove_strict(sweep: Sweep, max_nodes: int) -> int:
    """Find out whether the board is strict, and stop as soon as the answer is known."""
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
    """Start a new sweep of the board that is in the record."""
    sweep.exhausted = sweep.solutions = sweep.unfilled = sweep.depth = sweep.cells = 0
    sweep.nodes = sweep.forced_moves = sweep.branches = sweep.first_branch_depth = 0
    sweep.contradiction = sweep.changes = sweep.propagated = sweep.joins = 0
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
    blank_shapes = ANY_BLANK & ~EMPTY if mode == FILLED else ANY_BLANK
    for place in range(sweep.cells):
        spot = sweep.order[place]
        allowed = ANY_CLUE if sweep.mates[spot] < 0 else blank_shapes
        for direction in range(4):
            if sweep.shapes[spot + OFFSETS[direction]] == WALL:
                allowed &= FITTING[row_of(WALL), direction ^ 2]
        narrow(sweep, spot, allowed)
        check_open_end(sweep, spot)


@entry_kernel
def advance(sweep: Sweep, max_solutions: int, max_nodes: int) -> None:
    """Continue until the sweep is complete or a counter reaches its limit, which `nodes` can overshoot."""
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
    """Skip the forced moves up to the next branch. Return the shapes to try there, or 0 to backtrack."""
    sweep.nodes += 1
    propagate(sweep)
    if sweep.contradiction:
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
    if has_crossing(sweep, place):
        return 0
    if not sweep.branches:
        sweep.first_branch_depth = place
    sweep.branches += 1
    sweep.places[sweep.depth] = place
    sweep.changes_at[sweep.depth], sweep.joins_at[sweep.depth] = sweep.changes, sweep.joins
    return options


@kernel
def has_crossing(sweep: Sweep, place: int) -> bool:
    if not sweep.unmeasured:
        return pairs_must_cross(sweep, sweep.order[place])
    earlier = sweep.joins_at[sweep.depth - 1] if sweep.depth else -1
    is_due = sweep.joins // LINKS_PER_CHECK != earlier // LINKS_PER_CHECK
    return is_due and pairs_must_cross_in_blanks(sweep, place)


@kernel
def choose(sweep: Sweep, options: int) -> None:
    """Give the cell at this depth one shape from `options`, and save the other shapes for later."""
    # Trying links to the right first tends to find a second solution soonest.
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
