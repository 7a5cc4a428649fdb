"""The monthly ZIPs and the daily printable sheets. They hold only days that have been released."""

import hashlib
import io
import json
import zipfile
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from pathlib import Path

from pipeline.export.booklet import Booklet, booklet_words
from pipeline.games import GAMES
from pipeline.games.grid import Size, by_area
from pipeline.making import short_hash
from pipeline.packs.archive import Archive
from pipeline.packs.format import SCHEMA_PATH, licence_of, parse_pack, schema_bytes
from pipeline.packs.index import Entry, dailies, games_in
from pipeline.progress import Progress
from pipeline.site.locales import load_locale
from pipeline.site.model import DayDownloads, MonthDownloads, Site

READ_ME = """\
{game} puzzles, {first} to {last}

The goal: {goal}

One JSON file a day holds that day's puzzles, in every size and difficulty, with their solutions.
Each puzzle was proved to have exactly one solution, by two independent solvers.

{schema}  the JSON Schema, which describes every field
SHA256SUMS   checksums: run `sha256sum -c SHA256SUMS`

A cell is [x, y], counted from 0, with x to the right and y down.

Licence: {licence}
"""


@dataclass(frozen=True)
class Download:
    path: str
    packs: tuple[Entry, ...]
    booklet: Booklet | None = None  # for a printable sheet
    style: str = ""  # a hash of the booklet's words and font

    @property
    def stamp(self) -> str:
        return short_hash(" ".join([self.style, *(entry.sha256 for entry in self.packs)]))


def list_downloads(entries: Collection[Entry], today: date) -> tuple[MonthDownloads, ...]:
    months = []
    for game in games_in(entries):
        released = {day: entry for day, entry in dailies(entries, game).items() if day <= today}
        for month, group in groupby(released, key=lambda day: day.isoformat()[:7]):
            days = tuple(DayDownloads(day, released[day].path, _printable(game, day)) for day in group)
            sizes = sorted(
                map(Size.parse, {size for day in days for size in released[day.day].sizes}), key=by_area
            )
            path = f"downloads/files/{game}/{game}-{month}.zip"
            months.append(MonthDownloads(game, month, path, tuple(map(str, sizes)), days))
    return tuple(sorted(months, key=lambda month: month.month))


def _printable(game: str, day: date) -> str | None:
    return f"downloads/files/{game}/{game}-{day}.pdf" if GAMES[game].exports.draw else None


def plan_downloads(site: Site, font: Path | None, archive: Archive, progress: Progress) -> list[Download]:
    downloads = []
    sheets = {game: _sheet(site, game, font, progress) for game in site.games if GAMES[game].exports.draw}
    for month in site.downloads:
        downloads.append(Download(month.zip, tuple(archive.entries[day.pack] for day in month.days)))
        for day in month.days:
            if day.printable:
                downloads.append(Download(day.printable, (archive.entries[day.pack],), *sheets[month.game]))
    return downloads


def _sheet(site: Site, game: str, font: Path | None, progress: Progress) -> tuple[Booklet, str]:
    """A nightly build must not fail over a letter, so words that the font lacks give way to English ones."""
    from pipeline.export.fonts import font_file, missing_letters

    own = booklet_words(load_locale(site.languages[0], site.templates), game)
    english = booklet_words(load_locale("en", None), game)
    words = own if not missing_letters(font, own.all_text()) else english
    title = site.title if not missing_letters(font, site.title) else words.name
    if missing := missing_letters(font, site.title + own.all_text()):
        progress.note(
            f"The PDF font can't show {missing}, so the daily sheets leave that text out or give it in "
            "English. Set site.font to a TrueType file that has these letters."
        )
    style = short_hash(
        json.dumps([title, words.all_text(), hashlib.sha256(font_file(font).read_bytes()).hexdigest()])
    )
    return Booklet(title, words, font=font), style


def make_download(job: tuple[Download, list[bytes]]) -> bytes:
    download, contents = job
    if download.booklet is None:
        return _zip(download, contents)
    from pipeline.export.pdf import booklet_pdf

    pack = parse_pack(contents[0], download.packs[0].path)
    return booklet_pdf(pack, replace(download.booklet, subtitle=str(pack.date)))


def _zip(download: Download, contents: list[bytes]) -> bytes:
    packs, schema = download.packs, Path(SCHEMA_PATH).name
    names = [Path(entry.path).name for entry in packs]
    read_me = READ_ME.format(
        game=packs[0].game,
        goal=load_locale("en", None)[f"{packs[0].game}.tagline"],
        first=packs[0].date,
        last=packs[-1].date,
        schema=schema,
        licence=licence_of([entry.licence for entry in packs]) or "none stated",
    )
    sums = "".join(f"{entry.sha256}  {name}\n" for entry, name in zip(packs, names, strict=True))
    members = {"README.txt": read_me.encode(), "SHA256SUMS": sums.encode(), schema: schema_bytes()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in [*members.items(), *zip(names, contents, strict=True)]:
            # A fixed time, system and mode, so that the bytes are the same wherever and whenever it is made.
            member = zipfile.ZipInfo(f"{Path(download.path).stem}/{name}", (1980, 1, 1, 0, 0, 0))
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
