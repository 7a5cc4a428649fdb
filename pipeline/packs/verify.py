"""Checks an archive or a single pack. Damage and wrong puzzles are faults; gaps and repeats are warnings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.errors import BadInput, CheckFailed, SolversDisagree
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS
from pipeline.games.protocol import Game, Slot, slots_of
from pipeline.games.puzzle import Puzzle
from pipeline.generation.schedule import NO_REPEAT_DAYS
from pipeline.packs import level_packs
from pipeline.packs.archive import Archive, read_archive
from pipeline.packs.format import MAX_BYTES, Pack, daily_path, parse_pack, practice_path, read_pack
from pipeline.packs.index import INDEX_PATH, IndexEntry, daily_packs, games_in
from pipeline.support import dates
from pipeline.support.files import decode, names_in, read_bytes
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers


@dataclass
class Findings:
    packs: int = 0
    puzzles: int = 0
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class PackFile(NamedTuple):
    """A file of an archive, which any worker can check."""

    path: str
    data: bytes
    deep: bool


class CheckedPack(NamedTuple):
    entry: IndexEntry | None  # what the index should say of it
    faults: list[str]
    boards: list[tuple[str, str]]  # fingerprint and id


def check_pack_file(file: PackFile) -> CheckedPack:
    try:
        pack = parse_pack(file.data, file.path)
    except BadInput as error:
        return CheckedPack(None, [str(error)], [])
    faults = [*_path_faults(pack, file.path), *pack_faults(pack, deep=file.deep)]
    return CheckedPack(
        IndexEntry.of(file.path, pack, file.data),
        [f"{file.path}: {fault}" for fault in faults],
        [(puzzle.fingerprint, puzzle.id) for puzzle in pack.puzzles],
    )


def read_checked_pack(path: Path) -> Pack[Any]:
    pack = read_pack(path)
    if faults := pack_faults(pack):
        raise CheckFailed("\n".join(f"{path}: {fault}" for fault in faults))
    return pack


def pack_faults(pack: Pack[Any], *, deep: bool = False) -> list[str]:
    """`deep` proves each puzzle again with both solvers."""
    game, faults = GAMES[pack.game], []
    for puzzle in pack.puzzles:
        if fault := game.rules_fault(puzzle) or _id_fault(game, puzzle, pack) or _format_fault(puzzle, pack):
            faults.append(f"{puzzle.id}: {fault}")
        elif deep:
            faults += [f"{puzzle.id}: {fault}" for fault in proof_faults(game, puzzle)]
    ids = Counter(puzzle.id for puzzle in pack.puzzles)
    return faults + [f"{name}: appears {times} times" for name, times in ids.items() if times > 1]


def _path_faults(pack: Pack[Any], path: str) -> Iterator[str]:
    """Checks that the pack holds the puzzles that its path stands for."""
    slots = {Slot(puzzle.size, puzzle.difficulty) for puzzle in pack.puzzles}
    if not slots:
        yield "holds no puzzle"
    elif pack.date:
        if path != daily_path(pack.game, pack.date):
            yield f"holds the {pack.game} puzzles of {pack.date}"
        usual = {Slot(puzzle.size, puzzle.difficulty) for puzzle in pack.puzzles if not puzzle.extra}
        expected = set(slots_of({size for size, _ in usual}, pack.difficulties or LEVELS))
        for slot in sorted(expected - usual):
            yield f"has no {slot} puzzle"
        for slot in sorted(usual - expected):
            yield f"has a {slot} puzzle, though {slot.level} is not among its difficulties"
    elif {practice_path(pack.game, slot) for slot in slots} != {path}:
        yield "has puzzles of another size or difficulty than its name says"


def _id_fault(game: Game[Any], puzzle: Puzzle, pack: Pack[Any]) -> str | None:
    if game.fingerprint(puzzle) != puzzle.fingerprint:
        return "the fingerprint does not match the board"
    slot = f"{puzzle.size}-{puzzle.difficulty}"
    # A pack with no date can be a selection from several days.
    ids = f"{pack.date}-{slot}" if pack.date else rf"{slot}-{puzzle.fingerprint}|\d{{4}}-\d\d-\d\d-{slot}"
    return None if re.fullmatch(f"{game.name}-({ids})", puzzle.id) else "the id does not match the puzzle"


def _format_fault(puzzle: Puzzle, pack: Pack[Any]) -> str | None:
    if puzzle.pack_format > pack.format:
        return f"it needs pack format {puzzle.pack_format}, and the pack says format {pack.format}"
    return None


def proof_faults(game: Game[Any], puzzle: Puzzle) -> list[str]:
    """Proves a puzzle with both solvers. Its solution must be legal."""
    results = [game.prove(puzzle), game.cross_check(puzzle)]
    reasons = [result.reason for result in results if result.status != "proved"]
    if {result.status for result in results} == {"proved", "refuted"}:
        raise SolversDisagree(f"{puzzle.id} passed one solver, but {reasons[0]}", puzzle.model_dump_json())
    generator = game.generators.get(puzzle.generator)  # A newer version's puzzle is only proved.
    if not reasons and generator and not generator.metrics_match(puzzle):
        return ["measuring it again gives other metrics than the stored ones"]
    return reasons


def verify(target: Path, deep: bool, workers: Workers, progress: Progress) -> Findings:
    if not target.is_dir():
        return _verify_file(target, deep)
    if not (target / INDEX_PATH).exists():
        raise BadInput(f"{target} is not a built site: it has no {INDEX_PATH}")
    archive, findings = read_archive(target), Findings()
    damage = archive.all_damage()
    findings.faults = [f"{path}: {cause}" for path, cause in damage.items()]
    intact = [path for path in archive.entries if path not in damage]
    appearances: list[tuple[str, date, str]] = []
    results = workers.map(check_pack_file, (PackFile(path, archive.read(path), deep) for path in intact))
    for file, (entry, faults, boards) in progress.track(results, "Checking packs", len(intact)):
        listed = archive.entries[file.path]
        findings.packs += 1
        findings.puzzles += len(boards)
        findings.faults += faults
        if entry and (wrong := [key for key in listed.model_fields_set if _differs(listed, entry, key)]):
            findings.faults.append(f"{file.path}: the index has the wrong {', '.join(sorted(wrong))} for it")
        if listed.date:
            appearances += [(fingerprint, listed.date, name) for fingerprint, name in boards]
    _verify_level_packs(archive, deep, workers, progress, findings)
    findings.faults.sort()
    findings.warnings = [
        *_gaps(archive),
        *_repeats(appearances),
        *(f"{path}: not yet listed; the next build lists it if it is intact" for path in archive.unlisted()),
    ]
    return findings


def _verify_level_packs(
    archive: Archive, deep: bool, workers: Workers, progress: Progress, findings: Findings
) -> None:
    """They are not in the index. site/check_pages.py compares their hashes with the file list."""
    names = sorted(name for name in names_in(archive.root / level_packs.FOLDER) if name.endswith(".json"))
    paths = [f"{level_packs.FOLDER}/{name}" for name in names]
    results = workers.map(_check_level_pack, (PackFile(path, archive.read(path), deep) for path in paths))
    for _, (puzzles, faults) in progress.track(results, "Checking level packs", len(paths)):
        findings.packs += 1
        findings.puzzles += puzzles
        findings.faults += faults


def _check_level_pack(file: PackFile) -> tuple[int, list[str]]:
    """Returns the number of puzzles, and the faults."""
    try:
        pack = parse_pack(file.data, file.path)
    except BadInput as error:
        return 0, [str(error)]
    faults = [*level_packs.level_pack_faults(pack, len(file.data)), *pack_faults(pack, deep=file.deep)]
    return len(pack.puzzles), [f"{file.path}: {fault}" for fault in faults]


def _verify_file(path: Path, deep: bool) -> Findings:
    data = read_bytes(path, MAX_BYTES)
    try:
        pack = parse_pack(decode(data, str(path)).text, str(path))
    except BadInput as error:
        return Findings(faults=[str(error)])
    faults = [f"{path}: {fault}" for fault in pack_faults(pack, deep=deep)]
    unplayable = level_packs.level_pack_faults(pack, len(data))
    warnings = [f"{path}: a site's play/ page can't open it, because {cause}" for cause in unplayable]
    return Findings(1, len(pack.puzzles), faults, warnings)


def _differs(listed: IndexEntry, actual: IndexEntry, key: str) -> bool:
    return key in IndexEntry.model_fields and getattr(listed, key) != getattr(actual, key)


def _gaps(archive: Archive) -> Iterator[str]:
    for game in games_in(archive.entries.values()):
        runs = dates.consecutive_ranges(daily_packs(archive.entries.values(), game))
        for (_, last), (first, _) in pairwise(runs):
            yield f"{game}: a gap, with no pack for {dates.format_range(last + dates.DAY, first - dates.DAY)}"


def _repeats(appearances: list[tuple[str, date, str]]) -> Iterator[str]:
    appearances.sort()
    for (board, day, name), (next_board, next_day, next_name) in pairwise(appearances):
        if board == next_board and (next_day - day).days <= NO_REPEAT_DAYS:
            yield f"{next_name}: repeats the board of {name}"
