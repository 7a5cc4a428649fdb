"""Proves the level packs before they are published, because their files can come from anywhere.

A build publishes only what it has proved. So a puzzle that the site's own copy already has needs no second
proof, and a nightly build proves nothing.
"""

from collections.abc import Iterator, Sequence

from pipeline.errors import BadInput, CheckFailed
from pipeline.games import GAMES
from pipeline.games.puzzle import Puzzle
from pipeline.packs.format import parse_pack
from pipeline.packs.level_packs import LevelPack
from pipeline.packs.verify import pack_faults, proof_faults
from pipeline.site.file_list import FileList
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers

MAX_FAULTS_SHOWN = 10


def prove_level_packs(
    level_packs: Sequence[LevelPack], file_list: FileList, workers: Workers, progress: Progress
) -> None:
    for each in level_packs:
        published = file_list.read_intact(each.path)
        if published == each.data:
            continue
        faults = pack_faults(each.pack)
        if not faults:
            jobs = [(each.pack.game, puzzle) for puzzle in _unproved(each, published)]
            results = progress.track(workers.map(_prove, jobs), "Proving a level pack", len(jobs))
            faults = sorted(f"{puzzle.id}: {fault}" for (_, puzzle), found in results for fault in found)
        if faults:
            lines = [f"{each.source}: {fault}" for fault in faults[:MAX_FAULTS_SHOWN]]
            advice = "Nothing was changed. Make this pack again, or remove it from site.level_packs."
            raise CheckFailed("\n".join([*lines, advice]))


def _unproved(level_pack: LevelPack, published: bytes | None) -> Iterator[Puzzle]:
    try:
        proved = {
            puzzle.model_dump_json() for puzzle in parse_pack(published or b"", level_pack.path).puzzles
        }
    except BadInput:
        proved = set()
    return (puzzle for puzzle in level_pack.pack.puzzles if puzzle.model_dump_json() not in proved)


def _prove(job: tuple[str, Puzzle]) -> list[str]:
    game, puzzle = job
    return proof_faults(GAMES[game], puzzle)
