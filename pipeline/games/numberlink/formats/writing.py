"""A puzzle as text, as a URL and on paper."""

from pipeline.games.drawing import Disc, Label, Point, Shape, Stroke
from pipeline.games.grid import Cell
from pipeline.games.numberlink.board import Board
from pipeline.games.numberlink.formats import puzzlink
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.protocol import Exports


def numbers(board: Board) -> dict[Cell, int]:
    return {end: number for number, pair in enumerate(board.pairs, start=1) for end in pair}


def as_text(puzzle: NumberlinkPuzzle) -> str:
    """One character a cell up to nine pairs, and numbers split by spaces beyond."""
    (width, height), number_at = puzzle.size, numbers(puzzle.board)
    digits = len(str(len(puzzle.pairs)))
    rows = [
        (" " if digits > 1 else "").join(str(number_at.get((x, y), ".")).rjust(digits) for x in range(width))
        for y in range(height)
    ]
    return "\n".join([f"# {puzzle.id}", f"{width} {height}", *rows, "", ""])


def as_puzzlink(puzzle: NumberlinkPuzzle) -> str:
    return puzzlink.encode(puzzle.size, numbers(puzzle.board), needs_cover=puzzle.rule == "cover") + "\n"


def draw(puzzle: NumberlinkPuzzle, answer: bool) -> list[Shape]:
    width, height = puzzle.size
    shapes: list[Shape] = [
        *(Stroke([(x, 0), (x, height)], 0.02, 0.55) for x in range(1, width)),
        *(Stroke([(0, y), (width, y)], 0.02, 0.55) for y in range(1, height)),
        Stroke([(0, 0), (width, 0), (width, height), (0, height), (0, 0)], 0.06, 0),
    ]
    if answer:
        shapes += [Stroke(list(map(_centre, path)), 0.15, 0.2) for path in puzzle.solution]
    for end, number in numbers(puzzle.board).items():
        shapes += [
            Disc(_centre(end), 0.38, 0.035),
            Label(_centre(end), str(number), 0.5 if number < 10 else 0.42),
        ]
    return shapes


def _centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


EXPORTS = Exports({"text": as_text, "puzzlink": as_puzzlink}, draw)
