"""The command that makes a book."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.options import ConfigFile, Jobs
from pipeline.cli.terminal import TerminalProgress, say
from pipeline.support.resources import packaged
from pipeline.support.wording import counted


def _show_sample(wanted: bool) -> None:
    if wanted:
        sys.stdout.write((packaged("config") / "book.yaml").read_text(encoding="utf-8"))
        raise typer.Exit


def book(
    book_file: Annotated[Path, typer.Argument(metavar="BOOK_FILE", help="Its title, paper and chapters.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="For svg, a folder or a .zip.")],
    form: Annotated[
        str | None,
        typer.Option("--format", metavar="FORMAT", help="pdf, json or svg. By default --out's, or else pdf."),
    ] = None,
    jobs: Jobs = None,
    config: ConfigFile = None,
    sample: Annotated[
        bool, typer.Option("--sample", callback=_show_sample, is_eager=True, help="Print a sample book file.")
    ] = False,
) -> None:
    """Make a book to print, a pack of levels in playing order, or a picture of each puzzle.

    Start from the sample: puzzlepack book --sample > book.yaml
    """
    from pipeline.config import load_config
    from pipeline.export.book import write_book
    from pipeline.workers.pools import local_workers

    settings = load_config(config, check_sizes=False)
    with local_workers(jobs) as workers:
        puzzles, pages = write_book(book_file, form, out, settings, workers, TerminalProgress())
    say(f"Wrote {counted(puzzles, 'puzzle')}{f' on {pages:,} pages' if pages else ''} to {out}")
