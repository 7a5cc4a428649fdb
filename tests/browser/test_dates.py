"""Dates and streaks on the pages. tests/js/progress.test.js covers time zones and clock changes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.built import FIRST_DAY, TODAY


def streak(player):
    return player.statistics("numberlink")["Streak"]


def solve_today_at(player, moment):
    player.set_time(moment)
    player.open("numberlink")
    return player.solve()["id"].removeprefix("numberlink-")[:10]


def test_a_streak_lasts_through_the_next_day_and_then_ends(player):
    solve_today_at(player, "2027-03-30T09:00Z")
    solve_today_at(player, "2027-03-31T09:00Z")
    player.set_time("2027-04-01T23:00Z")
    assert streak(player) == 2
    player.set_time("2027-04-02T01:00Z")
    assert player.statistics("numberlink") == {"Solved": 2, "No hints": 2, "Streak": 0, "Best streak": 2}
    assert player.statistics("polypivot")["Best streak"] == 0


def test_catching_up_in_the_archive_does_not_extend_a_streak(player):
    player.open("numberlink", date="2027-04-01")
    player.solve()
    assert streak(player) == 0


def test_a_solve_across_midnight_counts_for_the_puzzles_own_day(visit):
    player = visit(at="2027-04-01T23:50Z")
    puzzle = player.open("numberlink")
    player.play(puzzle, puzzle["solution"][:1])
    player.page.clock.fast_forward("20:00")
    expect(player.page.locator("#notices")).to_contain_text("A new day’s puzzles are out.")
    assert player.reload() == puzzle
    player.play(puzzle, puzzle["solution"][1:])
    player.expect_state("solved")
    assert solve_today_at(player, "2027-04-02T09:00Z") == "2027-04-02"
    assert streak(player) == 2


@pytest.mark.parametrize("page", ["", "numberlink/"])
def test_a_tab_left_open_overnight_shows_the_new_day(player, page):
    player.go(page)
    today = player.page.locator(f"[data-puzzle-id*='{TODAY}'], .tile[href*='{TODAY}']").first
    expect(today).to_be_visible()
    player.set_hidden(True)
    player.page.clock.fast_forward("20:00:00")
    player.set_hidden(False)
    tomorrow = player.page.locator("[data-puzzle-id*='2027-04-03'], .tile[href*='2027-04-03']").first
    expect(tomorrow).to_be_visible()


def test_a_future_day_is_not_offered(player):
    player.go("numberlink/?date=2027-04-03")
    expect(player.stage).to_contain_text("The puzzles for 3 April 2027 are not out yet.")
    player.page.get_by_role("link", name="Play today’s puzzle").click()
    player.expect_puzzle(f"numberlink-{TODAY}-5x5-easy")


def test_before_the_first_day_there_is_practice(visit):
    player = visit(at="2027-03-26T12:00Z")
    player.go("numberlink/")
    expect(player.stage).to_contain_text("The first puzzles come out on 27 March 2027.")
    player.page.get_by_role("link", name="Play a practice puzzle").click()
    player.solve()


def test_the_home_page_and_the_archive_show_progress(player):
    player.open("numberlink", "5x5", "medium")
    player.solve()
    begun = player.open("numberlink", "7x7", "hard", date=FIRST_DAY)
    player.play(begun, begun["solution"][:1])

    player.go()
    card = player.page.locator('.game-card[data-game="numberlink"]')
    expect(card).to_contain_text("1 of 16 solved")
    expect(card).to_contain_text("1-day streak")
    expect(card.locator('.tile[data-status="solved"]')).to_have_text(["5×5 Medium, solved"])
    expect(card.locator(".resume")).to_have_text("Continue: 7×7 Hard · 27 Mar")
    expect(player.page.locator(".preview svg")).to_have_count(2)

    player.go("archive/")
    days = player.page.locator("a.day")
    expect(days).to_have_text(["1", "2"])
    expect(days.last).to_have_accessible_name("2 April 2027: 1 of 16 solved, counts for your streak")
    expect(player.page.get_by_label("Next month")).to_be_disabled()
    player.page.get_by_label("Previous month").click()
    expect(days).to_have_text(["27", "28", "29", "30", "31"])
    player.page.locator('a.day[data-status="started"]').click()
    player.expect_puzzle(begun["id"])


def test_a_day_solved_before_a_flight_west_stays_in_the_archive_and_can_be_finished(player):
    solve_today_at(player, "2027-04-01T01:00Z")
    player.set_time("2027-03-31T20:00Z")
    player.go("archive/")
    expect(player.page.locator("#month")).to_have_value("2027-03")
    player.page.get_by_label("Next month").click()
    expect(player.page.locator("a.day")).to_have_accessible_name(re.compile("1 April 2027: 1 of 16 solved"))
    player.page.locator("#played a").click()
    player.page.get_by_role("button", name="Next: 5×5 Medium").click()
    player.expect_puzzle("numberlink-2027-04-01-5x5-medium")
