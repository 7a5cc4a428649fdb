"""Titled puzzles, extra puzzles, and sites that build only some difficulties."""

import json
import re

import pytest
from playwright.sync_api import expect

from pipeline.packs.archive import read_archive
from pipeline.packs.calendar import game_calendars
from pipeline.packs.format import parse_pack
from pipeline.packs.index import IndexEntry
from tests.browser.built import TODAY
from tests.browser.variants import serve_pages
from tests.large_boards import numberlink_pack

TITLE, AUTHOR = '<img src=x onerror="fail()"> & {author} שלום', "</b>O'Neil 山田"
BYLINE = f"{TITLE} by {AUTHOR}"
YESTERDAY = "2027-04-01"
SPECIAL = f"numberlink-{TODAY}-20x20-hard"
CARD = '.game-card[data-game="numberlink"]'


def serve_packs(host, change):
    """Serves the Numberlink packs as `change` leaves them, with their calendar. False removes a pack."""
    site, entries = host.sites["/"], []
    for path in (path for path in read_archive(site).entries if "numberlink" in path):
        pack = json.loads((site / path).read_text())
        if change(pack) is not False:
            data = host.replaced[path] = json.dumps(pack).encode()
            entries.append(IndexEntry.of(path, parse_pack(data, path), data))
    calendar = json.loads((site / "packs/calendar.json").read_text())
    built = game_calendars(entries)["numberlink"]
    calendar["games"]["numberlink"] = built.model_dump(mode="json", by_alias=True)
    host.replaced["packs/calendar.json"] = json.dumps(calendar).encode()


def add_special(pack):
    if pack["date"] == TODAY:
        puzzle = numberlink_pack(TODAY, ["20x20"])["puzzles"][2]
        pack["puzzles"].append(puzzle | {"title": TITLE, "author": AUTHOR, "extra": True})
        pack["format"] = 2


def keep_one_puzzle(pack):
    pack["puzzles"] = [puzzle for puzzle in pack["puzzles"] if "-6x6-medium" in puzzle["id"]]
    pack["difficulties"] = ["medium"]
    add_special(pack)
    return bool(pack["puzzles"])


def test_a_titled_extra_puzzle_leads_its_day_on_every_page_as_text(player, host):
    serve_packs(host, add_special)
    serve_pages(host, featured={"numberlink": {"fri": {"size": "6x6", "level": "hard"}}})
    page = player.page
    player.go()
    expect(page.locator(f"{CARD} .byline")).to_have_text(BYLINE)
    expect(page.locator(f"{CARD} .tile")).to_have_count(17)
    expect(page.locator(f"{CARD} .primary")).to_have_text("Play 20×20 Hard")
    assert player.accessibility_faults() == []

    for address in ("numberlink/", "embed/numberlink/", f"embed/numberlink/?date={TODAY}"):
        player.go(address)
        player.expect_puzzle(SPECIAL)
        expect(page.locator(".byline")).to_have_text(BYLINE)
        expect(page).to_have_url(f"{host.origin}/{address}")

    player.go("print/?size=20x20")
    expect(page.locator(".sheet .byline")).to_have_text([BYLINE] * 2)
    assert [sheet.get_attribute("data-per-sheet") for sheet in page.locator(".sheet").all()] == ["1", "2"]

    player.go("archive/")
    expect(page.locator("[data-titled]")).to_have_accessible_name(re.compile("0 of 17 solved, has a special"))
    expect(page.locator("#titled a")).to_have_text([BYLINE])
    assert player.accessibility_faults() == []
    page.locator("#titled a").click()
    player.expect_puzzle(SPECIAL)


def test_the_pickers_lead_from_an_extra_puzzle_to_the_usual_ones_and_back(player, host):
    serve_packs(host, add_special)
    page = player.page
    player.open("numberlink", date=YESTERDAY)
    expect(page.locator("#sizes input")).to_have_count(4)
    page.get_by_role("link", name="Go to today").click()
    player.expect_puzzle(SPECIAL)
    expect(page.locator("#levels")).to_be_hidden()
    page.get_by_role("radio", name="6×6").check()
    player.expect_puzzle(f"numberlink-{TODAY}-6x6-hard")
    expect(page.locator("#puzzle-title")).to_be_hidden()
    page.get_by_role("radio", name="Easy").check()
    page.get_by_role("radio", name="20×20").check()
    player.expect_puzzle(SPECIAL)
    player.button("new").click()
    expect(player.stage).to_have_attribute("data-puzzle-id", re.compile("numberlink-5x5-hard-"))


def test_a_title_is_not_shown_before_its_day(visit, host):
    serve_packs(host, add_special)
    player = visit(at=f"{YESTERDAY}T12:00Z")
    player.go("archive/")
    expect(player.page.locator("a.day")).to_have_text(["1"])
    expect(player.page.locator(".byline, [data-titled]")).to_have_count(0)


def test_a_site_with_one_puzzle_a_day_shows_no_picker(visit, host):
    serve_packs(host, keep_one_puzzle)
    serve_pages(host, games=("numberlink",))
    player = visit(at=f"{YESTERDAY}T12:00Z")
    page = player.page
    player.go()
    expect(page.locator(".primary")).to_have_text("Play 6×6 Medium")
    expect(page.locator(".tile")).to_have_count(0)
    player.go("numberlink/?size=5x5&difficulty=easy")
    player.expect_puzzle(f"numberlink-{YESTERDAY}-6x6-medium")
    expect(page.locator("main .segments:visible")).to_have_count(0)
    expect(page.locator("#puzzle-title")).to_have_text("6×6 Medium")
    player.solve()
    page.get_by_role("button", name="Another puzzle").click()
    expect(player.stage).to_have_attribute("data-puzzle-id", re.compile("numberlink-6x6-medium-"))
    player.go("archive/")
    expect(page.locator("a.day")).to_have_accessible_name(re.compile("1 of 1 solved"))
    expect(page.locator("#games")).to_be_hidden()
    player.go("print/?month=2027-03")
    expect(page.locator("#print-status")).to_have_text("5 puzzles are ready to print.")
    expect(page.locator("#size:visible, #difficulty:visible")).to_have_count(0)


@pytest.mark.parametrize("screen", [(300, 300), (320, 568), (540, 300)])
def test_a_small_embed_shows_the_size_level_and_date_in_full(visit, screen):
    player = visit(screen=screen)
    player.go("es/embed/polypivot/?size=16x14&difficulty=expert")
    name = player.page.locator("#puzzle-name")
    expect(name).to_have_text(re.compile("16×14 Expert. · Hoy · 2 abr"))
    expect(name).to_be_in_viewport(ratio=1)
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_the_sheet_never_asks_for_a_second_line_for_one_puzzle(player, host):
    edits = [{}, {"redraw": 1}, {"title": "Love"}, {"sketch": "abc", "redraw": 2}, {"drawn_by": "editor"}]

    def edit(pack):
        for puzzle, fields in zip(pack["puzzles"], edits, strict=False):
            puzzle |= fields
        return pack["date"] == TODAY

    serve_packs(host, edit)
    serve_pages(host, preview=True, games=("numberlink",))
    host.replaced["packs/preview.json"] = b'{"locked": "", "updates": 0, "frame": "", "fault": null}'
    player.go("sheet/")
    plain, redrawn, titled, sketched, drawn, *_ = (
        player.page.locator("li[data-id]").nth(n) for n in range(5)
    )
    expect(plain.locator("code")).to_have_text(f"numberlink-{TODAY}-5x5-easy: {{redraw: 1}}")
    expect(plain).not_to_contain_text("its line")
    expect(redrawn).to_contain_text(f"replace its line with:numberlink-{TODAY}-5x5-medium: {{redraw: 2}}")
    expect(titled).to_contain_text("set this in its line:redraw: 1Featured")
    expect(sketched).to_contain_text("set this in its line:redraw: 3")
    expect(drawn.locator("code")).to_have_count(0)
    answer = plain.get_by_role("group", name="Answer").get_by_role("link", name="PNG")
    expect(answer).to_have_attribute("href", f"{host.origin}/artwork/numberlink-{TODAY}-5x5-easy-answer.png")
