import json
import os
from collections import defaultdict
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest

from pipeline.build.orders import Order, make_pack, slots_of, with_picked_seeds
from pipeline.config import load_config
from pipeline.games.grid import Size
from pipeline.games.protocol import Slot
from pipeline.generation import schedule
from pipeline.generation.choose_generator import newest
from pipeline.generation.puzzles import draft
from pipeline.generation.recipe import Recipe
from pipeline.support import dates
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally
from pipeline.workers.pools import Workers

NEWEST = newest("numberlink")
GENERATORS = [1, 2, 3]
SCARCEST = Slot(Size(5, 5), "easy")
# The test of 365 days makes all of this block, so the other tests of the scarcest level can share its drafts.
BLOCK, _ = schedule.position_of(date(2028, 1, 1))


def recipe_of(generator):
    return Recipe.of(load_config(Path(os.devnull)), "numberlink", generator)


def boards(slots, days, generator=NEWEST):
    recipe = recipe_of(generator)
    orders = [Order(recipe, None, day, slots) for day in days]
    return [
        (order.day, draft(recipe, slot, order.seed_for(slot), Tally()).fingerprint)
        for order in with_picked_seeds(orders, Workers(), Progress())
        for slot in order.slots
    ]


def days_between_repeats(dailies):
    days_of = defaultdict(list)
    for day, fingerprint in dailies:
        days_of[fingerprint].append(day)
    return [(later - earlier).days for days in days_of.values() for earlier, later in pairwise(days)]


@pytest.mark.slow
def test_the_scarcest_level_repeats_no_board_within_365_days(shared_drafts):
    dailies = boards((SCARCEST,), dates.days(date(2027, 1, 1), date(2028, 12, 31)))
    waits = days_between_repeats(dailies)
    assert len(dailies) == 731
    assert waits, "5x5 boards do come back, so this test has repeats to look at"
    assert min(waits) > 365


@pytest.mark.slow
@pytest.mark.parametrize("generator", GENERATORS)
@pytest.mark.parametrize("slot", slots_of(Size(side, side) for side in (5, 6, 7)), ids=str)
def test_every_packaged_small_level_can_fill_any_block(slot, generator):
    schedule.check_enough_boards(recipe_of(generator), slot)


@pytest.mark.slow
@pytest.mark.parametrize("slot", slots_of([Size(5, 5)]), ids=str)
def test_every_redraw_of_5x5_has_a_spare_board(slot):
    recipe = recipe_of(NEWEST)
    spares = recipe.generator.spare_boards(slot)
    for number in range(BLOCK, BLOCK + schedule.CLASSES):
        last = max(schedule.position_of(day, 1, spares)[1] for day in schedule.days_of_block(number))
        seeds = schedule.pick_seeds(schedule.Block(recipe, slot, number, last + 1, patience=1))
        assert len(seeds) == schedule.BLOCK_DAYS + spares


@pytest.mark.slow
@pytest.mark.parametrize("generator", GENERATORS)
def test_a_year_of_8x8_has_no_failed_slot_and_no_repeat(generator):
    dailies = boards(slots_of([Size(8, 8)]), dates.days(date(2027, 1, 1), date(2028, 1, 1)), generator)
    assert (len(dailies), days_between_repeats(dailies)) == (366 * 4, [])


@pytest.mark.slow
def test_a_day_does_not_depend_on_which_others_are_built_with_it():
    days, slots = dates.days(date(2029, 3, 12), date(2029, 3, 17)), (Slot(Size(5, 5), "easy"),)
    assert len({schedule.position_of(day)[0] for day in days}) == 2
    assert boards(slots, days) == [board for day in days for board in boards(slots, [day])]


@pytest.mark.slow
def test_a_block_taken_up_anywhere_has_the_same_seeds(shared_drafts):
    recipe, slot = recipe_of(NEWEST), SCARCEST
    block = schedule.Block(recipe, slot, BLOCK, 60)
    seeds = schedule.pick_seeds(block)
    picks = tuple(
        schedule.SeedAndBoard(seed, draft(recipe, slot, seed, Tally()).fingerprint) for seed in seeds
    )
    for known in (
        picks[:40],
        picks,
        (picks[0], schedule.SeedAndBoard("not of this stream", picks[9].fingerprint)),
    ):
        assert schedule.pick_seeds(replace(block, known=known)) == seeds


@pytest.mark.slow
@pytest.mark.parametrize("is_older_generator", [True, False])
def test_a_new_generator_keeps_practice_and_dailies_apart(shared_drafts, monkeypatch, is_older_generator):
    recipe = recipe_of(NEWEST)
    monkeypatch.setattr(recipe.generator, "practice_may_repeat_dailies", is_older_generator, raising=False)
    practice = json.loads(make_pack(Order(recipe, None, None, (SCARCEST,), 24)).data)["puzzles"]
    dailies = boards((SCARCEST,), schedule.days_of_block(BLOCK))
    shared = {puzzle["fingerprint"] for puzzle in practice} & {fingerprint for _, fingerprint in dailies}
    assert (len(practice), bool(shared)) == (24, is_older_generator)
