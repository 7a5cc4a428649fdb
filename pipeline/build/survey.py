"""Compares the packs with every record of them. It puts the archive's entries right, and writes no file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date

from pipeline.build.plan import Request
from pipeline.packs.archive import LINE_ENDS, Archive, with_line_feeds
from pipeline.packs.format import daily_path
from pipeline.packs.index import INDEX_PATH, IndexEntry
from pipeline.packs.verify import PackFile, examine
from pipeline.site.backups import backed_up
from pipeline.site.downloads import zip_path
from pipeline.site.ledger import LEDGER_PATH, Ledger
from pipeline.site.released import GameDay, Records, Released
from pipeline.support import dates
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers


@dataclass
class Survey:
    released: Released
    records: Records
    rejected: dict[str, str]  # the fault of each unlisted file that was not adopted
    adopted: int = 0
    mendable: list[str] = field(default_factory=list)  # the folder has a sound copy
    damaged: list[str] = field(default_factory=list)  # daily packs that only the generator can restore
    altered: list[str] = field(default_factory=list)  # files that may hold somebody's work
    conflicts: list[str] = field(default_factory=list)  # each names a pack whose records disagree
    lost: set[GameDay] = field(default_factory=set)  # fixed, and neither listed nor in a ZIP

    def days_of(self, game: str) -> list[date]:
        return [daily.day for daily in self.lost if daily.game == game]

    def count_lost(self, archive: Archive) -> None:
        known = set(self.records.unlisted)
        if not (archive.root / INDEX_PATH).exists():  # then any of these may have been listed
            known.update(filter(None, map(GameDay.of, self.rejected)))
        fixed = (daily for daily in known if daily.day <= self.released.fixed)
        self.lost = {daily for daily in fixed if daily_path(*daily) not in archive.entries}

    def look_again(self, archive: Archive, ledger: Ledger, today: date) -> None:
        """After lost packs have been listed again."""
        self.records = Records.of(archive, ledger)
        self.released = Released.of(self.records, archive.entries.values(), today)
        self.count_lost(archive)

    def losses(self) -> list[str]:
        """Each says what is released and can't be had back."""
        lost = _stretches(daily_path(*daily) for daily in self.lost)
        return [
            *self.conflicts,
            *(f"{stretch}: released, and no sound copy is left in the folder." for stretch in lost),
            *(
                f"packs/{game}/{month}-*.json: released in {zip_path(game, month)}, which is lost or "
                "damaged, and nothing in the folder shows that the same packs are left."
                for game, month in self.records.unmatched
            ),
        ]


def survey(
    archive: Archive, ledger: Ledger, request: Request, workers: Workers, progress: Progress
) -> Survey:
    listed = set(archive.entries)
    rejected = _adopt_unlisted(archive, workers, progress)
    records = Records.of(archive, ledger)
    ledger.reclaim(records.downloads)
    released = Released.of(records, archive.entries.values(), request.today)
    found = Survey(released, records, rejected)
    found.conflicts += _check_held(archive, found, listed)
    found.adopted, found.altered = len(archive.entries) - len(listed), list(rejected)
    found.conflicts += _list_zipped(archive, records, listed)
    found.count_lost(archive)
    for path, fault in rejected.items():
        if path not in archive.entries:
            progress.note(f"{fault}. The index doesn't list it, so it is not adopted.")
    _find_damage(archive, found, listed, progress)
    if request.rewrite_history:
        found.released = Released.on(request.today)
        if (latest := released.latest(archive.entries.values())) and latest > request.today:
            progress.note(
                f"Withdrawing {dates.describe(request.today + dates.DAY, latest)} from the downloads and the "
                "feed. Each day comes back on its date."
            )
    return found


def sound_copy(archive: Archive, entry: IndexEntry) -> bytes | None:
    if (archive.root / entry.path).is_file():
        data = with_line_feeds(archive.read(entry.path))
        if entry.is_of(data):
            return data
    zipped = backed_up(archive.root, entry.game, entry.date, entry.sha256) if entry.date else None
    return zipped if zipped and entry.is_of(zipped) else None


def _adopt_unlisted(archive: Archive, workers: Workers, progress: Progress) -> dict[str, str]:
    """A stopped build leaves these. Nothing vouches for them, so they are proved again. Returns faults."""
    paths, rejected = archive.unlisted(), {}
    results = workers.map(
        examine, (PackFile(path, with_line_feeds(archive.read(path)), deep=True) for path in paths)
    )
    for file, (entry, faults, _) in progress.track(results, "Checking unlisted packs", len(paths)):
        if entry and not faults:
            archive.entries[file.path] = entry
        else:
            rejected[file.path] = faults[0]
    return rejected


def _list_zipped(archive: Archive, records: Records, listed: set[str]) -> Iterator[str]:
    """Lists the packs that only a ZIP vouches for, and yields the conflicts that nothing can settle."""
    for (game, day), sha256 in sorted(records.checksums.items()):
        path = daily_path(game, day)
        entry = archive.entries.get(path)
        if entry and entry.sha256 == sha256:
            continue
        data = None if path in listed else backed_up(archive.root, game, day, sha256)
        if data and (zipped := examine(PackFile(path, data, deep=False)).entry):
            archive.entries[path] = zipped
        elif entry:
            advice = f" To go by the ZIP, delete {INDEX_PATH}." if path in listed else ""
            yield f"{path} was released in {zip_path(game, f'{day:%Y-%m}')} with another hash.{advice}"


def _check_held(archive: Archive, found: Survey, listed: set[str]) -> Iterator[str]:
    """Rejects a fixed pack that has another hash in the ledger. If the index lists it, that is a conflict."""
    for daily, sha256 in found.records.held.items():
        entry = archive.entries.get(path := daily_path(*daily))
        if not entry or entry.sha256 == sha256 or daily.day > found.released.fixed:
            continue
        if path in listed:
            yield f"{path} was released with another hash. To go by {LEDGER_PATH}, delete {INDEX_PATH}."
        else:
            del archive.entries[path]
            found.rejected[path] = f"{path}: not the pack that was released"
            found.records.unlisted.add(daily)


def _find_damage(archive: Archive, found: Survey, listed: set[str], progress: Progress) -> None:
    """A damaged practice pack is unlisted, and so is simply made again."""
    by_cause = defaultdict(list)
    for path, cause in archive.all_damage().items():
        entry = archive.entries[path]
        unlisted = path not in listed and cause != LINE_ENDS
        by_cause["is lost or altered, as its month's ZIP shows" if unlisted else cause].append(path)
        if cause != LINE_ENDS and (archive.root / path).exists():
            found.altered.append(path)
        if sound_copy(archive, entry):
            found.mendable.append(path)
        elif entry.date:
            found.damaged.append(path)
        else:
            del archive.entries[path]
    for cause, paths in by_cause.items():
        for stretch in _stretches(paths):
            progress.note(f"{stretch} {cause}.")


def _stretches(paths: Iterable[str]) -> Iterator[str]:
    """Names the packs, with a run of days as its first and last."""
    days = defaultdict(list)
    for path in sorted(paths):
        if daily := GameDay.of(path):
            days[daily.game].append(daily.day)
        else:
            yield path
    for game, own in days.items():
        for first, last in dates.runs(own):
            yield (
                daily_path(game, first)
                if first == last
                else f"each of {daily_path(game, first)} to {last}.json"
            )
