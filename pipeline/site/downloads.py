"""The monthly ZIPs and the daily printable sheets. They contain only released days."""

import hashlib
import json
from collections.abc import Collection, Mapping
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pipeline.export.output import zip_bytes
from pipeline.export.pdf.booklet import Booklet, Words
from pipeline.games import GAMES
from pipeline.games.grid import by_area
from pipeline.packs.archive import Archive
from pipeline.packs.format import combined_licence, parse_pack, schema_bytes, schema_path
from pipeline.packs.index import IndexEntry, daily_packs, games_in
from pipeline.site.model import DayDownloads, MonthDownloads, Site
from pipeline.support.progress import Progress
from pipeline.support.text import short_hash
from pipeline.theme.locales import load_locale

FOLDER = "downloads/files"
# Changing this text changes the bytes of every ZIP.
READ_ME = """\
{game} puzzles, {first} to {last}

The goal: {goal}

One JSON file a day holds that day's puzzles, in every size and difficulty, with their solutions.
Each puzzle was proved to have exactly one solution, by two different solvers.

{schema}  the JSON Schema, which describes every field
SHA256SUMS   checksums: run `sha256sum -c SHA256SUMS`

A cell is [x, y], counted from 0, with x to the right and y down.

Licence: {licence}
"""


class Download(NamedTuple):
    path: str
    packs: tuple[IndexEntry, ...]
    booklet: Booklet | None = None  # set for a printable sheet, and None for a ZIP
    style: str = ""  # a hash of the booklet's words and font

    @property
    def stamp(self) -> str:
        """A hash of the inputs. The file is made again when this changes."""
        return short_hash(" ".join([self.style, *[entry.sha256 for entry in self.packs]]))


def zip_path(game: str, month: str) -> str:
    return f"{FOLDER}/{game}/{game}-{month}.zip"


def by_month(built: Mapping[date, IndexEntry]) -> dict[str, list[IndexEntry]]:
    months = groupby(built, key=lambda day: (day.year, day.month))
    return {f"{year}-{month:02}": [built[day] for day in days] for (year, month), days in months}


def list_downloads(entries: Collection[IndexEntry], last: date) -> tuple[MonthDownloads, ...]:
    """What the downloads page offers. `last` is the latest released day."""
    months = []
    for game in games_in(entries):
        released = {day: entry for day, entry in daily_packs(entries, game).items() if day <= last}
        sheet_prefix = f"{FOLDER}/{game}/{game}-" if GAMES[game].exports.draw else None
        for month, packs in by_month(released).items():
            days = tuple(
                DayDownloads(day, pack.path, sheet_prefix and f"{sheet_prefix}{day.isoformat()}.pdf")
                for pack in packs
                if (day := pack.date)
            )
            sizes = sorted({slot.size for pack in packs for slot in pack.slots}, key=by_area)
            months.append(MonthDownloads(game, month, zip_path(game, month), tuple(map(str, sizes)), days))
    return tuple(sorted(months, key=lambda month: month.month))


def plan_downloads(site: Site, font: Path | None, archive: Archive, progress: Progress) -> list[Download]:
    downloads = []
    printable_games = [game for game in site.games if GAMES[game].exports.draw]
    sheets = {game: _sheet_design(site, game, font, progress) for game in printable_games}
    for month in site.downloads:
        downloads.append(Download(month.zip, tuple(archive.entries[day.pack] for day in month.days)))
        for day in month.days:
            if day.printable:
                downloads.append(Download(day.printable, (archive.entries[day.pack],), *sheets[month.game]))
    return downloads


def _sheet_design(site: Site, game: str, font: Path | None, progress: Progress) -> tuple[Booklet, str]:
    """Returns the booklet and its hash. Text that the font can't show is replaced, so it stops no build."""
    from pipeline.export.pdf.fonts import font_file, missing_letters

    translated = Words.load(game, site.languages[0], site.templates)
    words = Words.load(game, "en", None) if missing_letters(font, translated.all_text()) else translated
    title = words.game_name if missing_letters(font, site.title) else site.title
    if missing := missing_letters(font, site.title + translated.all_text()):
        progress.note(
            f"The PDF font can't show {missing}, so the daily sheets leave that text out or give it in "
            "English. Set site.font to a TrueType file that has these letters."
        )
    font_hash = hashlib.sha256(font_file(font).read_bytes()).hexdigest()
    style = short_hash(json.dumps([title, words.all_text(), font_hash]))
    return Booklet(title, words, font=font, name_line=True), style


def make_download(job: tuple[Download, list[bytes]]) -> bytes:
    """`job` has the download and the bytes of its packs, so that a worker needs no access to the site."""
    download, contents = job
    if download.booklet is None:
        return _zip(download, contents)
    from pipeline.export.pdf.render import daily_sheet

    pack = parse_pack(contents[0], download.packs[0].path)
    return daily_sheet(pack, download.booklet)


def _zip(download: Download, contents: list[bytes]) -> bytes:
    packs = download.packs
    version = max(entry.format for entry in packs)
    schema = Path(schema_path(version)).name
    names = [Path(entry.path).name for entry in packs]
    read_me = READ_ME.format(
        game=packs[0].game,
        goal=load_locale("en", None)[f"{packs[0].game}.tagline"],
        first=packs[0].date,
        last=packs[-1].date,
        schema=schema,
        licence=combined_licence([entry.licence for entry in packs]) or "none stated",
    )
    sums = "".join(f"{entry.sha256}  {name}\n" for entry, name in zip(packs, names, strict=True))
    members = {"README.txt": read_me.encode(), "SHA256SUMS": sums.encode(), schema: schema_bytes(version)}
    members |= zip(names, contents, strict=True)
    return zip_bytes((f"{Path(download.path).stem}/{name}", data) for name, data in members.items())
