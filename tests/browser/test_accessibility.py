from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.built import GAMES

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
THEMES = ["light", "dark"]
# Each kind of page, and something that shows once it is ready.
PAGES = {
    "": '[data-game="polypivot"] .tile',
    "archive/": "a.day",
    "downloads/": ".days",
    "print/": ".sheet",
    "es/numberlink/?date=2030-01-01": ".problem",
    "404.html": "h1",
}


def violations(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.add_script_tag(path=AXE)
    return player.page.evaluate(
        """async () => {
            const rules = { "target-size": { enabled: true } };
            const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
            return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
        }"""
    )


@pytest.mark.parametrize("theme", THEMES)
def test_axe_passes_the_pages_around_the_games(visit, theme):
    player = visit(color_scheme=theme)
    player.open("numberlink")
    player.solve()
    for page, ready in PAGES.items():
        player.go(page)
        player.page.locator(ready).first.wait_for()
        assert violations(player) == [], page


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("theme", "screen"), [("light", (360, 640)), ("dark", (1440, 900))])
def test_axe_passes_a_game_in_play_and_won(visit, game, theme, screen):
    player = visit(color_scheme=theme, screen=screen)
    puzzle = player.open(game)
    player.play(puzzle, puzzle["solution"][:2])
    player.button("hint").click()
    assert violations(player) == []
    player.play(puzzle, puzzle["solution"][2:])
    player.expect_state("solved")
    assert violations(player) == []


@pytest.mark.parametrize("theme", THEMES)
def test_axe_passes_the_dialogs_and_a_notice(visit, theme):
    player = visit(color_scheme=theme)
    player.open("numberlink")
    player.solve()
    player.page.clock.fast_forward("20:00:00")
    expect(player.page.locator(".notice:visible")).to_be_visible()
    assert violations(player) == []
    for dialog in ("help", "stats", "settings"):
        player.open_dialog(dialog)
        assert violations(player) == [], dialog
        player.page.keyboard.press("Escape")


def test_axe_does_find_a_fault(player):
    player.go("404.html")
    player.page.add_style_tag(content="h1 { color: #eee }")
    assert [fault.split(":")[0] for fault in violations(player)] == ["color-contrast"]


@pytest.mark.parametrize("game", GAMES)
def test_the_focus_shows_on_the_board(player, game):
    player.open(game)
    before = player.stage.screenshot()
    player.tab_to_board()
    assert player.stage.screenshot() != before


@pytest.mark.parametrize(("motion", "is_animated"), [("reduce", False), ("no-preference", True)])
def test_a_win_is_animated_only_if_motion_is_welcome(visit, motion, is_animated):
    player = visit(reduced_motion=motion)
    player.open("numberlink")
    player.page.evaluate("() => addEventListener('animationstart', () => (window.animated = true))")
    player.solve()
    player.page.screenshot()  # makes the browser draw a frame
    assert player.page.evaluate("window.animated ?? false") is is_animated


def test_every_numberlink_line_ends_in_its_number(player):
    path = player.open("numberlink", "8x8")["solution"][2]
    player.drag(path[:2])
    tip = player.stage.locator(".tip:visible")
    expect(tip).to_have_text(["3"])
    box = tip.locator("circle").bounding_box()
    centre = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert centre == pytest.approx(player.point(path[1]), abs=1)


@pytest.mark.usefixtures("large_boards")
@pytest.mark.parametrize("theme", THEMES)
def test_axe_passes_a_large_board_zoomed_and_not(visit, theme):
    player = visit(color_scheme=theme)
    player.open("numberlink", "15x15")
    assert violations(player) == []
    player.page.get_by_role("button", name="Zoom").click()
    assert violations(player) == []
