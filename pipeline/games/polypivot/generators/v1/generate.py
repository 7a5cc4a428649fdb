"""From a seed to a puzzle that deduction has proved: tile the frame, add screws, scramble."""

from collections import Counter

from pipeline.games.grid import Cell, Size
from pipeline.games.polypivot.generators.v1.scramble import scramble
from pipeline.games.polypivot.generators.v1.settings import REACH, Mix
from pipeline.games.polypivot.generators.v1.tiling import regions
from pipeline.games.polypivot.puzzle import (
    CLAIM,
    Move,
    Piece,
    PolyPivotMetrics,
    PolyPivotPuzzle,
    fingerprint,
)
from pipeline.games.polypivot.solvers.deduce import choice_bits, deduce
from pipeline.games.polypivot.solvers.poses import Explorer, Reach
from pipeline.games.polypivot.solvers.proof import reaches_of
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Proof
from pipeline.games.rng import Rng, seeded, shuffled


class Rejected(Exception):
    """This tiling won't do, for the reason given."""


def generate(
    slot: Slot, seed: str, mix: Mix, max_candidates: int, rejected: Counter[str]
) -> PolyPivotPuzzle | None:
    rng, explorer = seeded("polypivot", slot, seed), Explorer(slot.size)
    for _ in range(max_candidates):
        try:
            pieces, solution, bits = _candidate(slot.size, mix, explorer, rng)
        except Rejected as reason:
            rejected[str(reason)] += 1
            continue
        mark = fingerprint(slot.size, pieces)
        return PolyPivotPuzzle(
            id=f"polypivot-{slot.size}-{slot.level}-{mark}",
            fingerprint=mark,
            width=slot.size.width,
            height=slot.size.height,
            difficulty=slot.level,
            seed=seed,
            generator=1,
            proof=Proof(claim=CLAIM, checked_by=("deduction",)),
            pieces=tuple(pieces),
            solution=tuple(solution),
            par=len(solution),
            metrics=PolyPivotMetrics(
                pieces=len(pieces), two_pivot_pieces=mix.two_pivot_pieces, choice_bits=bits
            ),
        )
    return None


def measure(puzzle: PolyPivotPuzzle) -> PolyPivotMetrics:
    return PolyPivotMetrics(
        pieces=len(puzzle.pieces),
        two_pivot_pieces=sum(len(piece.pivots) == 2 for piece in puzzle.pieces),
        choice_bits=choice_bits(reaches_of(puzzle)),
    )


def _candidate(size: Size, mix: Mix, explorer: Explorer, rng: Rng) -> tuple[list[Piece], list[Move], int]:
    shapes = regions(size, mix, rng)
    if shapes is None:
        raise Rejected("no tiling has pieces of these sizes")
    solved = [Piece(cells=tuple(cells), pivots=(_central(cells, rng),)) for cells in shapes]
    reaches = [explorer.reach(piece.cells, piece.pivots) for piece in solved]
    if deduce(reaches, strong=mix.deduction != "simple") is None:
        raise Rejected("deduction can't finish even with one screw a piece")
    _add_second_screws(mix, solved, reaches, explorer, rng)
    if mix.deduction == "strong" and deduce(reaches, strong=False) is not None:
        raise Rejected("the simple rules are enough")
    scrambled = scramble(size, solved, reaches, mix.distance, rng)
    if scrambled is None:
        raise Rejected("a piece has nowhere to start")
    return *scrambled, choice_bits(reaches)


def _central(cells: list[Cell], rng: Rng) -> Cell:
    """The cell nearest the piece's centre of mass, of those that have the whole piece within reach."""
    xs, ys = zip(*cells, strict=True)
    columns = range(max(xs) - REACH, min(xs) + REACH + 1)
    rows = range(max(ys) - REACH, min(ys) + REACH + 1)
    able = [(x, y) for x, y in cells if x in columns and y in rows]
    if not able:
        raise Rejected("a piece has no central cell")
    count, centre = len(cells), (sum(xs), sum(ys))  # scaled by the count, to stay in integers
    return min(shuffled(rng, able), key=lambda cell: _squared((count * cell[0], count * cell[1]), centre))


def _add_second_screws(
    mix: Mix, solved: list[Piece], reaches: list[Reach], explorer: Explorer, rng: Rng
) -> None:
    """One piece at a time, keeping a screw only if deduction still solves the board."""
    wanted = mix.two_pivot_pieces
    far_cells = [_far_cells(piece, rng) for piece in solved]
    numbers = shuffled(rng, (number for number, cells in enumerate(far_cells) if cells))
    # Long strides first: they reach few placements, so more screws fit before deduction gives out.
    numbers.sort(key=lambda number: -_squared(far_cells[number][0], solved[number].pivots[0]))
    for number in numbers:
        if not wanted:
            return
        for far in far_cells[number]:
            cells, pivots = solved[number].cells, (solved[number].pivots[0], far)
            trial = [*reaches[:number], explorer.reach(cells, pivots), *reaches[number + 1 :]]
            if deduce(trial, strong=mix.deduction != "simple") is not None:
                solved[number], reaches[number] = Piece(cells=cells, pivots=pivots), trial[number]
                wanted -= 1
                break
    if wanted:
        raise Rejected("deduction can't finish with that many second screws")


def _far_cells(piece: Piece, rng: Rng) -> list[Cell]:
    """The cells nearly as far from screw A as any, and not right beside it. The farthest come first."""
    distance = {cell: _squared(cell, piece.pivots[0]) for cell in piece.cells}
    least = max(2, max(distance.values()) // 2)
    far = shuffled(rng, (cell for cell in piece.cells if distance[cell] >= least))
    return sorted(far, key=lambda cell: -distance[cell])


def _squared(first: Cell, second: Cell) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2
