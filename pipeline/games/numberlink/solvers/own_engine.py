"""Our own engine. It runs the search and the sweep on a board, and returns the first answer.

An *attempt* is a Python generator that runs one algorithm in short slices, so that several attempts can take
turns and any of them can be stopped. It yields the number of nodes in each slice. It returns up to two
solutions, or None if its algorithm cannot decide this board. Turns are counted in nodes and not in seconds,
so a board always gets the same answer.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import cache
from itertools import chain

from pipeline.games.grid import Cell, Size
from pipeline.games.numberlink.board import TINY_BOARD, Board, Rule, Solution
from pipeline.games.numberlink.kernel_grid import KEPT_SOLUTIONS, NO_LIMIT, cell_at, record_of, spot_of
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.solvers import sweep
from pipeline.games.numberlink.solvers.detours import parts_near_empty_cells, with_detour
from pipeline.games.numberlink.solvers.search import COVER, Search, advance, restart
from pipeline.games.numberlink.solvers.sweep.state import Sweep
from pipeline.games.proof import PROVED, ProofResult, refuted, unproved

Attempt = Generator[int, None, list[Solution] | None]
GiveUp = Callable[[int], bool]  # called between slices, with the number of nodes so far

NODES_PER_SLICE = 20_000
MAX_PROOF_NODES = 1_000_000_000
SIDES = TOP, BOTTOM, LEFT, RIGHT = range(4)  # where a sweep can start
# The sweep from each side gets this many times as many nodes as the next best side, early and late in a race.
# Any side may find two solutions early. After that, one sweep must usually run to its end.
SIDE_BIAS = 3, 6
EARLY_NODES = 500_000


def solutions(board: Board, rule: Rule, give_up: GiveUp) -> list[Solution] | None:
    """Return up to two solutions, or None if `give_up` stopped the engine before it knew the answer."""
    sides = _sides_best_first(board)
    if rule == "cover":
        sweeps = race([cover_sweep_attempt(board, side) for side in sides], SIDE_BIAS)
        return run_attempt(race([search_attempt(start_search(board)), sweeps]), give_up)
    mode = sweep.FREE if rule == "free" else sweep.FILLED
    return run_attempt(race([sweep_attempt(board, side, mode) for side in sides], SIDE_BIAS), give_up)


def prove(puzzle: NumberlinkPuzzle) -> ProofResult:
    found = solutions(puzzle.board, puzzle.rule, out_of_nodes)
    if found is None:
        return unproved("the search ran out of nodes")
    if len(found) != 1:
        return refuted(f"the search found {'a second' if found else 'no'} solution")
    return PROVED


def out_of_nodes(nodes: int) -> bool:
    return nodes >= MAX_PROOF_NODES


@cache
def load_kernels(rule: Rule) -> None:
    """Compile or load every kernel that the rule can need."""
    solutions(TINY_BOARD, "free", out_of_nodes)
    solutions(TINY_BOARD, rule, out_of_nodes)


# Running attempts


def race(attempts: Iterable[Attempt], bias: tuple[int, int] = (1, 1)) -> Attempt:
    """Run the attempts in turns until one has an answer. Each runs `bias` times as long as the next."""
    (early, late), total = bias, 0
    ranks = {attempt: rank for rank, attempt in enumerate(attempts)}
    due = {attempt: early**rank * NODES_PER_SLICE for attempt, rank in ranks.items()}  # lowest goes next
    while due:
        attempt = min(due, key=due.__getitem__)
        try:
            nodes = next(attempt)
        except StopIteration as end:
            found: list[Solution] | None = end.value
            if found is not None:
                return found
            del due[attempt]
        else:
            total += nodes
            due[attempt] += (early if total < EARLY_NODES else late) ** ranks[attempt] * nodes
            yield nodes
    return None


def run_attempt(attempt: Attempt, give_up: GiveUp) -> list[Solution] | None:
    nodes = 0
    try:
        while not give_up(nodes):
            nodes += next(attempt)
    except StopIteration as end:
        found: list[Solution] | None = end.value
        return found
    return None


# The search


def start_search(board: Board) -> Search:
    search = record_of(Search, board)
    restart(search, COVER)
    return search


def search_attempt(search: Search) -> Attempt:
    while True:
        advance(search, 2, search.nodes + NODES_PER_SLICE, NO_LIMIT)
        if search.exhausted or search.solutions > 1:
            return _search_solutions(search)
        yield NODES_PER_SLICE


def _search_solutions(search: Search) -> list[Solution]:
    found: list[Solution] = []
    for kept, steps in enumerate(search.found_steps[: search.solutions]):
        halves = [[end] for end in search.ends[: 2 * search.pairs].tolist()]
        movers, targets = search.found_movers[kept, :steps], search.found_targets[kept, :steps]
        for mover, target in zip(movers.tolist(), targets.tolist(), strict=True):
            if target != halves[mover ^ 1][-1]:
                halves[mover].append(target)
        paths = [first + second[::-1] for first, second in zip(halves[::2], halves[1::2], strict=True)]
        found.append([list(map(cell_at, path)) for path in paths])
    return found


# The sweep


def sweep_attempt(board: Board, side: int, mode: int) -> Attempt:
    """Solve the board under the rule `free` or `no-touch`.

    The sweep skips solutions that are not canonical. If it skips any, then one of the solutions that it
    finds has a detour through empty cells, and that detour gives a second solution.
    """
    found: list[Solution] = []
    for nodes, solution in sweep_slices(board, side, mode):
        if solution:
            found += [solution, *with_detour(board, solution)]
        if len(found) > 1:
            return found[:2]
        yield nodes
    return found


def cover_sweep_attempt(board: Board, side: int) -> Attempt:
    """Solve the board under the rule `cover`. A *cover* is a solution that fills the board.

    If no solution has a detour, the sweep finds every cover. Otherwise it can miss some, so its answer
    counts only if it finds two.
    """
    covers: list[Solution] = []
    complete = True
    for nodes, solution in sweep_slices(board, side, sweep.FREE):
        yield nodes
        if solution and board.is_filled_by(solution):
            covers += [solution] if solution not in covers else []
        elif solution and with_detour(board, solution):
            complete = False
            nearby = yield from _fill_empty_cells(board, solution)
            covers += [cover for cover in nearby or [] if cover not in covers]
        if len(covers) > 1:
            return covers[:2]
    return covers if complete else None


def _fill_empty_cells(board: Board, solution: Solution) -> Attempt:
    """Look for up to two covers that differ from the solution only near its empty cells."""
    covers: list[Solution] = []
    for part in parts_near_empty_cells(board, solution):
        search = start_search(part.board)
        advance(search, 2, NODES_PER_SLICE, NO_LIMIT)
        covers = max(covers, [part.whole_solution(paths) for paths in _search_solutions(search)], key=len)
        yield NODES_PER_SLICE
        if len(covers) > 1 or not search.exhausted:
            break
    return covers


def _sides_best_first(board: Board) -> list[int]:
    """Sort the sides by how near the clues are to them.

    One side can need a hundred times the work of another. A sweep is usually faster if it meets clues early.
    """
    width, height = board.size
    top = bottom = left = right = 0
    for x, y in chain.from_iterable(board.pairs):
        top, bottom = top + (2 * y + 1) ** 2, bottom + (2 * (height - y) - 1) ** 2
        left, right = left + (2 * x + 1) ** 2, right + (2 * (width - x) - 1) ** 2
    # These factors make each distance relative to the board's width or height, without using fractions.
    distances = top * width**2, bottom * width**2, left * height**2, right * height**2
    return sorted(SIDES, key=distances.__getitem__)


def sweep_slices(board: Board, side: int, mode: int) -> Iterator[tuple[int, Solution | None]]:
    """Run a whole sweep. For each slice, yield its number of nodes and the solution that it found, if any."""
    state = new_sweep(board, side)
    state.unmeasured = 1
    sweep.restart(state, mode)
    nodes = found = 0
    while not state.exhausted:
        sweep.advance(state, found + 1, nodes + NODES_PER_SLICE)
        nodes_before, found_before = nodes, found
        nodes, found = int(state.nodes), int(state.solutions)
        kept = found_before % KEPT_SOLUTIONS
        solution = _sweep_solution(state, kept, board, side) if found > found_before else None
        yield nodes - nodes_before, solution


def new_sweep(board: Board, side: int = TOP) -> Sweep:
    state = record_of(Sweep, board, _spots(board.size, side).__getitem__)
    if side in (LEFT, RIGHT):
        state.height, state.width = board.size
    return state


def _sweep_solution(state: Sweep, kept: int, board: Board, side: int) -> Solution:
    cell_by_spot = _cells(board.size, side)
    cells = [cell_by_spot[spot] for spot in state.found_spots[kept, : state.found_cells[kept]].tolist()]
    paths, start = [], 0
    for _, second in board.pairs:
        end = cells.index(second, start) + 1
        paths.append(cells[start:end])
        start = end
    return paths


@cache
def _spots(size: Size, side: int) -> dict[Cell, int]:
    """Return each cell's spot when this side of the board is at the top."""
    width, height = size
    return {
        (x, y): spot_of([(x, y), (x, height - 1 - y), (y, x), (y, width - 1 - x)][side])
        for x, y in size.cells()
    }


@cache
def _cells(size: Size, side: int) -> dict[int, Cell]:
    return {spot: cell for cell, spot in _spots(size, side).items()}
