"""Reads the puzzles of one of our own packs. A pack is a whole file, so it is not in the table of formats."""

import re
from typing import Literal

from pydantic import ValidationError

from pipeline.errors import BadInput
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.reading.formats.table import unknown_form_message
from pipeline.games.puzzle import Published

MAX_PACK_BYTES = 5_000_000


class _Pack(Published):
    game: Literal["numberlink"]
    format: Literal[1, 2]
    puzzles: tuple[NumberlinkPuzzle, ...]


def is_json_object(text: str) -> bool:
    return bool(re.match(r"\s*+\{", text)) and '"' in text


def puzzles_in(text: str, source: str) -> tuple[NumberlinkPuzzle, ...]:
    if len(text) > MAX_PACK_BYTES:
        raise BadInput(f"{source}: larger than the limit of {MAX_PACK_BYTES:,} bytes for a pack")
    try:
        return _Pack.model_validate_json(text).puzzles
    except ValidationError as error:
        first = error.errors()[0]
        match first["loc"], first["input"]:
            case ("game",), str(game):
                cause = f"this is a {game} pack; check it with `puzzlepack verify --deep`"
            case ("format",), int(version):
                cause = f"pack format {version} needs a later version of Puzzlepack"
            case _ if '"game"' not in text:
                cause = unknown_form_message("JSON, but not a pack")
            case place, _:
                cause = ": ".join(filter(None, ["not a valid pack", ".".join(map(str, place)), first["msg"]]))
        raise BadInput(f"{source}: {cause}") from error
