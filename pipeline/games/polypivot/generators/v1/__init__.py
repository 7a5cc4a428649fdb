"""Generator 1: tile the frame, add screws while deduction still finishes, and scramble."""

from collections import Counter

from pipeline.games.grid import Size
from pipeline.games.polypivot.generators.v1.settings import Calibration, Mixes
from pipeline.games.polypivot.puzzle import PolyPivotPuzzle
from pipeline.games.protocol import Generator, Slot


class Generator1(Generator[PolyPivotPuzzle, Calibration]):
    calibration_model = Calibration
    size_limits = Size(8, 8), Size(16, 16)

    def generate(
        self, slot: Slot, seed: str, calibration: Calibration, rejected: Counter[str]
    ) -> PolyPivotPuzzle | None:
        from pipeline.games.polypivot.generators.v1.generate import generate

        mix = calibration.levels[slot.size][slot.level]
        return generate(slot, seed, mix, calibration.max_candidates, rejected)

    def measures_the_same(self, puzzle: PolyPivotPuzzle) -> bool:
        from pipeline.games.polypivot.generators.v1.generate import measure

        return measure(puzzle) == puzzle.metrics

    def runs_out(self, size: Size) -> bool:
        return False

    def calibrate(self, size: Size) -> Mixes:
        from pipeline.games.polypivot.generators.v1.sampling import calibrate

        return calibrate(size)
