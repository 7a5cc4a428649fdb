"""What a PDF says. A booklet is one chapter on loose sheets; a book is a booklet with a binding."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from pipeline.export.paper import Paper
from pipeline.games.grid import LEVELS, by_area
from pipeline.games.protocol import Slot
from pipeline.theme.locales import PLACEHOLDER, fill

Part = Literal["puzzles", "answers"]
PER_PAGE = (1, 2, 4, 6, 9, 12)
A4 = Paper.parse("a4")


@dataclass(frozen=True)
class Words:
    game: str
    texts: Mapping[str, str]  # only those that get printed, by their locale keys

    def __call__(self, key: str, **values: object) -> str:
        return fill(self.texts[key], **values)

    def counted(self, key: str, count: int, **values: object) -> str:
        return self(f"{key}.{'one' if count == 1 else 'other'}", count=count, **values)

    @property
    def name(self) -> str:
        return self(f"{self.game}.name")

    @property
    def rules(self) -> str:
        return self(f"{self.game}.print_rules")

    def level(self, level: str) -> str:
        return self(f"{self.game}.level.{level}")

    def numbers(self, first: int, last: int) -> str:
        return self.counted("book.range", last - first + 1, first=first, last=last)

    def all_text(self) -> str:
        return PLACEHOLDER.sub("", " ".join(self.texts.values()))


def booklet_words(locale: Mapping[str, str], game: str, bound: bool = False) -> Words:
    keys = [f"{game}.name", f"{game}.print_rules", "print.rules_heading", "print.answers"]
    keys += [f"{game}.level.{level}" for level in LEVELS]
    keys += [key for key in locale if key.startswith("book." if bound else "book.sheet.")]
    return Words(game, {key: locale[key] for key in keys})


class Chapter(NamedTuple):
    title: str
    slots: tuple[Slot, ...]  # one for each puzzle. A book's layout doesn't depend on their order
    per_page: int | None = None


def span(slots: Collection[Slot], level_name: Callable[[str], str]) -> tuple[str, str]:
    """Their sizes and their levels, each from the least to the most."""
    sizes = [f"{width}×{height}" for width, height in sorted({slot.size for slot in slots}, key=by_area)]
    levels = [level_name(level) for level in sorted({slot.level for slot in slots}, key=LEVELS.index)]
    return _ends(sizes), _ends(levels)


def _ends(names: list[str]) -> str:
    return names[0] if len(names) == 1 else f"{names[0]} – {names[-1]}"


class Binding(NamedTuple):
    chapters: tuple[Chapter, ...]
    author: str
    notices: tuple[str, ...]  # the copyright page's paragraphs
    bookmarks: bool


@dataclass(frozen=True)
class Booklet:
    title: str
    words: Words
    subtitle: str = ""
    paper: Paper = A4
    per_page: int = 4  # the most, on loose sheets
    parts: tuple[Part, ...] = ("puzzles", "answers")
    font: Path | None = None
    ids: bool = False
    name_line: bool = False  # for a class, so loose answers also begin on a sheet of their own
    large_print: bool = False
    binding: Binding | None = None
