"""Our own proof of a published puzzle, from its start position."""

from pipeline.games.kernels import Ints
from pipeline.games.polypivot.puzzle import PolyPivotPuzzle
from pipeline.games.polypivot.solvers.deduce import deduce
from pipeline.games.polypivot.solvers.poses import Explorer, Reach
from pipeline.games.proof import PROVED, ProofResult, unproved


def prove(puzzle: PolyPivotPuzzle) -> ProofResult:
    """The claim and the par. Deduction can't show a second tiling, so it never refutes."""
    reaches = reaches_of(puzzle)
    homes = deduce(reaches, strong=True)
    if homes is None:
        return unproved("deduction does not end in one tiling")
    # Pieces never block each other, so with one tiling each goes home by its own shortest route.
    par = sum(map(_distance, reaches, homes))
    if par != puzzle.par:
        return unproved(f"the board can be won in {par} moves, and its par is {puzzle.par}")
    return PROVED


def reaches_of(puzzle: PolyPivotPuzzle) -> list[Reach]:
    explorer = Explorer(puzzle.size)
    return [explorer.reach(piece.cells, piece.pivots) for piece in puzzle.pieces]


def _distance(piece: Reach, placement: Ints) -> int:
    number = (piece.placements == placement).all(axis=1).argmax()
    return int(piece.distance[piece.placement == number].min())
