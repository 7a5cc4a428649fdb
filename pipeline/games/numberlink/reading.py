"""Finds the boards in a text. One that can't be read doesn't stop the others.

A *block* is a run of lines that ends at a blank line, a comment, a size line or a URL. It is usually one
board; where it isn't one, it is tried together with the blocks after it.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.games.numberlink import puzzlink
from pipeline.games.numberlink.board import MAX_SIDE
from pipeline.games.numberlink.grids import (
    SIZE_LINE,
    Grid,
    UnclearSize,
    Unreadable,
    check_size,
    pair_up,
    read_grid,
)
from pipeline.games.numberlink.rows import BLANKS, Line, marks_its_blanks, split_rows

MAX_LINE = 5000  # characters; a longer row is cut here, and is then refused for its width


class Found(NamedTuple):
    line: int
    title: str
    grid: Grid | Unreadable


@dataclass
class Block:
    title: str = ""
    heading: Line | None = None  # a comment or a blank line can stand inside a board, and this can't
    lines: list[Line] = field(default_factory=list)


def find_boards(text: str) -> Iterator[Found]:
    blocks, place = _blocks(text), 0
    while place < len(blocks):
        taken, grid = _read_first(blocks[place : place + MAX_SIDE + 1])
        yield Found(blocks[place].lines[0].number, blocks[place].title, grid)
        place += taken


def _blocks(text: str) -> list[Block]:
    # NFKC undoes a word processor's ellipses and no-break spaces.
    texts = unicodedata.normalize("NFKC", text).split("\n")
    lines = [Line(number, text[:MAX_LINE]) for number, text in enumerate(texts, start=1)]
    content = _content(lines)
    following = {line.number: content[index + 1 : index + 1 + MAX_SIDE] for index, line in enumerate(content)}
    blocks, previous = [Block()], None
    for line in lines:
        if line.number not in following or _is_title(line, following[line.number], first=not previous):
            blocks += [Block()] if blocks[-1].lines else []
            blocks[-1].title = line.text.strip('#`,;"-= \t') or blocks[-1].title
            blocks[-1].heading = line if line.number in following else blocks[-1].heading
            previous = None
            continue
        if previous and (_is_url(line) or _is_url(previous) or _is_size_line(line, previous)):
            blocks.append(Block())
        blocks[-1].lines.append(line)
        previous = line
    return [block for block in blocks if block.lines]


def _content(lines: list[Line]) -> list[Line]:
    """All but comments and blank lines. As many tabs as another line has are a row of empty cells."""
    texts = ["", *(line.text.strip() for line in lines), ""]
    uncommented = [line for n, line in enumerate(lines) if not _is_comment(*texts[n : n + 3])]
    tab_counts = {line.text.count("\t") for line in uncommented if line.text.strip()} - {0}
    content = [line for line in uncommented if line.text.strip() or line.text.count("\t") in tab_counts]
    if marks_its_blanks(split_rows(content)):  # then a row of nothing can only stand between boards
        return [line for line in content if line.text.strip(',;" \t')]
    return content


def _is_comment(above: str, text: str, below: str) -> bool:
    as_wide = [other for other in (above, below) if len(other) == len(text) and not other.startswith("#")]
    if re.fullmatch(r"#\S*\.\S*", text) and as_wide:
        return False  # dropping what may be a row would change the verdict
    if re.fullmatch(r"-{3,}|={3,}", text):  # a ruled line, unless dashes are this board's empty cells
        return "." in above + below and not any("-" in other for other in as_wide)
    return bool(re.match(r'"?(#|```|sep=.$)', text))


def _is_url(line: Line) -> bool:
    return bool(puzzlink.URL.search(line.text))


def _is_size_line(line: Line, above: Line) -> bool:
    match = SIZE_LINE.fullmatch(line.text)
    if not match or match["padding"].strip(" "):
        return False
    is_row_of_two = re.fullmatch(r"[^,;\t]*[,;\t][^,;\t]*|\s*[^\s,;]+ +[^\s,;]+\s*", above.text)
    return not is_row_of_two


def _is_title(line: Line, following: Sequence[Line], *, first: bool) -> bool:
    """A line with a word in it that can't be a row, because its cells would be labels with no twin."""
    # A spreadsheet's heading has only its first cell, and can also stand between boards.
    is_heading = re.fullmatch(r'("[^"]*"|[^,;\t]+)[,;\t]+', line.text)
    has_word = re.search(r"[^\W\d_]{3,}", line.text) and not _is_url(line)
    if not (has_word and following and (first or is_heading)):
        return False
    rows = [other for other in following if not SIZE_LINE.fullmatch(other.text)] or following
    own, *others = (row.cells for row in split_rows([line, *rows], like=rows[:3]))
    below = others[0]
    later = {cell for row in others if len(row) == len(below) for cell in row}
    strays = [cell for cell in own if own.count(cell) % 2 and cell not in {*BLANKS, *later}]
    if is_heading and len(own[0]) > 2:
        return bool(strays)
    looks_like_a_row = re.fullmatch(r"\s*\S*\.\S*\s*", line.text)
    return first and not looks_like_a_row and len(strays) > (len(own) == len(below))


def _read_first(blocks: Sequence[Block]) -> tuple[int, Grid | Unreadable]:
    """The first board, and how many blocks it takes."""
    if _is_url(blocks[0].lines[0]):
        return 1, _read_url(blocks[0].lines[0])
    joined = [blocks[0].lines]
    for block in blocks[1:]:
        too_tall = len(joined[-1]) + len(block.lines) > MAX_SIDE + 1
        if too_tall or block.heading or _is_url(block.lines[0]):
            break
        joined.append(joined[-1] + block.lines)
    # A lone row is more likely the start of a double-spaced board than a board of its own.
    lengths = range(len(joined), 0, -1) if len(joined[0]) == 1 else range(1, len(joined) + 1)
    faults = {}
    for taken in lengths:
        try:
            grid = read_grid(joined[taken - 1])
        except UnclearSize as fault:
            return taken, fault
        except Unreadable as fault:
            faults[taken] = fault
        else:
            return taken, grid._replace(doubt=grid.doubt or _doubt(blocks[:taken], grid))
    return 1, faults[1]


def _doubt(blocks: Sequence[Block], grid: Grid) -> str | None:
    heading, rows = blocks[0].heading, blocks[0].lines
    if SIZE_LINE.fullmatch(rows[0].text):
        return None
    if len(blocks) > 1:
        return f"lines {rows[0].number} to {blocks[-1].lines[-1].number} are read as one board"
    is_one_word = heading and " " not in heading.text.strip()
    if heading and is_one_word and len(split_rows([heading], like=rows)[0].cells) == grid.board.size.width:
        return f"line {heading.number} is read as a title, though it is as wide as a row"
    return None


def _read_url(line: Line) -> Grid | Unreadable:
    url = puzzlink.URL.findall(line.text)[0].rstrip("\"'>),;")
    try:
        size, numbers = puzzlink.decode(url)
        check_size(size, line.number)
        return pair_up(
            size, {cell: str(number) for cell, number in numbers.items()}, [line.number] * size.height
        )
    except ValueError as error:
        return Unreadable(line.number, str(error))
    except Unreadable as fault:
        return fault
