"""The pages of puzzles and answers: how many boards fit on one, and what is written round each."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from pipeline.export.booklet import PER_PAGE, Booklet, Chapter, Part
from pipeline.export.paper import MM
from pipeline.export.typesetting import (
    CENTRE,
    GREY,
    RIGHT,
    Area,
    Block,
    Mark,
    Page,
    Picture,
    Rule,
    Spot,
    Style,
    moved,
)
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.games.puzzle import Puzzle

USUAL_MOST, MOST_ANSWERS = 6, 20
LARGEST_CELL, LOOSE_SMALLEST, LOOSE_ANSWER = 64, 5 * MM, 5.5 * MM  # the sides of cells
LARGEST_SMALL_SIDE = 10
GAP, NARROW_GAP = 18, 12
NARROWEST_CAPTION = 90


class Measures(NamedTuple):
    roomy_cell: float
    least_cell: float
    answer_cell: float  # at which an answer's numbers are just as large as the smallest text
    caption: float
    note_line: float
    id_width: float  # enough for any id


USUAL = Measures(7.5 * MM, 6 * MM, 12.52, caption=17, note_line=11, id_width=165)
LARGE = Measures(13.5 * MM, 13.5 * MM, 28.6, caption=24, note_line=20, id_width=380)


def measures(booklet: Booklet) -> Measures:
    return LARGE if booklet.large_print else USUAL


class Grid(NamedTuple):
    columns: int
    rows: int

    @property
    def places(self) -> int:
        return self.columns * self.rows


class Room(NamedTuple):
    """What a page has left for boards."""

    booklet: Booklet
    part: Part
    width: float
    height: float

    @property
    def gap(self) -> float:
        return NARROW_GAP if self.booklet.binding and self.part == "answers" else GAP

    def spot_size(self, grid: Grid) -> tuple[float, float]:
        gap = self.gap
        return (self.width + gap) / grid.columns - gap, (self.height + gap) / grid.rows - gap

    def cell(self, grid: Grid, sizes: Collection[Size]) -> float:
        return min(_cell(self.booklet, self.part, *self.spot_size(grid), size) for size in sizes)

    def grid(self, count: int, sizes: Collection[Size]) -> Grid:
        grids = [Grid(columns, count // columns) for columns in range(1, count + 1) if not count % columns]
        return max(grids, key=lambda grid: self.cell(grid, sizes))

    def cell_at(self, count: int, sizes: Collection[Size]) -> float:
        return self.cell(self.grid(count, sizes), sizes)

    def most(self, limit: int, sizes: Collection[Size], least_cell: float) -> int:
        """Never fewer than one."""
        counts = (count for count in (*PER_PAGE, MOST_ANSWERS) if count <= limit)
        return max((count for count in counts if self.cell_at(count, sizes) >= least_cell), default=1)

    def per_page(self, chapter: Chapter, size: Size) -> int:
        """A book keeps one layout through a chapter. On loose sheets, each size gets its own."""
        own = measures(self.booklet)
        if self.booklet.binding and self.part == "answers":
            return self.most(MOST_ANSWERS, sizes_of(chapter), own.answer_cell)
        if self.booklet.binding:
            return chapter.per_page or self.most(USUAL_MOST, sizes_of(chapter), own.roomy_cell)
        if self.part == "answers":
            return self.most(USUAL_MOST, [size], LOOSE_ANSWER)
        least = LOOSE_SMALLEST if max(size) <= LARGEST_SMALL_SIDE else own.roomy_cell
        return self.most(self.booklet.per_page, [size], least)


def sizes_of(chapter: Chapter) -> set[Size]:
    return {slot.size for slot in chapter.slots}


def board_pages(
    booklet: Booklet, area: Area, chapter: Chapter, part: Part, first: int, heading: Callable[[bool], Block]
) -> Iterator[Page]:
    """`first` is the first puzzle's number, and `heading` is told whether it tops the first page."""
    head, later_head = heading(True), heading(False)
    tightest = Room(booklet, part, area.width, area.height - head.height)

    @cache
    def grid_for(size: Size) -> Grid:
        sizes = sizes_of(chapter) if booklet.binding else [size]
        return tightest.grid(tightest.per_page(chapter, size), sizes)

    for grid, run in groupby(enumerate(chapter.slots, first), key=lambda each: grid_for(each[1].size)):
        numbers = [number for number, _ in run]
        for start in range(0, len(numbers), grid.places):
            width, height = tightest._replace(height=area.height - head.height).spot_size(grid)
            page = Page(list(head.marks))
            for place, number in enumerate(numbers[start : start + grid.places]):
                row, column = divmod(place, grid.columns)
                corner = column * (width + tightest.gap), head.height + row * (height + tightest.gap)
                page.spots.append(Spot(number, part, *corner, width, height))
            yield page
            head = later_head


def answer_pages(booklet: Booklet, area: Area, chapters: Sequence[Chapter]) -> list[Page]:
    """A book's answers run on from chapter to chapter, and begin a new row only where their size changes."""
    room, grids = Room(booklet, "answers", area.width, area.height), list[Grid]()
    for chapter in chapters:
        count = room.per_page(chapter, chapter.slots[0].size)
        grids += [room.grid(count, sizes_of(chapter))] * len(chapter.slots)
    pages, top = [Page()], 0.0
    for grid, run in groupby(enumerate(grids, 1), key=lambda each: each[1]):
        numbers, (width, height) = [number for number, _ in run], room.spot_size(grid)
        for start in range(0, len(numbers), grid.columns):
            if top + height > area.height + 0.01:
                pages.append(Page())
                top = 0
            for column, number in enumerate(numbers[start : start + grid.columns]):
                pages[-1].spots.append(
                    Spot(number, "answers", column * (width + room.gap), top, width, height)
                )
            top += height + room.gap
    return pages


def name_line(booklet: Booklet, area: Area, part: Part) -> Block:
    if not booklet.name_line or part == "answers":
        return Block(0)
    style, marks = Style(9, shade=GREY), list[Mark]()
    for key, start, share in (("name", 0, 0.62), ("date", 0.66, 0.34)):
        blank = area.narrowed(share * area.width)
        label = blank.narrowed(0.6 * blank.width).line(booklet.words(f"book.sheet.{key}"), style, 14)
        end = area.measure(label.text, label.style) + 5
        marks += moved([label, Rule(end, 15, blank.width - end, GREY)], start * area.width, 0)
    return Block(28, marks)


def board_marks(
    booklet: Booklet, area: Area, spot: Spot, puzzle: Puzzle, page_of: Mapping[tuple[int, Part], int]
) -> list[Mark]:
    words, draw = booklet.words, GAMES[booklet.words.game].exports.draw
    assert draw
    own = measures(booklet)
    cell = _cell(booklet, spot.part, spot.width, spot.height, puzzle.size)
    width, bottom = cell * puzzle.width, own.caption + cell * puzzle.height
    span = area.narrowed(max(width, min(spot.width, NARROWEST_CAPTION)))
    is_small_answer = bool(booklet.binding) and spot.part == "answers"
    number = span.line(str(spot.number), Style(9.5 if is_small_answer else 13, bold=True), own.caption - 6)
    taken = span.measure(number.text, number.style) + 5
    if is_small_answer:
        detail = words("book.puzzle_on", page=page_of[spot.number, "puzzles"])
    else:
        detail = f"{puzzle.width}×{puzzle.height} · {words.level(puzzle.difficulty)}"
    beside = Style(7 if is_small_answer else 8.5, shade=GREY, align=RIGHT)
    marks = [number, *moved([span.narrowed(span.width - taken).line(detail, beside, number.top)], taken, 0)]
    marks.append(Picture((span.width - width) / 2, own.caption, cell, draw(puzzle, spot.part == "answers")))
    top = bottom
    if _has_pointer(booklet, spot.part):
        top += own.note_line
        pointer = words("book.sheet.answer_on", page=page_of[spot.number, "answers"])
        marks.append(span.line(pointer, Style(7.5, shade=GREY, align=RIGHT), top))
    if _has_id(booklet, spot.part):
        cut = len(puzzle.id.rsplit("-", 2)[0]) + 1
        line = area.narrowed(max(span.width, min(spot.width, own.id_width)))
        style = Style(7, shade=GREY, align=CENTRE if line.width > span.width else RIGHT)
        for row in [puzzle.id] if spot.width >= own.id_width else [puzzle.id[:cut], puzzle.id[cut:]]:
            top += own.note_line
            marks += moved([line.line(row, style, top)], (span.width - line.width) / 2, 0)
    spare = spot.height - bottom - _notes_height(booklet, spot.part, spot.width)
    return moved(marks, spot.left + (spot.width - span.width) / 2, spot.top + spare / 2)


def _has_pointer(booklet: Booklet, part: Part) -> bool:
    """A class gets its sheets without the answers."""
    is_handout = booklet.name_line and not booklet.binding
    return part == "puzzles" and "answers" in booklet.parts and not is_handout


def _has_id(booklet: Booklet, part: Part) -> bool:
    return booklet.ids and (part == "puzzles" or not booklet.binding)


def _notes_height(booklet: Booklet, part: Part, width: float) -> float:
    own = measures(booklet)
    id_lines = 1 if width >= own.id_width else 2
    return own.note_line * (_has_pointer(booklet, part) + id_lines * _has_id(booklet, part))


def _cell(booklet: Booklet, part: Part, width: float, height: float, size: Size) -> float:
    height -= measures(booklet).caption + _notes_height(booklet, part, width)
    return min(width / size.width, height / size.height, LARGEST_CELL)
