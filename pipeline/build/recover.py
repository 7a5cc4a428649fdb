"""Makes released packs again that the index has lost too. One counts only if a record confirms its hash."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import combinations

from pipeline.build.orders import MadePack
from pipeline.build.plan import daily_order
from pipeline.build.repair import remake
from pipeline.build.survey import Survey
from pipeline.config import Config
from pipeline.packs.archive import Archive
from pipeline.packs.index import IndexEntry, dailies
from pipeline.site.downloads import Download, zip_path
from pipeline.site.ledger import Ledger
from pipeline.support import dates
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers


def recover(
    config: Config, archive: Archive, ledger: Ledger, found: Survey, workers: Workers, progress: Progress
) -> Iterator[MadePack]:
    """Writes nothing. It goes month by month, so that a wrong config is soon found out."""
    for (month, game), days in sorted(_doubtful(config, ledger, found).items(), reverse=True):
        known = {day: own for day, own in dailies(archive.entries.values(), game).items() if day in days}
        orders = [daily_order(config, game, day) for day in sorted(days - known.keys())]
        made = {day: pack for pack in remake(orders, workers, progress) if (day := pack.entry.date)}
        entries = known | {day: pack.entry for day, pack in made.items()}
        hashes = {*_zipped(entries, zip_path(game, month), ledger), *found.records.hashes()}
        confirmed = [pack for pack in made.values() if pack.entry.sha256 in hashes]
        if not confirmed:
            return
        yield from confirmed


def _doubtful(config: Config, ledger: Ledger, found: Survey) -> dict[tuple[str, str], set[date]]:
    """By month and game, the days to make. A ZIP's stamp doesn't say which days it had, so all are tried."""
    records, months = found.records, defaultdict(set)
    for game, day in found.lost:
        if (game, day) in records.checksums or (game, day) in records.held:
            months[f"{day:%Y-%m}", game].add(day)
    for game, month in {*records.unmatched, *((game, f"{day:%Y-%m}") for game, day in found.lost)}:
        if ledger.stamp(zip_path(game, month)):
            first = date.fromisoformat(f"{month}-01")
            days = [day for day in dates.days(first, first + timedelta(30)) if day.month == first.month]
            begins = min(filter(None, [config.calendar.start, *found.days_of(game)]), default=first)
            begins = begins if config.calendar.start and begins <= days[-1] else first
            months[month, game].update(day for day in days if begins <= day <= found.released.fixed)
    return months


def _zipped(entries: Mapping[date, IndexEntry], path: str, ledger: Ledger) -> list[str]:
    """The hashes of the run of days that gives the ZIP's stamp."""
    packs = tuple(entries[day] for day in sorted(entries))
    for first, end in combinations(range(len(packs) + 1), 2):
        if Download(path, packs[first:end]).stamp == ledger.stamp(path):
            return [entry.sha256 for entry in packs[first:end]]
    return []
