"""The `book` command."""

import secrets
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pipeline.cli.options import ConfigFile, Jobs
from pipeline.cli.terminal import TerminalProgress, say
from pipeline.errors import BadInput
from pipeline.support.files import packaged


def book(
    book_file: Annotated[
        Path | None, Argument(metavar="BOOK_FILE", help="A YAML file with the title, paper and chapters.")
    ] = None,
    out: Annotated[
        str | None, Option(metavar="FILE", help="A .pdf or .json file. For pictures, a .zip or a folder/.")
    ] = None,
    form: Annotated[
        str | None,
        Option("--format", metavar="FORMAT", help="pdf, json, svg or png. By default it follows --out."),
    ] = None,
    jobs: Jobs = None,
    config: ConfigFile = None,
    sample: Annotated[
        bool, Option("--sample", help="Print a sample book file with a new random seed.")
    ] = False,
) -> None:
    """Make a book to print, a pack of levels in playing order, or a picture of each puzzle.

    Start from the sample: puzzlepack book --sample > book.yaml
    """
    if sample and not book_file:
        _write_sample(Path(out) if out else None)
        return
    if sample or not book_file or not out:
        raise BadInput("use `book BOOK_FILE --out FILE`, or `book --sample` for a file to start from")

    from pipeline.config import load_config
    from pipeline.export.book import write_book
    from pipeline.workers.pools import local_workers

    settings = load_config(config, for_site=False, progress=TerminalProgress())
    with local_workers(jobs) as workers:
        summary = write_book(book_file, form, out, settings, workers, TerminalProgress())
    say(summary)


def _write_sample(out: Path | None) -> None:
    from pipeline.export.output import write_file

    text = (packaged("config") / "book.yaml").read_text(encoding="utf-8")
    text = text.replace("seed: volume 1    ", f"seed: {secrets.token_hex(6)}")
    if not out:
        sys.stdout.write(text)
    elif out.suffix.lower() not in (".yaml", ".yml") or out.exists():
        raise BadInput(f"{out}: the sample is a book file to edit, so name a new .yaml file")
    else:
        write_file(out, text.encode())
        say(f"Wrote {out}")
