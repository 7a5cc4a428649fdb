"""The daily share cards, the feed's pictures and titles, the logo, and a preview's artwork."""

import io
import re
import threading
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest
from PIL import Image

from pipeline.build.preview import Preview
from pipeline.errors import BadInput
from pipeline.export import png
from pipeline.export.pdf.fonts import font_file
from pipeline.packs.format import read_pack
from pipeline.site import icons, share_cards
from pipeline.site.assets import load_assets
from pipeline.site.server import local_server
from tests.support import TODAY

BASE_URL = "https://example.org/a&b/"
SITE = f"site: {{base_url: '{BASE_URL}'}}\n"
ATOM = {"": "http://www.w3.org/2005/Atom"}
TITLE, AUTHOR = '<b>Fools & "kings"', "山田"


def cards(dist):
    return sorted(path.stem for path in dist.glob("cards/*"))


def card_of(page):
    return re.search(r'og:image" content="https://example.org/a%26b/([^"]+)"', page.read_text("utf-8"))[1]


@pytest.mark.slow
def test_cards_show_only_released_leading_boards_and_do_not_pile_up(rebuild, dist, monkeypatch):
    drawn, board = [], share_cards._board
    monkeypatch.setattr(share_cards, "DAYS", 2)
    monkeypatch.setattr(share_cards, "_board", lambda game, each: drawn.append(each.id) or board(game, each))
    config = f"{SITE}edits: {{polypivot-2029-04-02-10x8-hard: {{title: '{TITLE}', author: {AUTHOR}}}}}"
    for _ in range(2):
        assert rebuild("--to", "2029-04-03", extra=config).code == 0
    assert cards(dist) == ["numberlink-2029-03-30", f"numberlink-{TODAY}", f"polypivot-{TODAY}"]
    assert len(drawn) == 3
    worker = (dist / "service-worker.js").read_bytes()

    result = rebuild("--to", "2029-04-03", today="2029-04-02", extra=config)
    assert cards(dist) == ["numberlink-2029-04-01", "numberlink-2029-04-02", "polypivot-2029-04-02"]
    assert "polypivot-2029-04-02-10x8-hard" in drawn
    assert "U+5C71" in result.err
    assert card_of(dist / "es/index.html") == "cards/polypivot-2029-04-02.png"
    assert card_of(dist / "numberlink/index.html") == "cards/numberlink-2029-04-02.png"
    assert (dist / "service-worker.js").read_bytes() == worker
    assert Image.open(dist / "cards/polypivot-2029-04-02.png").size == (1200, 630)

    entry = ElementTree.parse(dist / "feed.xml").find("entry", ATOM)
    assert entry.findtext("title", namespaces=ATOM) == f"{TITLE} · Puzzles for 2029-04-02"
    assert entry.findtext("author/name", namespaces=ATOM) == AUTHOR
    content = ElementTree.fromstring(f"<div>{entry.findtext('content', namespaces=ATOM)}</div>")
    assert content.find("a").text == f"PolyPivot: {TITLE} by {AUTHOR} (10×8 Hard)"
    assert content.find(".//img").get("src").endswith("/cards/polypivot-2029-04-02.png")


def test_a_card_is_the_same_whatever_the_solution_is(small_site):
    for game in ("numberlink", "polypivot"):
        puzzle = read_pack(small_site / f"packs/{game}/{TODAY}.json").puzzles[0]
        unsolved = puzzle.model_copy(update={"solution": ()})
        assert share_cards._board(game, puzzle) == share_cards._board(game, unsolved)


@pytest.mark.parametrize("name", ["logo.png", "logo.JPG", "logo.svg"])
def test_a_wide_logo_fills_the_width_of_the_card_and_a_broken_one_is_named(tmp_path, name):
    logo = tmp_path / name
    if name.endswith("svg"):
        logo.write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 1"><path d="M0 0h8v1H0"/></svg>'
        )
    else:
        Image.new("RGB", (800, 100)).save(logo)
    assets = load_assets(None, logo)
    assert assets.files[assets.logo] == logo.read_bytes()
    card = Image.open(io.BytesIO(assets.files["icons/share-card.png"]))
    assert card.getpixel((100, 315)) == card.getpixel((1100, 315)) == (0, 0, 0, 255)
    logo.write_text("not a picture")
    with pytest.raises(BadInput, match=f"{name}: site.logo can't be drawn"):
        load_assets(None, logo)


@pytest.mark.parametrize("family", ["serif", "A font that nobody has"])
def test_a_logos_text_is_drawn_even_if_the_machine_lacks_its_font(tmp_path, family):
    text = f'<text y="80" font-size="80" font-family="{family}">The Post</text>'
    (tmp_path / "logo.svg").write_text(icons.svg_of_size(800, 100, text))
    assert Image.open(io.BytesIO(icons.logo_png(tmp_path / "logo.svg"))).getbbox()


def test_a_picture_uses_the_sites_font_for_letters_that_the_default_font_has_too(tmp_path):
    font = font_file(None).with_name("VeraIt.ttf")
    (tmp_path / "own.ttf").write_bytes(renamed(font.read_bytes(), "Vera Sans", "Mine Sans"))
    picture = icons.svg_of_size(200, 50, '<text y="40" font-size="40" font-family="sans-serif">Title</text>')
    usual, own = (png.from_svg(picture.encode(), each) for each in (None, tmp_path / "own.ttf"))
    assert usual != own


def renamed(font, old, new):
    for encoding in ("ascii", "utf-16-be"):
        font = font.replace(old.encode(encoding), new.encode(encoding))
    return font


def test_a_preview_serves_the_same_artwork_as_export(cli, dist):
    pack, font = dist / f"packs/numberlink/{TODAY}.json", font_file(None).with_name("VeraIt.ttf")
    puzzle = read_pack(pack).puzzles[1]
    files = "--out", "puzzle.pdf", "--answers-out", "answer.svg"
    cli("export", pack, "--difficulty", puzzle.difficulty, "--figure", "90mm", "--font", font, *files)
    with local_server(dist, 0, Preview(dist, dist, None, None, 1, font=font).artwork) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def get(name):
            try:
                with urlopen(f"http://127.0.0.1:{server.server_port}/artwork/{name}") as response:
                    return response.read()
            except HTTPError as error:
                error.close()
                return error.code

        assert get(f"{puzzle.id}.pdf") == Path("puzzle.pdf").read_bytes()
        assert get(f"{puzzle.id}-answer.svg") == Path("answer.svg").read_bytes()
        assert get(f"numberlink-{TODAY}-9x9-easy.png") == get(f"chess-{TODAY}-8x8-easy.png") == 404
        server.shutdown()
