"""Writes config/numberlink-3-5x5.txt, the 5x5 boards of Numberlink's generator 3. It takes a few minutes.

The list is part of that generator, so it must never change. This script records how it was made.
"""

from collections import Counter

from pipeline.games.grid import LEVELS
from pipeline.games.numberlink.generators.v3 import LISTED_SIZE, shipped_calibration
from pipeline.games.numberlink.generators.v3.generate import generate
from pipeline.games.numberlink.generators.v3.listed import LIST, as_words
from pipeline.games.protocol import Slot

SEEDS = {"easy": 15_000, "medium": 5_000, "hard": 4_000, "expert": 4_000}
HEADING = [
    "# The 5x5 boards of Numberlink's generator 3, from scripts/list_5x5.py. Do not change this file.",
    "# Each line has a level and the paths of a solution. The letters a to y are the cells in reading order.",
]


def main() -> None:
    calibration, lines = shipped_calibration(), list(HEADING)
    for level in LEVELS:
        slot, settings = Slot(LISTED_SIZE, level), calibration.levels[LISTED_SIZE][level]
        puzzles = (
            generate(slot, f"list {number}", settings, calibration.max_nodes, Counter())
            for number in range(SEEDS[level])
        )
        solutions = {puzzle.fingerprint: puzzle.solution for puzzle in puzzles if puzzle}
        lines += sorted(f"{level} {as_words(solution)}" for solution in solutions.values())
    LIST.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
