"""A booklet as a PDF, in black and grey. Lengths are in points, and `top` is measured down the page."""

import io
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from pipeline.errors import BadInput
from pipeline.export.booklet import GRIDS, PAPERS, Booklet, Part
from pipeline.export.fonts import composed, font_file, load_font, missing_letters, runs_backwards
from pipeline.games import GAMES
from pipeline.games.drawing import Disc, Label, Shape, Stroke
from pipeline.games.puzzle import Puzzle
from pipeline.packs.format import Pack

MARGIN = 48
GUTTER = 26
CAPTION, ID_LINE = 17, 13  # above and below a board
LARGEST_CELL = 64
DIGIT_HEIGHT = 0.73  # of the font size
GREY = 0.35


def booklet_pdf(pack: Pack[Any], booklet: Booklet) -> bytes:
    refuse_missing_letters(booklet)
    pages = Pages(booklet, pack.game)
    for part in booklet.parts:
        for index, (numbered, per_page) in enumerate(_pagefuls(pack.puzzles, booklet, part)):
            pages.add(part, numbered, GRIDS[per_page], first=not index)
    return pages.finish()


def _pagefuls(
    puzzles: Sequence[Puzzle], booklet: Booklet, part: Part
) -> Iterator[tuple[list[tuple[int, Puzzle]], int]]:
    """Each page's numbered puzzles, and how many it has room for. A change of layout begins a new page."""
    runs = groupby(enumerate(puzzles, start=1), key=lambda each: booklet.boards_per_page(part, each[1].size))
    for per_page, run in runs:
        numbered = list(run)
        for start in range(0, len(numbered), per_page):
            yield numbered[start : start + per_page], per_page


def refuse_missing_letters(booklet: Booklet) -> None:
    text = " ".join([booklet.title, booklet.subtitle, booklet.words.all_text(), "0123456789×·"])
    if runs_backwards(text):
        raise BadInput(
            "Right-to-left scripts can't be printed, in any font. Change the title or the language."
        )
    if missing := missing_letters(booklet.font, text):
        raise BadInput(
            f"The font {font_file(booklet.font).name} can't show {missing}. Change the text, or give a "
            "TrueType file that has these letters with --font."
        )


class Pages:
    def __init__(self, booklet: Booklet, game: str) -> None:
        self.booklet, self.draw = booklet, GAMES[game].exports.draw
        self.width, self.height = PAPERS[booklet.paper]
        self.font = load_font(booklet.font).fontName
        self.buffer = io.BytesIO()
        first_font: Any = self.font  # or every page would name Helvetica, which is not embedded
        self.canvas = Canvas(self.buffer, PAPERS[booklet.paper], invariant=True, initialFontName=first_font)
        self.canvas.setTitle(" · ".join(filter(None, [booklet.title, booklet.subtitle])))
        self.canvas.setAuthor("")
        self.canvas.setSubject(booklet.words.name)
        self.canvas.setCreator("Puzzlepack")

    def add(
        self, part: Part, puzzles: Sequence[tuple[int, Puzzle]], grid: tuple[int, int], first: bool
    ) -> None:
        top = self._heading(part, with_rules=first and part == "puzzles")
        columns, rows = grid
        width = (self.width - 2 * MARGIN + GUTTER) / columns
        height = (self.height - MARGIN - top + GUTTER / 2) / rows
        for place, (number, puzzle) in enumerate(puzzles):
            row, column = divmod(place, columns)
            box = MARGIN + column * width, top + row * height, width - GUTTER, height - GUTTER
            self._board(number, puzzle, part == "answers", box)
        self.canvas.setFillGray(GREY)
        self.canvas.setFont(self.font, 9)
        self.canvas.drawRightString(self.width - MARGIN, MARGIN - 16, str(self.canvas.getPageNumber()))
        self.canvas.showPage()

    def finish(self) -> bytes:
        self.canvas.save()
        return self.buffer.getvalue()

    def _heading(self, part: Part, with_rules: bool) -> float:
        """Returns where the boards can begin."""
        words, room = self.booklet.words, self.width - 2 * MARGIN
        details = [words.name, self.booklet.subtitle, words.answers if part == "answers" else ""]
        top = self._paragraph(self.booklet.title, MARGIN - 6, 17 if len(self.booklet.title) < 100 else 11)
        line = " · ".join(detail for detail in details if detail and detail != self.booklet.title)
        if line:
            top += 14
            self._text(line, MARGIN, top, 10, room, GREY)
        self.canvas.setLineWidth(0.6)
        self.canvas.line(MARGIN, self.height - top - 9, self.width - MARGIN, self.height - top - 9)
        top += 14
        if with_rules:
            top = self._paragraph(f"{words.rules_heading}: {words.rules}", top, 9.5) + 8
        return top + 16

    def _paragraph(self, text: str, top: float, size: float) -> float:
        room = self.width - 2 * MARGIN
        for line in simpleSplit(composed(text), self.font, size, room):
            top += 1.35 * size
            self._text(line, MARGIN, top, size, room)
        return top

    def _text(self, text: str, left: float, top: float, size: float, room: float, shade: float = 0) -> None:
        """One line, made smaller if it wouldn't fit."""
        natural = self.canvas.stringWidth(composed(text), self.font, size)
        self.canvas.setFont(self.font, size if natural <= room else size * room / natural)
        self.canvas.setFillGray(shade)
        self.canvas.drawString(left, self.height - top, composed(text))

    def _board(
        self, number: int, puzzle: Puzzle, answer: bool, box: tuple[float, float, float, float]
    ) -> None:
        left, top, width, height = box
        cell = min(width / puzzle.width, (height - CAPTION - ID_LINE) / puzzle.height, LARGEST_CELL)
        indent = (width - cell * puzzle.width) / 2
        left, room = left + indent, width - indent
        caption = (
            f"{number}.  {puzzle.width}×{puzzle.height} · {self.booklet.words.levels[puzzle.difficulty]}"
        )
        self._text(caption, left, top + 9, 10.5, room)
        self._text(puzzle.id, left, top + CAPTION + cell * puzzle.height + ID_LINE - 1, 7, room, GREY)
        self.canvas.saveState()
        self.canvas.translate(left, self.height - top - CAPTION)
        self.canvas.scale(cell, cell)
        self.canvas.setLineJoin(1)
        self.canvas.setLineCap(1)
        for shape in self.draw(puzzle, answer) if self.draw else []:
            self._shape(shape)
        self.canvas.restoreState()

    def _shape(self, shape: Shape) -> None:
        canvas = self.canvas
        match shape:
            case Stroke(points, width, shade):
                path = canvas.beginPath()
                for index, (x, y) in enumerate(points):
                    (path.lineTo if index else path.moveTo)(x, -y)
                canvas.setLineWidth(width)
                canvas.setStrokeGray(shade)
                canvas.drawPath(path)
            case Disc((x, y), radius, rim):
                canvas.setLineWidth(rim)
                canvas.setStrokeGray(0)
                canvas.setFillGray(1)
                canvas.circle(x, -y, radius, fill=1)
            case Label((x, y), text, size):
                canvas.setFont(self.font, size)
                canvas.setFillGray(0)
                canvas.drawCentredString(x, -y - size * DIGIT_HEIGHT / 2, text)
