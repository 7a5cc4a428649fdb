"""Numberlink: join each pair of equal numbers with paths that fill the board."""

from types import MappingProxyType

from pipeline.games.numberlink import board, grading, guide, rules, writing
from pipeline.games.numberlink.editor_boards import EditorBoards, Sketches
from pipeline.games.numberlink.generators.v1 import Generator1
from pipeline.games.numberlink.generators.v2 import Generator2
from pipeline.games.numberlink.generators.v3 import Generator3
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.proof import ProofResult
from pipeline.games.protocol import Exports, Game

GENERATORS = {1: Generator1(), 2: Generator2(), 3: Generator3()}


def _score(puzzle: NumberlinkPuzzle) -> int:
    """Generator 1 stores no score, so its boards are graded here. A board without a grade sorts last."""
    if puzzle.metrics.score is not None:
        return puzzle.metrics.score
    grade = grading.grade(puzzle.board, strict=puzzle.rule == "free")
    return grade.score if grade.finished else grading.NO_CEILING


class Numberlink(Game[NumberlinkPuzzle]):
    name = "numberlink"
    puzzle_model = NumberlinkPuzzle
    generators = MappingProxyType(GENERATORS)
    editor_boards = EditorBoards(GENERATORS)
    sketches = Sketches()
    exports = Exports(
        texts={"text": writing.as_text, "puzzlink": writing.as_puzzlink},
        draw=writing.draw,
        guide=guide.guide,
        score=_score,
    )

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
