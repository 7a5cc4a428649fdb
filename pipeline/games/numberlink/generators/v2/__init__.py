"""Generator 2: a level is a band of the grader's score."""

from collections import Counter

from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.numberlink.board import Board, Solution
from pipeline.games.numberlink.generators.bands import is_scarce, level_reached
from pipeline.games.numberlink.generators.v2.settings import Bands, Calibration
from pipeline.games.numberlink.grading import Technique
from pipeline.games.numberlink.puzzle import NumberlinkMetrics, NumberlinkPuzzle
from pipeline.games.protocol import Generator, Slot


class Generator2(Generator[NumberlinkPuzzle, Calibration]):
    calibration_model = Calibration
    size_limits = Size(5, 5), Size(15, 15)

    def generate(
        self, slot: Slot, seed: str, calibration: Calibration, rejected: Counter[str]
    ) -> NumberlinkPuzzle | None:
        from pipeline.games.numberlink.generators.v2.generate import generate

        band = calibration.levels[slot.size][slot.level]
        return generate(slot, seed, band, calibration.max_nodes, rejected)

    def load_provers(self) -> None:
        from pipeline.games.numberlink.generators.v2.prover import Prover

        Prover.load()

    def measures_the_same(self, puzzle: NumberlinkPuzzle) -> bool:
        from pipeline.games.numberlink.generators.v2.generate import measures_the_same

        return measures_the_same(puzzle)

    def grade(self, board: Board, solution: Solution, strict: bool) -> tuple[NumberlinkMetrics, Technique]:
        from pipeline.games.numberlink.generators.v2.generate import grade_drawn

        return grade_drawn(board, solution, strict)

    def level_of(self, size: Size, metrics: NumberlinkMetrics, calibration: Calibration) -> Level:
        bands = calibration.levels[size]
        return level_reached(metrics.score or 0, {level: bands[level].score[0] for level in LEVELS})

    def runs_out(self, size: Size) -> bool:
        return is_scarce(size)

    def calibrate(self, size: Size) -> Bands:
        from pipeline.games.numberlink.generators.v2.sampling import calibrate

        return calibrate(size)
