"""Pages as lists of marks. Lengths are in points, from the top left of the text area."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import east_asian_width

from pipeline.export.booklet import Part
from pipeline.export.fonts import Typeface, composed
from pipeline.export.paper import LARGE_TEXT, SMALLEST_TEXT, Margins, Paper
from pipeline.games.drawing import Shape

GREY = 0.35
LEADING = 1.4
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Style(NamedTuple):
    size: float
    bold: bool = False
    shade: float = 0
    align: float = LEFT


class Text(NamedTuple):
    left: float
    top: float  # of the baseline
    text: str
    style: Style


class Rule(NamedTuple):
    left: float
    top: float
    width: float
    shade: float = 0


class Picture(NamedTuple):
    left: float
    top: float
    cell: float
    shapes: list[Shape]


Mark = Text | Rule | Picture


class Block(NamedTuple):
    """Marks that no page break may part."""

    height: float
    marks: Sequence[Mark] = ()


class Spot(NamedTuple):
    """The room for one board and its captions."""

    number: int
    part: Part
    left: float
    top: float
    width: float
    height: float


@dataclass
class Page:
    marks: list[Mark] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    numbered: bool = True
    running_head: str = ""
    bookmarks: list[tuple[str, int]] = field(default_factory=list)  # each a title and its depth


def moved(marks: Iterable[Mark], across: float, down: float) -> list[Mark]:
    return [mark._replace(left=mark.left + across, top=mark.top + down) for mark in marks]


def stacked(blocks: Iterable[Block]) -> Block:
    height, marks = 0.0, []
    for block in blocks:
        marks += moved(block.marks, 0, height)
        height += block.height
    return Block(height, marks)


class Area(NamedTuple):
    """Where text is set."""

    face: Typeface
    width: float
    height: float
    large_print: bool = False

    @classmethod
    def within(cls, margins: Margins, paper: Paper, face: Typeface) -> "Area":
        return cls(
            face, paper.width - margins.inner - margins.outer, paper.height - margins.top - margins.bottom
        )

    def narrowed(self, width: float) -> "Area":
        return self._replace(width=width)

    @property
    def smallest(self) -> float:
        return LARGE_TEXT if self.large_print else SMALLEST_TEXT

    def legible(self, style: Style) -> Style:
        """Large print has no small text, and no grey text."""
        return style._replace(size=max(style.size, LARGE_TEXT), shade=0) if self.large_print else style

    def measure(self, text: str, style: Style) -> float:
        return float(self.face.font(style.bold).stringWidth(text, self.legible(style).size))

    def line(self, text: str, style: Style, top: float) -> Text:
        """Made smaller if it wouldn't fit, and at last cut short."""
        text, style = composed(text), self.legible(style)
        if (natural := self.measure(text, style)) > self.width + 0.01:
            style = style._replace(size=max(self.smallest, style.size * self.width / natural))
        while self.measure(text, style) > self.width + 0.01 and len(text) > 4:
            text = text[:-4] + "..."
        return Text(style.align * (self.width - self.measure(text, style)), top, text, style)

    def lines(self, text: str, style: Style) -> list[Block]:
        rows, style = self._wrapped(composed(text), style), self.legible(style)
        return [Block(LEADING * style.size, [self.line(row, style, style.size)]) for row in rows]

    def paragraph(self, text: str, style: Style) -> Block:
        return stacked(self.lines(text, style))

    def headline(self, text: str, style: Style, most_lines: int, room: float = 0) -> Block:
        """As large as fits so many lines, or `room`, with no word broken; no smaller than plain text."""
        style = self.legible(style)
        words = [word for word in composed(text).split() if "W" not in map(east_asian_width, word)]
        while style.size > max(11, self.smallest) and (
            len(self.lines(text, style)) > max(most_lines, room / (1.25 * style.size))
            or any(self.measure(word, style) > self.width for word in words)
        ):
            style = style._replace(size=style.size - 1)
        return stacked(line._replace(height=1.25 * style.size) for line in self.lines(text, style))

    def flow(self, blocks: Iterable[Block]) -> list[Page]:
        pages, top = [Page()], 0.0
        for block in blocks:
            if block.marks and top and top + block.height > self.height:
                pages.append(Page())
                top = 0
            pages[-1].marks += moved(block.marks, 0, top)
            top += block.height
        return pages

    def _wrapped(self, text: str, style: Style) -> Iterator[str]:
        """Where a line has no space to break at, as in Chinese, it breaks between any two letters."""
        row = ""
        for word in text.split():
            if row and self.measure(f"{row} {word}", style) > self.width:
                yield row
                row = ""
            row = f"{row} {word}".lstrip()
            while self.measure(row, style) > self.width and len(row) > 1:
                end = next(
                    end for end in range(1, len(row)) if self.measure(row[: end + 1], style) > self.width
                )
                yield row[:end]
                row = row[end:]
        if row:
            yield row
