"""Draws 5x5 boards from a list, config/numberlink-3-5x5.txt.

Each 5x5 level has only about a thousand boards, and a year needs most of them. A search would find the same
ones again and again. So scripts/list_5x5.py has run the search once. A board that is drawn from the list is
proved and graded again, like any other.
"""

from collections import defaultdict
from functools import cache
from string import ascii_lowercase

from pipeline.errors import SolversDisagree
from pipeline.games.numberlink.board import Solution, in_reading_order, symmetries
from pipeline.games.numberlink.generators.v3 import LISTED_SIZE, wants_strict
from pipeline.games.numberlink.generators.v3.measuring import is_proved_strict, run_search
from pipeline.games.numberlink.grading import grade
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle, board_of, draft_puzzle, metrics_of
from pipeline.games.protocol import Slot
from pipeline.games.rng import random_below, seeded
from pipeline.support.files import packaged

LIST = packaged("config") / "numberlink-3-5x5.txt"
CELLS = list(LISTED_SIZE.cells())
CELL_OF_LETTER = dict(zip(ascii_lowercase, CELLS, strict=False))


def draw_from_list(slot: Slot, seed: str) -> NumberlinkPuzzle:
    rng, strict = seeded("numberlink 3", slot, seed), wants_strict(*slot)
    choices, copies = solutions_by_level()[slot.level], symmetries(LISTED_SIZE)
    words = choices[random_below(rng, len(choices))]
    places = copies[random_below(rng, len(copies))]  # This rotates or mirrors the board.
    solution = in_reading_order([CELLS[places[CELL_OF_LETTER[letter]]] for letter in word] for word in words)
    board = board_of(LISTED_SIZE, solution)
    graded, counts = grade(board, strict), run_search(board)
    metrics = metrics_of(counts, solution, graded.score)
    puzzle = draft_puzzle(slot, seed, 3, solution, metrics, graded.technique, strict=strict)
    is_unique = counts.exhausted and counts.solutions == 1
    if not (graded.finished and is_unique and (not strict or is_proved_strict(board))):
        raise SolversDisagree(f"{puzzle.id} is listed, but is not proved", puzzle.model_dump_json())
    return puzzle


def as_words(solution: Solution) -> str:
    """Write each path as a word, with the letters a to y for the cells in reading order."""
    return " ".join("".join(ascii_lowercase[CELLS.index(cell)] for cell in path) for path in solution)


@cache
def solutions_by_level() -> dict[str, list[list[str]]]:
    solutions = defaultdict(list)
    for line in LIST.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            level, *words = line.split()
            solutions[level].append(words)
    return solutions
