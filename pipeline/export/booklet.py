"""What a printed booklet says, and how it is laid out."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pipeline.games.grid import LEVELS, Size

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # by boards to a page: columns and rows
LARGEST_SMALL_SIDE = 10
# By paper and boards to a page: the largest board that has cells of 7.5 mm to write in, even under the rules.
ROOM = {"a4": {2: Size(20, 12), 4: Size(10, 12)}, "letter": {2: Size(20, 11), 4: Size(10, 11)}}

Part = Literal["puzzles", "answers"]


@dataclass(frozen=True)
class Words:
    name: str
    rules_heading: str
    rules: str
    answers: str
    levels: Mapping[str, str]

    def all_text(self) -> str:
        return " ".join([self.name, self.rules_heading, self.rules, self.answers, *self.levels.values()])


@dataclass(frozen=True)
class Booklet:
    title: str
    words: Words
    subtitle: str = ""
    paper: str = "a4"
    per_page: int = 4
    parts: tuple[Part, ...] = ("puzzles", "answers")
    font: Path | None = None

    def boards_per_page(self, part: Part, size: Size) -> int:
        """Large boards go fewer to a page, so that they can be written on and their answers read."""
        is_small = max(size) <= LARGEST_SMALL_SIDE
        if part == "answers":
            return 6 if is_small else 4
        if is_small:
            return self.per_page
        return max(
            (
                count
                for count, room in ROOM[self.paper].items()
                if count <= self.per_page and size.width <= room.width and size.height <= room.height
            ),
            default=1,
        )


def booklet_words(locale: Mapping[str, str], game: str) -> Words:
    return Words(
        name=locale[f"{game}.name"],
        rules_heading=locale["print.rules_heading"],
        rules=locale[f"{game}.print_rules"],
        answers=locale["print.answers"],
        levels={level: locale[f"{game}.level.{level}"] for level in LEVELS},
    )
