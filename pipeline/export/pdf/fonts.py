"""The fonts of a PDF. They are embedded, as print shops require."""

import struct
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from pipeline.errors import BadInput
from pipeline.packs.format import Pack

MAX_LETTERS_LISTED = 8  # in one message


def font_file(path: Path | None) -> Path:
    """The default is Bitstream Vera, which comes with reportlab and covers western European languages."""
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
        """If the user gives a font, it is used for both regular and bold text."""
        bold_path = font_file(None).with_name("VeraBd.ttf") if bold and not path else path
        return cls(load_font(path), load_font(bold_path))

    def font(self, bold: bool) -> TTFont:
        return self.bold if bold else self.regular


def normalised(text: str) -> str:
    """Collapses spaces, and joins each accent to its letter, because fonts often lack separate accents."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def missing_letters(path: Path | None, text: str) -> str:
    """Lists the letters that can't be printed, including right-to-left ones, which come out reversed."""
    glyphs = load_font(path).face.charToGlyph
    letters = dict.fromkeys(normalised(text))
    missing = [letter for letter in letters if not glyphs.get(ord(letter)) or _is_right_to_left(letter)]
    listed = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in missing[:MAX_LETTERS_LISTED])
    return listed + (" and more" if len(missing) > MAX_LETTERS_LISTED else "")


def font_fault(path: Path | None, text: str, option: str) -> str | None:
    """`option` is the option or key with which the user can choose another font."""
    if _is_right_to_left(text):
        letters = missing_letters(path, "".join(filter(_is_right_to_left, text)))
        return f"Right-to-left scripts can't be printed in any font: {letters}. Change the text or language."
    if missing := missing_letters(path, text):
        return (
            f"The font {font_file(path).name} can't show {missing}. Change the text, or set {option} to a "
            "TrueType file that has these letters."
        )
    return None


def check_captions(pack: Pack[Any], path: Path | None) -> None:
    """Refuses a puzzle whose title or author can't be printed."""
    for puzzle in pack.puzzles:
        for name, text in puzzle.caption._asdict().items():
            if text and (fault := font_fault(path, text, "--font")):
                raise BadInput(f"The {name} of {puzzle.id}: {fault}")
