import os
from collections import defaultdict
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest

from pipeline.build.orders import Order, with_picked_seeds
from pipeline.build.plan import slots_of
from pipeline.config import load_config
from pipeline.games.grid import Size
from pipeline.games.protocol import Slot
from pipeline.generation import schedule
from pipeline.generation.puzzles import draft
from pipeline.generation.recipe import Recipe
from pipeline.support import dates
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally
from pipeline.workers.pools import Workers


def boards(side, days, generator=1):
    recipe = Recipe.of(load_config(Path(os.devnull)), "numberlink", generator)
    orders = [Order(recipe, None, day, slots_of((Size(side, side),))) for day in days]
    return [
        (order.day, draft(recipe, slot, order.seed_for(slot), Tally()).fingerprint)
        for order in with_picked_seeds(orders, Workers(), Progress())
        for slot in order.slots
    ]


@pytest.mark.parametrize("generator", [1, 2])
@pytest.mark.parametrize("side", [5, 6, 7, 8])
def test_two_years_have_no_failed_slot_and_no_repeat_within_365_days(side, generator):
    days_of = defaultdict(list)
    for day, fingerprint in boards(side, dates.days(date(2027, 1, 1), date(2028, 12, 31)), generator):
        days_of[fingerprint].append(day)
    assert sum(map(len, days_of.values())) == 731 * 4
    waits = [(later - earlier).days for days in days_of.values() for earlier, later in pairwise(days)]
    assert all(wait > 365 for wait in waits)
    if side == 5:
        assert waits, "5x5 boards do come back, so this test has repeats to look at"


def test_a_day_does_not_depend_on_which_others_are_built_with_it():
    days = dates.days(date(2029, 3, 12), date(2029, 3, 17))
    assert len({schedule.place_in_block(day)[0] for day in days}) == 2
    assert boards(5, days) == [board for day in days for board in boards(5, [day])]


def test_a_block_taken_up_anywhere_has_the_same_seeds():
    recipe, slot = Recipe.of(load_config(Path(os.devnull)), "numberlink"), Slot(Size(5, 5), "expert")
    block = schedule.Block(recipe, slot, 4000, schedule.BLOCK_DAYS)
    seeds = schedule.pick_seeds(block)
    picks = tuple(schedule.Picked(seed, draft(recipe, slot, seed, Tally()).fingerprint) for seed in seeds)
    for known in picks[:120], picks, (picks[0], schedule.Picked("not of this stream", picks[9].fingerprint)):
        assert schedule.pick_seeds(replace(block, known=known)) == seeds
