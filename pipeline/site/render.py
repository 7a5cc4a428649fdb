"""Writes everything that is derived from the packs, then removes what is left of earlier builds."""

from collections.abc import Collection, Iterator
from pathlib import Path

from pipeline.config import Config
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.packs.archive import Archive, is_index
from pipeline.packs.calendar import CALENDAR_PATH, calendar_bytes
from pipeline.packs.format import SCHEMA_PATH, schema_bytes
from pipeline.packs.index import INDEX_PATH, IndexEntry, games_in
from pipeline.site import icons
from pipeline.site.downloads import Download, list_downloads, make_download, plan_downloads
from pipeline.site.feed import FEED_PATH, feed_bytes
from pipeline.site.ledger import LEDGER_PATH, Ledger
from pipeline.site.model import MonthDownloads, Site
from pipeline.site.pages import RELEASE_PREFIX, SERVICE_WORKER, page_files
from pipeline.site.released import Released
from pipeline.site.typescript import TYPES_PATH, types_bytes
from pipeline.support.progress import Progress
from pipeline.theme.locales import missing_keys
from pipeline.workers.pools import Workers

# Written once, since the operator may add to them.
HOST_FILES = {
    ".gitattributes": b"# Packs are listed with their hashes, so git must not change a line end.\n* -text\n",
    "_headers": b"""# For Netlify and Cloudflare Pages. Both revalidate every other file.
/assets/*
  Cache-Control: public, max-age=31536000, immutable
/packs/*
  Access-Control-Allow-Origin: *
/latest/*
  Access-Control-Allow-Origin: *
""",
}


def refuse_unfit(config: Config, out: Path) -> None:
    """Fail before any work is done if a template is broken, or if the folder is somebody else's site."""
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file, and the output must be a folder")
    ours = _is_ours(out)
    if ours and not config.site.templates:
        return
    pages = page_files(_site(config, tuple(GAMES), ()))
    if not ours and (
        taken := sorted(path for path in [*pages, FEED_PATH, INDEX_PATH] if (out / path).exists())
    ):
        raise BadInput(
            f"{out} holds a site that Puzzlepack didn't build, and {taken[0]} would be overwritten. "
            "Choose another folder with --out."
        )


def _is_ours(out: Path) -> bool:
    if (out / LEDGER_PATH).exists() or is_index(out / INDEX_PATH):
        return True
    script = out / SERVICE_WORKER
    return script.is_file() and script.read_bytes().startswith(f'{RELEASE_PREFIX}{{"version": '.encode())


def render(
    config: Config,
    archive: Archive,
    ledger: Ledger,
    released: Released,
    damaged: Collection[str],
    workers: Workers,
    progress: Progress,
) -> None:
    entries = archive.entries.values()
    site = _site(config, games_in(entries), list_downloads(entries, released.offered))
    downloads = plan_downloads(site, config.site.font, archive, progress)
    calendar = calendar_bytes(entries, archive.released, config)
    files = {
        SCHEMA_PATH: schema_bytes(),
        TYPES_PATH: types_bytes(),
        CALENDAR_PATH: calendar,
        **_latest_packs(site, archive, damaged),
        **page_files(site, ledger.reuse),
    }
    if site.base_url:
        files[FEED_PATH] = feed_bytes(site, archive.entries, released.offered)

    for note in _theme_notes(site):
        progress.note(note)
    for path, data in HOST_FILES.items():
        if not (archive.root / path).exists():
            archive.output.write(path, data)
    for path in ledger.foreign(files):
        progress.note(f"{path} is not a file of ours, so it is left as it is. Delete it to get ours.")
        del files[path]
    changing = ledger.changing(files)
    # A night's build reads every download back, so that `verify` finds none damaged after it.
    stale = ledger.stale(
        {each.path: each.stamp for each in downloads}, bool(changing or archive.output.written)
    )
    due = [download for download in downloads if download.path in stale] if stale else []
    # A download waits for its damaged pack to be mended, and meanwhile an older copy of it stays.
    waiting = [download for download in due if any(entry.path in damaged for entry in download.packs)]
    ahead = [entry for entry in entries if entry.date and entry.date > released.offered]
    ledger.hold([*ahead, *_packs_in_zips(due)])
    due = [download for download in due if download not in waiting]
    ledger.announce([*changing, *(download.path for download in due)])
    jobs = ((download, [archive.read(entry.path) for entry in download.packs]) for download in due)
    for (download, _), data in progress.track(workers.map(make_download, jobs), "Making downloads", len(due)):
        ledger.write(download.path, data, download.stamp)
    for path, data in files.items():
        ledger.write(path, data)
    ledger.settle({*files, *(download.path for download in downloads)})
    ledger.hold([*ahead, *_packs_in_zips(waiting)])


def _latest_packs(site: Site, archive: Archive, damaged: Collection[str]) -> dict[str, bytes]:
    days = ((month.game, day.pack) for month in site.downloads for day in month.days)
    newest = {game: pack for game, pack in days if pack not in damaged}
    return {f"latest/{game}.json": archive.read(pack) for game, pack in newest.items()}


def _theme_notes(site: Site) -> Iterator[str]:
    if not site.templates:
        return
    if fault := icons.redrawn(site.templates / "assets").fault:
        yield fault
    for language in site.languages:
        if missing := missing_keys(language, site.templates):
            yield f"The locale {language} lacks these keys, which stay in English: {', '.join(missing)}"


def _packs_in_zips(downloads: list[Download]) -> list[IndexEntry]:
    return [entry for download in downloads if not download.booklet for entry in download.packs]


def _site(config: Config, games: tuple[str, ...], downloads: tuple[MonthDownloads, ...]) -> Site:
    settings = config.site
    return Site(
        settings.title,
        settings.base_url,
        settings.languages,
        settings.templates,
        config.licence,
        games,
        downloads,
        {
            game: {day: {"size": str(slot.size), "level": slot.level} for day, slot in own.featured.items()}
            for game, own in config.games.items()
            if own.featured
        },
        config.preview,
    )
