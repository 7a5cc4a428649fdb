"""A *sketch* is a partly drawn board, which generator 3 finishes. This file finds the ones that can't work.

A finished board is strict, so each of its paths has three cells or more, and never runs alongside itself.
A sketch that passes these checks can still have no strict board. Only the generator can find that out.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from pipeline.games.grid import Cell, Size, reading_order, steps_between
from pipeline.support.text import counted

MAX_SKETCH_SIDE = 20
PIECE_LENGTHS = (3, 4, 5)  # Every path of three cells or more can be cut into pieces of these lengths.
NEARBY_STEPS = 2
MAX_PIECES_TRIED = 500  # around one cell


class Sketch(NamedTuple):
    size: Size
    blocked: frozenset[Cell] = frozenset()  # cells that are not part of the board
    numbered: frozenset[Cell] = frozenset()  # cells that must hold a number; none is on a kept path
    kept: tuple[tuple[Cell, ...], ...] = ()  # paths that must be in the solution, with numbers at their ends


class ImpossibleSketch(Exception):
    def __init__(self, cell: Cell, cause: str) -> None:
        super().__init__(cause)
        self.cell = cell


Neighbours = Mapping[Cell, Sequence[Cell]]  # some cells in reading order, and their neighbours among them


def kept_path(label: str, cells: Collection[Cell]) -> tuple[Cell, ...]:
    """Return the cells that have this label in the order of their path, or raise ImpossibleSketch."""
    neighbours, name = _neighbours_among(cells), f"the label {label[:20]!r}"
    first, *other_pieces = _regions(neighbours)
    if len(cells) < min(PIECE_LENGTHS):
        advice = "Draw its whole path, or write `*` in a cell that must hold a number"
        cause = f"{name} is in only {counted(len(cells), 'cell')}, and a path needs three or more. {advice}"
        raise ImpossibleSketch(first[0], cause)
    if other_pieces:
        advice = (
            "Join them without diagonal steps, or give each path its own label. To block a cell, write `#`"
        )
        raise ImpossibleSketch(other_pieces[0][0], f"{name} is in {1 + len(other_pieces)} pieces. {advice}")
    forks = [cell for cell in neighbours if len(neighbours[cell]) > 2]
    if on_loops := _cells_on_loops(neighbours):
        if not forks and len(cells) > 4:
            advice = "Leave a gap in it, or give a part of it another label"
            raise ImpossibleSketch(first[0], f"{name} makes a loop, and a path needs two ends. {advice}")
        cause = f"{name} runs alongside itself, so a shortcut would give the board a second solution"
        cell = next((cell for cell in forks if cell in on_loops), first[0])
        raise ImpossibleSketch(cell, f"{cause}. Draw it one cell thick, with a cell between its parts")
    if forks:
        advice = "Give each branch its own label"
        raise ImpossibleSketch(forks[0], f"{name} branches, and a path must be a single line. {advice}")
    return tuple(_reachable(next(cell for cell in neighbours if len(neighbours[cell]) == 1), neighbours))


def check_can_be_filled(sketch: Sketch) -> None:
    """Raise ImpossibleSketch if no paths can fill the cells that are left to the generator."""
    if len(sketch.blocked) == sketch.size.area:
        raise ImpossibleSketch((0, 0), "every cell is blocked; write `.` in the cells of the board")
    free = _neighbours_among(set(sketch.size.cells()).difference(sketch.blocked, *sketch.kept))
    regions = _regions(free)
    for region in regions:
        if len(region) < min(PIECE_LENGTHS):
            cause = f"this area has only {counted(len(region), 'free cell')}, and a path needs three or more"
            advice = "Block it with `#`, add it to a path, or make it larger"
            raise ImpossibleSketch(region[0], f"{cause}. {advice}")
    ends = [cell for cell in free if cell in sketch.numbered or len(free[cell]) == 1]
    for cell in free:
        if not any(_pieces_through(cell, free, sketch.numbered, frozenset())):
            subject = "can end at this `*`" if cell in sketch.numbered else "can fill this cell"
            cause = f"no path of three cells or more {subject}, because a path can't pass through a `*`"
            raise ImpossibleSketch(cell, cause)
    for cell in [*ends, *(region[0] for region in regions)]:
        if not _may_fill_around(cell, free, sketch.numbered):
            raise ImpossibleSketch(
                cell,
                "no paths can fill all the cells around this one. A path needs three cells or more, "
                "and it can't run alongside itself or pass through a `*`",
            )


def _may_fill_around(centre: Cell, free: Neighbours, numbered: Collection[Cell]) -> bool:
    """Try to cover the nearby cells with pieces of paths. A search that takes too long answers True."""
    nearby = [cell for cell in free if steps_between(cell, centre) <= NEARBY_STEPS]
    nearby.sort(key=lambda cell: (len(free[cell]) > 1, cell not in numbered))  # Ends have the fewest pieces.
    tried = count()

    def may_fill(used: frozenset[Cell]) -> bool:
        cell = next((cell for cell in nearby if cell not in used), None)
        if cell is None or next(tried) > MAX_PIECES_TRIED:
            return True
        return any(may_fill(used.union(piece)) for piece in _pieces_through(cell, free, numbered, used))

    return may_fill(frozenset())


def _pieces_through(
    cell: Cell, free: Neighbours, numbered: Collection[Cell], used: frozenset[Cell]
) -> Iterator[tuple[Cell, ...]]:
    """Yield each piece of a path that has this cell and no used one, shortest first."""

    def longer(piece: tuple[Cell, ...]) -> Iterator[tuple[Cell, ...]]:
        if len(piece) == 1 or piece[-1] not in numbered:
            for step in free[piece[-1]]:
                if step not in used and all(steps_between(step, other) > 1 for other in piece[:-1]):
                    yield *piece, step

    pieces: list[tuple[Cell, ...]] = [(cell,)]
    for length in range(2, max(PIECE_LENGTHS) + 1):
        grown = (new for piece in pieces for way in (piece, piece[::-1]) for new in longer(way))
        pieces = list({frozenset(piece): piece for piece in grown}.values())
        if length in PIECE_LENGTHS:
            yield from pieces


def _neighbours_among(cells: Collection[Cell]) -> Neighbours:
    present = set(cells)
    return {
        (x, y): [other for other in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] if other in present]
        for x, y in sorted(cells, key=reading_order)
    }


def _reachable(start: Cell, neighbours: Neighbours) -> list[Cell]:
    """Return the cells that are connected to `start`, nearest first."""
    found = [start]
    for cell in found:
        found += [other for other in neighbours[cell] if other not in found]
    return found


def _regions(neighbours: Neighbours) -> list[list[Cell]]:
    regions: list[list[Cell]] = []
    seen = set[Cell]()
    for cell in neighbours:
        if cell not in seen:
            regions.append(_reachable(cell, neighbours))
            seen.update(regions[-1])
    return regions


def _cells_on_loops(neighbours: Neighbours) -> set[Cell]:
    """Remove loose ends until none is left."""
    left = set(neighbours)
    while loose := {cell for cell in left if len(left.intersection(neighbours[cell])) < 2}:
        left -= loose
    return left
