"""Boards as other programs write them, and blocked cells."""

import json

import pytest

from pipeline.errors import BadInput
from pipeline.games.numberlink.reading.formats.table import NAMES
from pipeline.games.numberlink.reading.sources import read_boards, read_source
from tests.games.numberlink.boards import drawn

WIDE = drawn("1... 2.2. 1...")
SQUARE = drawn("1... 2.2. 3.3. 1...")
DASHES = "1 - - -\n2 - 2 -\n1 - - -\n"
ADC = "SIZE 4X3\nLINE_NUM 2\nLINE#1 (0,0)-(0,2)\nLINE#2 (0,1)-(2,1)\n"
PZPRV3 = "pzprv3\nnumlin\n3\n4\n1 . . . \n2 . 2 . \n1 . . . \n" + "0 0 0 \n" * 3 + "0 0 0 0 \n" * 2
JANKO = f"begin\npuzzle arukone\nrows 3\ncols 4\nproblem\n{DASHES}solution\ne ew ew sw\nend\n"
PATHS = ";0,1,2,3,7,11,10,9,8;4,5,6\n"
URL = "https://puzz.link/p?numlin/4/3/1i2g2g1i"


def read(text, blocked=""):
    return [
        str(grid) if isinstance(grid, BadInput) else grid.board for _, grid in read_boards(text, "f", blocked)
    ]


@pytest.mark.parametrize(
    "text",
    [
        ADC,
        f"SIZE 4X3\n{DASHES}",
        PZPRV3,
        PZPRV3.replace("\n", "/"),
        PZPRV3 + 'history:{\n "type": "pzpr"\n}\n',
        JANKO,
        f"4:3,0,2,2{PATHS}",
        f"4:3+B,0,2,2{PATHS}",
        f"3\n4\n{DASHES}",
        f"3 4\n{DASHES}",
        "4 3\n1 0 0 0\n2 0 2 0\n1 0 0 0\n\n0 0\n",
        "4 3\n1 0 0 0\n2 0 2 0\n1 0 0 0\n0 0\n",
        "R___\nG_G_\nR___\n",
        URL.replace("numlin", "arukone/e"),
        URL.replace("puzz.link", "pzprxs.vercel.app"),
        URL.replace("?", "?type=player&"),
        URL.replace("numlin/4/3/", "numlin%2F4%2F3%2F"),
        f"See [{URL}]({URL}), a nice one",
    ],
)
def test_a_board_from_elsewhere(text):
    assert read(text) == [WIDE]


@pytest.mark.parametrize("header", ["4", "4\n3", "3\n4 4", "4 4 3", "4 3", "4\n4\n"])
def test_the_grid_decides_what_a_header_means(header):
    assert read(f"{header}\n1 0 0 0\n2 0 2 0\n3 0 3 0\n1 0 0 0\n") == [SQUARE]


def test_two_urls_on_a_line_are_two_boards():
    assert read(f"{URL} {URL.replace('4/3/1i2g2g1i', '3/1/1g1')}") == [WIDE, drawn("1.1")]


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("1\t\t\n\t\t1\n2\t\t2\n", "1.. ..1 2.2"),
        ("1,,1\n2,2,\n3,,3\n", "1.1 22. 3.3"),
        ("1\t\t1\n\t2\t2\n3\t\t3\n", "1.1 .22 3.3"),
        ("3\t\t3\n1\t\t1\n2\t\t2\n4\t\t4\n", "3.3 1.1 2.2 4.4"),
        ("1 1\n2 2\n3 3\n4 4\n", "11 22 33 44"),
        ("A.A\n1x2\n1x2\n", "A.A 1x2 1x2"),
        ("red,blue,blue\nred,,\ngreen,,green\n", "rbb r.. g.g"),
        ("white\t\n\twhite\n", "w. .w"),
    ],
)
def test_a_row_is_not_taken_for_a_size_line_or_a_title(text, board):
    assert read(text) == [drawn(board)]


def test_a_row_of_the_wrong_width_does_not_become_a_board_of_its_own():
    assert read("1\t1\n3\t3\n2\t\t2\n") == ["f:3: this row has 3 cells; the board is 2 wide"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ADC.replace("4X3", "4X3X2"), "f:1: this ADC problem has 2 layers"),
        (ADC.replace("NUM 2", "NUM 3"), "f:2: LINE_NUM is 3, but the problem has 2 pairs"),
        (ADC.replace("(2,1)", "(4,1)"), "f:1: pair 2 has an end at (4, 1), outside the 4x3 board"),
        (ADC.replace("(2,1)", "(0,0)"), "f:1: pair 2 has an end at (0, 0), on a cell that is not free"),
        (ADC.replace("-(2,1)", ""), "f:4: a pair of an ADC problem is written as"),
        (f"4:3,0,2,2,5{PATHS}", "f:1: this Flow Free level has bridges"),
        (f"4:3,0,2,2,,,1|5{PATHS}", "f:1: this Flow Free level has walls"),
        (f"3:4,0,2,2{PATHS}", "f:1: this Flow Free level has a path that jumps on a 3x4 board"),
        (f"4:3,0,2,3{PATHS}", "f:1: this Flow Free level names 3 pairs, but has 2 paths"),
        (f"3,0,2,2{PATHS}", "f:1: this Flow Free level has '11', which is not a cell of a 3x3 board"),
        (PZPRV3.replace("numlin", "sudoku"), "f:1: this file is for the game 'sudoku'"),
        (PZPRV3.replace("2 . 2 .", "2 - 2 ."), "f:6: row 2, column 2 has a `?` clue"),
        ("pzprv3/numlin/3/4/1 . . 1/\n", "f:1: the size is given as 4x3, but the board has 1 row"),
        (JANKO.replace("arukone", "sudoku"), "f:1: this file is for the game 'sudoku'"),
        (JANKO.replace("rows 3", "rows 4"), "f:1: the size is given as 4x4, but the board has 3 rows"),
        (f"5\n4 3\n{DASHES}", "f:1: the header gives 5 pairs, but the board has 2 pairs"),
        ("A  A\nB..B\nC..C\n", "f:1: this row has a space among its cells"),
        ("A.XA\nXXXX\n....\n....\n", "f:2: the label 'X' occurs 5 times"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name_and_the_next_board_is_read(text, message):
    fault, board = read(f"{text}\n{URL}\n")
    assert (fault[: len(message)], board) == (message, WIDE)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('<?xml version="1.0"?>\n<pack>\n\n  <size>4</size>\n</pack>\n', "XML or HTML"),
        ("2 4 3\n(0, 0) (0, 2)\n(0, 1) (2, 1)\n", "a list of coordinates"),
        (json.dumps({"data": {"problem": DASHES}}, indent=1), "JSON, but not a pack"),
        (json.dumps([[1, 0, 1], [2, 0, 2]]), "JSON, but not a pack"),
        (json.dumps([[1, 0, 1], [2, 0, 2]], indent=1), "JSON, but not a pack"),
        (
            "Dear all,\n\nno puzzle today, as it is raining\nand the cat has eaten it\n",
            "not a board in any form",
        ),
    ],
)
def test_another_form_is_named_with_the_list_of_readable_forms(text, name, tmp_path):
    (tmp_path / "f").write_text(text)
    ((_, fault),) = read_source(str(tmp_path / "f"))
    assert all(part in str(fault) for part in [f"this is {name}", *NAMES])


@pytest.mark.parametrize("separator", ["", " ", ",", "\t"])
@pytest.mark.parametrize(
    "board", ["A.#A B..B", "#A.A B..B", "A..A #... B..B", "A..A #### B..B #...", "##### #A.A# #B.B# #####"]
)
def test_a_hash_that_cannot_be_a_pair_is_blocked_with_a_note(board, separator):
    ((_, grid),) = read_boards("".join(separator.join(row) + "\n" for row in board.split()), "f")
    assert grid.board == drawn(board)
    assert grid.notes[0].startswith("'#' is read as")


@pytest.mark.parametrize(
    ("text", "blocked", "board"),
    [
        ("#\t4\t4\n1\t1\t0\n", "", "#44 11."),
        ("#,,\n2x2,,\n8,8,\n3,3,\n", "#", "88 33"),
        ("1,2,3\n2,4,4\n\n#,1,3\n", "#", "123 244 #13"),
        ("3 2\n\n2 1 2\n\n# halfway there\n\n# 1 #\n", "#", "212 #1#"),
        ("# -\n\n. .\n. .\nV V\n", "", ".. .. VV"),
    ],
)
def test_the_lines_around_a_hash_decide_whether_it_starts_a_row(text, blocked, board):
    assert read(text, blocked) == [drawn(board)]


def test_two_hashes_stay_a_pair_unless_they_are_named():
    text = "A..A\nB##B\n....\n"
    ((_, unnamed),), ((_, named),) = (read_boards(text, "f", blocked) for blocked in ["", "#"])
    assert (unnamed.board, "--blocked '#'" in unnamed.notes[0]) == (drawn(text.replace("#", "C")), True)
    assert (named.board, named.notes) == (drawn(text), ())


def test_any_character_can_be_named_as_blocked():
    assert read("# mine\nAX.A\nB0XB\n", "X0#") == [drawn("A#.A B##B")]


def test_a_flow_level_has_holes_and_walls_around_them():
    assert read("3,0,1,1,,4:5_0,1|4:3|4;2,1,0,3,6,7,8") == [drawn("..A .## ..A")]


@pytest.mark.parametrize("comment", ["#easy", "#####", "#1234", "# no.", "# Level 1", "#11"])
def test_a_comment_as_wide_as_a_row_stays_a_comment(comment):
    for row in ["A...A", "A . A", "A.A"]:
        assert read(f"{comment}\n{row}\n{row.replace('A', 'B')}\n")[0].size.height == 2
