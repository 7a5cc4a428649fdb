from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.games import GAMES
from pipeline.games import cpsat as shared_cpsat
from pipeline.games.grid import Size
from pipeline.games.numberlink.board import RULES, Board
from pipeline.games.numberlink.kernel_grid import NO_LIMIT
from pipeline.games.numberlink.solvers import cpsat, own_engine, search
from pipeline.games.proof import PROVED, unproved
from tests.games.numberlink.boards import (
    AMBIGUOUS,
    all_solutions,
    boards_with_holes,
    claimed,
    drawn,
    scattered_boards,
    solvable_boards,
    touches_itself,
)
from tests.games.numberlink.tight_boards import tight_boards
from tests.support import drafted

GAME = GAMES["numberlink"]
ANY_BOARD = st.one_of(scattered_boards(), solvable_boards(), boards_with_holes())
FILLABLE_BOARD = st.one_of(solvable_boards(), tight_boards().map(lambda filled: filled[0]))


def solve_with_cp_sat(board, rule):
    return cpsat.solutions(board, rule, shared_cpsat.is_feasible)


# A board's size chooses its CP-SAT model, so the tests lower the limits to reach every model.
ENGINES = {
    "search": lambda board, rule: own_engine.solutions(board, rule, lambda _: False),
    "cp-sat": solve_with_cp_sat,
    "cp-sat for huge boards": patch.object(cpsat, "MAX_BOOLEAN_LABELS", 0)(solve_with_cp_sat),
}
PROOFS = pytest.mark.parametrize(
    "proof",
    [GAME.prove, GAME.cross_check, patch.object(cpsat, "MAX_CELLS_FOR_INTEGER_LABELS", 0)(GAME.cross_check)],
    ids=["search", "cp-sat", "cp-sat for large boards"],
)


def cover_count(board):
    record = own_engine.start_search(board)
    search.advance(record, NO_LIMIT, NO_LIMIT, NO_LIMIT)
    return record.solutions


def cp_sat_count(circuit):
    count, engine = 0, shared_cpsat.new_solver()
    while shared_cpsat.is_feasible(engine, circuit.model):
        circuit.forbid(circuit.read(engine))
        count += 1
    return count


def opposite_corners(side):
    return Board(Size(side, side), (((0, 0), (side - 1, side - 1)),))


def corners_of_one_side(side):
    return Board(Size(side, side), (((0, 0), (side - 1, 0)),))


@pytest.mark.slow
@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("rule", RULES)
@settings(max_examples=250)
@given(ANY_BOARD)
def test_each_solver_agrees_with_brute_force(engine, rule, board):
    expected, found = all_solutions(board, rule), ENGINES[engine](board, rule)
    assert len(found) == min(2, len(expected))
    assert all(solution in expected for solution in found)
    assert len(found) < 2 or found[0] != found[1]


@pytest.mark.slow
@settings(max_examples=300)
@given(ANY_BOARD)
def test_the_cover_search_counts_what_brute_force_counts(board):
    assert cover_count(board) == len(all_solutions(board, "cover"))


@pytest.mark.slow
@PROOFS
@settings(max_examples=150)
@given(FILLABLE_BOARD)
def test_a_proof_accepts_a_claim_exactly_when_it_is_true(proof, board):
    for solution in all_solutions(board, "cover")[:1]:
        for claim, rule in [("unique-cover", "cover"), ("unique-strict", "free")]:
            assert (proof(claimed(board, solution, claim)) == PROVED) == (
                len(all_solutions(board, rule)) == 1
            )


@pytest.mark.slow
@pytest.mark.parametrize(("side", "count"), [(2, 0), (3, 2), (4, 0), (5, 104), (6, 0), (7, 111_712)])
def test_published_cover_counts_between_opposite_corners(side, count):
    assert cover_count(opposite_corners(side)) == count


@pytest.mark.parametrize(("side", "count"), [(2, 1), (3, 2), (4, 8), (5, 86), (6, 1770)])
def test_published_cover_counts_along_one_side(side, count):
    assert cover_count(corners_of_one_side(side)) == count


@pytest.mark.slow
@pytest.mark.parametrize("model", [cpsat.IntegerLabels, cpsat.BooleanLabels])
@pytest.mark.parametrize(
    ("shape", "rule", "counts"),
    [
        (opposite_corners, "cover", [0, 2, 0, 104]),
        (corners_of_one_side, "cover", [1, 2, 8, 86]),
        (opposite_corners, "free", [2, 12, 184]),
    ],
)
def test_cp_sat_matches_the_published_counts(model, shape, rule, counts):
    assert [cp_sat_count(model(shape(side), rule)) for side in range(2, 2 + len(counts))] == counts


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("picture", AMBIGUOUS)
def test_both_solutions_of_an_ambiguous_board_are_found(engine, rule, picture):
    board = drawn(picture)
    first, second = sorted(ENGINES[engine](board, rule))
    assert [first, second] == sorted(all_solutions(board, rule))


@PROOFS
@pytest.mark.parametrize("picture", ["A.. ... ..A", *AMBIGUOUS])
def test_a_board_with_two_solutions_is_refuted(proof, picture):
    board = drawn(picture)
    assert "a second solution" in proof(claimed(board, all_solutions(board, "cover")[0])).reason


@PROOFS
def test_a_second_solution_that_only_a_self_touching_path_reveals(proof):
    board = drawn(".... .A.B .B.C A..C")
    neat, winding = sorted(all_solutions(board, "cover"), key=lambda paths: any(map(touches_itself, paths)))
    assert not any(map(touches_itself, neat))
    assert any(map(touches_itself, winding))
    assert "a second solution" in proof(claimed(board, neat)).reason


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("rule", ["cover", "free"])
def test_crossing_pairs_have_no_solution(engine, rule):
    assert ENGINES[engine](drawn("A.B ... B.A"), rule) == []


@pytest.mark.parametrize("engine", ENGINES)
def test_a_detached_loop_does_not_fill_the_board(engine):
    board = drawn("..AA ...B CB.C ....")
    loop = {(0, 0), (1, 0), (1, 1), (0, 1)}
    assert any(set(board.size.cells()).difference(*paths) == loop for paths in all_solutions(board, "free"))
    assert ENGINES[engine](board, "cover") == []


@PROOFS
def test_a_strict_claim_fails_where_the_pairs_can_be_joined_more_loosely(proof):
    board = drawn("AA ..")
    (solution,) = all_solutions(board, "cover")
    assert proof(claimed(board, solution, "unique-cover")) == PROVED
    assert proof(claimed(board, solution, "unique-strict")).status == "refuted"


def test_cp_sat_must_accept_the_stored_solution_first():
    board = drawn("A.B ... B.A")
    crossing = [[(0, 0), (1, 0), (1, 1), (1, 2), (2, 2)], [(2, 0), (2, 1), (1, 1), (0, 1), (0, 2)]]
    assert GAME.cross_check(claimed(board, crossing)) == shared_cpsat.NOT_ACCEPTED


def test_an_unfinished_proof_proves_nothing(monkeypatch):
    puzzle = drafted("numberlink", Size(8, 8), "expert", "0", 2)
    monkeypatch.setattr(shared_cpsat, "MAX_DETERMINISTIC_TIME", 0.0)
    monkeypatch.setattr(own_engine, "NODES_PER_SLICE", 10)
    monkeypatch.setattr(own_engine, "MAX_PROOF_NODES", 10)
    assert GAME.cross_check(puzzle) == unproved("CP-SAT did not finish its proof within its budget")
    assert GAME.prove(puzzle) == unproved("the search ran out of nodes")


def test_pausing_the_search_changes_nothing(monkeypatch):
    monkeypatch.setattr(own_engine, "NODES_PER_SLICE", 1)
    assert GAME.generators[1].metrics_match(drafted("numberlink", Size(7, 7), "expert", "0", 1))


def test_the_search_takes_the_largest_board():
    board = Board(Size(50, 50), tuple(((0, y), (49, y)) for y in range(50)))
    assert ENGINES["search"](board, "cover") == [[[(x, y) for x in range(50)] for y in range(50)]]
