"""The coming days as the next builds will publish them, made in a folder of their own."""

from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from pipeline.build import guards
from pipeline.build.edits import try_boards
from pipeline.build.orders import Order, fill, warm_up, with_kept, with_picked_seeds
from pipeline.build.plan import Request, make_plan, with_generators
from pipeline.config import Config
from pipeline.errors import BadInput
from pipeline.packs.archive import Archive
from pipeline.packs.calendar import CALENDAR_PATH
from pipeline.packs.format import json_bytes
from pipeline.site.assets import content_hash
from pipeline.site.ledger import Ledger
from pipeline.site.released import Records, Released
from pipeline.site.render import render
from pipeline.support import dates, files
from pipeline.support.progress import Progress
from pipeline.workers.pools import Workers

SHEET_DATA = "packs/preview.json"
SHEET_FRAME = ("sheet/index.html", CALENDAR_PATH)  # while these stay, new boards need no reload


@dataclass
class Preview:
    site: Path  # only ever read, and it need not exist
    folder: Path
    today: date | None
    first: date | None
    days: int
    made: dict[str, Order] = field(default_factory=dict)  # by path, what the folder's packs were made from
    too_late: date = date.min  # to edit any day up to this one
    updates: int = 0

    def update(self, config: Config, workers: Workers, progress: Progress) -> tuple[date, date]:
        """Makes what has changed since the last time. Returns the first and the last day."""
        archive, own = Archive(self.site), Archive(self.folder)
        guards.refuse_default_seed(config, archive, [])
        config = _for_preview(with_generators(config, archive.entries, progress))
        guards.check_secret(config, archive, False, progress)
        today = self.today or dates.today_in(config.calendar.timezone)
        released = Released.of(Records({archive.released or date.min}), archive.entries.values(), today)
        first, last = self._window(config, archive, today)
        shown = {
            path: entry
            for path, entry in archive.entries.items()
            if entry.date and first <= entry.date <= last
        }
        for path in [path for path, entry in shown.items() if archive.damage(entry)]:
            del shown[path], archive.entries[path]
        if shown:
            progress.note(
                f"The days that {self.site} holds are shown as they were built, with any new edits."
            )

        plan = make_plan(config, Request(self.site, today, first, last), archive.entries, released)
        for note in plan.notes:
            progress.note(note)
        try_boards(config, plan.pending, progress)
        orders = {order.path: with_kept(order, archive) for order in plan.orders}
        if not orders and not shown:
            raise BadInput("There is nothing to preview: the config enables no game.")
        self._make(orders, archive, own, workers, progress)
        own.entries = {path: own.entries[path] for path in orders}
        for path in shown.keys() - orders.keys():
            own.add(shown[path], archive.read(path))
        own.save()
        self.made = orders

        # The site may be built elsewhere, so count on last night's build having run.
        self.too_late = min(released.fixed, today + config.calendar.days_ahead * dates.DAY)
        render(config, own, Ledger(own.output), Released.on(first - dates.DAY), [], workers, progress)
        self.updates += 1
        self.tell_sheet()
        return first, last

    def tell_sheet(self, fault: str | None = None) -> None:
        """An open sheet keeps asking for this file."""
        frame = content_hash({path: (self.folder / path).read_bytes() for path in SHEET_FRAME})
        news = {"released": str(self.too_late), "updates": self.updates, "frame": frame, "fault": fault}
        files.replace(self.folder / SHEET_DATA, json_bytes(news))

    def _window(self, config: Config, archive: Archive, today: date) -> tuple[date, date]:
        """Today is shown too, so that an editor can hold it against the live site."""
        built = (entry.date for entry in archive.entries.values() if entry.date)
        first = self.first or max(today, min([config.calendar.start or today, *built]))
        return first, first + (self.days - (first != today)) * dates.DAY

    def _make(
        self, orders: dict[str, Order], archive: Archive, own: Archive, workers: Workers, progress: Progress
    ) -> None:
        due = []
        for path, order in orders.items():
            if not (before := self.made.get(path)):
                due.append(order)
            elif before != order:
                only_edits = replace(before, edits=order.edits) == order and not order.amends
                due.append(with_kept(replace(order, amends=True), own) if only_edits else order)
                del self.made[path]
        warm_up(due, workers, progress)
        results = workers.map(fill, with_picked_seeds(due, workers, progress, archive))
        for _, pack in progress.track(results, "Making packs", len(due)):
            own.add(pack.entry, pack.data)


def _for_preview(config: Config) -> Config:
    site = config.site.model_copy(update={"base_url": None})
    return config.model_copy(update={"preview": True, "practice": 0, "site": site})
