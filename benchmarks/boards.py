"""The targets for single Numberlink boards, in CPU time in this process."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from benchmarks.builds import TODAY
from benchmarks.table import Row
from pipeline import dates
from pipeline.build.orders import Order
from pipeline.build.plan import slots_of
from pipeline.config import load_config
from pipeline.games.grid import Size
from pipeline.games.numberlink.calibration import Band
from pipeline.games.numberlink.generate import generate
from pipeline.games.protocol import Slot
from pipeline.making import Recipe, draft, make_puzzle
from pipeline.packs.format import read_pack
from pipeline.schedule import NO_REPEAT_DAYS
from pipeline.tally import Tally

SIZE = Size(8, 8)
NO_BAND = Band(pairs=7, branches=(0, 10**9), min_turns=0, min_detour=0, max_candidates=1000)


def board_rows(site: Path) -> Iterator[Row]:
    recipe = Recipe.of(load_config(Path(os.devnull)), "numberlink")
    package = import_module("numberlink.generator")
    settings = import_module("numberlink.config").GeneratorConfig
    theirs = _milliseconds(
        lambda n: package.generate_level(settings(width=8, height=8, colors=7, seed=n)), 300
    )
    strict = _milliseconds(lambda n: generate(Slot(SIZE, "hard"), str(n), NO_BAND, 10**9, Counter()), 3000)
    yield _faster("8x8, 7 pairs, proved strict, against the `numberlink` package", 30, strict, theirs)

    packs = map(read_pack, sorted(site.glob("packs/numberlink/*.json")))
    experts = [
        puzzle
        for pack in packs
        for puzzle in pack.puzzles
        if (puzzle.size, puzzle.difficulty) == (SIZE, "expert")
    ]
    search, cp_sat = (
        _milliseconds(lambda n, proof=proof: proof(experts[n]), len(experts))  # type: ignore[misc]
        for proof in (recipe.game.prove, recipe.game.cross_check)
    )
    yield _faster("Our search against CP-SAT on published 8x8 expert boards", 5, search, cp_sat)

    medium = _milliseconds(lambda n: make_puzzle(recipe, Slot(SIZE, "medium"), str(n), Tally()), 500)
    yield _faster("8x8 medium, proved twice, against the package's unproved board", 2, medium, theirs)
    yield _repeats(recipe)


def _milliseconds(work: Callable[[int], object], times: int) -> float:
    work(0)  # loads and compiles
    start = time.process_time()
    for number in range(times):
        work(number)
    return 1000 * (time.process_time() - start) / times


def _faster(what: str, factor: int, ours: float, other: float) -> Row:
    measured = f"{other / ours:.1f}x ({ours:.2f} ms against {other:.1f} ms)"
    return Row(what, f"{factor}x faster", measured, other / ours >= factor)


def _repeats(recipe: Recipe) -> Row:
    """From 8x8 up, days are drawn independently, so only a measurement can show that they don't repeat."""
    days, slots = dates.days(TODAY, TODAY + 3652 * dates.DAY), slots_of((SIZE,))
    days_of = defaultdict(list)
    for day in days:
        for slot in slots:
            seed = Order(recipe, None, day, slots).seed_for(slot)
            days_of[draft(recipe, slot, seed, Tally()).fingerprint].append(day)
    waits = [(later - earlier).days for seen in days_of.values() for earlier, later in pairwise(seen)]
    close = sum(wait <= NO_REPEAT_DAYS for wait in waits)
    measured = f"{close} among {len(days) * len(slots):,} boards ({len(waits)} at any distance)"
    return Row("Repeats within 365 days in ten years of 8x8", "0", measured, not close)
