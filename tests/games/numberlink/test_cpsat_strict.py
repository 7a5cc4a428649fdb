from random import Random

import pytest
from hypothesis import given, settings

from pipeline.games import GAMES
from pipeline.games.cpsat import NOT_ACCEPTED
from pipeline.games.grid import Size
from pipeline.games.numberlink.puzzle import LEMMAS
from pipeline.games.numberlink.solvers import cpsat, own_engine
from pipeline.games.numberlink.solvers.cpsat_strict import prove_strict
from pipeline.games.proof import PROVED, refuted
from pipeline.games.puzzle import Proof
from tests.games.numberlink.boards import AMBIGUOUS, all_solutions, claimed, drawn
from tests.games.numberlink.tight_boards import tight_board, tight_boards

EACH_MODEL = pytest.mark.parametrize("lemmas", [(), LEMMAS], ids=["plain", "lemmas"])
SECOND_SOLUTION = refuted("CP-SAT found a second solution")


@pytest.mark.slow
@EACH_MODEL
@settings(max_examples=150)
@given(tight_boards())
def test_each_model_agrees_with_brute_force(lemmas, filled):
    board, solution = filled
    expected = PROVED if len(all_solutions(board, "free")) == 1 else SECOND_SOLUTION
    assert prove_strict(board, solution, lemmas) == expected


@EACH_MODEL
@pytest.mark.parametrize("picture", AMBIGUOUS)
def test_each_solution_of_an_ambiguous_board_is_refuted_by_the_other(lemmas, picture):
    board = drawn(picture)
    verdicts = [prove_strict(board, solution, lemmas) for solution in all_solutions(board, "free")]
    assert verdicts == [SECOND_SOLUTION] * 2


@EACH_MODEL
@pytest.mark.parametrize("picture", ["AA ..", "A.. ... ..A", "A.# ... A.."])
def test_a_path_that_fills_the_board_by_a_longer_way_is_refuted(lemmas, picture):
    board = drawn(picture)
    longest = max(all_solutions(board, "free"), key=lambda paths: sum(map(len, paths)))
    assert prove_strict(board, longest, lemmas).status == "refuted"


@EACH_MODEL
@pytest.mark.parametrize("picture", ["... .#. A#A", "A#A .#. ...", "..A .## ..A", "A.. ##. A.."])
def test_a_corner_may_turn_round_a_blocked_cell(lemmas, picture):
    board = drawn(picture)
    (solution,) = all_solutions(board, "free")
    assert prove_strict(board, solution, lemmas) == PROVED


@EACH_MODEL
def test_a_solution_with_an_empty_cell_is_not_accepted(lemmas):
    assert prove_strict(drawn("AA."), [[(0, 0), (1, 0)]], lemmas) == NOT_ACCEPTED


@pytest.mark.slow
@EACH_MODEL
def test_larger_boards_get_the_verdict_of_our_own_engine(lemmas):
    verdicts = []
    for seed in range(12):
        board, solution = tight_board(Random(seed), Size(9, 8), 9)
        found = own_engine.solutions(board, "free", own_engine.out_of_nodes)
        verdicts.append(prove_strict(board, solution, lemmas))
        assert verdicts[-1] == (PROVED if len(found) == 1 else SECOND_SOLUTION)
    assert {*verdicts} == {PROVED, SECOND_SOLUTION}


@pytest.mark.parametrize("lemmas", [None, LEMMAS])
def test_a_proof_uses_only_the_lemmas_that_the_puzzle_names(lemmas, monkeypatch):
    board = drawn("A.A")
    proof = Proof(claim="unique-strict", checked_by=(), lemmas=lemmas)
    puzzle = claimed(board, all_solutions(board, "free")[0]).model_copy(update={"proof": proof})
    monkeypatch.setattr(cpsat, "prove_strict", lambda board, solution, used: used)
    assert GAMES["numberlink"].cross_check(puzzle) == (lemmas or ())
