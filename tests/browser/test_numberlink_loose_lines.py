"""Loose lines, cutting, and boards with blocked cells. tests/js/ checks the many kinds of stroke."""

import json

from playwright.sync_api import expect

from tests.browser.drawing import cells_of, lines_in, open_solution
from tests.support import ROOT

SOLUTION = lines_in("03UUURR 30DL 11DR 32DLL")
HEART = json.loads((ROOT / "tests/fixtures/numberlink-shapes.json").read_text())[0]


def expect_loose(player, links):
    expect(player.stage).to_have_attribute("data-loose", str(links))


def open_heart(player):
    open_solution(player, HEART["solution"], blocked=HEART["blocked"])


def test_a_corner_is_drawn_grey_saved_undone_and_then_coloured(phone):
    open_solution(phone, SOLUTION)
    expect_loose(phone, 0)
    phone.swipe(SOLUTION[0][2:5])
    expect_loose(phone, 2)
    assert phone.filled() == {}
    expect(phone.page.locator("#meters")).to_contain_text("Cells3/16")
    phone.page.reload()
    expect_loose(phone, 2)
    phone.swipe(SOLUTION[0][:3])
    expect_loose(phone, 0)
    assert phone.filled() == cells_of(SOLUTION[0][:5], 1)
    for action, links in [("undo", 2), ("undo", 0), ("redo", 2)]:
        phone.button(action).tap()
        expect_loose(phone, links)
    for path in SOLUTION:
        phone.swipe(path)
    phone.expect_state("solved")


def test_taps_alone_draw_and_erase_a_loose_line(phone):
    open_solution(phone, SOLUTION)
    corner = phone.points(SOLUTION[0][2:5])
    for point, links in zip([*corner, corner[0]], [0, 1, 2, 0], strict=True):
        phone.page.touchscreen.tap(*point)
        expect_loose(phone, links)


def test_the_keyboard_draws_a_loose_line_and_announces_it(player):
    open_solution(player, SOLUTION)
    player.tab_to_board()
    for key, announced, links in [
        ("ArrowDown", "Row 2, column 1: empty.", 0),
        ("Space", "Drawing a grey line.", 0),
        ("ArrowUp", "Row 1, column 1: end of a grey line.", 1),
        ("ArrowRight", "Row 1, column 2: end of a grey line.", 2),
        ("Space", "Grey line dropped.", 2),
        ("ArrowLeft", "Row 1, column 1: grey line.", 2),
        ("ArrowDown", "Row 2, column 1: end of a grey line.", 2),
        ("Space", "Drawing a grey line.", 2),
        ("ArrowRight", "Row 2, column 2: number 3.", 0),
        ("Space", "Path 3 dropped.", 0),
    ]:
        player.page.keyboard.press(key)
        expect(player.page.locator("#announcer")).to_contain_text(announced)
        expect_loose(player, links)


def test_a_drag_cuts_another_path_only_if_the_setting_is_on(player):
    open_solution(player, SOLUTION)
    across = [[1, 1], [0, 1]]
    player.drag(SOLUTION[0])
    player.drag(across)
    assert player.filled() == cells_of(SOLUTION[0], 1)
    player.open_dialog("settings").locator('[data-switch="cut"]').check()
    player.page.keyboard.press("Escape")
    player.drag(across)
    cut = cells_of(SOLUTION[0], 1) | cells_of(across, 3)
    assert player.filled() == cut
    # The cut is part of the saved move, so the game opens the same whatever the setting is later.
    player.open_dialog("settings").locator('[data-switch="cut"]').uncheck()
    player.page.reload()
    player.expect_state("playing")
    assert player.filled() == cut
    player.button("undo").click()
    assert player.filled() == cells_of(SOLUTION[0], 1)


def test_a_shaped_board_is_drawn_announced_counted_and_won(phone):
    open_heart(phone)
    cells = [cell for path in HEART["solution"] for cell in path]
    expect(phone.stage.locator("[data-x]")).to_have_count(len(cells))
    expect(phone.page.locator("#meters")).to_contain_text(f"Cells0/{len(cells)}")
    is_ground = "(ground, cells) => cells.map(([x, y]) => ground.isPointInFill({ x: x + 0.5, y: y + 0.5 }))"
    assert set(phone.stage.locator(".ground").evaluate(is_ground, cells)) == {True}
    assert set(phone.stage.locator(".ground").evaluate(is_ground, HEART["blocked"])) == {False}

    phone.tab_to_board()
    expect(phone.page.locator("#announcer")).to_contain_text("Row 1, column 2: empty.")
    phone.page.keyboard.press("ArrowLeft")
    expect(phone.page.locator("#announcer")).to_contain_text("Row 1, column 1: not part of the board.")
    for key, announced in [("Space", "can’t start"), ("ArrowRight", "empty"), ("Space", "grey line")]:
        phone.page.keyboard.press(key)
        expect(phone.page.locator("#announcer")).to_contain_text(announced)
    phone.page.keyboard.press("ArrowLeft")
    expect(phone.page.locator("#announcer")).to_contain_text("Blocked.")
    phone.swipe([[2, 0], [3, 0]])
    assert phone.filled() == {}
    for path in HEART["solution"]:
        phone.swipe(path)
    phone.expect_state("solved")


def test_a_shaped_board_is_printed_with_its_outline(player, site):
    [assets] = (site / "assets").iterdir()
    open_heart(player)
    outlined = player.page.evaluate(
        """async ([url, puzzle, points]) => {
            const paper = document.body.appendChild((await import(url)).drawOnPaper(puzzle, false));
            const paths = [...paper.querySelectorAll("path")];
            return points.map(([x, y]) => paths.some(path => path.isPointInStroke({ x, y })));
        }""",
        [f"/assets/{assets.name}/games/numberlink/paper.js", HEART, [[0.5, 0], [3.5, 0], [0.5, 1], [3, 0.5]]],
    )
    assert outlined == [False, False, True, True]
