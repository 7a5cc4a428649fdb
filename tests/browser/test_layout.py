"""Every page fits every screen, in both languages and with enlarged text."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.built import EIGHT_SIZES, FIRST_DAY, GAMES, SIZES, TODAY, read_puzzles
from tests.browser.player import corners
from tests.browser.saved import store

SCREENS = [(740, 360), (360, 640), (1366, 768), (1920, 1080)]
MEASURE = """() => {
    const box = element => element.getBoundingClientRect();
    const stage = box(document.querySelector("#game-root"));
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const within = (a, b) => a.left >= b.left - 0.5 && a.top >= b.top - 0.5
        && a.right <= b.right + 0.5 && a.bottom <= b.bottom + 0.5;
    const meets = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
        && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const all = selector => [...document.querySelectorAll(selector)].filter(part => part.checkVisibility());
    const name = element => element.id || element.textContent || element.getAttribute("class");
    const controls = all(":is(header, main) :is(button, a, input, .lessons li), #message, .meters");
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
        width: box(document.querySelector("#game-root .ground")).width,
        faults: [
            ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
            ...(within(stage, screen) ? [] : ["the stage is off the screen"]),
            ...all("#game-root :is(.edge, .body)").filter(part => !within(box(part), stage)).map(name),
            ...controls.filter(part => !within(box(part), screen) || meets(box(part), stage)).map(name),
            ...all("#meters, #message, .segments").filter(part =>
                part.scrollWidth > part.clientWidth + 1
                || part.scrollHeight > part.clientHeight + 1).map(name),
        ],
    };
}"""
CRAMPED = """() => {
    const page = document.documentElement;
    const lowest = getComputedStyle(page).overflowY === "hidden" ? innerHeight : page.scrollHeight;
    return [...document.querySelectorAll("#message, .meters, #meters, .toolbar, .toolbar button")]
        .filter(part => {
            const { right, bottom } = part.getBoundingClientRect();
            return right > innerWidth || bottom > lowest + 1
                || part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
        })
        .map(part => part.id || part.textContent);
}"""
OVERFULL_CELLS = """() => [...document.querySelectorAll(".choices :is(td, tbody th)")]
    .filter(cell => cell.scrollWidth > cell.clientWidth || cell.getBoundingClientRect().right > innerWidth)
    .map(cell => cell.textContent)"""

# The pairs of labels on one line that have less than 6 pixels between them.
TOUCHING_LABELS = """() => {
    const labels = [...document.querySelectorAll(".toolbar button, .segments span, th, .figures dt, .tabs a")]
        .filter(part => part.checkVisibility({ visibilityProperty: true }) && !part.querySelector(".unseen"))
        .flatMap(part => {
            const range = new Range();
            range.selectNodeContents(part.lastChild);
            return [...range.getClientRects()].map(box => ({ part, box, layer: part.closest("dialog") }));
        });
    return labels.flatMap(a => labels
        .filter(b => a.part !== b.part && a.layer === b.layer && Math.abs(a.box.top - b.box.top) < 8)
        .filter(b => a.box.left < b.box.left && b.box.left < a.box.right + 6)
        .map(b => `${a.part.textContent} | ${b.part.textContent}`));
}"""


def board_widths(player):
    """The board's width on each screen. It also checks that everything fits."""
    widths = []
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        layout = player.page.evaluate(MEASURE)
        assert layout["faults"] == [], (width, height)
        widths.append(round(layout["width"]))
    return widths


@pytest.mark.parametrize("game", GAMES)
def test_every_size_fits_every_screen_and_grows_with_it(player, game, record_property):
    player.open(game, level="expert")
    for size in SIZES[game]:
        player.page.locator(f'#sizes [value="{size}"]').check()
        player.expect_puzzle(f"{game}-{TODAY}-{size}-expert")
        sideways, upright, laptop, desktop = widths = board_widths(player)
        record_property(f"widths at {size}", widths)
        assert min(sideways, upright) >= 240, size
        assert 1.8 * max(sideways, upright) < laptop < desktop / 1.3, size


@pytest.mark.parametrize("game", GAMES)
def test_the_longer_spanish_words_fit_in_play_and_in_the_win(player, game):
    player.go(f"es/{game}/?size={SIZES[game][-1]}&difficulty=expert")
    player.hint()
    board_widths(player)
    player.go(f"es/{game}/?size={SIZES[game][0]}&difficulty=easy")
    player.solve()
    board_widths(player)


@pytest.mark.usefixtures("large_boards")
def test_numberlink_at_10x10_fits_and_can_be_solved_by_touch(phone):
    puzzle = phone.open("numberlink", "10x10")
    assert phone.stage.locator("[data-x]").first.bounding_box()["width"] >= 32
    for path in puzzle["solution"]:
        phone.swipe(corners(path))
    phone.expect_state("solved")


@pytest.mark.usefixtures("large_boards")
@pytest.mark.parametrize(("size", "day"), [("15x15", TODAY), ("15x7", FIRST_DAY), ("8x15", FIRST_DAY)])
def test_a_large_board_its_tools_and_eight_sizes_fit_every_screen(player, size, day):
    player.go(f"es/numberlink/?size={size}&date={day}")
    width = player.puzzle()["width"]
    assert min(board_widths(player)) / width >= 22


@pytest.mark.usefixtures("large_boards")
def test_eight_solved_sizes_fit_the_picker_the_home_page_the_archive_and_the_statistics(player):
    puzzles = read_puzzles(player.host.sites["/"] / f"packs/numberlink/{TODAY}.json")
    solves = {f"puzzlepack:1:/#solved:{p['id']}": f'["{p["fingerprint"]}",4000,9,0,1,1]' for p in puzzles}
    store(player, solves)
    player.open("numberlink", "15x15")
    expect(player.page.locator('#sizes [data-status="solved"] .icon:visible')).to_have_count(8)
    assert player.page.evaluate(MEASURE)["faults"] == []

    player.go()
    expect(player.page.locator('[data-game="numberlink"] .tile[data-status="solved"]')).to_have_count(32)
    assert player.page.evaluate(OVERFULL_CELLS) == []
    rows = player.open_dialog("stats").locator('[data-game="numberlink"] tbody th')
    expect(rows).to_have_text([size.replace("x", "×") for size in EIGHT_SIZES])
    assert player.page.evaluate(OVERFULL_CELLS) == []
    player.go("archive/")
    expect(player.page.get_by_role("link", name="2 April 2027: 32 of 32 solved")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", GAMES)
def test_enlarged_text_is_never_cut_off_or_overprinted_in_play(player, game):
    player.go(f"es/{game}/")
    player.puzzle()
    for (width, height), text_size in product(SCREENS, (20, 24, 32)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.set_text_size(text_size)
        assert player.page.evaluate(CRAMPED) == [], (width, height, text_size)
        assert player.stage.locator(".ground").bounding_box()["width"] >= 200


def test_other_pages_never_scroll_sideways_on_a_small_phone(visit):
    player = visit(screen=(320, 568))
    for page in ("", "archive/", "downloads/", "print/"):
        player.go(f"es/{page}")
        player.page.locator(".tile, a.day, .days, .sheet").first.wait_for()
        for text_size in (32, 16):
            player.set_text_size(text_size)
            assert player.page.evaluate("document.documentElement.scrollWidth") == 320, (page, text_size)


@pytest.mark.usefixtures("large_boards")
@pytest.mark.parametrize("language", ["", "es/"])
def test_no_two_labels_run_together_on_a_small_phone(visit, language):
    player = visit(screen=(320, 568))
    player.begin("numberlink")
    player.open("numberlink", "6x6")
    player.solve()
    pages = {
        "numberlink/": '#resume[aria-disabled="false"]',
        "embed/polypivot/": "[data-state]",
        "archive/": "a.day",
        "": ".tile",
    }
    touching = []
    for page, sign in pages.items():
        player.go(language + page)
        player.page.locator(sign).first.wait_for()
        touching += player.page.evaluate(TOUCHING_LABELS)
    player.open_dialog("stats")
    assert touching + player.page.evaluate(TOUCHING_LABELS) == []


def test_an_upright_phone_names_every_game_without_scrolling(player):
    player.go()
    for name in ("Numberlink", "PolyPivot"):
        expect(player.page.get_by_role("link", name=name, exact=True).first).to_be_in_viewport(ratio=1)


def test_a_sideways_phone_shows_a_play_button_for_each_game_without_scrolling(player):
    player.go("es/")
    for width in (640, 740):
        player.page.set_viewport_size({"width": width, "height": 360})
        for game in GAMES:
            box = player.page.locator(f'.game-card[data-game="{game}"] .standing .button').bounding_box()
            assert box["y"] + box["height"] <= 360
        assert player.page.evaluate("document.documentElement.scrollWidth") == width
