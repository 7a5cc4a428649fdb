"""Turns our own SVG into PNG, with the same pixels on every machine.

resvg gives no error for what it can't draw: it fills unknown CSS with black, and drops text that has no font.
So svg.py writes only plain attributes, and this file names the fonts and never uses those of the system.
"""

import re
import struct
import zlib
from pathlib import Path

from pipeline.errors import BadInput

DOTS_PER_INCH = 300
MM_PER_INCH = 25.4
MAX_PIXELS = 64_000_000  # resvg needs four bytes for each
DEFAULT_FAMILY = "Bitstream Vera Sans"
HEADER_BYTES = 33  # the signature and the IHDR chunk
SVG_SIZE = re.compile(rb'width="([0-9.]+)" height="([0-9.]+)"')


def from_svg(svg: bytes, font: Path | None = None) -> bytes:
    """The SVG must start with its width and height in pixels. `font` replaces the default font."""
    from PIL import ImageFont
    from resvg_py import svg_to_bytes

    from pipeline.export.pdf.fonts import font_file, load_font

    width, height = map(float, SVG_SIZE.findall(svg)[0])
    if width * height > MAX_PIXELS:
        raise BadInput(
            f"The PNG would be {width:,.0f} by {height:,.0f} pixels, which is too large. "
            "Choose fewer puzzles or a smaller width, or use svg or pdf."
        )
    load_font(font)  # This refuses a file that is not a font.
    png = svg_to_bytes(
        svg.decode(),
        background="#fff",
        skip_system_fonts=True,
        font_files=[str(font_file(path)) for path in dict.fromkeys([None, font])],
        sans_serif_family=ImageFont.truetype(font_file(font)).getname()[0],
        serif_family=DEFAULT_FAMILY,  # resvg uses this family if it finds no other.
    )
    return png[:HEADER_BYTES] + _resolution_chunk() + png[HEADER_BYTES:]


def _resolution_chunk() -> bytes:
    """Without this chunk, a layout program would assume 72 dots an inch, and place the picture too large."""
    per_metre = round(1000 * DOTS_PER_INCH / MM_PER_INCH)
    kind, data = b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
