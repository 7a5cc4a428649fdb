"""Chooses the generator. A seed that somebody chose keeps its puzzles, and anything new gets the newest."""

import re

from pipeline.config import Config
from pipeline.config.games import generator_fault, is_in_range
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.games.puzzle import EDITOR_SEED
from pipeline.support.progress import Progress

SEED_WITH_VERSION = re.compile(r"g([2-9]|[1-9][0-9])-[0-9a-f]{16}(/[0-9]+)*")


def seed_with_version(digits: str, version: int) -> str:
    """From generator 2 on, a seed that we generate begins with its version, so `--generator` isn't needed."""
    return digits if version == 1 else f"g{version}-{digits}"


def newest(game: str) -> int:
    return max(GAMES[game].generators)


def version_for_site(config: Config, game: str, latest_in_archive: int | None, progress: Progress) -> int:
    """`latest_in_archive` is the generator of the game's latest pack, if the archive has one."""
    if not config.from_file:
        return _checked(game, latest_in_archive or newest(game))
    settings = config.games[game]
    if settings.enabled and not settings.names_generator:
        _note_newest(game, settings.generator, f"`generator: {newest(game)}` under games.{game}", progress)
    return settings.generator


def version_for_request(
    config: Config, game: str, size: Size, requested: int | None, seed: str | None, progress: Progress
) -> int:
    """For `generate` and `calibrate`."""
    if EDITOR_SEED.fullmatch(seed or ""):
        raise BadInput(
            f"{seed} marks a board that an editor drew, and no seed gives that. Export it from its pack."
        )
    if requested is not None:
        return _checked(game, requested)
    if config.games[game].names_generator:
        return config.games[game].generator
    if mark := SEED_WITH_VERSION.fullmatch(seed or ""):
        return _checked(game, int(mark[1]))
    able = [version for version in GAMES[game].generators if is_in_range(game, version, size)]
    if (config.from_file or seed is not None) and able:
        _note_newest(game, able[0], f"--generator {newest(game)}", progress)
        return able[0]
    return newest(game)


def _checked(game: str, version: int) -> int:
    if fault := generator_fault(game, version):
        raise BadInput(fault)
    return int(version)


def _note_newest(game: str, used: int, choice: str, progress: Progress) -> None:
    if used < newest(game):
        progress.note(
            f"{game}: using generator {used}, so that your seed gives the same puzzles as before. "
            f"For the newest, use {choice}."
        )
