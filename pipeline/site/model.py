"""What the pages are rendered from. Paths are relative to the site's root."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple


class DayDownloads(NamedTuple):
    day: date
    pack: str
    printable: str | None  # None for a game that can't be played on paper


@dataclass(frozen=True)
class MonthDownloads:
    """The days of one game and month that have been released."""

    game: str
    month: str  # YYYY-MM
    zip: str
    sizes: tuple[str, ...]
    days: tuple[DayDownloads, ...]


class ListedLevelPack(NamedTuple):
    name: str  # as in play/?pack=NAME
    path: str
    title: str
    game: str
    levels: int
    licence: str | None


@dataclass(frozen=True)
class Site:
    title: str
    base_url: str | None  # ends with a slash
    languages: tuple[str, ...]
    templates: Path | None
    licence: str | None
    games: tuple[str, ...]  # the games that have a pack in the archive
    downloads: tuple[MonthDownloads, ...]  # oldest first
    featured: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
    """By game and weekday, `mon` to `sun`: a `size` and a `level`."""
    preview: bool = False
    logo: Path | None = None
    level_packs: tuple[ListedLevelPack, ...] = ()
    cards: Mapping[str, str] = field(default_factory=dict)
    """The newest share card of each game. The card of the puzzle that leads the whole site is first."""
