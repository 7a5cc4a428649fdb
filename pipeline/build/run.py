"""A build in three steps: inspect the output folder, plan, and carry out the plan.

Only the last step writes to the site. So a build that is refused changes nothing in it.
"""

from contextlib import ExitStack

from pipeline.build.carry_out import carry_out
from pipeline.build.inspect_folder import inspect_folder
from pipeline.build.plan import Plan, Request, make_plan, with_chosen_generators
from pipeline.build.prove_levels import prove_level_packs
from pipeline.build.restore import restore_in_memory
from pipeline.build.seed_checks import refuse_default_seed, refuse_other_secret
from pipeline.build.summary import Summary
from pipeline.build.trials import run_trials
from pipeline.config import Config
from pipeline.packs.level_packs import read_level_pack
from pipeline.packs.site_folder import SiteFolder
from pipeline.site.file_list import FileList
from pipeline.site.render import check_output_folder, check_theme
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers, local_workers


def build(
    config: Config,
    request: Request,
    summary: Summary,
    progress: Progress,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> None:
    """Fills in `summary` as it goes, so that a failed build has a summary too."""
    check_output_folder(config, request.out)
    check_theme(config)
    level_packs = [read_level_pack(path) for path in config.site.level_packs]
    with (
        SiteFolder(request.out).exclusive_access(),
        local_workers(jobs) as workers,
        ExitStack() as connections,
    ):
        with summary.stages.stage("plan"):
            # 1. Inspect: which packs does the folder have, and which can be restored?
            inspection = inspect_folder(request.out, request.today, workers, progress)
            summary.in_archive = len(inspection.archive.entries)
            config = with_chosen_generators(config, inspection.archive, progress)
            refuse_default_seed(config, inspection.archive, inspection.loss_messages())
            refuse_other_secret(config, inspection.archive, request.refresh_future, progress)
            inspection = restore_in_memory(config, inspection, request.rewrite_history, workers, progress)

            # 2. Plan: which packs must be made or removed, and will later nights work too?
            plan = make_plan(config, request, inspection.archive, inspection.cutoffs)
            plan.show_messages(progress)
            run_trials(plan.trials, inspection.records.passed_trials, workers, progress)
            prove_level_packs(level_packs, FileList(SiteFolder(request.out)), workers, progress)

        # 3. Carry out: write the packs, then everything that is derived from them.
        pack_workers = connections.enter_context(_cluster(scheduler, plan)) if scheduler else workers
        carry_out(config, inspection, plan, level_packs, summary, workers, pack_workers, progress)


def _cluster(address: str, plan: Plan) -> Workers:
    from pipeline.workers.cluster import Cluster

    return Cluster(address, {order.recipe.key for order in plan.orders})
