"""What the rest of the pipeline knows about a game."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pipeline.games.calibration import Levels, Settings
from pipeline.games.drawing import Shape
from pipeline.games.grid import Level, Size
from pipeline.games.puzzle import Puzzle

GamePuzzle = TypeVar("GamePuzzle", bound=Puzzle)
GameCalibration = TypeVar("GameCalibration", bound=Settings)


class Slot(NamedTuple):
    size: Size
    level: Level

    def __str__(self) -> str:
        return f"{self.size} {self.level}"


@dataclass(frozen=True)
class Exports(Generic[GamePuzzle]):
    """The forms that a game's puzzles can take besides JSON."""

    texts: Mapping[str, Callable[[GamePuzzle], str]] = field(default_factory=dict)
    draw: Callable[[GamePuzzle, bool], list[Shape]] | None = None  # the flag asks for the answer


class Game(Protocol[GamePuzzle, GameCalibration]):
    """A calibration has `levels`, a mapping from each calibrated size to its `Levels`.

    `check_rules` returns what is wrong, or None. The two proofs are run only on puzzles that pass it. They
    return their evidence against the claim, or None once it is proved, and raise CheckFailed otherwise.
    """

    name: str
    generator: int  # goes up whenever a seed would give another puzzle
    puzzle_model: type[GamePuzzle]
    calibration_model: type[GameCalibration]
    size_limits: tuple[Size, Size]
    exports: Exports[GamePuzzle]

    def generate(
        self, slot: Slot, seed: str, calibration: GameCalibration, rejected: Counter[str]
    ) -> GamePuzzle | None:
        """A puzzle proved by the game's own solver, or None once the budget is spent."""

    def check_rules(self, puzzle: GamePuzzle) -> str | None:
        """Replay the stored solution, with no solver."""

    def prove(self, puzzle: GamePuzzle) -> str | None:
        """Prove the claim and measure the metrics again with the game's own solver."""

    def cross_check(self, puzzle: GamePuzzle) -> str | None:
        """Prove the claim with CP-SAT."""

    def fingerprint(self, puzzle: GamePuzzle) -> str: ...

    def runs_out(self, size: Size) -> bool:
        """Whether this size has so few boards that independent daily draws would repeat."""

    def calibrate(self, size: Size) -> Levels[Any]:
        """Derive settings for a size."""
