"""What a page's own scripts and a game's own settings get from the shell."""

import pytest
from playwright.sync_api import expect

from tests.browser.built import GAMES, SIZES, TODAY
from tests.browser.saved import export, import_file

LISTEN = "window.events = []; addEventListener('puzzlepack', ({ detail }) => events.push(detail))"
ADD_SWITCH = """
import game from "./game.js?original";
export default { ...game, switches: ["test"], mount: (host) => game.mount((window.host = host)) };
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_board_sends_each_event_once(player, game):
    player.page.add_init_script(LISTEN)
    puzzle = player.open(game)
    player.hint()
    player.page.wait_for_function("events.length === 2")
    player.play(puzzle, puzzle["solution"][:1])
    player.button("undo").click()
    player.solve()
    events = player.page.evaluate("events")
    assert events[-1].pop("seconds") >= 0
    common = {"source": "puzzlepack", "id": puzzle["id"], "game": game, "date": TODAY}
    common |= {"size": SIZES[game][0], "difficulty": "easy"}
    assert events == [
        common | {"type": "ready", "solved": False},
        common | {"type": "hint"},
        common | {"type": "started"},
        common | {"type": "solved", "moves": len(puzzle["solution"]), "hints": 1, "replay": False},
    ]


def test_a_games_switch_is_off_at_first_and_is_saved_and_exported(visit, host, site):
    page = (site / "polypivot/index.html").read_text(encoding="utf-8")
    labelled = page.replace('"strings":{', '"strings":{"polypivot.switch.test":"Try it",')
    host.replaced["polypivot/index.html"] = labelled.encode()
    first, second = visit(), visit()
    for player in (first, second):
        player.page.route(
            "**/game.js", lambda route: route.fulfill(body=ADD_SWITCH, content_type="text/javascript")
        )
        player.open("polypivot")
        assert player.page.evaluate("host.isOn('test')") is False
    first.open_dialog("settings").get_by_label("Try it").check()
    assert first.page.evaluate("host.isOn('test')") is True
    first.reload()
    import_file(second, export(first))
    assert second.page.evaluate("host.isOn('test')") is True
    expect(second.open_dialog("settings").get_by_label("Try it")).to_be_checked()
