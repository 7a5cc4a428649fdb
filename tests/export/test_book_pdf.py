import io
import json
import os
import re
from itertools import accumulate, pairwise
from pathlib import Path

import pytest
import reportlab
from pypdf import PdfReader

from pipeline.config import load_config
from pipeline.export.book import book_booklet
from pipeline.export.book_file import BookFile
from pipeline.export.book_puzzles import book_pack
from pipeline.export.pdf.render import booklet_pdf
from pipeline.packs.format import pack_bytes, parse_pack
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers
from tests.export.printed import POINTS_PER_MM, read_pages
from tests.large_boards import numberlink_pack
from tests.support import run_puzzlepack

BOOK = """\
title: Links & <Lines>
author: "(Año) \\\\ Press"
seed: volume 1
paper: 6x9in
chapters:
  - {title: First steps, size: 5x5, difficulty: [easy, medium], count: 9, per_page: 4}
  - {title: Second wind, size: [6x6, 7x7], difficulty: medium, count: 5}
  - {title: Third gear, size: 8x8, difficulty: hard, count: 3, per_page: 2}
  - {title: Four corners, size: 10x10, difficulty: hard, count: 2}
  - {title: Fifth dimension, size: 12x12, difficulty: hard, count: 1}
  - {title: Sixth sense, size: 15x15, difficulty: medium, count: 1, per_page: 1}
"""
CHAPTERS = re.findall(r"title: ([\w ]+),", BOOK)
FIRSTS = list(accumulate(map(int, re.findall(r"count: (\d+)", BOOK)), initial=1))
GREY_OPERATORS = {"g", "G"}
COLOUR_OPERATORS = {"g", "G", "rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN", "sh", "gs", "Do"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    (folder / "book.yaml").write_text(BOOK, encoding="utf-8")
    config = load_config(Path(os.devnull))
    book = BookFile(folder / "book.yaml", config, Progress())
    pack = book_pack(book, Workers(), Progress())
    (folder / "book.json").write_bytes(pack_bytes(pack))
    (folder / "book.pdf").write_bytes(booklet_pdf(pack, book_booklet(book, config, pack.puzzles)))
    return folder


@pytest.fixture(scope="module")
def pages(folder):
    return read_pages((folder / "book.pdf").read_bytes())


def boards(pages, answers):
    return [(page, board) for page in pages for board in page.boards if bool(board.paths) == answers]


def typeset(tmp_path, text, sizes, config=None, claim="unique-cover"):
    """Makes a book from made-up boards, which is quick. `sizes` has the size of each puzzle."""
    (tmp_path / "book.yaml").write_text(text, encoding="utf-8")
    pack = parse_pack(json.dumps(numberlink_pack("2027-01-31", dict.fromkeys(sizes))), "pack")
    proof = {"proof": pack.puzzles[0].proof.model_copy(update={"claim": claim})}
    by_size = {str(puzzle.size): puzzle.model_copy(update=proof) for puzzle in reversed(pack.puzzles)}
    config = config or load_config(Path(os.devnull))
    design = book_booklet(BookFile(tmp_path / "book.yaml", config, Progress()), config)
    return booklet_pdf(pack.model_copy(update={"puzzles": [by_size[size] for size in sizes]}), design)


def assert_fit_for_a_press(pages, width, height, gutter):
    assert len(pages) % 2 == 0
    assert not any(not page.ink and not following.ink for page, following in pairwise(pages))
    for page in (page for page in pages if page.ink):
        left, right, bottom, top = page.extent
        inner, outer = (left, width - right) if page.number % 2 else (width - right, left)
        assert inner >= gutter + 17.9, page.number
        assert min(outer, bottom, height - top) >= 32, page.number
        assert min(page.line_widths, default=1) >= 0.75
        assert min(page.text_sizes) >= 7
        assert page.operators & COLOUR_OPERATORS <= GREY_OPERATORS
        for first, second in pairwise(sorted(page.lines, key=lambda line: (line.baseline, line.left))):
            assert first.baseline != second.baseline or first.right < second.left


@pytest.mark.slow
def test_two_workers_give_the_same_bytes_as_one(folder):
    result = run_puzzlepack("book", "book.yaml", "--jobs", 2, "--out", "again.pdf", cwd=folder)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
    assert (folder / "again.pdf").read_bytes() == (folder / "book.pdf").read_bytes()
    assert "Making puzzles..." in result.stderr
    assert f"21 puzzles on {len(PdfReader(folder / 'book.pdf').pages)} pages" in result.stderr


def test_the_trim_size_margins_ink_and_fonts(folder, pages):
    reader = PdfReader(folder / "book.pdf")
    assert {tuple(page.mediabox) for page in reader.pages} == {(0, 0, 432, 648)}
    assert_fit_for_a_press(pages, 432, 648, gutter=27)
    full = [page for page in pages if page.boards]
    assert {(page.number % 2, *map(round, page.extent[:2])) for page in full} == {(1, 45, 396), (0, 36, 387)}
    fonts = [font for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert not any("/Annots" in page for page in reader.pages)


def test_page_numbers_are_at_the_outer_foot(pages):
    for page in (page for page in pages[2:] if page.ink):
        folio = min(page.lines, key=lambda line: line.baseline)
        assert folio.text == str(page.number)
        assert round(folio.right) == 396 if page.number % 2 else round(folio.left) == 36


def test_the_front_matter(pages):
    assert pages[0].texts == ["Links & <Lines>", "21 Numberlink puzzles", "(Año) \\ Press"]
    assert pages[1].texts[1:3] == ["Copyright © (Año) \\ Press", "All rights reserved."]
    assert [(page.texts[0], len(page.pictures)) for page in pages[3:5]] == [
        ("How to play", 4),
        ("Techniques", 4),
    ]
    assert not any(re.search(r"numberlink-|volume 1", text) for page in pages for text in page.texts)


def test_the_contents_and_bookmarks_lead_to_chapters_that_open_on_the_right(folder, pages):
    contents, titles = pages[2].lines, ["How to play", "Techniques", *CHAPTERS, "Answers"]
    rows = {line.text: line.baseline for line in contents}
    listed = {
        title: int(
            max((line for line in contents if line.baseline == rows[title]), key=lambda n: n.left).text
        )
        for title in titles
    }
    assert all(title in pages[number - 1].texts[:2] for title, number in listed.items())
    assert all(listed[title] % 2 for title in titles[2:])
    assert [int(pages[listed[title]].boards[0].above[0]) for title in CHAPTERS] == FIRSTS[:-1]
    assert {"Puzzles 1–9 · 5×5 · Easy – Medium", "Puzzle 21 · 15×15 · Medium"} < rows.keys()
    reader = PdfReader(folder / "book.pdf")
    *outline, answers = reader.outline
    marked = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in outline}
    assert marked == {"Links & <Lines>": 1, "Contents": 3, **listed}
    answer_on = {int(board.above[0]): page.number for page, board in boards(pages, answers=True)}
    opened = [(mark.title, reader.get_destination_page_number(mark) + 1) for mark in answers]
    assert opened == [(title, answer_on[first]) for title, first in zip(CHAPTERS, FIRSTS, strict=False)]


def test_answers_run_on_across_chapters_under_their_numbers(pages):
    heads = [max(page.lines, key=lambda line: line.baseline).text for page in pages if page.boards]
    numbers = [
        [int(board.above[0]) for board in page.boards]
        for page in pages
        if page.boards and page.boards[0].paths
    ]
    assert heads[-len(numbers) :] == [f"Answers · Puzzles {row[0]}–{row[-1]}" for row in numbers]
    assert any(first in row[1:] for row in numbers for first in FIRSTS)


def test_each_puzzle_points_to_an_answer_that_solves_it(folder, pages):
    puzzles, answers = boards(pages, answers=False), boards(pages, answers=True)
    stored = json.loads((folder / "book.json").read_text())["puzzles"]
    assert len(stored) == 21
    for number, ((page, puzzle), (answer_page, answer), own) in enumerate(
        zip(puzzles, answers, stored, strict=True), 1
    ):
        width, height = puzzle.size
        assert puzzle.above == [str(number), f"{width}×{height} · {own['difficulty'].title()}"]
        assert puzzle.below == [f"Answer: page {answer_page.number}"]
        assert answer.above == [str(number), f"p. {page.number}"]
        assert (answer.size, answer.numbers, puzzle.pairs) == (puzzle.size, puzzle.numbers, own["pairs"])
        assert puzzle.cell >= 6 * POINTS_PER_MM
        assert [[path[0], path[-1]] for path in answer.paths] == puzzle.pairs
        cells = sorted(cell for path in answer.paths for cell in path)
        assert cells == [[x, y] for x in range(width) for y in range(height)]
        steps = [step for path in answer.paths for step in pairwise(path)]
        assert {abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in steps} == {1}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "gutter"), [(135, 27), (136, 36), pytest.param(290, 45, marks=pytest.mark.slow)]
)
def test_the_gutter_follows_the_page_count(tmp_path, count, gutter):
    text = f"title: Thick\nchapters: [{{size: 5x5, difficulty: easy, count: {count}, per_page: 1}}]"
    reader = PdfReader(io.BytesIO(typeset(tmp_path, text, ["5x5"] * count)))
    assert gutter == (27 if len(reader.pages) <= 150 else 36 if len(reader.pages) <= 300 else 45)
    for index, left in [(8, gutter + 18), (9, 36)]:
        starts = [values[0] for values, name in reader.pages[index].get_contents().operations if name == b"m"]
        assert max(starts) == left  # of the running head's rule


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "width", "height"),
    [("4 x 6 in", 288, 432), ('8.5" x 11"', 612, 792), ("A5", 419.53, 595.28), ("29,7×21cm", 841.89, 595.28)],
)
def test_any_paper_holds_long_spanish_titles_ids_and_a_name_line(tmp_path, paper, width, height):
    text = f"""
        title: {"Ñandúes " * 20}
        language: ES
        paper: {paper}
        ids: true
        name_line: true
        bookmarks: false
        copyright: "Primera edición\\nISBN pendiente"
        chapters:
          - {{title: {"Larguísimo" * 12}, size: 5x5, difficulty: easy, count: 7}}
          - {{size: 10x10, difficulty: easy, count: 2}}
    """
    data = typeset(tmp_path, text, ["5x5"] * 7 + ["10x10"] * 2)
    reader, pages = PdfReader(io.BytesIO(data)), read_pages(data)
    assert (tuple(reader.pages[0].mediabox), reader.outline) == ((0, 0, width, height), [])
    assert_fit_for_a_press(pages, width, height, gutter=27)
    assert {"Primera edición", "ISBN pendiente"} < set(pages[1].texts)
    assert {"Índice", "10×10 Fácil"} < {text for page in pages for text in page.texts}
    assert len(boards(pages, answers=False)) == 9
    for page, _ in boards(pages, answers=False):
        assert {"Nombre", "Fecha"} < set(page.texts)
        assert sum(text.startswith("numberlink-") for text in page.texts) == len(page.boards)


@pytest.mark.parametrize(("width", "height"), [(5, 8), (6, 9), (8.5, 11)])
def test_large_print_has_nothing_under_16_points_and_cuts_nothing_short(tmp_path, width, height):
    text = f"""
        title: {"Letra grande " * 9}
        language: es
        paper: {width}x{height}in
        large_print: true
        ids: true
        name_line: true
        chapters: [{{size: 5x5, difficulty: easy, count: 7}}, {{size: 7x7, difficulty: easy, count: 3}}]
    """
    pages = read_pages(typeset(tmp_path, text, ["5x5"] * 7 + ["7x7"] * 3))
    assert_fit_for_a_press(pages, 72 * width, 72 * height, gutter=27)
    assert min(size for page in pages for size in page.text_sizes) >= 16
    assert [text for page in pages for text in page.texts if text.endswith("...")] == []
    assert (len(boards(pages, answers=False)), len(boards(pages, answers=True))) == (10, 10)


def test_a_long_title_takes_more_lines_and_a_book_with_no_author_names_no_owner(tmp_path):
    text = f"title: {'Many links ' * 12}\nchapters: [{{title: One, size: 5x5, difficulty: easy, count: 1}}]"
    pages = read_pages(typeset(tmp_path, text, ["5x5"]))
    assert pages[0].lines[0].size >= 20
    assert ["All rights reserved." in pages[1].texts, "©" in "".join(pages[1].texts)] == [True, False]
    ((page, _),) = boards(pages, answers=False)
    assert (page.number % 2, "One" in page.texts) == (0, True)


def test_the_authors_text_comes_after_the_contents_and_after_the_answers(tmp_path):
    text = f"""
        title: Links
        front_pages:
          - {{text: For Ana}}
          - {{title: Welcome, text: "<b>One</b> & two\\n\\n{"Many words. " * 400}The end"}}
        back_pages: [{{title: About me, text: "I draw."}}]
        chapters: [{{title: One, size: 5x5, difficulty: easy, count: 1}}]
    """
    pages = read_pages(typeset(tmp_path, text, ["5x5"]))
    assert_fit_for_a_press(pages, 432, 648, gutter=27)
    assert (pages[3].texts, pages[4].texts[:2]) == (["For Ana", "4"], ["Welcome", "<b>One</b> & two"])
    assert pages[3].lines[0].left == pytest.approx(432 / 2, abs=30)
    body = " ".join(line.text for page in pages[4:] for line in page.lines if line.size == 11)
    assert f"{'Many words. ' * 400}The end" in body
    contents = pages[2].texts
    assert contents[1:4] == ["Welcome", "5", "How to play"]
    about = int(contents[contents.index("About me") + 1])
    assert (pages[about - 1].texts[:2], len(pages[about - 2].boards)) == (["About me", "I draw."], 1)


@pytest.mark.parametrize(("language", "size"), [("en", "5x5"), ("es", "6x6")])
@pytest.mark.parametrize("claim", ["unique-cover", "unique-strict"])
def test_the_guide_names_only_the_sizes_whose_lines_can_double_back(tmp_path, language, size, claim):
    text = f"title: A\nlanguage: {language}\nchapters: [{{size: {size}, difficulty: easy, count: 1}}]"
    techniques = " ".join(read_pages(typeset(tmp_path, text, [size], claim=claim))[4].texts)
    assert re.findall(r"\d×\d", techniques) == ([size.replace("x", "×")] if claim == "unique-cover" else [])


def test_contents_that_run_over_several_pages_are_still_right(tmp_path):
    rows = "".join(f"- {{title: Part {n}, size: 5x5, difficulty: easy, count: 1}}\n" for n in range(30))
    pages = read_pages(typeset(tmp_path, f"title: Many\nchapters:\n{rows}", ["5x5"] * 30))
    listed = [text for page in pages[2:5] for text in page.texts]
    for title in (f"Part {n}" for n in range(30)):
        assert pages[int(listed[listed.index(title) + 2]) - 1].texts[1] == title


@pytest.mark.parametrize(("count", "subtitle"), [(1, "1 zadanie"), (3, "3 zadania"), (5, "5 zadan")])
def test_a_polish_book_uses_the_forms_few_and_many(tmp_path, count, subtitle):
    forms = {"one": "zadanie", "few": "zadania", "many": "zadan", "other": "WRONG"}
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/pl.yaml").write_text(
        "".join(f"book.subtitle.{form}: '{{count}} {word}'\n" for form, word in forms.items())
    )
    (tmp_path / "site.yaml").write_text("site: {templates: .}")
    text = f"title: Linie\nlanguage: pl\nchapters: [{{size: 5x5, difficulty: easy, count: {count}}}]"
    data = typeset(tmp_path, text, ["5x5"] * count, load_config(tmp_path / "site.yaml"))
    assert PdfReader(io.BytesIO(data)).pages[0].extract_text().splitlines()[:2] == ["Linie", subtitle]


def test_the_users_font_is_the_only_font(tmp_path):
    (tmp_path / "own.ttf").write_bytes((Path(reportlab.__file__).parent / "fonts/VeraIt.ttf").read_bytes())
    text = "title: Own\nfont: own.ttf\nchapters: [{size: 5x5, difficulty: easy, count: 1}]"
    fonts = PdfReader(io.BytesIO(typeset(tmp_path, text, ["5x5"]))).pages[0]["/Resources"]["/Font"]
    assert ["Oblique" in font["/BaseFont"] for font in fonts.values()] == [True]
