"""Numberlink beyond 10x10: its colours, and zooming and panning that never disturb a stroke."""

from itertools import combinations, pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import cells_of, open_solution
from tests.browser.player import corners

pytestmark = pytest.mark.usefixtures("large_boards")

IN_VIEW = """stage => {
    const { left, top, right, bottom } = stage.getBoundingClientRect();
    return [...stage.querySelectorAll("[data-x]")].flatMap(cell => {
        const box = cell.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return left < x && x < right && top < y && y < bottom ? [[+cell.dataset.x, +cell.dataset.y]] : [];
    });
}"""
INKS = """stage => {
    const probe = document.head.appendChild(document.createElement("meta"));
    const within = (space, colour) => {
        probe.style.color = `color-mix(in ${space}, ${colour}, ${colour})`;
        return getComputedStyle(probe).color.match(/-?[\\d.]+(e-\\d+)?/g).map(Number);
    };
    const light = colour => {
        const [red, green, blue] = within("srgb-linear", colour);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const contrast = (a, b) => Math.max(light(a) / light(b), light(b) / light(a));
    const board = getComputedStyle(stage.querySelector(".ground")).fill;
    return [...stage.querySelectorAll(".end")].map(end => {
        const [disc, text] = [...end.children].map(part => getComputedStyle(part));
        return {
            number: Number(end.textContent),
            shape: end.firstChild.tagName,
            colour: within("oklab", disc.fill),
            digitContrast: contrast(text.fill, disc.fill),
            discContrast: Math.max(contrast(disc.fill, board), contrast(disc.stroke, board)),
            pixels: parseFloat(text.fontSize) * end.lastChild.getScreenCTM().a,
        };
    });
}"""


def in_view(player):
    return player.on_stage(IN_VIEW)


def view(player):
    """Where the board is on the screen, and how big."""
    return [[round(x), round(y)] for x, y in player.points([[0, 0], [14, 14]])]


def tool(player, name):
    return player.page.locator(f'[data-tool="{name}"]')


def zoomed_in(player):
    puzzle = player.open("numberlink", "15x15")
    tool(player, "zoom").click()
    return puzzle


def path_in_view(player, puzzle):
    seen = in_view(player)
    return next(path for path in puzzle["solution"] if all(cell in seen for cell in path))


def pan_to(player, cell):
    """Returns the cells that are then in view."""
    while cell not in (seen := in_view(player)):
        (left, top), (right, _) = seen[0], seen[-1]
        side = "left" if cell[0] < left else "right" if cell[0] > right else "up" if cell[1] < top else "down"
        tool(player, side).dispatch_event("click")
    return seen


def run_to_the_edge(player, puzzle):
    """A straight run of cells from a number to the last visible column."""
    ends, seen = [end for pair in puzzle["pairs"] for end in pair], in_view(player)
    runs = ([[x, end[1]] for x in range(end[0], seen[-1][0] + 1)] for end in ends if end in seen)
    return next(run for run in runs if len(run) > 3 and not any(cell in ends for cell in run[1:]))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_thirty_pairs_differ_in_colour_and_their_numbers_can_be_read(visit, theme):
    player = visit(color_scheme=theme)
    player.open("numberlink", "15x15")
    ends = player.stage.evaluate(INKS)
    assert [end["number"] for end in ends] == sorted([*range(1, 31)] * 2)
    # In Oklab, about 0.02 can just be seen.
    assert min(dist(a["colour"], b["colour"]) for a, b in combinations(ends[::2], 2)) >= 0.08
    assert min(end["digitContrast"] for end in ends) >= 4.5
    assert min(end["discContrast"] for end in ends) >= 3
    assert min(end["pixels"] for end in ends) >= 12


def test_an_operator_can_change_any_pairs_colour(player):
    player.open("numberlink", "15x15")
    player.page.add_style_tag(content=":root { --pair-1: #ff8a80; --pair-16: #eeeeee; --pair-30: #000080; }")
    for number, colour in [(1, "rgb(255, 138, 128)"), (16, "rgb(238, 238, 238)"), (30, "rgb(0, 0, 128)")]:
        expect(player.stage.locator(".end circle").nth(2 * number - 1)).to_have_css("fill", colour)


def test_a_small_board_has_no_zoom(player):
    player.open("numberlink", "10x10")
    before = view(player)
    player.page.mouse.move(*player.point([4, 4]))
    player.page.mouse.wheel(0, -400)
    player.tab_to_board()
    player.page.keyboard.press("+")
    assert view(player) == before
    expect(player.page.locator("#game-tools")).to_be_empty()


def test_one_finger_wins_15x15_on_a_phone_with_the_whole_board_in_view(phone):
    puzzle = phone.open("numberlink", "15x15")
    assert len(in_view(phone)) == 225
    for path in puzzle["solution"]:
        phone.swipe(corners(path))
    phone.expect_state("solved")


def test_one_finger_wins_15x15_zoomed_in_and_the_board_holds_still_under_it(phone):
    puzzle = phone.open("numberlink", "15x15", "expert")
    tool(phone, "zoom").tap()
    assert dist(*phone.points([[0, 0], [1, 0]])) == pytest.approx(42, abs=0.1)
    for path in puzzle["solution"]:
        while len(path) > 1:
            seen = pan_to(phone, path[1])
            if path[0] not in seen:
                seen = pan_to(phone, path[0])
            before = view(phone)
            length = next((index for index, cell in enumerate(path) if cell not in seen), len(path))
            assert length > 1
            phone.swipe(corners(path[:length]), release=False)
            assert view(phone) == before
            phone.touch("End")
            path = path[length - 1 :]
    phone.expect_state("solved")
    assert len(in_view(phone)) == 225


def test_the_view_follows_a_line_let_go_at_its_edge_but_not_before(visit):
    phone = visit(has_touch=True, is_mobile=True, reduced_motion="no-preference")
    run = run_to_the_edge(phone, zoomed_in(phone))
    before, (_, y) = view(phone), phone.point(run[0])
    phone.swipe(run[:2])
    phone.swipe(run[1:], release=False)
    phone.touch("Move", (359, y))
    phone.page.clock.run_for(400)
    assert view(phone) == before
    assert sorted(map(list, phone.filled())) == run
    phone.touch("End")
    phone.page.clock.run_for(400)
    assert phone.point(run[-1]) == pytest.approx((180, y), abs=42)


def test_a_finger_that_lands_stops_a_gliding_view(visit):
    phone = visit(has_touch=True, is_mobile=True, reduced_motion="no-preference")
    path = path_in_view(phone, zoomed_in(phone))
    phone.page.clock.pause_at("2027-04-02T13:00Z")
    start = view(phone)
    tool(phone, "down").dispatch_event("click")
    phone.page.clock.run_for(20)
    phone.swipe([max(path[0], path[-1], key=lambda cell: cell[1])], release=False)
    caught = view(phone)
    phone.page.clock.run_for(500)
    assert view(phone) == caught != start


def test_with_move_on_a_finger_pans_and_draws_nothing(phone):
    start = path_in_view(phone, zoomed_in(phone))[0]
    tool(phone, "move").tap()
    expect(phone.message).to_contain_text("Drag to move the board")
    x, y = phone.point(start)
    phone.touch("Start", (x, y))
    phone.touch("Move", (x - 4, y - 4))
    assert phone.point(start) == pytest.approx((x, y))
    phone.touch("Move", (x - 20, y - 30))
    phone.touch("End")
    assert phone.point(start) == pytest.approx((x - 20, y - 30), abs=1)
    assert phone.filled() == {}
    expect(phone.stage).to_have_attribute("data-loose", "0")
    # The button is disabled when the whole board shows, so it must not stay on.
    tool(phone, "zoom").tap()
    phone.swipe(phone.puzzle()["solution"][0][:2])
    assert len(phone.filled()) == 2


@pytest.mark.parametrize("is_zoomed", [False, True])
def test_a_tap_or_a_drag_that_is_off_centre_beside_a_number_stays_in_its_cell(phone, is_zoomed):
    open_solution(phone, [[[x, y] for x in range(15)] for y in range(15)])
    if is_zoomed:
        tool(phone, "zoom").tap()
    # Each tap leans towards the line's own tip or another number, by up to 0.4 of a cell.
    for point in phone.points([[0, 1], [0.6, 1], [1, 1.75], [0.75, 3]]):
        phone.page.touchscreen.tap(*point)
    assert phone.filled() == cells_of([[0, 1], [1, 1], [1, 2], [1, 3]], 2)
    phone.swipe([[0.75, 5], [1, 6], [2, 6]])
    expect(phone.stage).to_have_attribute("data-loose", "2")


def test_sixty_pairs_differ_in_colour_or_in_shape(visit):
    tablet = visit(screen=(768, 1024))
    rows = [[[x, y] for x in range(20)] for y in range(20)]
    paths = [row[start:end] for row in rows for start, end in [(0, 7), (7, 14), (14, 20)]]
    open_solution(tablet, paths)
    ends = tablet.stage.evaluate(INKS)[::2]
    assert [end["number"] for end in ends] == [*range(1, 61)]
    for a, b in combinations(ends, 2):
        assert a["shape"] != b["shape"] or dist(a["colour"], b["colour"]) >= 0.08
    assert min(end["digitContrast"] for end in ends) >= 4.5
    assert min(end["pixels"] for end in ends) >= 16
    expect(tablet.stage.locator(".line .dots")).to_have_count(60)


def test_a_pinch_that_begins_on_a_path_zooms_and_leaves_the_path_whole(phone):
    path = phone.open("numberlink", "15x15")["solution"][14]
    phone.swipe(path)
    drawn, (x, y) = phone.filled(), phone.point(path[1])
    side = 1 if x < 180 else -1
    phone.touch("Start", (x, y))
    phone.touch("Start", (x, y), (x + 60 * side, y))
    phone.touch("Move", (x, y), (x + 120 * side, y))
    phone.touch("End")
    assert len(in_view(phone)) < 80
    assert phone.point(path[1]) == pytest.approx((x, y), abs=1)
    assert phone.filled() == drawn
    expect(tool(phone, "zoom")).to_have_attribute("aria-pressed", "true")


def test_neither_a_stray_finger_nor_the_wheel_moves_the_board_during_a_stroke(phone):
    path = path_in_view(phone, zoomed_in(phone))
    before, points = view(phone), phone.points(path)
    phone.swipe(path[:4], release=False)
    phone.touch("Start", points[3], (300, 400))
    phone.page.mouse.move(200, 300)
    phone.page.mouse.wheel(0, -400)
    for step, point in enumerate(points[4:]):
        phone.touch("Move", point, (300 - 20 * step, 400))
    phone.touch("End")
    assert view(phone) == before
    assert sorted(map(list, phone.filled())) == sorted(path)


def test_a_finger_that_just_misses_a_number_draws_from_it_and_its_twin_is_ringed(phone):
    puzzle = phone.open("numberlink", "15x15")
    ends = [end for pair in puzzle["pairs"] for end in pair]
    path = next(p for p in puzzle["solution"] if [p[0][0] + 1, p[0][1]] not in [*ends, p[1]] and p[0][0] < 14)
    phone.swipe([[path[0][0] + 0.7, path[0][1]], *path[:3]], release=False)
    expect(phone.stage.locator("[data-pair]")).to_have_count(3)
    ring = phone.stage.locator(".twin").bounding_box()
    centre = (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    assert centre == pytest.approx(phone.point(path[-1]), abs=1)
    phone.touch("End")
    assert sorted(map(list, phone.filled())) == sorted(path[:3])
    expect(phone.stage.locator(".twin")).to_have_count(0)


def test_the_keyboard_zooms_and_keeps_its_cursor_in_view(player):
    path = player.open("numberlink", "15x15")["solution"][-1]
    player.tab_to_board()
    for key in "+++":
        player.page.keyboard.press(key)
    assert path[0] not in in_view(player)
    player.press_arrows([0, 0], path[0])
    player.page.keyboard.press("Space")
    for here, there in pairwise(path):
        player.press_arrows(here, there)
        assert there in in_view(player)
    player.page.keyboard.press("Space")
    assert sorted(map(list, player.filled())) == sorted(path)
    for key in "----":
        player.page.keyboard.press(key)
    assert len(in_view(player)) == 225


def test_a_hint_and_an_undo_bring_their_cells_into_view(player):
    path = path_in_view(player, zoomed_in(player))
    player.drag(path[:-2])
    player.button("hint").click()
    expect(player.stage.locator(".advice")).to_be_attached()
    advised = player.stage.locator(".advice path").first.evaluate(
        "path => [path.getPointAtLength(0)].flatMap(({ x, y }) => [x, y].map(Math.floor))"
    )
    for action, cell in [("hint", advised), ("undo", path[1])]:
        pan_to(player, [0 if along > 7 else 14 for along in cell])
        assert cell not in in_view(player)
        player.button(action).click()
        assert cell in in_view(player)


def test_a_zoomed_view_shows_where_it_is_and_points_to_the_twin(phone):
    open_solution(phone, [[[x, y] for x in range(20)] for y in range(20)])
    bars, pointer = phone.stage.locator(".position-bars"), phone.stage.locator(".to-twin")
    expect(bars).to_have_count(0)
    tool(phone, "zoom").tap()
    stage = phone.stage.bounding_box()
    assert bars.bounding_box()["x"] == pytest.approx(stage["x"], abs=10)
    phone.swipe([[0, 2], [2, 2]], release=False)
    box = pointer.bounding_box()
    assert box["y"] + box["height"] / 2 == pytest.approx(phone.point([2, 2])[1], abs=1)
    assert box["x"] > stage["x"] + stage["width"] - 42
    phone.touch("End")
    expect(pointer).to_have_count(0)
    pan_to(phone, [19, 2])
    assert bars.bounding_box()["x"] > stage["x"] + stage["width"] / 2


def test_zoom_goes_to_the_hint(phone):
    open_solution(phone, [[[x, y] for x in range(20)] for y in range(20)])
    phone.swipe([[0, 18], [1, 18], [1, 17]])
    phone.swipe([[15, 1], [16, 1]])
    phone.button("hint").tap()
    expect(phone.stage).to_have_attribute("data-hint", "mistake")
    expect(phone.stage.locator(".halo")).not_to_have_css("stroke", "none")
    tool(phone, "zoom").tap()
    assert [1, 17] in in_view(phone)


def test_the_zoom_buttons_fit_the_narrowest_phone_in_spanish(visit):
    phone = visit(screen=(320, 568))
    phone.go("es/numberlink/?size=15x15")
    tool(phone, "zoom").click()
    for name in ("left", "zoom", "move", "right"):
        expect(tool(phone, name)).to_be_in_viewport(ratio=1)


def test_an_arrow_is_dimmed_where_the_board_ends(player):
    zoomed_in(player)
    sides = ("left", "up", "down", "right")
    assert [tool(player, side).is_enabled() for side in sides] == [False, False, True, True]
    for side in ("down", "down", "right", "right"):
        tool(player, side).click()
    assert [tool(player, side).is_enabled() for side in sides] == [True, True, False, False]
