"""<puzzle-board> on somebody else's page, from a site on another origin and from a bundled folder."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.built import GAMES, TODAY, read_puzzles
from tests.browser.host import Host
from tests.browser.player import Player
from tests.browser.test_embed import FRAMES
from tests.browser.test_hosting import gzipped_weight
from tests.support import run_puzzlepack

PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>An article</title>
<script>
  window.events = [];
  addEventListener("puzzlepack", ({{ target, detail }}) => events.push([target.id, detail]));
  addEventListener("error", ({{ target, message }}) => events.push([target.id, message]), true);
</script>
<script type="module" src="{player}/player.js"></script>
<style>puzzle-board {{ float: left; width: 400px }}</style>
<main><h1>An article</h1><input id="comment" aria-label="Comment" autofocus><div>{content}</div></main>
"""
HARSH_STYLES = """<style>
  html { font-size: 10px }
  * { color: red !important; letter-spacing: 9px !important; font: italic 40px/3 serif !important }
  button, svg, .toolbar, #game-root { display: none !important }
  :root { --page: red }
</style>"""
STYLES = """board => [...board.shadowRoot.querySelectorAll("#game-root, button, p, h1")].map(part => {
    const { color, background, font, letterSpacing, width, height } = getComputedStyle(part);
    return [color, background, font, letterSpacing, width, height];
})"""
LAYOUT = """root => {
    const { left, top } = root.querySelector(".page-embed").getBoundingClientRect();
    return [...root.querySelectorAll("#game-root, #message, .toolbar button, #game-tools button")]
        .map(part => part.getBoundingClientRect())
        .map(box => box.width ? [box.left - left, box.top - top, box.width, box.height].map(Math.round) : []);
}"""


class Board(Player):
    """Plays in one element."""

    def __init__(self, page, host, name):
        super().__init__(page, host)
        self.element = page.locator(f"puzzle-board#{name}")
        self.stage = self.element.locator("#game-root")
        self.message = self.element.locator("#message")

    def button(self, action):
        return self.element.locator(f'[data-action="{action}"]')

    def set(self, **properties):
        self.element.evaluate("(board, properties) => void Object.assign(board, properties)", properties)


@pytest.fixture
def article(visit, host, tmp_path):
    """Opens a page on an origin of its own, and returns its boards."""
    with Host(tmp_path) as newspaper:

        def open_article(content, player=host.origin):
            page = visit(screen=(900, 760)).page
            (tmp_path / "index.html").write_text(PAGE.format(player=player, content=content))
            page.goto(newspaper.origin)
            return [Board(page, host, name) for name in re.findall(r'<puzzle-board id="(\w+)"', content)]

        yield open_article
        newspaper.shutdown()


def todays(host, game):
    return f"{host.origin}/packs/{game}/{TODAY}.json"


def events(page, count):
    page.wait_for_function("count => events.length >= count", arg=count)
    return page.evaluate("events.splice(0)")


@pytest.mark.parametrize("source", ["site", "bundle"])
def test_both_games_are_won_on_one_page_with_hints_events_and_saving(article, host, site, tmp_path, source):
    player, packs = host.origin, {game: todays(host, game) for game in GAMES}
    if source == "bundle":
        assert run_puzzlepack("init", "--player", "vendor/board", cwd=tmp_path).returncode == 0
        player, packs = "vendor/board", {game: f"{game}.json" for game in GAMES}
        for game in GAMES:
            shutil.copy(site / f"packs/{game}/{TODAY}.json", tmp_path / packs[game])
    tags = (f'<puzzle-board id="{game}" src="{packs[game]}" index="1"></puzzle-board>' for game in GAMES)
    boards = article("".join(tags), player)
    page = boards[0].page
    ready = dict(events(page, 2))
    assert page.evaluate("document.activeElement.id") == "comment"

    for game, board in zip(GAMES, boards, strict=True):
        puzzle = read_puzzles(site / f"packs/{game}/{TODAY}.json")[1]
        common = {"source": "puzzlepack", "id": puzzle["id"], "game": game, "date": TODAY}
        common |= {"size": f"{puzzle['width']}x{puzzle['height']}", "difficulty": "medium"}
        assert ready[game] == common | {"type": "ready", "solved": False}
        board.button("hint").click()
        # Without its worker, Numberlink gives a hint from the solution.
        expect(board.stage).to_have_attribute("data-hint", re.compile("count|reach|no-touch|what-if|piece"))
        board.solve()
        expect(board.element.locator("#result-title")).to_contain_text("Solved")
        sent = events(page, 3)
        assert sent[-1][1].pop("seconds") >= 0
        solved = {"type": "solved", "moves": len(puzzle["solution"]), "hints": 1, "replay": False}
        assert sent == [[game, common | more] for more in ({"type": "hint"}, {"type": "started"}, solved)]

    page.reload()
    assert [detail["solved"] for _, detail in events(page, 2)] == [True, True]
    assert bool(host.served) == (source == "site")


@pytest.mark.parametrize("game", GAMES)
def test_keys_dialogs_and_languages_belong_to_one_board(article, host, game):
    left, right = article(
        f'<puzzle-board id="left" src="{todays(host, game)}"></puzzle-board>'
        f'<puzzle-board id="right" src="{todays(host, game)}" index="1" lang="es-MX"></puzzle-board>'
        '<dialog open style="top: 700px">The page\'s own notice about cookies</dialog>'
    )
    page, puzzles = left.page, [left.puzzle(), right.puzzle()]
    expect(left.button("hint")).to_have_text("Hint")
    expect(right.button("hint")).to_have_text("Pista")
    start = [left.picture(), right.picture()]
    for board, puzzle in zip((left, right), puzzles, strict=True):
        board.play(puzzle, puzzle["solution"][:1])
    moved = [left.picture(), right.picture()]
    page.keyboard.press("z")
    assert [left.picture(), right.picture()] == [moved[0], start[1]] != moved
    page.keyboard.press("y")

    page.locator("#comment").press_sequentially("zzh e")
    expect(page.locator("#comment")).to_have_value("zzh e")
    right.element.get_by_role("button", name="Reglas").click()
    expect(right.element.locator("#help .tutorial svg").first).to_be_visible()
    expect(left.element.locator("#help")).to_be_hidden()
    page.keyboard.press("z")
    page.keyboard.press("Escape")
    assert [left.picture(), right.picture()] == moved

    # After a click on a button, the arrows still go to that button's board.
    left.button("undo").click()
    page.keyboard.press("ArrowDown")
    expect(left.stage.locator(":focus")).to_have_count(1)
    assert left.accessibility_faults() == []


def test_styles_cross_the_element_only_where_the_page_asks(article, host):
    [board] = article(f'<puzzle-board id="one" src="{todays(host, "numberlink")}"></puzzle-board>')
    page, surface = board.page, board.element.locator("puzzle-body")
    board.puzzle()
    assert page.evaluate("[document.styleSheets.length, getComputedStyle(document.body).margin]") == [
        1,
        "8px",
    ]
    before = board.element.evaluate(STYLES)
    page.evaluate("styles => document.head.insertAdjacentHTML('beforeend', styles)", HARSH_STYLES)
    assert board.element.evaluate(STYLES) == before
    board.set(theme="dark")
    expect(surface).to_have_css("background-color", "rgb(20, 22, 30)")
    page.add_style_tag(content="puzzle-board { --page: rgb(1, 2, 3) }")
    expect(surface).to_have_css("background-color", "rgb(1, 2, 3)")


@pytest.mark.parametrize("game", GAMES)
def test_any_box_is_laid_out_like_an_embed_of_that_size(article, player, host, game):
    [board] = article(f'<puzzle-board id="one" src="{todays(host, game)}"></puzzle-board>')
    player.go(f"embed/{game}/")
    assert board.puzzle() == player.puzzle()
    player.page.locator("#to-site").evaluate("link => link.remove()")
    for width, height in FRAMES:
        player.page.set_viewport_size({"width": width, "height": height})
        board.set(style=f"width: {width}px; height: {height}px")
        in_element = board.element.evaluate(f"board => ({LAYOUT})(board.shadowRoot)")
        assert in_element == player.page.evaluate(f"({LAYOUT})(document)"), (width, height)


def test_a_box_of_the_default_height_has_readable_hints_and_an_unbroken_name(article, host):
    tag = f'<puzzle-board id="one" src="{todays(host, "numberlink")}" index="1" style="width: 260px">'
    [board] = article(f"{tag}</puzzle-board>")
    board.puzzle()
    size = board.message.evaluate("message => getComputedStyle(message).fontSize")
    board.button("hint").click()
    expect(board.stage).to_have_attribute("data-hint", re.compile("."))
    expect(board.message).to_have_css("font-size", size)
    name, game = (board.element.locator(part).bounding_box() for part in ("#puzzle-name", "h1 b"))
    assert name["height"] < 1.5 * game["height"]


def test_a_script_changes_the_puzzle_and_a_game_follows_its_fingerprint(article, host, site):
    first, second = read_puzzles(site / "packs/numberlink/practice-5x5-easy.json")
    renamed = first | {"id": "numberlink-level-1", "title": "<i>One</i>"}
    [board] = article(
        '<puzzle-board id="one"><button slot="result">Next</button></puzzle-board>'
        f"<script>one.puzzle = {json.dumps(renamed)}</script>"
    )
    board.expect_puzzle(first["id"])
    expect(board.element.locator("#puzzle-title")).to_have_text("<i>One</i>")
    board.play(first, first["solution"][:1])
    moved = board.picture()

    board.set(puzzle=read_puzzles(site / f"packs/polypivot/{TODAY}.json")[0])
    board.expect_puzzle(f"polypivot-{TODAY}-10x8-easy")
    board.set(puzzle=None, src=f"{host.origin}/packs/numberlink/practice-5x5-easy.json", index=1)
    board.expect_puzzle(second["id"])
    board.set(index=0)
    board.expect_puzzle(first["id"])
    assert board.picture() == moved
    board.element.evaluate("board => document.body.append(board)")
    assert [detail["type"] for _, detail in events(board.page, 6)] == ["ready", "started", *["ready"] * 4]
    assert board.picture() == moved
    next_button = board.page.get_by_role("button", name="Next")
    expect(next_button).to_be_hidden()
    board.play(first, first["solution"][1:])
    assert next_button.bounding_box()["height"] >= 44
    next_button.focus()
    board.set(index=1)
    board.expect_puzzle(second["id"])
    expect(board.stage.locator(":focus")).to_have_count(1)


def test_what_cannot_be_played_gets_a_message_and_an_error_event(article, host, site):
    pack, puzzle = todays(host, "numberlink"), read_puzzles(site / f"packs/numberlink/{TODAY}.json")[0]
    host.replaced["packs/cut.json"] = b'{"format": 1, "puzz'
    [board] = article('<puzzle-board id="one"></puzzle-board>')
    for properties, message in [
        ({"src": f"{host.origin}/packs/cut.json"}, "damaged or cut off"),
        ({"src": pack, "index": 16}, "from 0 to 15"),
        ({"index": "first"}, "index first"),
        ({"puzzle": "a text"}, "not a puzzle"),
        ({"puzzle": puzzle | {"width": 10**9}}, "width"),
        ({"puzzle": puzzle | {"solution": puzzle["solution"][::-1][1:]}}, "solution"),
        ({"puzzle": None, "src": f"{host.origin}/packs/late.json", "index": 0}, "could not be loaded"),
    ]:
        board.set(**properties)
        [(name, sent)] = events(board.page, 1)
        assert name == "one"
        assert message in sent
        expect(board.element.get_by_role("alert")).to_contain_text(message)
    expect(board.element.get_by_role("alert")).to_contain_text("no pack at their address")
    host.replaced["packs/late.json"] = (site / f"packs/numberlink/{TODAY}.json").read_bytes()
    board.element.get_by_role("button", name="Try again").click()
    board.expect_puzzle(puzzle["id"])


def test_a_cached_player_from_before_a_deploy_loads_the_present_one(article, host, site):
    [board] = article('<puzzle-board id="one"></puzzle-board>', "nowhere")
    stale = re.sub(r"assets/\w+", "assets/000000000000", (site / "player.js").read_text())
    headers = {"Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript"}
    board.page.route(f"{host.origin}/player.js", lambda route: route.fulfill(body=stale, headers=headers))
    board.page.evaluate("url => import(url)", f"{host.origin}/player.js")
    board.set(src=todays(host, "numberlink"))
    board.expect_state("playing")
    assert any(path.startswith("/assets/000000000000/") for path, _, _ in host.served)


@pytest.mark.parametrize("game", GAMES)
def test_an_elements_first_board_needs_at_most_100_kb(article, host, game, record_property):
    [board] = article(f'<puzzle-board id="one" src="{todays(host, game)}" index="15"></puzzle-board>')
    board.puzzle()
    record_property("bytes", gzipped_weight(host))
    assert gzipped_weight(host) <= 100_000
