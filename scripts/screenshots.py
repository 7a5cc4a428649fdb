"""Takes the README's pictures from a default site built today: `python -m scripts.screenshots DIR`."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.host import Host
from tests.browser.player import Player

IMAGES = Path(__file__).parents[1] / "docs" / "images"
# The theme, the puzzle, and how much of its solution is played.
SCENES = {
    "numberlink": ("light", "7x7", "medium", 0.7),
    "polypivot": ("dark", "10x8", "medium", 0.6),
}


def main(site: Path) -> None:
    with sync_playwright() as playwright, Host(site) as host:
        browser = launch(playwright)
        for game, (theme, size, level, share) in SCENES.items():
            page = browser.new_page(
                viewport={"width": 880, "height": 520}, color_scheme=theme, reduced_motion="reduce"
            )
            player = Player(page, host)
            puzzle = player.open(game, size, level)
            player.play(puzzle, puzzle["solution"][: int(len(puzzle["solution"]) * share)])
            page.screenshot(path=IMAGES / f"{game}.png")
        host.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "dist"))
