"""A bound book's pages in order: front matter, chapters that open on the right, and the answers."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from pipeline.export.boards import Room, answer_pages, board_pages, measures, name_line, sizes_of
from pipeline.export.booklet import PER_PAGE, Binding, Booklet, Chapter
from pipeline.export.fonts import Typeface
from pipeline.export.matter import Entry, Matter
from pipeline.export.paper import GUTTERS, MM, Margins, bound_margins
from pipeline.export.typesetting import Area, Page, Style
from pipeline.games.grid import by_area


class Layout(NamedTuple):
    margins: Margins
    area: Area
    pages: list[Page]


def bound_layout(booklet: Booklet, binding: Binding, face: Typeface) -> Layout:
    """A wider gutter can add pages, so each is tried until the book is thin enough for it."""
    for most_pages, gutter in GUTTERS.items():
        margins = bound_margins(gutter, booklet.large_print)
        area = Area.within(margins, booklet.paper, face)._replace(large_print=booklet.large_print)
        pages = Binder(booklet, binding, area).pages()
        if len(pages) <= most_pages:
            break
    return Layout(margins, area, pages)


def cramped_chapters(booklet: Booklet, binding: Binding, area: Area) -> Iterator[tuple[int, str]]:
    """By index, the chapters whose cells would be too small to write in, each with what would fit."""
    room = Room(booklet, "puzzles", area.width, area.height - name_line(booklet, area, "puzzles").height)
    least, user = measures(booklet).least_cell, "large print" if booklet.large_print else "a pen"
    for index, chapter in enumerate(binding.chapters):
        sizes = sizes_of(chapter)
        largest = max(sizes, key=by_area)
        count = room.per_page(chapter, largest)
        if (cell := room.cell_at(count, sizes)) >= least:
            continue
        side_mm = max(0, int(10 * cell / MM)) / 10
        fault = (
            f"{largest} boards, {count} to a page, would have cells of {side_mm} mm, "
            f"and {user} needs {least / MM:g} mm. "
        )
        if fitting := [str(fewer) for fewer in PER_PAGE if room.cell_at(fewer, sizes) >= least]:
            yield index, f"{fault}On this paper, per_page can be {' or '.join(fitting)}"
        else:
            side = int(max(largest) * room.cell_at(1, sizes) / least)
            yield index, f"{fault}This paper takes boards up to {side}x{side}; choose those or a larger paper"


class Binder:
    def __init__(self, booklet: Booklet, binding: Binding, area: Area) -> None:
        self.booklet, self.chapters, self.area = booklet, binding.chapters, area
        self.matter = Matter(booklet, binding, area)
        self.firsts = list(accumulate((len(chapter.slots) for chapter in self.chapters), initial=1))
        self.bound: list[Page] = []
        self.entries: list[Entry] = []

    def pages(self) -> list[Page]:
        # The contents' own length moves the pages that they list, so it takes three passes to settle.
        for _ in range(3):
            self._bind(contents=self.entries)
        return self.bound

    def _bind(self, contents: list[Entry]) -> None:
        words, matter = self.booklet.words, self.matter
        self.bound, self.entries = [matter.title_page(), matter.copyright_page()], []
        self.bound[0].bookmarks.append((self.booklet.title, 0))
        self._add(matter.contents(contents), words("book.contents"), listed=False)
        for title, pages in matter.guide():
            self._add(pages, title)
        for index, chapter in enumerate(self.chapters):
            first = self.firsts[index]
            self._turn_to_right()
            opening = matter.chapter_opening(index + 1, chapter, first)
            pages = [opening, *self._puzzles(chapter, first)]
            self._add(pages, chapter.title, matter.summary(chapter, first), str(index + 1))
        self._turn_to_right()
        self._add([matter.answers_opening()], words("print.answers"))
        self.bound += self._answers()
        self._turn_to_right()

    def _puzzles(self, chapter: Chapter, first: int) -> list[Page]:
        heading = name_line(self.booklet, self.area, "puzzles")
        return list(board_pages(self.booklet, self.area, chapter, "puzzles", first, lambda _: heading))

    def _answers(self) -> list[Page]:
        words, pages = self.booklet.words, answer_pages(self.booklet, self.area, self.chapters)
        titles = {first: chapter.title for first, chapter in zip(self.firsts, self.chapters, strict=False)}
        for page in pages:
            numbers = [spot.number for spot in page.spots]
            page.running_head = f"{words('print.answers')} · {words.numbers(numbers[0], numbers[-1])}"
            page.bookmarks += [(titles[number], 1) for number in numbers if number in titles]
        return pages

    def _add(
        self, pages: list[Page], title: str, detail: str = "", label: str = "", listed: bool = True
    ) -> None:
        if listed:
            self.entries.append(Entry(label, title, detail, len(self.bound) + 1))
        pages[0].bookmarks.append((title, 0))
        title_fits = self.area.measure(self.booklet.title, Style(self.area.smallest)) <= self.area.width
        for number, page in enumerate(pages[1:], len(self.bound) + 2):
            page.running_head = self.booklet.title if title_fits and not number % 2 else title
        self.bound += pages

    def _turn_to_right(self) -> None:
        if len(self.bound) % 2:
            self.bound.append(Page(numbered=False))
