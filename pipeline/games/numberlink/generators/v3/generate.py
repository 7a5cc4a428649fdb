"""Turns a seed into a puzzle that the grader has finished and our own solver has proved."""

from collections import Counter

from pipeline.games.numberlink.generators.v3 import RECTANGLE_BUDGET_FACTOR, LevelSettings, wants_strict
from pipeline.games.numberlink.generators.v3.finder import Finder
from pipeline.games.numberlink.grading.kernel import grade_of
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle, draft_puzzle, metrics_of
from pipeline.games.protocol import Slot
from pipeline.games.rng import random_below, seeded

# The number of pairs is picked before the search, so that every number in the range is about equally common.
# Some numbers seldom reach the level. So the budget is split into this many parts, and each part picks again.
PICKS = 20


def generate(
    slot: Slot, seed: str, settings: LevelSettings, max_nodes: int, rejected: Counter[str]
) -> NumberlinkPuzzle | None:
    strict, rng = wants_strict(*slot), seeded("numberlink 3", slot, seed)
    finder, (fewest, most) = Finder(slot.size, settings, strict, max_nodes), settings.pairs
    picks = PICKS if slot.size.width == slot.size.height else PICKS * RECTANGLE_BUDGET_FACTOR
    for part in range(picks):
        candidates = (settings.max_candidates + part) // picks
        if finder.find(fewest + random_below(rng, most - fewest + 1), candidates, rng, rejected):
            solution, graded = finder.solution(), grade_of(finder.records.grader)
            metrics = metrics_of(finder.counts, solution, graded.score)
            return draft_puzzle(slot, seed, 3, solution, metrics, graded.technique, strict=strict)
    return None
