"""Asking the grader about a whole board."""

from collections.abc import Callable

from pipeline.games.grid import Size
from pipeline.games.kernels import blank
from pipeline.games.numberlink.board import Board
from pipeline.games.numberlink.grading.grader import advance, restart
from pipeline.games.numberlink.grading.position import Grader
from pipeline.games.numberlink.grading.scale import ENDINGS, NO_CEILING, TECHNIQUES, UNFINISHED, Grade
from pipeline.games.numberlink.spots import spot

WORK_PER_SLICE = 5_000

GiveUp = Callable[[], bool]  # asked between slices


def grade(board: Board, strict: bool, give_up: GiveUp = lambda: False) -> Grade:
    """Grade a board from its clues. `strict` promises that no path of its solution runs alongside itself."""
    return grade_of(run(board, strict, give_up))


def run(board: Board, strict: bool, give_up: GiveUp) -> Grader:
    grader = started(board, strict)
    while grader.ending == UNFINISHED and not give_up():
        advance(grader, grader.work + WORK_PER_SLICE)
    return grader


def started(board: Board, strict: bool, ceiling: int = NO_CEILING) -> Grader:
    grader = new_grader(board.size, len(board.pairs), strict, ceiling)
    grader.ends[: 2 * len(board.pairs)] = [spot(cell) for pair in board.pairs for cell in pair]
    for x, y in board.blocked:
        grader.blocked[y + 1] |= 2 << x
    restart(grader)
    return grader


def new_grader(size: Size, pairs: int, strict: bool, ceiling: int = NO_CEILING) -> Grader:
    """A record that lacks only its `ends`. It serves any number of boards."""
    grader = blank(Grader)
    grader.width, grader.height, grader.pairs = size.width, size.height, pairs
    grader.strict, grader.ceiling = strict, ceiling
    return grader


def grade_of(grader: Grader) -> Grade:
    return Grade(
        ending=ENDINGS[grader.ending],
        technique=TECHNIQUES[grader.rank],
        what_ifs=int(grader.what_ifs),
        what_if_length=int(grader.what_if_length),
        score=int(grader.score),
    )
