"""packs/calendar.json: a summary of the index for the pages and for `status`. It always stays small."""

from collections.abc import Collection, Iterable
from datetime import date
from itertools import groupby
from operator import not_
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pipeline.config import Config
from pipeline.config.model import Zone
from pipeline.errors import BadInput
from pipeline.games.grid import LEVELS, Level, Size, by_area
from pipeline.games.protocol import Slot, slots_of
from pipeline.packs.format import json_bytes, practice_path
from pipeline.packs.index import IndexEntry, daily_packs, games_in
from pipeline.support import dates
from pipeline.support.text import short_hash

CALENDAR_PATH = "packs/calendar.json"
WEEK = 7


class Range(BaseModel):
    model_config = ConfigDict(populate_by_name=True)

    first: date = Field(alias="from")
    last: date = Field(alias="to")
    sizes: tuple[str, ...] = ()
    difficulties: tuple[Level, ...] = Field(default=LEVELS, exclude_if=lambda levels: levels == LEVELS)
    extras: tuple[str, ...] = Field(default=(), exclude_if=not_)
    """The puzzles that edits have added, such as "11x10 medium"."""
    titled: bool = Field(default=False, exclude_if=not_)
    """Whether each day has a titled puzzle. The titles would make this file grow, so only packs have them."""


class GameCalendar(BaseModel):
    ranges: list[Range]
    practice: list[str] = []
    """The sizes that have a practice pack in every difficulty."""
    practice_extras: list[str] = Field(default=[], exclude_if=not_)
    """The other practice packs, such as "7x7 medium"."""
    enabled: bool = True


class Calendar(BaseModel):
    format: Literal[1] = 1
    start: date | None = None
    own_seed: bool = False
    seed_check: str | None = Field(default=None, exclude_if=not_)
    """A hash of a secret seed. It lets somebody check a guess of the seed, but so does any pack."""
    days_ahead: int | None = Field(default=None, exclude_if=lambda days: days is None)
    """Only on a site with a secret seed."""
    released: date | None = None
    timezone: Zone = Field(default="UTC", exclude_if=lambda zone: zone == "UTC")
    min_days: int = Field(default=WEEK, ge=0, exclude_if=lambda days: days == WEEK)
    """How many days after today a build provides, up to a week."""
    games: dict[str, GameCalendar]


def calendar_bytes(entries: Collection[IndexEntry], released: date | None, config: Config) -> bytes:
    games = game_calendars(entries)
    for game, game_calendar in games.items():
        game_calendar.enabled = config.games[game].enabled
    own_seed = config.seed != Config.model_fields["seed"].default
    calendar = Calendar(
        start=config.calendar.start,
        own_seed=own_seed,
        seed_check=seed_check(config),
        days_ahead=config.calendar.days_ahead if config.seed_env else None,
        released=released,
        timezone=config.calendar.timezone,
        min_days=min(config.calendar.days_ahead, WEEK),
        games=games,
    )
    return json_bytes(calendar.model_dump(mode="json", by_alias=True))


def seed_check(config: Config) -> str | None:
    return short_hash(f"seed check {config.seed}") if config.seed_env else None


def early_days_warning(calendar: Calendar, today: date | None = None) -> str | None:
    """A warning, if a site with a secret seed has days that are beyond its `days_ahead`."""
    # Older calendars have no `days_ahead`, but `min_days` is the same number when it is under a week.
    ahead = (
        calendar.min_days if calendar.days_ahead is None and calendar.min_days < WEEK else calendar.days_ahead
    )
    if not calendar.seed_check or ahead is None:
        return None
    today = today or dates.today_in(calendar.timezone)
    due = today + ahead * dates.DAY
    early = [span for game in calendar.games.values() for span in game.ranges if span.last > due]
    if not early:
        return None
    first, last = max(due + dates.DAY, min(span.first for span in early)), max(span.last for span in early)
    if calendar.released and calendar.released > today:
        advice = "To remove the days after tomorrow, build once with --rewrite-history --refresh-future"
    elif last > today + dates.DAY:
        advice = "To remove the days after tomorrow, build once with --refresh-future"
    else:
        advice = "That day is locked, so it stays"
    days = dates.format_range(first, last)
    return f"the future is public: the seed is secret, but anyone can read the puzzles of {days}. {advice}"


def game_calendars(entries: Collection[IndexEntry]) -> dict[str, GameCalendar]:
    return {game: _game_calendar(entries, game) for game in games_in(entries)}


def parse_calendar(data: bytes, name: str) -> Calendar:
    try:
        return Calendar.model_validate_json(data)
    except ValidationError as error:
        raise BadInput(f"{name}: not the calendar of a puzzle site: {error.errors()[0]['msg']}") from error


def last_calendar(root: Path) -> Calendar | None:
    """None if it is missing or damaged."""
    try:
        return parse_calendar((root / CALENDAR_PATH).read_bytes(), CALENDAR_PATH)
    except (OSError, BadInput):
        return None


def _game_calendar(entries: Collection[IndexEntry], game: str) -> GameCalendar:
    packs = {entry.path: entry for entry in entries if entry.game == game and not entry.date}
    sizes = sorted({Size.parse(size) for entry in packs.values() for size in entry.sizes}, key=by_area)
    slots = [slot for slot in slots_of(sizes, LEVELS) if practice_path(game, slot) in packs]
    complete = [size for size in sizes if all(Slot(size, level) in slots for level in LEVELS)]
    return GameCalendar(
        ranges=_ranges(entries, game),
        practice=list(map(str, complete)),
        practice_extras=[str(slot) for slot in slots if slot.size not in complete],
    )


def _ranges(entries: Iterable[IndexEntry], game: str) -> list[Range]:
    built = daily_packs(entries, game)
    return [
        Range(first=first, last=last, **offer)
        for offer, days in groupby(built, key=lambda day: _offer(built[day]))
        for first, last in dates.consecutive_ranges(days)
    ]


def _offer(entry: IndexEntry) -> dict[str, Any]:
    """What the days of one range have in common."""
    titled = entry.titled_slot is not None
    return {
        "sizes": entry.sizes,
        "difficulties": entry.difficulties,
        "extras": entry.extras,
        "titled": titled,
    }
