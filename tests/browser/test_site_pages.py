"""The pages around the games: home, the archive, downloads and the 404 page."""

import re
from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from pipeline.site.model import DayDownloads, MonthDownloads
from pipeline.support.files import packaged
from tests.browser.built import FIRST_DAY, LAST_DAY, TODAY, read_puzzles
from tests.browser.saved import store
from tests.browser.variants import serve_days, serve_pages

CARD = '.game-card[data-game="numberlink"]'
RELEASE_1_THEME = Path(__file__).parent / "themes/release-1"
DARK, LIGHT = "rgb(20, 22, 30)", "rgb(247, 243, 236)"


def listed_days(player):
    return player.page.locator('[data-game="numberlink"] .days li:not([hidden]) time')


def test_home_offers_every_unfinished_game_even_when_today_has_no_pack(player, host):
    practice = player.begin("numberlink", "6x6", practice="new")
    for day in range(27, 31):
        player.begin("numberlink", date=f"2027-03-{day}")
    player.begin("numberlink", "7x7")
    player.begin("numberlink", "8x8")
    player.go()
    card = player.page.locator(CARD)
    expect(card.locator(".primary")).to_have_text("Continue 8×8 Easy")
    expect(card.locator(".resume:visible")).to_have_text(
        ["Continue: 7×7 Easy · Today · 2 Apr", *(f"Continue: 5×5 Easy · {day} Mar" for day in (30, 29))]
    )
    assert player.accessibility_faults() == []

    serve_days(host, (FIRST_DAY, "2027-04-01"), ("2027-04-03", LAST_DAY))
    player.go()
    expect(card.locator(".problem")).to_contain_text("no puzzles for 2 April")
    card.get_by_text("4 more unfinished").click()
    expect(card.locator(".resume:visible")).to_have_count(7)
    card.get_by_role("link", name="Continue: 6×6 Easy · Practice").click()
    player.expect_puzzle(practice["id"])


def test_home_leads_with_the_featured_puzzle_and_keeps_the_others(player, host):
    week = {"fri": {"size": "6x6", "level": "hard"}, "sat": {"size": "9x9", "level": "hard"}}
    serve_pages(host, featured={"numberlink": week})
    player.begin("numberlink", "8x8")
    player.go()
    card = player.page.locator(CARD)
    expect(card.locator(".standing")).to_contain_text("Puzzle of the day")
    expect(card.locator(".tile[data-featured]")).to_have_text("6×6 Hard, Puzzle of the day, not started")
    expect(card.locator(".tile")).to_have_count(16)
    expect(card.locator(".resume")).to_have_text("Continue: 8×8 Easy · Today · 2 Apr")
    expect(player.page.locator(".featured")).to_have_count(1)
    assert player.accessibility_faults() == []
    card.locator(".primary").click()
    player.expect_puzzle(f"numberlink-{TODAY}-6x6-hard")
    player.solve()
    player.go()
    expect(card.locator(".primary")).to_have_text("Play 6×6 Expert")
    expect(card.locator(".featured")).to_have_count(0)

    # A size that was added to the config after the day was built.
    player.set_time("2027-04-03T12:00Z")
    player.go()
    expect(card.locator(".tile")).to_have_count(16)
    expect(card.locator("[data-featured]")).to_have_count(0)


def test_a_player_whose_date_is_not_out_gets_the_newest_day_on_every_page(visit, host):
    serve_days(host, (FIRST_DAY, TODAY))
    player = visit(at=f"{TODAY}T22:30Z", timezone_id="Europe/Paris")
    player.go()
    expect(player.page.locator("#today")).to_contain_text("2 April 2027")
    expect(player.page.locator(f"{CARD} .primary")).to_have_attribute("href", re.compile(TODAY))
    player.go("archive/")
    expect(player.page.locator(".day[aria-current]")).to_have_attribute("data-date", TODAY)
    player.go("print/")
    expect(player.page.locator("#print-status")).to_have_text("2 puzzles are ready to print.")

    player.go()
    expect(player.page.locator(f"{CARD} .newest")).to_have_text("The latest are from 2 April 2027.")
    host.replaced.clear()
    player.page.clock.fast_forward("02:00")
    expect(player.page.locator("#today")).to_contain_text("3 April 2027")
    expect(player.page.locator(".newest")).to_have_count(0)

    player.set_time("2027-06-01T12:00Z")
    player.go()
    expect(player.page.locator(CARD)).to_contain_text("no new puzzles yet. The latest are from 5 April 2027.")


def test_the_archive_names_each_puzzle_that_was_solved_or_begun_and_leads_to_it(player):
    player.go("archive/")
    expect(player.page.locator("a.day").first).to_be_visible()
    expect(player.page.locator("#played")).to_be_hidden()
    player.open("numberlink", "5x5", "medium", date="2027-04-01")
    solved = player.solve()
    begun = [
        player.begin("numberlink", "6x6", "hard", date="2027-04-01"),
        player.begin("numberlink", "8x8", "expert", date="2027-04-01"),
    ]
    for index, puzzle in enumerate([solved, *begun]):
        player.go("archive/")
        links = player.page.locator("#played a")
        expect(links).to_have_text(["5×5 Medium, solved", "6×6 Hard, in progress", "8×8 Expert, in progress"])
        links.nth(index).click()
        player.expect_puzzle(puzzle["id"])

    player.go("archive/?month=2026-12")
    expect(player.page.locator(".notice:visible")).to_have_text(
        "There are no puzzles for December 2026, so this is April 2027."
    )
    expect(player.page.locator(".day[data-started]")).to_have_text("1")
    assert player.accessibility_faults() == []
    player.page.get_by_label("Previous month").click()
    expect(player.page.locator(".notice:visible")).to_have_count(0)


def test_downloads_go_by_the_players_date(player, host):
    card = player.page.locator('[data-game="numberlink"]')
    march = [f"{day} March" for day in range(27, 32)]
    player.set_time("2027-03-30T12:00Z")
    player.go("downloads/")
    expect(listed_days(player)).to_have_text(march[:4])
    expect(card.locator("details:visible summary")).to_have_text(["March 2027 4 days"])
    expect(listed_days(player).first).to_be_visible()

    player.set_time("2027-04-04T12:00Z")
    player.go("downloads/")
    expect(listed_days(player)).to_have_text([*(f"{day} April" for day in range(1, 5)), *march])
    with player.page.expect_download() as download:
        card.locator("li", has_text="4 April").get_by_role("link").click()
    assert read_puzzles(download.value.path())[0]["id"] == "numberlink-2027-04-04-5x5-easy"

    # A site that was built long ago, and far ahead.
    serve_days(host, (FIRST_DAY, "2028-06-01"))
    player.set_time("2028-01-02T12:00Z")
    for page, newest in [("downloads/", "January 2028 2 days"), ("downloads/2027/", "December 2027 31 days")]:
        player.go(page)
        expect(card.locator("details[open] summary")).to_have_text([newest])


def test_downloads_appear_on_launch_day_before_any_build_has_offered_them(player, host):
    serve_pages(host)
    player.set_time(f"{FIRST_DAY}T12:00Z")
    player.go("downloads/")
    expect(listed_days(player)).to_have_text(["27 March"])
    expect(player.page.get_by_text("No puzzles have been released yet.").first).to_be_hidden()


def test_downloads_show_the_old_year_to_a_player_who_is_still_in_it(player, host):
    days = [date(2026, 12, 31), date(2027, 1, 1)]
    months = [
        MonthDownloads("numberlink", f"{day:%Y-%m}", "", (), (DayDownloads(day, "", ""),)) for day in days
    ]
    serve_pages(host, downloads=tuple(months))
    serve_days(host, ("2026-12-31", "2027-01-01"))
    for moment, listed in [("2026-12-31T23:00Z", "31 December"), ("2027-01-01T01:00Z", "1 January")]:
        player.set_time(moment)
        player.go("downloads/")
        expect(listed_days(player)).to_have_text([listed])


def test_the_field_guide_names_real_fields_and_files(player, host, site):
    player.go("downloads/")
    guide = player.page.get_by_role("region", name="For apps")
    paths = guide.get_by_role("link").evaluate_all("links => links.map(link => link.pathname)")
    assert {"/latest/polypivot.json", "/packs/schema/pack-1.json", "/packs/schema/pack-1.d.ts"} <= set(paths)
    assert {host.answer(path)[0] for path in paths} == {200}
    assert {"/packs/schema/pack-2.json", "/packs/schema/pack-2.d.ts"} <= set(paths)
    packs = "".join(path.read_text() for path in site.glob("latest/*.json"))
    schema = (site / "packs/schema/pack-2.json").read_text()
    fields = ", ".join(guide.locator("code").all_text_contents()).split(", ")
    assert {"puzzles", "pairs", "pieces"} <= set(fields)
    assert [field for field in fields if f'"{field}"' not in packs] == ["title", "author", "blocked"]
    assert [field for field in fields if f'"{field}"' not in schema] == []


def test_the_404_page_takes_the_theme_of_its_own_site(player, host, site):
    host.replaced["no/such/page.html"] = (site / "404.html").read_bytes()
    host.sites |= {"/c/": site, "/A/B/": site}
    themes = {"puzzlepack:1:/#setting:theme": '"dark"', "puzzlepack:1:/c/#setting:timer": "false"}
    store(player, themes | {"puzzlepack:1:/a/b/#setting:theme": '"light"'})
    for prefix, device, colour in [
        ("/", "light", DARK),
        ("/a/b/", "dark", LIGHT),
        ("/A/B/", "dark", LIGHT),
        ("/c/", "light", LIGHT),
    ]:
        host.served.clear()
        player.prefix = prefix
        player.page.emulate_media(color_scheme=device)
        player.go("no/such/page.html")
        expect(player.page.locator("body")).to_have_css("background-color", colour)
        assert len(host.served) == 1


def test_the_404_page_links_to_its_own_site_without_a_base_url(player, host, site):
    host.replaced["no/such/page.html"] = (site / "404.html").read_bytes()
    player.prefix = "/a/b/"
    for _first_visit_and_later in range(2):
        player.go("no/such/page.html")
        expect(player.page.locator("[lang=es] a")).to_have_attribute("href", f"{host.origin}/a/b/es/")
        player.page.get_by_role("link", name="Go to today’s puzzles").click()
        player.page.locator(f"{CARD} .primary").click()
        player.puzzle()


def test_every_page_of_a_preview_is_marked_unlisted_and_without_a_service_worker(visit, host):
    serve_pages(host, preview=True)
    player = visit(service_workers="allow")
    player.page.add_init_script("navigator.serviceWorker.register = () => (window.registered = true)")
    # A page registers the worker in the same task that shows this element.
    both_cards = f'body:has({CARD} .tile) [data-game="polypivot"] .tile'
    ready = {"": both_cards, "es/archive/": "a.day", "numberlink/": "[data-state]", "print/": ".sheet"}
    for page, sign in (ready | {"downloads/": ".days li", "404.html": "h1"}).items():
        player.go(page)
        player.page.locator(sign).first.wait_for()
        mark = player.page.locator("#preview-mark")
        expect(mark).to_be_in_viewport()
        assert mark.get_by_role("link").evaluate("link => link.pathname") == "/sheet/"
        expect(player.page.locator("meta[name=robots]")).to_have_attribute("content", "noindex")
        assert not player.page.evaluate("window.registered"), page

    serve_pages(host, preview=True, templates=RELEASE_1_THEME)
    player.go("archive/")
    expect(player.page.locator(".notice:visible")).to_contain_text("Preview")


def test_every_mask_has_the_prefix_that_chrome_needed_before_120():
    styles = "".join(path.read_text(encoding="utf-8") for path in packaged("site_template").rglob("*.css"))
    plain = re.findall(r"(?<![\w-])(mask[\w-]*:[^;]+);", styles)
    assert plain
    assert re.findall(r"-webkit-(mask[\w-]*:[^;]+);", styles) == plain
