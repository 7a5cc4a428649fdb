"""Catches an operator's slips, before the build has written anything."""

from collections.abc import Sequence

from pipeline.build.plan import Request
from pipeline.config import Config
from pipeline.config.load import USUAL_FILE
from pipeline.errors import BadInput, CheckFailed
from pipeline.games.grid import Size
from pipeline.generation.recipe import Recipe
from pipeline.packs.archive import Archive
from pipeline.packs.calendar import last_calendar, seed_check
from pipeline.packs.index import dailies
from pipeline.support import dates
from pipeline.support.progress import Progress

DELIBERATELY = "run the build once with --rewrite-history"


def refuse_default_seed(config: Config, archive: Archive, losses: Sequence[str]) -> None:
    """A job that starts in another folder finds no config, and a failed copy leaves an empty one."""
    if config.names_seed or not _has_own_seed(config, archive):
        return
    lack = "the config names none" if config.from_file else f"there is no {USUAL_FILE} here"
    refusal = (
        f"{archive.root} was built with a seed of its own, and {lack}. Run this in the site's folder, or "
        f"name its config with --config. To go on with the public default, set `seed: {config.seed}`."
    )
    raise BadInput("\n".join([*losses, refusal]))


def _has_own_seed(config: Config, archive: Archive) -> bool:
    if calendar := last_calendar(archive.root):
        return calendar.own_seed
    return any(entry.date for entry in archive.entries.values()) and not _made_latest_pack(config, archive)


def _made_latest_pack(config: Config, archive: Archive) -> bool:
    latest = [
        entry for game in config.games for entry in [*dailies(archive.entries.values(), game).values()][-1:]
    ]
    return any(
        entry.recipe == Recipe.of(config, entry.game).hash(map(Size.parse, entry.sizes)) for entry in latest
    )


def check_secret(config: Config, archive: Archive, may_change: bool, progress: Progress) -> None:
    """Nobody can read a CI secret back, so a mistyped one would publish puzzles that nobody previewed."""
    if not config.seed_env or not (calendar := last_calendar(archive.root)):
        return
    if not calendar.seed_check and _made_latest_pack(config, archive):
        progress.note(
            f"{config.seed_env} holds the seed that was in the config, and anyone who has seen that can make "
            "the future puzzles. To prevent it, choose a new one, and build once with --refresh-future."
        )
    if calendar.seed_check not in (None, seed_check(config)) and not may_change:
        raise BadInput(
            f"{config.seed_env} is not the seed that {archive.root} was last built with. Set it to that one, "
            "or, to change the site's seed, build once with --refresh-future."
        )


def note_early_days(config: Config, request: Request, progress: Progress) -> None:
    ahead = config.calendar.days_ahead * dates.DAY
    last, due = request.last or request.today + ahead, dates.today_in(config.calendar.timezone) + ahead
    if config.seed_env and last > due:
        progress.note(
            f"This puts the days up to {last} into {request.out} before their time, and whoever deploys it "
            "gives them away. `puzzlepack preview` shows coming days without that. To take them back, build "
            "once on the real date with --rewrite-history --refresh-future."
        )


def refuse_losses(losses: Sequence[str]) -> None:
    if losses:
        advice = (
            "Nothing was changed: either this config makes other packs, or no record of their hashes is "
            "left. Build with the config that made them, restore them from a backup, or, to give them up, "
            f"{DELIBERATELY}. Days that the config covers are then made again, with the same puzzles only "
            "if the config is the same, and the others are dropped."
        )
        raise CheckFailed("\n".join([*losses, advice]))


def refuse_early_refresh(changes: Sequence[str]) -> None:
    if changes:
        advice = (
            f"Nothing was changed. Check --today and the clock. If nobody has played these, {DELIBERATELY}."
        )
        raise CheckFailed("\n".join([*changes, advice]))
