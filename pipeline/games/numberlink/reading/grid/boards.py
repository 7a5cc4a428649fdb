"""Finds the boards among the classified lines. For each board, it tries every reading and chooses one."""

from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from typing import NamedTuple

from pipeline.games.grid import Size
from pipeline.games.numberlink.board import MAX_SIDE
from pipeline.games.numberlink.reading import refusals
from pipeline.games.numberlink.reading.grid import cells
from pipeline.games.numberlink.reading.grid.cells import Row, has_no_text, separator_of, width_of
from pipeline.games.numberlink.reading.grid.line_kinds import (
    FENCE_OR_SEP_LINE,
    LOOKAHEAD,
    WORD,
    Header,
    classify,
    could_be_a_row,
    headers_of,
    looks_like_header,
    numbers_in,
)
from pipeline.games.numberlink.reading.labelled import (
    Found,
    LabelledBoard,
    Refused,
    StopReading,
    UnknownForm,
    Unreadable,
    check_size,
)
from pipeline.games.numberlink.reading.lines import Line, Lookahead
from pipeline.support.text import counted

MAX_SKIPPED_LINES = 10_000
END_MARKER = "0 0"


class Reading(NamedTuple):
    lines: list[Line]
    header: Header | None
    result: LabelledBoard | Unreadable


def read_grids(text: Iterable[Line], blocked: str) -> Generator[Found, None, Sequence[Line]]:
    """Yield each board, or its error. Return the titles and comments that come after the last board."""
    lines = Lookahead(line for line in classify(text, blocked) if line.kind != "gap")
    above = deque[Line](maxlen=MAX_SIDE)  # the lines since the last board
    types: list[Line] = []  # A line such as `# type: hex` may be meant for all later boards too.
    skipped, last_row, is_too_tall = 0, -1, False
    while first := lines.peek():
        is_under_a_row = first.number == last_row + 1
        # The rest of a paragraph that is far too tall has had its error already.
        if first.kind != "row" or (is_too_tall and is_under_a_row):
            above.append(lines.take())
            last_row = first.number if first.kind == "row" else last_row
            skipped += first.kind in ("row", "title")
            if skipped > MAX_SKIPPED_LINES:
                cause = f"stopped here, after {MAX_SKIPPED_LINES:,} lines with no board"
                raise StopReading(first.number, cause)
            continue
        ahead = list(takewhile(lambda line: line.kind != "title", lines.ahead(LOOKAHEAD)))
        reading = _choose_reading(ahead, blocked, needs_header=is_under_a_row)
        types = [line for line in above if refusals.BOARD_TYPE.match(line.text)] or types
        reading = _apply_refusals(reading, above, types, ahead)
        while lines.take() != reading.lines[-1]:
            pass
        if not all(has_no_text(line) or line.text.strip() == END_MARKER for line in reading.lines):
            yield Found(first.number, _with_notes_on_lines(reading, above, ahead), title_in(above))
        above.clear()
        skipped, last_row, is_too_tall = 0, reading.lines[-1].number, len(reading.lines) == LOOKAHEAD
    return above


def title_in(lines: Sequence[Line]) -> str:
    texts = (line.text.strip('#`,;"-= \t') for line in reversed(lines) if line.kind != "row")
    return next(filter(None, texts), "")


def _choose_reading(ahead: list[Line], blocked: str, *, needs_header: bool) -> Reading:
    rows = [line for line in ahead if line.kind == "row"]
    readings = list(_readings_with_header(ahead, rows, blocked))
    if not needs_header:
        # `2` above `2` is a valid board, but not if it is also a valid header.
        lengths = [each.header.length for each in readings if each.header and looks_like_header(rows[0])]
        header_length = max(lengths, default=0)
        readings += [
            each for each in _readings_without_header(rows, blocked) if len(each.lines) > header_length
        ]
    if not readings:
        return _failed_reading(rows, blocked)
    is_double_spaced = _count_gaps(rows[:2]) == 1

    def rank(reading: Reading) -> tuple[int, ...]:
        """The best reading has the fewest gaps, is not refused, suits the first line, and is longest."""
        return (
            0 if is_double_spaced else _count_gaps(reading.lines),
            isinstance(reading.result, Refused),
            bool(reading.header) != looks_like_header(rows[0]),
            -len(reading.lines),
        )

    best, *others = sorted(readings, key=rank)
    return best._replace(result=_with_notes_on_alternatives(best, others, ahead))


def _readings_with_header(ahead: list[Line], rows: list[Line], blocked: str) -> Iterator[Reading]:
    for header in filter(Header.is_possible, headers_of(rows)):
        for candidates in _choices_of_rows(header, ahead, rows):
            lines = _lines_of_board(header, candidates)
            if _can_end_before(candidates[len(lines) :], lines[-1], header):
                reading = _read(lines, header, blocked)
                if isinstance(reading.result, LabelledBoard | Refused):
                    yield reading
                    break


def _choices_of_rows(header: Header, ahead: list[Line], rows: list[Line]) -> Iterator[list[Line]]:
    """A header gives the number of rows, so it can show that a comment such as `#####` is a row."""
    start = rows[header.length - 1].number
    body = [line for line in ahead if line.number > start and not FENCE_OR_SEP_LINE.match(line.text.strip())]
    if any(line.kind != "row" for line in body[: header.size.height]):
        as_wide = [line for line in body if line.kind != "comment" or width_of(line) == header.size.width]
        yield rows[: header.length] + as_wide
        without_words = [line for line in as_wide if line.kind != "comment" or not WORD.search(line.text)]
        yield rows[: header.length] + without_words
    yield rows


def _readings_without_header(rows: list[Line], blocked: str) -> Iterator[Reading]:
    """Try the first paragraph, and then add the next ones while they can be part of one board."""
    for end in _possible_ends(rows):
        split = [row for row in cells.split_rows(rows[:end]) if any(row.cells)]
        counts = cells.count_marks(split)
        if any(count > 2 for mark, count in counts.items() if cells.is_label(mark) and mark not in blocked):
            return
        reading = _read(rows[:end], None, blocked)
        if isinstance(reading.result, LabelledBoard | Refused):
            yield reading
        elif end > MAX_SIDE or len({len(row.cells) for row in split}) > 1:
            return


def _possible_ends(rows: list[Line], header: Header | None = None) -> Iterator[int]:
    """A board can't end inside its own header, unless a gap follows."""
    header_length = max((each.length for each in headers_of(rows)), default=0)
    for end in range(1, len(rows)):
        is_gap = _count_gaps(rows[end - 1 : end + 1])
        if is_gap or (end > header_length and _can_end_before(rows[end:], rows[end - 1], header)):
            yield end
    yield len(rows)


def _can_end_before(rest: list[Line], last_row: Line, header: Header | None) -> bool:
    """A board ends at a gap, a comment or a title, or before the next header or a final `0 0`."""
    if not rest or _count_gaps([last_row, rest[0]]):
        return True
    if not looks_like_header(rest[0]):
        return False
    is_end_marker = rest[0].text.strip() == END_MARKER and len(_paragraph(rest[:2])) == 1
    is_like_a_row = width_of(rest[0]) == width_of(last_row) and "x" not in rest[0].text
    starts_a_board = is_end_marker or any(_header_fits(next_header, rest) for next_header in headers_of(rest))
    # If a header has already said that the board ends here, either condition is enough.
    return (starts_a_board or not is_like_a_row) if header else (starts_a_board and not is_like_a_row)


def _count_gaps(lines: Sequence[Line]) -> int:
    return sum(below.number > above.number + 1 for above, below in pairwise(lines))


def _lines_of_board(header: Header, rows: list[Line]) -> list[Line]:
    """Return the header, as many rows as it gives, and any padding under them."""
    end = header.length + header.size.height
    spacing = _count_gaps(rows[end - 2 : end])  # In a double-spaced board, the padding has gaps too.
    while (
        end < len(rows) and has_no_text(rows[end]) and rows[end].number <= rows[end - 1].number + 1 + spacing
    ):
        end += 1
    return rows[:end]


def _header_fits(header: Header, rows: list[Line]) -> bool:
    if header.is_possible() and all(map(looks_like_header, rows[: header.length])):
        with suppress(Unreadable):
            return bool(rectangle(_lines_of_board(header, rows), header))
    return False


def rectangle(lines: list[Line], header: Header | None) -> list[Row]:
    """Split the rows into cells, drop the padding, and check the size."""
    if not header:
        rows = cells.without_padding(cells.split_rows(lines))
        if len(lines) == LOOKAHEAD:
            raise Unreadable(lines[0].number, f"the board has more than {MAX_SIDE} rows")
        size = Size(Counter(len(row.cells) for row in rows).most_common(1)[0][0], len(rows))
    else:
        size, body = header.size, lines[header.length :]
        body = [line for y, line in enumerate(body) if y < size.height or not has_no_text(line)]
        if size.width == 1 and not separator_of(body):
            rows = [Row(line.number, [line.text.strip()]) for line in body]
        else:
            rows = cells.without_padding(cells.split_rows(body), size.width)
    check_size(size, lines[0].number)
    cells.check_shape(rows, size, lines[0].number)
    return rows


def _read(lines: list[Line], header: Header | None, blocked: str) -> Reading:
    separator = separator_of(lines[header.length if header else 0 :])
    try:
        rows = rectangle(lines, header)
        grid = cells.read_cells(rows, blocked, separated=bool(separator))
        notes = _check_pairs(grid, header, lines) if header else cells.check_edges(rows, grid, separator)
        return Reading(lines, header, grid.with_notes(*notes))
    except Unreadable as error:
        return Reading(lines, header, error)


def _check_pairs(grid: LabelledBoard, header: Header, lines: list[Line]) -> Iterator[str]:
    if header.pairs is not None and header.pairs != len(grid.labels):
        given, found = counted(header.pairs, "pair"), counted(len(grid.labels), "pair")
        raise Unreadable(lines[0].number, f"the header gives {given}, but the board has {found}")
    if header.order in ("SP", "PS"):
        yield f"the header is read as the side, {header.size.width}, and the number of pairs"


def _failed_reading(rows: list[Line], blocked: str) -> Reading:
    """No reading is valid, so this returns the error of the most likely one."""
    # Two numbers on one line are more often a wrong size than a side and a number of pairs.
    headers = [
        each
        for each in headers_of(rows)
        if (each.length > 1 or each.pairs is None) and looks_like_header(rows[0])
    ]
    header = next((header for header in headers if _header_fits(header, _paragraph(rows))), None)
    shortest = len(_lines_of_board(header, rows)) if header else 1
    lines = rows[: next(end for end in _possible_ends(rows, header) if end >= shortest)]
    other_widths = [width_of(line) for line in rows[1 : max(len(lines), 2)][-2:]]
    if not header and headers and other_widths and width_of(rows[0]) not in other_widths:
        header = headers[0]
    reading = _read(lines, header, blocked)
    if isinstance(reading.result, Unreadable):
        return reading
    cause = "this is neither a row of the board above nor the size of the next board"
    return Reading(lines, None, Unreadable(rows[0].number, cause))


def _with_notes_on_alternatives(
    best: Reading, others: list[Reading], ahead: list[Line]
) -> LabelledBoard | Unreadable:
    """Add a note for each other valid reading that the author may have meant."""
    grid, first = best.result, best.lines[0]
    if isinstance(grid, Unreadable):
        return grid
    size, notes = grid.board.size, []
    alternatives = [
        each for each in others if isinstance(each.result, LabelledBoard) and each.result.board != grid.board
    ]
    other_sizes = [each.header.size for each in alternatives if each.header and each.lines == best.lines]
    works_without_header = any(
        not each.header and len(each.lines) >= len(best.lines) for each in alternatives
    )
    following = next((line for line in ahead if line.number > best.lines[-1].number), None)
    if best.header:
        if other_sizes and numbers_in(first) != [*size]:
            cause = f"the header fits both a {size} and a {other_sizes[0]} board; {cells.SIZE_ADVICE}"
            return Refused(first.number, cause)
        if other_sizes:
            notes.append(f"read as {size}, though the header also fits a {other_sizes[0]} board")
        if works_without_header:
            notes.append(f"line {first.number} is read as the size, though it could be a row")
        return grid.with_notes(*notes)
    could_be_size = looks_like_header(first) and (numbers_in(first) == [size.width] * 2 or size.area == 2)
    if could_be_size or any(each.header for each in alternatives):
        notes.append(f"line {first.number} is read as a row, though it could be the size")
    if works_without_header and following and following.kind == "row":
        notes.append(f"line {following.number} starts another board, though it would fit this one")
    return grid.with_notes(*notes)


def _with_notes_on_lines(
    reading: Reading, above: Sequence[Line], ahead: list[Line]
) -> LabelledBoard | Unreadable:
    """Add a note for each line that may belong to the board or not. A header removes most of the doubt."""
    lines, header, result = reading
    if isinstance(result, Refused):
        return result
    first, last = lines[0].number, lines[-1].number
    near = [*above, *takewhile(lambda line: line.number <= last or line.kind != "row", ahead)]
    notes = [
        f"line {line.number} is read as a comment; for a row, add --blocked '#'"
        for line in near
        if line.kind != "row" and line not in lines
        if could_be_a_row(line) or (line.kind == "doubtful comment" and not header)
    ]
    if isinstance(result, Unreadable):
        return Unreadable(result.line, "; ".join([str(result), *notes]))
    if not header and _count_gaps(lines):
        notes.append(f"lines {first} to {last} are read as one board")
    if not header and (titles := [line for line in above if line.kind == "title"]):
        as_row = cells.cells_of(titles[-1].text, separator_of(lines))
        if len(as_row) == result.board.size.width and " " not in "".join(as_row):
            notes.append(f"line {titles[-1].number} is read as a title, though it is as wide as a row")
    return result.with_notes(*notes)


def _apply_refusals(reading: Reading, above: Sequence[Line], types: list[Line], ahead: list[Line]) -> Reading:
    """Replace the result if the lines are not a puzzle of our game."""
    lines, header, result = reading
    body = lines[header.length if header else 0 :]
    paragraph = _paragraph([line for line in ahead if line.kind == "row"])
    # The short rows of a hexagon can look like a header, so only a valid header is left out of the check.
    has_valid_header = header and isinstance(result, LabelledBoard)
    if not has_valid_header and len(paragraph) > 2 and refusals.is_staggered(paragraph):
        lines = body = paragraph
    try:
        for line in above:
            refusals.check_board_type(line)
        refusals.check_not_hexagonal(body)
        if isinstance(result, LabelledBoard) and not refusals.BRACKETS.fullmatch("".join(result.labels)):
            notes = refusals.notes_on_other_games([*dict.fromkeys([*types, *above])])
            return reading._replace(result=result.with_notes(*notes))
        if body and not isinstance(result, Refused):
            refusals.check_is_a_puzzle(body)
    except Refused as refusal:
        if isinstance(refusal, UnknownForm):  # The titles above are the start of the same text.
            refusal.line = next((line.number for line in above if line.kind == "title"), lines[0].number)
        return Reading(lines, None, refusal)
    return reading


def _paragraph(rows: list[Line]) -> list[Line]:
    return [line for place, line in enumerate(rows) if line.number == rows[0].number + place]
