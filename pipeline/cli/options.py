"""Options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, CallbackParam, Option
from typer.core import TyperCommand

from pipeline.errors import BadInput
from pipeline.support.dates import parse_date
from pipeline.support.text import one_of

DIST = Path("dist")
MAX_JOBS = 256
FORMAT_HELP = "Every game has json, svg and png. Numberlink also has pdf, text and puzzlink."


class Command(TyperCommand):
    """Refuses an option that is given twice. By default, typer silently keeps the last value."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # A copy of this command, in which every option is repeatable, shows us all the values.
        probe: Any = copy(self)
        probe.params = list(map(copy, self.params))
        options = [option for option in probe.params if option.param_type_name == "option"]
        single = [option for option in options if not (option.multiple or option.is_flag)]
        for option in single:
            option.multiple = True
        given = probe.make_parser(ctx).parse_args(list(args))[0]
        for option in single:
            if len(values := dict.fromkeys(given.get(option.name) or ())) > 1:
                listed = " and ".join(values)
                raise BadInput(f"{option.opts[0]} is given as {listed}; `{self.name}` takes one")
        return super().parse_args(ctx, args)


@contextmanager
def checking(option: str) -> Iterator[None]:
    """Reports a ValueError as a mistake in this option."""
    try:
        yield
    except ValueError as error:
        raise BadInput(f"{option}: {error}") from error


def optional_date(text: str | None, option: str) -> date | None:
    with checking(option):
        return None if text is None else parse_date(text)


def valid_text(option: CallbackParam, text: str | None) -> str | None:
    from pipeline.config.document import has_invalid_bytes

    if text and has_invalid_bytes(text):
        raise BadInput(f"--{option.name}: this text is not valid UTF-8. Set your terminal to UTF-8.")
    return text


def _known_game(name: str) -> str:
    from pipeline.games import GAMES

    with checking("GAME"):
        return one_of(name, GAMES, "game")


ConfigFile = Annotated[
    Path | None, Option("--config", metavar="FILE", help="By default config/site.yaml, if there is one.")
]
Today = Annotated[
    str | None, Option(metavar="DATE", help="YYYY-MM-DD. By default the date in the site's time zone.")
]
Jobs = Annotated[
    int | None,
    Option(min=1, max=MAX_JOBS, metavar="N", help="Processes to use. By default, one for each core."),
]
Port = Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")]
Generator = Annotated[
    int | None, Option(metavar="N", help="By default 1 if you give a seed or a config, or else the newest.")
]
GameName = Annotated[
    str, Argument(metavar="GAME", callback=_known_game, help="Such as numberlink or polypivot.")
]
OneSize = Annotated[str, Option(metavar="WxH", help="Such as 8x8.")]

# The output options of `generate` and `export`.
PdfOption = partial(Option, rich_help_panel="PDF")
Title = Annotated[
    str | None, PdfOption(metavar="TEXT", callback=valid_text, help="By default the game's name.")
]
Language = Annotated[str | None, PdfOption(metavar="CODE", help="By default the site's first language.")]
Paper = Annotated[str, PdfOption(metavar="SIZE", help="a4, a5, letter, or WxH with in or mm.")]
PerPage = Annotated[str, PdfOption(metavar="N", help="1, 2, 4, 6, 9 or 12, if that many boards fit.")]
Font = Annotated[
    Path | None, PdfOption(metavar="FILE", help="A TrueType font for the PDF, or for titles in a PNG.")
]
Ids = Annotated[bool, PdfOption("--ids", help="Print each puzzle's id.")]
NameLine = Annotated[
    bool, PdfOption("--name-line", help="Add a name and date line, and start the answers on a new sheet.")
]
Out = Annotated[Path | None, Option(metavar="FILE", help="By default standard output.")]
AnswersOut = Annotated[Path | None, Option(metavar="FILE", help="A separate PDF, SVG or PNG of the answers.")]
