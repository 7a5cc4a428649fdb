"""How many days of puzzles a site has left, by the calendar that its players get."""

import http.client
import re
import urllib.request
from datetime import date
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError

from pydantic import BaseModel, Field, ValidationError

from pipeline import dates
from pipeline.errors import BadInput
from pipeline.files import read_bytes, read_stream
from pipeline.packs.format import daily_path
from pipeline.packs.index import CALENDAR_PATH

MAX_BYTES = 2_000_000
TIMEOUT_SECONDS = 20
DAYS_LOOKED_FOR = 31  # whose files must really be there, since an upload can stop halfway


class Range(BaseModel):
    first: date = Field(alias="from")
    last: date = Field(alias="to")


class GameCalendar(BaseModel):
    ranges: list[Range]
    enabled: bool = True


class Calendar(BaseModel):
    start: date | None = None
    games: dict[str, GameCalendar]


class Supply(NamedTuple):
    game: str
    enabled: bool
    last: date | None  # the end of the unbroken run from today; None if today has no pack


class Status(NamedTuple):
    launch: date | None  # if it is still to come
    supplies: list[Supply]


class Folder:
    def __init__(self, root: str) -> None:
        self.root = root

    def read(self, path: str) -> bytes:
        if not self.has(path):
            raise BadInput(f"{self.root} is not a built site: it has no {path}")
        return read_bytes(Path(self.root, path), MAX_BYTES)

    def has(self, path: str) -> bool:
        return Path(self.root, path).is_file()


class LiveSite:
    def __init__(self, url: str) -> None:
        self.root = re.split("[?#]", url)[0].removesuffix("index.html").rstrip("/")

    def read(self, path: str) -> bytes:
        data = self._ask("GET", path)
        if data is None:
            raise BadInput(f"{self.root} is not a built site: {path} gives 404")
        return data

    def has(self, path: str) -> bool:
        return self._ask("HEAD", path) is not None

    def _ask(self, method: str, path: str) -> bytes | None:
        url, headers = f"{self.root}/{path}", {"Cache-Control": "no-cache", "User-Agent": "puzzlepack"}
        try:
            request = urllib.request.Request(url, headers=headers, method=method)
            with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
                return read_stream(response, url, MAX_BYTES)
        except (OSError, ValueError, http.client.HTTPException) as error:
            if isinstance(error, HTTPError) and error.code == http.client.NOT_FOUND:
                return None
            raise BadInput(f"{url}: can't be fetched: {error}") from error


def site_status(place: str, today: date) -> Status:
    site = LiveSite(place) if re.match(r"https?://", place, re.IGNORECASE) else Folder(place)
    try:
        calendar = Calendar.model_validate_json(site.read(CALENDAR_PATH))
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise BadInput(f"{site.root}/{CALENDAR_PATH}: not the calendar of a puzzle site: {cause}") from error
    launch = calendar.start if calendar.start and calendar.start > today else None
    supplies = [
        Supply(game, own.enabled, _last_day(site, game, own.ranges, launch or today))
        for game, own in calendar.games.items()
    ]
    return Status(launch, supplies)


def _last_day(site: Folder | LiveSite, game: str, ranges: list[Range], first: date) -> date | None:
    wanted, last = first, None
    for stretch in sorted(ranges, key=lambda stretch: stretch.first):
        if stretch.first <= wanted <= stretch.last < date.max:
            wanted, last = stretch.last + dates.DAY, stretch.last
    for day in dates.days(first, last)[:DAYS_LOOKED_FOR] if last else []:
        if not site.has(daily_path(game, day)):
            return day - dates.DAY if day > first else None
    return last
