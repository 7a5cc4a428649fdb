"""Draws with reportlab: the pages of a booklet in black and grey, or a figure in pure black."""

import io
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from pipeline.errors import BadInput
from pipeline.export.pdf.booklet import EXTRA_LETTERS, Booklet
from pipeline.export.pdf.fonts import Typeface, check_captions, font_fault, missing_letters
from pipeline.export.pdf.layout import book_layout, sheets_layout
from pipeline.export.pdf.paper import THINNEST_LINE
from pipeline.export.pdf.puzzle_pages import board_marks
from pipeline.export.pdf.typesetting import GREY, LEFT, RIGHT, Area, Mark, Page, Picture, Rule, Style, Text
from pipeline.games.drawing import Disc, Label, Patch, Shape, Stroke, bounds
from pipeline.games.protocol import Slot
from pipeline.packs.format import Pack

DIGIT_HEIGHT = 0.73  # as a share of the font size
THINNEST_FIGURE_LINE = 0.25  # points. A press can lose a thinner line.
LIGHTEST_FIGURE_LINE = 0.7  # A figure leaves out lighter lines, because in black they would hide the rest.

rl_config.useA85 = 0  # ASCII85 encoding would make the file 25% larger.


def booklet_pdf(pack: Pack[Any], booklet: Booklet) -> bytes:
    check_font(booklet)
    check_captions(pack, booklet.font)
    if has_lead := bool(pack.date) and any(puzzle.title for puzzle in pack.puzzles):
        # A titled puzzle leads its day.
        pack = pack.model_copy(update={"puzzles": sorted(pack.puzzles, key=lambda puzzle: not puzzle.title)})
    if booklet.binding:
        margins, area, pages = book_layout(booklet, booklet.binding, pack.puzzles)
    else:
        slots = [Slot(puzzle.size, puzzle.difficulty) for puzzle in pack.puzzles]
        margins, area, pages = sheets_layout(booklet, slots, has_lead)
    page_of = {(box.number, box.part): number for number, page in enumerate(pages, 1) for box in page.boxes}
    buffer = io.BytesIO()
    title = " · ".join(filter(None, [booklet.title, "" if booklet.binding else booklet.subtitle]))
    canvas = _new_canvas(buffer, booklet.paper, area.face, title)
    canvas.setAuthor(booklet.binding.author if booklet.binding else "")
    canvas.setSubject(booklet.words.game_name)
    for number, page in enumerate(pages, 1):
        if booklet.binding and booklet.binding.bookmarks:
            for index, (title, depth) in enumerate(page.bookmarks):
                canvas.bookmarkPage(key := f"{number} {index}")
                canvas.addOutlineEntry(title, key, depth)
        marks = list(page.marks)
        for box in page.boxes:
            marks += board_marks(booklet, area, box, pack.puzzles[box.number - 1], page_of)
        marks += _header_and_footer(booklet, area, page, number)
        left, top = margins.left(number), booklet.paper.height - margins.top
        for mark in marks:
            _draw_mark(canvas, area.face, mark, left + mark.left, top - mark.top)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def daily_sheet(pack: Pack[Any], booklet: Booklet) -> bytes:
    """A site's font can change after a title is published. Such a title is left out, and stops no build."""
    puzzles = [
        puzzle.model_copy(update={"title": None, "author": None})
        if missing_letters(booklet.font, " ".join(filter(None, puzzle.caption)))
        else puzzle
        for puzzle in pack.puzzles
    ]
    return booklet_pdf(
        pack.model_copy(update={"puzzles": puzzles}), replace(booklet, subtitle=str(pack.date))
    )


def figure_pdf(shapes: list[Shape], width: float, title: str, font: Path | None) -> bytes:
    """The page is exactly as large as the drawing. Nothing is grey, because a press prints grey as dots."""
    if fault := font_fault(
        font, "".join(shape.text for shape in shapes if isinstance(shape, Label)), "--font"
    ):
        raise BadInput(fault)
    box, face, buffer = bounds(shapes), Typeface.of(font, bold=False), io.BytesIO()
    cell = width / box.width
    dark = [
        shape for shape in shapes if not (isinstance(shape, Stroke) and shape.shade > LIGHTEST_FIGURE_LINE)
    ]
    black = [shape._replace(shade=0) if isinstance(shape, Stroke) else shape for shape in dark]
    canvas = _new_canvas(buffer, (width, cell * box.height), face, title)
    corner = -cell * box.left, cell * (box.top + box.height)
    _draw_picture(canvas, face, Picture(*corner, cell, black), THINNEST_FIGURE_LINE)
    canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def check_font(booklet: Booklet) -> None:
    text = " ".join([booklet.title, booklet.subtitle, booklet.words.all_text(), EXTRA_LETTERS])
    if fault := font_fault(booklet.font, text, "--font"):
        raise BadInput(fault)


def _header_and_footer(booklet: Booklet, area: Area, page: Page, number: int) -> Iterator[Mark]:
    outer_edge = RIGHT if number % 2 or not booklet.binding else LEFT
    if page.running_head:
        yield area.line(page.running_head, Style(8, shade=GREY, align=outer_edge), -19)
        yield Rule(0, -13, area.width, 0.75)
    if page.numbered:
        baseline = area.height + (22 if booklet.binding else 16)
        yield area.line(str(number), Style(9, align=outer_edge), baseline)


def _new_canvas(buffer: io.BytesIO, size: tuple[float, float], face: Typeface, title: str) -> Canvas:
    # Without an initial font, every page would refer to Helvetica, which is not embedded.
    first_font: Any = face.regular.fontName
    canvas = Canvas(buffer, size, invariant=True, initialFontName=first_font)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Puzzlepack")
    return canvas


def _draw_mark(canvas: Canvas, face: Typeface, mark: Mark, x: float, y: float) -> None:
    match mark:
        case Text(text=text, style=style) if text:
            canvas.setFont(face.font(style.bold).fontName, style.size)
            canvas.setFillGray(style.shade)
            canvas.drawString(x, y, text)
        case Rule(width=width, shade=shade):
            canvas.setLineWidth(THINNEST_LINE)
            canvas.setStrokeGray(shade)
            canvas.line(x, y, x + width, y)
        case Picture():
            _draw_picture(canvas, face, mark._replace(left=x, top=y), THINNEST_LINE)


def _draw_picture(canvas: Canvas, face: Typeface, picture: Picture, thinnest: float) -> None:
    """Here the picture's corner is measured from the bottom left of the page."""
    canvas.saveState()
    canvas.translate(picture.left, picture.top)
    canvas.scale(picture.cell, picture.cell)
    canvas.setLineJoin(1)
    canvas.setLineCap(1)
    for shape in picture.shapes:
        _draw_shape(canvas, face, shape, thinnest=round(thinnest / picture.cell + 0.0005, 3))
    canvas.restoreState()


def _draw_shape(canvas: Canvas, face: Typeface, shape: Shape, thinnest: float) -> None:
    match shape:
        case Stroke(points, width, shade):
            path = canvas.beginPath()
            for index, (x, y) in enumerate(points):
                (path.lineTo if index else path.moveTo)(x, -y)
            canvas.setLineWidth(max(width, thinnest))
            canvas.setStrokeGray(shade)
            canvas.drawPath(path)
        case Disc((x, y), radius, rim):
            canvas.setLineWidth(max(rim, thinnest))
            canvas.setStrokeGray(0)
            canvas.setFillGray(1)
            canvas.circle(x, -y, radius, fill=1)
        case Label((x, y), text, size):
            canvas.setFont(face.regular.fontName, size)
            canvas.setFillGray(0)
            canvas.drawCentredString(x, -y - size * DIGIT_HEIGHT / 2, text)
        case Patch((x, y), shade):
            canvas.setFillGray(shade)
            canvas.rect(x, -y - 1, 1, 1, stroke=0, fill=1)
