"""What a player does and sees, as methods. All but `play` and `solve` use only real input events."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import CDPSession, Locator, Page, expect

from tests.browser.built import SIZES, TODAY, read_puzzles
from tests.browser.host import Host
from tests.support import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
ARROW = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}

# Real input waits for a frame at each event, which makes a whole solution take over a second.
PLAY_BY_SCRIPT = """(stage, { moves, isNumberlink }) => {
    const board = stage.querySelector("svg");
    const point = (type, [x, y]) => {
        const at = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(board.getScreenCTM());
        const options = { clientX: at.x, clientY: at.y, pointerId: 1, isPrimary: true, bubbles: true };
        board.dispatchEvent(new PointerEvent(type, options));
    };
    const draw = cells => {
        cells.forEach((cell, index) => point(index ? "pointermove" : "pointerdown", cell));
        point("pointerup", cells.at(-1));
    };
    const turn = ([piece, pivot, direction]) => board
        .querySelector(`[data-piece="${piece}"][data-pivot="${pivot}"]`)
        .dispatchEvent(new KeyboardEvent("keydown", { key: direction === 1 ? "e" : "q", bubbles: true }));
    moves.forEach(isNumberlink ? draw : turn);
}"""


def corners(path: list[list[int]]) -> list[list[int]]:
    """The ends of a path and the cells where it turns. A quick pointer reports no more than these."""
    triples = zip(path, path[1:], path[2:], strict=False)
    turns = [cell for before, cell, after in triples if before[0] != after[0] and before[1] != after[1]]
    return [path[0], *turns, path[-1]]


class Player:
    def __init__(self, page: Page, host: Host, prefix: str = "/") -> None:
        self.page = page
        self.host = host
        self.prefix = prefix
        self.stage = page.locator("#game-root.game-stage")
        self.message = page.locator("#message")

    def go(self, path: str = "") -> None:
        self.page.goto(self.host.origin + self.prefix + path)

    def open(self, game: str, size: str | None = None, level: str = "easy", **query: str) -> dict:
        self.go(f"{game}/?" + urlencode({"size": size or SIZES[game][0], "difficulty": level, **query}))
        return self.puzzle()

    def open_where(self, game: str, size: str, find: Callable[[dict], Iterator]) -> Any:
        """Opens the first released puzzle in which `find` finds something, and returns that."""
        for pack in sorted(self.host.sites[self.prefix].glob(f"packs/{game}/*.json")):
            for puzzle in read_puzzles(pack) if pack.stem <= TODAY else []:
                if size in puzzle["id"] and (found := next(find(puzzle), None)):
                    self.open(game, size, puzzle["difficulty"], date=pack.stem)
                    return found
        raise AssertionError("no built puzzle suits this test")

    def begin(self, game: str, *choice: str, **query: str) -> dict:
        """Opens a puzzle and makes its first move."""
        puzzle = self.open(game, *choice, **query)
        self.play(puzzle, puzzle["solution"][:1])
        return puzzle

    def reload(self) -> dict:
        self.page.reload()
        return self.puzzle()

    def second_tab(self, prefix: str | None = None) -> "Player":
        return Player(self.page.context.new_page(), self.host, prefix or self.prefix)

    def puzzle(self) -> dict:
        """The pack's entry for the puzzle on the stage."""
        shown = self.stage.locator("xpath=self::*[@data-puzzle-id]").get_attribute("data-puzzle-id")
        game, day, choice = re.match(r"(\w+)-(\d{4}-\d\d-\d\d)?-?(\d+x\d+-[a-z]+)", shown).groups()
        # A practice puzzle may be in a practice pack or in a retired one.
        packs = self.host.sites[self.prefix].glob(f"packs/{game}/{day or '*-' + choice}.json")
        return next(puzzle for pack in packs for puzzle in read_puzzles(pack) if puzzle["id"] == shown)

    def on_stage(self, script: str, argument: object = None) -> Any:
        """Calls a script with the stage. This takes one round trip, where `Locator.evaluate` takes three."""
        return self.stage.evaluate_all(f"([stage], argument) => ({script})(stage, argument)", argument)

    def expect_puzzle(self, puzzle_id: str) -> None:
        expect(self.stage).to_have_attribute("data-puzzle-id", puzzle_id)

    def expect_state(self, state: str) -> None:
        expect(self.stage).to_have_attribute("data-state", state)

    def button(self, action: str) -> Locator:
        return self.page.locator(f'[data-action="{action}"]')

    def new_game(self) -> dict:
        before = self.puzzle()["id"]
        self.button("new").click()
        expect(self.stage).not_to_have_attribute("data-puzzle-id", before)
        return self.puzzle()

    def hint(self) -> None:
        """Asks for a hint, and waits until it shows."""
        self.button("hint").click()
        expect(self.stage.locator(":scope[data-hint] .polypivot, .hint *").first).to_be_attached()

    def open_dialog(self, name: str) -> Locator:
        self.page.locator(f'[data-opens="{name}"]:visible').click()
        return self.page.locator(f"dialog#{name}")

    def statistics(self, game: str) -> dict[str, int]:
        rows = self.open_dialog("stats").locator(f'[data-game="{game}"] dl div')
        figures = rows.evaluate_all(
            "rows => rows.map(row => [...row.children].map(part => part.textContent))"
        )
        self.page.keyboard.press("Escape")
        return {label: int(value) for label, value in figures}

    def accessibility_faults(self, colours_only: bool = False) -> list[str]:
        """What axe-core finds on the page. Its colour rules are the only ones that depend on the theme."""
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(path=AXE)
        colour_rules = {"runOnly": ["color-contrast", "link-in-text-block"]}
        all_rules = {"rules": {"target-size": {"enabled": True}}}
        return self.page.evaluate(
            """async options => {
                const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
                return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
            }""",
            colour_rules if colours_only else all_rules,
        )

    def set_time(self, moment: str) -> None:
        self.page.clock.set_system_time(datetime.fromisoformat(moment))

    def stop_the_clock(self) -> None:
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)
        self.page.clock.run_for(1000)

    def seconds_shown(self) -> int:
        minutes, seconds = self.page.locator("#time").text_content().split(":")
        return int(minutes) * 60 + int(seconds)

    def set_hidden(self, hidden: bool) -> None:
        """Headless Chromium never hides a page by itself."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def point(self, cell: list[float]) -> tuple[float, float]:
        """Where a cell's centre is on the screen."""
        return self.points([cell])[0]

    def points(self, cells: list[list[float]]) -> list[tuple[float, float]]:
        return self.on_stage(
            """(stage, cells) => {
                const toScreen = stage.querySelector("svg").getScreenCTM();
                return cells
                    .map(([x, y]) => new DOMPoint(x + 0.5, y + 0.5).matrixTransform(toScreen))
                    .map(({ x, y }) => [x, y]);
            }""",
            cells,
        )

    @cached_property
    def _devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def set_text_size(self, pixels: int) -> None:
        """Changes the browser's font size setting. The default is 16."""
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        has_changed = "pixels => getComputedStyle(document.documentElement).fontSize === `${pixels}px`"
        self.page.wait_for_function(has_changed, arg=pixels)

    def touch(self, phase: str, *fingers: tuple[float, float]) -> None:
        """`phase` is Start, Move, End or Cancel. Start and Move name every finger that is down."""
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    def solve(self) -> dict:
        puzzle = self.puzzle()
        self.play(puzzle, puzzle["solution"])
        self.expect_state("solved")
        return puzzle

    def play(self, puzzle: dict, moves: list) -> None:
        """Makes moves in either game. The last is made by real input, and the others by scripted events."""
        self.page.bring_to_front()
        if len(moves) > 1:
            self.on_stage(PLAY_BY_SCRIPT, {"moves": moves[:-1], "isNumberlink": "pairs" in puzzle})
        for move in moves[-1:]:
            if "pairs" in puzzle:
                self.drag(corners(move))
            else:
                self.turn(*move)

    def picture(self) -> list:
        """The lines or pieces on the stage, to compare one position with another."""
        shapes = self.stage.locator(".line .core, .body")
        return shapes.evaluate_all("shapes => shapes.map(shape => shape.getAttribute('d'))")

    # Numberlink

    def drag(self, cells: list[list[float]], release: bool = True) -> None:
        first, *rest = self.points(cells)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        if release:
            self.page.mouse.up()

    def swipe(self, cells: list[list[float]], release: bool = True) -> None:
        for step, point in enumerate(self.points(cells)):
            self.touch("Move" if step else "Start", point)
        if release:
            self.touch("End")

    def filled(self) -> dict[tuple[int, int], int]:
        """The number of the pair that fills each cell."""
        cells = self.stage.locator("[data-x][data-pair]").evaluate_all(
            "cells => cells.map(({ dataset: { x, y, pair } }) => [x, y, pair].map(Number))"
        )
        return {(x, y): pair for x, y, pair in cells}

    def press_arrows(self, start: list[int], end: list[int]) -> None:
        (x, y), (goal_x, goal_y) = start, end
        for key in [ARROW[1 if goal_x > x else -1, 0]] * abs(goal_x - x):
            self.page.keyboard.press(key)
        for key in [ARROW[0, 1 if goal_y > y else -1]] * abs(goal_y - y):
            self.page.keyboard.press(key)

    def tab_to_board(self) -> None:
        for _ in range(20):
            self.page.keyboard.press("Tab")
            if self.stage.locator(":focus").count():
                return
        raise AssertionError("Tab never reaches the board")

    # PolyPivot

    def screw(self, piece: int, pivot: int) -> Locator:
        return self.stage.locator(f'[data-piece="{piece}"][data-pivot="{pivot}"]')

    def turn(self, piece: int, pivot: int, turn: int) -> None:
        self.screw(piece, pivot).focus()
        self.page.keyboard.press("e" if turn == 1 else "q")

    def screw_cells(self) -> dict[tuple[int, int], tuple[int, int]]:
        """The cell of each (piece, pivot)."""
        screws = self.stage.locator("[data-piece]").evaluate_all(
            """screws => screws.map(({ dataset, transform }) => {
                const { e, f } = transform.baseVal[0].matrix;
                return [Number(dataset.piece), Number(dataset.pivot), Math.floor(e), Math.floor(f)];
            })"""
        )
        return {(piece, pivot): (x, y) for piece, pivot, x, y in screws}

    def selected(self) -> tuple[int, int] | None:
        found = self.stage.locator("[data-piece].selected").evaluate_all(
            "screws => screws.map(({ dataset }) => [Number(dataset.piece), Number(dataset.pivot)])"
        )
        return tuple(found[0]) if found else None

    def moves(self) -> int:
        return int(self.page.locator("#meters dd").first.text_content().split()[0])
