"""Paper sizes, margins, and the rules of Amazon KDP for printing a paperback. Lengths are in points."""

import re
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4
UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM}
NAMED_SIZES = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in"}
MIN_SIDE_MM, MAX_SIDE_MM = 100, 1000
NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)"

# These follow KDP's rules. The gutter is the smallest inner margin for a book of up to this many pages.
GUTTERS = {150: 0.375 * INCH, 300: 0.5 * INCH, 500: 0.625 * INCH, 700: 0.75 * INCH, 828: 0.875 * INCH}
MIN_PAGES = 24
# This is the page limit for black ink on white paper, by the paper's width in inches. KDP gives it only for
# standard sizes, and we assume the same limits for custom sizes.
MAX_PAGES = {0: 828, 8.25: 800, 8.27: 780, 8.5: 590}
INCHES_PER_PAGE = {"white": 0.002252, "cream": 0.0025}  # the thickness that a page adds to the spine
BLEED_INCHES = 0.125  # on each outer edge of the cover
MIN_PAGES_FOR_SPINE_TEXT = 80
THINNEST_LINE = 0.75
SMALLEST_TEXT = 7
LARGE_TEXT = 16  # the smallest text in a large-print book


class Paper(NamedTuple):
    width: float
    height: float

    @classmethod
    def parse(cls, text: str) -> "Paper":
        written = re.sub('["”″]|inch(es)?', "in", "".join(text.lower().split()))
        match = re.fullmatch(rf"{NUMBER}(in|mm|cm|)[x×]{NUMBER}(in|mm|cm)", NAMED_SIZES.get(written, written))
        if not match or match[2] not in ("", match[4]):
            raise ValueError(
                f"there is no paper {text!r}; choose from {', '.join(NAMED_SIZES)}, or write width x height "
                "with a unit, such as 6x9in or 148x210mm"
            )
        sides = [float(side.replace(",", ".")) * UNITS[match[4]] for side in (match[1], match[3])]
        if not all(MIN_SIDE_MM <= round(side / MM) <= MAX_SIDE_MM for side in sides):
            raise ValueError(f"each side of the paper must be from {MIN_SIDE_MM} to {MAX_SIDE_MM:,} mm")
        return cls(*(round(side, 2) for side in sides))


class Margins(NamedTuple):
    """The running head and the page number are printed in the top and bottom margins."""

    inner: float
    outer: float
    top: float
    bottom: float

    def left(self, page: int) -> float:
        return self.inner if page % 2 else self.outer


SHEET_MARGINS = Margins(48, 48, 44, 48)


def book_margins(gutter: float, large_print: bool) -> Margins:
    """The inner margin is a quarter inch wider than required, because it is hard to write near the spine."""
    return Margins(gutter + INCH / 4, INCH / 2, 69 if large_print else 62, 58)


def kdp_note(paper: Paper, pages: int) -> str | None:
    """Says why KDP would refuse the book. This is not an error, because other printers have other limits."""
    width, height = (round(side / INCH, 2) for side in paper)
    if not (4 <= width <= 8.5 and 6 <= height <= 11.69):
        return "This paper is outside the range of Amazon KDP's paperbacks, which is 4x6 to 8.5x11.69 inches."
    max_pages = min(limit for min_width, limit in MAX_PAGES.items() if width >= min_width)
    if not MIN_PAGES <= pages <= max_pages:
        return f"The book has {pages:,} pages. Amazon KDP prints {MIN_PAGES} to {max_pages} at this size."
    return None


def kdp_cover(paper: Paper, pages: int) -> str:
    """Gives the sizes of a paperback's cover, which is one sheet: the back, the spine and the front."""
    lines = ["The cover for Amazon KDP, including bleed:"]
    for colour, thickness in INCHES_PER_PAGE.items():
        spine = pages * thickness
        width, height = (
            2 * (paper.width / INCH + BLEED_INCHES) + spine,
            paper.height / INCH + 2 * BLEED_INCHES,
        )
        lines.append(f"  on {colour} paper: spine {_inches(spine)}, full cover {_inches(width, height)}")
    if pages < MIN_PAGES_FOR_SPINE_TEXT:
        lines.append(
            f"  Leave the spine blank. KDP prints text on it only from {MIN_PAGES_FOR_SPINE_TEXT} pages."
        )
    return "\n".join(lines)


def _inches(*lengths: float) -> str:
    inches = " x ".join(f"{length:.3f}" for length in lengths)
    return f"{inches} in ({' x '.join(f'{length * INCH / MM:.2f}' for length in lengths)} mm)"
