"""The table of output formats. `generate`, `export` and `book` all use it.

To add a format for every game, write its writer and add a row to `FORMATS`. A text format that belongs to
one game goes into that game's `exports.texts` instead. Name either kind in the help of --format, in cli/.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.export import png, svg
from pipeline.export.pdf.booklet import BOTH_PARTS, Booklet, Part
from pipeline.games import GAMES
from pipeline.packs.format import Pack, pack_bytes

PNG_ZOOM = png.DOTS_PER_INCH / 96  # An SVG has 96 pixels an inch, so both files print at the same size.


class Contents(NamedTuple):
    """What goes into one file."""

    pack: Pack[Any]
    parts: tuple[Part, ...] = BOTH_PARTS
    booklet: Booklet | None = None  # only for a format that `has_pages`
    font: Path | None = None  # for the titles in a PNG


@dataclass(frozen=True)
class Format:
    name: str
    ending: str
    write: Callable[[Contents], bytes]
    is_drawn: bool = False
    """Only a game that has pictures has this format. It can give a figure, and a separate file of answers."""
    has_pages: bool = False
    """The writer needs a `Booklet`, which has the title, paper, language and font."""
    is_binary: bool = False
    write_each: Callable[[Pack[Any]], Iterable[tuple[str, bytes]]] | None = None
    """Gives each picture's name, without an ending, and its bytes. A book is then a folder or a ZIP."""


def _write_json(contents: Contents) -> bytes:
    return pack_bytes(contents.pack)


def _write_svg(contents: Contents) -> bytes:
    return svg.sheet(contents.pack, answers="puzzles" not in contents.parts)


def _write_png(contents: Contents) -> bytes:
    from pipeline.export.pdf.fonts import check_captions

    check_captions(contents.pack, contents.font)
    return png.from_svg(svg.sheet(contents.pack, "puzzles" not in contents.parts, PNG_ZOOM), contents.font)


def _write_each_png(pack: Pack[Any]) -> Iterable[tuple[str, bytes]]:
    return ((name, png.from_svg(picture)) for name, picture in svg.separate_files(pack, PNG_ZOOM))


def _write_pdf(contents: Contents) -> bytes:
    from pipeline.export.pdf.render import booklet_pdf

    assert contents.booklet
    return booklet_pdf(contents.pack, replace(contents.booklet, parts=contents.parts))


def _write_text(as_text: Callable[[Any], str], contents: Contents) -> bytes:
    return "".join(map(as_text, contents.pack.puzzles)).encode()


FORMATS = {
    form.name: form
    for form in [
        Format("json", ".json", _write_json),
        Format("svg", ".svg", _write_svg, is_drawn=True, write_each=svg.separate_files),
        Format("png", ".png", _write_png, is_drawn=True, is_binary=True, write_each=_write_each_png),
        Format("pdf", ".pdf", _write_pdf, is_drawn=True, has_pages=True, is_binary=True),
    ]
}
DEFAULT_FOR_PACKS, DEFAULT_FOR_BOOKS = "json", "pdf"


def formats_for(game: str, as_figure: bool = False) -> dict[str, Format]:
    exports, has_pictures = GAMES[game].exports, bool(svg.drawing_of(game))
    if as_figure:
        return {name: form for name, form in FORMATS.items() if form.is_drawn and has_pictures}
    shared = {
        name: form
        for name, form in FORMATS.items()
        if (has_pictures or not form.is_drawn) and (exports.draw or not form.has_pages)
    }
    texts = {name: Format(name, ".txt", partial(_write_text, write)) for name, write in exports.texts.items()}
    return shared | texts
