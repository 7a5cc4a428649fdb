"""Splits lines into cells, and reads each cell as empty, blocked or an end of a pair."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pipeline.games.grid import Size
from pipeline.games.numberlink.reading.labelled import (
    LabelledBoard,
    Refused,
    UnknownForm,
    Unreadable,
    board_from_labels,
)
from pipeline.games.numberlink.reading.lines import Line
from pipeline.support.text import counted

EMPTY_MARKS = ("", ".", "-", "0", "_")
NEVER_BLOCKED = (*EMPTY_MARKS, *',;|"')  # The last four show that a row was split in the wrong way.
SIZE_ADVICE = "a first line `W H` gives its true size"
BRIDGES = tuple("+┼╋╬")
INNER_SPACE = re.compile(r"\S\s++\S")
NUMBER = re.compile(r"[0-9]{1,20}+(?:[.,][0-9]{1,20}+)?(?:[eE]\+0?[0-9])?")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


def split_rows(lines: Sequence[Line]) -> list[Row]:
    separator = separator_of(lines)
    return [Row(line.number, cells_of(line.text, separator)) for line in lines]


def separator_of(lines: Sequence[Line]) -> str:
    """Return the first separator that most lines have, or "" for a grid of characters."""
    texts = [line.text for line in lines]
    for separator in "\t;,":
        is_in_most = 2 * sum(separator in text for text in texts) > len(texts)
        if is_in_most and not (separator == "\t" and _tabs_only_indent(texts)):
            return separator
    return " " if 2 * sum(bool(INNER_SPACE.search(text)) for text in texts) > len(texts) else ""


def _tabs_only_indent(texts: Sequence[str]) -> bool:
    """Tabs before or after `A..B` separate nothing. Tabs around a word or a short label do."""
    rows = [text.strip() for text in texts]
    are_words = all(row.isalpha() and row[1:].islower() for row in rows)
    return all(len(row) > 2 and "\t" not in row for row in rows) and not are_words


@lru_cache(maxsize=256)  # A line is split again for each neighbour and each reading.
def cells_of(text: str, separator: str) -> tuple[str, ...]:
    if not separator:
        return tuple(text.strip())
    if separator == " ":
        return tuple(map(_normalised, text.split()))
    return tuple(map(_normalised, next(csv.reader([text[: csv.field_size_limit()]], delimiter=separator))))


def _normalised(cell: str) -> str:
    """A spreadsheet may write the number 1 as 01, 1.0 or 1E+00."""
    cell = cell.strip()
    if len(cell) > 1 and NUMBER.fullmatch(cell):
        number = Decimal(cell.replace(",", "."))
        return str(int(number)) if number == int(number) else cell
    return cell


@lru_cache(maxsize=256)
def inner_separator(text: str) -> str:
    """Return a line's separator, ignoring its outer tabs. Tabs around a short label are not ignored."""
    return separator_of([Line(0, text.strip() if len(text.strip()) > 2 else text)])


def width_of(line: Line) -> int:
    return len(cells_of(line.text, separator_of([line])))


def has_no_text(line: Line) -> bool:
    return not line.text.strip(',;" \t').strip()


def is_label(mark: str) -> bool:
    """`0` and single symbols are labels only if they occur twice, so they don't count here."""
    return mark != "0" and (len(mark) > 1 or mark.isalnum())


def count_marks(rows: Sequence[Row]) -> Counter[str]:
    return Counter(cell for row in rows for cell in row.cells)


def marks_empty_cells(rows: Sequence[Row]) -> bool:
    """Return whether a sheet has a mark such as `0` in every empty cell of the board."""
    columns = {tuple(x for x, cell in enumerate(row.cells) if cell) for row in rows if any(row.cells)}
    is_solid = len(columns) == 1 and all(filled[-1] - filled[0] < len(filled) for filled in columns)
    return is_solid and any(cell in EMPTY_MARKS for row in rows for cell in row.cells if cell)


def without_padding(rows: list[Row], width: int | None = None) -> list[Row]:
    """Drop the cells with no text that can't belong to the board."""
    if all(all(row.cells) for row in rows):
        return rows
    if marks_empty_cells(rows):
        return [Row(row.line, list(filter(None, row.cells))) for row in rows if any(row.cells)]
    return [row if any(row.cells[width:]) else Row(row.line, row.cells[:width]) for row in rows]


def check_shape(rows: Sequence[Row], size: Size, first_line: int) -> None:
    if len(rows) != size.height:
        cause = f"the size is given as {size}, but the board has {counted(len(rows), 'row')}"
        raise Unreadable(first_line, cause)
    for row in rows:
        if len(row.cells) != size.width:
            cause = f"this row has {counted(len(row.cells), 'cell')}; the board is {size.width} wide"
            raise Unreadable(row.line, cause)


def read_cells(rows: Sequence[Row], named_blocked: str, *, separated: bool) -> LabelledBoard:
    """Make a board from rows of equal width. `named_blocked` is the value of --blocked."""
    counts = count_marks(rows)
    is_one_mark = named_blocked in counts or re.fullmatch(r"-[0-9]+", named_blocked)
    blocked = {named_blocked} if named_blocked and is_one_mark else set(named_blocked)
    _check_separators(rows, blocked)
    for mark in blocked:
        del counts[mark]
    empty = _empty_marks(counts, separated)
    symbols = [mark for mark in counts if not is_label(mark) and mark not in empty]
    guessed = [mark for mark in symbols if counts[mark] != 2 and _may_be_blocked(mark, empty)]
    # Our own text format has numbers for pairs, and `#` for blocked cells, however many there are.
    if counts["#"] == 2 and "1" in counts and all(map(str.isdigit, counts.keys() - {"#", *empty})):
        guessed.append("#")
    _check_no_bridge(rows, [mark for mark in symbols if counts[mark] != 2 and (empty or counts[mark] == 1)])
    blocked.update(guessed)

    mark_at = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row.cells)}
    grid = board_from_labels(
        Size(len(rows[0].cells), len(rows)),
        {cell: mark for cell, mark in mark_at.items() if mark not in blocked and mark not in empty},
        [row.line for row in rows],
        frozenset(cell for cell, mark in mark_at.items() if mark in blocked),
    )
    paired = [mark for mark in symbols if mark not in guessed]
    return grid.with_notes(*_notes_on_marks(counts, empty, guessed, paired))


def _check_separators(rows: Sequence[Row], blocked: set[str]) -> None:
    bars = ["".join(row.cells).count("|") for row in rows]
    if all(bars) and sum(bars) > 2 and "|" not in blocked:
        raise UnknownForm(rows[0].line, "a table drawn with `|`")
    for row in rows:
        if any(cell.isspace() and cell not in blocked for cell in row.cells):
            raise Unreadable(row.line, "this row has a space among its cells; write an empty cell as `.`")


def _check_no_bridge(rows: Sequence[Row], symbols: list[str]) -> None:
    """Two paths cross on a bridge, so it can't be at the edge of the board."""
    for row in rows[1:-1]:
        for mark in row.cells[1:-1]:
            if mark in BRIDGES and mark in symbols:
                raise Refused(
                    row.line, f"{_may_be_a_bridge(mark)}; for a blocked cell, add --blocked {mark!r}"
                )


def _may_be_a_bridge(mark: str) -> str:
    return f"{mark!r} may be a bridge, which Numberlink doesn't have"


def _empty_marks(counts: Counter[str], separated: bool) -> list[str]:
    """`0`, `-` and `_` can be labels. On a board with dots, one or three of them are a mistyped pair."""
    always_empty = ("", ".", "0", "-") if separated else (".",)
    label_counts = (1, 2, 3) if counts["."] else (2,)
    present = [mark for mark in EMPTY_MARKS if counts[mark]]
    return [mark for mark in present if mark in always_empty or counts[mark] not in label_counts]


def _may_be_blocked(symbol: str, empty: Sequence[str]) -> bool:
    """On a board with no empty cell, an unknown symbol may be the author's mark for an empty cell."""
    return symbol == "#" or (bool(empty) and symbol.isprintable() and symbol not in NEVER_BLOCKED)


def _notes_on_marks(
    counts: Counter[str], empty: list[str], guessed: list[str], paired: list[str]
) -> Iterator[str]:
    for mark in guessed:
        subject = "'#' is" if mark == "#" else f"{mark!r} can't be a pair, so it is"
        yield f"{subject} read as {counted(counts[mark], 'blocked cell')}"
    if symbols := "".join(mark for mark in paired if mark not in EMPTY_MARKS):
        subject = repr(symbols) if len(symbols) == 1 else f"each of {symbols!r}"
        advice = f"for blocked cells, add --blocked {symbols[0]!r}"
        yield f"{subject} occurs twice, so it is read as a pair; {advice}"
    yield from (_may_be_a_bridge(mark) for mark in guessed + paired if mark in BRIDGES)
    if "0" in empty and counts["0"] == 2:
        yield "'0' is read as an empty cell, though it occurs twice; if it is a pair, give it another label"
    for mark in paired:
        if mark in EMPTY_MARKS and (not empty or mark != "0"):
            yield f"{mark!r} occurs twice, so it is read as a pair; write an empty cell as `.`"
    if len(written := [repr(mark) for mark in empty if mark]) > 1:
        yield f"{' and '.join(written)} are read as empty cells; if one is blocked, name it with --blocked"


def check_edges(rows: Sequence[Row], grid: LabelledBoard, separator: str) -> Iterator[str]:
    """Without a header, it can be unclear where a board ends. This yields a note, or refuses the board."""
    size = grid.board.size
    if separator == " " and 2 * len(grid.labels) + len(grid.board.blocked) == size.area:
        yield "spaces are read as separators, so no cell is empty; write an empty cell as `.`"
    for label, ((x, _), (other_x, _)) in zip(grid.labels, grid.board.pairs, strict=True):
        if " " in label and x == other_x == 0:
            yield f"{label[:20]!r} is read as a pair, though it could be the title of two boards"
    filled = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row.cells) if cell]
    used = Size(*(max(axis) - min(axis) + 1 for axis in zip(*filled, strict=True)))
    if used != size and size.width != size.height:
        advice = f"with blank rows or columns at its edge; {SIZE_ADVICE}"
        if max(used) <= min(size):
            raise Refused(rows[0].line, f"this is either a {size} board or a square one {advice}")
        yield f"read as {size}, {advice}"
