"""The app's icons and the share card, drawn from icon.svg, so that a new logo replaces ours everywhere."""

import re
from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import BadInput
from pipeline.theme.templates import read_text

ICON = "icons/icon.svg"
SHARE_CARD = "icons/share-card.png"
# Width, height and the logo's size. Launchers crop icons to a circle, so each has a margin.
PICTURES = {
    "icons/icon-192.png": (192, 192, 168),
    "icons/icon-512.png": (512, 512, 420),
    SHARE_CARD: (1200, 630, 560),
}
PAPER = "#f7f3ec"


class Redrawn(NamedTuple):
    pictures: dict[str, bytes]
    fault: str | None = None


def redrawn(assets: Path) -> Redrawn:
    """The pictures that an operator with an icon of their own has not supplied."""
    icon, lacking = assets / ICON, [name for name in PICTURES if not (assets / name).is_file()]
    if not icon.is_file():
        stray = min(assets.rglob("icon.*"), default=None)
        fault = f"{stray} is not the site's icon, which must be an SVG at {icon}."
        return Redrawn({}, fault if stray else None)
    try:
        return Redrawn({name: draw(read_text(icon), name, PAPER) for name in lacking})
    except (BadInput, ValueError) as error:
        advice = f"Puzzlepack's logo stays on {', '.join(lacking)} until you mend it or add those files."
        return Redrawn({}, f"{icon} can't be drawn: {str(error).removeprefix(f'{icon}: ')}. {advice}")


def draw(svg: str, name: str, background: str) -> bytes:
    from resvg_py import svg_to_bytes

    width, height, side = PICTURES[name]
    has_text = bool(re.search(r"<(\w+:)?text\b", svg))
    logo = svg_to_bytes(svg, width=side, height=side, dpi=96, skip_system_fonts=not has_text)
    place = f'x="{(width - side) // 2}" y="{(height - side) // 2}" width="{side}" height="{side}"'
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<image {place} href="data:image/png;base64,{b64encode(logo).decode()}"/></svg>'
    )
    return svg_to_bytes(picture, background=background, skip_system_fonts=True)
