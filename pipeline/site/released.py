"""Decides what is released. Nothing else does.

A day is *offered*, in the downloads and the feed, by the first build on or after its date. It is *fixed* once
it has begun anywhere on Earth, since the pages then play it. Any file can be lost, so every record in the
folder is heard: the index, the calendar, the ledger and the downloads. The latest day that one names holds.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple, Self

from pipeline.games import GAMES
from pipeline.packs.archive import Archive
from pipeline.packs.calendar import last_calendar
from pipeline.packs.index import IndexEntry, dailies
from pipeline.site import backups
from pipeline.site.downloads import FOLDER, Download, by_month, zip_path
from pipeline.site.ledger import Ledger
from pipeline.support import dates, files


class GameDay(NamedTuple):
    game: str
    day: date

    @classmethod
    def of(cls, path: str) -> Self | None:
        """None unless it is a daily pack's."""
        try:
            return cls(Path(path).parent.name, date.fromisoformat(Path(path).stem))
        except ValueError:
            return None


@dataclass
class Records:
    """What the folder remembers of earlier builds."""

    offered: set[date] = field(default_factory=set)  # enough of those days to have the latest
    unlisted: set[GameDay] = field(default_factory=set)  # were on the site, and the archive lacks them
    checksums: dict[GameDay, str] = field(default_factory=dict)  # from ZIPs that may not match the archive
    held: dict[GameDay, str] = field(default_factory=dict)  # the ledger's hashes of packs in no ZIP yet
    unmatched: list[tuple[str, str]] = field(default_factory=list)  # game and month of a ZIP that is gone
    downloads: list[str] = field(default_factory=list)  # files of ours that the ledger has forgotten

    @classmethod
    def of(cls, archive: Archive, ledger: Ledger) -> Self:
        records, calendar = cls(), last_calendar(archive.root)
        records.offered.update(filter(None, [archive.released, calendar.released if calendar else None]))
        held = ((GameDay.of(path), sha256) for path, sha256 in ledger.held.items())
        records.held = {daily: sha256 for daily, sha256 in held if daily and daily.game in GAMES}
        for game in GAMES:
            built = dailies(archive.entries.values(), game)
            spans = calendar.games[game].ranges if calendar and game in calendar.games else []
            shown = {day for span in spans for day in dates.days(span.first, span.last)}
            shown.update(daily.day for daily in records.held if daily.game == game)
            sheets, months = records._find_downloads(game, archive, ledger)
            records.offered |= sheets
            records.unlisted.update(GameDay(game, day) for day in (shown | sheets) - built.keys())
            grouped = by_month(built)
            for month in months:
                records._hear_zip(game, month, grouped.get(month, []), ledger)
        return records

    def hashes(self) -> set[str]:
        return {*self.checksums.values(), *self.held.values()}

    def _find_downloads(self, game: str, archive: Archive, ledger: Ledger) -> tuple[set[date], list[str]]:
        """The days of the sheets and the months of the ZIPs, whether on the disk or only in the ledger."""
        folder = f"{FOLDER}/{game}"
        present = {f"{folder}/{name}" for name in files.names_in(archive.root / folder)}
        pattern = re.compile(rf"(?m)^{folder}/{game}-(?:([0-9-]{{10}})\.pdf|([0-9]{{4}}-[0-9]{{2}})\.zip)$")
        forgotten = list(filter(pattern.match, present.difference(ledger.stamps)))
        self.downloads += forgotten
        found = pattern.findall("\n".join([*ledger.stamps, *forgotten]))
        return _days(day for day, _ in found if day), sorted(month for _, month in found if month)

    def _hear_zip(self, game: str, month: str, packs: Sequence[IndexEntry], ledger: Ledger) -> None:
        path = zip_path(game, month)
        stamp = ledger.stamp(path)
        # The stamp is a hash of the packs' hashes. If it fits the month's first packs, it vouches for them.
        for count in range(len(packs), 0, -1):
            if Download(path, tuple(packs[:count])).stamp == stamp:
                self.offered.update(filter(None, [packs[count - 1].date]))
                return
        zipped = backups.checksums(ledger.output.root / path)
        days = _days(day for day in zipped if day.startswith(month))
        self.offered |= days or {entry.date for entry in packs[:1] if entry.date}
        self.unlisted.update(GameDay(game, day) for day in days - {entry.date for entry in packs})
        self.checksums |= {GameDay(game, day): digest for day in days if (digest := zipped.get(str(day)))}
        if not days and (stamp or not packs):
            self.unmatched.append((game, month))


def _days(texts: Iterable[str]) -> set[date]:
    days = set()
    for text in texts:
        try:
            days.add(date.fromisoformat(text))
        except ValueError:
            continue  # somebody else's file
    return days


@dataclass(frozen=True)
class Released:
    offered: date  # every built day up to this one is in the downloads and the feed
    fixed: date  # no pack up to this day may change
    is_live: bool = False  # the site has a pack for the clock's date, and nothing says that the clock is slow

    @classmethod
    def of(cls, records: Records, entries: Iterable[IndexEntry], today: date) -> Self:
        """The clock can only protect more days. What the site shows never depends on it."""
        now, recorded = dates.utc_today(), max(records.offered, default=date.min)
        offered = max(today, recorded)
        is_live = now >= recorded and any(entry.date == now for entry in entries)
        return cls(offered, cls.on(max(offered, now)).fixed, is_live)

    @classmethod
    def on(cls, today: date) -> Self:
        """For a site with no past."""
        # For most of a UTC day, tomorrow has already begun somewhere east of Greenwich.
        return cls(today, today + dates.DAY)

    def latest(self, entries: Iterable[IndexEntry]) -> date | None:
        """What the index and the calendar record for the next build."""
        return max((day for entry in entries if (day := entry.date) and day <= self.offered), default=None)
