"""A *share card* is a picture of a day's leading board. Link previews and the feed show it.

A card's name has its date, because other sites cache a picture by its address. Only the days in the feed have
cards, so their number never grows.
"""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from html import escape
from pathlib import Path
from typing import NamedTuple

from pipeline.export import png
from pipeline.export.svg import drawing_of
from pipeline.games.protocol import Slot
from pipeline.games.puzzle import Caption, Puzzle
from pipeline.packs.archive import Archive
from pipeline.packs.format import parse_pack
from pipeline.packs.index import IndexEntry
from pipeline.site import icons
from pipeline.site.file_list import FileList
from pipeline.site.model import Site
from pipeline.support.dates import WEEKDAYS
from pipeline.support.progress import Progress
from pipeline.support.text import short_hash
from pipeline.theme.locales import fill, load_locale

DAYS = 30
WIDTH, HEIGHT = 1200, 630
# These are in pixels. The words are on the left, and the board is in a white square on the right.
MARGIN, TEXT_WIDTH, BOARD_SIDE = 60, 490, 510
LINE_SPACING = 1.35
INK, QUIET_INK = "#22252f", "#5c5f6b"


class Lead(NamedTuple):
    """The puzzle that leads one game's day: the titled one, else the featured one, else the first."""

    pack: IndexEntry
    day: date
    slot: Slot
    is_featured: bool

    @property
    def caption(self) -> Caption:
        return self.pack.captions_by_slot.get(self.slot, Caption())

    @property
    def card_path(self) -> str:
        return f"cards/{self.pack.game}-{self.day}.png"

    def puzzle_name(self, words: Mapping[str, str]) -> str:
        level = words[f"{self.pack.game}.level.{self.slot.level}"]
        return fill(words["play.puzzle"], size=str(self.slot.size).replace("x", "×"), level=level)


def latest_leads(site: Site, entries: Mapping[str, IndexEntry]) -> list[list[Lead]]:
    """The leads of the latest released days, newest first. Each day starts with any featured ones."""
    packs = defaultdict(list)
    for month in site.downloads:
        for day in month.days:
            packs[day.day].append(entries[day.pack])
    days = ([_lead(site, day, pack) for pack in packs[day]] for day in sorted(packs, reverse=True)[:DAYS])
    return [sorted(leads, key=lambda lead: (not lead.caption.title, not lead.is_featured)) for leads in days]


def _lead(site: Site, day: date, pack: IndexEntry) -> Lead:
    choice = site.featured.get(pack.game, {}).get(WEEKDAYS[day.weekday()])
    featured = pack.titled_slot or (Slot.parse(f"{choice['size']} {choice['level']}") if choice else None)
    if featured and featured in pack.slots:
        return Lead(pack, day, featured, is_featured=True)
    return Lead(pack, day, pack.usual_slots[0], is_featured=False)


def leads_with_cards(days: list[list[Lead]], damaged: Collection[str]) -> list[Lead]:
    """The feed needs each day's first lead, and each game's page needs that game's newest. Newest first."""
    chosen: list[Lead] = []
    for leads in days:
        drawable = [lead for lead in leads if lead.pack.path not in damaged and drawing_of(lead.pack.game)]
        games = {lead.pack.game for lead in chosen}
        chosen += [lead for lead in drawable if lead is drawable[0] or lead.pack.game not in games]
    return chosen


@dataclass
class CardMaker:
    site: Site
    font: Path | None
    archive: Archive
    progress: Progress

    def cards(self, leads: list[Lead], file_list: FileList) -> dict[str, bytes]:
        """The cards by path. A card that is already in the site is not drawn again."""
        cards = {}
        for lead in leads:
            stamp = short_hash(repr([lead.pack.sha256, lead.slot, self._lines(lead), self._style]))
            cards[lead.card_path] = file_list.cached_or_make(lead.card_path, stamp, partial(self._draw, lead))
        return cards

    @cached_property
    def _words(self) -> dict[str, str]:
        return load_locale(self.site.languages[0], self.site.templates)

    @cached_property
    def _style(self) -> list[object]:
        hashes = [
            file and hashlib.sha256(file.read_bytes()).hexdigest() for file in (self.font, self.site.logo)
        ]
        return [self.site.title, *hashes]

    def _lines(self, lead: Lead) -> list[tuple[str, int]]:
        """Each text with its size. The first is the headline."""
        words, (title, author) = self._words, lead.caption
        game, month = words[f"{lead.pack.game}.name"], words[f"month.{lead.day.month}"]
        day = fill(words["downloads.day"], day=lead.day.day, month=month)
        lines = [
            (title or game, 68),
            (author and fill(words["play.by"], author=author), 32),
            (f"{game} · {lead.puzzle_name(words)}" if title else lead.puzzle_name(words), 32),
            (fill(words["share_card.date"], day=day, year=lead.day.year), 32),
        ]
        return [(text, size) for text, size in lines if text]

    def _draw(self, lead: Lead) -> bytes:
        pack = parse_pack(self.archive.read(lead.pack.path), lead.pack.path)
        puzzle = next(each for each in pack.puzzles if Slot(each.size, each.difficulty) == lead.slot)
        parts = [
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{icons.BACKGROUND}"/>',
            _board(pack.game, puzzle),
        ]
        if self.site.logo:
            place = (
                f'x="{MARGIN}" y="{MARGIN}" width="{TEXT_WIDTH}" height="110" preserveAspectRatio="xMinYMin"'
            )
            parts.append(icons.png_element(icons.logo_png(self.site.logo), place))
        else:
            parts += self._text(lead, [(self.site.title, 40)], at_foot=False)
        parts += self._text(lead, self._lines(lead), at_foot=True)
        return png.from_svg(icons.svg_of_size(WIDTH, HEIGHT, "".join(parts)).encode(), self.font)

    def _text(self, lead: Lead, lines: list[tuple[str, int]], at_foot: bool) -> list[str]:
        """Text elements for the top or the foot of the card."""
        from pipeline.export.pdf.fonts import missing_letters

        rows: list[tuple[str, float, str]] = []
        for index, (text, size) in enumerate(lines):
            if missing := missing_letters(self.font, text):
                self.progress.note(
                    f"The font can't show {missing}, so {lead.card_path} leaves out {text!r}. "
                    "Set site.font to a TrueType file that has these letters."
                )
            else:
                fitted, wrapped = _wrap(text, size, self.font)
                rows += [(row, fitted, QUIET_INK if index else INK) for row in wrapped]
        y = HEIGHT - MARGIN - sum(LINE_SPACING * size for _, size, _ in rows) if at_foot else MARGIN
        elements = []
        for row, height, colour in rows:
            style = f'font-family="sans-serif" font-size="{height:.1f}" fill="{colour}"'
            elements.append(f'<text x="{MARGIN}" y="{y + height:.1f}" {style}>{escape(row)}</text>')
            y += LINE_SPACING * height
        return elements


def _board(game: str, puzzle: Puzzle) -> str:
    from pipeline.export.figure import PIXELS_PER_MM, aspect_ratio, figure_bytes

    width = BOARD_SIDE / max(1, aspect_ratio(game, puzzle))
    left = WIDTH - MARGIN - BOARD_SIDE
    place = f'x="{left}" y="{MARGIN}" width="{BOARD_SIDE}" height="{BOARD_SIDE}"'
    paper = f'x="{left - 30}" y="30" width="{BOARD_SIDE + 60}" height="{BOARD_SIDE + 60}" rx="20" fill="#fff"'
    return f"<rect {paper}/>" + icons.png_element(
        figure_bytes(game, puzzle, "png", width / PIXELS_PER_MM), place
    )


def _wrap(text: str, size: float, font: Path | None) -> tuple[float, list[str]]:
    """Breaks a text into rows, and shrinks it until it is no taller than two rows of the given size."""
    from reportlab.lib.utils import simpleSplit

    from pipeline.export.pdf.fonts import load_font, normalised

    face, max_height = load_font(font), 2 * size
    while True:
        rows = simpleSplit(normalised(text), face.fontName, size, TEXT_WIDTH)
        if len(rows) * size <= max_height and all(face.stringWidth(row, size) <= TEXT_WIDTH for row in rows):
            return size, rows
        size *= 0.94
