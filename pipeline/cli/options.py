"""Options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from pipeline.dates import parse_date
from pipeline.errors import BadInput

MAX_JOBS = 256


@contextmanager
def checking(option: str) -> Iterator[None]:
    """Report a ValueError as a mistake in this option."""
    try:
        yield
    except ValueError as error:
        raise BadInput(f"{option}: {error}") from error


def day(text: str | None, option: str) -> date | None:
    with checking(option):
        return None if text is None else parse_date(text)


ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="By default config/site.yaml, if there is one."),
]
Today = Annotated[str | None, typer.Option(metavar="DATE", help="YYYY-MM-DD. By default the UTC date.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_JOBS, metavar="N", help="Processes to use. By default one a core."),
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help="numberlink or polypivot.")]
OneSize = Annotated[str, typer.Option(metavar="WxH", help="Such as 8x8.")]
