"""The stages of a build, in the order that lets it be killed at any moment."""

import time
from collections.abc import Iterable
from contextlib import ExitStack

from pipeline.build import guards
from pipeline.build.edits import try_boards
from pipeline.build.orders import MadePack, Order, fill, warm_up, with_kept, with_picked_seeds
from pipeline.build.plan import Plan, Request, make_plan, with_generators
from pipeline.build.recover import recover
from pipeline.build.repair import keep_copies, orders_again, remake
from pipeline.build.summary import Summary
from pipeline.build.survey import Survey, sound_copy, survey
from pipeline.config import Config
from pipeline.errors import CheckFailed
from pipeline.packs.archive import Archive
from pipeline.packs.output import Output
from pipeline.site.ledger import Ledger
from pipeline.site.render import refuse_unfit, render
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers, local_workers

CHECKPOINT_SECONDS = 10  # a pack that the index lacks after a kill has to be proved again


def build(
    config: Config,
    request: Request,
    summary: Summary,
    progress: Progress,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> None:
    """Fills in the summary as it goes, so that a failed build has one too."""
    refuse_unfit(config, request.out)
    with Output(request.out).locked(), local_workers(jobs) as local, ExitStack() as connections:
        with summary.stages.stage("plan"):
            archive = Archive(request.out)
            ledger = Ledger(archive.output)
            found = survey(archive, ledger, request, local, progress)
            config = with_generators(config, archive.entries, progress)
            summary.in_archive = len(archive.entries)
            recovered, losses = [], found.losses()
            guards.refuse_default_seed(config, archive, losses)
            guards.check_secret(config, archive, request.refresh_future, progress)
            if request.rewrite_history:
                _drop_removed_games(config, archive, found, progress)
            elif losses:
                recovered = list(recover(config, archive, ledger, found, local, progress))
                archive.entries |= {pack.entry.path: pack.entry for pack in recovered}
                found.look_again(archive, ledger, request.today)
            plan = make_plan(config, request, archive.entries, found.released)
            _guard(request, found, plan, progress)
            try_boards(config, plan.pending, progress)
            refreshed = {*plan.withdrawn, *(order.path for order in plan.orders)}
            damaged = [archive.entries[path] for path in found.damaged if path not in refreshed]
            repairs = list(orders_again(config, damaged))
        makers = (
            connections.enter_context(_cluster(scheduler, [*repairs, *plan.orders])) if scheduler else local
        )
        keep_copies(archive, found.altered, progress)  # nothing is written before this line
        _mend(found, recovered, archive, summary)
        _repair(repairs, archive, makers, progress, summary)
        summary.damaged = [entry.path for entry in damaged if archive.damage(entry)]
        if request.rewrite_history and summary.damaged:
            _give_up(archive, summary, progress)
            plan = make_plan(config, request, archive.entries, found.released)
        guards.note_early_days(config, request, progress)
        for note in plan.notes:
            progress.note(note)
        orders = [with_kept(order, archive) for order in plan.orders]
        _unlist_what_changes(archive, ledger, plan)  # even an empty index marks the folder as ours
        _make_packs(orders, archive, ledger, makers, progress, summary)
        archive.released = found.released.latest(archive.entries.values())
        archive.save()
        with summary.stages.stage("render"):
            render(config, archive, ledger, found.released, summary.damaged, local, progress)
        archive.output.finish()
    summary.in_archive, summary.files_written = len(archive.entries), archive.output.written


def _cluster(address: str, orders: list[Order]) -> Workers:
    from pipeline.workers.cluster import Cluster

    return Cluster(address, {order.recipe.key for order in orders})


def _drop_removed_games(config: Config, archive: Archive, found: Survey, progress: Progress) -> None:
    """A game that is disabled, and has no pack left, is meant to go, although the index could remake it."""
    for game in (game for game, settings in config.games.items() if not settings.enabled):
        own = {path for path, entry in archive.entries.items() if entry.game == game}
        if own and own <= set(found.damaged) - set(found.altered):
            progress.note(f"Giving up {game}: it is disabled, and its packs are gone.")
            found.damaged = [path for path in found.damaged if path not in own]
            archive.entries = {path: entry for path, entry in archive.entries.items() if path not in own}


def _guard(request: Request, found: Survey, plan: Plan, progress: Progress) -> None:
    if request.rewrite_history:
        for loss in found.losses():
            progress.note(f"Giving up {loss}")
    else:
        guards.refuse_losses(found.losses())
        guards.refuse_early_refresh(plan.forbidden)


def _mend(found: Survey, recovered: list[MadePack], archive: Archive, summary: Summary) -> None:
    summary.adopted = found.adopted
    for path in found.mendable:
        if not (data := sound_copy(archive, archive.entries[path])):
            raise CheckFailed(f"{path}: its copy changed during the build. Run the command again.")
        archive.output.write(path, data)
        summary.mended += 1
    for entry, data, tally in recovered:
        archive.add(entry, data)
        summary.work.add(tally)
        summary.remade += 1


def _repair(
    orders: list[Order], archive: Archive, workers: Workers, progress: Progress, summary: Summary
) -> None:
    with summary.stages.stage("make packs"):
        for entry, data, tally in remake(orders, workers, progress):
            summary.work.add(tally)
            if entry.sha256 == (published := archive.entries[entry.path]).sha256:
                archive.add(published, data)
                summary.remade += 1


def _give_up(archive: Archive, summary: Summary, progress: Progress) -> None:
    for path in summary.damaged:
        progress.note(f"Giving up {path}: damaged, and it can't be made again.")
        archive.output.remove(path)
        del archive.entries[path]
    summary.damaged = []


def _hold(archive: Archive, ledger: Ledger, new: Iterable[str] = ()) -> None:
    ledger.hold(archive.entries[path] for path in [*ledger.held, *new] if path in archive.entries)


def _unlist_what_changes(archive: Archive, ledger: Ledger, plan: Plan) -> None:
    """Neither the index nor the ledger may hold a hash that its file is about to lose."""
    for path in [*plan.withdrawn, *(order.path for order in plan.orders)]:
        archive.entries.pop(path, None)
    _hold(archive, ledger)
    archive.save()
    for path in plan.withdrawn:
        archive.output.remove(path)


def _make_packs(
    orders: list[Order],
    archive: Archive,
    ledger: Ledger,
    workers: Workers,
    progress: Progress,
    summary: Summary,
) -> None:
    with summary.stages.stage("load solvers"):
        warm_up(orders, workers, progress)
    with summary.stages.stage("pick seeds"):
        seeded = with_picked_seeds(orders, workers, progress, archive)
    with summary.stages.stage("make packs"):
        saved = time.monotonic()
        for _, (entry, data, tally) in progress.track(workers.map(fill, seeded), "Making packs", len(orders)):
            summary.work.add(tally)
            archive.add(entry, data)
            summary.made += 1
            if time.monotonic() - saved > CHECKPOINT_SECONDS:
                _hold(archive, ledger, (order.path for order in orders))
                archive.save()
                saved = time.monotonic()
        _hold(archive, ledger, (order.path for order in orders))
