"""The `generate` command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from pipeline.cli.options import (
    FORMAT_HELP,
    AnswersOut,
    ConfigFile,
    Font,
    GameName,
    Generator,
    Ids,
    Language,
    NameLine,
    Out,
    Paper,
    PerPage,
    Title,
    valid_text,
)
from pipeline.cli.terminal import TerminalProgress, say

Exclude = Annotated[
    list[str] | None,
    Option(metavar="PACK_OR_SITE", help="Leave out the boards of this pack or site. Repeatable."),
]
Sketch = Annotated[
    Path | None,
    Option(
        metavar="FILE",
        help="Finish this grid: . is a cell to fill, # is blocked, * holds a number, and labels draw paths.",
    ),
]


def generate(
    game: GameName,
    size: Annotated[
        str | None, Option(metavar="WxH", help="Such as 8x8. A sketch gives its own size.")
    ] = None,
    difficulty: Annotated[
        str | None, Option(metavar="LEVEL", help="easy, medium, hard or expert. Optional with a sketch.")
    ] = None,
    sketch: Sketch = None,
    seed: Annotated[
        str | None, Option(metavar="TEXT", callback=valid_text, help="By default a new random seed.")
    ] = None,
    count: Annotated[int, Option(metavar="N", help="How many different puzzles to make.")] = 1,
    generator: Generator = None,
    exclude: Exclude = None,
    sort: Annotated[bool, Option("--sort", help="Put the easiest first, by score or by par.")] = False,
    form: Annotated[
        str | None,
        Option(
            "--format",
            metavar="FORMAT",
            help=f"By default json, unless --out ends in .pdf, .svg or .png. {FORMAT_HELP}",
        ),
    ] = None,
    out: Out = None,
    config: ConfigFile = None,
    title: Title = None,
    language: Language = None,
    paper: Paper = "a4",
    per_page: PerPage = "4",
    answers_out: AnswersOut = None,
    font: Font = None,
    ids: Ids = False,
    name_line: NameLine = False,
) -> None:
    """Make puzzles, each proved twice."""
    from pipeline.config import load_config
    from pipeline.export.pack_export import Exporter, ExportOptions
    from pipeline.packs.generate import generate_pack

    options = ExportOptions(form, out, answers_out, title, language, paper, per_page, font, ids, name_line)
    settings = load_config(config, for_site=False, progress=TerminalProgress())
    inputs = [*map(Path, exclude or []), *filter(None, [sketch])]
    exporter = Exporter(options, game, settings.site, inputs=inputs)
    pack = generate_pack(
        settings,
        game,
        size,
        difficulty,
        seed=seed,
        count=count,
        generator=generator,
        exclude=exclude or [],
        sort=sort,
        sketch=sketch,
        progress=TerminalProgress(),
    )
    exporter.write(pack, say)
