"""A Numberlink puzzle as packs hold it."""

from typing import Annotated

from pydantic import Field

from pipeline.games.grid import Cell
from pipeline.games.numberlink.board import Board, Pair, Rule
from pipeline.games.numberlink.grading import Technique
from pipeline.games.puzzle import Proof, Published, Puzzle, absent

CLAIMS: dict[Rule, str] = {"cover": "unique-cover", "free": "unique-strict"}


class NumberlinkMetrics(Published):
    forced_moves: int
    """Nodes of the measuring search with one option."""
    branches: int
    """Nodes with several options."""
    first_branch_depth: int
    """Moves made before the first branch."""
    nodes: int
    """All the positions that the measuring search visited."""
    turns: int
    """Corners in the solution."""
    score: int | None = Field(default=None, exclude_if=absent)
    """From generator 2 on. It rises with the reasoning needed, and can be compared between sizes."""


class NumberlinkPuzzle(Puzzle):
    proof: Proof
    """The claim is unique-cover or unique-strict, and our own solver is named search."""
    pairs: Annotated[tuple[Pair, ...], Field(min_length=1)]
    """The two ends of each pair, as [x, y]. Pair n is entry n - 1."""
    solution: tuple[tuple[Cell, ...], ...]
    """The cells of each pair's path, from its first end to its second."""
    metrics: NumberlinkMetrics
    """Measures of difficulty."""
    technique: Technique | None = Field(default=None, exclude_if=absent)
    """From generator 2 on: the hardest that is needed to solve it by reasoning."""

    @property
    def board(self) -> Board:
        return Board(self.size, self.pairs)

    @property
    def rule(self) -> Rule:
        """The rule under which the solution is claimed to be the only one."""
        return "free" if self.proof.claim == CLAIMS["free"] else "cover"
