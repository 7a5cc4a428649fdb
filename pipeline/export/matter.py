"""A book's pages that hold no puzzle: title, copyright, contents, guide, and each chapter's opening."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pipeline.errors import BadInput
from pipeline.export.booklet import Binding, Booklet, Chapter, span
from pipeline.export.typesetting import (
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
from pipeline.games.grid import LEVELS

PALE = 0.75
LESSON_SCALES = {25: 12, 22: 12, 19: 10.5, 17: 9.5, 15.5: 9, 14.1: 8.5}  # a picture's cell, and its text
LARGE_LESSON_SCALES = {32.1: 16}
FIGURE_GAP = 14
NARROWEST_TEXT, NARROWEST_LARGE_TEXT = 150, 250  # beside a figure
TICK, TICKS_IN_A_ROW = 4, 10  # a tick's side is so many times the smallest text


class Entry(NamedTuple):
    label: str
    title: str
    detail: str
    page: int


class Matter:
    def __init__(self, booklet: Booklet, binding: Binding, area: Area) -> None:
        self.booklet, self.binding, self.area, self.words = booklet, binding, area, booklet.words
        guide = GAMES[self.words.game].exports.guide
        self.figures = guide() if guide else None
        self.scales = LARGE_LESSON_SCALES if area.large_print else LESSON_SCALES

    def title_page(self) -> Page:
        area = self.area
        title = area.headline(self.booklet.title, Style(38, bold=True, align=CENTRE), 3, area.height / 3)
        subtitle = area.headline(self.booklet.subtitle, Style(13, shade=GREY, align=CENTRE), 2)
        author = area.headline(self.binding.author, Style(15, align=CENTRE), 2)
        top = stacked([title, Block(10), subtitle])
        spare, emblem = area.height - top.height - author.height, Block(0)
        if self.figures:
            solved = self.figures.emblem
            least = min(self.scales)
            cell = min(max(least, 0.5 * area.width / solved.size.width), 0.5 * spare / solved.size.height)
            emblem = self._centred(solved, cell) if cell >= least else emblem
        gap = Block(max(0, spare - emblem.height - 1) / 4)
        return self._whole([gap, top, gap, emblem, gap, author], "title page")

    def copyright_page(self) -> Page:
        lines = [self.area.paragraph(self.booklet.title, Style(8, bold=True))]
        for notice in (*self.binding.notices, self.words("book.proved")):
            lines += [Block(6), self.area.paragraph(notice, Style(8))]
        text = stacked(lines)
        return self._whole([Block(max(0, self.area.height - text.height - 1)), text], "copyright page")

    def contents(self, entries: Sequence[Entry]) -> list[Page]:
        return self.area.flow([self._heading(self.words("book.contents")), *map(self._entry, entries)])

    def guide(self) -> Iterator[tuple[str, list[Page]]]:
        words, figures = self.words, self.figures
        title = words("book.how_to_play")
        if not figures:
            yield title, self._lesson(title, words.rules, "", [])
            return
        yield title, self._lesson(title, words.rules, words("book.example"), figures.example)
        title = words("book.techniques")
        yield title, self._lesson(title, words("book.legend"), "", figures.techniques)

    def summary(self, chapter: Chapter, first: int) -> str:
        numbers = self.words.numbers(first, first + len(chapter.slots) - 1)
        return " · ".join([numbers, *span(chapter.slots, self.words.level)])

    def chapter_opening(self, number: int, chapter: Chapter, first: int) -> Page:
        rank = max(LEVELS.index(slot.level) for slot in chapter.slots)
        bars: list[Shape] = [
            Stroke([(2 * place + 0.25, 0), (2 * place + 1.45, 0)], 0.5, 0 if place <= rank else PALE)
            for place in range(len(LEVELS))
        ]
        meter = Block(12, [Picture(self.area.width / 2 - 3.85 * 11, 6, 11, bars)])
        label = self.words("book.chapter", number=number)
        top = stacked([self._opening(label, chapter.title, self.summary(chapter, first)), Block(14), meter])
        ticks = self._ticks(range(first, first + len(chapter.slots)))
        spare = self.area.height - top.height - ticks.height - 1
        if spare < 30:
            return self._opening_page(top)
        above = min(0.6 * spare, 0.2 * self.area.height)
        return self._whole([Block(above), top, Block(min(spare - above, 70)), ticks], "", numbered=True)

    def answers_opening(self) -> Page:
        words = self.words
        return self._opening_page(self._opening("", words("print.answers"), words("book.answers_note")))

    def _opening(self, label: str, title: str, detail: str) -> Block:
        area = self.area
        return stacked(
            [
                Block(24, [area.line(label, Style(12, shade=GREY, align=CENTRE), 12)]),
                area.headline(title, Style(26, bold=True, align=CENTRE), 3),
                Block(12),
                area.paragraph(detail, Style(10, align=CENTRE)),
            ]
        )

    def _opening_page(self, top: Block) -> Page:
        above = max(0, min(0.2 * self.area.height, self.area.height - top.height - 1))
        return self._whole([Block(above), top], "opening of a chapter", numbered=True)

    def _ticks(self, numbers: range) -> Block:
        """A circle for each puzzle, for the reader to cross off."""
        side = TICK * self.area.smallest
        columns = min(TICKS_IN_A_ROW, int(self.area.width // side), len(numbers))
        shapes: list[Shape] = []
        for place, number in enumerate(numbers):
            centre = place % columns + 0.5, place // columns + 0.5
            shapes += [Disc(centre, 0.41, 0), Label(centre, str(number), 0.26)]
        circles = Picture((self.area.width - columns * side) / 2, 0, side, shapes)
        advice = self.area.paragraph(self.words("book.ticks"), Style(8, shade=GREY, align=CENTRE))
        return stacked([advice, Block(6), Block(ceil(len(numbers) / columns) * side, [circles])])

    def _heading(self, title: str) -> Block:
        return stacked(
            [self.area.headline(title, Style(26 if self.area.large_print else 20, bold=True), 1), Block(10)]
        )

    def _entry(self, entry: Entry) -> Block:
        area, size = self.area, max(11, self.area.smallest)
        indent = (26 if len(self.binding.chapters) < 100 else 32) * size / 11
        middle = area.narrowed(area.width - indent - 34 * size / 11)
        title = middle.paragraph(entry.title, Style(size, bold=bool(entry.label)))
        text = stacked([title, middle.paragraph(entry.detail, Style(8, shade=GREY))])
        marks = [
            area.line(entry.label, Style(size, bold=True, shade=GREY), size),
            *moved(text.marks, indent, 0),
            area.line(str(entry.page), Style(size, align=RIGHT), size),
        ]
        return Block(text.height + 17, [Rule(0, 0, area.width, PALE), *moved(marks, 0, 9)])

    def _lesson(self, title: str, text: str, subheading: str, figures: Sequence[Figure]) -> list[Page]:
        """On as few pages as can be, and then as large as can be."""

        def blocks(cell: float, size: float) -> Iterator[Block]:
            yield self._heading(title)
            yield from self.area.lines(text, Style(size))
            if subheading:
                yield stacked([Block(10), self.area.paragraph(subheading, Style(size + 2.5, bold=True))])
            for figure in figures:
                yield from self._figure(figure, cell, size)

        return min((self.area.flow(blocks(cell, size)) for cell, size in self.scales.items()), key=len)

    def _figure(self, figure: Figure, cell: float, size: float) -> list[Block]:
        """With its text beside it, or under it on narrow paper."""
        key, indent = f"book.{self.words.game}.{figure.name}", figure.size.width * cell + FIGURE_GAP
        is_beside = self.area.width - indent >= (
            NARROWEST_LARGE_TEXT if self.area.large_print else NARROWEST_TEXT
        )
        column = self.area.narrowed(self.area.width - indent) if is_beside else self.area
        heading = column.paragraph(self.words(f"{key}.heading"), Style(size + 1, bold=True))
        lines, picture = column.lines(self.words(f"{key}.text"), Style(size)), self._centred(figure, cell)
        if is_beside:
            text = stacked([heading, Block(2), *lines])
            marks = [Picture(0, 0, cell, figure.shapes), *moved(text.marks, indent, -2)]
            return [stacked([Block(12), Block(max(picture.height, text.height), marks)])]
        parts = [stacked([Block(12), heading, Block(6), picture, Block(6)]), *lines]
        return [whole] if (whole := stacked(parts)).height <= self.area.height else parts

    def _centred(self, figure: Figure, cell: float) -> Block:
        left = (self.area.width - cell * figure.size.width) / 2
        return Block(cell * figure.size.height, [Picture(left, 0, cell, figure.shapes)])

    def _whole(self, blocks: list[Block], name: str, numbered: bool = False) -> Page:
        whole = stacked(blocks)
        if whole.height > self.area.height:
            raise BadInput(f"The {name} doesn't fit on this paper. Shorten its text.")
        return Page(list(whole.marks), numbered=numbered)
