import json
import zipfile
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from pipeline import api
from pipeline.export.pdf.paper import Paper, kdp_cover, kdp_note
from pipeline.games import GAMES
from pipeline.generation import distinct_puzzles
from pipeline.workers.pools import Workers
from tests.support import read_json, tree

SVG = "{http://www.w3.org/2000/svg}"
BOOK = """\
title: Links
seed: volume 1
chapters:
  - {title: One, size: 5x5, difficulty: expert, count: 12}
  - {title: Two, size: [6x6, 5x5], difficulty: [expert, Easy], count: 10}
"""
OWN_BOARDS = """\
# wide
A....A
B....B
C....C
D....D
E....E
F....F

# shaped
#A..A
B...B
CC#DD
E...E
F..F#
"""


@pytest.fixture
def book(cli):
    def run(out, *options, changes=None, extra=""):
        text = BOOK
        for old, new in (changes or {}).items():
            assert old in text
            text = text.replace(old, new)
        Path("book.yaml").write_text(text + extra, encoding="utf-8")
        return cli("book", "book.yaml", "--jobs", 1, "--out", out, *options)

    return run


def boards(path):
    return [puzzle["fingerprint"] for puzzle in read_json(Path(path))["puzzles"]]


def test_a_pack_is_in_playing_order_and_repeats_no_board(book, cli):
    assert book("a.json", changes={"Links": "数"}).code == 0
    pack = read_json(Path("a.json"))
    assert (pack["title"], pack["chapters"]) == (
        "数",
        [{"title": "One", "count": 12}, {"title": "Two", "count": 10}],
    )
    for chapter in (pack["puzzles"][:12], pack["puzzles"][12:]):
        scores = [puzzle["metrics"]["score"] for puzzle in chapter]
        assert scores == sorted(scores)
        assert scores[0] < scores[-1]
    mixed = sorted((puzzle["width"], puzzle["difficulty"]) for puzzle in pack["puzzles"][12:])
    assert mixed == [(5, "easy")] * 3 + [(5, "expert")] * 3 + [(6, "easy")] * 2 + [(6, "expert")] * 2
    assert (len(set(boards("a.json"))), {puzzle["generator"] for puzzle in pack["puzzles"]}) == (22, {2})
    assert cli("verify", "a.json", "--deep").code == 0
    last = pack["puzzles"][11]
    again = cli("generate", "numberlink", "--size", "5x5", "--difficulty", "expert", "--seed", last["seed"])
    assert json.loads(again.out)["puzzles"] == [last]


def test_the_puzzles_follow_from_the_seed_alone(book, monkeypatch):
    book("a.json")
    Path("config").mkdir()
    Path("config/site.yaml").write_text("seed: the site's\ngames: {numberlink: {generator: 1}}")
    monkeypatch.setattr(Workers, "map", lambda _, work, tasks: [(t, work(t)) for t in list(tasks)[::-1]])
    new_first = "chapters:\n  - {size: 7x7, difficulty: easy, count: 1}"
    book("b.json", changes={"Links": "Other", "One": "Uno", "chapters:": new_first}, extra="paper: a4")
    book("c.json", changes={"volume 1": "volume 2"})
    assert boards("a.json") == boards("b.json")[1:] != boards("c.json")


def test_a_books_first_boards_never_change(book):
    book("a.json")
    assert boards("a.json")[::10] == ["d26b1bf68460", "d07fd01a8e89", "60ecf279a1e4"]


@pytest.mark.slow
@pytest.mark.parametrize("generator", GAMES["numberlink"].generators)
def test_a_chapter_added_at_the_end_changes_nothing_before_it(book, generator):
    first = {"count: 12": "count: 3", "count: 10": "count: 4", "seed:": f"generator: {generator}\nseed:"}
    added = "  - {size: [5x5, 6x6], difficulty: [easy, medium, expert], count: 12}\n  - {boards: own.txt}"
    Path("own.txt").write_text(OWN_BOARDS)
    assert [book("a.json", changes=first).code, book("b.json", changes=first, extra=added).code] == [0, 0]
    before, after = read_json(Path("a.json")), read_json(Path("b.json"))
    assert (after["puzzles"][:7], after["chapters"][:2]) == (before["puzzles"], before["chapters"])
    assert len(set(boards("b.json"))) == 21


def test_an_authors_boards_keep_their_order_and_are_proved_twice(book, cli):
    Path("own.txt").write_text(OWN_BOARDS)
    only_own = {
        "title: One, size: 5x5, difficulty: expert, count: 12": "boards: own.txt",
        "  - {title: Two": "#",
    }
    assert [book(name, changes=only_own).code for name in ("a.json", "a.pdf")] == [0, 0]
    pack = read_json(Path("a.json"))
    assert (pack["format"], pack["chapters"]) == (2, [{"title": "5×5 – 6×6 · Easy", "count": 2}])
    assert [(puzzle["width"], puzzle["drawn_by"]) for puzzle in pack["puzzles"]] == [
        (6, "editor"),
        (5, "editor"),
    ]
    assert all("cp-sat" in puzzle["proof"]["checked_by"] for puzzle in pack["puzzles"])
    assert cli("verify", "a.json", "--deep").code == 0
    for extra, text, message in [
        ("- {boards: more.txt}", OWN_BOARDS, "this is the same board as puzzle 1 of this book"),
        ("- {boards: more.txt}", "A...B\n.....\n.....\n.....\nB...A", "has no solution"),
        ("- {boards: more.txt, count: 3}", OWN_BOARDS, "6: chapters.count: leave this out"),
        ("- {sketch: more.txt}", "AAA..\nA....\nAAA..\nA....\n.....", "6: chapters.sketch: more.txt"),
        ("\nexclude: a.json", "", "the same board as a board that `exclude` leaves out"),
    ]:
        Path("more.txt").write_text(text)
        result = book("b.json", changes=only_own, extra=f"  {extra}")
        assert (result.code, message in result.err, Path("b.json").exists()) == (2, True, False), result.err


def test_a_book_of_generator_2_takes_a_sketch_and_grades_a_rectangle(book, cli):
    Path("sketch.txt").write_text("#....#\n......\n..*...\n......\n......\n##..##\n")
    Path("own.txt").write_text("".join(f"{label}.....{label}\n" for label in "ABCDE"))
    chapters = {
        "size: 5x5, difficulty: expert, count: 12": "sketch: sketch.txt, count: 3",
        "size: [6x6, 5x5], difficulty: [expert, Easy], count: 10": "boards: own.txt",
    }
    assert [book(name, changes=chapters).code for name in ("a.json", "a.pdf")] == [0, 0]
    *sketched, own = read_json(Path("a.json"))["puzzles"]
    assert len({each["fingerprint"] for each in sketched}) == 3
    assert all(len(each["blocked"]) == 6 and [2, 2] in chain(*each["pairs"]) for each in sketched)
    assert (own["width"], own["difficulty"], own["generator"]) == (7, "easy", 3)
    assert cli("verify", "a.json", "--deep").code == 0


def test_the_covers_size_follows_the_page_count():
    assert kdp_cover(Paper.parse("6x9in"), 200).splitlines()[1:] == [
        "  on white paper: spine 0.450 in (11.44 mm), full cover 12.700 x 9.250 in (322.59 x 234.95 mm)",
        "  on cream paper: spine 0.500 in (12.70 mm), full cover 12.750 x 9.250 in (323.85 x 234.95 mm)",
    ]
    assert ["spine blank" in kdp_cover(Paper.parse("a5"), pages) for pages in (78, 80)] == [True, False]


def test_volume_2_shares_no_board_with_volume_1_even_on_the_same_seed(book):
    book("one.json")
    assert book("two.json", extra="exclude: [one.json]").code == 0
    assert len({*boards("one.json"), *boards("two.json")}) == 44


def test_polypivot_is_ordered_by_par(book, cli):
    changes = {
        "5x5, difficulty: expert, count: 12": "10x8, difficulty: [easy, medium], count: 6, game: polypivot"
    }
    assert book("a.json", changes=changes | {"  - {title: Two": "#"}).code == 0
    pars = [puzzle["par"] for puzzle in read_json(Path("a.json"))["puzzles"]]
    assert (pars, pars[0] < pars[-1], cli("verify", "a.json").code) == (sorted(pars), True, 0)
    result = cli("book", "book.yaml", "--out", "a.pdf")
    assert (result.code, "use --format json" in result.err) == (2, True)


@pytest.mark.slow
def test_svg_gives_a_file_for_each_puzzle_and_answer_whole_or_not_at_all(book, monkeypatch, tmp_path):
    assert book("art", "--format", "svg", changes={"count: 12": "count: 13"}).code == 0
    assert [book("art/").code, book("a.zip").code, book("a", "--format", "json").code] == [0] * 3
    made = tree(tmp_path / "art")
    assert sorted(made) == [
        f"{kind}-{number:03}.svg" for kind in ("answer", "puzzle") for number in range(1, 23)
    ]
    assert sorted(zipfile.ZipFile("a.zip").namelist()) == sorted(made)
    for number, puzzle in enumerate(read_json(Path("a"))["puzzles"], 1):
        (blank,), (solved,) = (
            ElementTree.parse(f"art/{kind}-{number:03}.svg").getroot() for kind in ("puzzle", "answer")
        )
        ends = [[float(disc.get(axis)) // 48 for axis in ("cx", "cy")] for disc in blank.iter(f"{SVG}circle")]
        assert (blank.get("id"), ends) == (puzzle["id"], [end for pair in puzzle["pairs"] for end in pair])
        assert len(solved) - len(blank) == len(puzzle["solution"])

    def write_until_the_disk_is_full(path, data):
        if path.name == "answer-002.svg":
            raise OSError(28, "No space left on device")
        path.touch()

    monkeypatch.setattr(Path, "write_bytes", write_until_the_disk_is_full)
    assert (book("art", "--format", "svg").code, tree(tmp_path / "art")) == (2, made)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "a.zip", "art", "book.yaml"]


def test_help_leads_to_a_sample_that_passes_every_check(cli, monkeypatch):
    assert "--sample" in cli("book", "--help").out
    Path("book.yaml").write_bytes(cli("book", "--sample").out.replace("\n", "\r\n").encode("utf-16"))

    def stop(*_):
        raise api.CheckFailed("ready to generate")

    monkeypatch.setattr(distinct_puzzles, "draft", stop)
    lines = cli("book", "book.yaml", "--jobs", 1, "--out", "a.pdf").err.splitlines()
    note, error = (line for line in lines if not line.startswith("Making puzzles"))
    assert note.startswith("note: book.yaml is not UTF-8, so it was read as UTF-16")
    assert error == "error: ready to generate"


def test_each_sample_has_its_own_seed_and_replaces_no_file(cli):
    assert [cli("book", "--sample", "--out", name).code for name in ("a.yaml", "a.yaml", "a.pdf")] == [
        0,
        2,
        2,
    ]
    first, second = yaml.safe_load(Path("a.yaml").read_text()), yaml.safe_load(cli("book", "--sample").out)
    assert [key for key in first if first[key] != second[key]] == ["seed"]
    assert first["bookmarks"] is False
    assert [cli("book", *arguments).code for arguments in ([], ["a.yaml"], ["a.yaml", "--sample"])] == [2] * 3


def test_a_bare_book_gets_notes_and_its_chapters_get_titles(cli):
    text = """
        title: "Links #2" #quoted
        ids: false #no text
        chapters:
          - {size: 5x5, difficulty: easy, count: 1} #a comment
          - size: 5x5, 6x6
            difficulty: easy, medium
            count: 3
    """
    Path("book.yaml").write_text(text)
    notes = cli("book", "book.yaml", "--jobs", 1, "--out", "a.json").err
    assert "Chapter 2 has too few puzzles to include any 6x6 medium." in notes
    titles = [chapter["title"] for chapter in read_json(Path("a.json"))["chapters"]]
    assert titles == ["5×5 Easy", "5×5 – 6×6 · Easy – Medium"]
    advised = notes.partition("To keep them, add ")[2].splitlines()[0]
    Path("book.yaml").write_text(text.replace('title: "Links #2"', f"title: Other\n        {advised}"))
    assert "no seed" not in cli("book", "book.yaml", "--jobs", 1, "--out", "b.json").err
    assert boards("a.json") == boards("b.json")


def test_a_book_file_with_one_stray_byte_gets_a_note_even_if_it_is_then_refused(cli):
    Path("book.yaml").write_bytes(BOOK.replace("volume", "café").encode() + b"# \xe9\npaper: none")
    result = cli("book", "book.yaml", "--out", "a.json")
    assert (result.code, "book.yaml is not UTF-8, so it was read as Windows-1252" in result.err) == (2, True)


def test_a_book_that_a_press_would_not_bind_gets_a_note(book):
    result = book("a.pdf", changes={"  - {title: Two": "#", "12": "1"})
    assert (result.code, "The book has 10 pages. Amazon KDP prints 24 to 828" in result.err) == (0, True)
    assert result.err.endswith(f"on 10 pages to a.pdf\n{kdp_cover(Paper.parse('6x9in'), 10)}\n")


@pytest.mark.parametrize(
    ("paper", "limit"),
    [
        ("6x9in", 828),
        ("8x10in", 828),
        ("8.25x6in", 800),
        ("8.25x8.25in", 800),
        ("a4", 780),
        ("8.27x11.69in", 780),
        ("8.5x8.5in", 590),
        ("letter", 590),
    ],
)
def test_kdps_page_limit_depends_on_the_paper(paper, limit):
    assert kdp_note(Paper.parse(paper), limit) is None
    assert f"24 to {limit} " in kdp_note(Paper.parse(paper), limit + 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "extra", "message"),
    [
        ({"count: 12": "cuont: 12"}, "", "4: chapters.cuont: unknown key; did you mean count?"),
        ({"count: 12": "count: 0"}, "", "4: chapters.count: must be greater than or equal to 1"),
        ({"count: 12": "count: 4991"}, "", "3: chapters: the chapters have 5,001 puzzles"),
        ({"Easy": "esay"}, "", "5: chapters.difficulty: there is no difficulty 'esay'; did you mean easy?"),
        ({"6x6": "16x16"}, "", "5: chapters.size: 16x16 is out of range"),
        ({"6x6": "6x9"}, "", "5: chapters.size: 6x9 is not calibrated"),
        ({"6x6": "12x12"}, "generator: 1", "5: chapters.size: 12x12 is out of range"),
        ({"12}": "12, per_page: 5}"}, "", "4: chapters.per_page: choose from 1, 2, 4, 6, 9, 12"),
        ({"6x6": "12x12", "10}": "10, per_page: 4}"}, "", "per_page can be 1 or 2"),
        ({"6x6": "15x15"}, "paper: 4x6in", "This paper takes boards up to 12x12"),
        (
            {"12}": "12, game: polypivot}"},
            "game: numberlink",
            "4: chapters.game: a book can have only one game",
        ),
        ({"title: Links\n": ""}, "", "1: title: is missing"),
        ({"Links": "数"}, "", "1: title: The font Vera.ttf can't show '数' (U+6570)"),
        ({"Two": "Два"}, "", "5: chapters.title: The font Vera.ttf can't show 'Д'"),
        ({}, "author: שלום", "6: author: Right-to-left scripts can't be printed"),
        ({"size: 5x5, ": ""}, "", "4: chapters.size: is missing"),
        ({}, "back_pages: [{text: Два}]", "6: back_pages.text: The font Vera.ttf can't show 'Д'"),
        ({}, "front_pages: [{title: A, txet: B}]", "6: front_pages.txet: unknown key; did you mean text?"),
        ({}, "front_pages: [{text: ' '}]", "6: front_pages.text: must not be empty"),
        ({}, "front_pages:\n- text: We are #1", "7: front_pages.text: the # begins a comment"),
        ({}, "per_page: 4", "6: per_page: unknown key; it belongs in each chapter"),
        ({"12}": "12, paper: a4}"}, "", "4: chapters.paper: unknown key; it belongs at the top level"),
        ({}, "papper:", "6: papper: unknown key; did you mean paper?"),
        ({}, "paper: 6x9", "6: paper: there is no paper '6x9'"),
        ({}, "paper: 6x9mm", "6: paper: each side of the paper must be from 100"),
        ({}, "language: fr", "6: language: There is no locale file"),
        ({}, "generator: 9", "6: generator: this version of Puzzlepack has no numberlink generator 9"),
        ({}, "exclude: [one.json]", "6: exclude: one.json does not exist"),
        ({}, "exclude: ['']", "6: exclude: must not be empty"),
        ({}, "exclude: book.yaml", "run `book --format json` first"),
        ({"Links": "Links #2"}, "", "1: title: the # begins a comment"),
        ({"volume 1": "volume #1"}, "", "2: seed: the # begins a comment"),
        ({}, "subtitle: #1 seller", "6: subtitle: the # begins a comment"),
        ({}, "copyright:\n  Mine\n  Print #2", "6: copyright: the # begins a comment"),
        ({"One": "Part #1"}, "", "4: the # begins a comment"),
        ({"One": "Ready, go"}, "", "4: chapters.go: a comma ends the value before this"),
        ({"One": "Fun, game"}, "", "4: chapters.game: a comma ends the value before this"),
        ({}, r'font: "C:\Users\a.ttf"', "6: in double quotes a backslash begins an escape"),
        ({}, r'font: "C:\fonts\a.ttf"', "6: font: in double quotes a backslash begins an escape"),
        ({}, r'exclude: ["D:\books\vol.json"]', "6: exclude: in double quotes a backslash"),
        ({"One": "Ready?"}, "", "4: put quotes around text that contains a ?"),
        ({}, "font: Arial", "beside this file or in the current folder; give the path of a .ttf file"),
        ({}, "font_size: 18", "6: font_size: unknown key; for larger type, set `large_print: true`"),
        (
            {"6x6": "10x10"},
            "large_print: true",
            "large print needs 13.5 mm. This paper takes boards up to 9x9",
        ),
        ({}, "seed: again", "6: seed is given twice"),
        ({}, "copyright: " + "Word " * 590 + "\npaper: 4x6in", "7: paper: The copyright page doesn't fit"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_faulty_book_is_refused_before_any_work(book, tmp_path, changes, extra, message):
    result = book("a.pdf", changes=changes, extra=extra)
    assert (result.code, message in result.err, "Making" in result.err) == (2, True, False), result.err
    assert [path.name for path in tmp_path.iterdir()] == ["book.yaml"]


@pytest.mark.parametrize(
    ("out", "form", "message"),
    [
        ("a.pdf", "json", "use --format pdf"),
        ("a", "pfd", "did you mean pdf?"),
        ("book.yaml", "json", "would be overwritten"),
        ("a.zip", "pdf", "use --format svg"),
        ("a/", "json", "use --format svg"),
        ("a.docx", None, "a book can't be a .docx file"),
        ("a.svg", None, "name a folder or a .zip"),
        (".", "pdf", "is a folder"),
        (".", "svg", "contains book.yaml"),
        ("book.yaml/a.pdf", "pdf", "can't be written"),
    ],
)
def test_an_unfit_output_is_refused_before_any_work(book, out, form, message):
    result = book(out, *(["--format", form] if form else []))
    assert (result.code, message in result.err, "Making" in result.err) == (2, True, False), result.err
    assert Path("book.yaml").read_text() == BOOK
