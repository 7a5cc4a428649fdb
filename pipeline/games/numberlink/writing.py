"""Writes a puzzle as a text grid, as a puzz.link URL, or as shapes for printing."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby

from pipeline.errors import BadInput
from pipeline.games.drawing import Disc, Label, Shape, Stroke, centre, outlines
from pipeline.games.grid import Cell, Size
from pipeline.games.numberlink.board import Board
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.reading.formats import puzzlink

MAX_SIDE_FOR_SMALL_CLUES = 12


def numbers(board: Board) -> dict[Cell, int]:
    """Return the pair number of each clue, counted from 1."""
    return {end: number for number, pair in enumerate(board.pairs, start=1) for end in pair}


def as_text(puzzle: NumberlinkPuzzle) -> str:
    """Write one character for each cell. With more than nine pairs, write numbers separated by spaces."""
    width, height = puzzle.size
    mark_at = {**numbers(puzzle.board), **dict.fromkeys(puzzle.board.blocked, "#")}
    digits = len(str(len(puzzle.pairs)))
    rows = [
        (" " if digits > 1 else "").join(str(mark_at.get((x, y), ".")).rjust(digits) for x in range(width))
        for y in range(height)
    ]
    return "\n".join([f"# {puzzle.id}", f"{width} {height}", *rows, "", ""])


def as_puzzlink(puzzle: NumberlinkPuzzle) -> str:
    if puzzle.board.blocked:
        raise BadInput(f"{puzzle.id} has blocked cells, which a puzz.link URL can't hold. Use --format text.")
    return puzzlink.encode(puzzle.size, numbers(puzzle.board), needs_cover=puzzle.rule == "cover") + "\n"


def draw(puzzle: NumberlinkPuzzle, with_solution: bool) -> list[Shape]:
    paths = [line(path, 0) for path in puzzle.solution] if with_solution else []
    is_large = with_solution or max(puzzle.size) > MAX_SIDE_FOR_SMALL_CLUES
    return [
        *grid_lines(puzzle.size, 0.75 if with_solution else 0.55, puzzle.board.blocked),
        *paths,
        *clues(numbers(puzzle.board), large=is_large),
    ]


def grid_lines(size: Size, shade: float, blocked: Collection[Cell] = ()) -> Iterator[Shape]:
    """The frame goes around the open cells, so that a board has its own shape."""
    cells = set(size.cells()).difference(blocked)
    for x in range(1, size.width):
        runs = _runs({(x - 1, y), (x, y)} <= cells for y in range(size.height))
        yield from (Stroke([(x, start), (x, end)], 0.02, shade) for start, end in runs)
    for y in range(1, size.height):
        runs = _runs({(x, y - 1), (x, y)} <= cells for x in range(size.width))
        yield from (Stroke([(start, y), (end, y)], 0.02, shade) for start, end in runs)
    for x, y in _holes(size, blocked):  # Without stripes, a small hole would look like an empty cell.
        stripes = [[(x, y + part), (x + part, y)] for part in (1 / 3, 2 / 3, 1)]
        stripes += [[(x + part, y + 1), (x + 1, y + part)] for part in (1 / 3, 2 / 3)]
        yield from (Stroke(stripe, 0.02, 0.55) for stripe in stripes)
    for *corners, first in outlines(cells):
        yield Stroke([first, *corners, first], 0.06, 0)


def _runs(flags: Iterable[bool]) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each run of true values."""
    for is_true, run in groupby(enumerate(flags), key=lambda each: each[1]):
        if is_true:
            places = [place for place, _ in run]
            yield places[0], places[-1] + 1


def _holes(size: Size, blocked: Collection[Cell]) -> list[Cell]:
    """Return the blocked cells that the board encloses."""
    holes = set(blocked)
    outside = [(x, y) for x, y in blocked if x in (0, size.width - 1) or y in (0, size.height - 1)]
    while outside:
        if (cell := outside.pop()) in holes:
            holes.remove(cell)
            outside += size.neighbours(cell)
    return sorted(holes)


def line(cells: Iterable[Cell], shade: float) -> Stroke:
    return Stroke(list(map(centre, cells)), 0.17, shade)


def clues(numbers: Mapping[Cell, int], large: bool) -> Iterator[Shape]:
    """Draw the numbers in their circles. Use `large` for a board that is printed small."""
    radius, one_digit, two_digits = (0.46, 0.62, 0.56) if large else (0.38, 0.5, 0.42)
    for cell, number in numbers.items():
        yield Disc(centre(cell), radius, 0.035)
        yield Label(centre(cell), str(number), one_digit if number < 10 else two_digits)
