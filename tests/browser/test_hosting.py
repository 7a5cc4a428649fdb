"""Sub-paths, failures, offline play, deploys and weight."""

import gzip
import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.built import FIRST_DAY, GAMES, LAST_DAY, SIZES, TODAY
from tests.browser.saved import go_offline, wait_until, wait_until_ready_for_offline
from tests.browser.variants import redeploy

TITLE = '<b>"Tom & Ana"</b></script>'


def asset_folders(player):
    """Opens a game, and returns the folders that its assets came from."""
    folders = set()
    player.page.on("request", lambda request: folders.update(re.findall(r"assets/\w+", request.url)))
    player.open("numberlink")
    return set(folders)


@pytest.mark.parametrize(("prefix", "languages"), [("/", [""]), ("/a/b/", ["", "es/"])])
def test_one_build_works_under_any_path(visit, host, site, prefix, languages):
    player = visit(service_workers="allow")
    player.prefix, host.sites = prefix, {prefix: site}
    faults, urls, links = [], [], set()
    player.page.on(
        "console", lambda message: message.type in ("error", "warning") and faults.append(message.text)
    )
    player.page.on("requestfailed", lambda request: faults.append(request.url))
    player.page.context.on("request", lambda request: urls.append(request.url))
    player.go()
    wait_until_ready_for_offline(player)

    ready = {
        "": '[data-game="polypivot"] .tile',
        "archive/": "a.day",
        "downloads/": ".days",
        "print/": ".sheet",
        "play/": "#chooser",
    }
    for page, sign in (ready | {f"{game}/": "[data-state]" for game in GAMES}).items():
        for language in languages:
            player.go(language + page)
            player.page.locator(sign).first.wait_for()
            links |= set(player.page.locator("a, link").evaluate_all("links => links.map(link => link.href)"))
    player.new_game()

    assert faults == []
    assert [path for path, status, _ in host.served if status != 200] == []
    assert [url for url in [*urls, *links] if not url.startswith(host.origin + prefix)] == []
    paths = {re.sub(r"/$", "/index.html", urlsplit(link).path) for link in links}
    assert [path for path in paths if host.answer(path)[0] != 200] == []


def test_the_site_can_be_installed(visit):
    player = visit(service_workers="allow")
    player.prefix = "/a/b/"
    player.go("es/")
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    parsed = manifest["manifest"]
    root = f"{player.host.origin}/a/b/"
    assert (parsed["scope"], parsed["startUrl"], parsed["display"]) == (root, f"{root}es/", "kStandalone")
    measure = "async url => (await createImageBitmap(await (await fetch(url)).blob())).width"
    assert [player.page.evaluate(measure, icon["url"]) for icon in parsed["icons"]] == [192, 512]


def test_after_one_visit_today_and_the_days_ahead_play_offline(visit):
    player = visit(service_workers="allow")
    player.prefix = "/a/b/"
    player.open("numberlink")
    wait_until_ready_for_offline(player)
    go_offline(player)

    player.reload()
    player.solve()
    player.new_game()
    player.set_time(f"{LAST_DAY}T08:00Z")
    player.go("es/")
    player.page.locator('[data-game="polypivot"] .primary').click()
    player.expect_puzzle(f"polypivot-{LAST_DAY}-10x8-easy")
    player.go(f"numberlink/index.html?date={FIRST_DAY}")
    player.expect_puzzle(f"numberlink-{FIRST_DAY}-5x5-easy")


def test_after_a_deploy_a_reload_is_wholly_new_online_and_offline(visit, host, site, tmp_path):
    (tmp_path / "mine/assets").mkdir(parents=True)
    (tmp_path / "mine/assets/theme.css").write_text(":root { --page: rgb(250, 240, 255); }")
    second = redeploy(site, tmp_path / "second", templates=tmp_path / "mine")
    player = visit(service_workers="allow")
    old, puzzle = asset_folders(player), player.puzzle()
    player.play(puzzle, puzzle["solution"][:1])
    wait_until_ready_for_offline(player)
    picture = player.picture()

    host.sites["/"] = second
    player.page.evaluate(
        "() => { navigator.serviceWorker.ready.then(({ active }) => (window.old = active)); }"
    )
    watcher = player.second_tab()
    new = asset_folders(watcher)
    assert len(old) == len(new) == 1
    assert old != new
    watcher.page.evaluate("navigator.serviceWorker.ready.then(registration => void registration.update())")
    wait_until(
        player, "() => old.state === 'redundant' && navigator.serviceWorker.controller.state === 'activated'"
    )
    player.new_game()  # a tab from before the deploy plays on

    for _ in ("online", "offline"):
        assert (asset_folders(player), player.picture()) == (new, picture)
        expect(player.page.locator("body")).to_have_css("background-color", "rgb(250, 240, 255)")
        go_offline(player)


def test_a_half_finished_deploy_is_not_stored_for_offline_play(visit, host, site):
    host.replaced["archive/index.html"] = re.sub(
        rb"assets/\w+", b"assets/0123456789ab", (site / "archive/index.html").read_bytes()
    )
    player = visit(service_workers="allow")
    player.go("downloads/")
    outcome = player.page.evaluate(
        """async () => {
            const { installing } = await navigator.serviceWorker.register("../service-worker.js");
            if (installing) await new Promise(resolve => (installing.onstatechange = resolve));
            return caches.keys();
        }"""
    )
    assert outcome == []


def test_a_changed_pack_is_fetched_again(visit, host, site):
    player = visit(service_workers="allow")
    player.open("numberlink")
    wait_until_ready_for_offline(player)
    other_day = (site / f"packs/numberlink/{FIRST_DAY}.json").read_bytes()
    host.replaced[f"packs/numberlink/{TODAY}.json"] = other_day
    player.page.reload()
    player.expect_puzzle(f"numberlink-{FIRST_DAY}-5x5-easy")


@pytest.mark.parametrize(
    ("file", "answer"),
    [
        (f"packs/numberlink/{TODAY}.json", 503),
        (f"packs/numberlink/{TODAY}.json", b'{"format": 1, "puzzles": [{"id'),
        ("packs/calendar.json", b"<html>Sign in to this network</html>"),
    ],
)
def test_a_file_that_fails_to_load_gives_a_message_and_a_retry(player, host, file, answer):
    for page, sign in [("numberlink/", "[data-state]"), ("", '[data-game="numberlink"] .tile')]:
        host.replaced[file] = answer
        player.go(page)
        expect(player.page.get_by_role("alert").first).to_contain_text("could not be loaded")
        host.replaced.clear()
        player.page.get_by_role("button", name="Try again").first.click()
        expect(player.page.locator(sign).first).to_be_visible()


def test_a_script_that_fails_to_load_gives_a_message_and_a_retry(player):
    player.page.route("**/shell/ids.js", lambda route: route.abort())
    player.go("numberlink/")
    expect(player.page.locator(".notice:visible")).to_contain_text("could not be loaded")
    player.page.unroute_all()
    player.page.get_by_role("link", name="Try again").click()
    player.expect_state("playing")


def test_a_page_opened_as_a_file_says_how_to_serve_it(player, site):
    player.page.goto((site / "index.html").as_uri())
    expect(player.page.locator(".notice:visible")).to_contain_text("puzzlepack serve")


def test_a_failed_new_game_leaves_the_board_in_play(player, host):
    puzzle = player.open("numberlink")
    host.is_down = True
    player.button("new").click()
    expect(player.page.locator(".notice:visible")).to_contain_text("could not be loaded")
    assert player.puzzle() == puzzle
    host.is_down = False
    player.page.get_by_role("button", name="Try again").click()
    expect(player.page.locator("#puzzle-date")).to_have_text("Practice")


def test_a_title_with_markup_is_text_everywhere(visit, host, site, tmp_path):
    host.sites["/"] = redeploy(site, tmp_path / "site", title=TITLE, base_url="https://puzzles.example/")
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    for page in ["", "es/archive/", "downloads/", "404.html", "print/"]:
        player.go(page)
        assert player.page.title().endswith(TITLE)
        expect(player.page.get_by_text(TITLE, exact=True).first).to_be_visible()
    expect(player.page.locator(".sheet .source").first).to_have_text(TITLE)

    player.open("numberlink")
    expect(player.page.locator("meta[property='og:title']")).to_have_attribute(
        "content", f"Numberlink · {TITLE}"
    )
    expect(player.page.get_by_role("link", name=f"Home: {TITLE}")).to_be_visible()
    player.solve()
    player.page.get_by_role("button", name="Share").click()
    expect(player.page.locator("#share")).to_have_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()").startswith(TITLE)
    assert json.loads((host.sites["/"] / "manifest.webmanifest").read_text())["name"] == TITLE


def gzipped_weight(host):
    return sum(len(gzip.compress(body, compresslevel=6)) for _, _, body in host.served)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_board_needs_at_most_100_kb_on_a_ten_year_archive(
    player, host, site, game, record_property
):
    host.replaced["packs/calendar.json"] = (
        (site / "packs/calendar.json").read_bytes().replace(b"2027-03", b"2017-03")
    )
    player.open(game, SIZES[game][-1], "expert")
    packs = [path for path, _, _ in host.served if path.startswith("/packs/")]
    assert packs == ["/packs/calendar.json", f"/packs/{game}/{TODAY}.json"]
    record_property("bytes", gzipped_weight(host))
    assert gzipped_weight(host) <= 100_000


@pytest.mark.usefixtures("large_boards")
def test_the_first_board_needs_at_most_100_kb_with_eight_sizes(player, host, record_property):
    player.open("numberlink", "15x15")
    record_property("bytes", gzipped_weight(host))
    assert gzipped_weight(host) <= 100_000
