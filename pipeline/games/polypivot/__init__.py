"""PolyPivot: turn pieces about their screws until they tile the frame."""

from collections import Counter

from pipeline.games.grid import Size
from pipeline.games.polypivot import rules
from pipeline.games.polypivot.calibration import Calibration, Mixes
from pipeline.games.polypivot.puzzle import GENERATOR, PolyPivotPuzzle, fingerprint
from pipeline.games.protocol import Exports, Game, Slot


class PolyPivot(Game[PolyPivotPuzzle, Calibration]):
    name = "polypivot"
    generator = GENERATOR
    puzzle_model = PolyPivotPuzzle
    calibration_model = Calibration
    size_limits = Size(8, 8), Size(16, 16)
    exports = Exports[PolyPivotPuzzle]()

    def generate(
        self, slot: Slot, seed: str, calibration: Calibration, rejected: Counter[str]
    ) -> PolyPivotPuzzle | None:
        from pipeline.games.polypivot.generate import generate

        mix = calibration.levels[slot.size][slot.level]
        return generate(slot, seed, mix, calibration.max_candidates, rejected)

    def check_rules(self, puzzle: PolyPivotPuzzle) -> str | None:
        return rules.fault(puzzle)

    def prove(self, puzzle: PolyPivotPuzzle) -> None:
        from pipeline.games.polypivot.proof import prove

        prove(puzzle)

    def cross_check(self, puzzle: PolyPivotPuzzle) -> str | None:
        from pipeline.games.polypivot.cpsat import refute

        return refute(puzzle)

    def fingerprint(self, puzzle: PolyPivotPuzzle) -> str:
        return fingerprint(puzzle.size, puzzle.pieces)

    def runs_out(self, size: Size) -> bool:
        return False

    def calibrate(self, size: Size) -> Mixes:
        from pipeline.games.polypivot.calibrate import calibrate

        return calibrate(size)
