"""The `edits` section: each key is the id of a daily puzzle, and its value says how that puzzle changes."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import islice
from pathlib import Path

from pipeline.config.document import EXPECTED_SECTION, Document
from pipeline.config.model import PUZZLE_ID, Edit, EditSettings
from pipeline.config.yaml_walker import Place
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Size
from pipeline.games.protocol import EditorBoard, SketchFile, Slot
from pipeline.games.puzzle import Caption
from pipeline.support.dates import parse_date
from pipeline.support.text import one_of, suggestion

EXAMPLE = "{redraw: 1}, {board: FILE}, {sketch: FILE} or {title: TEXT}"


def read_edits(section: object, document: Document) -> Iterator[Edit]:
    if not isinstance(section, dict):
        document.add_fault(("edits",), EXPECTED_SECTION)
        return
    for name, values in section.items():
        try:
            if edit := _read_edit(name, values, document):
                yield edit
        except (ValueError, BadInput) as fault:
            document.add_fault(("edits", name), str(fault))


def _parse_id(name: str) -> tuple[str, date, Slot]:
    if name in EditSettings.model_fields:
        raise ValueError("it belongs under a puzzle's id, so indent it further than the id")
    parts = re.fullmatch(r"([a-z]+)-([0-9]{4}-[0-9]{2}-[0-9]{2})-([1-9][0-9]*x[1-9][0-9]*)-([a-z]+)", name)
    if not parts:
        raise ValueError("this is not the id of a daily puzzle, such as numberlink-2027-01-31-8x8-expert")
    slot = Slot(Size.parse(parts[3]), one_of(parts[4], LEVELS, "difficulty"))
    return one_of(parts[1], GAMES, "game"), parse_date(parts[2]), slot


def _read_edit(name: str, values: object, document: Document) -> Edit | None:
    game, day, slot = _parse_id(name)
    if not isinstance(values, dict):
        raise ValueError(f"expected {EXAMPLE}")
    place = "edits", name
    settings = document.validate(EditSettings, values, place, _unknown_key_advice)
    if not settings:
        return None
    if not any(dict(settings).values()):
        raise ValueError(f"expected {EXAMPLE}")
    if settings.board and (settings.redraw or settings.sketch):
        other = "sketch" if settings.sketch else "redraw"
        raise ValueError(f"expected either `board` or `{other}`, because a board is published as it is drawn")
    board = _read_board(game, settings.board) if settings.board else None
    sketch = read_sketch(game, settings.sketch) if settings.sketch else None
    if (drawn := board or sketch) and drawn.size != slot.size:
        kind = "board" if board else "sketch"
        raise ValueError(f"the {kind} in {drawn.path} is {drawn.size}, and the id says {slot.size}")
    caption = Caption(settings.title, settings.author)
    return Edit(game, day, slot, settings.redraw, board, document.where(place), sketch, caption)


def _unknown_key_advice(place: Place) -> str:
    key = str(place[-1])
    if PUZZLE_ID.match(key):
        return "it belongs under `edits:`, so give it the same indentation as the id above it"
    return suggestion(key, EditSettings.model_fields)


def read_sketch(game: str, path: Path) -> SketchFile:
    """Raises BadInput if the file can't be read, or if the sketch can't work."""
    if not (sketches := GAMES[game].sketches):
        raise BadInput(f"{game} can't finish sketches")
    return sketches.read(path)


def _read_board(game: str, path: Path) -> EditorBoard:
    if not (editor_boards := GAMES[game].editor_boards):
        raise ValueError(f"{game} can't use boards from files; use `redraw`")
    board, *others = islice(editor_boards.read(path), 2)
    if others:
        raise ValueError(f"{path} contains more than one board; put each board in a separate file")
    return board._replace(name=str(path))
