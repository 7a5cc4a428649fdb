"""Proves and measures one graded candidate after another."""

import numpy as np

from pipeline.games.grid import Size
from pipeline.games.kernels import Ints, blank
from pipeline.games.numberlink.board import upright
from pipeline.games.numberlink.generators.bands import MOST, is_strict
from pipeline.games.numberlink.generators.drafting import Counts
from pipeline.games.numberlink.generators.v2.settings import is_searched
from pipeline.games.numberlink.grading import Technique
from pipeline.games.numberlink.solvers import search, sweep
from pipeline.games.numberlink.solvers.position import Sweep
from pipeline.games.numberlink.spots import spot

AMBIGUOUS = "more than one solution"
OUT_OF_NODES = "the proof ran out of nodes"
MISSED = "our own solver missed the solution"
SWEEP_OBJECTIONS = {
    sweep.STRICT: None,
    sweep.NOT_STRICT: AMBIGUOUS,
    sweep.NO_SOLUTION: MISSED,
    sweep.OUT_OF_NODES: OUT_OF_NODES,
}


class Prover:
    def __init__(self, size: Size, pairs: int, max_nodes: int) -> None:
        self.size, self.max_nodes = size, max_nodes
        self.sweep, self.search = blank(Sweep), blank(search.Search)
        for solver in self.sweep, self.search:
            solver.width, solver.height, solver.pairs = *upright(size), pairs
        self.counts: Counts = self.search if is_searched(size) else self.sweep

    @classmethod
    def load(cls) -> None:
        """Runs each solver for one node."""
        prover, ends = cls(Size(5, 5), pairs=1, max_nodes=1), np.array([spot((0, 0)), spot((4, 4))])
        prover._searched(ends, MOST)
        prover._swept(ends)

    def objection(self, ends: Ints, technique: Technique, branches: tuple[int, int]) -> str | None:
        """What speaks against the board with these canonical ends. Its metrics are left in `counts`."""
        measuring = self._searched(ends, branches[1]) if is_searched(self.size) else self._swept(ends)
        if measuring:
            return measuring
        if not branches[0] <= self.counts.branches <= branches[1]:
            return f"too {'few' if self.counts.branches < branches[0] else 'many'} branches"
        if is_strict(self.size):
            return self._swept(ends) if is_searched(self.size) else None
        # `solve` would grade a board that happens to be strict as one, and so differ from the pack.
        if technique == "what-if" and self._swept(ends) != AMBIGUOUS:
            return "no-touch might make it easier"
        return None

    def count(self, ends: Ints) -> Counts:
        """Only measures."""
        if is_searched(self.size):
            self._searched(ends, MOST)
        else:
            self._swept(ends)
        return self.counts

    def _swept(self, ends: Ints) -> str | None:
        self.sweep.ends[: len(ends)] = ends
        return SWEEP_OBJECTIONS[sweep.prove_strict(self.sweep, self.max_nodes)]

    def _searched(self, ends: Ints, most_branches: int) -> str | None:
        self.search.ends[: len(ends)] = ends
        search.restart(self.search, search.COVER)
        search.advance(self.search, 2, self.max_nodes, most_branches + 1)
        if self.search.solutions > 1:
            return AMBIGUOUS
        if self.search.exhausted:
            return None if self.search.solutions else MISSED
        return "too many branches" if self.search.branches > most_branches else OUT_OF_NODES
