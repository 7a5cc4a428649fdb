"""Measures how long single Numberlink boards take to make and prove, in this process's CPU time."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

from benchmarks import Row
from benchmarks.builds import DAY, TODAY
from pipeline import api
from pipeline.config import load_config
from pipeline.errors import BadInput
from pipeline.games.grid import LEVELS, Size
from pipeline.games.numberlink.generators.v1 import LevelSettings
from pipeline.games.numberlink.generators.v1.generate import generate
from pipeline.games.numberlink.generators.v3.generate import generate as generate_3
from pipeline.games.numberlink.grading import grade
from pipeline.games.numberlink.reading.sources import read_source
from pipeline.games.protocol import Slot
from pipeline.generation.puzzles import draft, make_puzzle
from pipeline.generation.recipe import Recipe
from pipeline.generation.schedule import NO_REPEAT_DAYS
from pipeline.support.tally import Tally

SIZE = Size(8, 8)
ANY_LEVEL = LevelSettings(pairs=7, branches=(0, 10**9), min_turns=0, min_detour=0, max_candidates=1000)


def board_rows(site: Path, corpus: Path | None) -> Iterator[Row]:
    recipe = Recipe.of(load_config(Path(os.devnull)), "numberlink", 3)
    yield from _against_the_numberlink_package(recipe)
    yield from _proofs(recipe, site)
    yield _strict_boards_a_second(recipe)
    for generator, side in (2, 15), (3, 15), (3, 20):
        yield _month_of_experts(
            Recipe.of(load_config(Path(os.devnull)), "numberlink", generator), Size(side, side)
        )
    yield _repeats(recipe)
    yield _against_published_boards(recipe, corpus)


def _mean_time(work: Callable[[int], object], times: int) -> str:
    work(0)  # This loads and compiles the solvers.
    start = time.process_time()
    for number in range(times):
        work(number)
    return f"{1000 * (time.process_time() - start) / times:.2f} ms"


def _daily_seeds(recipe: Recipe, size: Size, days: int) -> Iterator[tuple[date, Slot, str]]:
    for day in (TODAY + number * DAY for number in range(days)):
        for slot in (Slot(size, level) for level in LEVELS):
            yield day, slot, recipe.seed_for(slot, day)


def _against_the_numberlink_package(recipe: Recipe) -> Iterator[Row]:
    generate_level = import_module("numberlink.generator").generate_level
    settings = import_module("numberlink.config").GeneratorConfig
    yield Row(
        "8x8 with 7 pairs, not proved, by the `numberlink` package",
        _mean_time(lambda n: generate_level(settings(width=8, height=8, colors=7, seed=n)), 300),
    )
    yield Row(
        "8x8 with 7 pairs, proved strict by our own engine",
        _mean_time(lambda n: generate(Slot(SIZE, "hard"), str(n), ANY_LEVEL, 10**9, Counter()), 3000),
    )
    yield Row(
        "8x8 medium, graded and proved twice",
        _mean_time(lambda n: make_puzzle(recipe, Slot(SIZE, "medium"), str(n), Tally()), 500),
    )


def _proofs(recipe: Recipe, site: Path) -> Iterator[Row]:
    packs = map(api.read_pack, sorted(site.glob("packs/numberlink/*.json")))
    puzzles = (puzzle for pack in packs for puzzle in pack.puzzles)
    experts = [puzzle for puzzle in puzzles if (puzzle.size, puzzle.difficulty) == (SIZE, "expert")]
    game, times = recipe.game, len(experts)
    yield Row(
        "Proving an 8x8 expert with our own engine", _mean_time(lambda n: game.prove(experts[n]), times)
    )
    yield Row("Proving an 8x8 expert with CP-SAT", _mean_time(lambda n: game.cross_check(experts[n]), times))


def _strict_boards_a_second(recipe: Recipe) -> Row:
    """The boards are graded too, because generator 3 always does that. Any grade is accepted."""
    slot = Slot(Size(15, 15), "expert")
    changes = {"pairs": (12, 12), "score": (0, 10**9), "min_turns": 0, "min_detour": 0}
    settings = recipe.calibration.levels[slot.size].expert.model_copy(update=changes)
    return Row(
        "15x15 with 12 pairs, proved strict by our own engine",
        _mean_time(
            lambda n: generate_3(slot, str(n), settings, recipe.calibration.max_nodes, Counter()), 100
        ),
    )


def _month_of_experts(recipe: Recipe, size: Size) -> Row:
    slot, seconds, pairs = Slot(size, "expert"), [], []
    make_puzzle(recipe, Slot(size, "easy"), "warm up", Tally())
    for day in (TODAY + number * DAY for number in range(31)):
        start = time.process_time()
        puzzle = make_puzzle(recipe, slot, recipe.seed_for(slot, day), Tally())
        seconds.append(time.process_time() - start)
        pairs.append(len(puzzle.solution))  # type: ignore[attr-defined]
    measured = f"{mean(seconds):.2f} s (slowest {max(seconds):.1f} s), with {mean(pairs):.1f} pairs"
    return Row(f"{size} expert of generator {recipe.version}, graded and proved twice", measured)


def _repeats(recipe: Recipe) -> Row:
    """From 8x8 up, each day is drawn independently, so only a measurement can show that none repeats."""
    days_of = defaultdict(list)
    for day, slot, seed in _daily_seeds(recipe, SIZE, days=3653):
        days_of[draft(recipe, slot, seed, Tally()).fingerprint].append(day)
    gaps = [(later - earlier).days for days in days_of.values() for earlier, later in pairwise(days)]
    close, boards = sum(gap <= NO_REPEAT_DAYS for gap in gaps), sum(map(len, days_of.values()))
    measured = f"{len(gaps)} among {boards:,} boards ({close} within {NO_REPEAT_DAYS} days)"
    return Row("Repeats in ten years of 8x8", measured)


def _against_published_boards(recipe: Recipe, corpus: Path | None) -> Row:
    what, slot = "Median total what-if length at 10x10", Slot(Size(10, 10), "expert")
    grids = [grid for _, grid in read_source(str(corpus))] if corpus and corpus.is_file() else []
    boards = [grid.board for grid in grids if not isinstance(grid, BadInput)]
    published = [board for board in boards if board.size == slot.size]
    if not published:
        return Row(what, "not measured: no file of 10x10 boards")
    experts = [draft(recipe, slot, str(number), Tally()).board for number in range(365)]  # type: ignore[attr-defined]
    ours, theirs = (
        median(grade(board, strict=True).what_if_length for board in group) for group in (experts, published)
    )
    return Row(what, f"{ours:g} for our experts; {theirs:g} for {len(published)} published boards")
