"""What the rest of the pipeline knows about a game and its generators.

Every method imports its solvers only when it is called, since they load slowly.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pipeline.games.drawing import Shape
from pipeline.games.grid import Level, Size
from pipeline.games.proof import ProofResult
from pipeline.games.puzzle import Puzzle
from pipeline.games.settings import Levels, Settings

GamePuzzle = TypeVar("GamePuzzle", bound=Puzzle)
Calibration = TypeVar("Calibration", bound=Settings)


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


class Generator(Protocol[GamePuzzle, Calibration]):
    """One version of how a game's puzzles are made. Once released, it never changes what it gives.

    Its default sizes and calibration are in config/<game>-<version>.yaml. A calibration has `levels`, a
    mapping from each calibrated size to its `Levels`.
    """

    calibration_model: type[Calibration]
    size_limits: tuple[Size, Size]

    def generate(
        self, slot: Slot, seed: str, calibration: Calibration, rejected: Counter[str]
    ) -> GamePuzzle | None:
        """A puzzle proved by the game's own solver, or None once the budget is spent."""

    def measures_the_same(self, puzzle: GamePuzzle) -> bool:
        """Whether measuring a proved puzzle again gives its stored metrics."""

    def runs_out(self, size: Size) -> bool:
        """Whether this size has so few boards that independent daily draws would repeat."""

    def calibrate(self, size: Size) -> Levels[Any]:
        """Derive settings for a size."""


class Game(Protocol[GamePuzzle]):
    """The rules, proofs, fingerprint and formats, which hold for the puzzles of every generator."""

    name: str
    puzzle_model: type[GamePuzzle]
    generators: Mapping[int, Generator[GamePuzzle, Any]]  # by version, from 1
    exports: Exports[GamePuzzle]

    def rules_fault(self, puzzle: GamePuzzle) -> str | None:
        """What is wrong with the stored solution, found with no solver. Proofs assume that nothing is."""

    def prove(self, puzzle: GamePuzzle) -> ProofResult:
        """With the game's own solver."""

    def cross_check(self, puzzle: GamePuzzle) -> ProofResult:
        """With CP-SAT."""

    def fingerprint(self, puzzle: GamePuzzle) -> str: ...
