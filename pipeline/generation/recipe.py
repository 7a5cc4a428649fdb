"""A *recipe* decides a game's puzzles. It is the site's seed, a calibration and a generator."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from pipeline.config import Config
from pipeline.config.games import generator_defaults, generator_fault
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.games.protocol import Game, Generator
from pipeline.generation.choose_generator import seed_with_version
from pipeline.support.text import short_hash

RecipeKey = tuple[str, int]  # the game and the generator


@dataclass(frozen=True)
class Recipe:
    game_name: str
    seed: str = field(repr=False)  # It may be a secret.
    calibration: Any  # the generator's `calibration_model`
    version: int  # of the generator

    @classmethod
    def of(cls, config: Config, game: str, version: int | None = None) -> Self:
        """The config's calibration applies only to the generator that the config names."""
        settings = config.games[game]
        return cls(game, config.seed, settings.calibration, settings.generator).with_version(version)

    def with_version(self, version: int | None) -> Self:
        """Another generator gets its default calibration."""
        if version is None or version == self.version:
            return self
        calibration = generator_defaults(self.game_name, version).calibration
        return replace(self, calibration=calibration, version=version)

    @property
    def key(self) -> RecipeKey:
        """Identifies the recipe within one build."""
        return self.game_name, self.version

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.game_name]

    @property
    def generator(self) -> Generator[Any, Any]:
        if fault := generator_fault(self.game_name, self.version):
            raise BadInput(
                f"A worker can't be used: {fault}. Install the same version of Puzzlepack everywhere."
            )
        return self.game.generators[self.version]

    def hash(self, sizes: Iterable[Size]) -> str:
        """The hash for a pack of these sizes. For generator 1, it has to include every size."""
        levels = self.calibration.levels
        used = levels if self.version == 1 else {size: levels[size] for size in sizes if size in levels}
        calibration = self.calibration.model_copy(update={"levels": used}).model_dump(mode="json")
        return short_hash(json.dumps([self.game_name, self.seed, calibration, self.version], sort_keys=True))

    def seed_for(self, *purpose: object) -> str:
        """A puzzle's seed is published, so it must not give away the site's."""
        digits = short_hash(json.dumps([self.seed, self.game_name, *map(str, purpose)]))
        return seed_with_version(digits, self.version)
