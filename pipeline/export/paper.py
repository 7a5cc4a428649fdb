"""Paper sizes, and what a print-on-demand press asks of a book. Lengths are in points."""

import re
from collections.abc import Iterator
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4
UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM}
NAMED = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in"}
SIDES_MM = 100, 1000
NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)"

# These follow Amazon KDP's rules for paperbacks; docs/books.md has the sources.
GUTTERS = {150: 0.375 * INCH, 300: 0.5 * INCH, 500: 0.625 * INCH, 700: 0.75 * INCH, 828: 0.875 * INCH}
FEWEST_PAGES, MOST_PAGES, MOST_LETTER_PAGES = 24, max(GUTTERS), 590
THINNEST_LINE = 0.75
SMALLEST_TEXT = 7
LARGE_TEXT = 16  # what readers expect of large print


class Paper(NamedTuple):
    width: float
    height: float

    @classmethod
    def parse(cls, text: str) -> "Paper":
        written = re.sub('["”″]|inch(es)?', "in", "".join(text.lower().split()))
        match = re.fullmatch(rf"{NUMBER}(in|mm|cm|)[x×]{NUMBER}(in|mm|cm)", NAMED.get(written, written))
        if not match or match[2] not in ("", match[4]):
            raise ValueError(
                f"there is no paper {text!r}; choose from {', '.join(NAMED)}, or write width x height with a "
                "unit, such as 6x9in or 148x210mm"
            )
        sides = [float(side.replace(",", ".")) * UNITS[match[4]] for side in (match[1], match[3])]
        if not all(SIDES_MM[0] <= round(side / MM) <= SIDES_MM[1] for side in sides):
            raise ValueError(f"each side of the paper must be from {SIDES_MM[0]} to {SIDES_MM[1]:,} mm")
        return cls(*(round(side, 2) for side in sides))


class Margins(NamedTuple):
    """Round the text area. The running head and the page number lie in them."""

    inner: float
    outer: float
    top: float
    bottom: float

    def left(self, page: int) -> float:
        return self.inner if page % 2 else self.outer


LOOSE_MARGINS = Margins(48, 48, 44, 48)


def bound_margins(gutter: float, large_print: bool) -> Margins:
    """A quarter inch over the press's least, since nobody can write deep in the fold."""
    return Margins(gutter + INCH / 4, INCH / 2, 69 if large_print else 62, 58)


def press_doubts(paper: Paper, pages: int) -> Iterator[str]:
    """Other printers have other limits, so these are no errors."""
    width, height = (round(side / INCH, 2) for side in paper)
    most = MOST_LETTER_PAGES if width >= 8.5 else MOST_PAGES
    if not (4 <= width <= 8.5 and 6 <= height <= 11.69):
        yield "Amazon KDP prints paperbacks from 4x6 to 8.5x11.69 inches, and this paper is outside that."
    elif not FEWEST_PAGES <= pages <= most:
        yield f"The book has {pages:,} pages. Amazon KDP binds from {FEWEST_PAGES} to {most} of this size."
