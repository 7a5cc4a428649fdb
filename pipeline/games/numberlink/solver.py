"""Asking the search about a whole board."""

from collections.abc import Callable, Iterator

from pipeline.errors import CheckFailed
from pipeline.games.grid import Cell, Size
from pipeline.games.numberlink.board import Board, Path, Rule, Solution, canonical, count_turns
from pipeline.games.numberlink.puzzle import GENERATOR, NumberlinkMetrics, NumberlinkPuzzle
from pipeline.games.numberlink.search import COVER, STRIDE, TAUT, Search, advance, restart
from pipeline.kernels import blank

NODES_PER_SLICE = 20_000
MAX_PROOF_NODES = 1_000_000_000
NO_LIMIT = 2**62

GiveUp = Callable[[Search], bool]  # asked between slices


def solutions(board: Board, rule: Rule, give_up: GiveUp) -> list[Solution] | None:
    """Two solutions if there are several, else all there are. None if the search gave up first."""
    search = run(board, COVER if rule == "cover" else TAUT, give_up)
    if search is None:
        return None
    found = found_by(search)
    # Any solution can be shortened until it is taut, so beside a lone taut one there can only be its detours.
    return found + _detoured(board, found[0]) if rule == "free" and len(found) == 1 else found


def refute(puzzle: NumberlinkPuzzle) -> str | None:
    """What the search has against the puzzle's claim. Wrong metrics raise CheckFailed."""

    def finished(board: Board, mode: int) -> Search:
        search = run(board, mode, lambda search: search.nodes >= MAX_PROOF_NODES)
        if search is None:
            raise CheckFailed("the search ran out of nodes")
        return search

    measure = finished(canonical(puzzle.board), COVER)
    if measure.solutions != 1:
        return f"the search found {'a second' if measure.solutions else 'no'} solution"
    if puzzle.rule == "free":
        taut = found_by(finished(puzzle.board, TAUT))
        if len(taut) != 1 or not _fills(puzzle.board, taut[0]):
            return "the search joined the pairs without filling the board"
    if puzzle.generator == GENERATOR and metrics_of(measure, puzzle.solution) != puzzle.metrics:
        raise CheckFailed("the search measures other metrics than the stored ones")
    return None


def run(board: Board, mode: int, give_up: GiveUp, max_solutions: int = 2) -> Search | None:
    search = new_search(board.size, len(board.pairs))
    search.ends[: 2 * len(board.pairs)] = [spot(cell) for pair in board.pairs for cell in pair]
    restart(search, mode)
    while not search.exhausted and search.solutions < max_solutions:
        if give_up(search):
            return None
        advance(search, max_solutions, search.nodes + NODES_PER_SLICE, NO_LIMIT)
    return search


def new_search(size: Size, pairs: int) -> Search:
    search = blank(Search)
    search.width, search.height, search.pairs = size.width, size.height, pairs
    return search


def spot(cell: Cell) -> int:
    return (cell[1] + 1) * STRIDE + cell[0] + 1


def metrics_of(measure: Search, solution: Solution) -> NumberlinkMetrics:
    return NumberlinkMetrics(
        forced_moves=int(measure.forced_moves),
        branches=int(measure.branches),
        first_branch_depth=int(measure.first_branch_depth),
        nodes=int(measure.nodes),
        turns=count_turns(solution),
    )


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


def _fills(board: Board, solution: Solution) -> bool:
    return sum(map(len, solution)) == board.size.area


def _detoured(board: Board, solution: Solution) -> list[Solution]:
    """The solution with one path led through empty cells, if any can be."""
    empty = set(board.size.cells()).difference(*solution)
    for pair, path in enumerate(solution):
        for longer in _detours(board.size, path, empty):
            return [[*solution[:pair], longer, *solution[pair + 1 :]]]
    return []


def _detours(size: Size, path: Path, empty: set[Cell]) -> Iterator[Path]:
    place = {cell: index for index, cell in enumerate(path)}
    seen: set[Cell] = set()  # a region that leads nowhere from one cell of the path touches no other
    for start, leaving in enumerate(path):
        routes = [[cell] for cell in size.neighbours(leaving) if cell in empty]
        seen.update(route[0] for route in routes)
        for route in routes:
            for cell in size.neighbours(route[-1]):
                if place.get(cell, -1) > start:
                    yield [*path[: start + 1], *route, *path[place[cell] :]]
                elif cell in empty and cell not in seen:
                    seen.add(cell)
                    routes.append([*route, cell])
