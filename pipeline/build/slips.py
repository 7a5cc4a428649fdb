"""Catches an operator's slips, by what the site's last calendar says. A day once made is made for good."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from pydantic import ValidationError

from pipeline import dates
from pipeline.build.orders import Order
from pipeline.config.load import USUAL_FILE
from pipeline.errors import BadInput
from pipeline.packs.calendar import CALENDAR_PATH, Calendar


def refuse_wrong_folder(out: Path) -> None:
    """For a build that was given no config. A scheduled job that starts in another folder finds none."""
    if not USUAL_FILE.exists() and _last_calendar(out).own_seed:
        raise BadInput(
            f"{out} was built with a seed of its own, and there is no {USUAL_FILE} here. "
            "Run this in the site's folder, or name its config with --config."
        )


def lost_days(out: Path, orders: Sequence[Order], today: date) -> Iterator[str]:
    """Notes on days that players may have seen, and that are about to be made as if they were new."""
    for game, calendar in _last_calendar(out).games.items():
        begun = (
            order.day
            for order in orders
            if order.recipe.game_name == game and order.day and order.day <= today + dates.DAY
        )
        lost = (day for day in begun if any(span.first <= day <= span.last for span in calendar.ranges))
        for first, last in dates.runs(lost):
            yield (
                f"{game}: the archive has lost {dates.describe(first, last)}, which the site had published. "
                "The puzzles made now are the same only if the config is."
            )


def _last_calendar(out: Path) -> Calendar:
    try:
        return Calendar.model_validate_json((out / CALENDAR_PATH).read_bytes())
    except (OSError, ValidationError):
        return Calendar(games={})
