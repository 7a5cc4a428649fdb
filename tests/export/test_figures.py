import io
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from pipeline.export.figure import figure_bytes, parse_width, small_text_warning
from pipeline.games.drawing import Tint, outlines
from pipeline.games.polypivot.picture import draw
from pipeline.packs.format import parse_pack, read_pack
from tests.export.printed import POINTS_PER_MM, read_pages
from tests.large_boards import numberlink_pack
from tests.support import SMALL_CONFIG, TODAY, read_json, tree

SVG = "{http://www.w3.org/2000/svg}"
SITE = Path(__file__).parents[1] / "fixtures/release-2/site"
PACKS = {game: SITE / f"packs/{game}/2026-09-12.json" for game in ("numberlink", "polypivot")}  # a Saturday


def first_puzzle(game):
    return read_pack(PACKS[game]).puzzles[0]


def clues_in(path):
    (picture,) = read_pages(Path(path).read_bytes())[0].pictures
    return picture.pairs


@pytest.mark.parametrize("game", PACKS)
@pytest.mark.parametrize("answer", [False, True])
def test_a_pdf_figure_is_one_black_vector_page_of_the_chosen_width(game, answer):
    data = figure_bytes(game, first_puzzle(game), "pdf", 45, answer)
    (page,), (drawn,) = PdfReader(io.BytesIO(data)).pages, read_pages(data)
    assert page.mediabox.width == pytest.approx(45 * POINTS_PER_MM, abs=0.001)
    assert drawn.extent == pytest.approx((0, page.mediabox.width, 0, page.mediabox.height), abs=0.8)
    inks = {(name, *values) for values, name in page.get_contents().operations if name in (b"g", b"G")}
    assert inks <= {(b"G", 0), (b"g", 0), (b"g", 1)}
    assert not drawn.operators & {"rg", "RG", "k", "K", "gs", "Do"}
    assert (drawn.lines, min(drawn.line_widths) >= 0.25) == ([], True)
    assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())


@pytest.mark.parametrize("game", PACKS)
def test_a_png_figure_has_300_dots_an_inch_and_ink_at_every_edge(game):
    image = Image.open(io.BytesIO(figure_bytes(game, first_puzzle(game), "png", 90)))
    assert (image.width, [round(dots) for dots in image.info["dpi"]]) == (1063, [300, 300])
    assert image.convert("L").point(lambda grey: grey < 200).getbbox() == (0, 0, *image.size)
    assert image.convert("RGBA").getextrema()[3] == (255, 255)


def test_a_png_has_its_numbers_though_it_uses_no_system_font():
    puzzle = first_puzzle("numberlink")
    image = Image.open(io.BytesIO(figure_bytes("numberlink", puzzle, "png", 45))).convert("L")
    cell, clues = image.width / puzzle.width, {end for pair in puzzle.pairs for end in pair}
    for x, y in puzzle.size.cells():
        middle = image.crop([cell * at for at in (x + 0.35, y + 0.35, x + 0.65, y + 0.65)])
        assert (middle.getextrema()[0] < 50) == ((x, y) in clues)


def test_polypivots_pictures_show_the_start_and_a_tiling():
    puzzle = first_puzzle("polypivot")

    def cells_of_pieces(shapes):
        """A ray from a cell's centre crosses a piece's outline an odd number of times if it is inside."""
        for tint in (shape for shape in shapes if isinstance(shape, Tint)):
            sides = [(a, b) for loop in tint.loops for a, b in zip(loop, [*loop[1:], loop[0]], strict=True)]
            yield {
                (x, y)
                for x in range(-9, 19)
                for y in range(-9, 17)
                if sum(a[0] > x + 0.5 and (a[1] > y + 0.5) != (b[1] > y + 0.5) for a, b in sides) % 2
            }

    assert list(cells_of_pieces(draw(puzzle, False))) == [set(piece.cells) for piece in puzzle.pieces]
    tiled = [cell for cells in cells_of_pieces(draw(puzzle, True)) for cell in cells]
    assert sorted(tiled) == sorted(puzzle.size.cells())


def test_cells_that_meet_at_a_corner_have_separate_outlines():
    assert sorted(map(sorted, outlines({(0, 0), (1, 1)}, inset=0.25))) == [
        [(0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75)],
        [(1.25, 1.25), (1.25, 1.75), (1.75, 1.25), (1.75, 1.75)],
    ]


@pytest.mark.parametrize("text", ["25.4mm", "2,54 CM", "1in", "72pt", "300px"])
def test_a_width_takes_any_unit(text):
    assert parse_width(text) == pytest.approx(25.4)


def test_numbers_that_are_too_small_get_a_warning_with_a_width_that_works():
    puzzle = parse_pack(json.dumps(numberlink_pack(TODAY, ["20x20"])), "pack").puzzles[0]
    assert "Use 57mm or more" in small_text_warning("numberlink", puzzle, 45, answer=True)
    assert small_text_warning("numberlink", puzzle, 57, answer=True) is None


def test_each_file_takes_its_format_from_its_ending(cli):
    export = ["export", PACKS["numberlink"], "--size", "7x7", "--difficulty", "easy"]
    result = cli(*export, "--figure", "3.5in", "--out", "a.SVG", "--answers-out", "b.png")
    assert result.err == "Wrote numberlink-2026-09-12-7x7-easy to a.SVG and b.png\n"
    assert (ElementTree.parse("a.SVG").getroot().get("width"), Image.open("b.png").width) == ("88.9mm", 1050)
    for name, start in {
        "a.json": b"{",
        "a.txt": b"# numberlink",
        "a.pdf": b"%PDF",
        "a.png": b"\x89PNG",
    }.items():
        assert (cli(*export, "--out", name).code, Path(name).read_bytes().startswith(start)) == (0, True)
    assert "warning" not in cli(*export, "--format", "puzzlink", "--out", "a.txt").err
    result = cli(*export, "--format", "svg", "--out", "t.png")
    assert (result.code, "warning: t.png contains svg" in result.err) == (0, True)
    assert Path("t.png").read_text().startswith("<svg")


def test_generate_goes_by_a_pictures_ending_and_otherwise_writes_json(cli):
    generate = ["generate", "polypivot", "--size", "10x8", "--difficulty", "easy", "--out"]
    assert [cli(*generate, name).code for name in ("a.svg", "a.txt")] == [0, 0]
    assert (Path("a.svg").read_text()[:4], read_json(Path("a.txt"))["game"]) == ("<svg", "polypivot")


def test_the_featured_puzzle_is_the_titled_one_or_the_configs_or_the_first(cli):
    def featured(*options):
        result = cli("export", "day.json", "--featured", *options)
        return [puzzle["id"].partition("12-")[2] for puzzle in json.loads(result.out)["puzzles"]], result.err

    pack = read_json(shutil.copy(PACKS["numberlink"], Path("day.json")))
    Path("site.yaml").write_text("games: {numberlink: {sizes: [7x7], featured: {sat: 7x7 hard}}}")
    names, notes = featured()
    assert (names, "has no featured puzzle" in notes) == (["7x7-easy"], True)
    assert featured("--config", "site.yaml") == (["7x7-hard"], "")
    pack["puzzles"][5]["title"] = "Special"
    Path("day.json").write_text(json.dumps(pack))
    assert featured("--config", "site.yaml") == (["11x11-medium"], "")


@pytest.mark.slow
def test_a_day_that_is_not_built_yet_gives_the_board_that_is_published_later(cli, small_site, tmp_path):
    Path("site.yaml").write_text(SMALL_CONFIG)
    options = f"--config site.yaml --today {TODAY} --jobs 1 --difficulty hard".split()
    result = cli("export", "--date", "Tomorrow", *options, "--figure", "90mm", "--out", "puzzle.pdf")
    assert result.code == 0, result.err
    published = read_json(small_site / "packs/numberlink/2029-04-01.json")["puzzles"][2]
    assert (clues_in("puzzle.pdf"), published["id"] in result.err) == (published["pairs"], True)

    before = tree(small_site)
    options += ["--site", small_site]
    result = cli("export", "--date", "today", *options, "--figure", "45mm", "--answers-out", "answer.pdf")
    assert (result.code, result.out, "Wrote the answer of" in result.err) == (0, "", True)
    (answer,) = read_pages(Path("answer.pdf").read_bytes())[0].pictures
    assert answer.paths == read_json(small_site / f"packs/numberlink/{TODAY}.json")["puzzles"][2]["solution"]
    result = cli("export", "--date", "2029-04-09", *options, "--game", "polypivot")
    assert json.loads(result.out)["puzzles"][0]["id"] == "polypivot-2029-04-09-10x8-hard"
    assert tree(small_site) == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["answer.pdf", "puzzle.pdf", "site.yaml"]


@pytest.mark.slow
@pytest.mark.parametrize(("start", "warns"), [("start: 2029-03-30, ", True), ("", False)])
def test_an_edit_with_last_years_date_gets_a_warning_if_the_first_day_is_known(cli, start, warns):
    edit = "edits: {numberlink-2028-04-01-6x6-easy: {title: Fool}}"
    Path("site.yaml").write_text(SMALL_CONFIG.replace("start: 2029-03-30, ", start) + edit)
    result = cli("export", *f"--date tomorrow --config site.yaml --today {TODAY} --jobs 1 --featured".split())
    assert (result.code, "this edit has no effect" in result.err) == (0, warns)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--out a.pdf", "name the packs to export, or a day"),
        ("--date soon", "You can also write yesterday, today, tomorrow"),
        ("--date today --out dist/a.png", "is inside the site, so it would be published"),
        ("PACK --date 2026-09-13", "None of these packs is for 2026-09-13"),
        ("PACK --game polypivot", "None of these packs is for polypivot"),
        ("PACK --game numberlnk", "did you mean numberlink?"),
        ("PACK --out a.jpg", "a.jpg: no format has this ending"),
        ("PACK --figure 90 --out a.pdf", "write a number and a unit"),
        ("PACK --figure 0mm --out a.pdf", "from 10 to 1,000 mm"),
        ("PACK --figure 90mm --out a.json", "--figure needs one of the formats svg, png, pdf"),
        ("PACK --figure 90mm --out a.pdf", "8 puzzles are selected (7x7 easy, "),
        ("PACK --figure 1000mm --featured --out a.png", "11,811 by 11,811 pixels, which is too large"),
    ],
)
def test_an_export_that_cannot_be_made_writes_nothing(cli, tmp_path, options, message):
    result = cli("export", *(PACKS["numberlink"] if word == "PACK" else word for word in options.split()))
    assert (result.code, message in result.err, list(tmp_path.iterdir())) == (2, True, []), result.err
