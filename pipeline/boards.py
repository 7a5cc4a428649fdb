"""Numberlink boards from any source that `solve` takes: a text, a pack or a puzz.link URL."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.errors import BadInput
from pipeline.games.numberlink.grids import Grid, Unreadable, pair_up
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.reading import find_boards
from pipeline.packs.format import parse_pack

MAX_BYTES = 5_000_000
MAX_LINES = 20_000
MAX_UNREADABLE = 100


class Named(NamedTuple):
    name: str
    grid: Grid | BadInput


def read_boards(text: str, source: str) -> Iterator[Named]:
    """A board that can't be read comes as an error that names its line. An unusable text raises one."""
    if text.lstrip().startswith("{") and '"' in text:
        boards = _from_pack(text, source)
    elif text.count("\n") > MAX_LINES:
        raise BadInput(f"{source}: more than the limit of {MAX_LINES:,} lines")
    else:
        boards = _from_text(text, source)
    first = next(boards, None)
    if first is None:
        raise BadInput(f"{source}: there is no board in it")
    yield first
    yield from boards


def _from_text(text: str, source: str) -> Iterator[Named]:
    unreadable = 0
    for line, title, grid in find_boards(text):
        unreadable += isinstance(grid, Unreadable)
        if unreadable > MAX_UNREADABLE:
            raise BadInput(f"{source}:{line}: stopped here, after {MAX_UNREADABLE} unreadable boards")
        name = f"{source}:{line}" + (f" ({title[:60]})" if title and title.isprintable() else "")
        yield Named(name, BadInput(f"{source}:{grid.line}: {grid}") if isinstance(grid, Unreadable) else grid)


def _from_pack(text: str, source: str) -> Iterator[Named]:
    pack = parse_pack(text, source)
    for puzzle in pack.puzzles:
        if not isinstance(puzzle, NumberlinkPuzzle):
            raise BadInput(f"{source}: a {pack.game} pack; check it with `puzzlepack verify --deep`")
        name = f"{source} ({puzzle.id})"
        label_at = {end: str(number) for number, pair in enumerate(puzzle.pairs, start=1) for end in pair}
        if len(label_at) < 2 * len(puzzle.pairs) or not all(map(puzzle.size.holds, label_at)):
            yield Named(name, BadInput(f"{name}: its ends are not all on cells of their own"))
        else:
            yield Named(name, pair_up(puzzle.size, label_at, [1] * puzzle.height))
