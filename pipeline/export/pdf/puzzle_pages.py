"""The pages of puzzles and answers: how many boards fit on a page, and the captions around each board.

Lengths are in points. A "cell size" is the side of one square of a board.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from pipeline.export.pdf.booklet import PER_PAGE, Booklet, Chapter, Part
from pipeline.export.pdf.paper import MM
from pipeline.export.pdf.typesetting import (
    CENTRE,
    GREY,
    RIGHT,
    Area,
    Block,
    BoardBox,
    Mark,
    Page,
    Picture,
    Rule,
    Style,
    moved,
    stacked,
)
from pipeline.games import GAMES
from pipeline.games.grid import Size, by_area
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Puzzle

DEFAULT_MAX_PER_PAGE = 6
MAX_ANSWERS_PER_PAGE = 20  # in a book
MAX_CELL = 64
MIN_SHEET_CELL = 5 * MM  # for a small board on a loose sheet
MIN_SHEET_ANSWER_CELL = 5.5 * MM
MAX_SMALL_BOARD = 10  # cells on the longer side
GAP, BOOK_ANSWER_GAP = 18, 12  # between boards
MIN_CAPTION_WIDTH = 90


class Dimensions(NamedTuple):
    comfortable_cell: float  # A book has cells this large, unless the user sets `per_page`.
    min_cell: float
    min_answer_cell: float  # At this size, the numbers on an answer are as large as the smallest text.
    caption_height: float
    note_height: float  # of each line under a board
    id_width: float  # enough for any puzzle's id


NORMAL_PRINT = Dimensions(7.5 * MM, 6 * MM, 12.52, caption_height=17, note_height=11, id_width=165)
LARGE_PRINT = Dimensions(13.5 * MM, 13.5 * MM, 28.6, caption_height=24, note_height=20, id_width=380)


class Grid(NamedTuple):
    """An arrangement of boards on a page."""

    columns: int
    rows: int


class BoardSpace(NamedTuple):
    """The part of a page that is left for boards."""

    booklet: Booklet
    part: Part
    width: float
    height: float

    @property
    def gap(self) -> float:
        return BOOK_ANSWER_GAP if self.booklet.binding and self.part == "answers" else GAP

    def box_size(self, grid: Grid) -> tuple[float, float]:
        gap = self.gap
        return (self.width + gap) / grid.columns - gap, (self.height + gap) / grid.rows - gap

    def best_grid(self, count: int, sizes: Collection[Size]) -> Grid:
        """The arrangement of `count` boards that gives the largest cells."""
        grids = [Grid(columns, count // columns) for columns in range(1, count + 1) if not count % columns]
        return max(grids, key=lambda grid: self._smallest_cell(grid, sizes))

    def cell_size(self, count: int, sizes: Collection[Size]) -> float:
        return self._smallest_cell(self.best_grid(count, sizes), sizes)

    def per_page(self, chapter: Chapter, size: Size) -> int:
        """A book uses one layout for a whole chapter. On loose sheets, each size has a separate layout."""
        booklet, dimensions = self.booklet, _dimensions(self.booklet)
        comfortable = dimensions.comfortable_cell
        if booklet.binding and self.part == "answers":
            return self._most_that_fit(MAX_ANSWERS_PER_PAGE, _sizes(chapter), dimensions.min_answer_cell)
        if booklet.binding:
            return chapter.per_page or self._most_that_fit(DEFAULT_MAX_PER_PAGE, _sizes(chapter), comfortable)
        if self.part == "answers":
            return self._most_that_fit(DEFAULT_MAX_PER_PAGE, [size], MIN_SHEET_ANSWER_CELL)
        min_cell = MIN_SHEET_CELL if max(size) <= MAX_SMALL_BOARD else comfortable
        return self._most_that_fit(booklet.per_page, [size], min_cell)

    def _most_that_fit(self, limit: int, sizes: Collection[Size], min_cell: float) -> int:
        counts = (count for count in (*PER_PAGE, MAX_ANSWERS_PER_PAGE) if count <= limit)
        return max((count for count in counts if self.cell_size(count, sizes) >= min_cell), default=1)

    def _smallest_cell(self, grid: Grid, sizes: Collection[Size]) -> float:
        return min(_cell_size(self.booklet, self.part, *self.box_size(grid), size) for size in sizes)


def cell_size_fault(booklet: Booklet, area: Area, chapter: Chapter) -> str | None:
    """If a chapter's cells would be too small to write in, this says so, and says what would fit."""
    height = area.height - name_line(booklet, area, "puzzles").height
    space, min_cell = BoardSpace(booklet, "puzzles", area.width, height), _dimensions(booklet).min_cell
    sizes = _sizes(chapter)
    largest = max(sizes, key=by_area)
    count = space.per_page(chapter, largest)
    if (cell := space.cell_size(count, sizes)) >= min_cell:
        return None
    cell_mm = max(0, int(10 * cell / MM)) / 10
    fault = (
        f"with {count} on a page, {largest} boards would have cells of {cell_mm} mm, "
        f"and {'large print' if booklet.large_print else 'a pen'} needs {min_cell / MM:g} mm."
    )
    if fitting := [str(fewer) for fewer in PER_PAGE if space.cell_size(fewer, sizes) >= min_cell]:
        return f"{fault} On this paper, per_page can be {' or '.join(fitting)}"
    side = int(max(largest) * space.cell_size(1, sizes) / min_cell)
    return f"{fault} This paper takes boards up to {side}x{side}; choose smaller boards or a larger paper"


def board_pages(
    booklet: Booklet, area: Area, chapter: Chapter, part: Part, first: int, head: Block, later_head: Block
) -> Iterator[Page]:
    """`first` is the number of the first puzzle. The first page has `head`, and the others `later_head`."""
    # The first page has the tallest heading, so a grid that fits there fits on every page.
    first_space = BoardSpace(booklet, part, area.width, area.height - head.height)

    @cache
    def grid_for(size: Size) -> Grid:
        sizes = _sizes(chapter) if booklet.binding else [size]
        return first_space.best_grid(first_space.per_page(chapter, size), sizes)

    def run_key(numbered: tuple[int, Slot]) -> tuple[Grid, bool]:
        number, slot = numbered
        return grid_for(slot.size), chapter.has_lead and number == first and part == "puzzles"

    for (usual, _), run in groupby(enumerate(chapter.slots, first), key=run_key):
        numbers = [number for number, _ in run]
        # A puzzle that would be alone on a loose sheet gets the whole page.
        grid = Grid(1, 1) if len(numbers) == 1 and part == "puzzles" and not booklet.binding else usual
        per_page = grid.columns * grid.rows
        for start in range(0, len(numbers), per_page):
            space = first_space._replace(height=area.height - head.height)
            page, (width, height) = Page(list(head.marks)), space.box_size(grid)
            for index, number in enumerate(numbers[start : start + per_page]):
                row, column = divmod(index, grid.columns)
                corner = column * (width + space.gap), head.height + row * (height + space.gap)
                page.boxes.append(BoardBox(number, part, *corner, width, height))
            yield page
            head = later_head


def answer_pages(booklet: Booklet, area: Area, chapters: Sequence[Chapter]) -> list[Page]:
    """A book's answers continue from chapter to chapter. A change of grid starts a new row."""
    space, grids = BoardSpace(booklet, "answers", area.width, area.height), list[Grid]()
    for chapter in chapters:
        count = space.per_page(chapter, chapter.slots[0].size)
        grids += [space.best_grid(count, _sizes(chapter))] * len(chapter.slots)
    pages, top = [Page()], 0.0
    for grid, run in groupby(enumerate(grids, 1), key=lambda each: each[1]):
        numbers, (width, height) = [number for number, _ in run], space.box_size(grid)
        for start in range(0, len(numbers), grid.columns):
            if top + height > area.height + 0.01:
                pages.append(Page())
                top = 0
            for column, number in enumerate(numbers[start : start + grid.columns]):
                left = column * (width + space.gap)
                pages[-1].boxes.append(BoardBox(number, "answers", left, top, width, height))
            top += height + space.gap
    return pages


def name_line(booklet: Booklet, area: Area, part: Part) -> Block:
    """The blanks in which a pupil writes a name and a date."""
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
    booklet: Booklet, area: Area, box: BoardBox, puzzle: Puzzle, page_of: Mapping[tuple[int, Part], int]
) -> list[Mark]:
    """Draws one board in the middle of its box, with a caption above it and notes below it."""
    draw, dimensions = GAMES[booklet.words.game].exports.draw, _dimensions(booklet)
    assert draw
    heading = _title_and_author(booklet, area.narrowed(box.width), box, puzzle)
    cell = _cell_size(booklet, box.part, box.width, box.height - heading.height, puzzle.size)
    width, bottom = cell * puzzle.width, dimensions.caption_height + cell * puzzle.height
    column = area.narrowed(max(width, min(box.width, MIN_CAPTION_WIDTH)))
    shapes = draw(puzzle, box.part == "answers")
    marks = [
        *_caption(booklet, column, box, puzzle, page_of),
        Picture((column.width - width) / 2, dimensions.caption_height, cell, shapes),
    ]
    top = bottom
    if _shows_answer_page(booklet, box.part):
        top += dimensions.note_height
        note = booklet.words("book.sheet.answer_on", page=page_of[box.number, "answers"])
        marks.append(column.line(note, Style(7.5, shade=GREY, align=RIGHT), top))
    if id_lines := _id_lines(booklet, box.part, box.width):
        split = len(puzzle.id.rsplit("-", 2)[0]) + 1  # A second line gets the id's last two parts.
        id_column = area.narrowed(max(column.width, min(box.width, dimensions.id_width)))
        style = Style(7, shade=GREY, align=CENTRE if id_column.width > column.width else RIGHT)
        for row in [puzzle.id] if id_lines == 1 else [puzzle.id[:split], puzzle.id[split:]]:
            top += dimensions.note_height
            marks += moved([id_column.line(row, style, top)], (column.width - id_column.width) / 2, 0)
    spare = box.height - heading.height - bottom - _notes_height(booklet, box.part, box.width)
    board = Block(bottom, moved(marks, (box.width - column.width) / 2, 0))
    return moved(stacked([heading, board]).marks, box.left, box.top + spare / 2)


def _title_and_author(booklet: Booklet, column: Area, box: BoardBox, puzzle: Puzzle) -> Block:
    """Long texts are wrapped. If that would leave the board too little room, they are shortened."""
    byline = puzzle.author and booklet.words("book.sheet.by", author=puzzle.author)
    title_size = 11 if box.part == "answers" else min(20, max(11, box.width / 20))
    styles = Style(title_size, bold=True, align=CENTRE), Style(9, align=CENTRE)
    texts = [(text, style) for text, style in zip((puzzle.title, byline), styles, strict=True) if text]
    wrapped = stacked(column.headline(text, style, 1) for text, style in texts)
    if wrapped.height <= box.height / 4:
        return wrapped
    return stacked(Block(1.25 * style.size, [column.line(text, style, style.size)]) for text, style in texts)


def _caption(
    booklet: Booklet, column: Area, box: BoardBox, puzzle: Puzzle, page_of: Mapping[tuple[int, Part], int]
) -> list[Mark]:
    """The puzzle's number is on the left, and a detail is on the right."""
    if booklet.binding and box.part == "answers":
        number_size, detail_size = 9.5, 7.0
        detail = booklet.words("book.puzzle_on", page=page_of[box.number, "puzzles"])
    else:
        number_size, detail_size = 13, 8.5
        detail = f"{puzzle.width}×{puzzle.height} · {booklet.words.level(puzzle.difficulty)}"
    baseline = _dimensions(booklet).caption_height - 6
    number = column.line(str(box.number), Style(number_size, bold=True), baseline)
    indent = column.measure(number.text, number.style) + 5
    rest, style = column.narrowed(column.width - indent), Style(detail_size, shade=GREY, align=RIGHT)
    return [number, *moved([rest.line(detail, style, baseline)], indent, 0)]


def _dimensions(booklet: Booklet) -> Dimensions:
    return LARGE_PRINT if booklet.large_print else NORMAL_PRINT


def _sizes(chapter: Chapter) -> set[Size]:
    return {slot.size for slot in chapter.slots}


def _shows_answer_page(booklet: Booklet, part: Part) -> bool:
    """A handout gives no page number for an answer, because pupils get it without the answers."""
    is_handout = booklet.name_line and not booklet.binding
    return part == "puzzles" and "answers" in booklet.parts and not is_handout


def _id_lines(booklet: Booklet, part: Part, width: float) -> int:
    if not booklet.ids or (booklet.binding and part == "answers"):
        return 0
    return 1 if width >= _dimensions(booklet).id_width else 2


def _notes_height(booklet: Booklet, part: Part, width: float) -> float:
    lines = _shows_answer_page(booklet, part) + _id_lines(booklet, part, width)
    return lines * _dimensions(booklet).note_height


def _cell_size(booklet: Booklet, part: Part, width: float, height: float, size: Size) -> float:
    height -= _dimensions(booklet).caption_height + _notes_height(booklet, part, width)
    return min(width / size.width, height / size.height, MAX_CELL)
