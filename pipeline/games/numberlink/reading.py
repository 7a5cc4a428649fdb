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
    Line,
    Unreadable,
    check_size,
    marks_its_blanks,
    pair_up,
    read_grid,
    split_rows,
)

MAX_LINE = 5000  # characters; a longer row is cut here, and is then refused for its width


class Found(NamedTuple):
    line: int
    title: str
    grid: Grid | Unreadable


@dataclass
class Block:
    title: str = ""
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
        if line.number not in following or (not previous and _is_title(line, following[line.number])):
            blocks += [Block()] if blocks[-1].lines else []
            blocks[-1].title = line.text.strip('#`,;" \t') or blocks[-1].title
            previous = None
            continue
        if previous and (_is_url(line) or _is_url(previous) or _is_size_line(line, previous)):
            blocks.append(Block())
        blocks[-1].lines.append(line)
        previous = line
    return [block for block in blocks if block.lines]


def _content(lines: list[Line]) -> list[Line]:
    """All but comments and blank lines. As many tabs as another line has are a row of empty cells."""
    uncommented = [line for line in lines if not re.match(r'\s*"?(#|```|sep=.\s*$)', line.text)]
    tab_counts = {line.text.count("\t") for line in uncommented if line.text.strip()} - {0}
    content = [line for line in uncommented if line.text.strip() or line.text.count("\t") in tab_counts]
    if marks_its_blanks(split_rows(content)):  # then a row of nothing can only stand between boards
        return [line for line in content if line.text.strip(',;" \t')]
    return content


def _is_url(line: Line) -> bool:
    return bool(puzzlink.URL.search(line.text))


def _is_size_line(line: Line, above: Line) -> bool:
    match = SIZE_LINE.fullmatch(line.text)
    if not match or match["padding"].strip(" "):
        return False
    is_row_of_two = re.fullmatch(r"[^,;\t]*[,;\t][^,;\t]*|\s*[^\s,;]+ +[^\s,;]+\s*", above.text)
    return not is_row_of_two


def _is_title(line: Line, following: Sequence[Line]) -> bool:
    """A first line with a word in it, which is not shaped like the rows below or has only its first cell."""
    word = re.search(r"[^\W\d_]{3,}", line.text)
    if not word or not following or _is_url(line) or re.fullmatch(r"\s*\S*\.\S*\s*", line.text):
        return False
    rows = [other for other in following[:4] if not SIZE_LINE.fullmatch(other.text)] or list(following[:1])
    own, below = split_rows([line, *rows, *rows])[:2]
    alone = (
        len(own.cells[0]) > 2 and not any(own.cells[1:]) and not any(word[0] in row.text for row in following)
    )
    return alone or len(own.cells) != len(below.cells)


def _read_first(blocks: Sequence[Block]) -> tuple[int, Grid | Unreadable]:
    """The first board, and how many blocks it takes."""
    if _is_url(blocks[0].lines[0]):
        return 1, _read_url(blocks[0].lines[0])
    joined = [blocks[0].lines]
    for block in blocks[1:]:
        if _is_url(block.lines[0]) or len(joined[-1]) + len(block.lines) > MAX_SIDE + 1:
            break
        joined.append(joined[-1] + block.lines)
    # A lone row is more likely the start of a double-spaced board than a board of its own.
    lengths = range(len(joined), 0, -1) if len(joined[0]) == 1 else range(1, len(joined) + 1)
    faults = {}
    for taken in lengths:
        try:
            return taken, read_grid(joined[taken - 1])
        except Unreadable as fault:
            faults[taken] = fault
    return 1, faults[1]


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
