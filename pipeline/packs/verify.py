"""Checks an archive or a single pack. Damage and wrong puzzles are faults; gaps and repeats are warnings."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pipeline import dates
from pipeline.errors import BadInput
from pipeline.files import read_bytes
from pipeline.packs.archive import Archive
from pipeline.packs.checks import filing_faults, pack_faults
from pipeline.packs.format import MAX_BYTES, parse_pack
from pipeline.packs.index import INDEX_PATH, Entry, dailies, games_in
from pipeline.progress import Progress
from pipeline.schedule import NO_REPEAT_DAYS
from pipeline.workers import Workers


@dataclass
class Findings:
    packs: int = 0
    puzzles: int = 0
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Filed(NamedTuple):
    """A file of an archive, to be examined by any worker."""

    path: str
    data: bytes
    deep: bool


class Examined(NamedTuple):
    entry: Entry | None  # as the index ought to have it
    faults: list[str]
    boards: list[tuple[str, str]]  # fingerprint and id


def examine(filed: Filed) -> Examined:
    try:
        pack = parse_pack(filed.data, filed.path)
    except BadInput as error:
        return Examined(None, [str(error)], [])
    faults = [*filing_faults(pack, filed.path), *pack_faults(pack, deep=filed.deep)]
    return Examined(
        Entry.of(filed.path, pack, filed.data),
        [f"{filed.path}: {fault}" for fault in faults],
        [(puzzle.fingerprint, puzzle.id) for puzzle in pack.puzzles],
    )


def verify(target: Path, deep: bool, workers: Workers, progress: Progress) -> Findings:
    if not target.is_dir():
        return _verify_file(target, deep)
    if not (target / INDEX_PATH).exists():
        raise BadInput(f"{target} is not a built site: it has no {INDEX_PATH}")
    archive, findings = Archive(target), Findings()
    damage = {path: archive.damage(entry) for path, entry in archive.entries.items()}
    findings.faults = [f"{path}: {cause}" for path, cause in damage.items() if cause]
    whole = [path for path, cause in damage.items() if not cause]
    appearances: list[tuple[str, date, str]] = []
    results = workers.map(examine, (Filed(path, archive.read(path), deep) for path in whole))
    for filed, (entry, faults, boards) in progress.track(results, "Checking packs", len(whole)):
        listed = archive.entries[filed.path]
        findings.packs += 1
        findings.puzzles += len(boards)
        findings.faults += faults
        if entry and (wrong := [key for key in listed.model_fields_set if _differs(listed, entry, key)]):
            findings.faults.append(f"{filed.path}: the index has the wrong {', '.join(sorted(wrong))} for it")
        if listed.date:
            appearances += [(fingerprint, listed.date, name) for fingerprint, name in boards]
    findings.faults.sort()
    findings.warnings = [
        *_gaps(archive),
        *_repeats(appearances),
        *(f"{path}: not yet listed; the next build adopts it if it is sound" for path in archive.unlisted()),
    ]
    return findings


def _verify_file(path: Path, deep: bool) -> Findings:
    data = read_bytes(path, MAX_BYTES)
    try:
        pack = parse_pack(data, str(path))
    except BadInput as error:
        return Findings(faults=[str(error)])
    return Findings(1, len(pack.puzzles), [f"{path}: {fault}" for fault in pack_faults(pack, deep=deep)])


def _differs(listed: Entry, actual: Entry, key: str) -> bool:
    return key in Entry.model_fields and getattr(listed, key) != getattr(actual, key)


def _gaps(archive: Archive) -> Iterator[str]:
    for game in games_in(archive.entries.values()):
        runs = dates.runs(dailies(archive.entries.values(), game))
        for (_, last), (first, _) in pairwise(runs):
            yield f"{game}: a gap, with no pack for {dates.describe(last + dates.DAY, first - dates.DAY)}"


def _repeats(appearances: list[tuple[str, date, str]]) -> Iterator[str]:
    appearances.sort()
    for (board, day, name), (next_board, next_day, next_name) in pairwise(appearances):
        if board == next_board and (next_day - day).days <= NO_REPEAT_DAYS:
            yield f"{next_name}: repeats the board of {name}"
