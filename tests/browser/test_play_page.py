"""The play page's details: Resume, messages, sharing, counting hints, and where key presses go."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.built import FIRST_DAY, GAMES, TODAY
from tests.browser.saved import stored

NO_CLIPBOARD = "navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))"
COUNT_PROMPTS = (
    "navigator.storage.persist = async () => sessionStorage.asked = +(sessionStorage.asked ?? 0) + 1"
)
WEBKIT = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"


def begin(player, puzzle):
    player.play(puzzle, puzzle["solution"][:1])
    return puzzle["id"], player.picture()


def expect_game(player, game):
    player.expect_puzzle(game[0])
    assert player.picture() == game[1]


def hints_counted(player):
    [saved] = (value for key, value in stored(player).items() if "#playing:" in key)
    return int(re.search(r'"hints":(\d+)', saved)[1])


@pytest.mark.parametrize("game", GAMES)
def test_every_unfinished_game_has_a_way_back_and_practice_a_way_to_today(player, game):
    page, to_today = player.page, player.page.get_by_role("link", name="Go to today")
    daily = begin(player, player.open(game))
    expect(player.button("resume")).to_be_disabled()
    expect(to_today).to_be_hidden()

    first = begin(player, player.new_game())
    for picker in ("#sizes input", "#levels input"):
        page.locator(picker).nth(1).check()
        expect(player.stage).not_to_have_attribute("data-puzzle-id", first[0])
        page.locator(picker).first.check()
        expect_game(player, first)

    player.new_game()
    expect(player.message).to_have_text("Your last board is kept under Resume.")
    player.reload()
    player.button("resume").click()
    rows = page.locator("#unfinished").get_by_role("link")
    expect(rows).to_have_text([re.compile("Easy Practice · 1 move"), re.compile("Easy 2 Apr 2027")])
    rows.first.click()
    expect_game(player, first)
    to_today.click()
    expect_game(player, daily)
    page.go_back()
    expect_game(player, first)


def test_new_game_shows_that_it_is_loading_and_then_stops(player):
    player.open("numberlink")
    held = []
    player.page.route("**/practice-*", lambda route: held.append(route))
    player.button("new").click()
    expect(player.message).to_have_text("Loading…")
    expect(player.stage).to_have_attribute("aria-busy", "true")
    held.pop().abort()
    expect(player.page.locator("#notice-load")).to_be_visible()
    expect(player.message).not_to_have_text("Loading…")
    expect(player.stage).not_to_have_attribute("aria-busy", "true")
    player.page.unroute("**/practice-*")
    player.new_game()
    expect(player.page.locator("#notice-load")).to_have_count(0)


def test_messages_about_sharing_are_removed_when_they_stop_being_true(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    share, by_hand = player.page.locator("#share"), player.page.get_by_text("Copy your result")
    player.open("numberlink")
    player.solve()
    share.click()
    expect(share).to_have_text("Copied")
    player.page.clock.fast_forward(4000)
    expect(share).to_have_text("Share")

    player.page.evaluate(f"() => {{ {NO_CLIPBOARD} }}")
    for leave in (player.button("restart"), player.page.locator("#next")):
        share.click()
        expect(by_hand).to_be_visible()
        leave.click()
        expect(by_hand).to_have_count(0)
        player.solve()


def test_a_replay_is_shown_and_shared_as_one(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])

    def shared():
        player.page.locator("#share").click()
        expect(player.page.locator("#share")).to_have_text("Copied")
        return player.page.evaluate("navigator.clipboard.readText()").splitlines()[2]

    player.open("numberlink")
    player.hint()
    player.solve()
    player.button("restart").click()
    player.reload()
    player.solve()
    expect(player.page.locator("#result-title")).to_have_text("Solved again!")
    assert re.fullmatch(r"🔁 Replay · .* · no hints", shared())
    player.reload()
    assert re.fullmatch(r"✅ .* · 1 hint", shared())


def test_a_hint_counts_once_however_often_it_is_shown(player):
    def ask():
        player.hint()
        return hints_counted(player)

    puzzle = player.open("numberlink")
    assert [ask(), ask()] == [1, 1]
    begin(player, puzzle)
    assert ask() == 2
    player.button("undo").click()
    player.reload()
    assert ask() == 2


def test_a_held_key_asks_for_one_hint(player):
    player.open("polypivot")
    for _ in range(15):
        player.page.keyboard.down("h")
    assert hints_counted(player) == 1


def test_time_before_the_first_move_survives_a_reload_and_starts_no_game(player):
    player.open("numberlink")
    player.stop_the_clock()
    player.page.clock.run_for(40_000)
    looked = player.seconds_shown()
    player.page.get_by_role("radio", name="Hard").check()
    player.expect_puzzle(f"numberlink-{TODAY}-5x5-hard")
    player.page.clock.run_for(20_000)
    player.reload()
    assert player.seconds_shown() == 20
    player.page.get_by_role("radio", name="Easy", exact=True).check()
    player.expect_puzzle(f"numberlink-{TODAY}-5x5-easy")
    assert player.seconds_shown() == looked >= 40
    expect(player.button("resume")).to_be_disabled()


def test_keys_reach_the_numberlink_board_at_once_and_after_any_click(player):
    page = player.page
    puzzle = player.open("numberlink")
    path = puzzle["solution"][0]
    player.press_arrows([0, 0], [1, 1])
    expect(page.locator("#announcer")).to_contain_text(re.compile("row 2, column 2", re.I))
    player.press_arrows([1, 1], path[0])

    player.button("undo").click(force=True)
    page.keyboard.press("Enter")
    player.press_arrows(path[0], path[1])
    page.keyboard.press("Space")
    assert player.filled()[tuple(path[1])] == 1

    page.get_by_role("radio", name="Hard").check()
    player.expect_puzzle(f"numberlink-{TODAY}-5x5-hard")
    page.keyboard.press("ArrowRight")
    expect(player.stage.locator(":focus")).to_have_count(1)
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()

    player.open_dialog("help")
    page.keyboard.press("Escape")
    page.keyboard.press("Space")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_clicked_button_gives_up_enter_and_space_but_one_reached_by_tab_keeps_them(player):
    page = player.page
    puzzle = player.open("polypivot")
    player.play(puzzle, puzzle["solution"][:3])
    for key in ("Enter", "Space"):
        player.button("undo").click()
        page.keyboard.press(key)
        assert player.moves() == 3, key
    player.button("undo").click()
    for key in ("Tab", "Shift+Tab", "Enter", "Space"):
        page.keyboard.press(key)
    assert player.moves() == 0
    page.get_by_role("radio", name="Easy").focus()
    page.keyboard.press("ArrowRight")
    player.expect_puzzle(f"polypivot-{TODAY}-10x8-medium")


def test_a_notice_waits_for_the_finger_to_lift(visit):
    phone = visit(at=f"{TODAY}T23:50Z", has_touch=True, is_mobile=True)
    path = phone.open("numberlink")["solution"][0]
    points = phone.points(path)
    phone.swipe(path[:2], release=False)
    phone.page.clock.fast_forward("20:00")
    notice = phone.page.locator("#notice-new-day")
    expect(notice).to_be_attached()
    assert phone.points(path) == points
    for point in points[2:]:
        phone.touch("Move", point)
    phone.touch("End")
    assert all(phone.filled()[tuple(cell)] == 1 for cell in path)
    expect(notice).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("agent", "warnings"), [(None, 0), (f"{WEBKIT} Version/18.0 Safari/604.1", 1)])
def test_the_browser_is_asked_once_after_a_win_to_keep_progress_and_safari_warns(visit, agent, warnings):
    player = visit(user_agent=agent)
    page = player.page
    page.add_init_script(COUNT_PROMPTS)
    puzzle = player.open("numberlink")
    begin(player, puzzle)
    assert page.evaluate("sessionStorage.asked") is None
    player.play(puzzle, puzzle["solution"][1:])
    warning = page.locator(".notice", has_text=re.compile("seven days.*Home Screen"))
    expect(warning).to_have_count(warnings)
    if warnings:
        with page.expect_download():
            warning.get_by_role("button", name="Export").click()

    player.open("numberlink", level="medium")
    player.solve()
    assert page.evaluate("sessionStorage.asked") == "1"
    expect(warning).to_have_count(0)
    expect(player.open_dialog("settings").get_by_text("seven days")).to_have_count(warnings)


def test_a_game_that_prints_links_to_its_month_on_paper(visit):
    player = visit(screen=(1000, 800))
    player.open("polypivot")
    expect(player.page.locator("a[href*=print]")).to_have_count(0)
    player.open("numberlink", "7x7", "hard", date=FIRST_DAY)
    address = f"{player.host.origin}/print/?game=numberlink&month=2027-03&size=7x7&difficulty=hard"
    expect(player.page.get_by_role("link", name="Print", exact=True)).to_have_attribute("href", address)
    player.open_dialog("help").get_by_role("link", name="Print a month").click()
    expect(player.page.locator(".sheet").first).to_contain_text("7×7 Hard · March 2027")


def test_the_title_is_never_cut(player):
    player.open("numberlink")
    # As wide as the widest serif that a device is likely to have.
    player.page.add_style_tag(content=":root { --font-display: monospace }")
    for width, height in [(1000, 800), (900, 700), (1440, 900), (640, 360), (320, 568)]:
        player.page.set_viewport_size({"width": width, "height": height})
        for text_size in (16, 24):
            player.set_text_size(text_size)
            assert player.page.locator("h1").evaluate("h1 => h1.scrollWidth <= h1.clientWidth"), width


def test_home_leads_with_todays_begun_game_after_a_look_at_another(player):
    puzzle = player.open("numberlink", "5x5")
    player.play(puzzle, puzzle["solution"][:1])
    player.open("numberlink", "5x5", "expert")
    player.go()
    expect(player.page.locator('[data-game="numberlink"] .button.primary')).to_have_text("Continue 5×5 Easy")


def test_after_the_hardest_puzzle_the_main_button_offers_the_nearest_one(player):
    player.open("numberlink", "8x8", "expert")
    player.solve()
    expect(player.page.locator("#next")).to_have_text("Next: 8×8 Hard")
    player.go()
    expect(player.page.locator('[data-game="numberlink"] .button.primary')).to_have_text("Play 8×8 Hard")


def test_resume_lists_only_boards_with_a_move_and_moves_no_other_button(player):
    def pick(level):
        player.page.get_by_role("radio", name=level).check()
        player.expect_puzzle(f"numberlink-{TODAY}-5x5-{level.lower()}")
        return player.puzzle()

    player.open("numberlink")
    player.hint()
    for level, action in [("Medium", "undo"), ("Hard", "restart")]:
        begin(player, pick(level))
        player.button(action).click()
    begin(player, pick("Expert"))
    expect(player.button("resume")).to_be_disabled()
    expect(player.page.locator('#levels [data-status="started"]')).to_have_text(["Expert"])
    hint = player.button("hint").bounding_box()
    pick("Easy")
    player.button("resume").click()
    expect(player.page.locator("#unfinished a")).to_have_text([re.compile("5×5 Expert")])
    assert player.button("hint").bounding_box() == hint
