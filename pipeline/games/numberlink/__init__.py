"""Numberlink: join each pair of equal numbers with paths that fill the board."""

from collections import Counter

from pipeline.games.grid import Size
from pipeline.games.numberlink import board, rules, writing
from pipeline.games.numberlink.calibration import Bands, Calibration
from pipeline.games.numberlink.puzzle import GENERATOR, NumberlinkPuzzle
from pipeline.games.protocol import Exports, Game, Slot


class Numberlink(Game[NumberlinkPuzzle, Calibration]):
    name = "numberlink"
    generator = GENERATOR
    puzzle_model = NumberlinkPuzzle
    calibration_model = Calibration
    size_limits = Size(5, 5), Size(10, 10)
    exports = Exports({"text": writing.as_text, "puzzlink": writing.as_puzzlink}, writing.draw)

    def generate(
        self, slot: Slot, seed: str, calibration: Calibration, rejected: Counter[str]
    ) -> NumberlinkPuzzle | None:
        from pipeline.games.numberlink.generate import generate

        return generate(
            slot, seed, calibration.levels[slot.size][slot.level], calibration.max_nodes, rejected
        )

    def check_rules(self, puzzle: NumberlinkPuzzle) -> str | None:
        return rules.puzzle_fault(puzzle)

    def prove(self, puzzle: NumberlinkPuzzle) -> str | None:
        from pipeline.games.numberlink.solver import refute

        return refute(puzzle)

    def cross_check(self, puzzle: NumberlinkPuzzle) -> str | None:
        from pipeline.games.numberlink.cpsat import refute

        return refute(puzzle)

    def fingerprint(self, puzzle: NumberlinkPuzzle) -> str:
        return board.fingerprint(puzzle.board)

    def runs_out(self, size: Size) -> bool:
        return size.area < 64

    def calibrate(self, size: Size) -> Bands:
        from pipeline.games.numberlink.calibrate import calibrate

        return calibrate(size)
