"""Our own proof of a published puzzle, from its start position."""

from pipeline.errors import CheckFailed
from pipeline.games.polypivot.deduce import choice_bits, deduce
from pipeline.games.polypivot.poses import new_explorer, reach
from pipeline.games.polypivot.puzzle import PolyPivotMetrics, PolyPivotPuzzle


def prove(puzzle: PolyPivotPuzzle) -> None:
    """Deduction can't show a second tiling. It proves the claim, par and metrics, or raises CheckFailed."""
    explorer = new_explorer(puzzle.size)
    reaches = [reach(explorer, piece) for piece in puzzle.pieces]
    homes = deduce(puzzle.size, reaches, strong=True)
    if homes is None:
        raise CheckFailed("deduction does not end in one tiling")
    # Pieces never block each other, so with one tiling each goes home by its own shortest route.
    par = sum(
        piece.distance[piece.placement == home].min() for piece, home in zip(reaches, homes, strict=True)
    )
    if par != puzzle.par:
        raise CheckFailed(f"the board can be won in {par} moves, and its par is {puzzle.par}")
    metrics = PolyPivotMetrics(
        pieces=len(puzzle.pieces),
        two_pivot_pieces=sum(len(piece.pivots) == 2 for piece in puzzle.pieces),
        choice_bits=choice_bits(reaches),
    )
    if metrics != puzzle.metrics:
        raise CheckFailed("deduction measures other metrics than the stored ones")
