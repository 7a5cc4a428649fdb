"""Numberlink's pen, and what a quick stroke leaves behind on either game's board."""

import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import cells_of, is_free, longest_path, other_ways_in, straight_runs
from tests.browser.pivoting import tool


def flick(player, start, end):
    """A quick swipe. Its events have their own timestamps, so it is quick even on a slow machine."""
    devtools, began = player.page.context.new_cdp_session(player.page), time.time()
    for step, phase in enumerate(["Start", *["Move"] * 6, "End"]):
        x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
        points = [] if phase == "End" else [{"x": x, "y": y}]
        event = {"type": f"touch{phase}", "touchPoints": points, "timestamp": began + step * 0.008}
        devtools.send("Input.dispatchTouchEvent", event)


def test_a_joined_path_is_shortened_from_its_last_number(phone):
    path, number, aside = phone.open_where("numberlink", "8x8", other_ways_in)
    for draw, cells in [(phone.drag, path), (phone.swipe, path[::-1])]:
        draw(cells)
        draw(cells[:-4:-1])
        assert phone.filled() == cells_of(cells[:-2], number)
        draw(cells[-3:])
        draw([cells[-1], cells[-2], cells[-1]])
        assert phone.filled() == cells_of(path, number)
        draw([cells[-1]])
        assert phone.filled() == {}

    phone.drag(path)
    phone.drag([path[-1], aside])
    assert phone.filled() == cells_of([path[-1], aside], number)


def test_the_keyboard_shortens_or_clears_a_joined_path_from_its_last_number(player):
    path, number = longest_path(player.open("numberlink"))
    press = player.page.keyboard.press
    player.drag(path)
    player.stage.locator("[tabindex='0']").focus()
    player.press_arrows(path[0], path[-1])
    press("Space")
    expect(player.message).to_contain_text(f"other end is at row {path[0][1] + 1}, column {path[0][0] + 1}")
    player.stage.locator("[tabindex='0']").blur()
    assert player.filled() == cells_of(path, number)
    expect(player.message).not_to_contain_text("Space drops")

    player.stage.locator("[tabindex='0']").focus()
    press("Space")
    player.press_arrows(path[-1], path[-2])
    press("Space")
    assert player.filled() == cells_of(path[:-1], number)
    press("z")
    player.press_arrows(path[-2], path[-1])
    press("Space")
    press("Space")
    assert player.filled() == {}


def test_undo_with_a_path_in_hand_drops_that_path_alone(player):
    first, second, *_ = player.open("numberlink")["solution"]
    press = player.page.keyboard.press
    player.drag(first)
    player.drag(second[:2], release=False)
    press("z")
    player.page.mouse.move(*player.point(second[2]))
    player.page.mouse.up()
    assert player.filled() == cells_of(first, 1)

    player.stage.locator("[tabindex='0']").focus()
    press("Space")
    for here, there in pairwise(second[:3]):
        player.press_arrows(here, there)
    assert player.filled() == cells_of(first, 1) | cells_of(second[:3], 2)
    press("z")
    assert player.filled() == cells_of(first, 1)
    expect(player.message).not_to_contain_text("Space drops")
    press("z")
    assert player.filled() == {}


def test_a_joined_path_is_shortened_from_its_first_number_too(phone):
    path, number = longest_path(phone.open("numberlink", "6x6"))
    phone.swipe(path)
    phone.swipe(path[:3])
    assert phone.filled() == cells_of(path[2:], number)


def test_a_button_answers_straight_after_a_quick_stroke(phone):
    run = phone.open_where("numberlink", "8x8", straight_runs)
    undo = phone.button("undo").bounding_box()
    flick(phone, *phone.points([run[0], run[-1]]))
    phone.page.touchscreen.tap(undo["x"] + 20, undo["y"] + 20)
    expect(phone.button("redo")).to_be_enabled()


@pytest.mark.parametrize(("game", "size"), [("numberlink", "15x15"), ("polypivot", "16x14")])
def test_a_button_answers_straight_after_a_quick_pan(phone, large_boards, game, size):
    puzzle = phone.open(game, size)
    zoom = tool(phone, "zoom")
    zoom.tap()
    if game == "numberlink":
        phone.page.locator('[data-tool="move"]').tap()
    expect(tool(phone, "zoom")).to_have_attribute("aria-pressed", "true")
    box, stage = zoom.bounding_box(), phone.stage.bounding_box()
    empty = [
        [x, y] for x in range(2, 8) for y in range(2, 8) if game == "polypivot" or is_free(puzzle, [x, y])
    ]
    x, y = min(phone.points(empty), key=lambda at: abs(at[0] - 200) + abs(at[1] - stage["y"] - 200))
    flick(phone, (x, y), (x - 150, y - 150))
    phone.page.touchscreen.tap(box["x"] + 15, box["y"] + 15)
    expect(tool(phone, "zoom")).to_have_attribute("aria-pressed", "false")
