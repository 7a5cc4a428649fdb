"""Checks now that later nightly builds will succeed, because operators only watch the run after a change.

There is a *trial* for each edit that is still to be applied, and for each level whose calibration differs
from the packaged one. A trial's result depends on the config alone. The file list remembers the trials that
have passed, so each one runs once.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from operator import methodcaller
from typing import NamedTuple

from pipeline.build.orders import Order, make_pack
from pipeline.config import Config
from pipeline.config.games import generator_defaults
from pipeline.config.model import Edit
from pipeline.errors import CheckFailed
from pipeline.games.protocol import Slot
from pipeline.generation.puzzles import draft, make_edited_puzzle
from pipeline.generation.recipe import Recipe
from pipeline.generation.schedule import Block, check_enough_boards, pick_seeds, position_of
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally
from pipeline.support.text import short_hash
from pipeline.workers.pools import Workers

SAMPLE_SEEDS = 10
MAX_FAILED_SEEDS = 2  # A daily puzzle gets many tries, so a level that is this reliable never fails a night.


class EditTrial(NamedTuple):
    recipe: Recipe
    edit: Edit

    @property
    def key(self) -> str:
        edit = self.edit
        return short_hash(f"{self.recipe.hash([edit.slot.size])} {edit.slot} {edit.day} {edit.mark}")

    def run(self) -> list[str]:
        """Makes the edit's puzzle, and returns notes for the editor."""
        edit = self.edit
        if edit.has_file:
            _, notes = make_edited_puzzle(self.recipe, edit, Tally())
            return [f"{edit.where}: {note}." for note in notes]
        recipe, slot = self.recipe, edit.slot
        order = Order(recipe, None, edit.day, (slot,), edits={slot: edit})
        try:
            if recipe.generator.has_few_boards(slot.size):
                number, index = position_of(edit.day, edit.redraw, recipe.generator.spare_boards(slot))
                seeds = pick_seeds(Block(recipe, slot, number, index + 1, patience=1))
                order = replace(order, picked_seeds={slot: seeds[index]})
            make_pack(order)
        except CheckFailed as error:
            advice = "Try another redraw number, or remove the edit."
            raise CheckFailed(f"{edit.where}: this redraw can't be made. {advice}\n{error}") from error
        return []


class LevelTrial(NamedTuple):
    recipe: Recipe
    slot: Slot

    @property
    def key(self) -> str:
        return short_hash(f"{self.recipe.hash([self.slot.size])} {self.slot}")

    def run(self) -> list[str]:
        """Checks that most seeds give a puzzle, and that the level has enough different boards."""
        failures = 0
        for number in range(SAMPLE_SEEDS):
            try:
                draft(self.recipe, self.slot, self.recipe.seed_for(self.slot, "trial", number), Tally())
            except CheckFailed:
                if (failures := failures + 1) > MAX_FAILED_SEEDS:
                    raise
        if self.recipe.generator.has_few_boards(self.slot.size):
            check_enough_boards(self.recipe, self.slot)
        return []


Trial = EditTrial | LevelTrial


def level_trials(config: Config, game: str) -> Iterator[LevelTrial]:
    """The packaged levels need no trial, because the tests cover them."""
    recipe = Recipe.of(config, game)
    configured, packaged = recipe.calibration, generator_defaults(game, recipe.version).calibration
    shared_keys_differ = configured.model_copy(update={"levels": packaged.levels}) != packaged
    for slot in config.games[game].slots:
        usual, own = packaged.levels.get(slot.size), configured.levels.get(slot.size)
        if shared_keys_differ or not usual or usual[slot.level] != own[slot.level]:
            yield LevelTrial(recipe, slot)


def run_trials(
    trials: Mapping[str, Sequence[Trial]], passed: Collection[str], workers: Workers, progress: Progress
) -> None:
    """Raises an error if one fails."""
    due = [trial for of_game in trials.values() for trial in of_game if trial.key not in passed]
    results = workers.map(methodcaller("run"), due)
    for _, notes in progress.track(results, "Testing new edits and levels", len(due)):
        for note in notes:
            progress.note(note)
