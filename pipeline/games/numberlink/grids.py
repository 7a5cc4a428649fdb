"""One board from the lines of a text grid."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pipeline.games.grid import Cell, Size, reading_order
from pipeline.games.numberlink.board import MAX_SIDE, Board
from pipeline.games.numberlink.rows import BLANKS, Line, Row, separator_of, split_rows, without_padding
from pipeline.wording import counted

SIZE_LINE = re.compile(r'\s*"?([0-9]{1,6})"?(?:\s*[,;xX×]\s*|\s+)"?([0-9]{1,6})"?(?P<padding>[\s,;"]*)')


class Grid(NamedTuple):
    board: Board
    labels: tuple[str, ...]  # by pair
    doubt: str | None = None  # a choice made in reading it that the author may not have meant


class Unreadable(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class UnclearSize(Unreadable):
    """The board is whole, so more rows can't mend it."""


def read_grid(lines: Sequence[Line]) -> Grid:
    """Two numbers on the first line are the size, unless the board only makes sense with them as a row."""
    stated = SIZE_LINE.fullmatch(lines[0].text)
    if not stated:
        return _read_rows(lines, None, lines[0].number)
    size = Size(int(stated[1]), int(stated[2]))
    try:
        return _read_rows(lines[1:], size, lines[0].number)
    except Unreadable as with_size:
        try:
            return _read_rows(lines, None, lines[0].number)
        except Unreadable as without:
            # A spreadsheet pads a size line to the full width, so only the numbers can tell the two apart.
            widths = {len(row.cells) for row in split_rows(lines)}
            is_a_row = len(lines) > 1 and len(widths) == 1 and size != (max(widths), len(lines) - 1)
            raise (without if is_a_row else with_size) from None


def _read_rows(lines: Sequence[Line], size: Size | None, start: int) -> Grid:
    if size:
        check_size(size, start)
    if hashed := next((line for line in lines if line.text.lstrip().startswith("#")), None):
        raise Unreadable(hashed.number, "this looks like a row, but `#` starts a comment; it can't be a cell")
    rows = split_rows(lines)
    if size and size.width == 1 and not separator_of(lines):
        rows = [Row(line.number, [line.text.strip()]) for line in lines]
    rows = without_padding(rows, size)
    actual = _size_of(rows, size, start)
    blanks = BLANKS if separator_of(lines) else _character_blanks(rows)
    label_at = {
        (x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row.cells) if cell not in blanks
    }
    grid = pair_up(actual, label_at, [row.line for row in rows])
    return grid if size else grid._replace(doubt=_blank_edges(rows))


def _blank_edges(rows: list[Row]) -> str | None:
    """Rows and columns of nothing at the edge may be the board's, or only the spreadsheet's."""
    size = Size(len(rows[0].cells), len(rows))
    xs, ys = zip(*(cell for cell in size.cells() if rows[cell[1]].cells[cell[0]]), strict=True)
    filled = Size(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    if filled == size or size.width == size.height:
        return None
    advice = "with blank rows or columns at its edge; a first line `W H` gives its true size"
    if max(filled) <= min(size):
        raise UnclearSize(rows[0].line, f"this is either a {size} board or a square one {advice}")
    return f"read as {size}, {advice}"


def _size_of(rows: list[Row], stated: Size | None, start: int) -> Size:
    if stated and len(rows) != stated.height:
        raise Unreadable(
            start, f"the size is given as {stated}, but the board has {counted(len(rows), 'row')}"
        )
    width = stated.width if stated else Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.cells) != width:
            raise Unreadable(
                row.line, f"this row has {counted(len(row.cells), 'cell')}; the board is {width} wide"
            )
    check_size(Size(width, len(rows)), start)
    return Size(width, len(rows))


def _character_blanks(rows: list[Row]) -> list[str]:
    """0 and - are labels when there are two, or when one or three among dots look like a slip."""
    counts = Counter(cell for row in rows for cell in row.cells)
    as_label = (1, 2, 3) if counts["."] else (2,)
    return [".", *(mark for mark in "0-" if counts[mark] not in as_label)]


def check_size(size: Size, line: int) -> None:
    if not 1 <= min(size) <= max(size) <= MAX_SIDE:
        raise Unreadable(line, f"the board is {size}; each side must be from 1 to {MAX_SIDE}")


def pair_up(size: Size, label_at: Mapping[Cell, str], lines: Sequence[int]) -> Grid:
    """`lines` has the line number of each row."""
    ends: dict[str, list[Cell]] = defaultdict(list)
    for cell in sorted(label_at, key=reading_order):
        ends[label_at[cell]].append(cell)
    for label, cells in ends.items():
        if len(cells) > max(4, size.area // 3):
            cause = f"the label {label[:20]!r} occurs {len(cells)} times; write an empty cell as `.`"
            raise Unreadable(lines[cells[0][1]], cause)
        if len(cells) > 2 and len(cells) % 2 == 0:
            cause = f"the label {label[:20]!r} occurs {len(cells)} times; put a `#` line between two boards"
            raise Unreadable(lines[cells[2][1]], cause)
        if len(cells) != 2:
            times = "once" if len(cells) == 1 else f"{len(cells)} times"
            places = "; ".join(f"row {y + 1}, column {x + 1}" for x, y in cells[:4])
            raise Unreadable(
                lines[cells[-1][1]], f"the label {label[:20]!r} occurs {times}, not twice ({places})"
            )
    if not ends:
        raise Unreadable(lines[0], "the board has no pair to join")
    return Grid(Board(size, tuple((first, second) for first, second in ends.values())), tuple(ends))
