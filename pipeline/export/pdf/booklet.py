"""Describes what a PDF contains. A booklet is a set of loose sheets, or a book if it has a `Binding`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from pipeline.export.pdf.paper import Paper
from pipeline.games.grid import LEVELS, by_area
from pipeline.games.protocol import Slot
from pipeline.theme.locales import PLACEHOLDER, fill, load_locale, plural_text

Part = Literal["puzzles", "answers"]
BOTH_PARTS: tuple[Part, ...] = ("puzzles", "answers")
PER_PAGE = (1, 2, 4, 6, 9, 12)
A4 = Paper.parse("a4")
EXTRA_LETTERS = "0123456789×·.,"  # Every PDF can contain these, whatever its language.


@dataclass(frozen=True)
class Words:
    """The texts that a PDF prints, in one language."""

    game: str
    language: str
    texts: Mapping[str, str]  # by locale key

    @classmethod
    def load(cls, game: str, language: str, templates: Path | None, for_book: bool = False) -> "Words":
        """Keeps only the texts that are printed, because the font must have every letter in them."""
        locale = load_locale(language, templates)
        keys = [f"{game}.name", f"{game}.print_rules", "print.rules_heading", "print.answers"]
        keys += [f"{game}.level.{level}" for level in LEVELS]
        keys += [key for key in locale if key.startswith("book." if for_book else "book.sheet.")]
        # PolyPivot has no `print_rules`, but the chapter titles of its JSON books need the level names.
        return cls(game, language, {key: locale[key] for key in keys if key in locale})

    def __call__(self, key: str, **values: object) -> str:
        return fill(self.texts[key], **values)

    def counted(self, key: str, count: int, **values: object) -> str:
        return fill(plural_text(self.texts, key, self.language, count), count=count, **values)

    @property
    def game_name(self) -> str:
        return self(f"{self.game}.name")

    @property
    def rules(self) -> str:
        return self(f"{self.game}.print_rules")

    def level(self, level: str) -> str:
        return self(f"{self.game}.level.{level}")

    def puzzle_range(self, first: int, last: int) -> str:
        return self.counted("book.range", last - first + 1, first=first, last=last)

    def slot_ranges(self, slots: Collection[Slot]) -> tuple[str, str]:
        """The range of sizes and the range of levels, such as "5×5 – 7×7" and "Easy – Hard"."""
        sizes = sorted({slot.size for slot in slots}, key=by_area)
        levels = sorted({slot.level for slot in slots}, key=LEVELS.index)
        return _range([f"{width}×{height}" for width, height in sizes]), _range([*map(self.level, levels)])

    def all_text(self) -> str:
        return PLACEHOLDER.sub("", " ".join(self.texts.values()))


def normalised_language(code: str) -> str:
    """Accepts ES for es, and leaves a code such as pt-BR as it is."""
    return code.lower() if code.isupper() else code


def _range(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{names[0]} – {names[-1]}"


class Chapter(NamedTuple):
    title: str
    slots: tuple[Slot, ...]  # There is one for each puzzle. A book's layout doesn't depend on their order.
    per_page: int | None = None
    has_lead: bool = False  # The first puzzle is a special one, and has a page of its own.


class TextSection(NamedTuple):
    """The author's own text. It starts on a new page, and runs over as many pages as it needs."""

    title: str  # can be empty, as for a dedication
    text: str


class Binding(NamedTuple):
    """The things that a book has and loose sheets don't."""

    chapters: tuple[Chapter, ...]
    author: str
    notices: tuple[str, ...]  # the paragraphs of the copyright page
    bookmarks: bool
    front: tuple[TextSection, ...] = ()
    back: tuple[TextSection, ...] = ()


@dataclass(frozen=True)
class Booklet:
    title: str
    words: Words
    subtitle: str = ""
    paper: Paper = A4
    per_page: int = 4  # the maximum for loose sheets; in a book, each chapter sets this
    parts: tuple[Part, ...] = BOTH_PARTS
    font: Path | None = None
    ids: bool = False
    name_line: bool = False  # Loose sheets with a name line are a handout, so the answers start a new sheet.
    large_print: bool = False
    binding: Binding | None = None
