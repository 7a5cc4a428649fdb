"""A bound book's pages in order: front matter, chapters that open on the right, and the answers."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from pipeline.export.boards import WRITABLE, Room, board_pages, name_line, sizes_of
from pipeline.export.booklet import PER_PAGE, Binding, Booklet, Chapter, Part
from pipeline.export.fonts import Typeface
from pipeline.export.matter import Entry, Matter
from pipeline.export.paper import GUTTERS, MM, Margins, bound_margins
from pipeline.export.typesetting import Area, Page
from pipeline.games.grid import by_area


class Layout(NamedTuple):
    margins: Margins
    area: Area
    pages: list[Page]


def bound_layout(booklet: Booklet, binding: Binding, face: Typeface) -> Layout:
    """A wider gutter can add pages, so each is tried until the book is thin enough for it."""
    for most_pages, gutter in GUTTERS.items():
        margins = bound_margins(gutter)
        area = Area.within(margins, booklet.paper, face)
        pages = Binder(booklet, binding, area).pages()
        if len(pages) <= most_pages:
            break
    return Layout(margins, area, pages)


def cramped_chapters(booklet: Booklet, binding: Binding, area: Area) -> Iterator[tuple[int, str]]:
    """By index, the chapters whose cells would be too small to write in, each with what would fit."""
    room = Room(booklet, "puzzles", area.width, area.height - name_line(booklet, area, "puzzles").height)
    for index, chapter in enumerate(binding.chapters):
        sizes = sizes_of(chapter)
        largest = max(sizes, key=by_area)
        count = room.per_page(chapter, largest)
        if (cell := room.cell_at(count, sizes)) >= WRITABLE:
            continue
        side_mm = max(0, int(10 * cell / MM)) / 10
        fault = (
            f"{largest} boards, {count} to a page, would have cells of {side_mm} mm, "
            f"and a pen needs {WRITABLE / MM:g} mm. "
        )
        if fitting := [str(fewer) for fewer in PER_PAGE if room.cell_at(fewer, sizes) >= WRITABLE]:
            yield index, f"{fault}On this paper, per_page can be {' or '.join(fitting)}"
        else:
            side = int(max(largest) * room.cell_at(1, sizes) / WRITABLE)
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
            pages = [opening, *self._boards(chapter, "puzzles", first)]
            self._add(pages, chapter.title, matter.summary(chapter, first), str(index + 1))
        self._turn_to_right()
        self._add([matter.answers_opening()], words("print.answers"))
        for chapter, first in zip(self.chapters, self.firsts, strict=False):
            pages = self._boards(chapter, "answers", first)
            pages[0].bookmarks.append((chapter.title, 1))
            for page in pages:
                page.running_head = f"{words('print.answers')} · {chapter.title}"
            self.bound += pages
        self._turn_to_right()

    def _boards(self, chapter: Chapter, part: Part, first: int) -> list[Page]:
        heading = name_line(self.booklet, self.area, part)
        return list(board_pages(self.booklet, self.area, chapter, part, first, lambda _: heading))

    def _add(
        self, pages: list[Page], title: str, detail: str = "", label: str = "", listed: bool = True
    ) -> None:
        if listed:
            self.entries.append(Entry(label, title, detail, len(self.bound) + 1))
        pages[0].bookmarks.append((title, 0))
        for number, page in enumerate(pages[1:], len(self.bound) + 2):
            page.running_head = title if number % 2 else self.booklet.title
        self.bound += pages

    def _turn_to_right(self) -> None:
        if len(self.bound) % 2:
            self.bound.append(Page(numbered=False))
