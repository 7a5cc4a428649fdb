"""Reading a sketch, and refusing one that can't work."""

from itertools import product
from random import Random

import pytest

from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.games.numberlink.reading.sketches import parse_sketch
from pipeline.games.numberlink.sketch import ImpossibleSketch, Sketch, check_can_be_filled
from tests.games.numberlink import grid_files

ROWS = ["#....#", "#AAA..", "#..A.*", "*..A..", "##...#"]
SKETCH = Sketch(
    Size(6, 5),
    frozenset({(0, 0), (5, 0), (0, 1), (0, 2), (0, 4), (1, 4), (5, 4)}),
    frozenset({(5, 2), (0, 3)}),
    (((1, 1), (2, 1), (3, 1), (3, 2), (3, 3)),),
)


def read(text):
    return parse_sketch(text.replace("/", "\n"), "s.txt")


@pytest.mark.parametrize("separator", ["", " ", ",", ", ", ";", "\t"])
def test_a_sketch_is_read_in_every_form_of_grid(separator):
    is_sheet = bool(separator.strip(" "))
    empties = [".", "0", "-", "_", *[""] * is_sheet]
    labels = ["A", "7", *["red", "12"] * bool(separator)]
    above = [[], ["```"], *([line.format(n=3)] for line in grid_files.TITLES + grid_files.COMMENTS)]
    above += [[line] for line in grid_files.RULED_LINES]
    random = Random(0)
    for lines, header in product(above, [[], ["6 5"], ["6x5"], ["5", "6"]]):
        empty, label = random.choice(empties), random.choice(labels)
        rows = [separator.join({".": empty, "A": label}.get(mark, mark) for mark in row) for row in ROWS]
        text = random.choice(["\n", "\n", "\n\n"]).join(
            [*lines, *header, *rows, random.choice(["", "# end"])]
        )
        assert parse_sketch(text, "s.txt")[0] == SKETCH, text


@pytest.mark.parametrize(
    "text",
    [
        "Heart,,,,,,/,,,,,,/6,5,,,,,/" + "/".join(",".join(row) + "," for row in ROWS) + "/,,,,,,",
        "sep=;/" + "/".join(";".join(f'"{mark}"' for mark in row) for row in ROWS),
        ",,,,,,/" + "/".join("," + ",".join(row) for row in ROWS),
        "/".join(f"    {row} " for row in ROWS).replace("...", "…"),
        "/".join(f"\t{row}" for row in ROWS),
        "6 5/" + "/".join(ROWS) + "/0 0",
    ],
)
def test_padding_and_decoration_are_left_out(text):
    assert read(text) == (SKETCH, ())


def test_the_hash_depends_only_on_the_marks(tmp_path):
    def hash_of(text, encoding="utf-8"):
        (tmp_path / "s.txt").write_text(text, encoding)
        return GAMES["numberlink"].sketches.read(tmp_path / "s.txt").hash

    text = "\n".join(ROWS)
    assert hash_of(text) == hash_of("\r\n".join(map(",".join, ROWS)).replace("A", "9"), "utf-16")
    changes = [("*.", ".."), ("#.", ".."), ("*..A", "*..."), ("", "")]
    assert len({hash_of(text.replace(old, new, 1)) for old, new in changes}) == len(changes)


@pytest.mark.parametrize(
    ("text", "size", "kept", "note"),
    [
        ("#.../#.../#...", "4x3", 0, ""),
        ("####/..../....", "4x3", 0, "a whole row of blocked cells"),
        ("#AAA/#BBB/#CCC", "4x3", 3, ""),
        ("AAAB/CCCB/DDDB", "4x3", 4, ""),
        ("1 1 1/2 2 2/3 3 3", "3x3", 3, ""),
        ("000/111/222", "3x3", 3, "'0' is read as a path"),
        ("000./0.../....", "4x3", 1, "'0' is read as a path"),
        ("000/#00/#00", "3x3", 0, ""),
        (".../...//.../...", "3x4", 0, "lines 1 to 5 are read as one sketch"),
        ("#,,,note/.,.,.,./.,.,.,.", "4x2", 0, "line 1 is read as a comment"),
        (",,,/,*,,/,,,", "4x3", 0, "blank rows or columns"),
    ],
)
def test_rows_that_look_like_something_else(text, size, kept, note):
    sketch, notes = read(text)
    assert (str(sketch.size), len(sketch.kept), len(notes)) == (size, kept, bool(note))
    assert note in "".join(notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# E/AAA../A..../AAA../A....", ":4: row 3, column 1: the label 'A' branches"),
        ("AAA./A.A./AAA./....", ":1: row 1, column 1: the label 'A' makes a loop"),
        ("2220000/..20..0/2220000/.......", ":1: row 1, column 4: the label '0' makes a loop"),
        ("0,0,0,/0,,0,/0,0,0,", "the label '0' makes a loop"),
        ("A...A/.A.A./..A../.....", "Join them without diagonal steps"),
        ("..../AAA./.AA./....", ":2: row 2, column 2: the label 'A' runs alongside itself"),
        ("AA../AA../....", ":1: row 1, column 1: the label 'A' runs alongside itself"),
        ("AAA./..../.AAA", ":3: row 3, column 2: the label 'A' is in 2 pieces"),
        ("..../.A.A/....", ":2: row 2, column 2: the label 'A' is in only 2 cells"),
        ("...#./...#./...##", ":1: row 1, column 5: this area has only 2 free cells"),
        (".A.../AA.../.....", ":1: row 1, column 1: this area has only 1 free cell"),
        ("**../*.../....", ":1: row 1, column 1: no path of three cells or more can end at this `*`"),
        (".*../#.../....", ":1: row 1, column 1: no path of three cells or more can fill this cell"),
        ("..#.../..#...", ":1: row 1, column 1: no paths can fill all the cells around"),
        ("#.#../...../#.#..", ":1: row 1, column 2: no paths can fill all the cells around"),
        ("###/###", "every cell is blocked"),
        ("..../.?../....", ":2: row 2, column 2: '?' has no meaning here"),
        ("." * 21 + "/" + "." * 21, "the sketch is 21x2, and the largest possible is 20x20"),
        (".../" * 200, "the sketch is larger than 20x20"),
        ("#..../#.../#..../.....", ":2: this row has 4 cells; the board is 5 wide"),
        ("#AAAB/#CCB/#DDDB", ":2: this row has 4 cells"),
        ("5 5/...../.....", ":1: the size is given as 5x5, but the board has 2 rows"),
        ("0 0", ":1: row 1, column 1: this area has only 2 free cells"),
        (". . ./ . . ./. . .", "hexagons"),
        ("# type: hex/.../...", "only square grids"),
        ("SIZE 3X1/LINE_NUM 1/LINE#1 (0,0)-(2,0)", "a sketch must be a plain grid"),
        ("# nothing here", "there is no sketch in it"),
        ("", "there is no sketch in it"),
    ],
)
def test_a_refusal_gives_the_place_and_the_cause(text, message):
    with pytest.raises(BadInput, match=r"^s\.txt:") as refusal:
        read(text)
    assert message in str(refusal.value)


def can_be_filled(free, numbered, path=()):
    """Tries every way to fill the cells with paths that never run alongside themselves."""

    def beside(cell):
        return {(cell[0] + dx, cell[1] + dy) for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]}

    if not path:
        return not free or any(can_be_filled(free - {cell}, numbered, (cell,)) for cell in free)
    if len(path) > 2 and min(free | set(path)) in path and can_be_filled(free, numbered):
        return True
    steps = beside(path[-1]) & free if len(path) == 1 or path[-1] not in numbered else ()
    return any(
        can_be_filled(free - {step}, numbered, (*path, step))
        for step in steps
        if not beside(step) & set(path[:-1])
    )


def test_a_sketch_is_refused_only_if_no_paths_can_fill_it():
    random, size, refused = Random(0), Size(4, 3), 0
    for _ in range(150):
        marks = dict(zip(size.cells(), random.choices(".#*", [6, 2, 2], k=size.area), strict=True))
        blocked, numbered = (frozenset(cell for cell in marks if marks[cell] == mark) for mark in "#*")
        try:
            check_can_be_filled(Sketch(size, blocked, numbered))
        except ImpossibleSketch:
            refused += 1
            assert not can_be_filled(set(marks) - blocked, numbered), marks
    assert 50 < refused < 125
