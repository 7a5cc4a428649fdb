"""Lines of text as rows of cells, with one character a cell or with separators."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from pipeline.games.grid import Size

BLANKS = ("", ".", "-", "0")


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: int
    cells: list[str]


def split_rows(lines: Sequence[Line], like: Sequence[Line] = ()) -> list[Row]:
    """With the separator that the lines have, or that those in `like` have."""
    separator = separator_of(like or lines)
    return [Row(line.number, _cells(line.text, separator)) for line in lines]


def separator_of(lines: Sequence[Line]) -> str | None:
    """The one that most rows have. None for a grid of single characters."""

    def in_most(pattern: str) -> bool:
        return 2 * sum(bool(re.search(pattern, line.text)) for line in lines) > len(lines)

    # Tabs that only indent or trail a row of characters separate nothing.
    if in_most("\t") and not all(re.fullmatch(r"[^\t]{3,}", line.text.strip()) for line in lines):
        return "\t"
    return next(
        (mark for mark, pattern in [(";", ";"), (",", ","), (" ", r"\S\s+\S")] if in_most(pattern)), None
    )


def _cells(text: str, separator: str | None) -> list[str]:
    if separator is None:
        return list(text.strip())
    cells = text.split() if separator == " " else next(csv.reader([text], delimiter=separator))
    # A spreadsheet may write the number 1 as 01 or 1.0.
    return [re.sub(r"^0*([0-9]+)([.,]0+)?$", r"\1", cell.strip()) for cell in cells]


def without_padding(rows: list[Row], size: Size | None) -> list[Row]:
    """Drop the cells with nothing in them that a spreadsheet saves round the board, where that is certain."""
    if size:
        rows = [row for y, row in enumerate(rows) if y < size.height or any(row.cells)]
        if not marks_its_blanks(rows):
            return [
                row if any(row.cells[size.width :]) else Row(row.line, row.cells[: size.width])
                for row in rows
            ]
    if marks_its_blanks(rows):
        return [Row(row.line, list(filter(None, row.cells))) for row in rows if any(row.cells)]
    return rows


def marks_its_blanks(rows: list[Row]) -> bool:
    """Whether empty cells are written as 0, . or -, and every row is filled in at the same places."""
    filled = {tuple(x for x, cell in enumerate(row.cells) if cell) for row in rows if any(row.cells)}
    unbroken = len(filled) == 1 and all(places[-1] - places[0] < len(places) for places in filled)
    return unbroken and any(cell in BLANKS for row in rows for cell in row.cells if cell)
