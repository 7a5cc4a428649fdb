"""Step 2 of a build: decides which packs to make and which to remove. It writes nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from pipeline.build.orders import Order, daily_order
from pipeline.build.plan_edits import plan_edits
from pipeline.build.records import Cutoffs
from pipeline.build.trials import EditTrial, Trial, level_trials
from pipeline.config import Config
from pipeline.config.games import generator_defaults
from pipeline.config.model import MAX_DAYS
from pipeline.errors import BadInput, CheckFailed
from pipeline.generation.choose_generator import version_for_site
from pipeline.generation.recipe import Recipe
from pipeline.packs.archive import Archive
from pipeline.packs.index import IndexEntry, daily_packs, latest_generator
from pipeline.support import dates
from pipeline.support.progress import Progress

SHORTEST_SECRET = 20

DailyPacks = Mapping[date, IndexEntry]  # one game's daily packs, oldest first


@dataclass(frozen=True)
class Request:
    """The options of `puzzlepack build`."""

    out: Path
    today: date
    first: date | None = None
    last: date | None = None
    games: tuple[str, ...] = ()  # Empty means all games.
    refresh_future: bool = False
    rewrite_history: bool = False

    def includes(self, day: date) -> bool:
        return (self.first or day) <= day <= (self.last or day)


@dataclass
class Plan:
    cutoffs: Cutoffs
    orders: list[Order] = field(default_factory=list)
    to_remove: list[str] = field(default_factory=list)  # the paths of packs to remove
    trials: dict[str, list[Trial]] = field(default_factory=dict)  # by game
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def changed_paths(self) -> set[str]:
        return {*self.to_remove, *(order.path for order in self.orders)}

    def trials_to_remember(self, game: str) -> list[str]:
        """The keys to save as passed. An edit that this build applies needs none."""
        days = {order.day for order in self.orders if order.recipe.game_name == game}
        trials = self.trials[game]
        return [each.key for each in trials if not (isinstance(each, EditTrial) and each.edit.day in days)]

    def show_messages(self, progress: Progress) -> None:
        for note in self.notes:
            progress.note(note)
        for warning in self.warnings:
            progress.warn(warning)


def with_chosen_generators(config: Config, archive: Archive, progress: Progress) -> Config:
    """A build with no config file uses the generators that made the archive's latest packs."""
    games = dict(config.games)
    for game, settings in games.items():
        version = version_for_site(config, game, latest_generator(archive.entries.values(), game), progress)
        games[game] = settings if version == settings.generator else generator_defaults(game, version)
    return config.model_copy(update={"games": games})


def make_plan(config: Config, request: Request, archive: Archive, recorded: Cutoffs) -> Plan:
    plan = Plan(Cutoffs.on(request.today) if request.rewrite_history else recorded)
    first, last = _window(config, request, archive, plan.cutoffs)
    plan.notes += _calendar_notes(config, request, archive, recorded, first, last)
    plan.notes += _secret_notes(config, request)
    plan.warnings += _edits_before_start_warnings(config, request, archive, plan.cutoffs)
    refused_refreshes, refused_edits = list[str](), list[str]()
    for game, settings in config.games.items():
        if request.games and game not in request.games:
            continue
        built: DailyPacks = daily_packs(archive.entries.values(), game)
        if config.seed_env:
            built = _plan_days_beyond_days_ahead(plan, config, request, game, built, last)
        if not settings.enabled:
            plan.notes += [f"{game} is disabled in the config, so it is not built."] if request.games else []
            continue
        days = _missing_days(game, first, last, built)
        outdated = _outdated_days(config, request, game, built) if request.refresh_future else []
        days += [day for day in outdated if day > plan.cutoffs.locked]
        refused_refreshes += _refused_refreshes(game, outdated, plan.cutoffs)
        plan.orders += [daily_order(config, game, day) for day in days]

        unchanged = {day: built[day] for day in sorted(built.keys() - days)}
        edits = plan_edits(config, game, archive, unchanged, plan.cutoffs, request.includes)
        refused_edits += edits.refusals
        plan.orders += edits.orders
        plan.warnings += edits.warnings
        plan.notes += edits.notes
        plan.notes += _config_change_notes(config, game, unchanged, days, plan.cutoffs)
        plan.trials[game] = [*level_trials(config, game), *edits.trials]
        _plan_practice(plan, config, game, archive)
    if refused_edits:
        raise BadInput("\n".join([*refused_edits, "Nothing was changed."]))
    if refused_refreshes:
        advice = "Check --today and the clock. If nobody has played these days, use --rewrite-history once."
        raise CheckFailed("\n".join([*refused_refreshes, f"Nothing was changed. {advice}"]))
    # The packs are made day by day, so that an interrupted build has the same days of every game.
    plan.orders.sort(key=lambda order: order.day or date.min)
    return plan


def _window(config: Config, request: Request, archive: Archive, cutoffs: Cutoffs) -> tuple[date, date]:
    """The first and the last day that must have packs."""
    first = request.first or _calendar_start(config, archive, cutoffs)
    last = request.last or request.today + config.calendar.days_ahead * dates.DAY
    if first > last and (request.first or request.last):
        raise BadInput(f"The first day, {first}, is after the last day, {last}. Check --from and --to.")
    return first, last


def _calendar_start(config: Config, archive: Archive, cutoffs: Cutoffs) -> date:
    start = config.calendar.start or cutoffs.released - config.calendar.days_behind * dates.DAY
    return min([start, *(entry.date for entry in archive.entries.values() if entry.date)])


def _missing_days(game: str, first: date, last: date, built: DailyPacks) -> list[date]:
    missing = (last - first).days + 1 - sum(first <= day <= last for day in built)
    if missing > MAX_DAYS:
        raise BadInput(
            f"{game}: {missing:,} days are missing from {first} to {last}, and one build makes at most "
            f"{MAX_DAYS:,}. Check calendar.start and --today, or build in parts with --from and --to."
        )
    return [day for day in dates.days(first, last) if day not in built]


def _outdated_days(config: Config, request: Request, game: str, built: DailyPacks) -> list[date]:
    """The days that --refresh-future asks for: unlocked according to --today, and made by another config."""
    future = (day for day in built if day > Cutoffs.on(request.today).locked and request.includes(day))
    return [day for day in future if not daily_order(config, game, day).would_make(built[day])]


def _refused_refreshes(game: str, outdated: Sequence[date], cutoffs: Cutoffs) -> list[str]:
    """If the clock can be trusted, locked days are simply skipped. If not, --today may be wrong too."""
    locked = [] if cutoffs.trusts_clock else [day for day in outdated if day <= cutoffs.locked]
    return [
        f"{game}: the refresh would change {dates.format_range(*run)}, which may have been played."
        for run in dates.consecutive_ranges(locked)
    ]


def _plan_days_beyond_days_ahead(
    plan: Plan, config: Config, request: Request, game: str, built: DailyPacks, last: date
) -> DailyPacks:
    """On a secret site, a refresh removes the days beyond `days_ahead`. Returns the days that stay.

    It doesn't remake them, because that would publish future puzzles of the new seed.
    """
    last, locked = max(last, request.today + config.calendar.days_ahead * dates.DAY), plan.cutoffs.locked
    if locked > last and locked in built:
        plan.notes.append(f"{built[locked].path} was published early. It is locked, so it stays.")
    early = [day for day in built if day > max(last, locked)]
    if not early:
        return built
    days = f"{game}: the puzzles of {dates.format_range(early[0], early[-1])}"
    if not request.refresh_future:
        plan.notes.append(f"{days} are public, beyond days_ahead. --refresh-future removes them.")
        return built
    later = " Each day will be made when it is due." if config.games[game].enabled else ""
    plan.notes.append(f"{days} are removed from the site.{later}")
    plan.to_remove += [built[day].path for day in early]
    return {day: entry for day, entry in built.items() if day < early[0]}


def _plan_practice(plan: Plan, config: Config, game: str, archive: Archive) -> None:
    """A removed size or difficulty keeps its practice packs, because its past days can still be played."""
    entries = archive.entries
    if not config.practice:
        plan.to_remove += [path for path, entry in entries.items() if entry.game == game and not entry.date]
        return
    for slot in config.games[game].slots:
        order = Order(Recipe.of(config, game), config.licence, None, (slot,), config.practice)
        if order.path not in entries or not order.would_make(entries[order.path]):
            plan.orders.append(order)


def _calendar_notes(
    config: Config, request: Request, archive: Archive, recorded: Cutoffs, first: date, last: date
) -> Iterator[str]:
    today = request.today
    if today < recorded.released and not request.rewrite_history:
        yield (
            f"Today is {today}, but the site has released days up to {recorded.released}, and they stay "
            "released. If that later date was a mistake, use --rewrite-history once."
        )
    elif (latest := recorded.last_released_pack(archive.entries.values())) and latest > today:
        yield (
            f"Withdrawing {dates.format_range(today + dates.DAY, latest)} from the downloads and the feed. "
            "Each day comes back on its date."
        )
    elif first > last:
        yield f"No day is due yet: the calendar starts on {first}, and this build goes up to {last}."
    elif not request.first and first <= today < (config.calendar.start or first):
        yield f"calendar.start is in the future, but the archive began on {first}, so the site continues."


def _secret_notes(config: Config, request: Request) -> Iterator[str]:
    if not config.seed_env:
        return
    if len(config.seed) < SHORTEST_SECRET:
        yield (
            f"{config.seed_env} is too short: somebody could test guesses against a published pack. "
            f"Use {SHORTEST_SECRET} random characters or more."
        )
    ahead = config.calendar.days_ahead * dates.DAY
    last = request.last or request.today + ahead
    if last > dates.today_in(config.calendar.timezone) + ahead and not config.preview:
        yield (
            f"This build puts the days up to {last} into {request.out} too early. If you deploy it, "
            "anyone can read them. Use `puzzlepack preview` to look ahead safely. To remove the days after "
            "tomorrow, build once on the real date with --rewrite-history --refresh-future. Tomorrow stays "
            "locked. If this folder is only a local copy, you can delete it instead."
        )


def _edits_before_start_warnings(
    config: Config, request: Request, archive: Archive, cutoffs: Cutoffs
) -> Iterator[str]:
    if request.first and not (config.calendar.start or archive.entries):
        return  # The site may be on another machine, so its first day is not known here.
    start = min(_calendar_start(config, archive, cutoffs), request.first or date.max)
    for edit in config.edits:
        if edit.day < start and config.games[edit.game].enabled:
            yield f"{edit.where}: this edit has no effect, because the calendar begins on {start}."


def _config_change_notes(
    config: Config, game: str, unchanged: DailyPacks, new_days: Sequence[date], cutoffs: Cutoffs
) -> Iterator[str]:
    if not unchanged:
        return
    latest = max(unchanged)
    entry = unchanged[latest]
    if not entry.was_made_with(Recipe.of(config, game)):
        advice = " --refresh-future remakes the days that are not locked." if latest > cutoffs.locked else ""
        yield (
            f"{game}: the config no longer matches the packs up to {latest}: the seed, calibration or "
            f"generator has changed. Those packs stay as they are.{advice}"
        )
    added = [str(size) for size in config.games[game].sizes if str(size) not in entry.sizes]
    added += [level for level in config.games[game].difficulties if level not in entry.difficulties]
    if added:
        first = min([*new_days, latest + dates.DAY])
        yield f"{game}: {', '.join(added)} will appear from {first}."
