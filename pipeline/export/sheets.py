"""A booklet's loose sheets: one chapter, with its title on every page and its rules on the first."""

from functools import partial

from pipeline.errors import BadInput
from pipeline.export.boards import board_pages, name_line
from pipeline.export.booklet import Booklet, Chapter, Part
from pipeline.export.typesetting import CENTRE, GREY, Area, Block, Page, Rule, Style, stacked

LEAST_ROOM = 110  # for boards, under the heading


def loose_pages(booklet: Booklet, area: Area, chapter: Chapter) -> list[Page]:
    if area.height - _heading(booklet, area, "puzzles", True).height < LEAST_ROOM:
        raise BadInput("The title and the rules leave no room for a board. Choose a larger paper.")
    pages: list[Page] = []
    for part in booklet.parts:
        if pages and booklet.name_line:
            _end_handout(booklet, area, pages)
        pages += board_pages(booklet, area, chapter, part, 1, partial(_heading, booklet, area, part))
    return pages


def _heading(booklet: Booklet, area: Area, part: Part, first: bool) -> Block:
    words = booklet.words
    details = [words.name, booklet.subtitle, words("print.answers") if part == "answers" else ""]
    line = " · ".join(detail for detail in details if detail and detail != booklet.title)
    blocks = [area.headline(booklet.title, Style(17), 2), area.paragraph(line, Style(10, shade=GREY))]
    blocks.append(Block(12, [Rule(0, 5, area.width)]))
    if first and part == "puzzles":
        blocks += [area.paragraph(f"{words('print.rules_heading')}: {words.rules}", Style(9)), Block(4)]
    return stacked([*blocks, name_line(booklet, area, part), Block(4)])


def _end_handout(booklet: Booklet, area: Area, pages: list[Page]) -> None:
    """Says which pages to print, and keeps the answers off the back of the last one."""
    advice = booklet.words.counted("book.sheet.handout", len(pages))
    footer = area.narrowed(area.width - 30)
    pages[0].marks.append(footer.line(advice, Style(10), area.height + 16))
    if len(pages) % 2:
        note = area.paragraph(booklet.words("book.sheet.empty"), Style(8, shade=GREY, align=CENTRE))
        pages += area.flow([Block(area.height / 2), note])
