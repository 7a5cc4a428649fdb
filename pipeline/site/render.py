"""Writes everything that is derived from the packs, then removes the files that are no longer needed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from pipeline.config import Config
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.packs.archive import Archive, is_index
from pipeline.packs.calendar import CALENDAR_PATH, calendar_bytes
from pipeline.packs.format import FORMATS, daily_path, latest_path, schema_bytes, schema_path
from pipeline.packs.index import INDEX_PATH, IndexEntry, games_in
from pipeline.packs.level_packs import LevelPack
from pipeline.site import icons
from pipeline.site.downloads import Download, list_downloads, make_download, plan_downloads
from pipeline.site.feed import FEED_PATH, feed_bytes
from pipeline.site.file_list import FILE_LIST_PATH, FileList
from pipeline.site.host_files import write_host_files
from pipeline.site.model import ListedLevelPack, MonthDownloads, Site
from pipeline.site.pages import PRECACHE_PREFIX, SERVICE_WORKER, page_files
from pipeline.site.share_cards import CardMaker, latest_leads, leads_with_cards
from pipeline.site.typescript import types_bytes, types_path
from pipeline.support.progress import Progress
from pipeline.theme.locales import missing_keys
from pipeline.workers.pools import Workers

NAMED_MISSING_KEYS = 4


def check_output_folder(config: Config, out: Path) -> None:
    """Refuses a folder that holds somebody else's site."""
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file, and the output must be a folder")
    if not out.exists() or _is_ours(out):
        return
    paths = [*page_files(_site(config, tuple(GAMES), ())), FEED_PATH, INDEX_PATH]
    if taken := sorted(path for path in paths if (out / path).exists()):
        raise BadInput(
            f"{out} contains a site that Puzzlepack didn't build, and {taken[0]} would be overwritten. "
            "Choose another folder with --out."
        )


def check_theme(config: Config) -> None:
    """Renders a sample site, so that a broken template, logo or font fails now, and not on launch day."""
    day, games = date(2000, 1, 1), tuple(GAMES)
    sample = [
        IndexEntry(
            path=daily_path(game, day), game=game, date=day, count=0, bytes=0, sha256="", sizes=("5x5",)
        )
        for game in games
    ]
    if config.site.templates or config.site.logo:
        page_files(_site(config, games, list_downloads(sample, day)))
    if config.site.font:
        plan_downloads(_site(config, games, ()), config.site.font, Archive(Path(), {}), Progress())


def _is_ours(out: Path) -> bool:
    if (out / FILE_LIST_PATH).exists() or is_index(out / INDEX_PATH):
        return True
    script = out / SERVICE_WORKER
    return script.is_file() and script.read_bytes().startswith(f'{PRECACHE_PREFIX}{{"version": '.encode())


def render(
    config: Config,
    archive: Archive,
    file_list: FileList,
    released: date,
    damaged: Collection[str],
    workers: Workers,
    progress: Progress,
    level_packs: Sequence[LevelPack] = (),
) -> None:
    """The downloads, the feed and latest/ get the days up to `released`. `level_packs` must be proved."""
    entries, output = archive.entries.values(), file_list.output
    site = _site(config, games_in(entries), list_downloads(entries, released), level_packs)
    downloads = plan_downloads(site, config.site.font, archive, progress)
    days = latest_leads(site, archive.entries) if site.base_url else []
    pictured = leads_with_cards(days, damaged)
    cards = CardMaker(site, config.site.font, archive, progress).cards(pictured, file_list)
    newest_cards: dict[str, str] = {}
    for lead in pictured:
        newest_cards.setdefault(lead.pack.game, lead.card_path)
    files = {
        **{schema_path(version): schema_bytes(version) for version in FORMATS},
        **{types_path(version): types_bytes(version) for version in FORMATS},
        CALENDAR_PATH: calendar_bytes(entries, archive.released, config),
        **_latest_packs(site, archive, damaged),
        **{each.path: each.data for each in level_packs},
        **cards,
        **page_files(replace(site, cards=newest_cards), file_list.cached_or_make),
    }
    if site.base_url:
        files[FEED_PATH] = feed_bytes(site, days, cards, released, config.calendar.timezone)
    for note in _theme_notes(site, files):
        progress.note(note)
    for path in file_list.written_by_others(files):
        progress.note(f"{path} was not written by Puzzlepack, so it is kept. To have it built, delete it.")
        del files[path]
    write_host_files(output)

    changing = file_list.changed_paths(files)
    # A build that changes anything reads every download back, so that `verify` passes after it.
    stamps = {download.path: download.stamp for download in downloads}
    outdated = file_list.outdated(stamps, read_all=bool(changing or output.written))
    due = [download for download in downloads if download.path in outdated]
    # A download with a damaged pack can't be made yet. Its older copy stays until the pack is restored.
    waiting = [download for download in due if any(entry.path in damaged for entry in download.packs)]
    unreleased = [entry for entry in entries if entry.date and entry.date > released]
    # The file list keeps each pack's hash until the pack's ZIP is written.
    file_list.set_pack_hashes([*unreleased, *_packs_in_zips(due)])
    due = [download for download in due if download not in waiting]
    file_list.reserve([*changing, *(download.path for download in due)])
    file_list.save()

    jobs = ((download, [archive.read(entry.path) for entry in download.packs]) for download in due)
    for (download, _), data in progress.track(workers.map(make_download, jobs), "Making downloads", len(due)):
        file_list.write(download.path, data, download.stamp)
    for path, data in files.items():
        file_list.write(path, data)
    file_list.remove_all_except({*files, *stamps})
    file_list.set_pack_hashes([*unreleased, *_packs_in_zips(waiting)])
    file_list.save()


def _latest_packs(site: Site, archive: Archive, damaged: Collection[str]) -> dict[str, bytes]:
    days = ((month.game, day.pack) for month in site.downloads for day in month.days)
    newest = {game: pack for game, pack in days if pack not in damaged}
    return {latest_path(game): archive.read(pack) for game, pack in newest.items()}


def _theme_notes(site: Site, files: Mapping[str, bytes]) -> Iterator[str]:
    if not site.templates:
        return
    if fault := icons.draw_icons(site.templates / "assets").fault:
        yield fault
    for template, page in [("home.html", "index.html"), ("downloads.html", "downloads/index.html")]:
        if site.level_packs and b"play/?pack=" not in files[page]:
            yield f'pages/{template} lists no level packs. Add {{% include "parts/level-packs.html" %}}.'
    for language in site.languages:
        if missing := missing_keys(language, site.templates):
            more = f" and {len(missing) - NAMED_MISSING_KEYS} more" if missing[NAMED_MISSING_KEYS:] else ""
            keys = ", ".join(missing[:NAMED_MISSING_KEYS]) + more
            yield f"locales/{language}.yaml has no text for {keys}. These stay in English."


def _packs_in_zips(downloads: list[Download]) -> list[IndexEntry]:
    return [entry for download in downloads if not download.booklet for entry in download.packs]


def _listed(level_pack: LevelPack) -> ListedLevelPack:
    name, pack = level_pack.name, level_pack.pack
    title = (pack.title or "").strip() or name
    return ListedLevelPack(name, level_pack.path, title, pack.game, len(pack.puzzles), pack.licence)


def _site(
    config: Config,
    games: tuple[str, ...],
    downloads: tuple[MonthDownloads, ...],
    level_packs: Sequence[LevelPack] = (),
) -> Site:
    return Site(
        config.site.title,
        config.site.base_url,
        config.site.languages,
        config.site.templates,
        config.licence,
        games,
        downloads,
        {
            game: {
                day: {"size": str(slot.size), "level": slot.level} for day, slot in settings.featured.items()
            }
            for game, settings in config.games.items()
            if settings.featured
        },
        config.preview,
        config.site.logo,
        tuple(map(_listed, level_packs)),
    )
