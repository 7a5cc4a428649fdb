"""Checks what a player's browser needs besides the packs: the calendar, the pages and all that they name."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

from pipeline.errors import BadInput
from pipeline.packs.archive import Archive
from pipeline.packs.calendar import CALENDAR_PATH, GameCalendar, game_calendars, parse_calendar
from pipeline.packs.index import games_in
from pipeline.packs.output import UNFINISHED_FILE
from pipeline.packs.verify import Findings, PackFile, examine
from pipeline.site import backups
from pipeline.site.assets import content_hash
from pipeline.site.downloads import FOLDER
from pipeline.site.icons import SHARE_CARD
from pipeline.site.ledger import LEDGER_PATH, Ledger
from pipeline.site.pages import RELEASE_PREFIX, SERVICE_WORKER

HOME = "index.html"


def verify_site(root: Path, findings: Findings) -> None:
    archive = Archive(root)
    faults = list(_calendar_faults(archive))
    ledger = Ledger(archive.output)
    if ledger.stamps or any((root / path).exists() for path in (HOME, SERVICE_WORKER)):
        faults += _page_faults(archive, ledger)
        if not ledger.stamps:
            findings.warnings.append(
                f"{LEDGER_PATH} is missing or damaged, so the pages and downloads can't be compared with "
                "what was built; the next build writes it again"
            )
    else:
        findings.warnings.append(f"{root} has no pages, so only its packs are checked")
    if (root / UNFINISHED_FILE).exists():
        findings.warnings += [
            "the last build did not finish, so the pages may be behind; run it again",
            *faults,
        ]
    else:
        findings.faults += faults


def _calendar_faults(archive: Archive) -> Iterator[str]:
    try:
        calendar = parse_calendar(archive.read(CALENDAR_PATH), CALENDAR_PATH)
    except FileNotFoundError:
        yield f"{CALENDAR_PATH}: is missing"
        return
    except BadInput as error:
        yield str(error)
        return
    # A pack that is there but not listed has a warning of its own, and a browser can load it.
    unlisted = (examine(PackFile(path, archive.read(path), deep=False)).entry for path in archive.unlisted())
    listed = archive.entries.values()
    sound = game_calendars(listed), game_calendars([*listed, *filter(None, unlisted)])
    for game in sound[0] | calendar.games:
        if all(_offer(games, game) != _offer(calendar.games, game) for games in sound):
            yield f"{CALENDAR_PATH}: does not have the {game} days and sizes that the index lists"


def _offer(games: dict[str, GameCalendar], game: str) -> object:
    return game in games and (games[game].ranges, games[game].practice)


def _page_faults(archive: Archive, ledger: Ledger) -> Iterator[str]:
    """At most one for each file."""
    root, unreadable = archive.root, {}
    pages = [HOME, SERVICE_WORKER, *(f"{game}/{HOME}" for game in games_in(archive.entries.values()))]
    pages += [path for path in ledger.stamps if path.endswith(".html")]
    named = dict.fromkeys(pages, "")  # who first names each file
    waiting = list(named)
    for path in waiting:
        try:
            targets = list(_named_by(root, path)) if (root / path).is_file() else []
        except ValueError as error:
            targets = []
            unreadable[path] = str(error)
        # An operator's own pages must be there, but what they name is the operator's affair.
        fresh = [target for target in dict.fromkeys(targets) if target not in named]
        named |= dict.fromkeys(fresh, path)
        waiting += [target for target in fresh if target in ledger.stamps or not ledger.stamps]
    written = {path: "" for path in ledger.stamps if ledger.size(path) is not None}
    for path, source in sorted((written | named).items()):
        if path in archive.entries or path == CALENDAR_PATH:
            continue  # checked already
        if not (root / path).is_file() and not (root / path / HOME).is_file():
            yield f"{path}: is missing" + (f", and {source} names it" if source else "")
        elif fault := unreadable.get(path) or ((root / path).is_file() and _damage(root, path, ledger)):
            yield f"{path}: {fault}"
    cards = {f"{match[0]}{SHARE_CARD}" for path in named if (match := re.match(r"assets/\w+/", path))}
    yield from _asset_faults(root, ledger.stamps or {*named, *cards})


def _damage(root: Path, path: str, ledger: Ledger) -> str | None:
    file, is_download = root / path, path.startswith(f"{FOLDER}/")
    size, written = file.stat().st_size, ledger.size(path) or 0
    if size < written:
        return f"has {size:,} of the {written:,} bytes that the build wrote"
    if path.startswith("assets/"):
        return None  # checked by the folder
    # A page may have grown, since operators add to them.
    if (size == written or is_download) and ledger.is_altered(path):
        return "is not as the build wrote it" + ("; delete it and build again" if is_download else "")
    if is_download and path.endswith(".zip") and not backups.is_sound(file):
        return "is damaged; delete it and build again"
    if path.endswith(".html") and not ledger.stamps:
        page = file.read_bytes().lower()
        if page.startswith(b"<!doctype") and b"</html>" not in page:
            return "is cut short"
    return None


def _named_by(root: Path, path: str) -> Iterator[str]:
    """Paths from the site's root. Raises ValueError if the file is not what its name promises."""
    if path == SERVICE_WORKER or path.endswith((".html", ".webmanifest")):
        for link in _links(path, (root / path).read_text(encoding="utf-8", errors="replace")):
            if not re.match(r"[a-zA-Z][\w+.-]*:|/", link):
                relative = unquote(re.split("[?#]", link)[0])
                target = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
                if relative.endswith("/") or not relative:
                    target = posixpath.normpath(f"{target}/{HOME}")
                if not target.startswith(".."):
                    yield target


def _links(path: str, text: str) -> list[str]:
    if not text.strip():
        raise ValueError("is empty")
    if "\0" in text:
        raise ValueError("holds NUL bytes, and so is not text")
    if path.endswith(".html"):
        parser = _LinkParser()
        parser.feed(text)
        return parser.links
    try:
        if path == SERVICE_WORKER:
            release = text.partition("\n")[0].strip().removeprefix(RELEASE_PREFIX).removesuffix(";")
            return list(map(str, json.loads(release)["files"]))
        return [str(icon["src"]) for icon in json.loads(text).get("icons", [])]
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ValueError("its list of files can't be read") from None


class _LinkParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.links: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links += [value.strip() for name, value in attrs if value and name in ("href", "src")]


def _asset_faults(root: Path, paths: Iterable[str]) -> Iterator[str]:
    """A folder of assets is named by their hash, so this also covers those that only a script names."""
    folders: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path in paths:
        if (match := re.fullmatch(r"assets/([0-9a-f]{12})/(.+)", path)) and (root / path).is_file():
            folders[match[1]][match[2]] = (root / path).read_bytes()
    for name, contents in folders.items():
        if content_hash(contents) != name:
            yield f"assets/{name}: a file in it has been changed or removed since the build"
