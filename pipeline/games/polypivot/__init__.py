"""PolyPivot: turn pieces around their screws until they tile the frame."""

from types import MappingProxyType

from pipeline.games.polypivot import picture, rules
from pipeline.games.polypivot.generators import Generator1
from pipeline.games.polypivot.puzzle import PolyPivotPuzzle, fingerprint
from pipeline.games.proof import ProofResult
from pipeline.games.protocol import Exports, Game


class PolyPivot(Game[PolyPivotPuzzle]):
    name = "polypivot"
    puzzle_model = PolyPivotPuzzle
    generators = MappingProxyType({1: Generator1()})
    exports = Exports[PolyPivotPuzzle](score=lambda puzzle: puzzle.par, picture=picture.draw)

    def rules_fault(self, puzzle: PolyPivotPuzzle) -> str | None:
        return rules.fault(puzzle)

    def prove(self, puzzle: PolyPivotPuzzle) -> ProofResult:
        from pipeline.games.polypivot.solvers.deduction import prove

        return prove(puzzle)

    def cross_check(self, puzzle: PolyPivotPuzzle) -> ProofResult:
        from pipeline.games.polypivot.solvers.cpsat import prove

        return prove(puzzle)

    def fingerprint(self, puzzle: PolyPivotPuzzle) -> str:
        return fingerprint(puzzle.size, puzzle.pieces)
