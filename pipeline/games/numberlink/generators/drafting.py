"""From a proved cover to a puzzle."""

from typing import Protocol

from pipeline.games.grid import Cell
from pipeline.games.numberlink.board import Board, Solution, count_turns, fingerprint
from pipeline.games.numberlink.generators.bands import is_strict
from pipeline.games.numberlink.grading import Technique
from pipeline.games.numberlink.puzzle import CLAIMS, NumberlinkMetrics, NumberlinkPuzzle
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Proof


class Counts(Protocol):
    """The search and the sweep both keep these."""

    forced_moves: int
    branches: int
    first_branch_depth: int
    nodes: int


def metrics_of(counts: Counts, solution: Solution, score: int | None = None) -> NumberlinkMetrics:
    return NumberlinkMetrics(
        forced_moves=int(counts.forced_moves),
        branches=int(counts.branches),
        first_branch_depth=int(counts.first_branch_depth),
        nodes=int(counts.nodes),
        turns=count_turns(solution),
        score=score,
    )


def draft_puzzle(
    slot: Slot,
    seed: str,
    generator: int,
    solution: tuple[tuple[Cell, ...], ...],
    metrics: NumberlinkMetrics,
    technique: Technique | None = None,
) -> NumberlinkPuzzle:
    board = Board(slot.size, tuple((path[0], path[-1]) for path in solution))
    mark = fingerprint(board)
    return NumberlinkPuzzle(
        id=f"numberlink-{slot.size}-{slot.level}-{mark}",
        fingerprint=mark,
        width=slot.size.width,
        height=slot.size.height,
        difficulty=slot.level,
        seed=seed,
        generator=generator,
        proof=Proof(claim=CLAIMS["free" if is_strict(slot.size) else "cover"], checked_by=("search",)),
        pairs=board.pairs,
        solution=solution,
        metrics=metrics,
        technique=technique,
    )
