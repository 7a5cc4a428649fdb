import pytest
from hypothesis import given

from pipeline.games.grid import Size
from pipeline.games.numberlink.board import Board, fingerprint
from pipeline.games.numberlink.rules import EXPLANATIONS, fault, puzzle_fault
from tests.games.numberlink.boards import claimed, drawn, scattered_boards
from tests.support import fixtures


def cells(lists):
    return tuple(tuple(map(tuple, cells)) for cells in lists)


@pytest.mark.parametrize("case", fixtures("numberlink"), ids=lambda case: case["name"])
def test_the_fixtures_that_the_browser_shares(case):
    board = Board(Size(case["width"], case["height"]), cells(case["pairs"]))
    assert fault(board, cells(case["paths"])) == case["fault"]


def test_every_rule_has_a_wrong_board():
    assert {case["fault"] for case in fixtures("numberlink")} == {None, *EXPLANATIONS} - {"blocked", "touch"}


def test_a_blocked_cell_is_neither_entered_nor_missed():
    board = drawn("A#A ...")
    assert fault(board, [[(0, 0), (1, 0), (2, 0)]], "free") == "blocked"
    assert fault(board, [[(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]], "no-touch") is None


def test_no_touch_is_cover_with_no_path_alongside_itself():
    board, winding = drawn("AA .."), [[(0, 0), (0, 1), (1, 1), (1, 0)]]
    assert fault(board, winding, "cover") is None
    assert fault(board, winding, "no-touch") == "touch"
    assert fault(board, [[(0, 0), (1, 0)]], "no-touch") == "empty-cell"


def test_the_fingerprint_follows_blocked_cells():
    assert fingerprint(drawn("A.A #..")) == fingerprint(drawn("..# A.A"))
    assert len({fingerprint(drawn(text)) for text in ["A.A ...", "A.A #..", "A.A .#."]}) == 3


def test_the_free_rule_lets_cells_stay_empty():
    assert fault(drawn("A.A ..."), [[(0, 0), (1, 0), (2, 0)]], "free") is None


def test_a_pack_stores_paths_from_the_first_end_and_a_known_claim():
    board, path = drawn("A.A"), [(0, 0), (1, 0), (2, 0)]
    assert puzzle_fault(claimed(board, [path])) is None
    assert "second end" in puzzle_fault(claimed(board, [path[::-1]]))
    assert "not a claim" in puzzle_fault(claimed(board, [path], "unique-tiling"))


@given(scattered_boards(widest=7, tallest=7))
def test_the_fingerprint_ignores_turning_mirroring_and_renumbering(board):
    width, height = board.size
    turned = Board(
        Size(height, width), tuple(tuple((height - 1 - y, x) for x, y in pair) for pair in board.pairs)
    )
    mirrored = Board(board.size, tuple(tuple((width - 1 - x, y) for x, y in pair) for pair in board.pairs))
    renumbered = Board(board.size, tuple(pair[::-1] for pair in reversed(board.pairs)))
    assert {fingerprint(turned), fingerprint(mirrored), fingerprint(renumbered)} == {fingerprint(board)}


def test_the_fingerprint_tells_boards_apart():
    boards = ["AB. ... AB.", "AB. ... BA.", "A.B ... A.B", "AB.. .... AB.."]
    assert len({fingerprint(drawn(text)) for text in boards}) == 4
