"""Checks what a browser needs besides the packs: the calendar, the pages and the files they link to."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

from pipeline.errors import BadInput
from pipeline.packs.archive import Archive, read_archive
from pipeline.packs.calendar import (
    CALENDAR_PATH,
    GameCalendar,
    early_days_warning,
    game_calendars,
    last_calendar,
    parse_calendar,
)
from pipeline.packs.index import games_in
from pipeline.packs.site_folder import UNFINISHED_FILE, SiteFolder
from pipeline.packs.verify import Findings, PackFile, check_pack_file
from pipeline.site.assets import content_hash
from pipeline.site.downloads import FOLDER
from pipeline.site.file_list import FILE_LIST_PATH, FileList, is_intact_zip
from pipeline.site.icons import SHARE_CARD
from pipeline.site.pages import PRECACHE_PREFIX, SERVICE_WORKER

HOME = "index.html"


def check_pages(root: Path, findings: Findings) -> None:
    archive = read_archive(root)
    faults = list(_calendar_faults(archive))
    file_list = FileList(SiteFolder(root))
    if file_list.entries or any((root / path).exists() for path in (HOME, SERVICE_WORKER)):
        faults += _page_faults(archive, file_list)
        if not file_list.entries:
            findings.warnings.append(
                f"{FILE_LIST_PATH} is missing or damaged, so the pages and downloads can't be compared with "
                "what was built; the next build writes it again"
            )
    else:
        findings.warnings.append(f"{root} has no pages, so only its packs are checked")
    if (calendar := last_calendar(root)) and (warning := early_days_warning(calendar)):
        findings.warnings.append(warning)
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
    # A pack that is there but not listed gets a separate warning, and a browser can load it.
    unlisted = (
        check_pack_file(PackFile(path, archive.read(path), deep=False)).entry for path in archive.unlisted()
    )
    listed = archive.entries.values()
    accepted = game_calendars(listed), game_calendars([*listed, *filter(None, unlisted)])
    for game in accepted[0] | calendar.games:
        if all(_days_and_sizes(games, game) != _days_and_sizes(calendar.games, game) for games in accepted):
            yield f"{CALENDAR_PATH}: does not have the {game} days and sizes that the index lists"


def _days_and_sizes(games: dict[str, GameCalendar], game: str) -> object:
    return game in games and games[game].model_dump(exclude={"enabled"})


def _page_faults(archive: Archive, file_list: FileList) -> Iterator[str]:
    """Yields at most one fault for each file."""
    root, unreadable = archive.root, {}
    pages = [HOME, SERVICE_WORKER, *(f"{game}/{HOME}" for game in games_in(archive.entries.values()))]
    pages += [path for path in file_list.entries if path.endswith(".html")]
    linked = dict.fromkeys(pages, "")  # For each file, this has the first page that links to it.
    waiting = list(linked)
    for path in waiting:
        try:
            targets = list(_linked_from(root, path)) if (root / path).is_file() else []
        except ValueError as error:
            targets = []
            unreadable[path] = str(error)
        # A link to an operator's own page is checked, but the links inside that page are not.
        fresh = [target for target in dict.fromkeys(targets) if target not in linked]
        linked |= dict.fromkeys(fresh, path)
        waiting += [target for target in fresh if target in file_list.entries or not file_list.entries]
    written = {path: "" for path in file_list.entries if file_list.size(path) is not None}
    for path, source in sorted((written | linked).items()):
        if path in archive.entries or path == CALENDAR_PATH:
            continue  # These are checked elsewhere.
        if not (root / path).is_file() and not (root / path / HOME).is_file():
            yield f"{path}: is missing" + (f", and {source} links to it" if source else "")
        elif fault := unreadable.get(path) or ((root / path).is_file() and _damage(root, path, file_list)):
            yield f"{path}: {fault}"
    share_cards = {f"{match[0]}{SHARE_CARD}" for path in linked if (match := re.match(r"assets/\w+/", path))}
    yield from _asset_faults(root, file_list.entries or {*linked, *share_cards})


def _damage(root: Path, path: str, file_list: FileList) -> str | None:
    file, is_download = root / path, path.startswith(f"{FOLDER}/")
    size, built_size = file.stat().st_size, file_list.size(path) or 0
    if size < built_size:
        return f"has {size:,} of the {built_size:,} bytes that the build wrote"
    if path.startswith("assets/"):
        return None  # _asset_faults checks these.
    # A longer page is accepted, because operators add to pages.
    if (size == built_size or not path.endswith(".html")) and file_list.is_altered(path):
        return "has changed since the build" + ("; delete it and build again" if is_download else "")
    if is_download and path.endswith(".zip") and not is_intact_zip(file):
        return "is damaged; delete it and build again"
    if path.endswith(".html") and not file_list.entries:
        page = file.read_bytes().lower()
        if page.startswith(b"<!doctype") and b"</html>" not in page:
            return "is cut short"
    return None


def _linked_from(root: Path, path: str) -> Iterator[str]:
    """The files that this one links to, from the site's root. Raises ValueError if it can't be read."""
    if path == SERVICE_WORKER or path.endswith((".html", ".webmanifest")):
        for link in _links(path, (root / path).read_bytes()):
            if not re.match(r"[a-zA-Z][\w+.-]*:|/", link):
                relative = unquote(re.split("[?#]", link)[0])
                target = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
                if relative.endswith("/") or not relative:
                    target = posixpath.normpath(f"{target}/{HOME}")
                if not target.startswith(".."):
                    yield target


def _links(path: str, data: bytes) -> list[str]:
    try:
        text = data.decode()
    except UnicodeDecodeError:
        raise ValueError("is not UTF-8") from None
    if not text.strip():
        raise ValueError("is empty")
    if "\0" in text:
        raise ValueError("contains NUL bytes, and so is not text")
    if path.endswith(".html"):
        parser = _LinkParser()
        parser.feed(text)
        return parser.links
    try:
        if path == SERVICE_WORKER:
            precache = text.partition("\n")[0].strip().removeprefix(PRECACHE_PREFIX).removesuffix(";")
            return list(map(str, json.loads(precache)["files"]))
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
    """A folder of assets is named after the hash of its files, so this checks every one of them."""
    folders: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path in paths:
        if (match := re.fullmatch(r"assets/([0-9a-f]{12})/(.+)", path)) and (root / path).is_file():
            folders[match[1]][match[2]] = (root / path).read_bytes()
    for name, contents in folders.items():
        if content_hash(contents) != name:
            yield f"assets/{name}: a file in it has been changed or removed since the build"
