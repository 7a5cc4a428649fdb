"""The pack file: its model, its bytes and its JSON Schema."""

import datetime
import json
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, cast

from pydantic import Field, TypeAdapter, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import TupleSchema

from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import Level
from pipeline.games.protocol import GamePuzzle, Slot
from pipeline.games.puzzle import Published, Puzzle, is_absent
from pipeline.support.files import read_text

FORMATS = (1, 2)
MAX_BYTES = 50_000_000


class Chapter(Published):
    title: str
    """Plain text."""
    count: Annotated[int, Field(ge=1)]
    """The number of puzzles in the chapter. They follow those of the chapter before it."""


class Pack(Published, Generic[GamePuzzle]):
    format: Literal[1, 2]
    """The version of this format: 2 if a board has blocked cells, and otherwise 1. New fields can appear."""
    game: str
    date: datetime.date | None
    """The day that these puzzles belong to, or null for any other set."""
    recipe: str
    """A hash of the site's seed, the game's calibration and its generator version."""
    licence: str | None
    """The terms that the publisher gives."""
    difficulties: tuple[Level, ...] | None = Field(default=None, exclude_if=is_absent)
    """Present in a daily pack of a site that builds only these difficulties."""
    puzzles: tuple[GamePuzzle, ...]
    """In a daily pack, smallest size first, then from easy to expert. In a level pack, in playing order."""
    title: str | None = Field(default=None, exclude_if=is_absent)
    """Present in a level pack, such as a book's: its name, as plain text."""
    chapters: tuple[Chapter, ...] | None = Field(default=None, exclude_if=is_absent)
    """Present in a level pack, in playing order. Their counts add up to the number of puzzles."""

    def __reduce__(self) -> tuple[Any, ...]:
        # Each game's class of packs is made at run time, so pickle can't find it by name.
        return _empty_pack, (self.game,), self.__getstate__()


def _empty_pack(game: str) -> Pack[Any]:
    return object.__new__(_model(game))


@cache
def _model(game: str) -> type[Pack[Any]]:
    base: Any = Pack.__class_getitem__(GAMES[game].puzzle_model)
    name: Any = Literal[game]
    field = name, Field(description="Decides which fields the puzzles have.")
    return cast(type[Pack[Any]], create_model(f"{game.title()}Pack", __base__=base, game=field))


@cache
def _any_pack() -> TypeAdapter[Pack[Any]]:
    union: Any = reduce(or_, map(_model, GAMES))
    return TypeAdapter(Annotated[union, Field(discriminator="game")])


def new_pack(
    game: str, day: datetime.date | None, recipe: str, licence: str | None, puzzles: Sequence[Puzzle]
) -> Pack[Any]:
    version: Any = format_needed(puzzles)
    return _model(game)(
        format=version, game=game, date=day, recipe=recipe, licence=licence, puzzles=tuple(puzzles)
    )


def format_needed(puzzles: Iterable[Puzzle]) -> int:
    """A pack has the oldest format that can hold its puzzles, so that older programs can still read it."""
    return max((puzzle.pack_format for puzzle in puzzles), default=1)


def combined_licence(licences: Sequence[str | None]) -> str | None:
    """One licence statement for puzzles from several packs."""
    if len(set(licences)) == 1:
        return licences[0]
    return "Varies by day: " + "; ".join(dict.fromkeys(licence or "none stated" for licence in licences))


def daily_id(game: str, day: datetime.date, slot: Slot) -> str:
    return f"{game}-{day}-{slot.size}-{slot.level}"


def daily_path(game: str, day: datetime.date) -> str:
    return f"packs/{game}/{day}.json"


def practice_path(game: str, slot: Slot) -> str:
    return f"packs/{game}/practice-{slot.size}-{slot.level}.json"


def latest_path(game: str) -> str:
    return f"latest/{game}.json"


def retired_path(practice: str) -> str:
    """Where the puzzles go that this practice pack no longer has."""
    return practice.replace("/practice-", "/retired-")


def schema_path(version: int) -> str:
    return f"packs/schema/pack-{version}.json"


def json_bytes(value: object) -> bytes:
    """Compact and plain ASCII, so that the bytes are the same everywhere and any reader gets them right."""
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def pack_bytes(pack: Pack[Any]) -> bytes:
    return json_bytes(pack.model_dump(mode="json"))


def parse_pack(data: bytes | str, name: str) -> Pack[Any]:
    try:
        return _any_pack().validate_json(data)
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"][1:] == ("format",) and isinstance(fault["input"], int):
            raise BadInput(
                f"{name}: pack format {fault['input']} needs a newer version of Puzzlepack"
            ) from error
        place = ".".join(map(str, fault["loc"][1:]))
        cause = "it has no `game`" if fault["type"] == "union_tag_not_found" else fault["msg"]
        raise BadInput(f"{name}: not a valid pack: {place}{': ' if place else ''}{cause}") from error


def read_pack(path: Path) -> Pack[Any]:
    return parse_pack(read_text(path, MAX_BYTES), str(path))


class _Schema(GenerateJsonSchema):
    def tuple_schema(self, schema: TupleSchema) -> JsonSchemaValue:
        """Older tools ignore `prefixItems`, so add `items`. All members of our tuples have one type."""
        written = super().tuple_schema(schema)
        return written | {"items": written["prefixItems"][0]} if "prefixItems" in written else written


@cache
def schema_bytes(version: int = 1) -> bytes:
    """The schema of format 2 also accepts every pack of format 1."""
    schema = _any_pack().json_schema(schema_generator=_Schema)
    del schema["discriminator"]  # Strict validators refuse this OpenAPI keyword.
    if version == 1:
        _limit_to_format_1(schema["$defs"])
    heading = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Puzzle pack, format {version}",
    }
    return json.dumps(heading | schema, indent=1).encode() + b"\n"


def _limit_to_format_1(definitions: dict[str, Any]) -> None:
    for name, game in GAMES.items():
        version = definitions[_model(name).__name__]["properties"]["format"]
        del version["enum"]
        version["const"] = 1
        puzzle = definitions[game.puzzle_model.__name__]
        for field in game.puzzle_model.format_2_fields:
            del puzzle["properties"][field]
            puzzle.setdefault("patternProperties", {})[f"^{field}$"] = False  # Unknown fields are allowed.
