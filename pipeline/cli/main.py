"""Registers the commands, and turns failures into messages and exit codes."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from pipeline.cli import book, build, calibrate, export, generate, init, preview, serve, solve, status, verify
from pipeline.cli.options import Command
from pipeline.cli.terminal import complain, say
from pipeline.errors import BadInput, PuzzlepackError

INTERRUPTED = 130

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for command in (
    build.build,
    serve.serve,
    preview.preview,
    verify.verify,
    status.status,
    init.init,
    generate.generate,
    export.export,
    book.book,
    solve.solve,
    calibrate.calibrate,
):
    app.command(cls=Command)(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"puzzlepack {version('puzzlepack')}")
        raise typer.Exit


@app.callback()
def puzzlepack(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Build a daily puzzle site from one config file, with every puzzle proved twice."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # We never use numpy's linear algebra threads, and they would take CPU time from the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The solvers' libraries create many objects that never die. Searching them for garbage, while they load
    # and again at exit, would take a third of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        app(prog_name="puzzlepack")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        say(f"error: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}")
        sys.exit(BadInput.exit_code)
    except PuzzlepackError as error:
        sys.exit(complain(error))
