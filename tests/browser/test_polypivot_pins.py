"""Pinning a PolyPivot piece as settled."""

import json

from playwright.sync_api import expect

from tests.browser.pivoting import GOAL, pin, pinned, screws_swung_onto_another, tool


def owners(puzzle, cell):
    return [index for index, piece in enumerate(puzzle["pieces"]) if list(cell) in piece["cells"]]


def lone_screws(puzzle):
    """A piece's only screw, with no other piece on its cell."""
    for index, piece in enumerate(puzzle["pieces"]):
        if len(piece["pivots"]) == 1 and owners(puzzle, piece["pivots"][0]) == [index]:
            yield index, piece["pivots"][0]


def screws_on_another_piece(puzzle):
    for index, piece in enumerate(puzzle["pieces"]):
        cell = piece["pivots"][0]
        if len(piece["pivots"]) == 1 and len(owners(puzzle, cell)) == 2:
            yield index, cell, sum(owners(puzzle, cell)) - index


def test_a_pinned_piece_does_not_turn_until_a_long_press_or_right_click(phone):
    piece, cell = phone.open_where("polypivot", "10x8", lone_screws)
    point = phone.point(cell)
    phone.page.touchscreen.tap(*point)
    tool(phone, "pin").tap()
    expect(tool(phone, "pin")).to_have_attribute("aria-pressed", "true")
    expect(phone.page.locator("#announcer")).to_contain_text("Piece pinned")
    expect(phone.stage.locator(".body").nth(piece)).to_be_hidden()
    tool(phone, "turn_right").tap()
    expect(phone.message).to_contain_text("Unpin it first")

    phone.reload()
    phone.page.touchscreen.tap(*point)
    expect(phone.message).to_contain_text("Long-press it to unpin")
    assert (pinned(phone), phone.selected(), phone.moves()) == ([piece], (piece, 0), 1)
    phone.touch("Start", point)
    expect(phone.message).to_have_text("Piece unpinned.")
    phone.touch("End")
    assert (pinned(phone), phone.selected(), phone.moves()) == ([], (piece, 0), 1)

    tool(phone, "pin").click()
    phone.page.mouse.click(*point, button="right")
    assert (pinned(phone), phone.moves()) == ([], 1)
    phone.page.touchscreen.tap(*point)
    assert phone.moves() == 2


def test_the_pin_button_acts_on_the_pinned_piece_that_was_tapped(phone):
    piece, cell = phone.open_where("polypivot", "10x8", lone_screws)
    other = int(piece == 0)
    pin(phone, piece)
    pin(phone, other)
    phone.page.touchscreen.tap(*phone.point(cell))
    tool(phone, "pin").tap()
    assert pinned(phone) == [other]


def test_a_long_press_on_a_pinned_piece_turns_a_screw_above_it_only_if_that_is_selected(phone):
    piece, cell, below = phone.open_where("polypivot", "10x8", screws_on_another_piece)
    point = phone.point(cell)

    def long_press():
        phone.touch("Start", point)
        phone.page.clock.fast_forward(1000)
        phone.touch("End")
        return pinned(phone), phone.selected()[0], phone.moves()

    pin(phone, below)
    assert long_press() == ([], below, 0)
    pin(phone, below)
    phone.reload()
    assert long_press() == ([below], piece, 0)
    expect(phone.message).to_contain_text("over a pinned piece")
    assert long_press() == ([below], piece, 1)


def test_holding_a_piece_before_dragging_it_does_not_unpin_the_piece_beneath(phone):
    piece, cell, above = phone.open_where("polypivot", "10x8", screws_on_another_piece)
    pin(phone, piece)
    x, y = phone.point(cell)
    for moves_to, left_pinned in [((x + 60, y), [piece]), ((x + 1, y), [])]:
        phone.touch("Start", (x, y))
        phone.page.clock.fast_forward(1000)
        phone.touch("Move", moves_to)
        phone.touch("End")
        assert (pinned(phone), phone.selected()[0]) == (left_pinned, above if left_pinned else piece)


def test_a_pinned_piece_lies_under_a_loose_one_and_the_select_button_finds_it(phone):
    piece, cell, other = phone.open_where("polypivot", "10x8", screws_on_another_piece)
    pin(phone, piece)
    for _ in range(2):
        phone.page.touchscreen.tap(*phone.point(cell))
        assert (phone.selected()[0], phone.moves()) == (other, 0)
    phone.page.add_style_tag(
        content=".polypivot :is(.body, .settled path) { pointer-events: visible !important }"
    )
    top_down = "([x, y]) => document.elementsFromPoint(x, y).map(part => part.matches('.settled path'))"
    assert phone.page.evaluate(top_down, phone.point(cell))[:2] == [False, True]

    tool(phone, "select").tap()
    phone.page.touchscreen.tap(*phone.point(cell))
    tool(phone, "pin").tap()
    assert (pinned(phone), phone.selected(), phone.moves()) == ([], (piece, 0), 0)


def test_a_pinned_screw_makes_no_stack(player):
    (piece, pivot, turn), cell = player.open_where("polypivot", "10x8", screws_swung_onto_another)
    [owner] = (screw[0] for screw, place in player.screw_cells().items() if place == cell)
    pin(player, owner)
    player.turn(piece, pivot, turn)
    player.reload()
    assert player.stage.locator(".counts text").count() == 0
    player.page.mouse.click(*player.point(cell))
    assert (player.selected(), player.moves()) == ((piece, 1 - pivot), 2)


def test_arrows_pass_over_pinned_pieces_and_n_finds_them(player):
    count = len(player.open("polypivot")["pieces"])
    press = player.page.keyboard.press
    for piece in range(2, count):
        pin(player, piece)
    press("Enter")
    assert (pinned(player), player.moves()) == (list(range(2, count)), 0)
    player.screw(0, 0).focus()
    for arrow in ["Right", "Down", "Left", "Up"] * 2:
        press(f"Arrow{arrow}")
        assert player.selected()[0] < 2
    player.screw(1, 0).focus()
    press("n")
    expect(player.screw(*player.selected())).to_be_focused()
    player.page.keyboard.down("f")
    player.page.keyboard.down("f")  # held
    assert pinned(player) == list(range(3, count))


def test_pins_follow_undo_redo_restart_and_the_win(player):
    piece, _ = player.open_where("polypivot", "10x8", lone_screws)
    other = int(piece == 0)
    player.turn(piece, 0, 1)
    pin(player, piece)
    pin(player, other)
    both = sorted([piece, other])
    player.button("undo").click()
    expect(player.message).to_contain_text("no longer pinned")
    assert (pinned(player), player.moves()) == ([other], 0)
    player.button("redo").click()
    expect(player.message).to_have_text(GOAL)
    assert pinned(player) == both
    player.button("restart").click()
    assert pinned(player) == []
    player.button("undo").click()
    expect(player.message).to_have_text(GOAL)
    assert pinned(player) == both

    player.button("undo").click()
    player.turn(piece, 0, 1)
    assert pinned(player) == [other]
    player.button("restart").click()
    puzzle = player.puzzle()
    last = puzzle["solution"][-1][0]
    player.play(puzzle, [move for move in puzzle["solution"] if move[0] != last])
    pin(player, int(last == 0))
    player.play(puzzle, [move for move in puzzle["solution"] if move[0] == last])
    player.expect_state("solved")
    assert pinned(player) == []


def test_a_pin_before_any_move_is_saved_and_damaged_pins_are_ignored(player):
    key = f"puzzlepack:1:/#playing:{player.open('polypivot')['id']}"
    pin(player, 3)
    player.reload()
    assert pinned(player) == [3]
    game = json.loads(player.page.evaluate("key => localStorage[key]", key))
    for marks in ["text", [None, 7], {"3": "0,0", "99": {}}]:
        player.go("archive/")
        damaged = json.dumps(game | {"marks": [marks]})
        player.page.evaluate("([key, game]) => (localStorage[key] = game)", [key, damaged])
        player.open("polypivot")
        pin(player, 1)
        assert pinned(player) == [1]


def test_restart_clears_pins_that_came_before_any_move(player):
    player.open("polypivot", "10x8")
    player.screw(0, 0).focus()
    tool(player, "pin").click()
    player.button("restart").click()
    expect(player.stage.locator(".body.pinned")).to_have_count(0)
    expect(player.button("restart")).to_have_attribute("aria-disabled", "true")
    player.button("undo").click()
    expect(player.stage.locator(".body.pinned")).to_have_count(1)
