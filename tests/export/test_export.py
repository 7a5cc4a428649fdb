import json
import re
import subprocess
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest
import reportlab
import typer
from pypdf import PdfReader

from pipeline.cli.main import app
from pipeline.export.formats import FORMATS, Format, formats_for
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.games.numberlink.board import Board
from pipeline.games.numberlink.generators import calibrate
from pipeline.games.numberlink.writing import as_puzzlink
from pipeline.generation import schedule
from tests.games.numberlink.boards import claimed
from tests.support import TODAY, drafted, edit_pack, read_json

SVG = "{http://www.w3.org/2000/svg}"
NEWEST = max(GAMES["numberlink"].generators)


@pytest.fixture
def generate(cli):
    options = ["--size", "6×6", "--difficulty", "Hard", "--seed", "s", "--generator", NEWEST]
    return partial(cli, "generate", "numberlink", *options)


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


@pytest.mark.slow
def test_a_count_gives_different_proved_boards(cli, tmp_path):
    options = f"--size 5x5 --difficulty expert --count 100 --seed s --generator {NEWEST} --out a.json"
    assert cli("generate", "numberlink", *options.split()).code == 0
    assert len({puzzle["fingerprint"] for puzzle in read_json(tmp_path / "a.json")["puzzles"]}) == 100
    assert cli("verify", "a.json", "--deep").code == 0


def test_without_a_seed_each_run_is_fresh(cli):
    first, second = (
        cli("generate", "polypivot", "--size", "10x8", "--difficulty", "easy").out for _ in range(2)
    )
    assert json.loads(first)["puzzles"][0]["pieces"] != json.loads(second)["puzzles"][0]["pieces"]


def test_pzpr_decodes_our_links_and_accepts_our_solutions():
    puzzles = [
        drafted("numberlink", Size(side, side), level, generator=NEWEST)
        for side in (5, 6, 8, 10)
        for level in ("easy", "hard")
    ]
    rows = [[(x, y) for x in range(25)] for y in range(17)]  # numbers past 15, and runs past 20
    puzzles.append(claimed(Board(Size(25, 17), tuple((row[0], row[-1]) for row in rows)), rows))
    links = [{"url": as_puzzlink(puzzle).strip(), "solution": puzzle.solution} for puzzle in puzzles]
    script = Path(__file__).with_name("pzpr.cjs")
    result = subprocess.run(
        ["node", script], input=json.dumps(links), capture_output=True, text=True, check=True
    )
    for puzzle, link, seen in zip(puzzles, links, json.loads(result.stdout), strict=True):
        clues = sorted([number, *end] for number, pair in enumerate(puzzle.pairs, start=1) for end in pair)
        assert (seen["size"], sorted(seen["clues"])) == (list(puzzle.size), clues)
        assert (seen["solvedBlank"], seen["solved"]) == (False, True)
        assert ("?numlin/" if puzzle.proof.claim == "unique-strict" else "?arukone/") in link["url"]


def test_export_selects_across_packs_and_keeps_each_puzzle_once(cli, small_site, tmp_path):
    packs = sorted(small_site.glob("packs/numberlink/2*.json"))
    options = ["--difficulty", "easy", "--difficulty", "expert", "--size", "6x6"]
    result = cli("export", *packs, packs[0], "--format", "json", *options, "--out", "chosen.json")
    assert (result.code, "Left out 2 repeats" in result.err) == (0, True)
    chosen = read_json(tmp_path / "chosen.json")
    assert (chosen["date"], [puzzle["difficulty"] for puzzle in chosen["puzzles"]]) == (
        None,
        ["easy", "expert"] * 5,
    )
    assert cli("verify", "chosen.json").code == 0
    assert cli("export", packs[0], "--format", "json").out == packs[0].read_text()


def test_export_takes_levels_split_by_commas_and_generate_says_that_it_takes_one(cli, small_site):
    levels = ["--size", "6x6", "--difficulty", "easy,hard"]
    result = cli("export", small_site / f"packs/numberlink/{TODAY}.json", "--format", "json", *levels)
    assert [puzzle["difficulty"] for puzzle in json.loads(result.out)["puzzles"]] == ["easy", "hard"]
    assert "give one size and one difficulty" in cli("generate", "numberlink", *levels).err


def test_export_names_a_board_that_has_two_ids(cli, dist):
    daily = dist / f"packs/numberlink/{TODAY}.json"
    first = read_json(daily)["puzzles"][0]
    cli(
        "generate", "numberlink", *f"--size 6x6 --difficulty easy --seed {first['seed']} --out a.json".split()
    )
    result = cli("export", daily, "a.json", "--format", "puzzlink")
    assert (len(result.out.split()), f"the same board as {first['id']}" in result.err) == (5, True)


def test_export_refuses_two_boards_with_one_id(cli, small_site):
    daily = small_site / f"packs/numberlink/{TODAY}.json"
    day_before = daily.with_name("2029-03-30.json").read_text()
    Path("other.json").write_text(day_before.replace("2029-03-30", TODAY))
    result = cli("export", daily, "other.json", "--format", "json")
    assert (result.code, "Two different boards have the id" in result.err) == (2, True)


def test_a_selection_does_not_put_one_packs_licence_on_another(cli, dist):
    first, second = "packs/numberlink/2029-03-30.json", f"packs/numberlink/{TODAY}.json"
    edit_pack(dist, second, lambda pack: pack.update(licence="CC0"))
    result = cli("export", dist / first, dist / second, "--format", "json")
    assert json.loads(result.out)["licence"] == "Varies by day: none stated; CC0"


def test_an_svg_has_the_clues_and_only_its_answer_sheet_has_the_paths(generate, tmp_path):
    puzzles = json.loads(generate("--count", 3).out)["puzzles"]
    assert generate("--count", 3, "--format", "svg", "--out", "a.svg", "--answers-out", "b.svg").code == 0
    blank, solved = (ElementTree.parse(tmp_path / name).findall(f"{SVG}g") for name in ("a.svg", "b.svg"))
    for puzzle, board, answer in zip(puzzles, blank, solved, strict=True):
        centres = [
            [float(disc.get(axis)) // 48 for axis in ("cx", "cy")] for disc in board.iter(f"{SVG}circle")
        ]
        assert (board.get("id"), centres) == (puzzle["id"], [end for pair in puzzle["pairs"] for end in pair])
        assert len(answer) - len(board) == len(puzzle["solution"])


@pytest.mark.parametrize(
    ("paper", "width", "per_page"), [("a4", 595, 1), ("a4", 595, 2), ("Letter", 612, 4), ("letter", 612, 6)]
)
def test_a_booklet_has_rules_puzzles_and_then_answers(cli, small_site, paper, width, per_page):
    packs = sorted(small_site.glob("packs/numberlink/2*.json"))[:3]
    ids = [puzzle["id"] for pack in packs for puzzle in read_json(pack)["puzzles"]]
    options = f"--format pdf --paper {paper} --per-page {per_page} --ids --out a.pdf"
    assert cli("export", *packs, *options.split()).code == 0
    texts = pages("a.pdf")
    assert round(PdfReader("a.pdf").pages[0].mediabox.width) == width
    assert ["Rules" in text for text in texts] == [True] + [False] * (len(texts) - 1)
    assert ["Answers" in text for text in texts] == [False] * (12 // per_page) + [True] * 2
    assert [word for text in texts for word in text.split() if word in ids] == ids * 2


def test_a_title_and_language_and_answers_apart(generate):
    title = '<b>"Tom & Ana"</b> (an\u0303o) \\'
    options = ["--format", "pdf", "--language", "es", "--out", "a.pdf", "--answers-out", "b.pdf"]
    assert generate("--title", title, *options).code == 0
    (puzzles,), (answers,) = pages("a.pdf"), pages("b.pdf")
    assert '<b>"Tom & Ana"</b> (año) \\' in puzzles
    assert ("Difícil" in puzzles, "Soluciones" in puzzles, "Soluciones" in answers) == (True, False, True)


def test_a_booklet_takes_any_paper_and_has_no_ids_or_name_line_unless_asked(generate):
    options = ["--count", 3, "--format", "pdf", "--paper", "148x210mm", "--out", "a.pdf"]
    assert generate(*options).code == 0
    puzzles, answers = pages("a.pdf")
    assert round(PdfReader("a.pdf").pages[0].mediabox.width) == 420
    assert ("numberlink-" in puzzles + answers, "Name" in puzzles, puzzles.count("Answer: page 2")) == (
        False,
        False,
        3,
    )
    assert generate(*options, "--name-line").code == 0
    puzzles, back, answers = pages("a.pdf")
    assert ("Name" in puzzles, "print only page 1" in puzzles, "page is empty" in back) == (True, True, True)
    assert ("Answer: page" in puzzles, "Name" in answers) == (False, False)


def test_another_font_is_embedded(generate):
    font = Path(reportlab.__file__).parent / "fonts/VeraBd.ttf"
    assert generate("--format", "pdf", "--font", font, "--out", "a.pdf").code == 0
    (used,) = PdfReader("a.pdf").pages[0]["/Resources"]["/Font"].values()
    assert "Bold" in used["/BaseFont"]
    assert "/FontFile2" in used["/FontDescriptor"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--format", "pdf", "--title", "数"], "can't show '数' (U+6570)"),
        (["--format", "pdf", "--title", "שלום"], "can't be printed in any font: 'ש' (U+05E9)"),
        (["--format", "pdf", "--font", __file__], "not a TrueType font"),
        (["--format", "pdf", "--per-page", 3], "choose from 1, 2, 4, 6"),
        (["--format", "pdf", "--language", "xx"], "no locale file"),
        (["--format", "pfd"], "did you mean pdf?"),
        (["--answers-out", "b"], "works only with --format pdf or png or svg"),
        (["--format", "svg", "--answers-out", "a"], "the same file"),
        (["--format", "svg", "--answers-out", "a/b"], "one inside the other"),
        (["--format", "pdf", "--answers-out", f"{__file__}/b.pdf"], "can't be written"),
        (["--format", "pdf", "--font", "Arial"], "give the path of a .ttf file"),
        (["--count", 1001], "from 1 to 1,000"),
    ],
)
def test_a_request_that_cannot_be_met_writes_nothing(generate, tmp_path, options, message):
    result = generate(*options, "--out", "a")
    assert (result.code, message in result.err, list(tmp_path.iterdir())) == (2, True, [])


def test_exports_that_are_refused(cli, dist):
    numberlink, polypivot = (dist / f"packs/{game}/{TODAY}.json" for game in ("numberlink", "polypivot"))
    for arguments, message in [
        ([polypivot, "--format", "pdf"], "its only pdf is a figure"),
        ([numberlink, polypivot, "--format", "json"], "one game at a time"),
        ([numberlink, "--format", "text", "--size", "9x9"], "These packs contain: 6x6 easy"),
        ([numberlink, "--format", "text", "--out", numberlink], "would be overwritten"),
        ([dist / "packs/index.json", "--format", "text"], "not a valid pack"),
        ([dist, "--format", "text"], f"name its packs, as in {dist}/packs/numberlink/2*.json or "),
        ([numberlink.parent, "--format", "text"], f"as in {numberlink.parent}/*.json"),
    ]:
        result = cli("export", *arguments)
        assert (result.code, message in result.err) == (2, True)


def test_a_new_row_in_the_table_is_a_format_of_all_three_commands(cli, generate, monkeypatch):
    def write_count(contents):
        return b"%d puzzles" % len(contents.pack.puzzles)

    monkeypatch.setitem(FORMATS, "count", Format("count", ".count", write_count))
    assert generate("--count", 2, "--format", "count").out == "2 puzzles"
    assert generate("--out", "a.json").code == 0
    assert cli("export", "a.json", "--format", "count").out == "1 puzzles"
    Path("book.yaml").write_text("title: A\nchapters: [{size: 5x5, difficulty: easy, count: 3}]")
    assert cli("book", "book.yaml", "--jobs", 1, "--out", "a.count").code == 0
    assert Path("a.count").read_text() == "3 puzzles"


@pytest.mark.parametrize("command", ["generate", "export", "book"])
def test_the_help_names_every_format(command):
    options = typer.main.get_command(app).commands[command].params
    (text,) = (option.help for option in options if "--format" in option.opts)
    assert set(FORMATS if command == "book" else formats_for("numberlink")) <= set(re.findall(r"\w+", text))


@pytest.mark.slow
def test_what_calibrate_prints_is_a_config_that_builds(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(calibrate, "SAMPLED_CELLS_2", 2000)  # The golden tests check the full sample.
    monkeypatch.setattr(schedule, "BLOCK_DAYS", 5)  # Checking the supply for real blocks takes 2,000 boards.
    (tmp_path / "site.yaml").write_text(cli("calibrate", "numberlink", "--size", "8x6").out)
    options = ["--size", "8x6", "--difficulty", "expert", "--config", "site.yaml", "--out", "a.json"]
    assert cli("generate", "numberlink", *options).code == 0
    assert cli("verify", "a.json", "--deep").code == 0
