import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.errors import BadInput, CheckFailed
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.games.numberlink.generators.v3.sketches import finish
from pipeline.games.numberlink.reading.sketches import parse_sketch
from pipeline.games.proof import PROVED
from tests.games.numberlink.boards import all_solutions
from tests.games.numberlink.tight_boards import tight_board

GAME = GAMES["numberlink"]
RING = "##.....## #.......# ......... ...###... ...###... ...###... ......... #.......# ##.....##"
STARS = "........ .*....*. ........ ...**... ........ .*....*. ..*..*.. ........"
LETTER = "........ ..A..... ..A..... ..A..... ..A..... ..AAAA.. ........ ........"
FULLY_DRAWN = "AAAAB CCCAB CDDBB CDEEE CDFFF"


def finished(rows, level=None, seed="0", **options):
    sketch, _ = parse_sketch("\n".join(rows.split()), "sketch.txt")
    puzzle = finish(sketch, level, seed, Counter(), **options)
    clues = {end for pair in puzzle.pairs for end in pair}
    assert (puzzle.size, puzzle.board.blocked, puzzle.proof.claim) == (
        sketch.size,
        sketch.blocked,
        "unique-strict",
    )
    assert sketch.numbered <= clues
    assert all(path in puzzle.solution or path[::-1] in puzzle.solution for path in sketch.kept)
    assert min(map(len, puzzle.solution)) >= 3
    assert (GAME.rules_fault(puzzle), GAME.prove(puzzle), GAME.cross_check(puzzle)) == (None, PROVED, PROVED)
    assert GAME.generators[3].metrics_match(puzzle)
    return puzzle


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "level", "fingerprint"),
    [(RING, "medium", "53ec572cfa0f"), (STARS, "hard", "6fdaf0d9be6f"), (LETTER, "expert", "b353b0f8e336")],
    ids=["ring", "stars", "letter"],
)
def test_a_sketch_and_a_seed_give_the_board_that_they_always_gave(rows, level, fingerprint):
    puzzle = finished(rows, level)
    assert (puzzle.difficulty, puzzle.fingerprint) == (level, fingerprint)
    assert finished(rows, level, "another seed").fingerprint != fingerprint


def test_a_fully_drawn_solution_becomes_a_board():
    assert len(finished(FULLY_DRAWN).pairs) == 6


def test_a_level_out_of_reach_is_refused_with_the_levels_that_can_be_reached():
    with pytest.raises(CheckFailed, match=r"no hard board was found for this sketch\. It can be easy$"):
        finished(FULLY_DRAWN, "hard")
    assert finished(FULLY_DRAWN, "hard", nearest=True).difficulty == "easy"


@st.composite
def sketches(draw):
    """Some paths and ends of a filled board, its blocked cells, and a few marks that may spoil it."""
    random = draw(st.randoms(use_true_random=True))
    size = Size(random.randint(4, 7), random.randint(4, 7))
    board, solution = tight_board(random, size, size.area // 8)
    marks, kept_share = dict.fromkeys(board.blocked, "#"), random.choice([0, 0.3, 1])
    for label, path in zip("ABCDEFGHIJKLMNOPQRSTUVW", solution, strict=False):
        if len(path) > 2 and random.random() < kept_share:
            marks |= dict.fromkeys(path, label)
        elif random.random() < 0.4:
            marks[path[0]] = "*"
    marks |= {cell: random.choice("#**") for cell in random.sample(size.cells(), random.choice([0, 0, 1, 4]))}
    return " ".join("".join(marks.get((x, y), ".") for x in range(size.width)) for y in range(size.height))


@pytest.mark.slow
def test_any_sketch_gets_a_strict_board_that_keeps_its_marks_or_a_refusal_with_a_cell():
    puzzles, refusals = [], []

    @settings(max_examples=80)
    @given(sketches())
    def try_to_finish(rows):
        try:
            puzzles.append(finished(rows))
        except BadInput as error:
            refusals.append(str(error))

    try_to_finish()
    assert (len(puzzles) > 30, len(refusals) > 5) == (True, True)
    assert any("Cut a path in two" in refusal for refusal in refusals)
    assert [
        refusal for refusal in refusals if not re.search(r"(row|line) \d+, column \d+.*: \w", refusal)
    ] == []
    assert {len(all_solutions(puzzle.board, "free")) for puzzle in puzzles if puzzle.size.area <= 25} == {1}
