"""Zooming and panning, and a board that never moves under a finger."""

from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.pivoting import is_in_view, is_inside, swings_past_the_margin, tool, view


def test_the_view_widens_for_a_piece_that_swings_far_out(player):
    move = player.open_where("polypivot", "10x8", swings_past_the_margin)
    frame = player.stage.locator(".ground")
    before = frame.bounding_box()
    player.turn(*move)
    assert frame.bounding_box()["width"] < before["width"]
    assert player.stage.locator(".body").nth(move[0]).bounding_box()["x"] >= player.stage.bounding_box()["x"]
    player.button("undo").click()
    assert frame.bounding_box() == before


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_tap_that_swings_a_piece_far_out_leaves_the_view_until_a_drag(visit, motion):
    player = visit(reduced_motion=motion, has_touch=True, is_mobile=True)
    piece, pivot, turn = player.open_where("polypivot", "10x8", swings_past_the_margin)
    before, (x, y) = view(player), player.point(player.screw_cells()[piece, pivot])
    for _ in range(turn % 4):
        player.page.touchscreen.tap(x, y)
        for wait in (100, 2000):
            player.page.clock.run_for(wait)
            assert view(player) == before
    assert not is_in_view(player, piece)
    player.touch("Start", (x, y))
    player.touch("Move", (x + 40, y))
    player.touch("End")
    player.page.clock.run_for(500)
    assert is_in_view(player, piece)


def test_the_view_holds_under_the_mouse_and_makes_room_when_it_leaves(player):
    piece, pivot, turn = player.open_where("polypivot", "10x8", swings_past_the_margin)
    before = view(player)
    player.screw(piece, pivot).click(button="left" if turn == 1 else "right")
    assert view(player) == before
    player.button("hint").hover()
    assert view(player)["width"] < before["width"]
    assert is_in_view(player, piece)


def test_zoomed_taps_at_the_edge_move_nothing_and_undo_shows_its_piece(phone):
    puzzle = phone.open("polypivot", "16x14", "expert")
    tool(phone, "zoom").tap()
    before, stage, cells = view(phone), phone.stage.bounding_box(), phone.screw_cells()

    def from_the_edge(x, y):
        x, y = x - stage["x"], y - stage["y"]
        return min(x, y, stage["width"] - x, stage["height"] - y)

    points = dict(zip(cells, phone.points(list(cells.values())), strict=True))
    shown = [screw for screw in cells if from_the_edge(*points[screw]) > 8]
    screw = min(shown, key=lambda screw: from_the_edge(*points[screw]))
    assert from_the_edge(*points[screw]) < before["width"] / 16
    for _ in range(2):
        phone.page.touchscreen.tap(*points[screw])
        assert (view(phone), phone.selected()) == (before, screw)
    assert phone.moves() == 2

    farthest = max(
        cells, key=lambda other: dist(cells[other], cells[screw]) * is_inside(puzzle, cells[other])
    )
    for action in ("undo", "redo"):
        phone.screw(*farthest).focus()
        assert not is_in_view(phone, screw[0])
        phone.button(action).tap()
        assert phone.selected() == screw
        assert is_in_view(phone, screw[0])
        expect(phone.page.locator("#announcer")).to_contain_text(f"Piece {screw[0] + 1} turned")


def test_pinch_zooms_and_drag_pans_without_turning_anything(phone):
    phone.open("polypivot", "16x14", "expert")
    ground = phone.stage.locator(".ground")
    whole = ground.bounding_box()
    x, y = phone.point([8, 7])
    phone.touch("Start", (x - 30, y), (x + 30, y))
    phone.touch("Move", (x - 60, y), (x + 60, y))
    phone.touch("End")
    zoomed = ground.bounding_box()
    assert zoomed["width"] == pytest.approx(2 * whole["width"], rel=0.05)

    phone.touch("Start", (x, y))
    phone.touch("Move", (x + 50, y))
    phone.touch("End")
    assert ground.bounding_box()["x"] == pytest.approx(zoomed["x"] + 50, abs=2)
    tool(phone, "zoom").click()
    assert ground.bounding_box() == pytest.approx(whole, abs=0.5)
    assert phone.moves() == 0


@pytest.mark.parametrize("folder", ["", "es/"])
def test_the_tools_fit_300_pixels_and_no_message_shifts_a_phones_board(player, folder):
    player.go(f"{folder}polypivot/?size=16x14&difficulty=expert")
    player.puzzle()
    strings = player.page.locator("#site-data").evaluate("data => JSON.parse(data.textContent).strings")
    said = "goal inactive select_first one_screw no_stack stack reach_on reach_none select_on pinned unpinned"
    said += " hold_to_unpin unpin_first pin_lifted arrived over_pinned previews_on hint target.no_drag"
    said += " target.reached target.no_place sticks_out.other overlaps.other"
    texts = [strings[f"polypivot.{key}"] for key in said.split()]
    away = strings["polypivot.target.away.other"].format(count=10)
    texts += [f"{away} {strings[f'polypivot.target.{key}']}" for key in ("dragging", "walk", "spin")]
    texts = [text.format(count=2, outside=2, overlapped=2) for text in texts]
    texts += [
        f"{text} {strings['polypivot.outlined']}" for key, text in strings.items() if "pivot.why." in key
    ]
    shifting = """(message, texts) => {
        const height = text => (message.textContent = text, message.getBoundingClientRect().height);
        return texts.filter(text => height(text) !== height(""));
    }"""
    assert player.message.evaluate(shifting, texts) == []

    player.page.set_viewport_size({"width": 300, "height": 640})
    misfit = """buttons => buttons.filter(button => {
        const { left, right, width } = button.getBoundingClientRect();
        return left < 0 || right > innerWidth || width < 24 || button.scrollWidth > button.clientWidth;
    }).map(({ title }) => title)"""
    for change_row in (player.hint, lambda: tool(player, "back"), lambda: None):
        assert player.page.locator("[data-tool]").evaluate_all(misfit) == []
        change_row()
