"""Puts the pages in order, either as loose sheets or as a bound book."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.errors import BadInput
from pipeline.export.pdf.booklet import Binding, Booklet, Chapter, Part
from pipeline.export.pdf.fonts import Typeface
from pipeline.export.pdf.front_matter import ContentsEntry, FrontMatter
from pipeline.export.pdf.paper import GUTTERS, SHEET_MARGINS, Margins, book_margins
from pipeline.export.pdf.puzzle_pages import answer_pages, board_pages, name_line
from pipeline.export.pdf.typesetting import CENTRE, GREY, Area, Block, Page, Rule, Style, stacked
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Puzzle

MIN_HEIGHT_FOR_BOARDS = 110  # under the heading of a loose sheet


class Layout(NamedTuple):
    margins: Margins
    area: Area
    pages: list[Page]


def sheets_layout(booklet: Booklet, slots: Sequence[Slot], has_lead: bool) -> Layout:
    """Loose sheets have the title on every page, and the rules on the first."""
    # Embedding a bold font would make each daily sheet 50% larger.
    area = Area.within(SHEET_MARGINS, booklet, Typeface.of(booklet.font, bold=False))
    if area.height - _sheet_heading(booklet, area, "puzzles", True).height < MIN_HEIGHT_FOR_BOARDS:
        raise BadInput("The title and the rules leave no room for a board. Choose a larger paper.")
    chapter, pages = Chapter(booklet.title, tuple(slots), has_lead=has_lead), list[Page]()
    for part in booklet.parts:
        if pages and booklet.name_line:
            _end_handout(booklet, area, pages)
        headings = (_sheet_heading(booklet, area, part, is_first_page) for is_first_page in (True, False))
        pages += board_pages(booklet, area, chapter, part, 1, *headings)
    return Layout(SHEET_MARGINS, area, pages)


def _sheet_heading(booklet: Booklet, area: Area, part: Part, is_first_page: bool) -> Block:
    words = booklet.words
    details = [words.game_name, booklet.subtitle, words("print.answers") if part == "answers" else ""]
    line = " · ".join(detail for detail in details if detail and detail != booklet.title)
    blocks = [area.headline(booklet.title, Style(17), 2), area.paragraph(line, Style(10, shade=GREY))]
    blocks.append(Block(12, [Rule(0, 5, area.width)]))
    if is_first_page and part == "puzzles":
        blocks += [area.paragraph(f"{words('print.rules_heading')}: {words.rules}", Style(9)), Block(4)]
    return stacked([*blocks, name_line(booklet, area, part), Block(4)])


def _end_handout(booklet: Booklet, area: Area, pages: list[Page]) -> None:
    """Says which pages to hand out, and keeps the answers off the back of the last of those pages."""
    advice = booklet.words.counted("book.sheet.handout", len(pages))
    footer = area.narrowed(area.width - 30)
    pages[0].marks.append(footer.line(advice, Style(10), area.height + 16))
    if len(pages) % 2:
        note = area.paragraph(booklet.words("book.sheet.empty"), Style(8, shade=GREY, align=CENTRE))
        pages += area.flow([Block(area.height / 2), note])


def book_layout(booklet: Booklet, binding: Binding, puzzles: Sequence[Puzzle]) -> Layout:
    """A thicker book needs a wider gutter (inner margin), which can add pages. So this tries each one."""
    for max_pages, gutter in GUTTERS.items():
        margins = book_margins(gutter, booklet.large_print)
        area = Area.within(margins, booklet, Typeface.of(booklet.font))
        # The first pass finds the entries of the contents. The second finds how many pages the contents
        # take, which moves every later page. The third prints the final page numbers.
        front, contents = FrontMatter(booklet, binding, area, puzzles), list[ContentsEntry]()
        for _ in range(3):
            pages, contents = _book_pages(front, contents)
        if len(pages) <= max_pages:
            break
    return Layout(margins, area, pages)


def _book_pages(front: FrontMatter, contents: list[ContentsEntry]) -> tuple[list[Page], list[ContentsEntry]]:
    """Returns the pages, with `contents` printed in them, and the contents that these pages really have."""
    booklet, area, words, chapters = front.booklet, front.area, front.words, front.binding.chapters
    pages, entries = [front.title_page(), front.copyright_page()], list[ContentsEntry]()
    pages[0].bookmarks.append((booklet.title, 0))
    title_fits = area.measure(booklet.title, Style(area.min_text_size)) <= area.width

    def add_section(section: list[Page], title: str, detail: str = "", label: str = "") -> None:
        if title:
            entries.append(ContentsEntry(label, title, detail, len(pages) + 1))
            section[0].bookmarks.append((title, 0))
        # Left-hand pages show the book's title at the top, and right-hand pages show the section's title.
        for number, page in enumerate(section[1:], len(pages) + 2):
            page.running_head = booklet.title if title_fits and not number % 2 else title
        pages.extend(section)

    add_section(front.contents(contents), words("book.contents"))
    for own in front.binding.front:
        add_section(front.own_text(own), own.title)
    for title, section in front.guide():
        add_section(section, title)
    heading, first, chapter_starts = name_line(booklet, area, "puzzles"), 1, {}
    for number, chapter in enumerate(chapters, 1):
        _skip_to_right_page(pages)
        puzzles = board_pages(booklet, area, chapter, "puzzles", first, heading, heading)
        opening = front.chapter_opening(number, chapter, first)
        add_section([opening, *puzzles], chapter.title, front.summary(chapter, first), str(number))
        chapter_starts[first] = chapter.title
        first += len(chapter.slots)
    _skip_to_right_page(pages)
    add_section([front.answers_opening()], words("print.answers"))
    for page in answer_pages(booklet, area, chapters):
        numbers = [box.number for box in page.boxes]
        page.running_head = f"{words('print.answers')} · {words.puzzle_range(numbers[0], numbers[-1])}"
        page.bookmarks += [(chapter_starts[number], 1) for number in numbers if number in chapter_starts]
        pages.append(page)
    for own in front.binding.back:
        add_section(front.own_text(own), own.title)
    _skip_to_right_page(pages)
    return pages, entries[1:]  # The contents don't list themselves.


def _skip_to_right_page(pages: list[Page]) -> None:
    if len(pages) % 2:
        pages.append(Page(numbered=False))
