"""Plays dist/ in Firefox and WebKit. It needs more than `make test` installs, so `make engines` runs it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.built import read_puzzles
from tests.browser.host import Host
from tests.support import ROOT

SITE = ROOT / "dist"
TIMEOUT_SECONDS = 60
CELL_CENTRES = """
    const toScreen = document.querySelector("#game-root svg").getScreenCTM();
    return arguments[0]
        .map(([x, y]) => new DOMPoint(x + 0.5, y + 0.5).matrixTransform(toScreen))
        .map(({ x, y }) => [Math.round(x), Math.round(y)]);
"""
IS_STORED = """
    const [paths, done] = arguments;
    Promise.all(paths.map((path) => caches.match(path, { ignoreVary: true })))
        .then((found) => done(found.every(Boolean) && navigator.serviceWorker.controller !== null));
"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed; docs/internals/testing.md says what `make engines` needs"
    return str(found)


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def screen():
    """WebKit has no headless mode."""
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def webkit(screen):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | {"DISPLAY": screen})
    with webdriver.WebKitGTK(options, service) as driver:
        yield driver


class Player:
    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin

    def wait_for(self, selector):
        return self.wait_until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def wait_until(self, condition, what):
        return WebDriverWait(self.driver, TIMEOUT_SECONDS, 0.05).until(lambda _: condition(), what)

    def open(self, game, level):
        """Opens today's puzzle, and returns it with its pack's path."""
        self.driver.get(f"{self.origin}/{game}/?difficulty={level}")
        shown = self.wait_for(f"#game-root[data-puzzle-id$='{level}']").get_attribute("data-puzzle-id")
        day = re.search(r"\d{4}-\d\d-\d\d", shown)[0]
        pack = f"packs/{game}/{day}.json"
        return next(puzzle for puzzle in read_puzzles(SITE / pack) if puzzle["id"] == shown), f"/{pack}"

    def win(self, puzzle):
        self.wait_for("#game-root[data-state='playing']")
        assert not self.wait_for("#old-browser").is_displayed()
        self.wait_for("[data-action='hint']").click()
        self.wait_for("#game-root[data-hint]:not([data-hint='solution'])")
        for move in puzzle["solution"]:
            self.drag(move) if "pairs" in puzzle else self.turn(*move)
        self.wait_for("#game-root[data-state='solved']")

    def drag(self, cells):
        actions = ActionChains(self.driver, duration=0)
        mouse = actions.w3c_actions.pointer_action
        first, *rest = self.driver.execute_script(CELL_CENTRES, cells)
        mouse.move_to_location(*first).pointer_down()
        for point in rest:
            mouse.move_to_location(*point)
        mouse.pointer_up()
        actions.perform()

    def turn(self, piece, pivot, turn):
        screw = self.wait_for(f"[data-piece='{piece}'][data-pivot='{pivot}']")
        self.driver.execute_script("arguments[0].focus()", screw)
        ActionChains(self.driver).send_keys("e" if turn == 1 else "q").perform()


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_each_game_is_won_online_and_then_with_the_server_gone(engine, request):
    driver, games = request.getfixturevalue(engine), ("numberlink", "polypivot")
    driver.set_window_size(1000, 900)
    with Host(SITE) as host:
        player, needed = Player(driver, host.origin), ["/packs/calendar.json"]
        for game in games:
            puzzle, pack = player.open(game, "easy")
            player.win(puzzle)
            needed.append(pack)
        player.wait_until(lambda: driver.execute_async_script(IS_STORED, needed), "the offline copy")
        host.is_down = True  # this closes the connections that are still open
        host.shutdown()

    for game in games:
        player.win(player.open(game, "medium")[0])
        player.open(game, "easy")
        player.wait_for("#game-root[data-state='solved']")
