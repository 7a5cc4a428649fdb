"""How many days of puzzles a site has left, by the calendar that its players get."""

import http.client
import re
import urllib.request
from datetime import date
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError

from pydantic import ValidationError

from pipeline import dates
from pipeline.errors import BadInput
from pipeline.files import read_bytes, read_stream
from pipeline.packs.calendar import CALENDAR_PATH, Calendar, Range
from pipeline.packs.format import MAX_BYTES, daily_path, parse_pack

TIMEOUT_SECONDS = 20
DAYS_LOOKED_FOR = 31  # whose packs must really be there and whole, since an upload can stop halfway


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

    def read(self, path: str) -> bytes | None:
        file = Path(self.root, path)
        return read_bytes(file, MAX_BYTES) if file.is_file() else None


class LiveSite:
    def __init__(self, url: str) -> None:
        self.root = re.split("[?#]", url)[0].removesuffix("index.html").rstrip("/")

    def read(self, path: str) -> bytes | None:
        url, headers = f"{self.root}/{path}", {"Cache-Control": "no-cache", "User-Agent": "puzzlepack"}
        try:
            request = urllib.request.Request(url, headers=headers)
            with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
                return read_stream(response, url, MAX_BYTES)
        except (OSError, ValueError, http.client.HTTPException) as error:
            if isinstance(error, HTTPError) and error.code == http.client.NOT_FOUND:
                return None
            raise BadInput(f"{url}: can't be fetched: {error}") from error


def site_status(place: str, today: date) -> Status:
    site = LiveSite(place) if re.match(r"https?://", place, re.IGNORECASE) else Folder(place)
    data = site.read(CALENDAR_PATH)
    if data is None:
        lack = "gives 404" if isinstance(site, LiveSite) else "is missing (a URL begins with https://)"
        raise BadInput(f"{site.root} is not a built site: {CALENDAR_PATH} {lack}")
    try:
        calendar = Calendar.model_validate_json(data)
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise BadInput(f"{site.root}/{CALENDAR_PATH}: not the calendar of a puzzle site: {cause}") from error
    # A start that was moved later doesn't take back the days that are built.
    built = [span.first for own in calendar.games.values() for span in own.ranges]
    opening = calendar.start and min([calendar.start, *built])
    launch = opening if opening and opening > today else None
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
        if not _has_pack(site, game, day):
            return day - dates.DAY if day > first else None
    return last


def _has_pack(site: Folder | LiveSite, game: str, day: date) -> bool:
    data = site.read(path := daily_path(game, day))
    try:
        return data is not None and parse_pack(data, path).date == day
    except BadInput:
        return False
