import io
import json

import pytest
from pypdf import PdfReader

from pipeline.export.pdf.booklet import PER_PAGE, Booklet, Words
from pipeline.export.pdf.paper import Paper
from pipeline.export.pdf.render import booklet_pdf
from pipeline.packs.format import parse_pack
from tests.large_boards import numberlink_pack

POINTS_PER_MM = 72 / 25.4


def cells_by_page(sizes, language="en", **options):
    """The width of each board's cells in millimetres, read from the scale at which the PDF draws it."""
    pack = parse_pack(json.dumps(numberlink_pack("2027-01-31", sizes)), "pack")
    words = Words.load("numberlink", language, None)
    pdf = booklet_pdf(pack, Booklet("Daily Puzzles", words, subtitle="2027-01-31", **options))
    pages = [page.get_contents().operations for page in PdfReader(io.BytesIO(pdf)).pages]
    return [
        [values[0] / POINTS_PER_MM for values, operator in page if operator == b"cm" and values[0] != 1]
        for page in pages
    ]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", PER_PAGE[:4])
@pytest.mark.parametrize("size", ["12x12", "15x15", "15x7", "10x11", "10x12", "8x15"])
def test_a_large_board_has_room_to_write_and_an_answer_that_can_be_read(size, per_page, paper):
    *puzzles, answers = cells_by_page([size], "es", paper=Paper.parse(paper), per_page=per_page)
    cells = [cell for page in puzzles for cell in page]
    assert len(cells) == len(answers) == 4
    assert max(map(len, puzzles)) <= per_page
    assert min(cells) >= 7.5
    assert min(answers) >= 5.5


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_20x20_board_has_a_page_to_itself_and_an_answer_that_can_be_read(paper):
    pages = cells_by_page(["20x20"], "es", paper=Paper.parse(paper), name_line=True)
    assert [len(page) for page in pages[:4]] == [1] * 4
    assert min(page[0] for page in pages[:4]) >= 8.5
    assert min(cell for page in pages[4:] for cell in page) >= 5.5


def test_small_boards_keep_their_layout_in_a_booklet_with_large_ones():
    pages = cells_by_page(["8x8", "10x10", "12x12", "15x15"])
    assert [len(page) for page in pages] == [4, 4, 2, 2, 1, 1, 1, 1, 6, 6, 4]
    assert pages[:2] + pages[8:9] == cells_by_page(["8x8", "10x10"])[:3]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", PER_PAGE[:4])
def test_boards_up_to_10x10_go_as_many_to_a_page_as_was_asked(paper, per_page):
    pages = cells_by_page(["9x9", "10x10"], "es", paper=Paper.parse(paper), per_page=per_page, ids=True)
    assert len(pages[0]) == per_page
