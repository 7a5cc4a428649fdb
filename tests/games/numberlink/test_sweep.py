from functools import cache
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.games.grid import Size
from pipeline.games.numberlink import rules
from pipeline.games.numberlink.board import RULES, Board
from pipeline.games.numberlink.kernel_grid import spot_of
from pipeline.games.numberlink.solvers import own_engine, sweep
from pipeline.games.numberlink.solvers.own_engine import SIDES, new_sweep, sweep_slices
from tests.games.numberlink.boards import all_solutions, boards_with_holes, drawn, scattered_boards
from tests.games.numberlink.tight_boards import tight_board, tight_boards

ANY_BOARD = st.one_of(scattered_boards(), boards_with_holes(), tight_boards().map(lambda filled: filled[0]))
NO_LIMIT = 10**9
STRICT_12X12 = drawn("""
    K.FK........
    E.....F...J.
    .........JC.
    ............
    ......E.A...
    .A..........
    ...........D
    .....C......
    .....B......
    ...IG.G.....
    ...B....I.H.
    DH..........
""")


def counts(record):
    return [int(record[name]) for name in ("nodes", "forced_moves", "branches", "first_branch_depth")]


def proved(board):
    record = new_sweep(board)
    return sweep.prove_strict(record, NO_LIMIT), counts(record)


def swept(board, side, mode):
    return [solution for _, solution in sweep_slices(board, side, mode) if solution]


def never(_):
    return False


@pytest.mark.slow
@settings(max_examples=400)
@given(ANY_BOARD)
def test_from_every_side_the_sweep_agrees_with_brute_force(board):
    loose, covers, neat = (all_solutions(board, rule) for rule in ("free", "cover", "no-touch"))
    strict = sweep.STRICT if len(loose) == len(covers) == 1 else sweep.NOT_STRICT
    for side in SIDES:
        assert sweep.prove_strict(new_sweep(board, side), NO_LIMIT) == (
            strict if loose else sweep.NO_SOLUTION
        )
        assert sorted(swept(board, side, sweep.FILLED)) == sorted(neat)
        for attempt, expected in [
            (own_engine.sweep_attempt(board, side, sweep.FREE), loose),
            (own_engine.cover_sweep_attempt(board, side), covers),
        ]:
            found = own_engine.run_attempt(attempt, never)
            if found is None:
                assert expected is covers
                assert len(loose) > 1
            else:
                assert len(found) == len({str(solution) for solution in found}) == min(2, len(expected))
                assert all(solution in expected for solution in found)


def whole_sweep(board, side, mode, unmeasured):
    """Return the first solutions that the sweep finds, and the number of its branches."""
    record, found = new_sweep(board, side), []
    record.unmeasured = unmeasured
    sweep.restart(record, mode)
    while not record.exhausted and len(found) < 30:
        sweep.advance(record, len(found) + 1, NO_LIMIT)
        kept = len(found) % 2
        if record.solutions > len(found):
            found.append(record.found_spots[kept, : record.found_cells[kept]].tolist())
    return found, int(record.branches)


@pytest.mark.slow
@pytest.mark.parametrize("mode", [sweep.FREE, sweep.FILLED])
def test_an_unmeasured_sweep_finds_the_same_solutions_on_boards_too_large_for_brute_force(mode):
    for seed in range(60):
        random = Random(seed)
        board, _ = tight_board(random, Size(random.randint(7, 10), random.randint(7, 10)), 9)
        for pairs in (board.pairs, board.pairs[1:]):
            for side in SIDES:
                measured, unmeasured = (
                    whole_sweep(board._replace(pairs=pairs), side, mode, switch)[0] for switch in (0, 1)
                )
                assert unmeasured == measured
                assert measured or mode == sweep.FILLED


def test_an_unmeasured_sweep_sees_a_crossing_that_ends_behind_another_clue():
    board = drawn("....C... ...B.... ........ A......A ........ .....C.. ........ ...B....")
    assert whole_sweep(board, 0, sweep.FREE, unmeasured=1) == ([], 0)
    assert whole_sweep(board, 0, sweep.FREE, unmeasured=0)[1] > 0


@cache
def ends_of_covers(size, free):
    """Return the pairs of every way to cover these cells with paths that don't touch themselves."""

    def grown(path):
        yield path
        for cell in size.neighbours(path[-1]):
            if cell in free and cell not in path and len(set(size.neighbours(cell)) & set(path)) == 1:
                yield from grown([*path, cell])

    if not free:
        return {frozenset()}
    paths = [path for half in grown([min(free)]) for path in grown(half[::-1]) if path[0] < path[-1]]
    return {rest | {(path[0], path[-1])} for path in paths for rest in ends_of_covers(size, free - set(path))}


@pytest.mark.slow
def test_the_published_count_of_good_4x4_boards():
    size = Size(4, 4)
    record, good = new_sweep(drawn("A..A .... .... ....")), 0
    for pairs in ends_of_covers(size, frozenset(size.cells())):
        record.pairs = len(pairs)
        record.ends[: 2 * len(pairs)] = [spot_of(cell) for pair in pairs for cell in pair]
        good += sweep.prove_strict(record, NO_LIMIT) == sweep.STRICT
    assert good == 16_410


def test_the_counts_are_frozen():
    assert proved(STRICT_12X12) == (sweep.STRICT, [7114, 4209, 1452, 3])


def test_the_counts_do_not_depend_on_numbering_pauses_or_an_earlier_run():
    record = new_sweep(STRICT_12X12._replace(pairs=tuple(pair[::-1] for pair in STRICT_12X12.pairs[::-1])))
    assert sweep.prove_strict(record, 100) == sweep.OUT_OF_NODES
    sweep.restart(record, sweep.FREE)
    while not record.exhausted:
        sweep.advance(record, 2, record.nodes + 1)
    assert counts(record) == proved(STRICT_12X12)[1]


def test_pairs_that_must_cross_are_seen_before_any_branch():
    board = drawn("A......B ........ ..C...D. ........ ........ .D...C.. ........ B......A")
    verdict, (_, _, branches, _) = proved(board)
    assert (verdict, branches) == (sweep.NO_SOLUTION, 0)


@pytest.mark.parametrize("rule", RULES)
def test_a_path_turns_round_blocked_cells(rule):
    assert own_engine.solutions(drawn(".... .##. A##A"), rule, never) == [
        [[(0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)]]
    ]


@pytest.mark.parametrize("rule", RULES)
def test_the_largest_board_with_the_most_pairs(rule):
    pairs = tuple(((x, y), (x + 1, y)) for y in range(50) for x in range(0, 50, 2))
    assert own_engine.solutions(Board(Size(50, 50), pairs), rule, never) == [[list(pair) for pair in pairs]]


def test_covers_of_a_wide_open_board_are_found_near_a_loose_solution():
    board = STRICT_12X12._replace(pairs=STRICT_12X12.pairs[1:])
    first, second = own_engine.run_attempt(own_engine.cover_sweep_attempt(board, 0), own_engine.out_of_nodes)
    assert first != second
    assert rules.fault(board, first) is rules.fault(board, second) is None


def test_a_race_shares_nodes_by_its_bias_and_drops_an_attempt_without_an_answer(monkeypatch):
    turns = []

    def attempt(name, count, answer):
        for _ in range(count):
            turns.append(name)
            yield own_engine.NODES_PER_SLICE
        return answer

    monkeypatch.setattr(own_engine, "EARLY_NODES", 9 * own_engine.NODES_PER_SLICE)
    race = own_engine.race([attempt("a", 40, None), attempt("b", 20, [])], bias=(3, 6))
    list(islice(race, 12 + 14))
    assert (turns[:8].count("b"), turns[12:].count("b")) == (2, 2)
    assert own_engine.run_attempt(race, never) == []
