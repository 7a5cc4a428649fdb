"""What players saved with releases 1 and 2 opens whole, and themes copied from those releases still work.

The README.md in each tests/fixtures/release-*/saved/ describes the saved data.
"""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.built import GAMES, build_once
from tests.browser.saved import import_file, store
from tests.browser.variants import serve_pages

FIXTURES = Path(__file__).parents[1] / "fixtures"
THEMES = Path(__file__).parent / "themes"
DAYS = {"release-1": "2026-03-03", "release-2": "2026-09-12"}
SECRET = "the secret seed of release two"
PREFIX = "/puzzles/"
# Reads a game in the form of shown.json. If it is unfinished, this redoes and then undoes every move.
READ_GAME = """stage => {
    const all = selector => [...document.querySelectorAll(selector)];
    const texts = selector => all(selector).map(part => part.textContent);
    const cellsOfPiece = body => {
        const { x, y, width, height } = body.getBBox();
        const cells = [];
        for (let row = Math.floor(y); row < y + height; row++)
            for (let column = Math.floor(x); column < x + width; column++)
                if (body.isPointInFill(new DOMPoint(column + 0.5, row + 0.5))) cells.push(`${column},${row}`);
        return cells.join(" ");
    };
    const position = () => {
        const paths = {};
        for (const { dataset: { x, y, pair } } of all("#game-root [data-x][data-pair]"))
            (paths[pair] ??= []).push(`${x},${y}`);
        const lines = Object.entries(paths).map(([pair, cells]) => `${pair}: ${cells.join(" ")}`);
        const board = [...lines, ...all("#game-root .body").map(cellsOfPiece)].join(" | ");
        const pinned = all('[data-pivot="0"][aria-label*="Pinned."]').map(screw => +screw.dataset.piece);
        if (pinned.length !== all("#game-root .settled path").length) throw new Error("a pin is not drawn");
        return { meters: texts("#meters dd"), board, ...(pinned.length && { pinned }) };
    };
    const positionsAfter = action => {
        const [button] = all(`[data-action="${action}"]`);
        const positions = [];
        while (button.ariaDisabled !== "true") {
            button.click();
            positions.push(position());
        }
        return positions;
    };
    const shown = { state: stage.dataset.state, ...position() };
    if (shown.state === "solved") return { ...shown, result: texts("#result-figures dd") };
    const [time] = texts("#time");
    return { ...shown, time, redo: positionsAfter("redo"), then_undo: positionsAfter("undo") };
}"""


def saved(release, name):
    return json.loads((FIXTURES / release / "saved" / name).read_text(encoding="utf-8"))


@pytest.fixture
def build(shared_drafts, no_level_trials, cli, monkeypatch):
    """Runs the current build in a copy of a release's folder."""
    monkeypatch.setenv("SITE_SEED", SECRET)

    def run(folder, release):
        options = "--config", folder / "config/site.yaml", "--out", folder / "site", "--today", DAYS[release]
        result = cli("build", *options, "--jobs", 1)
        assert result.code == 0, result.err

    return run


@pytest.fixture
def come_back(build, visit, host, tmp_path_factory):
    """Opens a release's site after the current build has run over it, in a browser with nothing saved."""

    def start(release):
        def upgrade(folder):
            build(shutil.copytree(FIXTURES / release, folder), release)

        host.sites[PREFIX] = build_once(tmp_path_factory, f"upgraded-{release}", upgrade) / "site"
        player = visit(at=f"{DAYS[release]}T20:00Z")
        player.prefix = PREFIX
        # The clock stands still, so that every time shown is the one that was saved.
        player.page.clock.pause_at(datetime.fromisoformat(f"{DAYS[release]}T21:00Z"))
        return player

    return start


def game_at(player, address):
    player.go(address)
    return {"id": player.puzzle()["id"], **player.on_stage(READ_GAME)}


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
    totals = player.statistics(game)
    table = player.page.locator(f'#stats [data-game="{game}"] tbody :is(th, td)')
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


@pytest.mark.parametrize("release", DAYS)
def test_the_saved_storage_opens_whole(come_back, release):
    player, shown = come_back(release), saved(release, "shown.json")
    store(player, saved(release, "local-storage.json"))
    assert everything_shown(player, shown["games"]) == shown


@pytest.mark.parametrize("release", DAYS)
def test_the_export_file_imports_whole(come_back, release):
    player, shown = come_back(release), saved(release, "shown.json")
    player.go()
    message = import_file(player, (FIXTURES / release / "saved/export.json").read_bytes())
    assert message == f"Imported progress on {len(shown['games'])} puzzles."
    assert everything_shown(player, shown["games"]) == shown


@pytest.mark.parametrize("release", DAYS)
def test_a_saved_game_is_won_with_its_time_and_hints_and_extends_the_streak(come_back, release):
    player = come_back(release)
    store(player, saved(release, "local-storage.json"))
    settings(player)
    assert player.statistics("polypivot")["Streak"] == 1
    puzzle = player.open("polypivot", "10x8", "medium")
    player.play(puzzle, puzzle["solution"][player.moves() :])
    address = f"polypivot/?date={DAYS[release]}&size=10x8&difficulty=medium"
    time, par = saved(release, "shown.json")["games"][address]["time"], str(puzzle["par"])
    expect(player.page.locator("#result-figures dd")).to_have_text([time, par, par, "1"])
    assert player.statistics("polypivot")["Streak"] == 2


def test_a_hint_that_release_2_counted_is_not_counted_again(come_back):
    player = come_back("release-2")
    store(player, saved("release-2", "local-storage.json"))
    for game, size in [("numberlink", "11x11"), ("polypivot", "10x8")]:
        puzzle = player.open(game, size, "medium")
        player.hint()
        if game == "numberlink":
            # A drag along a joined path would shorten it.
            filled = player.filled()
            player.play(puzzle, [path for path in puzzle["solution"] if tuple(path[-1]) not in filled])
        else:
            player.play(puzzle, puzzle["solution"][player.moves() :])
        expect(player.page.locator("#result-figures dd").last).to_have_text("1")


def test_release_2s_practice_games_open_whole_after_a_build_removes_the_practice_packs(
    come_back, build, host, tmp_path
):
    player = come_back("release-2")
    folder = shutil.copytree(host.sites[PREFIX].parent, tmp_path / "release-2")
    config = folder / "config/site.yaml"
    config.write_text(config.read_text().replace("practice: 2", "practice: 0"))
    build(folder, "release-2")
    assert list(folder.glob("site/packs/*/practice-*")) == []
    host.sites[PREFIX] = folder / "site"

    store(player, saved("release-2", "local-storage.json"))
    settings(player)
    games = saved("release-2", "shown.json")["games"]
    practice = {address: shown for address, shown in games.items() if "practice=" in address}
    assert len(practice) == 4
    assert {address: game_at(player, address) for address in practice} == practice


def test_release_2s_print_options_and_time_before_a_first_move_are_kept(come_back):
    player = come_back("release-2")
    store(player, saved("release-2", "local-storage.json"))
    settings(player)
    player.open("numberlink", "7x7", "expert")
    expect(player.page.locator("#time")).to_have_text("0:25")
    player.go("print/")
    expect(player.page.get_by_label("Difficulty")).to_have_value("hard")
    expect(player.page.get_by_label("Name and date line")).to_be_checked()


def test_release_2s_config_still_sets_the_title_and_the_featured_puzzle(come_back):
    player = come_back("release-2")
    player.go("numberlink/")
    player.expect_puzzle("numberlink-2026-09-12-11x11-easy")
    assert player.page.title().endswith("Second Edition")


@pytest.mark.parametrize("release", DAYS)
def test_a_theme_made_of_copies_of_a_releases_pages_still_works(player, host, release):
    serve_pages(host, templates=THEMES / release)
    for game in GAMES:
        player.open(game)
        player.hint()
        player.solve()
        expect(player.page.locator("#result-figures dd").last).to_have_text("1")
        assert player.statistics(game)["Solved"] == 1

    player.begin("numberlink", date="2027-04-01")
    signs = {"": ".resume", "archive/": "#played a", "print/": ".sheet", "embed/polypivot/": "[data-state]"}
    for page, sign in signs.items():
        player.go(page)
        expect(player.page.locator(sign).first).to_be_visible()
    player.go("play/")
    player.page.locator("#pack-file").set_input_files(host.sites["/"] / "latest/numberlink.json")
    player.page.locator("#pack-continue").click()
    player.expect_state("playing")
    assert [path for path, status, _ in host.served if status != 200] == []
