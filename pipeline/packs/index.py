"""packs/index.json, which lists every pack with its hash."""

import datetime
import hashlib
from collections.abc import Iterable
from operator import not_
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator

from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.protocol import Slot, in_pack_order, slots_of
from pipeline.games.puzzle import Caption, Published, Puzzle
from pipeline.generation.recipe import Recipe
from pipeline.packs.format import Pack, json_bytes

INDEX_PATH = "packs/index.json"
PACK_PATH = r"^packs/[a-z]+/(\d{4}-\d\d-\d\d|practice-\d+x\d+-[a-z]+)\.json$"
SlotName = Annotated[str, Field(pattern=r"^\d{1,2}x\d{1,2} (easy|medium|hard|expert)$")]


class ListedCaption(Published):
    title: str | None = Field(default=None, exclude_if=not_)
    author: str | None = Field(default=None, exclude_if=not_)


class IndexEntry(Published):
    path: Annotated[str, Field(pattern=PACK_PATH)]
    game: str
    date: datetime.date | None
    count: int
    bytes: int
    sha256: str
    # The fields below let a build make a damaged pack again.
    sizes: tuple[Annotated[str, Field(pattern=r"^\d{1,2}x\d{1,2}$")], ...] = ()  # without the extras
    difficulties: tuple[Level, ...] = Field(default=LEVELS, exclude_if=lambda levels: levels == LEVELS)
    extras: tuple[SlotName, ...] = Field(default=(), exclude_if=not_)  # the slots that edits have added
    recipe: str = ""
    licence: str | None = None
    generator: int = 1
    format: int = Field(default=1, exclude_if=lambda version: version == 1)  # of the pack
    edits: dict[SlotName, int | str] = Field(default={}, exclude_if=not_)  # each puzzle's `edit_mark`
    captions: dict[SlotName, ListedCaption] = Field(default={}, exclude_if=not_)

    @field_validator("game")
    @classmethod
    def _is_known(cls, game: str) -> str:
        if game not in GAMES:
            raise ValueError(f"this version of Puzzlepack has no game {game!r}")
        return game

    @property
    def edits_by_slot(self) -> dict[Slot, int | str]:
        return {Slot.parse(name): mark for name, mark in self.edits.items()}

    @property
    def captions_by_slot(self) -> dict[Slot, Caption]:
        return {Slot.parse(name): Caption(each.title, each.author) for name, each in self.captions.items()}

    @property
    def titled_slot(self) -> Slot | None:
        """The first puzzle that has a title. It is the day's featured puzzle."""
        return next((slot for slot, caption in self.captions_by_slot.items() if caption.title), None)

    @property
    def usual_slots(self) -> tuple[Slot, ...]:
        """A daily pack's slots without the extras."""
        return slots_of(map(Size.parse, self.sizes), self.difficulties)

    @property
    def slots(self) -> tuple[Slot, ...]:
        """All of a daily pack's slots, in the order of its puzzles."""
        return in_pack_order([*self.usual_slots, *map(Slot.parse, self.extras)])

    def was_made_with(self, recipe: Recipe) -> bool:
        return self.recipe == recipe.hash(map(Size.parse, self.sizes))

    def has_hash_of(self, data: Any) -> bool:
        return len(data) == self.bytes and hashlib.sha256(data).hexdigest() == self.sha256

    @classmethod
    def of(cls, path: str, pack: Pack[Any], data: Any) -> Self:
        by_slot: dict[str, Puzzle] = {str(Slot(each.size, each.difficulty)): each for each in pack.puzzles}
        usual = [puzzle for puzzle in pack.puzzles if not puzzle.extra]
        # A sketch is finished by a generator of its own, whichever one the site uses.
        by_recipe = [puzzle for puzzle in usual if not puzzle.sketch] or usual
        return cls(
            path=path,
            game=pack.game,
            date=pack.date,
            count=len(pack.puzzles),
            bytes=len(data),
            sha256=hashlib.sha256(data).hexdigest(),
            sizes=tuple(dict.fromkeys(str(puzzle.size) for puzzle in usual)),
            difficulties=pack.difficulties or LEVELS,
            extras=tuple(name for name, puzzle in by_slot.items() if puzzle.extra),
            recipe=pack.recipe,
            licence=pack.licence,
            generator=max((puzzle.generator for puzzle in by_recipe), default=1),
            format=pack.format,
            edits={name: mark for name, puzzle in by_slot.items() if (mark := puzzle.edit_mark)},
            captions={
                name: ListedCaption(title=puzzle.title, author=puzzle.author)
                for name, puzzle in by_slot.items()
                if any(puzzle.caption)
            },
        )


class Index(Published):
    format: Literal[1]
    packs: tuple[IndexEntry, ...]
    released: datetime.date | None = None  # the latest day in the downloads


def index_bytes(entries: Iterable[IndexEntry], released: datetime.date | None) -> bytes:
    """Each pack gets one line, so that a nightly change is a small diff."""
    ordered = sorted(entries, key=lambda entry: entry.path)
    lines = b",\n".join(json_bytes(entry.model_dump(mode="json")).rstrip() for entry in ordered)
    ending = f',"released":"{released}"' if released else ""
    return b'{"format":1,"packs":[\n' + lines + f"\n]{ending}}}\n".encode()


def daily_packs(entries: Iterable[IndexEntry], game: str) -> dict[datetime.date, IndexEntry]:
    """One game's daily packs, oldest first."""
    packs = {entry.date: entry for entry in entries if entry.game == game and entry.date}
    return {day: packs[day] for day in sorted(packs)}


def games_in(entries: Iterable[IndexEntry]) -> tuple[str, ...]:
    present = {entry.game for entry in entries}
    return tuple(game for game in GAMES if game in present)


def latest_generator(entries: Iterable[IndexEntry], game: str) -> int | None:
    packs = (entry for entry in entries if entry.game == game)
    latest = max(packs, key=lambda entry: entry.date or datetime.date.min, default=None)
    return latest.generator if latest else None
