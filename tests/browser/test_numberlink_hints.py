"""Numberlink's hints and tutorial, as a player sees them. tests/js/ checks the reasoning."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import lines_in, open_solution
from tests.browser.player import Player

ANY = re.compile(".")
# Strict boards: each path's first cell and steps, and the lines after which only that technique goes on.
BOARDS = {
    "count": ("03UUURR 30DL 11DR 32DLL", ""),
    "reach": ("00RRRDDD 23LLUUR 21DL", "33U 13LU 20RD"),
    "no-touch": ("00DRR 13RRUUULL 22LLDDRRRRU 42UU", "00D 43DL 03DR"),
    "what-if": ("00DDDDR 10DDDRDDLL 50LLLDDRRDDD 31RRDDDD 33DD", "00D 45U 55UU"),
}
CROSSED = """path => [...path.getAttribute("d").matchAll(/M(\\S+) (\\S+?)l/g)]
    .map(([, x, y]) => [x, y].map(value => Math.round(2 * value - 0.74) / 2))"""
# Tries the longest sentences that a hint can have, and returns those that move the board.
OVERFLOWING = """() => {
    const { strings } = JSON.parse(document.querySelector("#site-data").textContent);
    const longest = pattern => Object.keys(strings).filter(key => pattern.test(key))
        .map(key => strings[key]).sort((a, b) => b.length - a.length);
    const [trouble] = longest(/numberlink.trouble/);
    const why = name => strings[`numberlink.why.${name}`];
    const texts = document.querySelector("[data-tool=hint-back]")
        ? longest(/why.(one_way|two_sides|loose_end|forced|twins_meet|failed_without)/)
            .map(text => `${text} ${longest(/why.so(_loose)?$/)[0]}`)
        : [
            ...longest(/why.(no_way|twins|u_turn|would|with)/)
                .map(text => `${text} ${longest(/why.leads/)[0]}`),
            ...longest(/why.(no_way|u_turn|would)/).map(text => `${text} ${why("only_arrow")}`),
            ...longest(/why.(corner|two_sides)/).map(text => `${text} ${why("so_loose")}`),
            ...longest(/hint_wrong/).map(text => `${text} ${why("as_drawn")}`),
        ];
    const [message, stage] = ["#message", "#game-root"].map(id => document.querySelector(id));
    const place = () => JSON.stringify([message, stage].map(part => part.getBoundingClientRect()));
    const before = place();
    return texts.filter(text => {
        message.textContent = text.replace("{trouble}", trouble).replace(/{\\w+}/g, "18");
        return place() !== before;
    });
}"""


def open_board(player, technique, folder="", claim="unique-strict"):
    solution, lines = map(lines_in, BOARDS[technique])
    open_solution(player, solution, folder, proof={"claim": claim})
    for line in lines:
        player.drag(line)
    return solution


def ask(player, kind=ANY):
    player.button("hint").click()
    expect(player.stage).to_have_attribute("data-hint", kind)


def tool(player, name):
    return player.page.locator(f'main [data-tool="hint-{name}"]')


def expect_no_hint(player):
    expect(player.stage).not_to_have_attribute("data-hint", ANY)
    expect(player.stage.locator(".hint *")).to_have_count(0)
    expect(player.message).to_contain_text("Drag from a number")
    expect(tool(player, "next")).to_have_count(0)


@pytest.mark.parametrize(
    ("technique", "folder", "sentence", "places"),
    [
        (
            "count",
            "",
            "The marked corner must be filled, and has only two open sides. So draw a line along the arrow.",
            "Draw a line from row 2, column 1: up, right.",
        ),
        (
            "reach",
            "",
            "Past the cross, 1 could never get to its twin. That leaves only the arrow.",
            "Crossed: row",
        ),
        ("no-touch", "es/", "el giro en U tachado no vale. Solo queda la flecha.", "Cruces: de fila"),
    ],
)
def test_a_hint_says_why_draws_nothing_and_stays_until_the_next_move(
    player, technique, folder, sentence, places
):
    solution = open_board(player, technique, folder)
    goal, before = player.message.text_content(), player.picture()
    assert not [path for path, _, _ in player.host.served if "/reasoning/" in path or "tutorial" in path]
    ask(player, technique)
    expect(player.message).to_contain_text(sentence)
    expect(player.page.locator("#announcer")).to_contain_text(sentence)
    expect(player.page.locator("#announcer")).to_contain_text(places)
    expect(player.stage.locator(".advice")).to_have_count(1)
    assert player.stage.locator(".grounds").evaluate("grounds => grounds.getBBox().width") > 0.8
    assert player.picture() == before
    player.page.clock.fast_forward(600_000)
    player.stage.locator("svg").focus()
    player.page.keyboard.press("Space")
    expect(player.message).to_contain_text(sentence)
    player.drag(solution[-1])
    expect(player.message).to_have_text(goal)
    expect(player.stage.locator(".hint *")).to_have_count(0)
    expect(player.stage).not_to_have_attribute("data-hint", ANY)


def test_a_board_says_so_if_a_path_must_double_back(player):
    for paths, has_to in [("00DRU 20DD 02R", True), ("00DDRRUU 10D", False)]:
        open_solution(player, lines_in(paths))
        assert ("has to double back" in player.message.text_content()) == has_to


def test_no_touch_is_not_used_on_a_board_that_is_not_proved_strict(player):
    open_board(player, "no-touch", claim="unique-cover")
    ask(player, "what-if")


def test_a_what_if_is_stepped_through_by_touch_and_by_keys_while_the_board_holds_still(phone):
    open_board(phone, "what-if")
    corners = phone.points([[0, 0], [5, 5]])
    phone.button("hint").tap()
    expect(phone.stage).to_have_attribute("data-hint", "what-if")
    told = [
        "The “?” step is needed, or no pair could fill the striped area. So draw a line along the arrow.",
        "Suppose that no path takes the step with the question mark.",
        "Then no pair could fill the striped area.",
        "That can’t be, so a path does take that step. So draw a line along the arrow.",
    ]

    def expect_slide(index):
        expect(phone.message).to_have_text(told[index])
        assert phone.points([[0, 0], [5, 5]]) == corners
        marks = [phone.stage.locator(mark).count() for mark in (".advice", ".note-question", ".trouble")]
        assert marks == [index in (0, 3), index <= 2, index in (0, 2)]

    expect_slide(0)
    for name, index in [("next", 1), ("next", 2), ("back", 1), ("back", 0), ("next", 1)]:
        tool(phone, name).tap()
        expect_slide(index)
    expect(phone.page.locator("#announcer")).to_contain_text(
        f"Step 1 of 3. {told[1]} Question mark: row 3, column 5 to row 4, column 5."
    )
    phone.page.clock.fast_forward(60_000)
    for key, index in [(".", 2), (",", 1), (".", 2)]:
        phone.page.keyboard.press(key)
        expect_slide(index)
    tool(phone, "next").focus()
    phone.page.keyboard.press("Enter")
    expect_slide(3)
    phone.page.keyboard.press("Enter")
    expect_no_hint(phone)
    expect(phone.stage.locator("svg")).to_be_focused()

    for put_away in ("Escape", "z"):
        phone.page.keyboard.press("h")
        expect_slide(0)
        phone.page.keyboard.press(put_away)
        expect_no_hint(phone)


def test_a_mistake_crosses_out_every_wrong_step_and_no_right_one(player):
    open_board(player, "what-if")
    player.button("restart").click()
    # Path 2 turns off its column, takes a step of path 3's, turns off that, and ends with two of its own.
    player.drag(lines_in("10DRDLDR")[0])
    ask(player, "mistake")
    expect(player.message).to_contain_text(
        "Crossed steps are wrong. Faded steps are another pair’s. As drawn"
    )
    assert player.stage.locator(".mistake .core").evaluate(CROSSED) == [[1.5, 1], [1.5, 2]]
    expect(player.stage.locator(".misplaced")).to_have_attribute("d", "M2.5 1.5L2.5 2.5")
    player.drag([[2, 1]])
    ask(player, "mistake")
    expect(player.message).to_contain_text("Each crossed step of 2 is wrong, from row 2, column 2. As drawn")
    player.drag(lines_in("34R")[0])
    ask(player, "mistake")
    expect(player.message).to_contain_text("The crossed steps are wrong.")
    assert player.stage.locator(".mistake .core").evaluate(CROSSED) == [[1.5, 1], [3.5, 4]]


def test_a_mistake_names_a_parted_pair_before_a_path_that_runs_beside_itself(player):
    open_board(player, "what-if")
    player.button("restart").click()
    for line in lines_in("50LLLDDRRUU 45ULD 00DDDRR"):
        player.drag(line)
    ask(player, "mistake")
    expect(player.message).to_contain_text("can no longer reach its twin")


def test_drawing_goes_on_while_the_hints_code_loads_and_the_late_answer_is_dropped(player):
    solution = open_board(player, "count")
    held = []
    player.page.route("**/reasoning/worker.js", lambda route: held.append(route))
    player.button("hint").click()
    expect(player.message).to_have_text("Looking for a hint…")
    player.drag(solution[1])
    assert len(player.filled()) == len(solution[1])
    held[0].continue_()
    player.page.clock.fast_forward(20_000)
    expect_no_hint(player)

    # If the server never answers, the player still gets a hint, but without a reason.
    player.button("hint").click()
    expect(player.message).to_have_text("Looking for a hint…")
    player.page.clock.fast_forward(10_000)
    expect(player.stage).to_have_attribute("data-hint", "solution")


def test_a_hint_whose_code_fails_to_load_shows_the_solution_and_the_next_tries_again(player):
    open_board(player, "count")
    player.host.is_down = True
    ask(player, "solution")
    expect(player.message).to_have_text("Take 2 from row 1, column 4: down, left.")
    player.host.is_down = False
    player.page.keyboard.press("Escape")
    ask(player, "count")


def test_the_first_hint_and_the_lessons_work_offline(visit):
    player = visit(service_workers="allow")
    player.open("numberlink")
    player.page.wait_for_function("navigator.serviceWorker.controller")
    player.host.is_down = True
    ask(player, re.compile("count|reach|what-if"))
    expect(player.open_dialog("help").locator("[data-hint]")).to_be_visible()


@pytest.mark.parametrize("folder", ["", "es/"])
def test_no_sentence_moves_the_board(player, large_site, folder):
    def overflowing():
        found = []
        for width, height in [(360, 640), (390, 750), (740, 360), (1440, 900)]:
            player.page.set_viewport_size({"width": width, "height": height})
            player.page.keyboard.press("Escape")
            place = player.stage.bounding_box()
            ask(player)
            assert player.stage.bounding_box() == place
            # A board with no what-if of its own gets the buttons that one would bring.
            for name in ("next", "back"):
                player.page.locator(".numberlink-steps").evaluate(
                    "(steps, name) => steps.appendChild(document.createElement('i')).dataset.tool = name",
                    f"hint-{name}",
                )
                player.message.evaluate("message => message.replaceChildren('.')")
                found += [(width, text) for text in player.page.evaluate(OVERFLOWING)]
        return found

    player.go(f"{folder}numberlink/?size=8x8")
    player.expect_state("playing")
    assert overflowing() == []
    player.host.sites["/a/b/"] = large_site
    player.prefix = "/a/b/"
    player.go(f"{folder}numberlink/?size=15x15")
    player.expect_state("playing")
    assert overflowing() == []


def test_each_lesson_opens_on_its_technique_and_is_solved_without_touching_what_is_saved(phone):
    puzzle = phone.open("numberlink")
    phone.drag(puzzle["solution"][0])
    dialog = phone.open_dialog("help")
    lesson = Player(phone.page, phone.host)
    lesson.stage = dialog.locator(".numberlink-stage")
    expect(lesson.stage).to_be_attached()
    saved, picture = phone.page.evaluate("({ ...localStorage })"), phone.picture()

    for technique, (paths, _) in BOARDS.items():
        expect(dialog.locator('[data-lesson][aria-pressed="true"]')).to_have_attribute(
            "data-lesson", technique
        )
        expect(lesson.stage).to_have_attribute("data-hint", technique)
        lesson.stage.scroll_into_view_if_needed()
        first, *others = lines_in(paths)
        lesson.stage.locator("svg").focus()
        lesson.press_arrows([0, 0], first[0])
        phone.page.keyboard.press("Space")
        for here, there in pairwise(first):
            lesson.press_arrows(here, there)
        phone.page.keyboard.press("Space")
        dialog.get_by_role("button", name="Hint", exact=True).tap()
        expect(lesson.stage).to_have_attribute("data-hint", ANY)
        for path in others:
            lesson.swipe(path)
        lesson.expect_state("solved")
        expect(dialog.locator(".numberlink-message")).to_have_text("Solved!")
        expect(dialog.locator(".numberlink-lessons .primary")).to_be_in_viewport(ratio=0.9)
        dialog.locator(".numberlink-lessons .primary").tap()

    expect(dialog.locator("[data-lesson] .icon")).to_have_count(4)
    assert (phone.page.evaluate("({ ...localStorage })"), phone.picture()) == (saved, picture)
    expect(phone.stage).not_to_have_attribute("data-hint", ANY)


def test_choosing_a_lesson_shows_its_board_and_its_buttons(phone):
    phone.open("numberlink", "5x5")
    dialog = phone.open_dialog("help")
    dialog.locator('[data-lesson="what-if"]').dispatch_event("click")
    expect(dialog.locator(".numberlink-stage svg").first).to_be_in_viewport(ratio=1)
    expect(dialog.get_by_role("button", name="Hint", exact=True)).to_be_in_viewport(ratio=0.9)
