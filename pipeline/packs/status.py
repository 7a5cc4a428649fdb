"""How many days of puzzles a site has left, by the calendar that its players get."""

import re
import time
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import BadInput, CheckFailed, PuzzlepackError
from pipeline.packs.calendar import CALENDAR_PATH, Calendar, GameCalendar, parse_calendar
from pipeline.packs.format import daily_path, parse_pack
from pipeline.packs.index import INDEX_PATH
from pipeline.packs.sources import Folder, Source, is_page, open_site
from pipeline.support import dates
from pipeline.support.progress import Progress

DAYS_LOOKED_FOR = 31  # whose packs must really be there and whole, since an upload can stop halfway
SECONDS_BETWEEN_TRIES = 15
SERVICE_WORKER = "service-worker.js"  # lists the assets, and holds a hash of them and the pages
ASSET = r"""assets/[0-9a-f]{12}/[^"'?#\\\s<>]+"""


class Supply(NamedTuple):
    game: str
    enabled: bool
    last: date | None  # the end of the unbroken run from today; None if today has no pack
    fault: str | None = None  # of the pack that ended the run before the calendar does


class Status(NamedTuple):
    today: date
    min_days: int  # what the site's own config calls for
    launch: date | None  # if it is still to come
    supplies: list[Supply]


def awaited_status(
    place: str, today: date | None, built: Path | None, wait: float, timeout: float, progress: Progress
) -> Status:
    """A host takes a while to serve a deploy, so a failure is tried again for `wait` seconds."""
    archive = Folder(str(built)) if built else None
    compared = _telling_paths(archive, today) if archive else []
    deadline = time.monotonic() + wait
    while True:
        try:
            site = open_site(place, timeout)
            if archive:
                _compare(site, archive, compared)
            return site_status(site, today)
        except PuzzlepackError as error:
            if (left := deadline - time.monotonic()) <= 0:
                raise
            progress.note(f"{error}. Trying again.")
            time.sleep(min(left, SECONDS_BETWEEN_TRIES))


def site_status(site: Source, today: date | None) -> Status:
    """Unless it is given, today is that of the site's time zone."""
    calendar = _calendar(site)
    today = today or dates.today_in(calendar.timezone)
    # A start that was moved later doesn't take back the days that are built.
    built = [span.first for own in calendar.games.values() for span in own.ranges]
    opening = calendar.start and min([calendar.start, *built])
    launch = opening if opening and opening > today else None
    supplies = [_supply(site, game, own, launch or today) for game, own in calendar.games.items()]
    return Status(today, calendar.min_days, launch, supplies)


def _calendar(site: Source) -> Calendar:
    data = site.read(CALENDAR_PATH)
    if data is None:
        hint = " (a URL begins with https://)" if isinstance(site, Folder) else ""
        raise BadInput(f"{site.root} is not a built site: {CALENDAR_PATH} {site.absence}{hint}")
    return parse_calendar(data, f"{site.root}/{CALENDAR_PATH}")


def _telling_paths(archive: Folder, today: date | None) -> list[str]:
    calendar = _calendar(archive)
    games, today = calendar.games, today or dates.today_in(calendar.timezone)
    paths = [CALENDAR_PATH, INDEX_PATH, SERVICE_WORKER, "", *(f"{game}/" for game in games)]
    assets = re.findall(f'"({ASSET})"', (archive.read(SERVICE_WORKER) or b"").decode(errors="replace"))
    paths += dict.fromkeys(assets)
    for game, own in games.items():
        days = [day for span in own.ranges for day in dates.days(max(span.first, today), span.last)]
        paths += [daily_path(game, day) for day in days[:DAYS_LOOKED_FOR]]
    return paths


def _compare(site: Source, archive: Folder, paths: list[str]) -> None:
    for path in paths:
        served, built = site.read(path), archive.read(path)
        if served != built and not (is_page(path) and served and built and _is_same_page(served, built)):
            cause = site.absence if served is None else "differs"
            name = f"{path}index.html" if is_page(path) else path
            raise CheckFailed(f"{site.root} is not serving the build in {archive.root}: {name} {cause}")


def _is_same_page(served: bytes, built: bytes) -> bool:
    """Hosts add to pages. So it is enough that one names the same assets, and has its end."""
    return all(mark in served for mark in re.findall(f"{ASSET}|</html>".encode(), built))


def _supply(site: Source, game: str, calendar: GameCalendar, first: date) -> Supply:
    wanted, last = first, None
    for stretch in sorted(calendar.ranges, key=lambda stretch: stretch.first):
        if stretch.first <= wanted <= stretch.last < date.max:
            wanted, last = stretch.last + dates.DAY, stretch.last
    for day in dates.days(first, last)[:DAYS_LOOKED_FOR] if last else []:
        if fault := _pack_fault(site, game, day):
            return Supply(game, calendar.enabled, day - dates.DAY if day > first else None, fault)
    return Supply(game, calendar.enabled, last)


def _pack_fault(site: Source, game: str, day: date) -> str | None:
    path = daily_path(game, day)
    data, name = site.read(path), f"{site.root}/{path}"
    if data is None:
        return f"{name}: {site.absence}"
    if data.lstrip().startswith(b"<"):
        return f"{name}: a web page, and not a pack"
    try:
        pack = parse_pack(data, name)
    except BadInput as error:
        return str(error)
    if (pack.game, pack.date) != (game, day):
        return f"{name}: holds the {pack.game} puzzles of {pack.date or 'no day'}"
    return None if pack.puzzles else f"{name}: holds no puzzle"
