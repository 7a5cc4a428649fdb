"""The interfaces that a game and its generators implement. The rest of the pipeline uses only these.

Solvers are slow to import. An implementation should import them inside the methods that need them.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pipeline.games.drawing import Guide, Shape
from pipeline.games.grid import LEVELS, Level, Size, by_area
from pipeline.games.proof import ProofResult
from pipeline.games.puzzle import Puzzle
from pipeline.games.settings import Levels, Settings
from pipeline.support.text import one_of

GamePuzzle = TypeVar("GamePuzzle", bound=Puzzle)
DraftPuzzle = TypeVar("DraftPuzzle", bound=Puzzle, covariant=True)
Calibration = TypeVar("Calibration", bound=Settings)


class Slot(NamedTuple):
    """A size and a difficulty."""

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


def slots_of(sizes: Iterable[Size], levels: Sequence[Level] = LEVELS) -> tuple[Slot, ...]:
    return tuple(Slot(size, level) for size in sizes for level in levels)


def in_pack_order(slots: Iterable[Slot]) -> tuple[Slot, ...]:
    """Sort the slots by size, and then from easy to expert."""
    return tuple(sorted(slots, key=lambda slot: (by_area(slot.size), LEVELS.index(slot.level))))


@dataclass(frozen=True)
class Exports(Generic[GamePuzzle]):
    """The formats other than JSON in which a game's puzzles can be written."""

    texts: Mapping[str, Callable[[GamePuzzle], str]] = field(default_factory=dict)
    draw: Callable[[GamePuzzle, bool], list[Shape]] | None = None  # Its second argument adds the solution.
    guide: Callable[[], Guide] | None = None  # the pictures that teach the game in a book
    score: Callable[[GamePuzzle], int] = lambda puzzle: 0  # sorts puzzles from easy to hard
    picture: Callable[[GamePuzzle, bool], list[Shape]] | None = None
    """Like `draw`, for a game that can't be played on paper. It gives pictures, but no sheets or books."""


class EditorBoard(NamedTuple):
    """An editor's board that has been read from its file, but not solved yet."""

    path: Path
    name: str  # the start of a message about this board, such as its file and line
    size: Size
    seed: str  # from `editor_seed`
    content: Any  # the board, in a type that the game chooses
    notes: tuple[str, ...] = ()  # messages about how the file was read


class EditorBoardSupport(Protocol[DraftPuzzle]):
    """Turns an editor's boards into puzzles. Both methods raise BadInput if a board cannot be used."""

    def read(self, path: Path) -> Iterator[EditorBoard]:
        """Yield the boards of a file, which has at least one."""

    def draft(
        self, editor_board: EditorBoard, level: Level | None, version: int, calibration: Any
    ) -> tuple[DraftPuzzle, list[str]]:
        """Prove the board with the game's own solver, and measure it as generator `version` would.

        Return the draft, and notes for the editor. Without a `level`, it gets the level that it grades as.
        """


class SketchFile(NamedTuple):
    """A partly drawn board that has been read from its file."""

    path: Path
    size: Size
    hash: str  # of the marks, so it doesn't change if the file is saved in another form
    content: Any  # the sketch, in a hashable type that the game chooses
    notes: tuple[str, ...] = ()  # messages about how the file was read


class SketchSlot(NamedTuple):
    """Stands in for a `Slot` when the puzzles are to be finished from a sketch."""

    sketch: SketchFile
    level: Level | None  # None accepts any level.

    def __str__(self) -> str:
        """Seeds are derived from this text, so it doesn't have the file's name."""
        return f"{self.size} {self.level or 'any'} sketch {self.sketch.hash}"

    @property
    def size(self) -> Size:
        return self.sketch.size


class SketchSupport(Protocol[DraftPuzzle]):
    """Finishes sketches. Both methods raise BadInput if the sketch cannot work."""

    version: int  # of the generator that finishes sketches, whichever one makes the other puzzles

    def read(self, path: Path) -> SketchFile: ...

    def finish(self, slot: SketchSlot, seed: str, rejected: Counter[str], *, nearest: bool) -> DraftPuzzle:
        """Return a draft that keeps every mark, with the level that it really has.

        If the level can't be reached, take the nearest one if `nearest` is set, or else raise CheckFailed.
        """


class Generator(Protocol[GamePuzzle, Calibration]):
    """One version of the method that makes a game's puzzles. A published version never changes its output.

    Its default sizes and calibration are in config/<game>-<version>.yaml. A calibration must have the field
    `levels`, which maps each size to its `Levels`.
    """

    calibration_model: type[Calibration]
    size_limits: tuple[Size, Size]
    needs_calibration: bool = True
    """False if the generator derives the levels of any size that its calibration lacks."""
    practice_may_repeat_dailies: bool = False
    """True for the first generators, whose practice packs can contain boards that are also daily puzzles."""

    def generate(
        self, slot: Slot, seed: str, calibration: Calibration, rejected: Counter[str]
    ) -> GamePuzzle | None:
        """Return a draft: a puzzle that the game's own solver has proved. Return None if the budget runs out.

        Each rejected candidate is counted in `rejected`, under the reason.
        """

    def load_provers(self) -> None:
        """Compile the solvers that `generate` uses. A build calls this on a second core, to start sooner."""
        return

    def metrics_match(self, puzzle: GamePuzzle) -> bool:
        """Measure a proved puzzle again, and return whether the result equals its stored metrics."""

    def has_few_boards(self, size: Size) -> bool:
        """Return whether this size has so few boards that independent daily draws would repeat."""

    def spare_boards(self, slot: Slot) -> int | None:
        """Return how many boards each block of the schedule keeps for redraws, or None for one a day."""
        return None

    def calibrate(self, size: Size) -> Levels[Any]:
        """Work out the settings of the four levels for a size."""


class Game(Protocol[GamePuzzle]):
    """A game's rules, proofs, fingerprint and formats. They apply to the puzzles of all its generators."""

    name: str
    puzzle_model: type[GamePuzzle]
    generators: Mapping[int, Generator[GamePuzzle, Any]]  # by version, from 1
    exports: Exports[GamePuzzle]
    editor_boards: EditorBoardSupport[GamePuzzle] | None = None
    sketches: SketchSupport[GamePuzzle] | None = None

    def rules_fault(self, puzzle: GamePuzzle) -> str | None:
        """Check the stored solution without a solver, and return what is wrong with it, or None.

        Call this before `prove` and `cross_check`, which assume that the solution is legal.
        """

    def prove(self, puzzle: GamePuzzle) -> ProofResult:
        """Prove the puzzle's claim with the game's own solver."""

    def cross_check(self, puzzle: GamePuzzle) -> ProofResult:
        """Prove the puzzle's claim with CP-SAT."""

    def fingerprint(self, puzzle: GamePuzzle) -> str: ...
