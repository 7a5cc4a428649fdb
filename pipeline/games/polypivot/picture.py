"""Draws a puzzle's start position, or its answer, as a picture."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pipeline.games.drawing import Disc, Shape, Stroke, Tint, centre, outlines
from pipeline.games.grid import Cell, Size
from pipeline.games.polypivot.puzzle import Piece, PolyPivotPuzzle
from pipeline.games.polypivot.rules import replay

# These are the default colours of the pieces on the site.
COLOURS = ("#ff8577", "#6cb0ff", "#ffdc5e", "#58cc8a", "#b697ff", "#ffad55", "#84e6ea", "#ffb0dc")
INSETS = (0.07, 0.15, 0.23)  # Overlapping pieces get different insets, so that no outline hides another.


def draw(puzzle: PolyPivotPuzzle, with_solution: bool) -> list[Shape]:
    start, (solved, _) = puzzle.pieces, replay(puzzle.size, puzzle.pieces, puzzle.solution)
    pieces = solved if with_solution else start
    # A piece has the same colour in both pictures.
    should_differ = _pairs_that_meet(start, reach=0) + _pairs_that_meet(solved, reach=1)
    colours = _assign_options(len(COLOURS), len(pieces), should_differ)
    insets = _assign_options(len(INSETS), len(pieces), _pairs_that_meet(pieces, reach=0), spread=False)
    loops = [outlines(set(piece.cells), INSETS[inset]) for piece, inset in zip(pieces, insets, strict=True)]
    return [
        *_frame(puzzle.size, has_grid=not with_solution),
        *(Tint(own, COLOURS[colour]) for own, colour in zip(loops, colours, strict=True)),
        *(Stroke([*loop, loop[0]], 0.05, 0) for own in loops for loop in own),
        *(
            shape
            for cell in sorted({cell for piece in pieces for cell in piece.pivots})
            for shape in _screw(cell)
        ),
    ]


def _pairs_that_meet(pieces: Sequence[Piece], reach: int) -> list[set[int]]:
    """Return the pairs of pieces that overlap. With a `reach` of 1, add those that lie side by side."""
    steps = [(0, 0), (reach, 0), (-reach, 0), (0, reach), (0, -reach)]
    areas = [{(x + across, y + down) for x, y in piece.cells for across, down in steps} for piece in pieces]
    pairs = combinations(range(len(pieces)), 2)
    return [{first, second} for first, second in pairs if not areas[first].isdisjoint(pieces[second].cells)]


def _assign_options(
    options: int, count: int, should_differ: list[set[int]], spread: bool = True
) -> list[int]:
    """Give each piece the option that clashes least. With `spread`, a tie goes to the least used option."""
    chosen: list[int] = []
    for piece in range(count):
        taken = [chosen[min(pair)] for pair in should_differ if max(pair) == piece]
        costs = [(taken.count(option), spread and chosen.count(option)) for option in range(options)]
        chosen.append(costs.index(min(costs)))
    return chosen


def _frame(size: Size, has_grid: bool) -> Iterator[Stroke]:
    width, height = size
    if has_grid:
        yield from (Stroke([(x, 0), (x, height)], 0.02, 0.8) for x in range(1, width))
        yield from (Stroke([(0, y), (width, y)], 0.02, 0.8) for y in range(1, height))
    yield Stroke([(0, 0), (width, 0), (width, height), (0, height), (0, 0)], 0.12, 0)


def _screw(cell: Cell) -> Iterator[Shape]:
    x, y = centre(cell)
    yield Disc((x, y), 0.24, 0.05)
    yield Stroke([(x - 0.12, y), (x + 0.12, y)], 0.06, 0)
    yield Stroke([(x, y - 0.12), (x, y + 0.12)], 0.06, 0)
