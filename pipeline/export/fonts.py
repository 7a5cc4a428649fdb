"""The fonts of a PDF. They are embedded, as print shops require."""

import struct
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from pipeline.errors import BadInput

MAX_NAMED = 8


def font_file(path: Path | None) -> Path:
    """By default Bitstream Vera, which comes with reportlab and covers western European languages."""
    return path or Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


@cache
def load_font(path: Path | None) -> TTFont:
    file = font_file(path)
    try:
        with file.open("rb") as stream:
            font = TTFont(file.name, stream, asciiReadable=False)
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}; give the path of a .ttf file") from error
    except (TTFError, struct.error, KeyError, IndexError, ValueError) as error:
        raise BadInput(f"{file}: not a TrueType font that can be embedded: {error}") from error
    pdfmetrics.registerFont(font)
    return font


class Typeface(NamedTuple):
    regular: TTFont
    bold: TTFont

    @classmethod
    def of(cls, path: Path | None, bold: bool = True) -> "Typeface":
        """A user's font serves for both weights."""
        heavy = font_file(None).with_name("VeraBd.ttf") if bold and not path else path
        return cls(load_font(path), load_font(heavy))

    def font(self, bold: bool) -> TTFont:
        return self.bold if bold else self.regular


def composed(text: str) -> str:
    """Joins a separately typed accent to its letter, which the font is likelier to have."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def runs_backwards(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def missing_letters(path: Path | None, text: str) -> str:
    """Names what can't be shown, or is empty. Right-to-left scripts count, as they'd come out backwards."""
    glyphs = load_font(path).face.charToGlyph
    letters = dict.fromkeys(composed(text))
    missing = [letter for letter in letters if not glyphs.get(ord(letter)) or runs_backwards(letter)]
    named = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in missing[:MAX_NAMED])
    return named + (" and more" if len(missing) > MAX_NAMED else "")


def font_fault(path: Path | None, text: str, how_to_choose: str) -> str | None:
    if runs_backwards(text):
        return "Right-to-left scripts can't be printed, in any font. Change the text or the language."
    if missing := missing_letters(path, text):
        return (
            f"The font {font_file(path).name} can't show {missing}. Change the text, or give a TrueType file "
            f"that has these letters {how_to_choose}."
        )
    return None
