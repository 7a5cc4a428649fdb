"""The `export` command."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from pipeline.cli.options import (
    DIST,
    FORMAT_HELP,
    AnswersOut,
    ConfigFile,
    Font,
    Ids,
    Jobs,
    Language,
    NameLine,
    Out,
    Paper,
    PerPage,
    Title,
    Today,
    checking,
    optional_date,
)
from pipeline.cli.terminal import TerminalProgress, say
from pipeline.errors import BadInput
from pipeline.support import dates
from pipeline.support.text import one_of

if TYPE_CHECKING:
    from pipeline.config import Config
    from pipeline.packs.format import Pack

NAMED_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}


def export(
    packs: Annotated[
        list[Path] | None, Argument(metavar="[PACK]...", help="Pack files. Not needed with --date.")
    ] = None,
    day: Annotated[
        str | None,
        Option(
            "--date", metavar="DATE", help="A day of your site: YYYY-MM-DD, today, tomorrow or yesterday."
        ),
    ] = None,
    game: Annotated[
        str | None, Option("--game", metavar="GAME", help="With --date, by default the site's first game.")
    ] = None,
    featured: Annotated[bool, Option("--featured", help="Only each day's featured puzzle.")] = False,
    figure: Annotated[
        str | None, Option(metavar="WIDTH", help="One bare board of this width, such as 90mm or 3.5in.")
    ] = None,
    form: Annotated[
        str | None, Option("--format", metavar="FORMAT", help=f"By default it follows --out. {FORMAT_HELP}")
    ] = None,
    size: Annotated[list[str] | None, Option(metavar="WxH", help="Only this size. Repeatable.")] = None,
    difficulty: Annotated[
        list[str] | None, Option(metavar="LEVEL", help="Only this level. Repeatable.")
    ] = None,
    out: Out = None,
    config: ConfigFile = None,
    site: Annotated[
        Path, Option(metavar="DIR", help="The built site, if it is here. It is only read.")
    ] = DIST,
    today: Today = None,
    jobs: Jobs = None,
    title: Title = None,
    language: Language = None,
    paper: Paper = "a4",
    per_page: PerPage = "4",
    answers_out: AnswersOut = None,
    font: Font = None,
    ids: Ids = False,
    name_line: NameLine = False,
) -> None:
    """Turn packs, or a day of your site, into text, links, pictures or a booklet."""
    from pipeline.config import load_config
    from pipeline.export.figure import parse_width
    from pipeline.export.pack_export import Exporter, ExportOptions
    from pipeline.export.selection import only_featured, packs_of, select, slots_to_make
    from pipeline.games import GAMES
    from pipeline.games.grid import LEVELS, Size

    with checking("--size"):
        sizes = [Size.parse(text) for text in _split_at_commas(size)]
    with checking("--difficulty"):
        levels = [one_of(text, LEVELS, "difficulty") for text in _split_at_commas(difficulty)]
    with checking("--game"):
        game = None if game is None else one_of(game, GAMES, "game")
    with checking("--figure"):
        width = None if figure is None else parse_width(figure)
    if not packs and day is None:
        raise BadInput("name the packs to export, or a day of your site, as in --date tomorrow")
    options = ExportOptions(form, out, answers_out, title, language, paper, per_page, font, ids, name_line)
    options = options._replace(figure_mm=width, needs_known_ending=True)
    progress = TerminalProgress()
    settings = load_config(config, for_site=not packs, progress=progress)
    now = optional_date(today, "--today") or dates.today_in(settings.calendar.timezone)
    wanted = None if day is None else _parse_day(day, now)
    if packs:
        found = packs_of(_read_packs(packs), game, wanted)
        exporter = Exporter(options, found[0].game, settings.site, inputs=packs)
    else:
        from pipeline.build.preview import packs_of_day
        from pipeline.workers.pools import local_workers

        assert wanted
        game = game or _first_game(settings)
        _refuse_files_in(site, [out, answers_out])
        exporter = Exporter(options, game, settings.site, inputs=[])
        slots = slots_to_make(settings, game, wanted, featured, sizes, levels)
        with local_workers(jobs) as workers:
            found = packs_of_day(settings, site, wanted, [game], workers, progress, now, slots)
    if featured:
        found = [only_featured(pack, settings, progress) for pack in found]
    exporter.write(select(found, sizes, levels, progress), say)


def _parse_day(text: str, today: date) -> date:
    if (name := text.strip().lower()) in NAMED_DAYS:
        return today + NAMED_DAYS[name] * dates.DAY
    try:
        return dates.parse_date(text)
    except ValueError as error:
        raise BadInput(f"--date: {error}. You can also write {', '.join(NAMED_DAYS)}.") from error


def _read_packs(paths: list[Path]) -> list["Pack[Any]"]:
    from pipeline.packs.verify import read_checked_pack

    if folder := next(filter(Path.is_dir, paths), None):
        dailies = [game / "2*.json" for game in sorted(folder.glob("packs/*")) if any(game.glob("2*.json"))]
        examples = " or ".join(map(str, dailies or [folder / "*.json"]))
        raise BadInput(f"{folder} is a folder; name its packs, as in {examples}")
    return [read_checked_pack(path) for path in paths]


def _first_game(settings: "Config") -> str:
    if game := next((name for name, own in settings.games.items() if own.enabled), None):
        return game
    raise BadInput("There is nothing to export: the config enables no game.")


def _refuse_files_in(site: Path, files: list[Path | None]) -> None:
    for path in filter(None, files):
        if path.resolve().is_relative_to(site.resolve()):
            raise BadInput(
                f"{path} is inside the site, so it would be published. Name a file outside {site}."
            )


def _split_at_commas(values: list[str] | None) -> list[str]:
    return [part for value in values or [] for part in value.split(",")]
