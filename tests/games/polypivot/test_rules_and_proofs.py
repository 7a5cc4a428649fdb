import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.errors import CheckFailed
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.games.polypivot.deduce import deduce
from pipeline.games.polypivot.poses import NONE, new_explorer, reach
from pipeline.games.polypivot.puzzle import Piece
from pipeline.games.polypivot.rules import is_won, replay
from tests.games.polypivot.pieces import claimed, distances, pieces_of, tilings
from tests.support import drafted, fixtures

GAME = GAMES["polypivot"]
TWO_TILINGS = [case for case in fixtures("polypivot") if case["name"].startswith("two tilings")]


@st.composite
def solved_boards(draw):
    """A small frame cut at random, with screws anywhere."""
    size, random = (
        Size(draw(st.integers(2, 5)), draw(st.integers(2, 4))),
        draw(st.randoms(use_true_random=True)),
    )
    free, pieces = size.cells(), []
    while free:
        cells = [free.pop(0)]
        for _ in range(random.randint(1, 3)):
            if options := [beside for cell in cells for beside in size.neighbours(cell) if beside in free]:
                cells.append(random.choice(options))
                free.remove(cells[-1])
        pivots = random.sample(cells, min(len(cells), random.randint(1, 2)))
        pieces.append(Piece(cells=tuple(cells), pivots=tuple(pivots)))
    return size, pieces


def placements(size, reached):
    return [frozenset(size.cells()[cell] for cell in row if cell != NONE) for row in reached.placements]


@pytest.mark.parametrize("case", fixtures("polypivot"), ids=lambda case: case["name"])
def test_the_fixtures_that_the_browser_shares(case):
    size = Size(case["width"], case["height"])
    end, illegal = replay(size, pieces_of(case["pieces"]), case["moves"])
    assert (end, illegal, is_won(size, end)) == (pieces_of(case["end"]), case["illegal_move"], case["won"])


@pytest.mark.parametrize("case", TWO_TILINGS, ids=lambda case: case["name"])
def test_either_tiling_of_an_ambiguous_board_wins_but_neither_proof_accepts_it(case):
    size, pieces = Size(case["width"], case["height"]), pieces_of(case["pieces"])
    puzzle = claimed(size, pieces, case["moves"])
    assert len(tilings(size, pieces)) == 2
    assert GAME.check_rules(puzzle) is None
    assert "a second solution" in GAME.cross_check(puzzle)
    with pytest.raises(CheckFailed, match="does not end in one tiling"):
        GAME.prove(puzzle)


@given(solved_boards())
def test_poses_reach_what_a_plain_search_reaches(board):
    size, pieces = board
    for piece in pieces:
        reached = reach(new_explorer(size), piece)
        nearest = [reached.distance[reached.placement == n].min() for n in range(len(reached.placements))]
        assert dict(zip(placements(size, reached), nearest, strict=True)) == distances(size, piece)
        assert len(nearest) == len(distances(size, piece))


@settings(max_examples=300)
@given(solved_boards())
def test_the_solvers_agree_with_brute_force(board):
    size, pieces = board
    every = tilings(size, pieces)
    reaches = [reach(new_explorer(size), piece) for piece in pieces]
    simple, strong = (deduce(size, reaches, strong=strong) for strong in (False, True))
    assert (GAME.cross_check(claimed(size, pieces, [])) is None) == (len(every) == 1)
    assert simple in (None, strong)
    if strong:
        assert every == [
            [placements(size, reached)[home] for reached, home in zip(reaches, strong, strict=True)]
        ]


def test_a_solution_that_is_longer_than_it_needs_to_be_is_caught():
    puzzle = drafted("polypivot", Size(10, 8), "easy")
    padded = puzzle.model_copy(
        update={"solution": (*puzzle.solution, (0, 0, 1), (0, 0, -1)), "par": puzzle.par + 2}
    )
    assert GAME.check_rules(padded) is None
    with pytest.raises(CheckFailed, match=f"won in {puzzle.par} moves"):
        GAME.prove(padded)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda puzzle: {"solution": puzzle.solution[:-1]}, "does not tile"),
        (lambda puzzle: {"solution": ((99, 0, 1), *puzzle.solution)}, "move 0"),
        (lambda puzzle: {"solution": ((-1, 0, 1), *puzzle.solution)}, "move 0"),
        (lambda puzzle: {"par": puzzle.par - 1}, "par"),
        (lambda puzzle: {"pieces": (Piece(cells=((0, 0),), pivots=((1, 1),)),)}, "screws of piece 0"),
    ],
)
def test_the_rules_catch_a_wrong_puzzle(change, cause):
    puzzle = drafted("polypivot", Size(10, 8), "easy")
    assert cause in GAME.check_rules(puzzle.model_copy(update=change(puzzle)))
