"""Writes everything that is derived from the packs, then removes what is left of earlier builds."""

from collections.abc import Collection
from datetime import date
from pathlib import Path

from pipeline.config import Config
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.packs.archive import Archive, is_index
from pipeline.packs.calendar import CALENDAR_PATH, calendar_bytes
from pipeline.packs.format import SCHEMA_PATH, schema_bytes
from pipeline.packs.index import INDEX_PATH, games_in
from pipeline.progress import Progress
from pipeline.site.downloads import list_downloads, make_download, plan_downloads
from pipeline.site.feed import FEED_PATH, feed_bytes
from pipeline.site.ledger import LEDGER_PATH, Ledger
from pipeline.site.model import MonthDownloads, Site
from pipeline.site.pages import page_files
from pipeline.workers import Workers


def refuse_unfit(config: Config, out: Path) -> None:
    """Fail before any work is done if a template is broken, or if the folder is somebody else's site."""
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file, and the output must be a folder")
    ours = (out / LEDGER_PATH).exists() or is_index(out / INDEX_PATH)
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


def render(
    config: Config,
    archive: Archive,
    today: date,
    damaged: Collection[str],
    workers: Workers,
    progress: Progress,
) -> None:
    entries = archive.entries.values()
    site = _site(config, games_in(entries), list_downloads(entries, today))
    downloads = plan_downloads(site, config.site.font, archive, progress)
    files = {SCHEMA_PATH: schema_bytes(), CALENDAR_PATH: calendar_bytes(entries, config), **page_files(site)}
    if site.base_url:
        files[FEED_PATH] = feed_bytes(site, today)

    ledger = Ledger(archive.output)
    for path in ledger.foreign(files):
        progress.note(f"{path} is not a file of ours, so it is left as it is. Delete it to get ours.")
        del files[path]
    due = [download for download in downloads if not ledger.is_current(download.path, download.stamp)]
    ledger.announce([*files, *(download.path for download in due)])
    # A download waits for its damaged pack to be mended, and meanwhile an older copy of it stays.
    due = [download for download in due if not any(entry.path in damaged for entry in download.packs)]
    jobs = ((download, [archive.read(entry.path) for entry in download.packs]) for download in due)
    for (download, _), data in progress.track(workers.map(make_download, jobs), "Making downloads", len(due)):
        ledger.write(download.path, data, download.stamp)
    for path, data in files.items():
        ledger.write(path, data)
    ledger.settle({*files, *(download.path for download in downloads)})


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
    )
