"""A game in a frame of an article, which comes from another origin."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.built import FIRST_DAY, GAMES, SIZES, TODAY
from tests.browser.host import Host
from tests.browser.player import Player
from tests.browser.saved import FORBID_STORAGE

ARTICLE = """<!doctype html>
<script>
  window.messages = [];
  addEventListener("message", ({{ origin, data }}) => messages.push([origin, data]));
</script>
<input id="comment"><script>comment.focus()</script>
<div style="height: 200px"></div>
<iframe src="{address}" style="width: 300px; height: 500px; border: 0"></iframe>
<div style="height: 2000px"></div>
"""
FRAMES = [(300, 300), (300, 500), (420, 420), (540, 300), (700, 400), (320, 900), (900, 900), (1400, 500)]
MISFITS = """() => {
    const box = element => element.getBoundingClientRect();
    const stage = box(document.querySelector("#game-root"));
    const isOutside = a => a.left < 0 || a.top < 0 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1;
    const isOver = a => a.left < stage.right - 1 && stage.left < a.right - 1
        && a.top < stage.bottom - 1 && stage.top < a.bottom - 1;
    const isSmall = a => a.width < 24 || a.height < 24;
    return [...document.querySelectorAll("main :is(button, a, #message, #result)")]
        .filter(part => part.checkVisibility() && [isOutside, isOver, isSmall].some(is => is(box(part))))
        .map(part => part.id || part.textContent || part.ariaLabel);
}"""


class Reader(Player):
    """Plays in the article's frame."""

    def __init__(self, page, host):
        super().__init__(page, host)
        self.frame = page.frame_locator("iframe")
        self.stage = self.frame.locator("#game-root")

    def points(self, cells):
        corner = self.page.locator("iframe").bounding_box()
        return [(x + corner["x"], y + corner["y"]) for x, y in super().points(cells)]

    def messages(self, count):
        self.page.wait_for_function("count => messages.length >= count", arg=count)
        return self.page.evaluate("messages")


@pytest.fixture
def read(visit, host, tmp_path):
    with Host(tmp_path) as newspaper:

        def open_article(address, script="", **options):
            page = visit(screen=(500, 800), **options).page
            page.add_init_script(script)
            (tmp_path / "index.html").write_text(ARTICLE.format(address=f"{host.origin}/{address}"))
            page.goto(newspaper.origin)
            return Reader(page, host)

        yield open_article
        newspaper.shutdown()


@pytest.mark.parametrize("game", GAMES)
def test_an_embed_posts_ready_and_solved_and_does_not_disturb_the_article(read, host, game):
    address = f"embed/{game}/?date={FIRST_DAY}&difficulty=medium"
    reader = read(address, service_workers="allow")
    page, size = reader.page, SIZES[game][0]
    puzzle_id = f"{game}-{FIRST_DAY}-{size}-medium"
    common = {"source": "puzzlepack", "id": puzzle_id, "game": game, "date": FIRST_DAY}
    common |= {"size": size, "difficulty": "medium"}
    assert reader.messages(1) == [[host.origin, common | {"type": "ready", "solved": False}]]
    assert page.evaluate("[document.activeElement.id, scrollY]") == ["comment", 0]
    entries = page.evaluate("history.length")

    page.mouse.move(*reader.point([2, 2]))
    page.mouse.wheel(0, 90)
    page.wait_for_function("scrollY === 90")
    moves = len(reader.solve()["solution"])
    [_, (_, started), (_, solved)] = reader.messages(3)
    assert started == common | {"type": "started"}
    assert solved.pop("seconds") >= 0
    assert solved == common | {"type": "solved", "moves": moves, "hints": 0, "replay": False}
    assert page.evaluate("[scrollY, history.length]") == [90, entries]
    assert page.frames[1].url == f"{host.origin}/{address}"
    assert not any("service-worker" in path for path, _, _ in host.served)

    with page.context.expect_page() as site:
        reader.frame.get_by_role("link", name="Daily Puzzles").click()
    Player(site.value, host).expect_puzzle(puzzle_id)
    page.reload()
    assert reader.messages(1)[0][1]["solved"] is True


def test_a_frame_with_no_storage_plays_on_with_no_banner(read):
    reader = read("es/embed/numberlink/?theme=dark", FORBID_STORAGE)
    reader.frame.get_by_role("button", name="Reglas").click()
    expect(reader.frame.locator("#help .lessons svg").first).to_be_visible()
    reader.page.keyboard.press("Escape")
    assert reader.solve()["id"] == f"numberlink-{TODAY}-5x5-easy"
    assert [data["type"] for _, data in reader.messages(3)] == ["ready", "started", "solved"]
    expect(reader.frame.locator(".notice:visible")).to_have_count(0)
    expect(reader.frame.locator("html")).to_have_css("color-scheme", "dark")


def test_an_articles_day_is_out_for_readers_behind_the_site_and_stays_pinned(visit):
    player = visit(at=f"{TODAY}T01:00Z", timezone_id="America/Los_Angeles")
    player.go("embed/numberlink/?date=2027-04-03")
    expect(player.stage).to_contain_text("not out yet")
    player.go(f"embed/numberlink/?date={TODAY}")
    puzzle = player.puzzle()
    player.set_hidden(True)
    player.page.clock.fast_forward("40:00:00")
    with player.page.expect_response("**/calendar.json"):
        player.set_hidden(False)
    assert player.solve() == puzzle


@pytest.mark.parametrize("game", GAMES)
def test_the_embed_fills_any_frame_from_300_px_up(player, game):
    for size, act in [(SIZES[game][-1], player.hint), (SIZES[game][0], player.solve)]:
        player.go(f"es/embed/{game}/?size={size}")
        player.puzzle()
        act()
        for width, height in FRAMES:
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(MISFITS) == [], (width, height)
            stage = player.stage.bounding_box()
            assert min(stage["width"], stage["height"]) >= 0.5 * min(width, height), (width, height)


def test_time_passes_only_while_the_frame_is_in_view(read):
    reader = read("embed/numberlink/")
    page, time = reader.page, reader.frame.locator("#time")
    reader.messages(1)
    page.evaluate("scrollTo(0, 1500)")
    page.frames[1].evaluate(
        """() => new Promise(resolve => new IntersectionObserver(([seen]) => {
            if (!seen.isIntersecting) setTimeout(resolve, 300);
        }).observe(document.querySelector("#game-root")))"""
    )
    page.clock.run_for("02:00")
    expect(time).to_have_text(re.compile("^0:"))
    page.evaluate("scrollTo(0, 0)")
    expect(time).not_to_have_text(time.text_content())


def test_an_address_may_be_in_any_case_and_a_mistyped_one_says_so(player):
    player.go(f"embed/numberlink/?date={FIRST_DAY}&size=7×7&difficulty=Hard")
    player.expect_puzzle(f"numberlink-{FIRST_DAY}-7x7-hard")
    with player.page.expect_console_message(lambda message: "this is 5x5 easy" in message.text):
        player.go("embed/numberlink/?size=9x9")
    for date in ("2027-4-1", "01/04/2027"):
        player.go(f"embed/numberlink/?date={date}")
        expect(player.stage).to_contain_text("year-month-day")
