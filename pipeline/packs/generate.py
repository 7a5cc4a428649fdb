"""Makes the pack of `puzzlepack generate`, which belongs to no site."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pipeline.config import Config
from pipeline.config.edits import read_sketch
from pipeline.config.games import generator_defaults, size_fault
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Size
from pipeline.games.protocol import SketchSlot, Slot
from pipeline.generation.choose_generator import seed_with_version, version_for_request
from pipeline.generation.distinct_puzzles import Stream, distinct_puzzles
from pipeline.generation.puzzles import numbered_seeds
from pipeline.generation.recipe import Recipe
from pipeline.packs.exclusion import excluded_boards
from pipeline.packs.format import Pack, new_pack
from pipeline.support.progress import Progress
from pipeline.support.text import one_of
from pipeline.workers.pools import Workers

MAX_COUNT = 1000


def generate_pack(
    config: Config,
    game: str,
    size: str | None,
    difficulty: str | None,
    *,
    seed: str | None,
    count: int,
    generator: int | None,
    progress: Progress,
    exclude: Sequence[str] = (),
    sort: bool = False,
    sketch: Path | None = None,
) -> Pack[Any]:
    """Takes the arguments as the user typed them, and checks them."""
    if "," in f"{size}{difficulty}":
        raise BadInput("give one size and one difficulty; a book can mix several")
    try:
        game = one_of(game, GAMES, "game")
        slot = _slot(game, size, difficulty, sketch)
        seed = None if seed is None else str(seed).encode().decode()
    except ValueError as error:
        raise BadInput(str(error)) from error
    if not 1 <= count <= MAX_COUNT:
        raise BadInput(f"the count must be from 1 to {MAX_COUNT:,}")
    if isinstance(slot, SketchSlot):
        recipe = Recipe.of(config, game, _version_for_sketches(game, generator))
        for note in slot.sketch.notes:
            progress.note(f"{sketch}: {note}.")
    else:
        version = version_for_request(config, game, slot.size, generator, seed, progress)
        recipe = Recipe.of(config, game, version)
        if fault := size_fault(game, version, slot.size, recipe.calibration):
            raise BadInput(fault)
    seed = seed_with_version(secrets.token_hex(8), recipe.version) if seed is None else seed
    excluded = excluded_boards(exclude, game, [slot.size], progress)
    puzzles = distinct_puzzles(
        recipe, [Stream(slot, numbered_seeds(seed), count)], excluded, Workers(), progress
    )[slot]
    if sort:
        puzzles.sort(key=GAMES[game].exports.score)
    return new_pack(game, None, recipe.hash([slot.size]), config.licence, puzzles)


def _slot(game: str, size: str | None, difficulty: str | None, sketch: Path | None) -> Slot | SketchSlot:
    wanted_size = None if size is None else Size.parse(size)
    level = None if difficulty is None else one_of(difficulty, LEVELS, "difficulty")
    if sketch:
        slot = SketchSlot(read_sketch(game, sketch), level)
        if wanted_size and wanted_size != slot.size:
            raise ValueError(f"the sketch in {sketch} is {slot.size}, not {wanted_size}; leave out the size")
        return slot
    if not wanted_size:
        alternative = ", or a sketch with --sketch" if GAMES[game].sketches else ""
        raise ValueError(f"give a size, as in --size {generator_defaults(game, 1).sizes[0]}{alternative}")
    if not level:
        raise ValueError(f"give a difficulty with --difficulty: {', '.join(LEVELS)}")
    return Slot(wanted_size, level)


def _version_for_sketches(game: str, requested: int | None) -> int:
    sketches = GAMES[game].sketches
    assert sketches
    if requested not in (None, sketches.version):
        raise BadInput(f"only generator {sketches.version} finishes sketches; leave out --generator")
    return sketches.version
