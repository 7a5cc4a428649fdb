"""The stages of a build, in the order that lets it be killed at any moment."""

import time
from contextlib import ExitStack

from pipeline.build.orders import Order, fill, warm_up, with_picked_seeds
from pipeline.build.plan import Plan, Request, make_plan, order_again
from pipeline.build.slips import lost_days
from pipeline.build.summary import Summary
from pipeline.config import Config
from pipeline.errors import CheckFailed
from pipeline.packs.archive import Archive
from pipeline.packs.index import INDEX_PATH
from pipeline.packs.output import Output
from pipeline.packs.verify import Filed, examine
from pipeline.progress import Progress
from pipeline.site.render import refuse_unfit, render
from pipeline.workers import Workers, local_workers

CHECKPOINT_SECONDS = 10  # a pack that the index lacks after a kill has to be proved again


def build(
    config: Config,
    request: Request,
    progress: Progress,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Summary:
    refuse_unfit(config, request.out)
    summary = Summary()
    with Output(request.out).locked(), local_workers(jobs) as local, ExitStack() as connections:
        with summary.stages.stage("plan"):
            archive = Archive(request.out)
            _adopt_unlisted(archive, local, progress, summary)
            damage = _find_damage(archive, progress)
            plan = make_plan(config, request, archive.entries)
            repairs = _order_repairs(config, archive, plan, damage)
        for note in [*plan.notes, *lost_days(request.out, plan.orders, request.today)]:
            progress.note(note)
        makers = connections.enter_context(_cluster(scheduler)) if scheduler else local
        _unlist_what_changes(archive, plan)  # the first write: even an empty index marks the folder as ours
        _make_packs([*repairs, *plan.orders], archive, makers, progress, summary)
        summary.damaged = [path for path in damage if archive.damage(archive.entries[path])]
        with summary.stages.stage("render"):
            render(config, archive, request.today, summary.damaged, local, progress)
    summary.in_archive, summary.files_written = len(archive.entries), archive.output.written
    return summary


def _cluster(address: str) -> Workers:
    from pipeline.cluster import Cluster

    return Cluster(address)


def _adopt_unlisted(archive: Archive, workers: Workers, progress: Progress, summary: Summary) -> None:
    """These are left by a build that was stopped, but nothing vouches for them, so they are proved again."""
    paths = archive.unlisted()
    results = workers.map(examine, (Filed(path, archive.read(path), deep=True) for path in paths))
    for filed, (entry, faults, _) in progress.track(results, "Checking unlisted packs", len(paths)):
        if entry and not faults:
            archive.entries[filed.path] = entry
            summary.adopted += 1
        elif (archive.root / INDEX_PATH).exists():
            progress.note(f"{faults[0]}. It was never published, so it is not adopted and may be replaced.")
        else:
            raise CheckFailed(
                f"{faults[0]}. With the index gone, this pack may have been published. Restore it from a "
                "backup, or delete it to have its puzzles made again."
            )


def _find_damage(archive: Archive, progress: Progress) -> list[str]:
    """The damaged daily packs. A damaged practice pack is unlisted, and so is simply made again."""
    damaged = []
    for path, entry in list(archive.entries.items()):
        if cause := archive.damage(entry):
            progress.note(f"{path} {cause}.")
            if entry.date:
                damaged.append(path)
            else:
                del archive.entries[path]
    return damaged


def _order_repairs(config: Config, archive: Archive, plan: Plan, damaged: list[str]) -> list[Order]:
    refreshed = {order.path for order in plan.orders}
    orders = (order_again(config, archive.entries[path]) for path in damaged if path not in refreshed)
    return [order for order in orders if order]


def _unlist_what_changes(archive: Archive, plan: Plan) -> None:
    """The index must never hold a hash that its file is about to lose."""
    for path in [*plan.withdrawn, *(order.path for order in plan.orders)]:
        archive.entries.pop(path, None)
    archive.save()
    for path in plan.withdrawn:
        archive.output.remove(path)


def _make_packs(
    orders: list[Order], archive: Archive, workers: Workers, progress: Progress, summary: Summary
) -> None:
    with summary.stages.stage("load solvers"):
        warm_up(orders, workers, progress)
    with summary.stages.stage("pick seeds"):
        seeded = with_picked_seeds(orders, workers, progress)
    with summary.stages.stage("make packs"):
        saved = time.monotonic()
        for _, (entry, data, tally) in progress.track(workers.map(fill, seeded), "Making packs", len(orders)):
            summary.work.add(tally)
            published = archive.entries.get(entry.path)
            if not published:
                archive.add(entry, data)
                summary.made += 1
            elif published.sha256 == entry.sha256:
                archive.add(published, data)
                summary.restored += 1
            if time.monotonic() - saved > CHECKPOINT_SECONDS:
                archive.save()
                saved = time.monotonic()
        archive.save()
