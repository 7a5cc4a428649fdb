"""What the rest of the pipeline knows about a game and its generators.

Every method imports its solvers only when it is called, since they load slowly.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pipeline.games.drawing import Guide, Shape
from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.proof import ProofResult
from pipeline.games.puzzle import Puzzle
from pipeline.games.settings import Levels, Settings
from pipeline.support.wording import one_of

GamePuzzle = TypeVar("GamePuzzle", bound=Puzzle)
Drafted = TypeVar("Drafted", bound=Puzzle, covariant=True)
Calibration = TypeVar("Calibration", bound=Settings)


class Slot(NamedTuple):
    size: Size
    level: Level

    def __str__(self) -> str:
        return f"{self.size} {self.level}"

    @classmethod
    def parse(cls, text: str) -> "Slot":
        parts = re.fullmatch(r"\s*(.*[0-9])[\s,-]+([^\W\d]+)\s*", text)
        if not parts:
            raise ValueError("expected a size and a difficulty, such as 8x8 expert")
        return cls(Size.parse(parts[1]), one_of(parts[2], LEVELS, "difficulty"))


@dataclass(frozen=True)
class Exports(Generic[GamePuzzle]):
    """The forms that a game's puzzles can take besides JSON."""

    texts: Mapping[str, Callable[[GamePuzzle], str]] = field(default_factory=dict)
    draw: Callable[[GamePuzzle, bool], list[Shape]] | None = None  # the flag asks for the answer
    guide: Callable[[], Guide] | None = None  # the pictures that open a book
    score: Callable[[GamePuzzle], int] = lambda puzzle: 0  # rises with difficulty, and gives a playing order


class DrawnBoard(NamedTuple):
    """An editor's board, read but not yet solved."""

    path: Path
    size: Size
    seed: str  # from `drawn_seed`
    content: Any  # the game's own
    notes: tuple[str, ...] = ()  # on how it was read


class OwnBoards(Protocol[Drafted]):
    """How a game takes boards that an editor drew. Both methods raise BadInput for one that won't do."""

    def read(self, path: Path) -> DrawnBoard: ...

    def draft(
        self, drawn: DrawnBoard, slot: Slot, version: int, calibration: Any
    ) -> tuple[Drafted, list[str]]:
        """Proved by the game's own solver and graded as by that generator, with notes for the editor."""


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

    def load_provers(self) -> None:
        """Compile the kernels that `generate` comes to last, so that a second core can share the wait."""
        return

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
    own_boards: OwnBoards[GamePuzzle] | None = None

    def rules_fault(self, puzzle: GamePuzzle) -> str | None:
        """What is wrong with the stored solution, found with no solver. Proofs assume that nothing is."""

    def prove(self, puzzle: GamePuzzle) -> ProofResult:
        """With the game's own solver."""

    def cross_check(self, puzzle: GamePuzzle) -> ProofResult:
        """With CP-SAT."""

    def fingerprint(self, puzzle: GamePuzzle) -> str: ...
