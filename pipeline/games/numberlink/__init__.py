"""Numberlink: join each pair of equal numbers with paths that fill the board."""

from types import MappingProxyType

from pipeline.games.numberlink import board, rules
from pipeline.games.numberlink.formats import writing
from pipeline.games.numberlink.generators.v1 import Generator1
from pipeline.games.numberlink.generators.v2 import Generator2
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.proof import ProofResult
from pipeline.games.protocol import Exports, Game


class Numberlink(Game[NumberlinkPuzzle]):
    name = "numberlink"
    puzzle_model = NumberlinkPuzzle
    generators = MappingProxyType({1: Generator1(), 2: Generator2()})
    exports = Exports({"text": writing.as_text, "puzzlink": writing.as_puzzlink}, writing.draw)

    def rules_fault(self, puzzle: NumberlinkPuzzle) -> str | None:
        return rules.puzzle_fault(puzzle)

    def prove(self, puzzle: NumberlinkPuzzle) -> ProofResult:
        from pipeline.games.numberlink.solvers.own_engine import prove

        return prove(puzzle)

    def cross_check(self, puzzle: NumberlinkPuzzle) -> ProofResult:
        from pipeline.games.numberlink.solvers.cpsat import prove

        return prove(puzzle)

    def fingerprint(self, puzzle: NumberlinkPuzzle) -> str:
        return board.fingerprint(puzzle.board)
