"""Puzzles with blocked cells, a title or an author, in every format."""

import io
import json
from datetime import date
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image

from pipeline.config import load_config
from pipeline.errors import BadInput
from pipeline.export.figure import figure_bytes
from pipeline.export.formats import FORMATS, Contents
from pipeline.export.pdf.booklet import Booklet, Words
from pipeline.export.pdf.paper import Paper
from pipeline.export.pdf.render import booklet_pdf, daily_sheet
from pipeline.export.selection import only_featured
from pipeline.games.drawing import Stroke
from pipeline.games.grid import Size
from pipeline.games.numberlink.board import Board
from pipeline.games.numberlink.reading.sources import read_source
from pipeline.games.numberlink.writing import as_puzzlink, as_text, draw
from pipeline.packs.format import new_pack
from pipeline.support.progress import Progress
from tests.export.printed import read_pages
from tests.games.numberlink.boards import claimed

SVG = "{http://www.w3.org/2000/svg}"
TITLE, AUTHOR = '<b>"Be" & (mine)</b> \\', "Año's desk"
SHAPE = ["#AAAA", "BBBBB", "CC#DD", "EEEEE", "FFFF#"]
BOOKLET = Booklet("Daily", Words.load("numberlink", "en", None))


def puzzle_of(rows, **fields):
    """Each letter is one straight path."""
    cells = {}
    for x, y in (size := Size(len(rows[0]), len(rows))).cells():
        cells.setdefault(rows[y][x], []).append((x, y))
    blocked, paths = cells.pop("#", []), list(cells.values())
    board = Board(size, tuple((path[0], path[-1]) for path in paths), frozenset(blocked))
    return claimed(board, paths).model_copy(update={"blocked": tuple(blocked), **fields})


def day_of(*puzzles):
    return new_pack("numberlink", date(2029, 2, 14), "0", None, puzzles)


@pytest.mark.parametrize(
    "rows",
    [
        SHAPE,
        ["#AAA#", "BBBBB"],
        ["#####", "#AAA#", "#####"],
        ["#AA", "BBB"],
        [f"#{c}{c}{c}" for c in "ABCDEFGHIJ"],
    ],
)
def test_text_with_blocked_cells_reads_back(tmp_path, rows):
    puzzle = puzzle_of(rows)
    (tmp_path / "a.txt").write_text(2 * as_text(puzzle))
    assert [grid.board for _, grid in read_source(str(tmp_path / "a.txt"))] == [puzzle.board] * 2


def test_a_link_cannot_hold_blocked_cells():
    with pytest.raises(BadInput, match=r"has blocked cells, which a puzz\.link URL can't hold"):
        as_puzzlink(puzzle_of(SHAPE))


def test_the_frame_follows_the_shape_and_only_a_hole_has_stripes():
    puzzle, widths, striped = puzzle_of(SHAPE), {}, set()
    for stroke in (shape for shape in draw(puzzle, False) if isinstance(shape, Stroke)):
        for (x0, y0), (x1, y1) in map(sorted, pairwise(stroke.points)):
            if x0 != x1 and y0 != y1:
                striped.add((int((x0 + x1) / 2), int((y0 + y1) / 2)))
            widths |= {((x, y0 - 1), (x, y0)): stroke.width for x in range(int(x0), int(x1)) if y0 == y1}
            widths |= {((x0 - 1, y), (x0, y)): stroke.width for y in range(int(y0), int(y1)) if x0 == x1}
    open_cells = set(puzzle.board.open_cells())
    sides = [side for x, y in open_cells for side in _sides(x, y)]
    assert widths == {side: 0.02 if set(side) <= open_cells else 0.06 for side in sides}
    assert striped == {(2, 2)}


def _sides(x, y):
    return [((x - 1, y), (x, y)), ((x, y), (x + 1, y)), ((x, y - 1), (x, y)), ((x, y), (x, y + 1))]


def test_a_titled_puzzle_leads_its_days_pdf_on_a_page_of_its_own():
    plain, special = puzzle_of(["AAAAA", *SHAPE[1:]]), puzzle_of(SHAPE, title=TITLE, author=AUTHOR)
    first, second, answers = read_pages(daily_sheet(day_of(plain, plain, special), BOOKLET))
    assert [len(page.pictures) for page in (first, second, answers)] == [1, 2, 3]
    assert first.pictures[0].pairs == json.loads(json.dumps(special.pairs))
    assert [{TITLE, f"by {AUTHOR}"} < set(page.texts) for page in (first, second, answers)] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(("paper", "per_page"), [("a4", 12), ("4x6in", 4)])
def test_the_longest_title_and_author_stay_clear_of_the_boards(paper, per_page):
    puzzle = puzzle_of(["AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"], title="W" * 100, author="Wide " * 20)
    booklet = Booklet("Daily", BOOKLET.words, paper=Paper.parse(paper), per_page=per_page)
    for page in read_pages(booklet_pdf(new_pack("numberlink", None, "0", None, [puzzle] * 6), booklet)):
        for board in page.pictures:
            side = 5 * board.cell
            beside = [line for line in page.lines if board.top - side < line.baseline < board.top]
            assert not any(line.left < board.left + side and line.right > board.left for line in beside)
            assert board.cell > 8


def test_titles_stay_text_in_svg():
    puzzle = puzzle_of(SHAPE, title=f"{TITLE} 数 שלום\x01", author=AUTHOR)
    title = puzzle.title.replace("\x01", "\N{REPLACEMENT CHARACTER}")
    sheet = ElementTree.fromstring(FORMATS["svg"].write(Contents(day_of(puzzle))))
    assert {title, AUTHOR} < {text.text for text in sheet.iter(f"{SVG}text")}
    figure = ElementTree.fromstring(figure_bytes("numberlink", puzzle, "svg"))
    assert figure.findtext(f"{SVG}g/{SVG}title") == f"{title} · {AUTHOR}"
    assert all(text.text.isdigit() for text in figure.iter(f"{SVG}text"))


def test_a_png_sheet_draws_the_title():
    def heading(title):
        image = Image.open(io.BytesIO(FORMATS["png"].write(Contents(day_of(puzzle_of(SHAPE, title=title))))))
        return image.convert("L").crop((0, 0, image.width, 150)).point(lambda grey: grey < 99).getbbox()

    assert heading("<b>i</b>")[0] < heading("i")[0] - 100


@pytest.mark.parametrize("form", ["pdf", "png"])
@pytest.mark.parametrize(
    ("field", "text", "letter"), [("title", "数", "'数' (U+6570)"), ("author", "שלום", "'ש' (U+05E9)")]
)
def test_letters_that_cannot_be_printed_are_named(form, field, text, letter):
    with pytest.raises(BadInput) as refusal:
        FORMATS[form].write(Contents(day_of(puzzle_of(SHAPE, **{field: text})), booklet=BOOKLET))
    assert str(refusal.value).startswith(f"The {field} of numberlink-5x5")
    assert letter in str(refusal.value)


def test_a_sites_sheet_leaves_out_a_title_that_its_font_lacks():
    assert daily_sheet(day_of(puzzle_of(SHAPE, title="数")), BOOKLET) == daily_sheet(
        day_of(puzzle_of(SHAPE)), BOOKLET
    )


def test_an_extra_puzzle_is_the_featured_one_only_if_it_has_a_title():
    usual, extra = puzzle_of(["AAAAA", *SHAPE[1:]]), puzzle_of(SHAPE, extra=True)
    titled, config = extra.model_copy(update={"title": TITLE}), load_config(None)
    chosen = [only_featured(day_of(first, usual), config, Progress()).puzzles for first in (extra, titled)]
    assert chosen == [(usual,), (titled,)]
