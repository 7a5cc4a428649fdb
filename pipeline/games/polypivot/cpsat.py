"""The second proof: an exact cover of the frame by placements. It shares no code with the deduction.

Cells are complex numbers here, x + yi, so that a clockwise turn is a product with i.
"""

from collections import defaultdict
from collections.abc import Iterable

from ortools.sat.python import cp_model

from pipeline.games.cpsat import NOT_ACCEPTED, refute_uniqueness
from pipeline.games.grid import Cell
from pipeline.games.polypivot.puzzle import Piece, PolyPivotPuzzle
from pipeline.games.polypivot.rules import replay

Placement = frozenset[complex]


def refute(puzzle: PolyPivotPuzzle) -> str | None:
    frame = _points(puzzle.size.cells())
    solved, _ = replay(puzzle.size, puzzle.pieces, puzzle.solution)
    model = cp_model.CpModel()
    covering: dict[complex, list[cp_model.IntVar]] = defaultdict(list)
    known = []
    for piece, home in zip(puzzle.pieces, solved, strict=True):
        chosen = {placement: model.new_bool_var("") for placement in placements(piece, frame)}
        model.add_exactly_one(chosen.values())
        for placement, literal in chosen.items():
            for point in placement:
                covering[point].append(literal)
        if _points(home.cells) not in chosen:
            return NOT_ACCEPTED
        known.append(chosen[_points(home.cells)])
    for point in frame:
        model.add_exactly_one(covering[point])
    return refute_uniqueness(model, known)


def placements(piece: Piece, frame: Placement) -> list[Placement]:
    """Every set of cells in the frame that the piece can reach. A pose takes z to spin * z + shift."""
    points, screws = _points(piece.cells), [complex(*pivot) for pivot in piece.pivots]
    poses = [(1 + 0j, 0j)]
    seen = set(poses)
    for spin, shift in poses:
        for screw in screws:
            centre = spin * screw + shift
            # Three clockwise turns make an anticlockwise one.
            if centre in frame and (pose := (spin * 1j, (shift - centre) * 1j + centre)) not in seen:
                seen.add(pose)
                poses.append(pose)
    covered = (frozenset([spin * point + shift for point in points]) for spin, shift in poses)
    return list(dict.fromkeys(placement for placement in covered if placement <= frame))


def _points(cells: Iterable[Cell]) -> Placement:
    return frozenset([complex(x, y) for x, y in cells])
