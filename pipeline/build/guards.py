"""Catches an operator's slips, before the build has written anything."""

from collections.abc import Sequence

from pipeline.config import Config
from pipeline.config.load import USUAL_FILE
from pipeline.errors import BadInput, CheckFailed
from pipeline.games.grid import Size
from pipeline.generation.recipe import Recipe
from pipeline.packs.archive import Archive
from pipeline.packs.calendar import last_calendar
from pipeline.packs.index import dailies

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
    latest = [
        entry for game in config.games for entry in [*dailies(archive.entries.values(), game).values()][-1:]
    ]
    return bool(latest) and not any(
        entry.recipe == Recipe.of(config, entry.game).hash(map(Size.parse, entry.sizes)) for entry in latest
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
