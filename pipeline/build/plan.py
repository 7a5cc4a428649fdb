"""Decides which packs to make. It reads the config and the index, and touches no file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from pipeline.build.edits import Desk
from pipeline.build.orders import Order
from pipeline.config import Config
from pipeline.config.games import shipped
from pipeline.config.model import MAX_DAYS, Edit
from pipeline.errors import BadInput
from pipeline.games.grid import LEVELS, Size
from pipeline.games.protocol import Slot
from pipeline.generation.recipe import Recipe
from pipeline.generation.versions import version_for_site
from pipeline.packs.index import IndexEntry, dailies, latest_generator
from pipeline.site.released import Released
from pipeline.support import dates
from pipeline.support.progress import Progress

SHORTEST_SECRET = 20


@dataclass(frozen=True)
class Request:
    out: Path
    today: date
    first: date | None = None
    last: date | None = None
    games: tuple[str, ...] = ()  # none stands for all
    refresh_future: bool = False
    rewrite_history: bool = False


@dataclass
class Plan:
    orders: list[Order] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)  # packs that are no longer wanted
    notes: list[str] = field(default_factory=list)
    forbidden: list[str] = field(default_factory=list)  # what the request asks of released days
    pending: list[Edit] = field(default_factory=list)  # in no pack yet, however far off their days are
    refused: list[str] = field(default_factory=list)  # edits that can't be made


def with_generators(config: Config, entries: Mapping[str, IndexEntry], progress: Progress) -> Config:
    """Without a config file, it is the archive that says which generators the site uses."""
    games = dict(config.games)
    for game, settings in games.items():
        version = version_for_site(config, game, latest_generator(entries.values(), game), progress)
        games[game] = settings if version == settings.generator else shipped(game, version)
    return config.model_copy(update={"games": games})


def make_plan(
    config: Config, request: Request, entries: Mapping[str, IndexEntry], released: Released
) -> Plan:
    plan = Plan()
    first, last = _window(config, request, entries, released)
    if request.today < released.offered:
        plan.notes.append(
            f"Today is {request.today}, but the site has released days up to {released.offered}, "
            "and they stay released. If that later date was the mistake, use --rewrite-history once."
        )
    elif first > last:
        plan.notes.append(f"No day is due yet: the calendar starts on {first} and is built up to {last}.")
    elif not request.first and first <= request.today < (config.calendar.start or first):
        plan.notes.append(f"calendar.start is still to come, but the archive began on {first} and goes on.")
    if config.seed_env and len(config.seed) < SHORTEST_SECRET:
        plan.notes.append(
            f"{config.seed_env} is short enough to be guessed, and any pack would confirm the guess. "
            f"Use {SHORTEST_SECRET} random characters or more."
        )
    for game, settings in config.games.items():
        if request.games and game not in request.games:
            continue
        if not settings.enabled:
            plan.notes += [f"{game} is disabled in the config, so none is made."] if request.games else []
            continue
        recipe, built = Recipe.of(config, game), dailies(entries.values(), game)
        if config.seed_env:
            built = _without_public_future(plan, config, request, built, last, released.fixed)
        days = _missing_days(game, first, last, built)
        if request.refresh_future:
            asked = [daily_order(config, game, day) for day in _to_refresh(built, request)]
            outdated = [day for order in asked if (day := order.day) and not order.is_met_by(built[day])]
            days += [day for day in outdated if day > released.fixed]
            # On a live site the real date is known, and simply takes the place of --today.
            plan.forbidden += [
                f"{game}: the refresh would change {dates.describe(*run)}, which may have been played."
                for run in dates.runs(
                    day for day in outdated if day <= released.fixed and not released.is_live
                )
            ]
        plan.orders += [daily_order(config, game, day) for day in days]
        remade = set(days)
        _plan_edits(plan, Desk(config, game, built, released.fixed), request, remade, first)
        if kept := next((day for day in reversed(built) if day not in remade), None):
            plan.notes += _changes(recipe, settings.sizes, built[kept], days, released)
        _plan_practice(plan, config, recipe, entries)
    if plan.refused:
        raise BadInput("\n".join([*plan.refused, "Nothing was changed."]))
    # Day by day, so that an interrupted build has the same days of every game.
    plan.orders.sort(key=lambda order: order.day or date.min)
    return plan


def daily_order(config: Config, game: str, day: date) -> Order:
    slots, edits = slots_of(config.games[game].sizes), config.edits_on(game, day)
    return Order(Recipe.of(config, game), config.licence, day, slots, edits=edits)


def slots_of(sizes: tuple[Size, ...]) -> tuple[Slot, ...]:
    return tuple(Slot(size, level) for size in sizes for level in LEVELS)


def _window(
    config: Config, request: Request, entries: Mapping[str, IndexEntry], released: Released
) -> tuple[date, date]:
    start = config.calendar.start or released.offered - config.calendar.days_behind * dates.DAY
    first = request.first or min([start, *(entry.date for entry in entries.values() if entry.date)])
    last = request.last or request.today + config.calendar.days_ahead * dates.DAY
    if first > last and (request.first or request.last):
        raise BadInput(f"The window would run backwards, from {first} to {last}. Check --from and --to.")
    return first, last


def _missing_days(game: str, first: date, last: date, built: Mapping[date, IndexEntry]) -> list[date]:
    missing = (last - first).days + 1 - sum(first <= day <= last for day in built)
    if missing > MAX_DAYS:
        raise BadInput(
            f"{game} lacks {missing:,} days from {first} to {last}, and one build makes at most "
            f"{MAX_DAYS:,}. Check calendar.start and --today, or build in parts with --from and --to."
        )
    return [day for day in dates.days(first, last) if day not in built]


def _to_refresh(built: Mapping[date, IndexEntry], request: Request) -> list[date]:
    first = max(Released.on(request.today).fixed + dates.DAY, request.first or date.min)
    return [day for day in built if first <= day <= (request.last or day)]


def _changes(
    recipe: Recipe, sizes: tuple[Size, ...], kept: IndexEntry, new: list[date], released: Released
) -> Iterator[str]:
    game, latest = recipe.game_name, kept.date
    assert latest
    if kept.recipe != recipe.hash(map(Size.parse, kept.sizes)):
        refresh = "; --refresh-future remakes the days that have not begun" if latest > released.fixed else ""
        yield (
            f"{game}: the config no longer matches the packs up to {latest}: the seed, calibration or "
            f"generator has changed. Published packs stay as they are{refresh}."
        )
    if added := [str(size) for size in sizes if str(size) not in kept.sizes]:
        first = min([*new, latest + dates.DAY])
        yield f"{game}: {', '.join(added)} will appear from {first}, the first day not yet built."


def _plan_edits(plan: Plan, desk: Desk, request: Request, remade: set[date], first: date) -> None:
    plan.refused += desk.faults(remade)
    plan.notes += desk.notes(date.min if request.first else first)
    plan.pending += desk.pending()
    for day in desk.outdated():
        if day not in remade and (request.first or day) <= day <= (request.last or day):
            plan.orders.append(replace(daily_order(desk.config, desk.game, day), amends=True))
            plan.notes.append(f"{desk.game}: the edits of {day} have changed, and that day follows them.")


def _without_public_future(
    plan: Plan, config: Config, request: Request, built: dict[date, IndexEntry], last: date, fixed: date
) -> dict[date, IndexEntry]:
    """A refresh would publish the new secret's puzzles for all the days that were once built ahead."""
    last = max(last, request.today + config.calendar.days_ahead * dates.DAY)
    if fixed > last and fixed in built:
        plan.notes.append(f"{built[fixed].path} is out early, and stays, since it may have begun somewhere.")
    early = {day: entry for day, entry in built.items() if day > max(last, fixed)}
    if not early:
        return built
    stretch = f"{early[max(early)].game}: {dates.describe(min(early), max(early))}"
    if not request.refresh_future:
        plan.notes.append(
            f"{stretch} can be read already, beyond days_ahead. --refresh-future withdraws that."
        )
        return built
    plan.notes.append(f"{stretch} is withdrawn. Each day is made on its own night.")
    plan.withdrawn += [entry.path for entry in early.values()]
    return {day: entry for day, entry in built.items() if day not in early}


def _plan_practice(plan: Plan, config: Config, recipe: Recipe, entries: Mapping[str, IndexEntry]) -> None:
    """A size that was removed keeps its practice packs, since its past days can still be played."""
    own = [path for path, entry in entries.items() if entry.game == recipe.game_name and not entry.date]
    if not config.practice:
        plan.withdrawn += own
        return
    for slot in slots_of(config.games[recipe.game_name].sizes):
        order = Order(recipe, config.licence, None, (slot,), config.practice)
        if order.path not in entries or not order.is_met_by(entries[order.path]):
            plan.orders.append(order)
