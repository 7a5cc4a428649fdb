"""Draws the app icons and the share card from the operator's icon.svg and logo."""

import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from resvg_py import svg_to_bytes

from pipeline.errors import BadInput
from pipeline.export.png import DEFAULT_FAMILY
from pipeline.support.files import read_bytes
from pipeline.theme.templates import MAX_BYTES, read_text

ICON = "icons/icon.svg"
SHARE_CARD = "icons/share-card.png"
# Each picture has a width, a height and a logo size. Phones crop icons to a circle, so they need a margin.
PICTURES = {
    "icons/icon-192.png": (192, 192, 168),
    "icons/icon-512.png": (512, 512, 420),
    SHARE_CARD: (1200, 630, 560),
}
BACKGROUND = "#f7f3ec"
LOGO_PIXELS = 1040  # the longer side

# This matches a colour in an attribute or in CSS. The groups are everything before the value, and the value.
COLOUR = re.compile(
    r"""((?<![\w.#-])(?:fill|stroke|(?:stop-|flood-|lighting-)?color)\s*(?::|=\s*["']))"""
    r"""((?:(?!/\*|-->|\]\]>)[^;"'{}<>!&])+)"""
)
# These values are not colours, but resvg draws them as a browser does. Some editors write null for none.
KEYWORD = re.compile(r"(?s)|none|(?i:currentColor)|inherit|initial|context-\w+|null|undefined|url\(.*")
# resvg skips these CSS rules. Each has a pattern, and an equivalent for a light page that resvg does read.
SKIPPED_CSS = {
    ":root": (r":root\b", "svg"),
    "@media (prefers-color-scheme: light)": (
        r"@media[^{}]*prefers-color-scheme\s*:\s*light[^{}]*\{((?:[^{}]*\{[^{}]*\})*)\s*\}",
        r"\1",
    ),
}
CHECK_SIZE = 192  # pixels
EMPTY_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'


class DrawnIcons(NamedTuple):
    pictures: dict[str, bytes]
    fault: str | None = None


def draw_icons(assets: Path) -> DrawnIcons:
    """If the operator's assets have an icon.svg, this draws each PNG that they don't have."""
    icon, missing = assets / ICON, [name for name in PICTURES if not (assets / name).is_file()]
    if not icon.is_file():
        misplaced = min(assets.rglob("icon.*"), default=None)
        fault = f"{misplaced} is not the site's icon, which must be an SVG at {icon}."
        return DrawnIcons({}, fault if misplaced else None)
    try:
        if missing:
            _check_colours(read_text(icon))
        return DrawnIcons({name: draw(read_text(icon), name, BACKGROUND) for name in missing})
    except (BadInput, ValueError) as error:
        advice = f"Puzzlepack's logo stays on {', '.join(missing)} until you fix the SVG or add those files."
        return DrawnIcons({}, f"{icon} can't be drawn: {str(error).removeprefix(f'{icon}: ')}. {advice}")


def has_own_card(templates: Path | None) -> bool:
    return templates is not None and (templates / "assets" / SHARE_CARD).is_file()


def logo_card(logo: Path) -> bytes:
    """A share card with only the logo on it."""
    image = png_element(logo_png(logo), 'x="80" y="80" width="1040" height="470"')
    return svg_to_bytes(svg_of_size(1200, 630, image), background=BACKGROUND, skip_system_fonts=True)


def logo_png(logo: Path) -> bytes:
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        if logo.suffix.lower() == ".svg":
            return _render(read_text(logo), LOGO_PIXELS)
        picture = ImageOps.exif_transpose(Image.open(BytesIO(read_bytes(logo, MAX_BYTES)))).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        cause = "it is not a picture" if isinstance(error, UnidentifiedImageError) else error
        raise BadInput(f"{logo}: site.logo can't be drawn: {cause}") from error
    picture.thumbnail((LOGO_PIXELS, LOGO_PIXELS))
    picture.save(png := BytesIO(), "png")
    return png.getvalue()


def svg_of_size(width: int, height: int, content: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{content}</svg>'


def png_element(png: bytes, attributes: str) -> str:
    return f'<image {attributes} href="data:image/png;base64,{b64encode(png).decode()}"/>'


def draw(svg: str, name: str, background: str) -> bytes:
    width, height, side = PICTURES[name]
    logo = _render(svg, side)
    place = f'x="{(width - side) // 2}" y="{(height - side) // 2}" width="{side}" height="{side}"'
    picture = svg_of_size(width, height, png_element(logo, place))
    return svg_to_bytes(picture, background=background, skip_system_fonts=True)


def _render(svg: str, side: int) -> bytes:
    svg = re.sub("(?i)currentcolor", "currentColor", svg)  # Minifiers write it in lower case.
    if not re.search(r"<(\w+:)?text\b", svg):
        return svg_to_bytes(svg, width=side, height=side, dpi=96, skip_system_fonts=True)
    from pipeline.export.pdf.fonts import font_file

    # resvg drops a text if the machine has neither the text's font nor the serif family.
    fonts = [str(font_file(None))]
    return svg_to_bytes(svg, width=side, height=side, dpi=96, font_files=fonts, serif_family=DEFAULT_FAMILY)


def _check_colours(svg: str) -> None:
    """resvg gives no error for CSS that it doesn't know. It fills the shape with black, or drops the stroke.

    Such CSS is often harmless, for example in a rule for dark mode. So this replaces it with CSS that resvg
    knows, and raises ValueError only if the picture changes.
    """
    values = dict.fromkeys(value.strip() for _, value in COLOUR.findall(svg))
    variants = {value: _with_magenta(svg, value) for value in values if not _is_known_colour(value)}
    variants |= {css: re.sub(pattern, equivalent, svg) for css, (pattern, equivalent) in SKIPPED_CSS.items()}
    for css, variant in variants.items():
        if variant != svg and _render(variant, CHECK_SIZE) != _render(svg, CHECK_SIZE):
            raise ValueError(
                f"it uses `{' '.join(css.split())}`, which the SVG renderer doesn't support, so parts of the "
                'icon would be black or missing. Give the shapes plain colours, as in fill="#ff7a66"'
            )


def _is_known_colour(value: str) -> bool:
    """resvg gives an error for an unknown colour only if it is the background, so we try it there."""
    try:
        if not KEYWORD.fullmatch(value):
            svg_to_bytes(EMPTY_SVG, background=value, skip_system_fonts=True)
    except ValueError:
        return False
    return True


def _with_magenta(svg: str, value: str) -> str:
    return COLOUR.sub(lambda match: f"{match[1]}#ff00ff" if match[2].strip() == value else match[0], svg)
