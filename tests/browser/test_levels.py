"""The play/ page: a player's own pack file, and a site's level packs."""

import json

from playwright.sync_api import expect

from pipeline.site.model import ListedLevelPack
from tests.browser.built import TODAY
from tests.browser.saved import export, go_offline, import_file, wait_until_ready_for_offline
from tests.browser.variants import redeploy
from tests.support import ROOT, read_json

FIXTURES = ROOT / "tests/fixtures"
BOOK = read_json(FIXTURES / "release-2/book/book.json")
MARKUP = '<img src=x onerror="window.ran=1"></script><script>window.ran=1</script>'
# A ring of eight cells around a blocked one.
RING = BOOK["puzzles"][0] | {
    "fingerprint": "0123456789ab",
    "width": 3,
    "height": 3,
    "pairs": [[[0, 0], [2, 2]], [[0, 1], [1, 2]]],
    "blocked": [[1, 1]],
    "solution": [[[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]], [[0, 1], [0, 2], [1, 2]]],
}
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def choose(player, content, name="pack.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    player.page.locator("#pack-file").set_input_files(file)


def tile(player, number):
    return player.page.locator(".level-tile").nth(number - 1)


def marks(player):
    expect(player.page.locator("#pack")).to_be_visible()
    return player.page.locator(".level-tile").evaluate_all("tiles => tiles.map(tile => tile.dataset.status)")


def play(player, puzzle, moves=None):
    """Makes the solution's first moves, or all of them."""
    expect(player.stage).to_have_attribute("data-state", "playing")
    assert player.stage.get_attribute("data-puzzle-id").endswith(puzzle["fingerprint"])
    player.play(puzzle, puzzle["solution"][:moves])
    player.expect_state("playing" if moves else "solved")


def test_packs_of_every_release_are_won_and_leave_the_daily_puzzles_alone(player, site):
    files = [
        FIXTURES / "release-1/site/packs/numberlink/2026-03-01.json",
        FIXTURES / "release-2/site/packs/polypivot/2026-09-10.json",
        site / f"packs/numberlink/{TODAY}.json",
        site / "packs/polypivot/practice-10x8-hard.json",
    ]
    packs = {file.stem: read_json(file) for file in files}
    packs["ring"] = {"format": 2, "game": "numberlink", "puzzles": [RING]}
    player.go("downloads/")
    player.page.get_by_role("link", name="Open a pack").click()
    expect(player.page.locator("#chooser")).to_be_visible()
    for name, pack in packs.items():
        choose(player, f"\ufeff{json.dumps(pack, indent=1)}".replace("\n", "\r\n").encode(), f"{name}.json")
        expect(player.page.locator("#pack-title")).to_have_text(name)
        player.page.get_by_role("link", name="Play level 1").click()
        play(player, pack["puzzles"][0])
    player.page.locator("#next-level", has_text="All levels").click()
    assert marks(player) == ["solved"]
    assert [player.statistics(game)["Solved"] for game in ("numberlink", "polypivot")] == [0, 0]


def test_a_dropped_book_is_played_in_order_and_survives_a_reload(player):
    page, (first, second, *rest) = player.page, BOOK["puzzles"]
    player.go("play/")
    expect(page.locator("#chooser")).to_be_visible()
    assert player.accessibility_faults() == []
    page.evaluate(DROP, json.dumps(BOOK))
    expect(page.locator(".chapter h2")).to_have_text([chapter["title"] for chapter in BOOK["chapters"]])
    expect(page.locator("#pack-unproved")).to_be_visible()
    assert "proved" not in page.locator("body").inner_text()

    tile(player, 1).click()
    play(player, first)
    page.locator("#next-level").click()
    expect(page.locator("#level-title")).to_have_text(f"Level 2 of {len(BOOK['puzzles'])}")
    player.expect_puzzle(second["id"])
    page.reload()
    play(player, second, 1)
    assert page.evaluate("document.documentElement.scrollHeight") == page.viewport_size["height"]
    assert player.accessibility_faults() == []
    page.go_back()
    assert marks(player) == ["solved", "started", *["new"] * len(rest)]
    expect(page.locator("#pack-continue")).to_have_text("Continue level 2")
    assert player.accessibility_faults() == []

    other_tab = player.second_tab()
    other_tab.go("play/?from=file&level=2")
    expect(other_tab.page.get_by_role("alert")).to_contain_text("file again")


def test_a_bad_file_gets_a_message_and_titles_stay_text(player):
    page, puzzle = player.page, BOOK["puzzles"][0]
    player.go("play/?pack=../calendar")
    expect(page.get_by_role("alert")).to_have_text("This site has no pack of that name.")
    unsolvable = {"format": 1, "game": "numberlink", "puzzles": [puzzle, puzzle | {"width": 9}]}
    for content, message in [
        (json.dumps(BOOK)[:999], "damaged or cut off"),
        (MARKUP, "not a puzzle pack"),
        (json.dumps(unsolvable), "Puzzle 2 of this pack can't be played: its solution does not solve it."),
    ]:
        choose(player, content.encode(), "<img src=x onerror=window.ran=1>.json")
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.get_by_role("alert").locator("b")).to_have_text("<img src=x onerror=window.ran=1>.json")

    texts = {"title": MARKUP + "W" * 5000, "licence": MARKUP, "chapters": [{"title": MARKUP, "count": 1}]}
    choose(
        player,
        json.dumps(BOOK | texts | {"puzzles": [puzzle | {"title": MARKUP, "author": MARKUP}]}).encode(),
    )
    expect(page.locator("#pack-title, .chapter h2, #pack-licence")).to_contain_text([MARKUP] * 3)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    tile(player, 1).click()
    expect(page.locator("puzzle-board .byline")).to_contain_text(MARKUP)
    assert page.evaluate("window.ran") is None
    assert page.locator("main img").count() == 0


def test_a_pack_opens_however_it_was_saved_and_other_bytes_get_a_message(player):
    page = player.page
    player.go("play/")
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        title = f"Año {encoding}"
        text = json.dumps(BOOK | {"title": title}, indent=1, ensure_ascii=False).replace("\n", "\r\n")
        choose(player, f"\ufeff\r\n {text}\r\n".encode(encoding))
        expect(page.locator("#pack-title")).to_have_text(title)
        assert len(marks(player)) == len(BOOK["puzzles"])
    choose(player, text.encode("cp1252"))
    expect(page.locator("#pack-title")).to_have_text(title.replace("ñ", "\ufffd"))
    for content, message in [
        (b"\xff\xd8\xff\xe0\0", "not a puzzle pack"),
        (b" " * 20_000_001, "The limit is 20 MB"),
    ]:
        choose(player, content)
        expect(page.get_by_role("alert")).to_contain_text(message)


def test_a_level_pack_plays_offline_and_its_progress_survives_a_reordering(visit, host, site, tmp_path):
    puzzles, path = BOOK["puzzles"], "packs/level-packs/links.json"
    listed = ListedLevelPack("links", path, BOOK["title"], "numberlink", len(puzzles), None)
    host.sites["/a/b/"] = redeploy(site, tmp_path / "site", level_packs=(listed,))
    host.replaced[path] = json.dumps(BOOK).encode()
    player = visit(service_workers="allow")
    player.prefix = "/a/b/"
    player.go()
    wait_until_ready_for_offline(player)
    go_offline(player)
    player.page.locator(".level-pack").click()
    expect(player.page.locator("#pack-title")).to_have_text(BOOK["title"])
    expect(player.page.locator("#pack-unproved")).to_be_hidden()
    tile(player, 1).click()
    play(player, puzzles[0])
    player.page.locator("#to-pack").click()
    expect(tile(player, 1)).to_be_focused()
    player.page.locator("#pack-continue").click()
    play(player, puzzles[1], 1)
    player.page.locator("#to-pack").click()
    progress = export(player)

    host.is_down = False
    host.replaced[path] = 503
    other = visit()
    other.prefix = "/a/b/"
    other.go("es/play/?pack=links")
    expect(other.page.get_by_role("alert")).to_be_visible()
    host.replaced[path] = json.dumps(BOOK | {"puzzles": puzzles[::-1]}).encode()
    other.page.locator("#pack-problem button").click()
    assert set(marks(other)) == {"new"}
    other.go("play/?pack=links")
    assert import_file(other, progress) == "Imported progress on 2 puzzles."
    assert marks(other) == [*["new"] * (len(puzzles) - 2), "started", "solved"]
