"""The Atom feed: one entry for each of the latest released days."""

from collections.abc import Collection, Mapping
from datetime import UTC, date, datetime, time
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zoneinfo import ZoneInfo

from pipeline.site.model import Site
from pipeline.site.share_cards import HEIGHT, WIDTH, Lead
from pipeline.theme.locales import fill, load_locale

FEED_PATH = "feed.xml"
NAMESPACES = {"xmlns": "http://www.w3.org/2005/Atom", "xmlns:media": "http://search.yahoo.com/mrss/"}


def feed_bytes(site: Site, days: list[list[Lead]], cards: Collection[str], today: date, zone: str) -> bytes:
    """`days` has the newest first, and `cards` has the paths of the share cards."""
    words, home = load_locale(site.languages[0], site.templates), site.base_url or ""
    feed = Element("feed", {**NAMESPACES, "xml:lang": site.languages[0]})
    _add_common_fields(feed, home, site.title, _midnight(days[0][0].day if days else today, zone), home)
    SubElement(feed, "link", rel="self", href=home + FEED_PATH)
    SubElement(SubElement(feed, "author"), "name").text = site.title
    if site.licence:
        SubElement(feed, "rights").text = site.licence
    for leads in days:
        _add_entry(SubElement(feed, "entry"), home, leads, cards, words, zone)
    indent(feed)
    data: bytes = tostring(feed, encoding="utf-8", xml_declaration=True)
    return data + b"\n"


def _add_entry(
    entry: Element, home: str, leads: list[Lead], cards: Collection[str], words: Mapping[str, str], zone: str
) -> None:
    first = leads[0]
    page = home + _address(first)
    title = " · ".join(filter(None, [first.caption.title, fill(words["feed.entry"], date=first.day)]))
    _add_common_fields(entry, f"{home}#{first.day}", title, _midnight(first.day, zone), page)
    if first.caption.author:
        SubElement(SubElement(entry, "author"), "name").text = first.caption.author
    links = (f'<a href="{escape(home + _address(lead))}">{escape(_name(lead, words))}</a>' for lead in leads)
    content = " · ".join(links)
    if first.card_path in cards:
        card, alt = home + first.card_path, escape(_name(first, words))
        image = f'<img src="{escape(card)}" alt="{alt}" width="{WIDTH // 2}" height="{HEIGHT // 2}"/>'
        content += f'<p><a href="{escape(page)}">{image}</a></p>'
        SubElement(entry, "media:content", url=card, type="image/png", medium="image")
    SubElement(entry, "content", type="html").text = content
    for lead in leads:
        pack = {"type": "application/json", "href": home + lead.pack.path}
        SubElement(entry, "link", {"rel": "enclosure", **pack}, length=str(lead.pack.bytes))


def _address(lead: Lead) -> str:
    page = f"{lead.pack.game}/?date={lead.day}"
    return f"{page}&size={lead.slot.size}&difficulty={lead.slot.level}" if lead.is_featured else page


def _name(lead: Lead, words: Mapping[str, str]) -> str:
    game, (title, author) = words[f"{lead.pack.game}.name"], lead.caption
    if not lead.is_featured:
        return game
    byline = " ".join(filter(None, [title, author and fill(words["play.by"], author=author)]))
    return f"{game}: " + (f"{byline} ({lead.puzzle_name(words)})" if title else lead.puzzle_name(words))


def _midnight(day: date, zone: str) -> str:
    """When the day begins in the site's time zone. Feed readers may hide an entry with a future time."""
    return f"{datetime.combine(day, time(), ZoneInfo(zone)).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def _add_common_fields(element: Element, entry_id: str, title: str, updated: str, link: str) -> None:
    SubElement(element, "id").text = entry_id
    SubElement(element, "title").text = title
    SubElement(element, "updated").text = updated
    SubElement(element, "link", href=link)
