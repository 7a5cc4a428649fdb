"""How many days of puzzles a site has left, by the calendar that its players get."""

import http.client
import re
import urllib.request
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field, ValidationError

from pipeline import dates
from pipeline.errors import BadInput
from pipeline.files import read_bytes, read_stream
from pipeline.packs.index import CALENDAR_PATH

MAX_BYTES = 2_000_000
TIMEOUT_SECONDS = 20


class Range(BaseModel):
    first: date = Field(alias="from")
    last: date = Field(alias="to")


class GameCalendar(BaseModel):
    ranges: list[Range]
    enabled: bool = True


class Calendar(BaseModel):
    games: dict[str, GameCalendar]


class Supply(NamedTuple):
    game: str
    enabled: bool
    last: date | None  # the end of the unbroken run from today; None if today has no pack


def supplies(site: str, today: date) -> list[Supply]:
    name, data = _fetch(site) if re.match(r"https?://", site, re.IGNORECASE) else _read(Path(site))
    try:
        calendar = Calendar.model_validate_json(data)
    except ValidationError as error:
        raise BadInput(f"{name}: not the calendar of a puzzle site: {error.errors()[0]['msg']}") from error
    return [Supply(game, own.enabled, _last_day(own.ranges, today)) for game, own in calendar.games.items()]


def _last_day(ranges: list[Range], today: date) -> date | None:
    """Before launch day, the run that counts is the first."""
    wanted, last = max(today, min((stretch.first for stretch in ranges), default=today)), None
    for stretch in sorted(ranges, key=lambda stretch: stretch.first):
        if stretch.first <= wanted <= stretch.last < date.max:
            wanted, last = stretch.last + dates.DAY, stretch.last
    return last


def _read(folder: Path) -> tuple[str, bytes]:
    path = folder / CALENDAR_PATH
    if not path.is_file():
        raise BadInput(f"{folder} is not a built site: it has no {CALENDAR_PATH}")
    return str(path), read_bytes(path, MAX_BYTES)


def _fetch(site: str) -> tuple[str, bytes]:
    url = f"{re.split('[?#]', site)[0].removesuffix('index.html').rstrip('/')}/{CALENDAR_PATH}"
    try:
        request = urllib.request.Request(
            url, headers={"Cache-Control": "no-cache", "User-Agent": "puzzlepack"}
        )
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            return url, read_stream(response, url, MAX_BYTES)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise BadInput(f"{url}: can't be fetched: {error}") from error
