"""packs/index.json, the record of what is published."""

import datetime
import hashlib
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator

from pipeline.games import GAMES
from pipeline.games.puzzle import Published
from pipeline.packs.format import Pack, json_bytes

INDEX_PATH = "packs/index.json"
PACK_PATH = r"^packs/[a-z]+/(\d{4}-\d\d-\d\d|practice-\d+x\d+-[a-z]+)\.json$"


class Entry(Published):
    path: Annotated[str, Field(pattern=PACK_PATH)]
    game: str
    date: datetime.date | None
    count: int
    bytes: int
    sha256: str
    # With these, a damaged pack can be ordered again just as it was.
    sizes: tuple[Annotated[str, Field(pattern=r"^\d{1,2}x\d{1,2}$")], ...] = ()
    recipe: str = ""
    licence: str | None = None

    @field_validator("game")
    @classmethod
    def _is_known(cls, game: str) -> str:
        if game not in GAMES:
            raise ValueError(f"this release of Puzzlepack has no game {game!r}")
        return game

    @classmethod
    def of(cls, path: str, pack: Pack[Any], data: Any) -> Self:
        return cls(
            path=path,
            game=pack.game,
            date=pack.date,
            count=len(pack.puzzles),
            bytes=len(data),
            sha256=hashlib.sha256(data).hexdigest(),
            sizes=tuple(dict.fromkeys(str(puzzle.size) for puzzle in pack.puzzles)),
            recipe=pack.recipe,
            licence=pack.licence,
        )


class Index(Published):
    format: Literal[1]
    packs: tuple[Entry, ...]


def index_bytes(entries: Iterable[Entry]) -> bytes:
    """One line a pack, so that a night's change is a small diff."""
    ordered = sorted(entries, key=lambda entry: entry.path)
    lines = b",\n".join(json_bytes(entry.model_dump(mode="json")).rstrip() for entry in ordered)
    return b'{"format":1,"packs":[\n' + lines + b"\n]}\n"


def dailies(entries: Iterable[Entry], game: str) -> dict[datetime.date, Entry]:
    """Oldest first."""
    return dict(sorted((entry.date, entry) for entry in entries if entry.game == game and entry.date))


def games_in(entries: Iterable[Entry]) -> tuple[str, ...]:
    present = {entry.game for entry in entries}
    return tuple(game for game in GAMES if game in present)
