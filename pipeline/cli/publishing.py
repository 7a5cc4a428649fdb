"""The commands that make puzzles and files outside a site."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.options import ConfigFile, GameName, OneSize, checking
from pipeline.cli.terminal import TerminalProgress, say
from pipeline.errors import BadInput
from pipeline.support.wording import counted, one_of

PRINT = "PDF"
FORMAT_HELP = "json, or another that the game has. Numberlink has text, puzzlink, svg and pdf."

Form = Annotated[str, typer.Option("--format", metavar="FORMAT", help=FORMAT_HELP)]
Generator = Annotated[
    int | None,
    typer.Option(metavar="N", help="Its version. By default 1 with a seed or config, else the newest."),
]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="By default standard output.")]
Title = Annotated[
    str | None, typer.Option(metavar="TEXT", help="By default the game's name.", rich_help_panel=PRINT)
]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="en or es. By default the site's first.", rich_help_panel=PRINT),
]
Paper = Annotated[
    str, typer.Option(metavar="SIZE", help="a4, a5, letter, or WxH with in or mm.", rich_help_panel=PRINT)
]
PerPage = Annotated[
    str, typer.Option(metavar="N", help="1, 2, 4, 6, 9 or 12; fewer of large boards.", rich_help_panel=PRINT)
]
AnswersOut = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Put a PDF's or SVG's answers in a file of their own."),
]
Font = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A TrueType font for the PDF.", rich_help_panel=PRINT)
]
Ids = Annotated[bool, typer.Option("--ids", help="Print each puzzle's id.", rich_help_panel=PRINT)]
NameLine = Annotated[
    bool,
    typer.Option(
        "--name-line", help="Add a name and date line; answers begin a new sheet.", rich_help_panel=PRINT
    ),
]
Exclude = Annotated[
    list[str] | None, typer.Option(metavar="PACK_OR_SITE", help="Repeat none of its boards. Repeatable.")
]


def generate(
    game: GameName,
    size: OneSize,
    difficulty: Annotated[str, typer.Option(metavar="LEVEL", help="easy, medium, hard or expert.")],
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="By default a fresh one.")] = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many different puzzles.")] = 1,
    generator: Generator = None,
    exclude: Exclude = None,
    sort: Annotated[bool, typer.Option("--sort", help="Easiest first: by score, or by par.")] = False,
    form: Form = "json",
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
    from pipeline.export.delivery import refuse_overwriting
    from pipeline.export.exporter import ExportOptions, PdfOptions, prepare
    from pipeline.games import GAMES
    from pipeline.packs.on_demand import generate_pack

    with checking("GAME"):
        game = one_of(game, GAMES, "game")
    pdf = PdfOptions(title, language, paper, per_page, font, ids, name_line)
    options = ExportOptions(form, out, answers_out, pdf)
    for target in filter(None, [out, answers_out]):
        refuse_overwriting(target, map(Path, exclude or []))
    settings = load_config(config, check_sizes=False, progress=TerminalProgress())
    exporter, progress = prepare(options, game, settings.site), TerminalProgress()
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
        progress=progress,
    )
    _report(exporter.send(pack), count)


def export(
    packs: Annotated[list[Path], typer.Argument(metavar="PACK...", help="Pack files, all of one game.")],
    form: Form,
    size: Annotated[list[str] | None, typer.Option(metavar="WxH", help="Only this size. Repeatable.")] = None,
    difficulty: Annotated[
        list[str] | None, typer.Option(metavar="LEVEL", help="Only this level. Repeatable.")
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
    """Turn packs into text, links, pictures or a booklet."""
    from pipeline.config import load_config
    from pipeline.export.delivery import refuse_overwriting
    from pipeline.export.exporter import ExportOptions, PdfOptions, prepare
    from pipeline.export.selection import select
    from pipeline.games.grid import LEVELS, Size
    from pipeline.packs.checks import read_checked_pack

    with checking("--size"):
        sizes = [Size.parse(text) for text in _each(size)]
    with checking("--difficulty"):
        levels = [one_of(text, LEVELS, "difficulty") for text in _each(difficulty)]
    for target in filter(None, [out, answers_out]):
        refuse_overwriting(target, packs)
    for folder in filter(Path.is_dir, packs):
        dailies = [game / "2*.json" for game in sorted(folder.glob("packs/*")) if any(game.glob("2*.json"))]
        examples = " or ".join(map(str, dailies or [folder / "*.json"]))
        raise BadInput(f"{folder} is a folder; name its packs, as in {examples}")
    pack = select([read_checked_pack(path) for path in packs], sizes, levels, TerminalProgress())
    pdf = PdfOptions(title, language, paper, per_page, font, ids, name_line)
    options = ExportOptions(form, out, answers_out, pdf)
    site = load_config(config, check_sizes=False, progress=TerminalProgress()).site
    _report(prepare(options, pack.game, site).send(pack), len(pack.puzzles))


def calibrate(game: GameName, size: OneSize, generator: Generator = None, config: ConfigFile = None) -> None:
    """Derive the four levels of a size, and print them as config."""
    from pipeline.config import load_config
    from pipeline.games import GAMES
    from pipeline.games.grid import Size
    from pipeline.generation.calibration import calibration_yaml

    with checking("GAME"):
        game = one_of(game, GAMES, "game")
    with checking("--size"):
        board = Size.parse(size)
    settings = load_config(config, check_sizes=False, progress=TerminalProgress())
    print(calibration_yaml(settings, game, board, generator, TerminalProgress()), end="")


def _each(values: list[str] | None) -> list[str]:
    return [part for value in values or [] for part in value.split(",")]


def _report(written: list[Path], puzzles: int) -> None:
    if written:
        say(f"Wrote {counted(puzzles, 'puzzle')} to {' and '.join(map(str, written))}")
