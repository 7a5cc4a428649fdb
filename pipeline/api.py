"""The public Python interface. Other modules can change from one release to the next."""

import secrets
import warnings
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeAlias, overload

from pipeline.boards import read_boards
from pipeline.config.load import load_config, size_fault
from pipeline.errors import BadInput, CheckFailed, PuzzlepackError, SolversDisagree
from pipeline.files import decode
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.numberlink import solve as solving
from pipeline.games.numberlink.board import RULES, Rule
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.solve import Answer
from pipeline.games.polypivot.puzzle import PolyPivotPuzzle
from pipeline.games.protocol import Slot
from pipeline.making import Recipe, make_different
from pipeline.packs import format as packs
from pipeline.packs.checks import pack_faults
from pipeline.packs.format import Pack
from pipeline.progress import Progress
from pipeline.tally import Tally
from pipeline.wording import one_of

__all__ = [
    "Answer",
    "AnyPack",
    "BadInput",
    "CheckFailed",
    "NumberlinkPuzzle",
    "Pack",
    "PolyPivotPuzzle",
    "PuzzlepackError",
    "SolversDisagree",
    "generate",
    "read_pack",
    "solve",
]

MAX_COUNT = 1000

AnyPack: TypeAlias = Pack[NumberlinkPuzzle] | Pack[PolyPivotPuzzle]


@overload
def generate(
    game: Literal["numberlink"],
    size: str,
    difficulty: Level | str,
    *,
    seed: str | None = None,
    count: int = 1,
    config: str | PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Pack[NumberlinkPuzzle]: ...
@overload
def generate(
    game: Literal["polypivot"],
    size: str,
    difficulty: Level | str,
    *,
    seed: str | None = None,
    count: int = 1,
    config: str | PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Pack[PolyPivotPuzzle]: ...
@overload
def generate(
    game: str,
    size: str,
    difficulty: Level | str,
    *,
    seed: str | None = None,
    count: int = 1,
    config: str | PathLike[str] | None = None,
    progress: Progress | None = None,
) -> AnyPack: ...
def generate(
    game: str,
    size: str,
    difficulty: Level | str,
    *,
    seed: str | None = None,
    count: int = 1,
    config: str | PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Pack[Any]:
    """A pack of `count` different puzzles, each proved twice. Without a seed, a fresh one is drawn."""
    try:
        game, slot = (
            one_of(game, GAMES, "game"),
            Slot(Size.parse(size), one_of(difficulty, LEVELS, "difficulty")),
        )
        seed = secrets.token_hex(8) if seed is None else str(seed).encode().decode()
    except ValueError as error:
        raise BadInput(str(error)) from error
    if not 1 <= count <= MAX_COUNT:
        raise BadInput(f"the count must be from 1 to {MAX_COUNT:,}")
    settings = load_config(Path(config) if config else None)
    recipe = Recipe.of(settings, game)
    if fault := size_fault(recipe.game, slot.size, recipe.calibration):
        raise BadInput(fault)
    puzzles = (progress or Progress()).track(
        make_different(recipe, slot, seed, count, Tally()), "Making puzzles", count
    )
    return packs.new_pack(game, None, recipe.hash, settings.licence, list(puzzles))


def solve(
    board: str,
    *,
    rule: Rule = "cover",
    engine: Literal["both", "search", "cp-sat"] = "both",
    timeout: float = 60,
) -> Answer:
    """The verdict on one Numberlink board, given as a text grid or a puzz.link URL."""
    try:
        rule = one_of(rule, RULES, "rule")
        engines = solving.engines_named(engine)
    except ValueError as error:
        raise BadInput(str(error)) from error
    if not timeout > 0:
        raise BadInput("the timeout must be more than 0 seconds")
    (_, grid), *others = read_boards(decode(board.encode(errors="replace"), "board"), "board")
    if isinstance(grid, BadInput):
        raise grid
    if others:
        raise BadInput(f"board: the text holds {1 + len(others)} boards; give one at a time")
    if grid.doubt:
        warnings.warn(grid.doubt, stacklevel=2)
    return solving.solve(grid.board, rule, engines, timeout)


def read_pack(path: str | PathLike[str]) -> AnyPack:
    """A pack from a file, with every stored solution replayed against the rules."""
    pack = packs.read_pack(Path(path))
    if faults := pack_faults(pack):
        raise CheckFailed("\n".join(f"{path}: {fault}" for fault in faults))
    return pack
