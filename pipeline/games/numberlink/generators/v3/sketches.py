"""Finishes a sketch: finds a strict board that keeps all its marks, or says why there seems to be none."""

from collections import Counter
from itertools import chain

from pipeline.errors import BadInput, CheckFailed
from pipeline.games.grid import LEVELS, Cell, Level
from pipeline.games.numberlink.board import Solution, in_reading_order
from pipeline.games.numberlink.generators import MAX_COUNT
from pipeline.games.numberlink.generators.sizes import SHORTEST_PATH
from pipeline.games.numberlink.generators.v3 import Generator3, derived_levels, shipped_calibration
from pipeline.games.numberlink.generators.v3.finder import Finder
from pipeline.games.numberlink.generators.v3.measuring import measure
from pipeline.games.numberlink.generators.v3.merging import TINY_PATH
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle, board_of, draft_puzzle
from pipeline.games.numberlink.sketch import Sketch
from pipeline.games.numberlink.solvers.own_engine import solutions
from pipeline.games.numberlink.text_picture import solution_pictures
from pipeline.games.protocol import Slot
from pipeline.games.rng import random_below, seeded

# The marks can need more or fewer pairs than the level has. So each round allows a wider range of pairs,
# and more tiny paths.
ROUNDS = 16
CELLS_PER_ROUND = 40_000  # the number of candidates, times the sketch's area
FEWEST_CELLS_FOR_LEVELS = 36  # A smaller sketch is strict too, so it takes the levels of 6x6.
MAX_NODES_OF_LAST_TRY = 200_000_000


def finish(
    sketch: Sketch, level: Level | None, seed: str, rejected: Counter[str], *, nearest: bool = False
) -> NumberlinkPuzzle:
    """Return a draft, with the level that it really has. If `level` is None, any level will do."""
    # Look for a board of any level first. If there is none, we need not try the four levels.
    found, solution = _search(sketch, None, seed, rejected)
    if not found:
        _check_last_try(sketch, solution)
    any_level = _puzzle(sketch, seed, solution)
    if level is None:
        return any_level
    reached = []
    for other in sorted(LEVELS, key=lambda other: abs(LEVELS.index(other) - LEVELS.index(level))):
        found, solution = _search(sketch, other, seed, rejected)
        if found or other == any_level.difficulty:
            if other == level or nearest:
                return _puzzle(sketch, seed, solution) if found else any_level
            reached.append(other)
    names = " or ".join(other for other in LEVELS if other in reached)
    raise CheckFailed(f"no {level} board was found for this sketch. It can be {names}")


def _search(sketch: Sketch, level: Level | None, seed: str, rejected: Counter[str]) -> tuple[bool, Solution]:
    """Return True and a proved solution, or False and the last cover that came nearest to being one."""
    cells, kept = _cells_for_levels(sketch), len(sketch.kept)
    free = sketch.size.area - len(sketch.blocked) - sum(map(len, sketch.kept))
    if not free:
        return False, sketch.kept
    usual = derived_levels(cells)[level or "medium"]
    lowest, highest = usual.score if level else (0, MAX_COUNT)
    changes = {"score": (0 if level == "easy" else lowest, highest), "branches": (0, MAX_COUNT)}
    finder = Finder(sketch.size, usual.model_copy(update=changes), True, shipped_calibration().max_nodes)
    finder.start_from(sketch)
    rng, covers = seeded("numberlink 3 sketch", level, seed), []
    tiny_kept = sum(len(path) <= TINY_PATH for path in sketch.kept)
    for widening in range(ROUNDS):
        # The free cells get their share of the level's pairs. In the end, half to three times that will do.
        fewest = usual.pairs[0] * free * (2 * ROUNDS - widening) // (2 * ROUNDS * cells)
        most = usual.pairs[1] * free * (ROUNDS + 2 * widening) // (ROUNDS * cells) + widening // 2
        pairs = max(1, (len(sketch.numbered) + 1) // 2, fewest + random_below(rng, most - fewest + 1))
        finder.extra_tiny_paths = tiny_kept + widening**2 // 2
        if finder.find(kept + pairs, CELLS_PER_ROUND // sketch.size.area, rng, rejected):
            return True, finder.solution()
        covers.append(finder.solution())
    return False, min(reversed(covers), key=lambda cover: len(_short_paths(cover)))


def _check_last_try(sketch: Sketch, cover: Solution) -> None:
    """Raise an error with the cell and the cause, unless a longer proof shows that the cover is strict."""
    if short := _short_paths(cover):
        raise BadInput(
            f"{_place(short[0][0])}: no way was found to put this cell on a path of three cells or more. "
            "Change the marks around it"
        )
    cover = in_reading_order(cover)
    board = board_of(sketch.size, cover, sketch.blocked)
    found = solutions(board, "free", lambda nodes: nodes >= MAX_NODES_OF_LAST_TRY)
    if found is None:
        raise CheckFailed(
            f"the board is not proved within {MAX_NODES_OF_LAST_TRY:,} nodes; more pairs would help"
        )
    if other := next((other for other in found if tuple(map(tuple, other)) != cover), None):
        cell = next(
            cell for path, route in zip(cover, other, strict=True) for cell in path if cell not in route
        )
        labels = [str(number + 1) for number in range(len(cover))]
        is_fully_drawn = len(cover) == len(sketch.kept)
        cause = (
            "this path could take another way"
            if is_fully_drawn
            else "every board that was tried has a second solution"
        )
        pictures = chain(*solution_pictures(board, labels, [cover, other]))
        advice = "Cut a path in two there, or leave more cells to the generator."
        raise BadInput("\n".join([f"{_place(cell)}: {cause}", *pictures, advice]))


def _puzzle(sketch: Sketch, seed: str, cover: Solution) -> NumberlinkPuzzle:
    solution = in_reading_order(cover)
    metrics, technique = measure(board_of(sketch.size, solution, sketch.blocked), solution, strict=True)
    slot = Slot(sketch.size, Generator3().level_among(derived_levels(_cells_for_levels(sketch)), metrics))
    return draft_puzzle(slot, seed, 3, solution, metrics, technique, strict=True, blocked=sketch.blocked)


def _cells_for_levels(sketch: Sketch) -> int:
    return max(FEWEST_CELLS_FOR_LEVELS, sketch.size.area - len(sketch.blocked))


def _short_paths(cover: Solution) -> Solution:
    return [path for path in cover if len(path) < SHORTEST_PATH]


def _place(cell: Cell) -> str:
    return f"row {cell[1] + 1}, column {cell[0] + 1}"
