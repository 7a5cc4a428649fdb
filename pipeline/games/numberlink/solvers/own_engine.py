"""Our own engine: which of the sweep and the search answers what."""

from functools import cache

from pipeline.games.grid import Size
from pipeline.games.kernels import blank
from pipeline.games.numberlink.board import Board, Rule, Solution
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.solvers import attempts
from pipeline.games.numberlink.solvers.attempts import Attempt, GiveUp, finish, race
from pipeline.games.numberlink.solvers.detours import detoured, patches
from pipeline.games.numberlink.solvers.search import COVER, Search, advance, restart
from pipeline.games.numberlink.solvers.sweep import FILLED, FREE
from pipeline.games.numberlink.solvers.sweeping import sides_by_promise, slices
from pipeline.games.numberlink.spots import NO_LIMIT, STRIDE, spot
from pipeline.games.proof import PROVED, ProofResult, refuted, unproved

MAX_PROOF_NODES = 1_000_000_000
SIDE_BIAS = 3


def solutions(board: Board, rule: Rule, give_up: GiveUp) -> list[Solution] | None:
    """Two solutions if there are several, else all there are. None if it gave up first."""
    sides = sides_by_promise(board)
    if rule == "cover":
        sweeps = race([_swept_for_covers(board, side) for side in sides], SIDE_BIAS)
        return finish(race([_searched(board), sweeps]), give_up)
    mode = FREE if rule == "free" else FILLED
    return finish(race([_swept(board, side, mode) for side in sides], SIDE_BIAS), give_up)


@cache
def load(rule: Rule) -> None:
    """Compile or load every kernel that the rule can need."""
    board = Board(Size(2, 1), (((0, 0), (1, 0)),))
    solutions(board, "free", lambda _: False)
    solutions(board, rule, lambda _: False)


def _swept(board: Board, side: int, mode: int) -> Attempt:
    """A solution that the sweep skips leads to one that it finds, and the last step undoes a detour."""
    found: list[Solution] = []
    for nodes, solution in slices(board, side, mode):
        if solution:
            found += [solution, *detoured(board, solution)]
        if len(found) > 1:
            return found[:2]
        yield nodes
    return found


def _swept_for_covers(board: Board, side: int) -> Attempt:
    """The sweep skips no cover unless a solution has a detour. Then it can still come across two."""
    covers: list[Solution] = []
    complete = True
    for nodes, solution in slices(board, side, FREE):
        yield nodes
        if solution and board.is_filled_by(solution):
            covers += [solution] if solution not in covers else []
        elif solution and detoured(board, solution):
            complete = False
            covers += [
                cover for cover in (yield from _filled_in(board, solution)) or [] if cover not in covers
            ]
        if len(covers) > 1:
            return covers[:2]
    return covers if complete else None


def _filled_in(board: Board, solution: Solution) -> Attempt:
    """Up to two covers that differ from the solution only near its empty cells, from one slice a patch."""
    covers: list[Solution] = []
    for patch in patches(board, solution):
        search = _started(patch.board, COVER)
        advance(search, 2, attempts.NODES_PER_SLICE, NO_LIMIT)
        covers = max(covers, [patch.laid(paths) for paths in found_by(search)], key=len)
        yield attempts.NODES_PER_SLICE
        if len(covers) > 1 or not search.exhausted:
            break
    return covers


def _searched(board: Board) -> Attempt:
    search = _started(board, COVER)
    while True:
        advance(search, 2, search.nodes + attempts.NODES_PER_SLICE, NO_LIMIT)
        if search.exhausted or search.solutions > 1:
            return found_by(search)
        yield attempts.NODES_PER_SLICE


def prove(puzzle: NumberlinkPuzzle) -> ProofResult:
    found = solutions(puzzle.board, puzzle.rule, out_of_nodes)
    if found is None:
        return unproved("the search ran out of nodes")
    if len(found) != 1:
        return refuted(f"the search found {'a second' if found else 'no'} solution")
    return PROVED


def out_of_nodes(nodes: int) -> bool:
    return nodes >= MAX_PROOF_NODES


def run(board: Board, mode: int, give_up: GiveUp, max_solutions: int = 2) -> Search | None:
    search = _started(board, mode)
    while not search.exhausted and search.solutions < max_solutions:
        if give_up(search.nodes):
            return None
        advance(search, max_solutions, search.nodes + attempts.NODES_PER_SLICE, NO_LIMIT)
    return search


def _started(board: Board, mode: int) -> Search:
    search = new_search(board.size, len(board.pairs))
    search.ends[: 2 * len(board.pairs)] = [spot(cell) for pair in board.pairs for cell in pair]
    for row, column in (divmod(spot(cell), STRIDE) for cell in board.blocked):
        search.blocked[row] |= 1 << column
    restart(search, mode)
    return search


def new_search(size: Size, pairs: int) -> Search:
    search = blank(Search)
    search.width, search.height, search.pairs = size.width, size.height, pairs
    return search


def found_by(search: Search) -> list[Solution]:
    found: list[Solution] = []
    for kept, steps in enumerate(search.found_steps[: search.solutions]):
        halves = [[end] for end in search.ends[: 2 * search.pairs].tolist()]
        movers, targets = search.found_movers[kept, :steps], search.found_targets[kept, :steps]
        for mover, target in zip(movers.tolist(), targets.tolist(), strict=True):
            if target != halves[mover ^ 1][-1]:
                halves[mover].append(target)
        paths = [first + second[::-1] for first, second in zip(halves[::2], halves[1::2], strict=True)]
        found.append([[(at % STRIDE - 1, at // STRIDE - 1) for at in path] for path in paths])
    return found
