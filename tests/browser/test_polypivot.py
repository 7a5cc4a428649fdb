from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.pivoting import (
    GOAL,
    is_inside,
    pieces_under_screws,
    screws_swung_onto_another,
    screws_swung_outside,
    tool,
    turned,
    walker,
)


def walkers_alone_on_a_cell(puzzle):
    depths = Counter(tuple(cell) for piece in puzzle["pieces"] for cell in piece["cells"])
    for index, piece in enumerate(puzzle["pieces"]):
        if sum(is_inside(puzzle, pivot) for pivot in piece["pivots"]) == 2:
            cells = (cell for cell in piece["cells"] if cell not in piece["pivots"])
            yield from ((index, cell) for cell in cells if depths[tuple(cell)] == 1)


def test_clicking_screws_wins_at_par(visit):
    player = visit(screen=(1366, 768))
    puzzle = player.open("polypivot", "10x8", "hard")
    for piece, pivot, turn in puzzle["solution"]:
        screws = player.screw_cells()
        stack = [screw for screw, cell in screws.items() if cell == screws[piece, pivot]]
        if len(stack) > 1:
            # A click on the background lets go of the selection, so that the one on the stack only selects.
            player.stage.click(position={"x": 1, "y": 1})
            player.screw(piece, pivot).click(force=True)
            for _ in range((stack.index((piece, pivot)) - stack.index(player.selected())) % len(stack)):
                tool(player, "cycle").click()
        player.screw(piece, pivot).click(button="left" if turn == 1 else "right")
    player.expect_state("solved")
    expect(player.page.locator("#result-title")).to_have_text("Solved at par!")


def test_the_keyboard_alone_wins(player):
    puzzle = player.open("polypivot", "10x8", "medium")
    keyboard = player.page.keyboard
    player.tab_to_board()
    for piece, pivot, turn in puzzle["solution"]:
        for _ in range((piece - player.selected()[0]) % len(puzzle["pieces"])):
            keyboard.press("n")
        if player.selected() != (piece, pivot):
            keyboard.press("x")
        expect(player.screw(piece, pivot)).to_be_focused()
        keyboard.press("Enter" if turn == 1 else "Shift+Space")
    player.expect_state("solved")


def test_arrows_move_the_selection_in_their_direction(player):
    player.open("polypivot", "12x10", "expert")
    cells = player.screw_cells()
    middle = min(cells, key=lambda screw: abs(cells[screw][0] - 6) + abs(cells[screw][1] - 5))
    for key, axis, sign in [("Right", 0, 1), ("Left", 0, -1), ("Down", 1, 1), ("Up", 1, -1)]:
        player.screw(*middle).focus()
        player.page.keyboard.press(f"Arrow{key}")
        assert (cells[player.selected()][axis] - cells[middle][axis]) * sign > 0
        expect(player.screw(*player.selected())).to_be_focused()


def test_a_tap_turns_clockwise_and_a_long_press_or_shift_turns_back(phone):
    piece, a, b = walker(phone.open("polypivot", "10x8", "expert"))
    phone.page.touchscreen.tap(*phone.point(a))
    assert phone.screw_cells()[piece, 1] == turned(b, a, 1)
    phone.touch("Start", phone.point(a))
    expect(phone.page.locator("#meters")).to_contain_text("Moves2 /")
    phone.touch("End")
    assert phone.screw_cells()[piece, 1] == b
    phone.screw(piece, 0).click(modifiers=["Shift"])
    assert (phone.screw_cells()[piece, 1], phone.moves()) == (turned(b, a, -1), 3)


def test_buttons_turn_the_selected_piece_and_switch_its_screw(player):
    piece, a, b = walker(player.open("polypivot", "10x8", "expert"))
    tool(player, "turn_right").click()
    expect(player.message).to_have_text("Tap a piece to select it first.")
    player.screw(piece, 0).focus()
    tool(player, "switch").click()
    tool(player, "turn_left").click()
    assert player.screw_cells()[piece, 0] == turned(a, b, -1)
    tool(player, "turn_right").click()
    assert player.screw_cells()[piece, 0] == a


def test_tapping_an_overlap_steps_through_its_pieces_without_turning(player):
    pieces = player.open("polypivot", "10x8", "expert")["pieces"]
    screws = [pivot for piece in pieces for pivot in piece["pivots"]]
    depths = Counter(tuple(cell) for piece in pieces for cell in piece["cells"] if cell not in screws)
    cell, depth = depths.most_common(1)[0]
    seen = []
    for _ in range(depth):
        player.page.mouse.click(*player.point(cell))
        seen.append(player.selected()[0])
    assert seen == [index for index, piece in enumerate(pieces) if list(cell) in piece["cells"]]
    assert player.moves() == 0


def test_a_screw_outside_the_frame_says_why_it_will_not_turn(player):
    move, cell = player.open_where("polypivot", "10x8", screws_swung_outside)
    player.turn(*move)
    player.page.mouse.click(*player.point(cell))
    expect(player.message).to_contain_text("outside the frame")
    assert player.moves() == 1
    tool(player, "switch").click()
    expect(player.message).to_have_text(GOAL)


def test_a_message_goes_once_it_is_false(player):
    puzzle = player.open("polypivot", "10x8", "expert")
    pair, single = walker(puzzle)[0], [len(piece["pivots"]) for piece in puzzle["pieces"]].index(1)
    tool(player, "pin").click()
    expect(player.message).to_contain_text("select it first")
    for piece, button, words in [
        (single, "switch", "only one screw"),
        (pair, "cycle", "No other screw"),
        (single, "reach", "never moves"),
        (pair, "pin", "Piece pinned"),
        (single, "select", "only select"),
    ]:
        player.screw(piece, 0).focus()
        expect(player.message).to_have_text(GOAL)
        tool(player, button).click()
        expect(player.message).to_contain_text(words)
    tool(player, "select").click()
    expect(player.message).to_have_text(GOAL)
    tool(player, "reach").click()
    player.screw(pair, 0).focus()
    tool(player, "reach").click()
    expect(player.message).to_contain_text("Dots mark")
    tool(player, "reach").click()
    expect(player.message).to_have_text(GOAL)


def test_the_select_button_reaches_every_piece_on_a_cell_without_turning_it(phone):
    cells = phone.open_where("polypivot", "16x14", pieces_under_screws)
    pieces = phone.puzzle()["pieces"]
    tool(phone, "select").tap()
    expect(tool(phone, "select")).to_have_attribute("aria-pressed", "true")
    tool(phone, "back").tap()
    for cell, point in zip(cells, phone.points(cells), strict=True):
        here = [index for index, piece in enumerate(pieces) if cell in piece["cells"]]
        seen = []
        for _ in here:
            phone.page.touchscreen.tap(*point)
            seen.append(phone.selected()[0])
        assert sorted(seen) == here
    assert phone.moves() == 0
    tool(phone, "select").tap()
    phone.page.touchscreen.tap(*point)
    assert phone.moves() == 1


def test_a_stack_selects_first_shows_its_count_and_can_be_cycled(player):
    (piece, pivot, turn), cell = player.open_where("polypivot", "10x8", screws_swung_onto_another)
    owners = {cell: screw for screw, cell in player.screw_cells().items()}
    player.turn(piece, pivot, turn)
    player.reload()
    expect(player.stage.locator(".counts text")).to_have_text(["2"])

    player.page.mouse.click(*player.point(cell))
    first = player.selected()
    tool(player, "cycle").click()
    second = player.selected()
    assert ({first, second}, player.moves()) == ({owners[cell], (piece, 1 - pivot)}, 1)

    before = player.picture()
    player.page.mouse.click(*player.point(cell))
    assert (player.selected(), player.moves()) == (second, 2)
    assert player.picture()[first[0]] == before[first[0]]


def test_fast_taps_are_all_counted_while_the_piece_is_still_swinging(visit):
    player = visit(reduced_motion="no-preference", has_touch=True)
    piece, a, b = walker(player.open("polypivot", "16x14", "expert"))
    point = player.point(a)
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 60)
    for _ in range(5):
        player.page.touchscreen.tap(*point)
        player.page.clock.run_for(40)
    swinging = player.stage.locator(".body[transform]")
    assert swinging.get_attribute("transform").count(f" {a[0] + 0.5} {a[1] + 0.5})") == 5
    assert (player.moves(), player.screw_cells()[piece, 1]) == (5, turned(b, a, 1))
    player.page.clock.run_for(500)
    assert swinging.count() == 0


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_one_tap_too_many_on_a_turn_button_does_not_leave_the_win(visit, motion):
    player = visit(reduced_motion=motion, has_touch=True)
    puzzle = player.open("polypivot")
    box = player.page.get_by_role("button", name="Turn clockwise").bounding_box()
    # With the page's timeline stopped, the tap comes straight after the win however slow the machine is.
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.solve()
    following = player.page.get_by_role("button", name="Next:")
    following.evaluate("button => button.addEventListener('click', () => (window.left = true))")
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert player.page.evaluate("window.left ?? false") is False
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    following.tap()
    expect(player.stage).not_to_have_attribute("data-puzzle-id", puzzle["id"])


def test_the_mouse_over_a_screw_outlines_its_piece(player):
    piece, _, _ = walker(player.open("polypivot", "10x8", "expert"))
    player.screw(piece, 0).hover()
    expect(player.stage.locator(".hover")).to_have_attribute("d", player.picture()[piece])
    player.button("hint").hover()
    expect(player.stage.locator(".hover")).to_be_hidden()


def test_reach_marks_include_every_cell_that_the_solution_takes_a_screw_to(player):
    puzzle = player.open("polypivot", "10x8", "expert")
    piece = Counter(move[0] for move in puzzle["solution"]).most_common(1)[0][0]
    player.screw(piece, 0).focus()
    tool(player, "reach").click()
    dots = player.stage.locator(".reach circle").evaluate_all(
        "dots => dots.map(({ cx, cy }) => [cx, cy].map(length => Math.floor(length.baseVal.value)))"
    )
    visited = set()
    for move in (move for move in puzzle["solution"] if move[0] == piece):
        player.turn(*move)
        visited |= {cell for screw, cell in player.screw_cells().items() if screw[0] == piece}
    elsewhere = [list(cell) for cell in visited if list(cell) not in puzzle["pieces"][piece]["pivots"]]
    assert elsewhere
    assert all(cell in dots for cell in elsewhere if is_inside(puzzle, cell))


def test_reach_marks_lie_under_the_screws_and_show_around_them(player):
    (piece, pivot, _), (x, y) = player.open_where("polypivot", "10x8", screws_swung_onto_another)
    [other] = (screw for screw, cell in player.screw_cells().items() if cell == (x, y))
    player.screw(piece, pivot).focus()
    tool(player, "reach").click()
    mark = player.stage.locator(f'.reach [cx="{x + 0.5}"][cy="{y + 0.5}"]')
    assert mark.bounding_box()["width"] > player.screw(*other).locator(".rim").bounding_box()["width"]
    player.page.add_style_tag(content=".polypivot * { pointer-events: visiblePainted !important }")
    on_top = "([x, y]) => document.elementFromPoint(x, y).closest('[data-piece]')?.dataset.piece"
    assert player.page.evaluate(on_top, player.point((x, y))) == str(other[0])


def test_the_reach_button_says_why_it_marks_nothing(player):
    pieces = player.open("polypivot")["pieces"]
    tool(player, "reach").click()
    expect(player.message).to_contain_text("select it first")
    tool(player, "reach").click()
    player.screw([len(piece["pivots"]) for piece in pieces].index(1), 0).focus()
    tool(player, "reach").click()
    expect(player.message).to_contain_text("never moves")


def test_six_labelled_buttons_show_at_a_time_and_the_help_names_them_all(player):
    player.open("polypivot")
    buttons, names = player.page.locator("[data-tool]"), []
    for labels in ("Left Right Screw Target Pin More", "Preview Reach Select Stack Zoom Back"):
        expect(buttons).to_have_text(labels.split())
        names += buttons.evaluate_all("buttons => buttons.map(({ ariaLabel }) => ariaLabel)")
        buttons.last.press("Enter")
        expect(buttons.last).to_be_focused()
    explained = player.open_dialog("help").locator("#key-to-tools").text_content()
    assert [name for name in names if name not in explained] == []


def test_selecting_the_selected_piece_again_keeps_screw_b(player):
    piece, cell = player.open_where("polypivot", "10x8", walkers_alone_on_a_cell)
    player.screw(piece, 1).focus()
    player.page.mouse.click(*player.point(cell))
    assert player.selected() == (piece, 1)
    tool(player, "pin").click()
    for button in ("left", "right"):
        player.page.mouse.click(*player.point(cell), button=button)
        assert player.selected() == (piece, 1)
    expect(player.message).to_have_text("Piece unpinned.")


def test_a_cancelled_touch_turns_nothing(phone):
    _, a, _ = walker(phone.open("polypivot", "10x8", "expert"))
    phone.touch("Start", phone.point(a))
    phone.touch("Cancel")
    phone.page.clock.fast_forward(1000)
    assert phone.moves() == 0
    phone.page.touchscreen.tap(*phone.point(a))
    assert phone.moves() == 1


def test_while_taps_only_select_no_message_says_that_they_turn(phone):
    piece, _, _ = walker(phone.open("polypivot", "10x8", "expert"))
    tool(phone, "select").tap()
    phone.screw(piece, 0).focus()
    tool(phone, "turn_right").tap()
    assert phone.moves() == 1
    expect(phone.message).to_contain_text("Taps now only select")
    tool(phone, "select").tap()
    expect(phone.message).to_have_text(GOAL)
