"""A saved game stays playable after its practice pack is replaced. A board that is gone loses its link."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.built import FIRST_DAY, TODAY, read_puzzles
from tests.browser.saved import go_offline, stored, wait_until, wait_until_ready_for_offline

PRACTICE = "packs/numberlink/practice-6x6-easy.json"
RETIRED = "packs/numberlink/retired-6x6-easy.json"
DAILY = f"packs/numberlink/{FIRST_DAY}.json"


def serve_pack(host, path, puzzles):
    host.replaced[path] = json.dumps({"format": 1, "date": None, "puzzles": puzzles}).encode()


def change_calendar(host, **changes):
    calendar = json.loads((host.sites["/"] / "packs/calendar.json").read_text())
    calendar["games"]["numberlink"] |= changes
    host.replaced["packs/calendar.json"] = json.dumps(calendar).encode()


def start(player, **query):
    """Starts a 6x6 game and leaves it. Returns its puzzle, its address and its lines."""
    puzzle = player.begin("numberlink", "6x6", **query)
    started = puzzle, player.page.url, player.picture()
    player.go("404.html")
    return started


def drop_from_practice(host, puzzle):
    others = [other for other in read_puzzles(host.sites["/"] / PRACTICE) if other != puzzle]
    serve_pack(host, PRACTICE, others)
    return others


def retire(host, puzzle):
    serve_pack(host, RETIRED, [puzzle])
    return drop_from_practice(host, puzzle)


def turned_copy(puzzle):
    """The board turned or mirrored, so that it has the same id but the first move is illegal on it."""
    last, ends = puzzle["width"] - 1, [end for pair in puzzle["pairs"] for end in pair]
    turns = [lambda x, y: [last - x, y], lambda x, y: [x, last - y], lambda x, y: [last - y, x]]
    turn = next(turn for turn in turns if puzzle["solution"][0][0] not in [turn(*end) for end in ends])
    return puzzle | {
        field: [[turn(*cell) for cell in cells] for cells in puzzle[field]] for field in ("pairs", "solution")
    }


def continue_links(player):
    player.go()
    expect(player.page.locator('[data-game="numberlink"] .tile').first).to_be_visible()
    return player.page.locator(".resume")


def saved_games(player):
    return {key: value for key, value in stored(player).items() if "#playing:" in key}


@pytest.mark.parametrize("change", ["another seed", "no practice", "size removed"])
def test_a_retired_board_opens_by_its_address_by_continue_and_by_resume(player, host, change):
    puzzle, address, picture = start(player, practice="new")
    retire(host, puzzle)
    if change != "another seed":
        host.replaced[PRACTICE] = 404
        sizes = ["5x5"] if change == "size removed" else ["5x5", "6x6"]
        change_calendar(host, practice=[], ranges=[{"from": FIRST_DAY, "to": TODAY, "sizes": sizes}])

    def resume():
        player.open("numberlink")
        player.button("resume").click()
        player.page.locator("#unfinished-games a").click()

    for come_back in (lambda: player.page.goto(address), lambda: continue_links(player).click(), resume):
        come_back()
        player.expect_puzzle(puzzle["id"])
        assert player.picture() == picture
    expect(player.page.get_by_role("radio", name="6×6")).to_be_checked()

    player.page.locator("#levels input").last.check()
    expect(player.stage).not_to_have_attribute("data-puzzle-id", puzzle["id"])
    if change == "another seed":
        player.page.locator("#levels input").first.check()
    else:
        player.page.goto(address)
    player.expect_puzzle(puzzle["id"])
    player.play(puzzle, puzzle["solution"][1:])
    player.expect_state("solved")


def test_of_several_boards_with_one_id_a_saved_game_opens_the_one_that_replays_its_moves(visit, host):
    player = visit(at=f"{FIRST_DAY}T12:00Z")
    puzzle, address, picture = start(player, practice="new")
    copy = turned_copy(puzzle)
    serve_pack(host, PRACTICE, [copy, puzzle])
    player.page.goto(address)
    player.expect_puzzle(puzzle["id"])
    assert player.picture() == picture
    assert f"/{RETIRED}" not in [path for path, _, _ in host.served]

    # To open the copy now would lose the saved moves.
    serve_pack(host, PRACTICE, [copy])
    host.replaced[RETIRED] = 503
    player.page.goto(address)
    expect(player.stage.get_by_role("alert")).to_contain_text("could not be loaded")

    serve_pack(host, RETIRED, [copy, puzzle, copy])
    for query in (puzzle["fingerprint"], "last", "new"):
        player.open("numberlink", "6x6", practice=query)
        assert player.picture() == picture, query

    host.replaced[RETIRED] = 404
    player.page.goto(address)
    player.expect_puzzle(puzzle["id"])
    assert player.filled() == {}


def test_new_game_never_offers_a_retired_board(visit, host):
    player = visit(at=f"{FIRST_DAY}T12:00Z")
    puzzle, address, _ = start(player, practice="new")
    [other] = retire(host, puzzle)
    player.page.goto(address)
    player.expect_puzzle(puzzle["id"])
    assert player.new_game() == other
    player.button("new").click()
    expect(player.message).to_contain_text("the one you played longest ago")
    player.expect_puzzle(other["id"])


@pytest.mark.parametrize("last_visit", ["the board", "another board"])
def test_a_retired_board_plays_offline(player, visit, host, last_visit):
    puzzle, address, picture = start(player, practice="new")
    retire(host, puzzle)
    player = visit(service_workers="allow", storage_state=player.page.context.storage_state())
    if last_visit == "the board":
        # This page loads the retired pack before the service worker has started.
        player.page.goto(address)
    else:
        player.go("archive/")
        wait_until_ready_for_offline(player)
        player.open("numberlink", "6x6", practice="new")
    wait_until_ready_for_offline(player)
    wait_until(player, "url => caches.match(url)", f"/{RETIRED}")

    go_offline(player)
    continue_links(player).click()
    player.expect_puzzle(puzzle["id"])
    assert player.picture() == picture


@pytest.mark.parametrize("change", ["practice replaced", "practice removed", "day removed", "daily deleted"])
def test_a_board_that_is_gone_loses_its_links_but_not_its_record(player, host, change):
    kept = player.begin("numberlink", "7x7", date="2027-04-01")
    puzzle, address, _ = start(player, **{"practice": "new"} if "practice" in change else {"date": FIRST_DAY})
    before = saved_games(player)
    if change == "practice replaced":
        serve_pack(host, RETIRED, drop_from_practice(host, puzzle))
    else:
        host.replaced |= {PRACTICE: 404, DAILY: 404}
    if change == "day removed":
        change_calendar(host, ranges=[{"from": "2027-04-01", "to": TODAY, "sizes": ["6x6", "7x7"]}])

    expect(continue_links(player)).to_have_text(["Continue: 7×7 Easy · 1 Apr"])
    player.page.goto(address)
    expect(player.stage.get_by_role("alert")).to_contain_text("is no longer here")
    expect(player.stage.get_by_role("link", name="Play today’s puzzle")).to_be_visible()
    # An address with no query would otherwise return to the game that was opened last.
    player.go("numberlink/")
    player.expect_puzzle(f"numberlink-{TODAY}-6x6-easy")
    player.button("resume").click()
    expect(player.page.locator("#unfinished-games li")).to_contain_text(["7×7 Easy"])
    expect(player.page.locator("#unfinished-games li")).to_have_count(1)
    assert saved_games(player) == before
    player.page.locator("#unfinished-games a").click()
    player.expect_puzzle(kept["id"])
    expect(player.button("resume")).to_be_disabled()


def test_a_daily_that_was_replaced_loses_its_link_and_its_address_says_so(player, host):
    puzzle, address, _ = start(player, date=FIRST_DAY)
    before = saved_games(player)
    [other, _] = read_puzzles(host.sites["/"] / PRACTICE)
    serve_pack(host, DAILY, [other | {"id": puzzle["id"]}])
    expect(continue_links(player)).to_have_count(0)
    player.page.goto(address)
    expect(player.message).to_have_text("The puzzle that you started is no longer here. This is another one.")
    assert (player.filled(), saved_games(player)) == ({}, before)


def test_a_pack_that_fails_to_load_is_not_taken_as_gone(player, host):
    puzzle, address, _ = start(player, practice="new")
    drop_from_practice(host, puzzle)
    host.replaced[RETIRED] = 503
    player.page.goto(address)
    expect(player.stage.get_by_role("alert")).to_contain_text("could not be loaded")
    links = continue_links(player)
    player.page.wait_for_load_state("networkidle")
    expect(links).to_have_count(1)

    host.replaced[RETIRED] = 404
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(links).to_have_count(0)


def test_old_offline_copies_do_not_prove_that_a_board_is_gone(player, visit, host):
    puzzle, address, _ = start(player, practice="new")
    player = visit(service_workers="allow", storage_state=player.page.context.storage_state())
    player.go("archive/")
    wait_until_ready_for_offline(player)
    serve_pack(host, RETIRED, drop_from_practice(host, puzzle))
    player.page.goto(address)
    expect(player.stage.get_by_role("alert")).to_contain_text("is no longer here")
    go_offline(player)
    player.page.goto(address)
    expect(player.stage.get_by_role("alert")).to_contain_text("could not be loaded")
