"""The `solve` command."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli.options import checking
from pipeline.cli.terminal import complain, say
from pipeline.errors import BadInput, CheckFailed, PuzzlepackError, SolversDisagree
from pipeline.wording import counted, one_of

if TYPE_CHECKING:
    from pipeline.boards import Named
    from pipeline.games.numberlink.grids import Grid
    from pipeline.games.numberlink.solve import Answer

MEANINGS = {
    "unique": "exactly one solution",
    "multiple": "more than one solution",
    "none": "no solution",
    "unknown": "no answer in the time allowed",
}


def solve(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE_OR_URL...", help="Text grids, packs or puzz.link URLs. - is standard input."
        ),
    ],
    rule: Annotated[str, typer.Option(metavar="cover|free", help="free lets cells stay empty.")] = "cover",
    engine: Annotated[str, typer.Option(metavar="both|search|cp-sat", help="The solvers to ask.")] = "both",
    timeout: Annotated[float, typer.Option(metavar="S", help="Seconds for each board.")] = 60,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a board.")] = False,
) -> None:
    """Say whether Numberlink boards have exactly one solution, and draw it."""
    from pipeline.games.numberlink import solve as solving
    from pipeline.games.numberlink.board import RULES

    with checking("--rule"):
        chosen_rule = one_of(rule, RULES, "rule")
    with checking("--engine"):
        engines = solving.engines_named(engine)
    if not timeout > 0:
        raise BadInput("--timeout: must be more than 0 seconds")
    exit_code = 0
    for name, grid in (board for source in sources for board in _boards(source)):
        if isinstance(grid, BadInput):
            exit_code = max(exit_code, _fail(grid, as_json))
            continue
        if grid.doubt:
            say(f"note: {name}: {grid.doubt}")
        try:
            answer = solving.solve(grid.board, chosen_rule, engines, timeout)
        except SolversDisagree as error:
            exit_code = _fail(SolversDisagree(f"{name}: {error}", error.board), as_json)
            continue
        _show(json.dumps(vars(answer)) if as_json else _described(name, grid, answer))
        exit_code = max(exit_code, 0 if answer.verdict == "unique" else CheckFailed.exit_code)
    raise typer.Exit(exit_code)


def _boards(source: str) -> Iterator["Named"]:
    from pipeline.boards import MAX_BYTES, Named, read_boards
    from pipeline.files import decode, read_bytes, read_stream
    from pipeline.games.numberlink.puzzlink import URL

    try:
        if URL.match(source):
            yield from read_boards(source, "URL")
        elif "://" in source:
            raise BadInput(
                f"{source}: only puzz.link and pzv.jp URLs can be read; download anything else first"
            )
        elif source == "-":
            name = "standard input"
            yield from read_boards(decode(read_stream(sys.stdin.buffer, name, MAX_BYTES), name), name)
        else:
            yield from read_boards(decode(read_bytes(Path(source), MAX_BYTES), source), source)
    except BadInput as error:
        yield Named(source, error)


def _show(text: str) -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:
        # typer would exit with 1, which here says that a board is not unique.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(BadInput.exit_code) from None


def _fail(error: PuzzlepackError, as_json: bool) -> int:
    if as_json:
        _show(json.dumps({"error": str(error)}))
    return complain(error)


def _described(name: str, grid: "Grid", answer: "Answer") -> str:
    from pipeline.games.numberlink.picture import DIFFERENCE, TO_ASCII, differences, picture

    board, solutions = grid.board, answer.solutions
    said = ", ".join(f"{engine}: {verdict}" for engine, verdict in answer.engines.items())
    lines = [f"{name}: {board.size}, {counted(len(board.pairs), 'pair')}"]
    lines.append(f"{answer.verdict}: {MEANINGS[answer.verdict]} ({said})")
    marked = differences(*solutions) if len(solutions) == 2 else set()
    for number, solution in enumerate(solutions, start=1):
        lines += ["", f"Solution {number} ({DIFFERENCE} marks where the two differ)"] if marked else [""]
        lines += [f"  {line}".rstrip() for line in picture(board, grid.labels, solution, marked)]
    text = "\n".join([*lines, ""])
    return text if sys.stdout.encoding.lower().startswith("utf") else text.translate(TO_ASCII)
