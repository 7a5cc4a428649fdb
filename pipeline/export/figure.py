"""A *figure* is one bare board of an exact width, with no margin or caption. Newspapers need this."""

import re
from math import ceil
from pathlib import Path

from pipeline.export import png, svg
from pipeline.export.pdf.paper import MM, NUMBER, UNITS
from pipeline.games.drawing import Label, bounds
from pipeline.games.puzzle import Puzzle

PIXELS_PER_MM = png.DOTS_PER_INCH / png.MM_PER_INCH
MM_PER_UNIT = {unit: points / MM for unit, points in UNITS.items()} | {"pt": 1 / MM, "px": 1 / PIXELS_PER_MM}
MIN_WIDTH_MM, MAX_WIDTH_MM = 10, 1000
SMALLEST_READABLE_TEXT = 4.5  # points


def parse_width(text: str) -> float:
    """Returns millimetres."""
    match = re.fullmatch(rf"{NUMBER}({'|'.join(MM_PER_UNIT)})", "".join(text.lower().split()))
    if not match:
        units = ", ".join(MM_PER_UNIT)
        raise ValueError(f"{text!r} is not a width; write a number and a unit ({units}), such as 90mm")
    width = float(match[1].replace(",", ".")) * MM_PER_UNIT[match[2]]
    if not MIN_WIDTH_MM <= round(width, 3) <= MAX_WIDTH_MM:
        raise ValueError(f"the width must be from {MIN_WIDTH_MM} to {MAX_WIDTH_MM:,} mm")
    return width


def figure_bytes(
    game: str, puzzle: Puzzle, form: str, width_mm: float = 90, answer: bool = False, font: Path | None = None
) -> bytes:
    """`form` is pdf, svg or png. Only a PDF uses `font`."""
    if form == "pdf":
        from pipeline.export.pdf.render import figure_pdf

        return figure_pdf(svg.shapes_of(game, puzzle, answer), width_mm * MM, svg.name_of(puzzle), font)
    height_mm = width_mm * aspect_ratio(game, puzzle, answer)
    if form == "svg":
        return svg.figure(game, puzzle, answer, f"{width_mm:g}mm", f"{height_mm:g}mm")
    width, height = round(width_mm * PIXELS_PER_MM), max(1, round(height_mm * PIXELS_PER_MM))
    return png.from_svg(svg.figure(game, puzzle, answer, str(width), str(height)))


def aspect_ratio(game: str, puzzle: Puzzle, answer: bool = False) -> float:
    """The figure's height, divided by its width."""
    box = bounds(svg.shapes_of(game, puzzle, answer))
    return box.height / box.width


def small_text_warning(game: str, puzzle: Puzzle, width_mm: float, answer: bool) -> str | None:
    shapes = svg.shapes_of(game, puzzle, answer)
    cell = width_mm * MM / bounds(shapes).width
    size = min((shape.height * cell for shape in shapes if isinstance(shape, Label)), default=None)
    if size is None or size >= SMALLEST_READABLE_TEXT:
        return None
    return (
        f"At this width, the numbers of the {'answer' if answer else 'puzzle'} are {int(10 * size) / 10} pt, "
        f"which is hard to read in print. Use {ceil(width_mm * SMALLEST_READABLE_TEXT / size)}mm or more."
    )
