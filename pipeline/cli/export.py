"""The `export` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pipeline.cli.options import (
    FORMAT_HELP,
    AnswersOut,
    ConfigFile,
    Font,
    Ids,
    Language,
    NameLine,
    Out,
    Paper,
    PerPage,
    Title,
    checking,
)
from pipeline.cli.terminal import TerminalProgress, say
from pipeline.errors import BadInput
from pipeline.support.text import one_of


def export(
    packs: Annotated[list[Path], Argument(metavar="PACK...", help="Pack files, all of one game.")],
    form: Annotated[str, Option("--format", metavar="FORMAT", help=FORMAT_HELP)],
    size: Annotated[list[str] | None, Option(metavar="WxH", help="Only this size. Repeatable.")] = None,
    difficulty: Annotated[
        list[str] | None, Option(metavar="LEVEL", help="Only this level. Repeatable.")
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
    from pipeline.export.pack_export import Exporter, ExportOptions, select
    from pipeline.games.grid import LEVELS, Size
    from pipeline.packs.verify import read_checked_pack

    with checking("--size"):
        sizes = [Size.parse(text) for text in _split_at_commas(size)]
    with checking("--difficulty"):
        levels = [one_of(text, LEVELS, "difficulty") for text in _split_at_commas(difficulty)]
    if folder := next(filter(Path.is_dir, packs), None):
        dailies = [game / "2*.json" for game in sorted(folder.glob("packs/*")) if any(game.glob("2*.json"))]
        examples = " or ".join(map(str, dailies or [folder / "*.json"]))
        raise BadInput(f"{folder} is a folder; name its packs, as in {examples}")
    pack = select([read_checked_pack(path) for path in packs], sizes, levels, TerminalProgress())
    options = ExportOptions(form, out, answers_out, title, language, paper, per_page, font, ids, name_line)
    site = load_config(config, for_site=False, progress=TerminalProgress()).site
    Exporter(options, pack.game, site, inputs=packs).write(pack, say)


def _split_at_commas(values: list[str] | None) -> list[str]:
    return [part for value in values or [] for part in value.split(",")]
