"""A Numberlink puzzle as a pack stores it, and the functions that create one from a solution."""

from collections.abc import Iterable
from operator import not_
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from pipeline.games.grid import Cell, Size, reading_order
from pipeline.games.numberlink.board import Board, Pair, Rule, Solution, corners_of, fingerprint
from pipeline.games.numberlink.grading import Technique
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Proof, Published, Puzzle, is_absent

if TYPE_CHECKING:
    from pipeline.games.numberlink.kernel_grid import SolverRecord

CLAIMS: dict[Rule, str] = {"cover": "unique-cover", "free": "unique-strict"}
# On a large board with few pairs, CP-SAT needs these two facts to finish. See solvers/cpsat_strict.py.
LEMMAS = ("no-touch", "corner-chains")
MAX_CELLS_WITHOUT_LEMMAS = 100
FIRST_GENERATOR_WITH_LEMMAS = 3


class NumberlinkMetrics(Published):
    forced_moves: int
    """The number of positions in which the measuring solver had one option."""
    branches: int
    """The number of positions in which it had several options."""
    first_branch_depth: int
    """The number of moves that it made before its first branch."""
    nodes: int
    """The number of positions that it visited."""
    turns: int
    """The number of corners in the solution."""
    score: int | None = Field(default=None, exclude_if=is_absent)
    """How much reasoning the board needs, comparable between sizes. Generator 1 leaves it out."""


class NumberlinkPuzzle(Puzzle):
    format_2_fields = ("blocked",)

    proof: Proof
    """The claim is unique-cover or unique-strict, and our own solver is named search."""
    pairs: Annotated[tuple[Pair, ...], Field(min_length=1)]
    """The two ends of each pair, as [x, y]. Pair n is entry n - 1."""
    blocked: tuple[Cell, ...] = Field(default=(), exclude_if=not_)
    """The cells that are not part of the board, in reading order. Absent if the board is a full rectangle."""
    solution: tuple[tuple[Cell, ...], ...]
    """The cells of each pair's path, from its first end to its second."""
    metrics: NumberlinkMetrics
    """Measures of difficulty."""
    technique: Technique | None = Field(default=None, exclude_if=is_absent)
    """The hardest technique that is needed to solve the board. Generator 1 leaves it out."""

    @property
    def board(self) -> Board:
        return Board(self.size, self.pairs, frozenset(self.blocked))

    @property
    def rule(self) -> Rule:
        """The rule under which the solution is claimed to be the only one."""
        return "free" if self.proof.claim == CLAIMS["free"] else "cover"


def board_of(size: Size, solution: Solution, blocked: Iterable[Cell] = ()) -> Board:
    """Return the board whose clues are the ends of these paths."""
    return Board(size, tuple((path[0], path[-1]) for path in solution), frozenset(blocked))


def metrics_of(counts: "SolverRecord", solution: Solution, score: int | None = None) -> NumberlinkMetrics:
    return NumberlinkMetrics(
        forced_moves=int(counts.forced_moves),
        branches=int(counts.branches),
        first_branch_depth=int(counts.first_branch_depth),
        nodes=int(counts.nodes),
        turns=sum(len(corners_of(path)) for path in solution),
        score=score,
    )


def draft_puzzle(
    slot: Slot,
    seed: str,
    generator: int,
    solution: tuple[tuple[Cell, ...], ...],
    metrics: NumberlinkMetrics,
    technique: Technique | None = None,
    *,
    strict: bool,
    blocked: Iterable[Cell] = (),
) -> NumberlinkPuzzle:
    """Create a draft from a solution that our own solver has proved to be the only one."""
    board = board_of(slot.size, solution, blocked)
    board_hash = fingerprint(board)
    is_large = slot.size.area - len(board.blocked) > MAX_CELLS_WITHOUT_LEMMAS
    lemmas = LEMMAS if strict and is_large and generator >= FIRST_GENERATOR_WITH_LEMMAS else None
    return NumberlinkPuzzle(
        id=f"numberlink-{slot.size}-{slot.level}-{board_hash}",
        fingerprint=board_hash,
        width=slot.size.width,
        height=slot.size.height,
        difficulty=slot.level,
        seed=seed,
        generator=generator,
        proof=Proof(claim=CLAIMS["free" if strict else "cover"], checked_by=("search",), lemmas=lemmas),
        pairs=board.pairs,
        blocked=tuple(sorted(board.blocked, key=reading_order)),
        solution=solution,
        metrics=metrics,
        technique=technique,
    )
