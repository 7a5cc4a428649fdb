"""What a site offers to apps, hosts and feed readers, and what it makes of an operator's branding."""

import io
import json
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image

from pipeline.site.assets import load_assets
from pipeline.site.icons import PICTURES, draw_icons
from pipeline.theme.locales import load_locale, missing_keys
from tests.support import ROOT, TODAY, read_json

GAMES = ("numberlink", "polypivot")
ATOM = {"": "http://www.w3.org/2005/Atom"}
READER = """
import type { Cell, Pack } from "./pack-1.js";
import type { NumberlinkPuzzle, Pack as Pack2 } from "./pack-2.js";

export const newer = (pack: Pack): Pack2 => pack;
export const shown = (puzzle: NumberlinkPuzzle) => [puzzle.blocked?.[0][1], puzzle.title?.trim()];
export const contents = (pack: Pack) => [pack.title?.trim(), pack.chapters?.map(({ count }) => count + 1)];

export function sum(pack: Pack): number {
  const cells: Cell[] =
    pack.game === "numberlink"
      ? pack.puzzles.flatMap((puzzle) => puzzle.pairs.flat(1))
      : pack.puzzles.flatMap((puzzle) => puzzle.pieces.flatMap((piece) => piece.cells));
  // @ts-expect-error A cell has two numbers, which shows that the type is not `any`.
  cells[0][2];
  return cells.reduce((total, [x, y]) => total + x + y, 0);
}
"""


@pytest.mark.slow
def test_latest_is_the_newest_released_pack_and_never_goes_back(rebuild, dist):
    for today, newest in ((TODAY, TODAY), ("2029-04-01", "2029-04-01"), (TODAY, "2029-04-01")):
        assert rebuild("--to", "2029-04-03", today=today).code == 0
        for game in GAMES:
            assert (dist / f"latest/{game}.json").read_bytes() == (
                dist / f"packs/{game}/{newest}.json"
            ).read_bytes()


def test_the_types_compile_strictly_with_a_reader_and_with_real_packs(small_site, tmp_path):
    for name in ("pack-1.d.ts", "pack-2.d.ts"):
        (tmp_path / name).write_bytes((small_site / "packs/schema" / name).read_bytes())
    packs = [read_json(small_site / f"latest/{game}.json") for game in GAMES]
    packs.append(read_json(ROOT / "tests/fixtures/release-2/book/book.json"))
    (tmp_path / "reader.ts").write_text(f"{READER}\nexport const packs: Pack[] = {json.dumps(packs)};")
    command = [ROOT / "node_modules/.bin/tsc", "--strict", "--noEmit", "--target", "es2022", "reader.ts"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_the_headers_name_real_folders_and_an_operators_own_are_kept(rebuild, dist):
    rules = [line for line in (dist / "_headers").read_text().splitlines() if line.startswith("/")]
    assert rules == ["/assets/*", "/player.js", "/player/*", "/packs/*", "/latest/*"]
    assert all((dist / rule.strip("/*")).exists() for rule in rules)
    (dist / "_headers").write_text("mine")
    assert rebuild().code == 0
    assert (dist / "_headers").read_text() == "mine"


def test_the_feed_leads_with_the_featured_puzzle(rebuild, dist):
    changes = {"[10x8]": "[10x8], featured: {sat: 10x8 hard}"}
    assert rebuild(changes=changes, extra="site: {base_url: 'https://example.org/'}").code == 0
    saturday, friday = ElementTree.parse(dist / "feed.xml").findall("entry", ATOM)
    featured = f"https://example.org/polypivot/?date={TODAY}&size=10x8&difficulty=hard"
    assert saturday.find("link", ATOM).get("href") == featured
    links = ElementTree.fromstring(f"<p>{saturday.findtext('content', namespaces=ATOM)}</p>")
    assert [link.text.split()[:2] for link in links.findall("a")] == [["PolyPivot:", "10×8"], ["Numberlink"]]
    assert friday.find("link", ATOM).get("href") == "https://example.org/numberlink/?date=2029-03-30"


def theme_with(folder, name, content):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)
    return folder


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("size", ['viewBox="0 0 9 9"', 'width="40mm" height="10mm"', 'viewBox="0 0 1 30"'])
def test_a_replaced_icon_is_drawn_on_the_pictures_that_the_operator_lacks(tmp_path, size, encoding):
    green = '<rect width="100%" height="100%" fill="#008000"/>'
    svg = f'<?xml version="1.0"?>\r\n<svg xmlns="http://www.w3.org/2000/svg" {size}>{green}</svg>'
    theme_with(tmp_path, "assets/icons/icon.svg", svg.encode(encoding))
    files = load_assets(theme_with(tmp_path, "assets/icons/icon-512.png", b"mine")).files
    assert files["icons/icon-512.png"] == b"mine"
    for name in PICTURES.keys() - {"icons/icon-512.png"}:
        picture, (width, height, _) = Image.open(io.BytesIO(files[name])), PICTURES[name]
        assert picture.size == (width, height)
        assert picture.getpixel((width // 2, height // 2)) == (0, 128, 0, 255)
        assert picture.getpixel((1, 1)) == (247, 243, 236, 255)


def test_an_icon_that_cant_be_drawn_and_a_partial_locale_get_notes(rebuild, dist, tmp_path):
    theme_with(tmp_path / "theme", "assets/icons/icon.svg", b"<svg")
    theme_with(tmp_path / "theme", "locales/fr.yaml", b"not_found: {title: Introuvable}")
    theme_with(tmp_path / "theme", "locales/es.yaml", b"not_found: {title: No existe}")
    result = rebuild(extra="site: {templates: theme, languages: [en, es, fr]}")
    notes = " ".join(result.err.split())
    assert result.code == 0
    assert "icon.svg can't be drawn" in notes
    assert "logo stays on icons/icon-192.png, icons/icon-512.png, icons/share-card.png" in notes
    assert notes.count("has no text for") == notes.count("fr.yaml has no text for") == 1
    missing = missing_keys("fr", tmp_path / "theme")
    assert {"language", "not_found.text", "numberlink.*"} < set(missing)
    assert "not_found.title" not in missing
    assert f"{', '.join(missing[:4])} and {len(missing) - 4} more." in notes
    assert load_locale("fr", tmp_path / "theme")["language"] == "fr"


@pytest.mark.parametrize("name", ["icon.svg", "icons/icon.png"])
def test_an_icon_of_another_name_is_not_passed_over_in_silence(tmp_path, name):
    assert draw_icons(tmp_path) == ({}, None)
    assert "must be an SVG at" in draw_icons(theme_with(tmp_path, name, b"logo")).fault
