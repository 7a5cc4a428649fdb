"""Computes a board's metrics. Every copy of a board gets the same, however it is rotated or numbered."""

from pipeline.errors import CheckFailed
from pipeline.games.grid import Cell
from pipeline.games.numberlink.board import TINY_BOARD, Board, Solution, canonical_form, symmetries
from pipeline.games.numberlink.generators import MAX_COUNT, Measured, finished_grade
from pipeline.games.numberlink.generators.sizes import measured_by_search
from pipeline.games.numberlink.kernel_grid import SolverRecord, record_of
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle, metrics_of
from pipeline.games.numberlink.solvers import search, sweep
from pipeline.games.numberlink.solvers.sweep.state import Sweep


def measure(board: Board, solution: Solution, strict: bool) -> Measured:
    graded = finished_grade(board, strict)
    solve = run_search if measured_by_search(board.size) else run_sweep
    return metrics_of(solve(board), solution, graded.score), graded.technique


def metrics_match(puzzle: NumberlinkPuzzle) -> bool:
    try:
        measured = measure(puzzle.board, puzzle.solution, puzzle.rule == "free")
    except CheckFailed:
        return False
    return measured == (puzzle.metrics, puzzle.technique)


def load_solvers() -> None:
    run_sweep(TINY_BOARD)
    run_search(TINY_BOARD)


def run_search(board: Board) -> SolverRecord:
    record = record_of(search.Search, canonical_form(board))
    search.restart(record, search.COVER)
    search.advance(record, 2, MAX_COUNT, MAX_COUNT)
    return record


def run_sweep(board: Board) -> SolverRecord:
    record = record_of(Sweep, with_clues_on_top(board))
    sweep.prove_strict(record, MAX_COUNT)
    return record


def is_proved_strict(board: Board) -> bool:
    return sweep.prove_strict(record_of(Sweep, board), MAX_COUNT) == sweep.STRICT


def with_clues_on_top(board: Board) -> Board:
    """Return the portrait copy whose clues are nearest to the top. The sweep is usually fastest on it."""
    size, pairs, blocked = canonical_form(board)
    ends = [end for pair in pairs for end in pair]
    places = min(symmetries(size), key=lambda places: sum((places[end] // size.width) ** 2 for end in ends))

    def moved(cell: Cell) -> Cell:
        return places[cell] % size.width, places[cell] // size.width

    return Board(
        size, tuple((moved(first), moved(last)) for first, last in pairs), frozenset(map(moved, blocked))
    )
