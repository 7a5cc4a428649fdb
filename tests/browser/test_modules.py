"""Importing a module does nothing, so any page can show a board."""

import pytest
from playwright.sync_api import expect

from tests.browser.built import GAMES, TODAY, read_puzzles
from tests.browser.player import Player

# Records every use of the page, its storage, its timers or the network, even one whose error is caught.
IMPORT_WATCHED = """async urls => {
    const uses = [];
    const watch = (owner, name) => {
        const property = Object.getOwnPropertyDescriptor(owner, name);
        if (!property.configurable || name === "constructor") return;
        for (const kind of ["get", "set", "value"].filter(kind => typeof property[kind] === "function")) {
            const real = property[kind];
            property[kind] = function (...values) {
                uses.push(name);
                return real.apply(this, values);
            };
        }
        Object.defineProperty(owner, name, property);
    };
    for (const { prototype } of [Document, Node, EventTarget, Storage, Navigator, History])
        for (const name of Object.getOwnPropertyNames(prototype)) watch(prototype, name);
    for (const name of ["localStorage", "sessionStorage", "fetch", "matchMedia", "setTimeout", "setInterval"])
        watch(window, name);
    const faults = {};
    for (const url of urls) {
        await import(url).catch(error => uses.push(String(error)));
        if (uses.length) faults[url] = uses.splice(0);
    }
    return faults;
}"""
BARE_PAGE = """<!doctype html>
<style>
  section { float: left; width: 400px; }
  [data-part="game-root"], [data-part="game-root"] > svg { width: 400px; height: 400px; }
</style>
<section><div data-part="game-root"></div><p data-part="message"></p><dl data-part="meters"></dl></section>
<section><div data-part="game-root"></div></section>
"""
MOUNT_BOARDS = """async ({ assets, name, boards }) => {
    const { Session } = await import(`${assets}/shell/play/session.js`);
    const { setUpToolbar } = await import(`${assets}/shell/play/toolbar.js`);
    const { Store } = await import(`${assets}/shell/storage.js`);
    const { Words } = await import(`${assets}/shell/words.js`);
    const { parseId } = await import(`${assets}/shell/ids.js`);
    const { default: game } = await import(`${assets}/games/${name}/game.js`);
    window.wins = [];
    for (const [index, { puzzle, strings, language }] of boards.entries()) {
        const root = document.querySelectorAll("section")[index];
        const home = { root, words: new Words(strings, language), store: new Store(language) };
        const session = new Session(home, game, { puzzle, slot: parseId(puzzle.id) });
        session.onWin = () => wins.push(language);
        setUpToolbar(root, action => session.perform(action));
    }
}"""


def assets_of(site):
    [folder] = (site / "assets").iterdir()
    return folder


def open_bare_page(player, content):
    player.host.replaced["bare.html"] = content.encode()
    player.go("bare.html")


def test_only_a_pages_entry_does_anything_on_import(player, site):
    modules = sorted(f"/{path.relative_to(site).as_posix()}" for path in assets_of(site).rglob("*.js"))
    others = [module for module in modules if "/shell/pages/" not in module]
    plain = next(module for module in modules if module.endswith("/shell/pages/plain.js"))
    open_bare_page(player, "<!doctype html>")
    faults = player.page.evaluate(IMPORT_WATCHED, [*others, plain])
    assert len(others) > 40
    assert list(faults) == [plain], faults
    assert faults[plain][0] == "getElementById"


@pytest.mark.parametrize("game", GAMES)
def test_a_bare_page_shows_two_boards_each_with_its_own_words_store_and_keys(visit, site, game):
    player = visit(screen=(900, 640))
    puzzle = read_puzzles(site / f"packs/{game}/{TODAY}.json")[0]
    boards = []
    for language, folder in [("es", "es/"), ("en", "")]:
        player.go(f"{folder}downloads/")
        strings = player.page.locator("#site-data").evaluate("data => JSON.parse(data.textContent).strings")
        boards.append({"puzzle": puzzle, "strings": strings, "language": language})
    assets = f"/assets/{assets_of(site).name}"
    open_bare_page(player, f'{BARE_PAGE}<link rel="stylesheet" href="{assets}/games/{game}/board.css">')
    player.page.evaluate(MOUNT_BOARDS, {"assets": assets, "name": game, "boards": boards})
    left, right = (Player(player.page, player.host) for _ in boards)
    left.stage, right.stage = player.page.locator('[data-part="game-root"]').all()
    expect(player.page.locator('[data-part="message"]')).to_contain_text(boards[0]["strings"][f"{game}.goal"])

    start = left.picture()
    left.play(puzzle, puzzle["solution"][:1])
    moved = left.picture()
    assert moved != start == right.picture()
    right.play(puzzle, puzzle["solution"][:1])
    player.page.keyboard.press("z")
    assert (left.picture(), right.picture()) == (moved, start)
    right.play(puzzle, puzzle["solution"])
    right.expect_state("solved")
    assert left.picture() == moved
    assert player.page.evaluate("[wins, Object.keys(localStorage).sort()]") == [
        ["en"],
        [f"puzzlepack:1:en#solved:{puzzle['id']}", f"puzzlepack:1:es#playing:{puzzle['id']}"],
    ]
