"""Makes damaged daily packs again. Only the hash in the index decides whether that worked."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from pipeline.build.edits import recorded_edits
from pipeline.build.orders import MadePack, Order, fill, with_picked_seeds
from pipeline.build.plan import slots_of
from pipeline.config import Config
from pipeline.config.games import generator_fault
from pipeline.errors import BadInput, CheckFailed
from pipeline.games.grid import Size
from pipeline.generation.recipe import Recipe
from pipeline.packs.archive import Archive
from pipeline.packs.index import IndexEntry
from pipeline.support import files
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers


def keep_copies(archive: Archive, paths: Iterable[str], progress: Progress) -> None:
    """What looks like damage may be somebody's edit. Copies go outside the site, which is public."""
    site = archive.root.resolve()
    for path in dict.fromkeys(paths):
        data, pack = archive.read(path), Path(path)
        digest = hashlib.sha256(data).hexdigest()[:8]
        name = Path(f"{site.name}-replaced", f"{pack.parent.name}-{pack.stem}-{digest}.json")
        try:
            files.replace(copy := site.parent / name, data)
        except BadInput:  # a web server's folder often lies in one that can't be written
            files.replace(copy := name, data)
        progress.note(f"A copy of {path} as it was found is kept in {copy}.")


def orders_again(config: Config, entries: Iterable[IndexEntry]) -> Iterator[Order]:
    """A recipe that has changed is tried too, since the change may not bear on this pack."""
    for entry in entries:
        if generator_fault(entry.game, entry.generator):
            continue
        recipe, sizes = Recipe.of(config, entry.game, entry.generator), tuple(map(Size.parse, entry.sizes))
        if sizes and recipe.calibration.levels.keys() >= set(sizes):
            edits = recorded_edits(config, entry)
            yield Order(
                recipe, entry.licence, entry.date, slots_of(sizes), recorded_recipe=entry.recipe, edits=edits
            )


def remake(orders: Iterable[Order], workers: Workers, progress: Progress) -> Iterator[MadePack]:
    alike = defaultdict(list)
    for order in orders:
        alike[order.recipe.key, order.slots].append(order)
    for group in alike.values():
        # A calibration that can no longer make these packs leaves them damaged, and stops nothing else.
        with suppress(CheckFailed):
            results = workers.map(fill, with_picked_seeds(group, workers, progress))
            yield from (made for _, made in progress.track(results, "Repairing packs", len(group)))
