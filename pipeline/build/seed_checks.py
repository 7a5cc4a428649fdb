"""Stops a build that has the wrong seed, because a day that is published from it can't be taken back."""

from collections.abc import Sequence

from pipeline.config import Config
from pipeline.config.load import DEFAULT_FILE
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.generation.recipe import Recipe
from pipeline.packs.archive import Archive
from pipeline.packs.calendar import CALENDAR_PATH, last_calendar, seed_check
from pipeline.packs.index import IndexEntry, daily_packs
from pipeline.support.progress import Progress


def refuse_default_seed(config: Config, archive: Archive, losses: Sequence[str] = ()) -> None:
    """A job that starts in the wrong folder finds no config, and a failed copy leaves an empty one."""
    if config.names_seed:
        return
    calendar = last_calendar(archive.root)
    has_custom_seed = calendar.own_seed if calendar else _was_built_with_another_seed(config, archive)
    if has_custom_seed:
        cause = "the config names no seed" if config.from_file else f"there is no {DEFAULT_FILE} here"
        refusal = (
            f"{archive.root} was built with a seed of its own, and {cause}. Run this in the site's folder, "
            f"or name its config with --config. To change to the public default, set `seed: {config.seed}`."
        )
        raise BadInput("\n".join([*losses, refusal]))


def refuse_other_secret(config: Config, archive: Archive, allow_new_seed: bool, progress: Progress) -> None:
    """Nobody can read a CI secret back, so a mistyped one would publish puzzles that nobody previewed."""
    if not config.seed_env:
        return
    calendar = last_calendar(archive.root)
    if not calendar:
        if not allow_new_seed and _was_built_with_another_seed(config, archive):
            raise BadInput(
                f"{config.seed_env} is not the seed that {archive.root} was last built with, or else the "
                f"calibration has changed. The build can't tell which, because {CALENDAR_PATH} is missing. "
                "Set the right seed. If you are sure of this one, build once with --refresh-future."
            )
    elif not calendar.seed_check:
        if archive.entries and not _was_built_with_another_seed(config, archive):
            progress.note(
                f"{config.seed_env} has the seed that used to be in the config. Anyone who has seen it "
                "can make the future puzzles. Choose a new seed, and build once with --refresh-future."
            )
    elif calendar.seed_check != seed_check(config) and not allow_new_seed:
        raise BadInput(
            f"{config.seed_env} is not the seed that {archive.root} was last built with. Set it to that "
            "seed. To change the site's seed, build once with --refresh-future."
        )


def _was_built_with_another_seed(config: Config, archive: Archive) -> bool:
    """Judges by the recipes of each game's latest daily pack and of the practice packs that are in use."""
    recent_packs: list[IndexEntry] = []
    for game, settings in config.games.items():
        recent_packs += [*daily_packs(archive.entries.values(), game).values()][-1:]
        recent_packs += [
            entry
            for entry in archive.entries.values()
            if entry.game == game and not entry.date and set(entry.sizes) <= set(map(str, settings.sizes))
        ]
    # A disabled game may have stopped before the seed was last changed.
    recent_packs = [entry for entry in recent_packs if config.games[entry.game].enabled] or recent_packs
    return any(entry.date for entry in recent_packs) and not any(
        _has_recipe(config, each) for each in recent_packs
    )


def _has_recipe(config: Config, entry: IndexEntry) -> bool:
    """Tries every generator, because a day that has only sketches lists the one that finished them."""
    versions = GAMES[entry.game].generators
    return any(entry.was_made_with(Recipe.of(config, entry.game, version)) for version in versions)
