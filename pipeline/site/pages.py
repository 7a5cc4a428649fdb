"""Renders the pages, the assets and the service worker. They depend only on the Site and the templates."""

import json
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import jinja2
from markupsafe import escape

from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.site.assets import Assets, content_hash, load_assets
from pipeline.site.icons import SHARE_CARD, has_own_card
from pipeline.site.model import Site
from pipeline.support.files import packaged, read_bytes
from pipeline.support.text import short_hash
from pipeline.theme.locales import fill, load_locale, plural_text
from pipeline.theme.templates import MAX_BYTES, layers, read_text, source_files

SERVICE_WORKER = "service-worker.js"
PRECACHE_PREFIX = "const RELEASE = "  # The service worker's first line starts with this, and lists its files.
SITE_DATA = b'id="site-data">{'  # This starts the JSON that a page gives to its scripts.
PLAYER = "player.js"
PLAYER_TYPES = "player.d.ts"
PLAYER_FOLDER = "player"  # It has a file for each language.
# <puzzle-board> uses no text from these sections of a locale.
NOT_FOR_PLAYER = ("archive", "downloads", "feed", "month", "print", "settings", "sheet", "stats")

# Returns a page's bytes, given its path, a hash of its inputs, and a function that renders it.
Reuse = Callable[[str, str, Callable[[], bytes]], bytes]


@dataclass(frozen=True)
class Page:
    folder: str  # below the language's folder: empty, or ending with a slash
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    offline: bool = True
    listed: bool = True  # in the sitemap
    reusable: bool = False  # An old site has many such pages, so an unchanged one isn't rendered again.


@dataclass(frozen=True)
class Language:
    code: str
    folder: str  # empty for the first language
    strings: Mapping[str, str]

    def translate(self, key: str, **values: object) -> str:
        if key not in self.strings:
            raise LookupError(f"the locale files have no key {key!r}")
        return fill(self.strings[key], **values)

    def plural(self, key: str, count: int) -> str:
        return fill(plural_text(self.strings, key, self.code, count), count=count)


class Renderer:
    """Renders Jinja templates, and reports any error with the template's file and line."""

    def __init__(self, templates: Path | None, **shared: object) -> None:
        # The name default/... lets an operator's page extend the packaged page that it replaces.
        originals = {f"default/{name}": path for name, path in source_files("pages", None).items()}
        self._paths = source_files("pages", templates) | originals
        self._shared = shared
        self._jinja = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}

    def render(self, template: str, **values: object) -> bytes:
        try:
            return self._jinja.get_template(template).render(**self._shared, **values).encode()
        except BadInput:
            raise
        except Exception as error:  # A template can raise any exception.
            raise BadInput(f"{self._place(error, template)}: {_cause(error)}") from error

    def sources(self) -> dict[str, bytes]:
        return {name: read_bytes(path, MAX_BYTES) for name, path in self._paths.items()}

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self._paths.get(name)
        return None if path is None else (read_text(path), str(path), None)

    def _place(self, error: Exception, template: str) -> str:
        ours = {str(path) for path in self._paths.values()}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in ours]
        return f"{frames[-1].filename}:{frames[-1].lineno}" if frames else str(self._paths[template])


def page_files(site: Site, reuse: Reuse | None = None) -> dict[str, bytes]:
    """The files by path. Each comes after the files that it links to, so this order is safe for writing."""
    assets = load_assets(site.templates, site.logo)
    languages = [
        Language(code, f"{code}/" if index else "", _page_strings(code, site.templates))
        for index, code in enumerate(site.languages)
    ]
    paper_games = [game for game in site.games if f"games/{game}/paper.js" in assets.files]
    pages = list(_pages(site, paper_games))
    listed = [page for page in pages if page.listed]
    renderer = Renderer(
        site.templates, site=site, assets=assets, languages=languages, pages=listed, paper_games=paper_games
    )

    files = {assets.path(name): content for name, content in assets.files.items()}
    offline = {path: content for path, content in files.items() if path != assets.path(SHARE_CARD)}
    inputs = _inputs(site, assets, languages, renderer)
    for language in languages:
        manifest = f"{language.folder}manifest.webmanifest"
        files[manifest] = offline[manifest] = _render(
            renderer, site, language, Page("", "manifest.webmanifest")
        )
        player = f"{PLAYER_FOLDER}/{language.code.lower()}.json"  # Some hosts redirect to lower case.
        files[player] = offline[player] = _player_language(renderer, site, language)
        for page in pages:
            folder = language.folder + page.folder
            path, render = f"{folder}index.html", partial(_render, renderer, site, language, page)
            if reuse and page.reusable:
                # The latest downloads page is always rendered. Hashing it detects changes to our code.
                latest = files[f"{language.folder}downloads/index.html"]
                files[path] = reuse(path, content_hash({inputs: latest}), render)
            else:
                files[path] = render()
            if page.offline:
                offline[folder] = files[path]
            # This comes last, so that a new card each day doesn't make browsers store the site again.
            files[path] = _with_daily_card(files[path], site, assets, page)
    files[PLAYER] = renderer.render(PLAYER)
    files[PLAYER_TYPES] = read_text(packaged("site_template") / PLAYER_TYPES).encode()
    files["404.html"] = renderer.render("404.html")
    if site.base_url:
        files["sitemap.xml"] = renderer.render("sitemap.xml")
    files[SERVICE_WORKER] = _service_worker(site.templates, assets, offline)
    return files


def _page_strings(code: str, templates: Path | None) -> dict[str, str]:
    """Every page includes these texts, so the texts that only books use are left out."""
    return {key: text for key, text in load_locale(code, templates).items() if not key.startswith("book.")}


def _inputs(site: Site, assets: Assets, languages: list[Language], renderer: Renderer) -> str:
    """A hash of everything that a template can use, except local paths."""
    months = [(month.zip, month.sizes, [day.pack for day in month.days]) for month in site.downloads]
    settings = replace(site, templates=None, logo=None, downloads=())
    return short_hash(repr([settings, months, assets.folder, languages, content_hash(renderer.sources())]))


def _pages(site: Site, paper_games: list[str]) -> Iterator[Page]:
    yield Page("", "home.html")
    for game in site.games:
        yield Page(f"{game}/", "play.html", {"game": game})
        yield Page(f"embed/{game}/", "embed.html", {"game": game}, offline=False, listed=False)
    if site.preview:
        yield Page("sheet/", "sheet.html", offline=False, listed=False)
    yield Page("archive/", "archive.html")
    # A file can be for a game that the site has no daily puzzles of.
    yield Page("play/", "levels.html", {"pack_games": list(GAMES)})
    if paper_games:
        yield Page("print/", "print.html")
    yield from _download_pages(site)


def _download_pages(site: Site) -> Iterator[Page]:
    """One page for each year. downloads/ repeats the latest. They change daily, so none is stored offline."""
    years = sorted({month.month[:4] for month in site.downloads}, reverse=True)
    folders = {"downloads/": years[0] if years else None} | {f"downloads/{year}/": year for year in years}
    for folder, year in folders.items():
        months = [month for month in reversed(site.downloads) if month.month[:4] == year]
        values = {"year": year, "years": years, "months": months}
        yield Page(folder, "downloads.html", values, offline=False, reusable=folder != "downloads/")


def _render(renderer: Renderer, site: Site, language: Language, page: Page) -> bytes:
    rendered = renderer.render(
        page.template,
        language=language,
        t=language.translate,
        page=page,
        root=_link_to_root(language.folder + page.folder),
        home=_link_to_root(page.folder),
        **page.values,
    )
    # These values are added here, not in base.html, so that an operator's old copy of it gets them too.
    names = [pack.name for pack in site.level_packs]  # The config refuses a name with "<".
    added = {"featured": site.featured, "preview": site.preview, "levelPacks": names}
    data = json.dumps(added, separators=(",", ":"))
    return rendered.replace(SITE_DATA, SITE_DATA + data[1:-1].encode() + b",")


def _player_language(renderer: Renderer, site: Site, language: Language) -> bytes:
    """The texts and markup of <puzzle-board>. It plays every game, whichever games the site has."""
    pages = {game: Page("", "player.html", {"game": game, "plays_any_pack": True}) for game in GAMES}
    markup = {game: _render(renderer, site, language, page).decode() for game, page in pages.items()}
    strings = {key: text for key, text in language.strings.items() if key.split(".")[0] not in NOT_FOR_PLAYER}
    return json.dumps({"strings": strings, "markup": markup}, ensure_ascii=False).encode()


def _with_daily_card(rendered: bytes, site: Site, assets: Assets, page: Page) -> bytes:
    """Replaces the logo's card here, and not in base.html, so that an operator's old copy of it works too."""
    game = page.values.get("game") if page.folder else next(iter(site.cards), None)
    card = site.cards.get(str(game))
    if not card or has_own_card(site.templates):
        return rendered
    base = str(escape(site.base_url))
    return rendered.replace(f"{base}{assets.path(SHARE_CARD)}".encode(), f"{base}{card}".encode())


def _link_to_root(folder: str) -> str:
    return "../" * folder.count("/") or "./"


def _service_worker(templates: Path | None, assets: Assets, offline: Mapping[str, bytes]) -> bytes:
    source = [path for layer in layers(templates) if (path := layer / SERVICE_WORKER).is_file()][-1]
    precache = {"version": content_hash(offline), "assets": assets.folder, "files": list(offline)}
    return f"{PRECACHE_PREFIX}{json.dumps(precache)};\n\n{read_text(source)}".encode()


def _cause(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no template named {error.name!r}"
    if isinstance(error, RecursionError):
        return 'this template includes or extends itself; the packaged one is named "default/<name>"'
    return (error.message if isinstance(error, jinja2.TemplateError) else None) or str(error)
