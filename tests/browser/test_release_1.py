"""What players saved with release 1 opens whole. tests/fixtures/release-1/saved/README.md says what it is."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.built import GAMES, build_from
from tests.browser.saved import import_file, store

RELEASE_1 = Path(__file__).parents[1] / "fixtures/release-1"
DAY = "2026-03-03"
PREFIX = "/puzzles/"
# The cells that each piece covers, however its outline is drawn.
PIECES = """bodies => bodies.map(body => {
    const { x, y, width, height } = body.getBBox();
    const cells = [];
    for (let row = Math.floor(y); row < y + height; row++)
        for (let column = Math.floor(x); column < x + width; column++)
            if (body.isPointInFill(new DOMPoint(column + 0.5, row + 0.5))) cells.push(`${column},${row}`);
    return cells.join(" ");
})"""


def saved(name):
    return json.loads((RELEASE_1 / "saved" / name).read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Release 1's archive, after today's build has run over it."""
    folder = shutil.copytree(RELEASE_1, tmp_path_factory.mktemp("upgraded") / "release-1")
    return build_from(folder / "config/site.yaml", folder / "site", DAY)


@pytest.fixture
def returning(visit, host, site):
    """The clock stands still, so that every time shown is the one that was saved."""
    host.sites[PREFIX] = site
    player = visit(at=f"{DAY}T20:00Z")
    player.prefix = PREFIX
    player.page.clock.pause_at(datetime.fromisoformat(f"{DAY}T21:00Z"))
    return player


def position(player):
    paths = {}
    for (x, y), number in player.filled().items():
        paths.setdefault(number, []).append(f"{x},{y}")
    lines = [f"{number}: {' '.join(cells)}" for number, cells in sorted(paths.items())]
    pieces = player.stage.locator(".body").evaluate_all(PIECES)
    return {
        "meters": player.page.locator("#meters dd").all_text_contents(),
        "board": " | ".join(lines + pieces),
    }


def positions_by(player, action):
    positions = []
    while player.button(action).is_enabled():
        player.button(action).dispatch_event("click")
        positions.append(position(player))
    return positions


def game_at(player, address):
    player.go(address)
    shown = {
        "id": player.puzzle()["id"],
        "state": player.stage.get_attribute("data-state"),
        **position(player),
    }
    if shown["state"] == "solved":
        return shown | {"result": player.page.locator("#result-figures dd").all_text_contents()}
    shown["time"] = player.page.locator("#time").text_content()
    return shown | {"redo": positions_by(player, "redo"), "then_undo": positions_by(player, "undo")}


def settings(player):
    player.go()
    dialog = player.open_dialog("settings")
    shown = {
        "theme": player.page.locator("html").get_attribute("data-theme"),
        "timer": dialog.get_by_label("Show the timer").is_checked(),
    }
    dialog.get_by_label("Show the timer").check()
    player.page.keyboard.press("Escape")
    return shown


def statistics(player, game):
    player.go()
    totals = player.statistics(game)
    table = player.open_dialog("stats").locator(f'[data-game="{game}"] tbody :is(th, td)')
    return {"totals": totals, "best_times": table.all_text_contents()}


def calendar(player, game):
    player.go(f"archive/?game={game}")
    days = player.page.locator("a.day")
    days.first.wait_for()
    return days.evaluate_all("days => days.map(day => day.ariaLabel)")


def last_opened(player, game):
    player.go(f"{game}/")
    return player.puzzle()["id"]


def everything_shown(player, addresses):
    return {
        "settings": settings(player),
        "statistics": {game: statistics(player, game) for game in GAMES},
        "calendar": {game: calendar(player, game) for game in GAMES},
        "last_opened": {game: last_opened(player, game) for game in GAMES},
        "games": {address: game_at(player, address) for address in addresses},
    }


def test_release_1s_storage_opens_whole(returning):
    store(returning, saved("local-storage.json"))
    shown = saved("shown.json")
    assert everything_shown(returning, shown["games"]) == shown


def test_release_1s_export_file_imports_whole(returning):
    shown = saved("shown.json")
    returning.go()
    message = import_file(returning, (RELEASE_1 / "saved/export.json").read_bytes())
    assert message == f"Imported progress on {len(shown['games'])} puzzles."
    assert everything_shown(returning, shown["games"]) == shown


def test_a_game_begun_in_release_1_is_won_with_its_time_and_hints_and_extends_the_streak(returning):
    store(returning, saved("local-storage.json"))
    settings(returning)
    assert returning.statistics("polypivot")["Streak"] == 1
    puzzle = returning.open("polypivot", "10x8", "medium")
    returning.play(puzzle, puzzle["solution"][returning.moves() :])
    time = saved("shown.json")["games"][f"polypivot/?date={DAY}&size=10x8&difficulty=medium"]["time"]
    par = str(puzzle["par"])
    expect(returning.page.locator("#result-figures dd")).to_have_text([time, par, par, "1"])
    assert returning.statistics("polypivot")["Streak"] == 2
