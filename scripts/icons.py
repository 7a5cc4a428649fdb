"""Draws the PNG icons and the share card from icon.svg: `python -m scripts.icons [ICONS_FOLDER]`."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from pipeline.support.resources import packaged
from tests.browser.chromium import launch

NAVY = "#262b52"
# Width, height and the icon's size. Launchers crop icons to a circle, so each has a margin.
PICTURES = {
    "icon-192.png": (192, 192, 168),
    "icon-512.png": (512, 512, 420),
    "share-card.png": (1200, 630, 560),
}


def main(folder: Path) -> None:
    icon = (folder / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (width, height, size) in PICTURES.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(
                f'<body style="display:grid;place-content:center;height:100vh;margin:0;background:{NAVY}">'
                f'<div style="display:grid;width:{size}px">{icon}</div>'
            )
            page.screenshot(path=folder / name)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else packaged("site_template") / "assets" / "icons")
