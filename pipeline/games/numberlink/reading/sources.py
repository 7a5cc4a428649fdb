"""Reads Numberlink boards from a file, a URL or a text.

A file is decoded whole. Its lines then stream through the readers, and no reader looks further ahead than
one board can reach. So the time is linear, and the memory is little more than the text.
"""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, cast

from pipeline.errors import BadInput
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.reading.formats import pack, puzzlink
from pipeline.games.numberlink.reading.formats.table import read_formats, unknown_form_message
from pipeline.games.numberlink.reading.grid.boards import read_grids, title_in
from pipeline.games.numberlink.reading.labelled import (
    Found,
    LabelledBoard,
    StopReading,
    UnknownForm,
    Unreadable,
    board_from_ends,
)
from pipeline.games.numberlink.reading.lines import Line
from pipeline.support import files

MAX_FILE_BYTES = 100_000_000
MAX_LINE_LENGTH = 100_000
MAX_ERRORS_IN_A_ROW = 100
LINE = re.compile(r"^.*+", re.MULTILINE)
LONG_LINE = re.compile(rf"^.{{{MAX_LINE_LENGTH + 1}}}", re.MULTILINE)


class NamedBoard(NamedTuple):
    name: str
    grid: LabelledBoard | BadInput


def read_source(source: str, blocked: str = "") -> Iterator[NamedBoard]:
    """Read a file, a URL, or standard input for `-`. Yield each error in place of a board."""
    try:
        if source == "-":
            name = "standard input"
            text = files.decode(files.read_stream(sys.stdin.buffer, name, MAX_FILE_BYTES), name).text
            yield from _read(text, name, blocked)
        elif puzzlink.starts(source) and ("://" in source or not Path(source[:255]).exists()):
            yield from read_boards(source, "URL")
        elif "://" in source:
            raise BadInput(f"{source}: this is not a puzz.link URL; download the file, and give its path")
        else:
            yield from _read(files.read_text(Path(source), MAX_FILE_BYTES), source, blocked)
    except BadInput as error:
        yield NamedBoard(source, error)


def read_boards(text: str, source: str, blocked: str = "") -> Iterator[NamedBoard]:
    """Yield an error in place of each unreadable board. Raise BadInput if the rest can't be read."""
    # Decoding gives the text the same line ends and the same checks as a file.
    return _read(files.decode(text.encode(errors="replace"), source).text, source, blocked)


def read_one(text: str, source: str, blocked: str = "") -> LabelledBoard:
    boards = read_boards(text, source, blocked)
    _, grid = next(boards)
    if isinstance(grid, BadInput):
        raise grid
    if others := sum(1 for _ in boards):
        raise BadInput(f"{source}: the text has {1 + others} boards; give one at a time")
    return grid


def read_puzzle(puzzle: NumberlinkPuzzle, name: str) -> LabelledBoard:
    try:
        return board_from_ends(puzzle.size, puzzle.pairs, 1, frozenset(puzzle.blocked))
    except Unreadable as error:
        raise BadInput(f"{name}: {error}") from error


def _read(text: str, source: str, blocked: str) -> Iterator[NamedBoard]:
    boards = _read_pack(text, source) if pack.is_json_object(text) else _read_text(text, source, blocked)
    first = next(boards, None)
    if first is None:
        hint = "; if a row starts with `#`, add --blocked '#'" if "#" in text and "#" not in blocked else ""
        raise BadInput(f"{source}: there is no board in it{hint}")
    yield first
    yield from boards


def _read_pack(text: str, source: str) -> Iterator[NamedBoard]:
    for puzzle in pack.puzzles_in(text, source):
        name = f"{source} ({puzzle.id})"
        try:
            yield NamedBoard(name, read_puzzle(puzzle, name))
        except BadInput as error:
            yield NamedBoard(name, error)


def _read_text(text: str, source: str, blocked: str) -> Iterator[NamedBoard]:
    long_line = LONG_LINE.search(text)
    end = long_line.start() if long_line else len(text)
    try:
        for line, grid, title in _limit_errors(_find_boards(_lines(text, end), blocked)):
            name = f"{source}:{line}" + (f" ({title[:60]})" if title and title.isprintable() else "")
            yield NamedBoard(name, _as_bad_input(grid, source) if isinstance(grid, Unreadable) else grid)
    except StopReading as error:
        raise _as_bad_input(error, source) from error
    if long_line:
        number = text.count("\n", 0, end) + 1
        raise BadInput(
            f"{source}:{number}: this line is longer than the limit of {MAX_LINE_LENGTH:,} characters"
        )


def _find_boards(lines: Iterable[Line], blocked: str) -> Iterator[Found]:
    """The formats take their lines first, and the lines between their boards are read as plain grids."""
    above: Sequence[Line] = []  # the titles and comments since the last board
    for are_lines, items in groupby(read_formats(lines, blocked), lambda item: isinstance(item, Line)):
        if are_lines:
            above = yield from read_grids(cast(Iterator[Line], items), blocked)
        else:
            for found in cast(Iterator[Found], items):
                yield found._replace(title=title_in(above))
                above = []
    # A title with no board after it is not a title, but text that we can't read.
    if titles := [line.number for line in above if line.kind == "title"]:
        yield Found(titles[0], UnknownForm(titles[0]))


def _lines(text: str, end: int) -> Iterator[Line]:
    for number, match in enumerate(LINE.finditer(text, 0, end), start=1):
        # NFKC turns a word processor's ellipses and no-break spaces back into dots and spaces.
        yield Line(number, unicodedata.normalize("NFKC", match[0]))


def _limit_errors(boards: Iterable[Found]) -> Iterator[Found]:
    """Report a stretch of unknown text only once, and stop after too many errors in a row."""
    errors, was_unknown = 0, False
    for found in boards:
        errors = errors + 1 if isinstance(found.grid, Unreadable) else 0
        if errors > MAX_ERRORS_IN_A_ROW:
            raise StopReading(
                found.line, f"stopped here, after {MAX_ERRORS_IN_A_ROW} unreadable boards in a row"
            )
        is_unknown = isinstance(found.grid, UnknownForm)
        if not (is_unknown and was_unknown):
            yield found
        was_unknown = is_unknown


def _as_bad_input(error: Unreadable, source: str) -> BadInput:
    cause = unknown_form_message(str(error)) if isinstance(error, UnknownForm) else error
    return BadInput(f"{source}:{error.line}: {cause}")
