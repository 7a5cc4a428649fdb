"""Reads a sketch, which is written like a plain grid. See docs/reference/board-files.md.

Cells, headers and padding are read as in a board. But the reader of boards recognises a row by labels that
occur twice, and a sketch has no such labels. A file holds only one sketch, so here the rows are the lines
that split in the most common way.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import dropwhile, pairwise

from pipeline.errors import BadInput
from pipeline.games.grid import Cell, Size
from pipeline.games.numberlink.reading import refusals
from pipeline.games.numberlink.reading.formats import pack
from pipeline.games.numberlink.reading.formats.table import read_formats
from pipeline.games.numberlink.reading.grid import cells
from pipeline.games.numberlink.reading.grid.boards import END_MARKER, rectangle
from pipeline.games.numberlink.reading.grid.cells import EMPTY_MARKS, Row, has_no_text, is_label
from pipeline.games.numberlink.reading.grid.line_kinds import (
    FENCE_OR_SEP_LINE,
    HEADING,
    WORD,
    Header,
    headers_of,
    looks_like_header,
)
from pipeline.games.numberlink.reading.labelled import Found, Unreadable
from pipeline.games.numberlink.reading.lines import Line
from pipeline.games.numberlink.sketch import (
    MAX_SKETCH_SIDE,
    ImpossibleSketch,
    Sketch,
    check_can_be_filled,
    kept_path,
)

MAX_SKETCH_BYTES = 100_000
LARGEST = Size(MAX_SKETCH_SIDE, MAX_SKETCH_SIDE)
BLOCKED, NUMBERED = "#", "*"
MARKS = "`.` for a cell to fill, `#` for a blocked cell, `*` for a number, and letters or digits along paths"


def parse_sketch(text: str, name: str) -> tuple[Sketch, tuple[str, ...]]:
    """Return the sketch, and notes on how it was read. Raise BadInput if it is unreadable or can't work."""
    # NFKC turns a word processor's ellipses and no-break spaces back into dots and spaces.
    lines = [Line(*each) for each in enumerate(unicodedata.normalize("NFKC", text).splitlines(), start=1)]
    notes: list[str] = []
    try:
        if pack.is_json_object(text) or any(isinstance(each, Found) for each in read_formats(lines, "")):
            raise Unreadable(1, f"a sketch must be a plain grid, with {MARKS}")
        rows = _rows(_grid_lines(lines, notes), notes)
        return _sketch(rows, notes), tuple(notes)
    except Unreadable as error:
        raise BadInput("; ".join([f"{name}:{error.line}: {error}", *notes])) from error
    except ImpossibleSketch as error:
        x, y = error.cell
        place = f"{name}:{rows[y].line}: row {y + 1}, column {x + 1}"
        raise BadInput("; ".join([f"{place}: {error}", *notes])) from error


def _grid_lines(lines: Sequence[Line], notes: list[str]) -> list[Line]:
    """Return the header and the rows, without gaps, comments and titles."""
    lines = [
        line for line in lines if line.text.strip(" ") and not FENCE_OR_SEP_LINE.match(line.text.strip())
    ]
    separator, width = _usual_shape(lines)
    split = {line: cells.cells_of(line.text, separator) for line in lines}
    # For each mark, this counts the lines of full width that have it.
    lines_with = Counter(mark for marks in split.values() if len(marks) == width for mark in set(marks))
    kept: list[Line] = []
    for line, marks in split.items():
        is_full = len(marks) == width
        unknown = [
            mark for mark, times in Counter(marks).items() if lines_with[mark] <= is_full and times < 3
        ]
        if has_no_text(line):
            kept += [line] if separator.strip(" ") and separator in line.text else []
        elif _is_comment(line, marks, unknown, width):
            refusals.check_board_type(line)
            if is_full and marks[0] == BLOCKED:
                notes.append(f"line {line.number} is read as a comment, though it is as wide as a row")
        elif _is_title(line, marks, unknown, is_full) and all(map(has_no_text, kept)):
            refusals.check_board_type(line)
            kept.clear()
        else:
            kept.append(line)
    return kept


def _usual_shape(lines: Sequence[Line]) -> tuple[str, int]:
    """Return the separator and the width that most lines have, not counting lines of words."""
    written = [line for line in lines if line.text.strip("#=") and not looks_like_header(line)]
    plain = [line for line in written if not (_starts_with_hash(line) and WORD.search(line.text))]
    shapes = Counter((cells.separator_of([line]), cells.width_of(line)) for line in plain or lines)
    return max(reversed(shapes), key=shapes.__getitem__, default=("", 0))


def _starts_with_hash(line: Line) -> bool:
    return line.text.lstrip(' \t"').startswith(BLOCKED)


def _is_comment(line: Line, marks: Sequence[str], unknown: Sequence[str], width: int) -> bool:
    """`#` starts a comment, but it is also the blocked first cell of a row.

    `unknown` has the line's marks that no other row has, and that are too few to be a path.
    """
    text, is_full = line.text.strip(), len(marks) == width
    if not text.strip("=") or (not text.strip("-") and (unknown or not is_full)):
        return True
    if not _starts_with_hash(line):
        return False
    if next(filter(None, marks)) != BLOCKED or " " in marks:
        return True
    strays = set(filter(is_label, unknown))
    if is_full:
        return bool(strays) and not {".", NUMBERED} & set(marks)
    # A row with a cell too many or too few must get an error, and must not be skipped.
    has_words = len(strays) > 1 or any(map(WORD.search, strays))
    has_known_marks = bool({*marks} - {*unknown, BLOCKED, ""}) or "." in marks
    return has_words or not has_known_marks or 2 * len(marks) <= width


def _is_title(line: Line, marks: Sequence[str], unknown: Sequence[str], is_full: bool) -> bool:
    """In a line that is as wide as a row, one unknown label is more likely a typing error."""
    if not WORD.search(line.text) or (is_full and {".", NUMBERED, BLOCKED} & set(marks)):
        return False
    return sum(map(is_label, unknown)) > (is_full and not HEADING.fullmatch(line.text))


def _rows(lines: list[Line], notes: list[str]) -> list[Row]:
    if not lines:
        raise Unreadable(1, f"there is no sketch in it. Draw a grid, with {MARKS}")
    written = list(dropwhile(has_no_text, lines))
    headers = list(headers_of(written)) if written and looks_like_header(written[0]) else []
    if headers and len(written) > 1 and written[-1].text.strip() == END_MARKER:
        written.pop()
    for header in filter(Header.is_possible, headers):
        with suppress(Unreadable):
            return rectangle(written, header)
    if headers and cells.width_of(written[0]) != cells.width_of(lines[-1]):
        return rectangle(written, headers[0])  # This raises an error that says how the rows differ from it.

    try:
        rows = rectangle(lines, None)
    except Unreadable as error:
        if max(len(lines), cells.width_of(lines[0])) > MAX_SKETCH_SIDE:
            raise Unreadable(lines[0].number, f"the sketch is larger than {LARGEST}") from error
        raise Unreadable(error.line, f"{error}. Write a mark in every cell: {MARKS}") from error
    refusals.check_not_hexagonal(lines)
    if len({below.number - above.number for above, below in pairwise(lines)}) > 1:  # not double spaced
        notes.append(f"lines {lines[0].number} to {lines[-1].number} are read as one sketch")
    notes += _notes_on_edges(rows)
    return rows


def _notes_on_edges(rows: Sequence[Row]) -> Iterator[str]:
    edges = [rows[0].cells, rows[-1].cells, [row.cells[0] for row in rows], [row.cells[-1] for row in rows]]
    size = Size(len(rows[0].cells), len(rows))
    if not all(map(any, edges)):
        yield f"read as {size}, with blank rows or columns at its edge; {cells.SIZE_ADVICE}"
    elif any(set(edge) == {BLOCKED} for edge in edges[:2]):
        yield f"read as {size}, with a whole row of blocked cells"


def _sketch(rows: Sequence[Row], notes: list[str]) -> Sketch:
    size = Size(len(rows[0].cells), len(rows))
    if max(size) > MAX_SKETCH_SIDE:
        raise Unreadable(rows[0].line, f"the sketch is {size}, and the largest possible is {LARGEST}")
    cells_with: dict[str, list[Cell]] = defaultdict(list)
    for x, y in size.cells():
        cells_with[rows[y].cells[x]].append((x, y))
    blocked, numbered = frozenset(cells_with.pop(BLOCKED, [])), frozenset(cells_with.pop(NUMBERED, []))
    labels = [mark for mark in cells_with if mark not in EMPTY_MARKS]
    for mark in labels:
        if not mark[0].isalnum():
            raise ImpossibleSketch(cells_with[mark][0], f"{mark[:20]!r} has no meaning here. Write {MARKS}")
    if _zero_is_a_label(cells_with):
        labels.append("0")
        notes.append("'0' is read as a path; write a cell to fill as `.`")
    sketch = Sketch(size, blocked, numbered, tuple(sorted(kept_path(x, cells_with[x]) for x in labels)))
    check_can_be_filled(sketch)
    return sketch


def _zero_is_a_label(cells_with: Mapping[str, Sequence[Cell]]) -> bool:
    """`0` often marks an empty cell. But people draw the digit, and some programs number paths from 0."""
    others = set(cells_with) - {"0"}  # without `#` and `*`
    if "0" not in cells_with or not others:
        return False
    if others.intersection(EMPTY_MARKS):
        return True
    with suppress(ImpossibleSketch):
        return bool(kept_path("0", cells_with["0"]))
    return False
