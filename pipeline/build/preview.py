"""Makes the coming days in a temporary folder, exactly as later builds will publish them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from pipeline.build.orders import Order, load_solvers, make_packs, with_reused_puzzles
from pipeline.build.plan import Request, make_plan, with_chosen_generators
from pipeline.build.records import Cutoffs
from pipeline.build.seed_checks import refuse_default_seed, refuse_other_secret
from pipeline.build.trials import run_trials
from pipeline.config import Config
from pipeline.errors import BadInput, CheckFailed
from pipeline.export.figure import figure_bytes
from pipeline.export.svg import drawing_of
from pipeline.games import GAMES
from pipeline.games.protocol import Slot
from pipeline.packs.archive import Archive, read_archive
from pipeline.packs.calendar import CALENDAR_PATH
from pipeline.packs.format import Pack, daily_path, json_bytes, parse_pack, read_pack
from pipeline.packs.index import INDEX_PATH, IndexEntry, index_bytes
from pipeline.packs.site_folder import SiteFolder
from pipeline.site.assets import content_hash
from pipeline.site.file_list import FileList
from pipeline.site.render import render
from pipeline.support import dates, files
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers

SHEET_STATUS = "packs/preview.json"
RELOAD_FILES = ("sheet/index.html", CALENDAR_PATH)  # The preview sheet reloads when one of these changes.
ARTWORK = re.compile(r"/artwork/(([a-z]+)-(\d{4}-\d\d-\d\d)-\d+x\d+-[a-z]+)(-answer)?\.(pdf|svg|png)")


@dataclass
class Preview:
    site: Path  # the real site, which is only read and need not exist
    folder: Path
    today: date | None
    first: date | None
    days: int
    orders: dict[str, Order] = field(default_factory=dict)  # by path, what made the packs in `folder`
    passed_trials: set[str] = field(default_factory=set)
    locked: date = date.min  # It is too late to edit the days up to this one.
    updates: int = 0
    font: Path | None = None

    def update(self, config: Config, workers: Workers, progress: Progress) -> tuple[date, date]:
        """Makes what has changed since the last update. Returns the first and the last day shown."""
        site = read_archive(self.site)
        config = _for_preview(config, site, progress)
        today = self.today or dates.today_in(config.calendar.timezone)
        cutoffs = Cutoffs.from_records(site.released or date.min, site, today)
        first, last = self._window(config, site, today)
        in_window = [entry for entry in site.entries.values() if entry.date and first <= entry.date <= last]
        site = site.without(entry.path for entry in in_window if site.damage(entry))
        built = [entry for entry in in_window if entry.path in site.entries]
        if built:
            progress.note(f"Days that are already in {self.site} are shown as built, with any new edits.")

        plan = make_plan(config, Request(self.site, today, first, last), site, cutoffs)
        plan.show_messages(progress)
        passed = self.passed_trials.union(*FileList(SiteFolder(self.site)).passed_trials.values())
        run_trials(plan.trials, passed, workers, progress)
        self.passed_trials.update(trial.key for trials in plan.trials.values() for trial in trials)
        if not plan.orders and not built:
            raise BadInput("There is nothing to preview: the config enables no game.")

        output = SiteFolder(self.folder)
        entries = self._make_packs(plan.orders, site, output, workers, progress)
        for entry in built:
            if entry.path not in entries:
                output.write(entry.path, site.read(entry.path))
                entries[entry.path] = entry
        output.write(INDEX_PATH, index_bytes(entries.values(), None))
        render(
            config, Archive(self.folder, entries), FileList(output), first - dates.DAY, [], workers, progress
        )
        # The site may be built on another machine, so assume that last night's build has run.
        self.locked = min(cutoffs.locked, today + config.calendar.days_ahead * dates.DAY)
        self.updates += 1
        self.font = config.site.font
        self.write_status()
        return first, last

    def write_status(self, fault: str | None = None) -> None:
        """An open preview sheet polls this file."""
        frame = content_hash({path: (self.folder / path).read_bytes() for path in RELOAD_FILES})
        status = {"locked": str(self.locked), "updates": self.updates, "frame": frame, "fault": fault}
        files.write_atomically(self.folder / SHEET_STATUS, json_bytes(status))

    def artwork(self, address: str) -> bytes | None:
        """Draws a figure that the sheet links to. Few of them are ever wanted, so none is stored."""
        if not (match := ARTWORK.fullmatch(address)):
            return None
        puzzle_id, game, day, answer, form = match.groups()
        pack = self.folder / "packs" / game / f"{day}.json"
        puzzles = read_pack(pack).puzzles if pack.is_file() and drawing_of(game) else ()
        puzzle = next((puzzle for puzzle in puzzles if puzzle.id == puzzle_id), None)
        return figure_bytes(game, puzzle, form, answer=bool(answer), font=self.font) if puzzle else None

    def _window(self, config: Config, site: Archive, today: date) -> tuple[date, date]:
        """Today is shown too, so that an editor can compare it with the live site."""
        built = (entry.date for entry in site.entries.values() if entry.date)
        first = self.first or max(today, min([config.calendar.start or today, *built]))
        first_coming_day = first + dates.DAY if first == today else first
        return first, first_coming_day + (self.days - 1) * dates.DAY

    def _make_packs(
        self, orders: list[Order], site: Archive, output: SiteFolder, workers: Workers, progress: Progress
    ) -> dict[str, IndexEntry]:
        """Makes only the packs whose orders have changed, and returns the entries of all."""
        shown = read_archive(self.folder)
        changed = [order for order in orders if self.orders.get(order.path) != order]
        due = [order if order.reused else with_reused_puzzles(order, shown) for order in changed]
        self.orders = {}  # If this update fails half-way, the next one makes every pack again.
        load_solvers(due, workers, progress)
        entries = dict(shown.entries)
        for pack in make_packs(due, workers, progress, site):
            output.write(pack.entry.path, pack.data)
            entries[pack.entry.path] = pack.entry
        self.orders = {order.path: order for order in orders}
        return {path: entries[path] for path in self.orders}


def packs_of_day(
    config: Config,
    folder: Path,
    day: date,
    games: Sequence[str],
    workers: Workers,
    progress: Progress,
    today: date | None = None,
    wanted: Collection[Slot] = (),
) -> list[Pack[Any]]:
    """The day's packs as the site in `folder` has them, or as its builds will publish them. Writes nothing.

    No `games` means every game. The folder need not exist. To save time, a day that is not built yet
    gets only the `wanted` slots, if it has any of them.
    """
    site, names = read_archive(folder), games or list(GAMES)
    config = _for_preview(config, site, progress)
    today = today or dates.today_in(config.calendar.timezone)
    paths = [daily_path(game, day) for game in names]
    for path in paths:
        if path in site.entries and (damage := site.damage(site.entries[path])):
            raise CheckFailed(f"{folder / path} {damage}. Run `puzzlepack build` to restore it.")
    built = [entry.date for entry in site.entries.values() if entry.date]
    if day < (first := min([*built, *filter(None, [config.calendar.start])], default=day)):
        raise BadInput(f"There is no puzzle for {day}, because the calendar begins on {first}.")

    cutoffs = Cutoffs.from_records(site.released or date.min, site, today)
    plan = make_plan(config, Request(folder, today, day, day, tuple(games)), site, cutoffs)
    for warning in plan.warnings:
        progress.warn(warning)
    contents = {path: site.read(path) for path in paths if path in site.entries}
    # A built day may have slots that the config no longer has, and most of its puzzles are reused.
    orders = [order if order.path in contents else order.only(wanted) for order in plan.orders]
    contents |= {pack.entry.path: pack.data for pack in make_packs(orders, workers, progress, site)}
    if not contents:
        raise BadInput(f"There is no puzzle for {day}, because the config disables {' and '.join(names)}.")
    return [parse_pack(contents[path], path) for path in paths if path in contents]


def _for_preview(config: Config, site: Archive, progress: Progress) -> Config:
    """Checks that the config belongs to the site, and leaves out what only the real site needs."""
    refuse_default_seed(config, site)
    config = with_chosen_generators(config, site, progress)
    settings = config.site.model_copy(update={"base_url": None})
    config = config.model_copy(update={"preview": True, "practice": 0, "site": settings})
    refuse_other_secret(config, site, False, progress)
    return config
