"""Renders every file of the player's side. The result depends on the Site and the templates alone."""

import json
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import jinja2

from pipeline.errors import BadInput
from pipeline.site.assets import Assets, content_hash, load_assets
from pipeline.site.icons import SHARE_CARD
from pipeline.site.model import Site
from pipeline.support.files import read_bytes
from pipeline.support.hashing import short_hash
from pipeline.theme.locales import fill, load_locale
from pipeline.theme.templates import MAX_BYTES, layers, read_text, source_files

SERVICE_WORKER = "service-worker.js"
RELEASE_PREFIX = "const RELEASE = "  # begins its first line, which lists its files
SITE_DATA = b'id="site-data">{'  # begins what a page hands to its scripts

# Given a path, a hash of all that the page is made from, and a way to render it.
Reuse = Callable[[str, str, Callable[[], bytes]], bytes]


@dataclass(frozen=True)
class Page:
    folder: str  # below the language's folder: empty, or ending with a slash
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    offline: bool = True
    listed: bool = True  # in the sitemap
    reusable: bool = False  # for those that an old site has many of


@dataclass(frozen=True)
class Language:
    code: str
    folder: str  # empty for the first language
    strings: Mapping[str, str]

    def translate(self, key: str, **values: object) -> str:
        if key not in self.strings:
            raise LookupError(f"the locale files have no key {key!r}")
        return fill(self.strings[key], **values)


class Renderer:
    """Jinja, with any failure reported at the template line that caused it."""

    def __init__(self, templates: Path | None, **shared: object) -> None:
        # The second name lets an operator's page extend the one that it replaces.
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
        except Exception as error:  # a template can raise whatever Python can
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
    """By path from the site's root, in an order that is safe to write: a file follows those it refers to."""
    assets = load_assets(site.templates)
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
        for page in pages:
            folder = language.folder + page.folder
            path, render = f"{folder}index.html", partial(_render, renderer, site, language, page)
            if reuse and page.reusable:
                # The latest downloads page is always rendered, and so shows a change in our own code.
                latest = files[f"{language.folder}downloads/index.html"]
                files[path] = reuse(path, content_hash({inputs: latest}), render)
            else:
                files[path] = render()
            if page.offline:
                offline[folder] = files[path]
    files["404.html"] = renderer.render("404.html")
    if site.base_url:
        files["sitemap.xml"] = renderer.render("sitemap.xml")
    files[SERVICE_WORKER] = _service_worker(site.templates, assets, offline)
    return files


def _page_strings(code: str, templates: Path | None) -> dict[str, str]:
    """Every page carries these, so the words that only a book prints are left out."""
    return {key: text for key, text in load_locale(code, templates).items() if not key.startswith("book.")}


def _inputs(site: Site, assets: Assets, languages: list[Language], renderer: Renderer) -> str:
    """A hash of all that a template can see, but for local paths."""
    months = [(month.zip, month.sizes, [day.pack for day in month.days]) for month in site.downloads]
    settings = replace(site, templates=None, downloads=())
    return short_hash(repr([settings, months, assets.folder, languages, content_hash(renderer.sources())]))


def _pages(site: Site, paper_games: list[str]) -> Iterator[Page]:
    yield Page("", "home.html")
    for game in site.games:
        yield Page(f"{game}/", "play.html", {"game": game})
        yield Page(f"embed/{game}/", "embed.html", {"game": game}, offline=False, listed=False)
    if site.preview:
        yield Page("sheet/", "sheet.html", offline=False, listed=False)
    yield Page("archive/", "archive.html")
    if paper_games:
        yield Page("print/", "print.html")
    yield from _download_pages(site)


def _download_pages(site: Site) -> Iterator[Page]:
    """One page a year, and the latest again at downloads/. They change daily, so none is kept offline."""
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
        root=_way_up(language.folder + page.folder),
        home=_way_up(page.folder),
        **page.values,
    )
    # Added here and not in base.html, so that an operator's older copy of that template has them too.
    data = json.dumps({"featured": site.featured, "preview": site.preview}, separators=(",", ":"))
    return rendered.replace(SITE_DATA, SITE_DATA + data[1:-1].encode() + b",")


def _way_up(folder: str) -> str:
    return "../" * folder.count("/") or "./"


def _service_worker(templates: Path | None, assets: Assets, offline: Mapping[str, bytes]) -> bytes:
    source = [path for layer in layers(templates) if (path := layer / SERVICE_WORKER).is_file()][-1]
    release = {"version": content_hash(offline), "assets": assets.folder, "files": list(offline)}
    return f"{RELEASE_PREFIX}{json.dumps(release)};\n\n{read_text(source)}".encode()


def _cause(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no template named {error.name!r}"
    if isinstance(error, RecursionError):
        return 'this template includes or extends itself; the packaged one is named "default/<name>"'
    return (error.message if isinstance(error, jinja2.TemplateError) else None) or str(error)
