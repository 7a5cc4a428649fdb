"""The built site with other settings or another calendar, at the cost of no build."""

import json
from dataclasses import replace

from pipeline.site.model import Site
from pipeline.site.pages import page_files
from tests.browser.built import GAMES

SITE = Site("Daily Puzzles", None, ("en", "es"), None, None, GAMES, ())


def serve_pages(host, **changes):
    host.replaced |= page_files(replace(SITE, **changes))


def serve_days(host, *spans):
    """Each span is a first and a last day."""
    calendar = json.loads((host.sites["/"] / "packs/calendar.json").read_text())
    for game in calendar["games"].values():
        game["ranges"] = [game["ranges"][0] | {"from": first, "to": last} for first, last in spans]
    host.replaced["packs/calendar.json"] = json.dumps(calendar).encode()
