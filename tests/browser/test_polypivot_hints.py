"""PolyPivot's hints: which piece they choose, and what they show. tests/js/ checks their reasons."""

import json
import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.pivoting import GOAL, as_set, homes, is_in_view, is_inside, pin, tool, view


def hints_counted(player):
    key = f"puzzlepack:1:/#playing:{player.puzzle()['id']}"
    return json.loads(player.page.evaluate("key => localStorage[key]", key))["hints"]


def test_a_hint_only_selects_the_piece_in_most_conflict_and_stays_with_it(player):
    puzzle = player.open("polypivot", "10x8", "hard")
    placed = range(0, len(puzzle["pieces"]), 2)
    player.play(puzzle, [move for move in puzzle["solution"] if move[0] in placed])
    state = [as_set(each["cells"]) for each in puzzle["pieces"]]
    for piece in placed:
        state[piece] = homes(puzzle)[piece]
    depths = Counter(cell for cells in state for cell in cells)
    conflict = [sum((not is_inside(puzzle, cell)) + (depths[cell] > 1) for cell in cells) for cells in state]
    assert any(conflict[piece] for piece in placed)
    worst = max(range(1, len(state), 2), key=lambda piece: conflict[piece])
    moves = player.moves()
    player.hint()
    assert (player.selected()[0], player.moves(), hints_counted(player)) == (worst, moves, 1)
    expect(player.stage).to_have_attribute("data-hint", "piece")
    overlapped = sum(depths[cell] > 1 for cell in state[worst])
    numbers = [int(word) for word in re.findall(r"\d+", player.message.text_content())]
    assert numbers == [amount for amount in (conflict[worst] - overlapped, overlapped) if amount]
    expect(player.stage.locator(".home, .ghost, .marked")).to_have_count(0)

    player.turn(next(piece for piece in range(1, len(state), 2) if piece != worst), 0, 1)
    expect(player.stage).not_to_have_attribute("data-hint", "piece")
    player.hint()
    assert (player.selected()[0], hints_counted(player)) == (worst, 1)
    player.button("restart").click()
    assert player.stage.get_attribute("data-hint") is None


def test_where_makes_the_pieces_place_its_target_until_it_arrives(phone):
    puzzle = phone.open("polypivot", "16x14", "expert")
    outline = phone.stage.locator(".advice .home")
    tool(phone, "zoom").tap()
    phone.hint()
    piece, _ = phone.selected()
    for _ in range(2):
        tool(phone, "where").tap()
    assert (is_in_view(phone, piece), hints_counted(phone)) == (True, 2)
    expect(phone.stage).to_have_attribute("data-hint", "place")
    expect(phone.message).to_contain_text("Dashes show its place.")
    top = min(y for _, y in homes(puzzle)[piece]) + 1
    expect(phone.page.locator("#announcer")).to_contain_text(f"Piece {piece + 1} belongs on row {top}, ")
    box = "shape => (({ x, y, width, height }) => [x, y, width, height].map(Math.round))(shape.getBBox())"
    outlined = outline.evaluate(box)

    phone.screw(int(piece == 0), 0).focus()
    expect(phone.message).to_have_text(GOAL)
    expect(outline).to_have_count(0)
    moves = [move for move in puzzle["solution"] if move[0] == piece]
    for done, move in enumerate(moves):
        phone.screw(*move[:2]).focus()
        expect(outline).to_have_count(1)
        expect(phone.stage.locator(".distance text")).to_have_text(str(len(moves) - done))
        phone.turn(*move)
    expect(outline).to_have_count(0)
    expect(phone.message).to_contain_text("That’s its place")
    assert phone.stage.get_attribute("data-hint") is None
    assert phone.stage.locator(".body").nth(piece).evaluate(box) == outlined


def test_easiest_gives_a_reason_but_no_place_and_its_diamonds_hide_nothing(player):
    puzzle = player.open("polypivot", "12x10", "hard")
    diamonds, hinted = player.stage.locator(".marked path"), []
    while not diamonds.count():
        player.play(puzzle, [move for move in puzzle["solution"] if move[0] in hinted[-1:]])
        player.hint()
        player.page.keyboard.press("d")
        hinted.append(player.selected()[0])
        expect(player.stage).to_have_attribute("data-hint", "piece")
        expect(player.message).to_contain_text(re.compile("only", re.IGNORECASE))
    assert hints_counted(player) == 2 * len(hinted)
    expect(player.message).to_contain_text("diamond")
    for diamond in diamonds.all():
        expect(diamond).to_have_css("fill", "none")
    player.page.keyboard.press("w")
    expect(player.stage).to_have_attribute("data-hint", "place")
    assert player.selected()[0] == hinted[-1]
    # The diamonds go when their sentence does.
    player.page.keyboard.press("s")
    expect(diamonds).to_have_count(0)


def test_a_wrong_pin_is_the_first_hint(player):
    puzzle = player.open("polypivot")
    player.hint()
    piece = (player.selected()[0] + 1) % len(puzzle["pieces"])
    pin(player, piece)
    player.hint()
    expect(player.message).to_contain_text("pinned in the wrong place")
    assert player.selected()[0] == piece
    tool(player, "where").click()
    tool(player, "pin").click()
    expect(player.message).to_have_text("Piece unpinned.")
    expect(player.stage.locator(".advice .home")).to_have_count(1)


def test_zoom_keeps_a_hints_piece_and_its_outline_in_view(phone):
    puzzle = phone.open("polypivot", "16x14", "expert")
    stage = phone.stage.bounding_box()
    for _ in range(3):
        phone.hint()
        tool(phone, "where").tap()
        tool(phone, "zoom").tap()
        outline = phone.stage.locator(".advice .home").bounding_box()
        slack = view(phone)["width"] / 16 * 0.6
        for at, size in [("x", "width"), ("y", "height")]:
            assert stage[at] - slack <= outline[at] <= stage[at] + stage[size] + slack - outline[size]
        piece, _ = phone.selected()
        assert is_in_view(phone, piece)
        tool(phone, "zoom").tap()
        phone.play(puzzle, [move for move in puzzle["solution"] if move[0] == piece])


def test_a_late_hint_leaves_the_piece_that_the_player_has_selected_since(player):
    puzzle = player.open("polypivot", "10x8", "hard")
    player.hint()
    other = (player.selected()[0] + 1) % len(puzzle["pieces"])
    player.open("polypivot", "10x8", "hard")
    held = []
    player.page.route("**/hint-controller.js", lambda route: held.append(route))
    with player.page.expect_request("**/hint-controller.js") as request:
        player.button("hint").click()
    player.stage.locator(f"[data-piece='{other}'][data-pivot='0']").focus()
    held[0].continue_()
    player.page.evaluate(
        "url => import(url).then(() => import(new URL('targets.js', url)))", request.value.url
    )
    player.page.evaluate("new Promise(requestAnimationFrame)")
    assert (player.selected()[0], player.stage.get_attribute("data-hint")) == (other, None)
    player.hint()
    assert player.selected()[0] != other
