"""Step 3 of a build: writes the packs and the site, in an order that is safe if the build is killed.

Neither the index nor the file list may ever hold a hash that its pack no longer has. So a pack is unlisted
before it is replaced, and listed again afterwards.
"""

import hashlib
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from pipeline.build.inspect_folder import Inspection, intact_copy
from pipeline.build.orders import MadePack, load_solvers, make_pack, with_picked_seeds
from pipeline.build.plan import Plan
from pipeline.build.summary import Summary
from pipeline.config import Config
from pipeline.errors import BadInput, CheckFailed
from pipeline.games.puzzle import Puzzle
from pipeline.packs.archive import Archive
from pipeline.packs.format import new_pack, pack_bytes, parse_pack, retired_path
from pipeline.packs.index import INDEX_PATH, index_bytes
from pipeline.packs.level_packs import LevelPack
from pipeline.packs.site_folder import SiteFolder
from pipeline.site.file_list import FileList
from pipeline.site.render import render
from pipeline.support import files
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers

SECONDS_BETWEEN_SAVES = 10  # After a kill, the packs that the index doesn't list yet must be proved again.


def carry_out(
    config: Config,
    inspection: Inspection,
    plan: Plan,
    level_packs: Sequence[LevelPack],
    summary: Summary,
    workers: Workers,
    pack_workers: Workers,
    progress: Progress,
) -> None:
    """`pack_workers` make the packs, and may be a cluster. `workers` are on this machine."""
    writer, changed = PackWriter(inspection, progress), plan.changed_paths()
    writer.back_up(inspection.to_back_up)
    writer.restore(summary)
    writer.file_list.passed_trials |= {game: plan.trials_to_remember(game) for game in plan.trials}
    writer.unlist(changed)  # This also writes the index of a new site, which marks the folder as ours.
    for path in [*plan.to_remove, *inspection.discarded]:
        writer.remove(path)

    with summary.stages.stage("load solvers"):
        load_solvers(plan.orders, pack_workers, progress)
    with summary.stages.stage("pick seeds"):
        orders = with_picked_seeds(plan.orders, pack_workers, progress, writer.archive)
    with summary.stages.stage("make packs"):
        for _, pack in progress.track(pack_workers.map(make_pack, orders), "Making packs", len(plan.orders)):
            writer.add(pack)
            summary.work.add(pack.tally)
            summary.made += 1
        writer.released = plan.cutoffs.last_released_pack(writer.entries.values())
        writer.save()

    summary.damaged = [path for path in inspection.damaged if path not in changed]
    with summary.stages.stage("render"):
        writer.file_list.reserve(inspection.records.unlisted_downloads)
        released = plan.cutoffs.released
        render(
            config,
            writer.archive,
            writer.file_list,
            released,
            summary.damaged,
            workers,
            progress,
            level_packs,
        )
    writer.output.finish()
    summary.in_archive, summary.files_written = len(writer.entries), writer.output.written


class PackWriter:
    """Writes packs, and keeps the index and the file list consistent with them."""

    def __init__(self, inspection: Inspection, progress: Progress) -> None:
        self.inspection, self.progress = inspection, progress
        self.output = SiteFolder(inspection.archive.root)
        self.file_list = FileList(self.output)
        self.entries, self.released = dict(inspection.archive.entries), inspection.archive.released
        # None forces the index to be written.
        self._saved = inspection.index_on_disk if inspection.index_on_disk.has_clean_index else None
        self._saved_at = time.monotonic()

    @property
    def archive(self) -> Archive:
        return Archive(self.output.root, dict(self.entries), self.released)

    def back_up(self, paths: Iterable[str]) -> None:
        """What looks like damage may be somebody's work. The copies go outside the site, which is public."""
        site = self.output.root.resolve()
        for path in map(Path, paths):
            data = (site / path).read_bytes()
            digest = hashlib.sha256(data).hexdigest()[:8]
            name = Path(f"{site.name}-replaced", f"{path.parent.name}-{path.stem}-{digest}.json")
            try:
                files.write_atomically(copy := site.parent / name, data)
            except BadInput:  # The parent of a web server's folder is often read-only.
                if Path.cwd().resolve().is_relative_to(site):
                    raise
                files.write_atomically(copy := name, data)
            self.progress.note(f"A copy of {path.as_posix()}, as it was found, is saved as {copy}.")

    def restore(self, summary: Summary) -> None:
        summary.adopted = self.inspection.adopted
        for path in self.inspection.restorable_from_copy:
            if not (data := intact_copy(self.inspection.archive, self.entries[path])):
                raise CheckFailed(f"{path}: its copy changed during the build. Run the command again.")
            self.output.write(path, data)
            summary.copied += 1
        for entry, data, tally in self.inspection.regenerated:
            self.output.write(entry.path, data)
            summary.work.add(tally)
            summary.regenerated += 1

    def unlist(self, paths: Iterable[str]) -> None:
        for path in paths:
            self.entries.pop(path, None)
        hashed = [self.entries[path] for path in self.file_list.pack_hashes if path in self.entries]
        self.file_list.set_pack_hashes(hashed)
        self.save()

    def remove(self, path: str) -> None:
        self._retire_practice(path)
        self.output.remove(path)

    def add(self, pack: MadePack) -> None:
        entry = pack.entry
        self._retire_practice(entry.path, pack.data)
        self.output.write(entry.path, pack.data)
        self.entries[entry.path] = entry
        if entry.date:
            self.file_list.pack_hashes[entry.path] = entry.sha256
        if time.monotonic() - self._saved_at > SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        self.file_list.save()
        if self.archive != self._saved:
            self.output.write(INDEX_PATH, index_bytes(self.entries.values(), self.released))
        self._saved, self._saved_at = self.archive, time.monotonic()

    def _retire_practice(self, path: str, replacement: bytes | None = None) -> None:
        """Saves the puzzles that are about to leave a practice pack, so that saved games still open."""
        archive = self.inspection.archive
        if path not in archive.entries or archive.entries[path].date:
            return
        old, target = parse_pack(archive.read(path), path), retired_path(path)
        retired = self._read_retired(target)
        new = parse_pack(replacement, path).puzzles if replacement else ()
        # A turned or mirrored board has the same id, but saved moves don't fit it. So compare solutions too.
        still_there = {_board_key(puzzle) for puzzle in [*retired, *new]}
        if lost := [puzzle for puzzle in old.puzzles if _board_key(puzzle) not in still_there]:
            pack = new_pack(old.game, None, old.recipe, old.licence, [*retired, *lost])
            self.output.write(target, pack_bytes(pack))

    def _read_retired(self, path: str) -> Sequence[Puzzle]:
        try:
            return parse_pack(self.inspection.archive.read(path), path).puzzles
        except FileNotFoundError:
            return ()
        except BadInput:
            self.back_up([path])
            return ()


def _board_key(puzzle: Puzzle) -> str:
    return puzzle.model_dump_json(include={"id", "solution"})
