"""What both games share: history, timer, pickers, New game and the win."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.built import FIRST_DAY, GAMES, TODAY


@pytest.mark.parametrize("game", GAMES)
def test_undo_redo_and_restart_act_on_whole_gestures_and_survive_a_reload(player, game):
    puzzle = player.open(game)
    pictures = [player.picture()]
    for move in puzzle["solution"][:2]:
        player.play(puzzle, [move])
        pictures.append(player.picture())
    assert len({str(picture) for picture in pictures}) == 3

    for action, position in [("restart", 0), ("undo", 2), ("undo", 1), ("undo", 0), ("redo", 1)]:
        player.button(action).click()
        assert player.picture() == pictures[position], action
    player.reload()
    assert player.picture() == pictures[1]
    player.page.keyboard.press("Control+Shift+Z")
    assert player.picture() == pictures[2]
    player.page.keyboard.press("z")
    assert player.picture() == pictures[1]


def test_the_timer_stops_while_the_page_is_hidden_and_resumes_after_a_reload(player):
    puzzle = player.open("numberlink")
    player.play(puzzle, puzzle["solution"][:1])
    player.stop_the_clock()
    start = player.seconds_shown()
    player.page.clock.run_for(10_000)
    assert player.seconds_shown() == start + 10
    player.set_hidden(True)
    player.page.clock.fast_forward(600_000)
    player.set_hidden(False)
    assert player.seconds_shown() - start in (10, 11)
    player.page.clock.resume()
    player.reload()
    assert start + 10 <= player.seconds_shown() < start + 600


def test_the_timer_can_be_switched_off(player):
    player.open("numberlink")
    player.open_dialog("settings").get_by_label("Show the timer").uncheck()
    player.reload()
    expect(player.page.locator("#time")).to_be_hidden()
    player.solve()
    expect(player.page.locator("#result dt")).to_have_text(["Moves", "Hints"])


def test_a_win_gives_the_figures_and_offers_the_next_puzzle(player):
    puzzle = player.open("numberlink", "5x5", "expert")
    player.hint()
    player.solve()
    figures = [re.compile(r"\d:\d\d"), str(len(puzzle["pairs"])), "1"]
    expect(player.page.locator("#result dd")).to_have_text(figures)
    player.reload()
    player.expect_state("solved")
    expect(player.page.locator("#result dd")).to_have_text(figures)
    player.page.get_by_role("button", name="Next: 6×6 Easy").click()
    player.expect_puzzle(f"numberlink-{TODAY}-6x6-easy")


def test_playing_a_solved_puzzle_again_keeps_its_first_record(player):
    player.open("numberlink")
    player.hint()
    player.solve()
    player.button("restart").click()
    player.expect_state("playing")
    player.solve()
    assert player.statistics("numberlink") == {"Solved": 1, "No hints": 0, "Streak": 1, "Best streak": 1}


def test_the_shared_result_holds_figures_and_a_link_and_nothing_of_the_board(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    par = player.open("polypivot")["par"]
    player.solve()
    player.page.get_by_role("button", name="Share").click()
    expect(player.page.locator("#share")).to_have_text("Copied")
    shared = re.sub(r"✅ \d+:\d\d", "✅ TIME", player.page.evaluate("navigator.clipboard.readText()"))
    assert shared.splitlines() == [
        "Daily Puzzles · 2 April 2027",
        "PolyPivot 10×8 Easy",
        f"✅ TIME · {par} moves (par {par}) · no hints",
        f"{player.host.origin}/polypivot/?date={TODAY}&size=10x8&difficulty=easy",
    ]


def test_the_pickers_change_the_puzzle_and_the_choice_is_remembered(player):
    player.open("polypivot")
    player.page.get_by_role("radio", name="14×12").check()
    player.page.get_by_role("radio", name="Hard").check()
    player.expect_puzzle(f"polypivot-{TODAY}-14x12-hard")
    player.go(f"polypivot/?date={FIRST_DAY}")
    player.expect_puzzle(f"polypivot-{FIRST_DAY}-14x12-hard")
    player.go("polypivot/?date=soon&size=1x1&difficulty=<b>")
    player.expect_puzzle(f"polypivot-{TODAY}-14x12-hard")


def test_the_pickers_follow_what_each_day_holds(player, site):
    calendar = json.loads((site / "packs/calendar.json").read_text())
    [whole] = calendar["games"]["numberlink"]["ranges"]
    early = {"from": FIRST_DAY, "to": FIRST_DAY, "sizes": ["6x6", "7x7"]}
    calendar["games"]["numberlink"]["ranges"] = [early, whole | {"from": TODAY}]
    player.host.replaced["packs/calendar.json"] = json.dumps(calendar).encode()
    assert player.open("numberlink", "8x8", date=FIRST_DAY)["id"] == f"numberlink-{FIRST_DAY}-6x6-easy"
    expect(player.page.locator("#sizes label")).to_have_text(["6×6", "7×7"])
    player.go("numberlink/?date=2027-03-30")
    expect(player.stage).to_contain_text("There are no puzzles for 30 March 2027.")


def test_new_game_takes_practice_then_past_days_then_the_one_played_longest_ago(visit):
    player = visit(at="2027-03-29T12:00Z")
    player.open("numberlink")
    played = []
    for _ in range(4):
        puzzle = player.new_game()
        played.append(puzzle["id"])
        player.solve()
        # Only what is saved may decide the next one.
        player.page.clock.fast_forward(5000)
        player.reload()
    assert all(re.fullmatch(r"numberlink-5x5-easy-[0-9a-f]{12}", practice) for practice in played[:2])
    assert played[2:] == ["numberlink-2027-03-28-5x5-easy", "numberlink-2027-03-27-5x5-easy"]
    assert player.new_game()["id"] == played[0] != played[1]
    expect(player.message).to_contain_text("the one you played longest ago")
    player.expect_state("playing")


def test_back_after_new_game_returns_to_the_days_puzzle_as_it_was_left(player):
    daily = player.open("numberlink")
    player.drag(daily["solution"][0])
    drawn = player.filled()
    player.new_game()
    practice = player.new_game()
    player.page.go_back()
    player.expect_puzzle(daily["id"])
    assert player.filled() == drawn
    player.page.go_forward()
    player.expect_puzzle(practice["id"])


def test_a_bare_address_returns_to_todays_unfinished_game(player):
    player.open("polypivot", "12x10", "medium")
    puzzle = player.new_game()
    player.play(puzzle, puzzle["solution"][:3])
    picture = player.picture()
    player.go("polypivot/")
    assert (player.puzzle(), player.picture(), player.moves()) == (puzzle, picture, 3)
    player.set_time("2027-04-03T08:00Z")
    player.go("polypivot/")
    player.expect_puzzle("polypivot-2027-04-03-12x10-medium")


def test_spanish_has_its_own_words_and_shares_the_progress(player):
    puzzle = player.open("numberlink", "6x6", "hard")
    player.play(puzzle, puzzle["solution"][:1])
    picture = player.picture()
    player.open_dialog("settings").get_by_role("link", name="Español").click()
    expect(player.page.locator("#levels label")).to_have_text(["Fácil", "Media", "Difícil", "Experta"])
    assert (player.puzzle(), player.picture()) == (puzzle, picture)
    player.go("es/polypivot/")
    expect(player.page.locator("#levels label").last).to_have_text("Experto")


@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_is_illustrated_and_waits_to_be_asked(player, game):
    player.open(game)
    assert player.page.locator("dialog[open]").count() == 0
    pictures = {"numberlink": 4, "polypivot": 3}[game]
    expect(player.open_dialog("help").locator(".lessons svg:visible")).to_have_count(pictures)


def test_a_chosen_theme_outranks_the_devices(visit):
    player = visit(color_scheme="dark")
    player.go()
    dark = player.page.evaluate("getComputedStyle(document.body).backgroundColor")
    player.open_dialog("settings").get_by_role("radio", name="Light").check()
    # With no modules, only the script in the page's head can have set it.
    player.page.route("**/*.js", lambda route: route.abort())
    player.go("archive/")
    expect(player.page.locator("body")).not_to_have_css("background-color", dark)
