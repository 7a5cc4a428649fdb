"""The public Python interface. All other modules can change between versions of Puzzlepack."""

import warnings
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict, Unpack, overload

from pipeline.config.load import load_config
from pipeline.errors import BadInput, CheckFailed, PuzzlepackError, SolversDisagree
from pipeline.games.grid import Level
from pipeline.games.numberlink import solve_report
from pipeline.games.numberlink.board import RULES, Board, Rule
from pipeline.games.numberlink.grading import Grade
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.reading.sources import read_one, read_puzzle
from pipeline.games.numberlink.solvers import verdict
from pipeline.games.numberlink.solvers.verdict import Answer
from pipeline.games.polypivot.puzzle import PolyPivotPuzzle
from pipeline.packs.format import Pack
from pipeline.packs.generate import generate_pack
from pipeline.packs.verify import read_checked_pack
from pipeline.support.progress import Progress
from pipeline.support.text import one_of

__all__ = [
    "Answer",
    "AnyPack",
    "BadInput",
    "CheckFailed",
    "Grade",
    "NumberlinkPuzzle",
    "Pack",
    "PolyPivotPuzzle",
    "PuzzlepackError",
    "SolversDisagree",
    "generate",
    "grade",
    "read_pack",
    "solve",
]

# Pack[Any] covers games that are added later.
AnyPack: TypeAlias = Pack[NumberlinkPuzzle] | Pack[PolyPivotPuzzle] | Pack[Any]
Places: TypeAlias = str | PathLike[str] | Iterable[str | PathLike[str]]


class _Options(TypedDict, total=False):
    sketch: str | PathLike[str] | None
    seed: str | None
    count: int
    generator: int | None
    exclude: Places
    sort: bool
    config: str | PathLike[str] | None
    progress: Progress | None


@overload
def generate(
    game: Literal["numberlink"],
    size: str | None = None,
    difficulty: Level | str | None = None,
    **options: Unpack[_Options],
) -> Pack[NumberlinkPuzzle]: ...
@overload
def generate(
    game: Literal["polypivot"],
    size: str | None = None,
    difficulty: Level | str | None = None,
    **options: Unpack[_Options],
) -> Pack[PolyPivotPuzzle]: ...
@overload
def generate(
    game: str, size: str | None = None, difficulty: Level | str | None = None, **options: Unpack[_Options]
) -> AnyPack: ...
def generate(
    game: str,
    size: str | None = None,
    difficulty: Level | str | None = None,
    *,
    sketch: str | PathLike[str] | None = None,
    seed: str | None = None,
    count: int = 1,
    generator: int | None = None,
    exclude: Places = (),
    sort: bool = False,
    config: str | PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Pack[Any]:
    """Make a pack of `count` different puzzles, each proved twice. Without a seed, a random seed is used.

    `exclude` names packs or sites whose boards must not appear. `sort` puts the easiest puzzle first.
    `sketch` is the path of a sketch to finish. It gives the size, and makes the difficulty optional.
    """
    settings = load_config(Path(config) if config else None, for_site=False)
    places = [exclude] if isinstance(exclude, str | PathLike) else exclude
    return generate_pack(
        settings,
        game,
        size,
        difficulty,
        seed=seed,
        count=count,
        generator=generator,
        exclude=[fspath(place) for place in places],
        sort=sort,
        sketch=None if sketch is None else Path(sketch),
        progress=progress or Progress(),
    )


def solve(
    board: str,
    *,
    rule: Rule = "cover",
    blocked: str = "",
    engine: Literal["both", "search", "cp-sat"] = "both",
    timeout: float = 60,
) -> Answer:
    """Check how many solutions one Numberlink board has. `board` is text in any form that `solve` reads."""
    options = _solve_options(rule, engine, timeout)
    return verdict.solve(_board(board, blocked), *options)


def grade(
    board: str | NumberlinkPuzzle,
    *,
    rule: Rule = "cover",
    blocked: str = "",
    engine: Literal["both", "search", "cp-sat"] = "both",
    timeout: float = 60,
) -> Grade:
    """Grade a Numberlink board that has one solution. If it has no grade, CheckFailed says why."""
    options = _solve_options(rule, engine, timeout)
    try:
        return solve_report.grade(_board(board, blocked), options)
    except solve_report.NoGrade as reason:
        raise CheckFailed(f"no grade: {reason}") from None


def read_pack(path: str | PathLike[str]) -> AnyPack:
    """Read a pack from a file, and check every stored solution against the rules."""
    return read_checked_pack(Path(path))


def _solve_options(rule: str, engine: str, timeout: float) -> solve_report.SolveOptions:
    if not timeout > 0:
        raise BadInput("the timeout must be more than 0 seconds")
    try:
        return solve_report.SolveOptions(one_of(rule, RULES, "rule"), verdict.engines_named(engine), timeout)
    except ValueError as error:
        raise BadInput(str(error)) from error


def _board(board: str | NumberlinkPuzzle, blocked: str) -> Board:
    grid = read_one(board, "board", blocked) if isinstance(board, str) else read_puzzle(board, board.id)
    for note in grid.notes:
        warnings.warn(note, stacklevel=3)
    return grid.board
