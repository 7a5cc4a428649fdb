"""Dragging a ghost, the target that it leaves, the turn previews and the lessons."""

import json

from playwright.sync_api import expect

from tests.browser.pivoting import GOAL, after, as_set, distances, homes, start_poses, tool, view
from tests.browser.saved import go_offline, stored, wait_until_ready_for_offline

BOX = "shape => (({ x, y, width, height }) => [x, y, width, height].map(Math.round))(shape.getBBox())"


def box_around(cells):
    xs, ys = zip(*cells, strict=True)
    return [min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys)]


def count(player):
    return player.stage.locator(".distance text")


def ghost(player):
    return player.stage.locator(".ghost .dashes")


def target_cells(player):
    inside = """shape => Array.from({ length: 400 }, (_, index) => [index % 20, Math.floor(index / 20)])
        .filter(([x, y]) => shape.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))"""
    return as_set(ghost(player).evaluate(inside))


def at_origin(cells):
    left, top, _, _ = box_around(cells)
    return as_set((x - left, y - top) for x, y in cells)


def walks(puzzle):
    """A walking piece, its moves, and a drag that takes it home from a cell where it is alone."""
    for piece, (cells, pivots) in enumerate(start_poses(puzzle)):
        others = [tuple(cell) for each in puzzle["pieces"] for cell in each["cells"]]
        alone = [cell for cell in cells if others.count(cell) == 1]
        moves = [move for move in puzzle["solution"] if move[0] == piece]
        if len(pivots) == 2 and alone and len(moves) > 2:
            home = homes(puzzle)[piece]
            shift = [sum(c[axis] for c in home) - sum(c[axis] for c in cells) for axis in (0, 1)]
            end = [at + by / len(cells) for at, by in zip(alone[0], shift, strict=True)]
            if abs(shift[0]) + abs(shift[1]) > 2 * len(cells):
                yield piece, moves, [alone[0], end]


def test_a_first_drag_sets_a_target_that_counts_down_and_is_saved(phone, host):
    piece, moves, drag = phone.open_where("polypivot", "12x10", walks)
    assert [path for path, _, _ in host.served if "targets" in path or "hint" in path] == []
    before = phone.picture()
    phone.swipe(drag, release=False)
    expect(phone.message).to_contain_text("dragging a ghost, not the piece")
    phone.touch("End")
    expect(phone.message).to_contain_text(f"{len(moves)} turns away. Turn screws A and B")
    expect(phone.page.locator("#announcer")).to_contain_text("The target covers row")
    assert (phone.picture(), phone.moves(), phone.selected()[0]) == (before, 0, piece)
    assert ghost(phone).evaluate(BOX) == box_around(homes(phone.puzzle())[piece])
    assert phone.accessibility_faults() == []

    phone.reload()
    expect(phone.stage.locator(".other-target")).to_have_count(1)
    for done, move in enumerate(moves):
        phone.screw(*move[:2]).focus()
        expect(count(phone)).to_have_text(str(len(moves) - done))
        phone.turn(*move)
    expect(phone.page.locator("#announcer")).to_contain_text("The piece is on your target.")
    expect(ghost(phone)).to_have_count(0)
    expect(tool(phone, "pin")).to_be_visible()
    phone.button("undo").tap()
    expect(phone.message).to_contain_text("1 turn away")
    tool(phone, "remove").tap()
    expect(ghost(phone)).to_have_count(0)


def test_a_short_or_cancelled_drag_sets_no_target_and_a_zoomed_board_still_pans(phone):
    _, _, (start, end) = phone.open_where("polypivot", "12x10", walks)
    # The whole drag ends before the code for targets arrives.
    held = []
    phone.page.route("**/targets*.js*", lambda route: held.append(route))
    phone.swipe([start, *[end, start] * 4])
    [request] = held
    request.continue_()
    expect(phone.message).to_contain_text("Pieces move only when you tap a screw.")
    phone.swipe([start, end], release=False)
    expect(ghost(phone)).to_have_count(1)
    phone.touch("Cancel")
    expect(ghost(phone)).to_have_count(0)
    expect(phone.button("restart")).to_have_attribute("aria-disabled", "true")

    tool(phone, "zoom").tap()
    piece, zoomed = phone.selected()[0], view(phone)
    phone.swipe([start, end], release=False)
    expect(ghost(phone)).to_have_count(1)
    phone.touch("Cancel")
    assert view(phone) == zoomed
    own = start_poses(phone.puzzle())[piece][0]
    other = min(
        (cell for cell in phone.screw_cells().values() if cell not in own),
        key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]),
    )
    phone.swipe([other, [other[0] + (2 if start[0] > 6 else -2), other[1]]])
    assert view(phone) != zoomed
    assert (ghost(phone).count(), phone.selected()[0], phone.moves()) == (0, piece, 0)


def test_a_rotated_target_keeps_its_rotation_when_dragged_and_a_tap_on_it_keeps_the_selection(phone):
    piece, _, drag = phone.open_where("polypivot", "12x10", walks)
    phone.swipe(drag)
    tool(phone, "rotate").tap()
    cells = target_cells(phone)
    shapes, gaps = {}, []
    for corner in [(0, 0), (11, 0), (11, 9), (0, 9), (6, 5)]:
        shapes[cells] = at_origin(cells)
        covered = {cell for own, _ in start_poses(phone.puzzle()) for cell in own}
        for gap in sorted(cells - covered)[:1]:
            gaps.append(gap)
            phone.swipe([gap])
            assert phone.selected()[0] == piece
        phone.swipe([min(cells), corner])
        if not ghost(phone).count():
            break
        cells = target_cells(phone)
    assert (len(shapes) > 2, len(set(shapes.values())), bool(gaps)) == (True, 1, True)


def test_keys_set_move_rotate_and_remove_a_target_beside_old_or_damaged_marks(player):
    piece, _, _ = player.open_where("polypivot", "12x10", walks)
    puzzle, press = player.puzzle(), player.page.keyboard.press
    turns = {}
    for cells, distance in distances(puzzle, start_poses(puzzle)[piece]).items():
        turns.setdefault(str(box_around(cells)), []).append(str(distance))
    player.screw(piece, 0).focus()
    boxes = []
    for key in ["t"] * 5 + [f"Shift+Arrow{way}" for way in ("Left", "Up", "Right", "Down")]:
        press(key)
        expect(player.message).not_to_have_text(GOAL)
        if ghost(player).count():
            boxes.append(str(ghost(player).evaluate(BOX)))
            assert count(player).text_content() in turns[boxes[-1]]
    assert (len(set(boxes)) > 2, player.selected(), player.moves()) == (True, (piece, 0), 0)
    press("Delete")
    expect(player.message).to_have_text("Target removed.")
    expect(player.button("restart")).to_have_attribute("aria-disabled", "true")

    key, address, other = f"puzzlepack:1:/#playing:{puzzle['id']}", player.page.url, int(piece == 0)
    pins = {str(other): ",".join(str(n) for cell in puzzle["pieces"][other]["cells"][:2] for n in cell)}
    game = json.loads(stored(player)[key])
    for marks in [pins, pins | {"targets": 7}, pins | {"targets": {str(piece): "9,9", "99": []}}]:
        player.go("404.html")
        player.page.evaluate(
            "([key, game]) => (localStorage[key] = game)", [key, json.dumps(game | {"marks": [marks]})]
        )
        player.page.goto(address)
        player.screw(piece, 0).focus()
        press("t")
        expect(ghost(player)).to_have_count(1)
        expect(player.stage.locator(".body.pinned")).to_have_count(1)


def test_previews_show_where_each_turn_of_the_selected_screw_leads(player):
    piece, [(_, pivot, _), *_], _ = player.open_where("polypivot", "12x10", walks)
    player.screw(piece, pivot).focus()
    tool(player, "previews").click()
    for turn in (1, -1):
        cells, _ = after(start_poses(player.puzzle())[piece], pivot, turn)
        assert player.stage.locator(f'[data-turn="{turn}"] > .dots').evaluate(BOX) == box_around(cells)
    player.page.keyboard.press("v")
    expect(player.stage.locator("[data-turn]")).to_have_count(0)


def test_the_lessons_a_target_and_where_work_offline(visit):
    player = visit(service_workers="allow", has_touch=True)
    player.go()
    wait_until_ready_for_offline(player)
    go_offline(player)
    player.open("polypivot")
    player.hint()
    tool(player, "where").tap()
    expect(count(player)).to_be_visible()
    saved = stored(player)

    lessons = player.open_dialog("help").locator(".tutorial")
    stage, message = lessons.locator(".tutorial-stage"), lessons.locator(".tutorial-message")
    for _ in range(2):
        stage.locator('[data-piece="1"]').tap()
    lessons.get_by_role("button", name="Next lesson").tap()
    for piece in (1, 2):
        stage.locator(f'[data-piece="{piece}"]').press("e")
    lessons.get_by_role("button", name="Next lesson").tap()
    lessons.get_by_role("button", name="Hint").tap()
    lessons.locator('[data-tool="where"]').tap()
    # This turn swings the piece out of the frame. A tap holds the view still, so there must be room already.
    stage.locator('[data-piece="0"][data-pivot="1"]').tap()
    expect(stage.locator(".body[transform]")).to_have_count(0)
    assert stage.locator(".body").first.bounding_box()["y"] >= stage.bounding_box()["y"]
    for left, (pivot, key) in zip("21", [(1, "e"), (0, "q")], strict=True):
        expect(stage.locator(".distance text")).to_have_text(left)
        stage.locator(f'[data-piece="0"][data-pivot="{pivot}"]').press(key)
    expect(message).to_have_text("Solved!")
    expect(lessons.locator(".tutorial-tabs .icon")).to_have_count(3)
    assert player.accessibility_faults() == []
    assert (stored(player), player.moves()) == (saved, 0)
    lessons.get_by_role("button", name="Play", exact=True).tap()
    expect(lessons).to_be_hidden()


def test_a_newcomer_is_invited_to_the_lessons_until_the_first_win(phone):
    phone.open("polypivot")
    invitation, lessons = (
        phone.page.get_by_role("button", name="Learn to play"),
        phone.page.locator(".tutorial"),
    )
    invitation.tap()
    for part in (".tutorial-tabs", ".tutorial-stage", ".button-row"):
        expect(lessons.locator(part)).to_be_in_viewport(ratio=0.95)
    phone.page.keyboard.press("Escape")
    phone.solve()
    phone.page.locator("#next").tap()
    expect(phone.message).to_contain_text("Tap a screw")
    expect(invitation).to_have_count(0)
