"""The pages of a book that have no puzzles: title, copyright, contents, text, guide and chapter openings."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pipeline.errors import BadInput
from pipeline.export.pdf.booklet import Binding, Booklet, Chapter, TextSection
from pipeline.export.pdf.typesetting import (
    CENTRE,
    GREY,
    RIGHT,
    Area,
    Block,
    Page,
    Picture,
    Rule,
    Style,
    moved,
    stacked,
)
from pipeline.games import GAMES
from pipeline.games.drawing import Disc, Figure, Label, Shape, Stroke
from pipeline.games.grid import LEVELS, by_area
from pipeline.games.puzzle import Puzzle

LIGHT_GREY = 0.75
# The guide tries each of these scales. A key is the cell size of the figures, and its value the text size.
GUIDE_SCALES = {25: 12, 22: 12, 19: 10.5, 17: 9.5, 15.5: 9, 14.1: 8.5}
LARGE_PRINT_GUIDE_SCALES = {32.1: 16}
FIGURE_GAP = 14
OWN_TEXT_SIZE, PARAGRAPH_GAP = 11, 6
MAX_DEDICATION = 200  # characters. Such a short text with no title is centred on its page.
MIN_TEXT_WIDTH, MIN_LARGE_TEXT_WIDTH = 150, 250  # beside a figure
CHECKLIST_SPACING = 4  # as a multiple of the smallest text size
CHECKLIST_COLUMNS = 10


class ContentsEntry(NamedTuple):
    label: str  # a chapter's number
    title: str
    detail: str
    page: int


class FrontMatter:
    def __init__(self, booklet: Booklet, binding: Binding, area: Area, puzzles: Sequence[Puzzle]) -> None:
        self.booklet, self.binding, self.area, self.words = booklet, binding, area, booklet.words
        self.puzzles = puzzles
        guide = GAMES[self.words.game].exports.guide
        self.figures = guide() if guide else None
        self.scales = LARGE_PRINT_GUIDE_SCALES if area.large_print else GUIDE_SCALES

    def title_page(self) -> Page:
        area = self.area
        title = area.headline(self.booklet.title, Style(38, bold=True, align=CENTRE), 3, area.height / 3)
        subtitle = area.headline(self.booklet.subtitle, Style(13, shade=GREY, align=CENTRE), 2)
        author = area.headline(self.binding.author, Style(15, align=CENTRE), 2)
        top = stacked([title, Block(10), subtitle])
        spare, emblem = area.height - top.height - author.height, Block(0)
        if self.figures:
            solved = self.figures.emblem
            min_cell = min(self.scales)
            cell = min(max(min_cell, 0.5 * area.width / solved.size.width), 0.5 * spare / solved.size.height)
            emblem = self._centred(solved, cell) if cell >= min_cell else emblem
        gap = Block(max(0, spare - emblem.height - 1) / 4)
        return self._single_page([gap, top, gap, emblem, gap, author], "title page")

    def copyright_page(self) -> Page:
        lines = [self.area.paragraph(self.booklet.title, Style(8, bold=True))]
        for notice in (*self.binding.notices, self.words("book.proved")):
            lines += [Block(6), self.area.paragraph(notice, Style(8))]
        text = stacked(lines)
        return self._single_page([Block(max(0, self.area.height - text.height - 1)), text], "copyright page")

    def contents(self, entries: Sequence[ContentsEntry]) -> list[Page]:
        return self.area.flow([self._heading(self.words("book.contents")), *map(self._entry, entries)])

    def own_text(self, section: TextSection) -> list[Page]:
        """Each line of the text is a paragraph, and an empty line adds more space."""
        area, text = self.area, section.text.strip()
        if not section.title and len(text) <= MAX_DEDICATION:
            blocks, style = [Block(area.height / 4)], Style(OWN_TEXT_SIZE, align=CENTRE)
        else:
            blocks, style = [self._heading(section.title)] if section.title else [], Style(OWN_TEXT_SIZE)
        for paragraph in text.splitlines():
            blocks += [*area.lines(paragraph, style), Block(PARAGRAPH_GAP)]
        return area.flow(blocks)

    def guide(self) -> Iterator[tuple[str, list[Page]]]:
        """Yields the title and the pages of each section of the guide."""
        words, figures = self.words, self.figures
        title = words("book.how_to_play")
        if not figures:
            yield title, self._guide_section(title, words.rules, "", [])
            return
        yield title, self._guide_section(title, words.rules, words("book.example"), figures.example)
        title = words("book.techniques")
        yield title, self._guide_section(title, words("book.legend"), "", figures.techniques)

    def summary(self, chapter: Chapter, first: int) -> str:
        numbers = self.words.puzzle_range(first, first + len(chapter.slots) - 1)
        return " · ".join([numbers, *self.words.slot_ranges(chapter.slots)])

    def chapter_opening(self, number: int, chapter: Chapter, first: int) -> Page:
        # The meter has a bar for each level, and is black up to the chapter's hardest level.
        rank = max(LEVELS.index(slot.level) for slot in chapter.slots)
        bars: list[Shape] = [
            Stroke([(2 * index + 0.25, 0), (2 * index + 1.45, 0)], 0.5, 0 if index <= rank else LIGHT_GREY)
            for index in range(len(LEVELS))
        ]
        meter = Block(12, [Picture(self.area.width / 2 - 3.85 * 11, 6, 11, bars)])
        label = self.words("book.chapter", number=number)
        top = stacked([self._opening(label, chapter.title, self.summary(chapter, first)), Block(14), meter])
        checklist = self._checklist(range(first, first + len(chapter.slots)))
        spare = self.area.height - top.height - checklist.height - 1
        if spare < 30:
            return self._opening_page(top)
        above = min(0.6 * spare, 0.2 * self.area.height)
        blocks = [Block(above), top, Block(min(spare - above, 70)), checklist]
        return self._single_page(blocks, "opening of a chapter", numbered=True)

    def answers_opening(self) -> Page:
        words = self.words
        return self._opening_page(self._opening("", words("print.answers"), words("book.answers_note")))

    def _opening(self, label: str, title: str, detail: str) -> Block:
        area = self.area
        above = Block(24, [area.line(label, Style(12, shade=GREY, align=CENTRE), 12)])
        headline = area.headline(title, Style(26, bold=True, align=CENTRE), 3)
        return stacked([above, headline, Block(12), area.paragraph(detail, Style(10, align=CENTRE))])

    def _opening_page(self, top: Block) -> Page:
        above = max(0, min(0.2 * self.area.height, self.area.height - top.height - 1))
        return self._single_page([Block(above), top], "opening of a chapter", numbered=True)

    def _checklist(self, numbers: range) -> Block:
        """A numbered circle for each puzzle, which the reader can cross off."""
        side = CHECKLIST_SPACING * self.area.min_text_size
        columns = min(CHECKLIST_COLUMNS, int(self.area.width // side), len(numbers))
        shapes: list[Shape] = []
        for index, number in enumerate(numbers):
            centre = index % columns + 0.5, index // columns + 0.5
            shapes += [Disc(centre, 0.41, 0), Label(centre, str(number), 0.26)]
        circles = Picture((self.area.width - columns * side) / 2, 0, side, shapes)
        advice = self.area.paragraph(self.words("book.ticks"), Style(8, shade=GREY, align=CENTRE))
        return stacked([advice, Block(6), Block(ceil(len(numbers) / columns) * side, [circles])])

    def _heading(self, title: str) -> Block:
        style = Style(26 if self.area.large_print else 20, bold=True)
        return stacked([self.area.headline(title, style, 1), Block(10)])

    def _entry(self, entry: ContentsEntry) -> Block:
        area, size = self.area, max(11, self.area.min_text_size)
        indent = (26 if len(self.binding.chapters) < 100 else 32) * size / 11
        middle = area.narrowed(area.width - indent - 34 * size / 11)
        title = middle.paragraph(entry.title, Style(size, bold=bool(entry.label)))
        text = stacked([title, middle.paragraph(entry.detail, Style(8, shade=GREY))])
        marks = [
            area.line(entry.label, Style(size, bold=True, shade=GREY), size),
            *moved(text.marks, indent, 0),
            area.line(str(entry.page), Style(size, align=RIGHT), size),
        ]
        return Block(text.height + 17, [Rule(0, 0, area.width, LIGHT_GREY), *moved(marks, 0, 9)])

    def _guide_section(self, title: str, text: str, subheading: str, figures: Sequence[Figure]) -> list[Page]:
        """Uses as few pages as possible, at the largest scale that gives this number of pages."""

        def blocks(cell: float, size: float) -> Iterator[Block]:
            yield self._heading(title)
            yield from self.area.lines(text, Style(size))
            if subheading:
                yield stacked([Block(10), self.area.paragraph(subheading, Style(size + 2.5, bold=True))])
            for figure in figures:
                yield from self._figure(figure, cell, size)

        return min((self.area.flow(blocks(cell, size)) for cell, size in self.scales.items()), key=len)

    def _figure(self, figure: Figure, cell: float, size: float) -> list[Block]:
        """The figure's text goes beside it, or under it if the paper is narrow."""
        key, indent = f"book.{self.words.game}.{figure.name}", figure.size.width * cell + FIGURE_GAP
        min_width = MIN_LARGE_TEXT_WIDTH if self.area.large_print else MIN_TEXT_WIDTH
        is_beside = self.area.width - indent >= min_width
        column = self.area.narrowed(self.area.width - indent) if is_beside else self.area
        heading = column.paragraph(self.words(f"{key}.heading"), Style(size + 1, bold=True))
        lines, picture = column.lines(self._advice(figure, key), Style(size)), self._centred(figure, cell)
        if is_beside:
            text = stacked([heading, Block(2), *lines])
            marks = [Picture(0, 0, cell, figure.shapes), *moved(text.marks, indent, -2)]
            return [stacked([Block(12), Block(max(picture.height, text.height), marks)])]
        parts = [stacked([Block(12), heading, Block(6), picture, Block(6)]), *lines]
        return [whole] if (whole := stacked(parts)).height <= self.area.height else parts

    def _advice(self, figure: Figure, key: str) -> str:
        """An exception to the advice is explained only if this book has such a puzzle."""
        text = self.words(f"{key}.text")
        if sizes := sorted({puzzle.size for puzzle in self.puzzles if figure.fails_on(puzzle)}, key=by_area):
            listed = ", ".join(f"{width}×{height}" for width, height in sizes)
            return f"{text} {self.words(f'{key}.exception', sizes=listed)}"
        return text

    def _centred(self, figure: Figure, cell: float) -> Block:
        left = (self.area.width - cell * figure.size.width) / 2
        return Block(cell * figure.size.height, [Picture(left, 0, cell, figure.shapes)])

    def _single_page(self, blocks: list[Block], name: str, numbered: bool = False) -> Page:
        whole = stacked(blocks)
        if whole.height > self.area.height:
            raise BadInput(f"The {name} doesn't fit on this paper. Shorten its text.")
        return Page(list(whole.marks), numbered=numbered)
