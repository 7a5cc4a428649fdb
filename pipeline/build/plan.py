"""Decides which packs to make. It reads the config and the index, and touches no file."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from pipeline import dates
from pipeline.build.orders import Order
from pipeline.config import Config
from pipeline.config.model import MAX_DAYS
from pipeline.errors import BadInput
from pipeline.games.grid import LEVELS, Size
from pipeline.games.protocol import Slot
from pipeline.making import Recipe
from pipeline.packs.index import Entry, dailies


@dataclass(frozen=True)
class Request:
    out: Path
    today: date
    first: date | None = None
    last: date | None = None
    games: tuple[str, ...] = ()  # none stands for all
    refresh_future: bool = False


@dataclass
class Plan:
    orders: list[Order] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)  # practice packs that are no longer wanted
    notes: list[str] = field(default_factory=list)


def make_plan(config: Config, request: Request, entries: Mapping[str, Entry]) -> Plan:
    plan = Plan()
    first, last = _window(config, request, entries)
    if first > last:
        plan.notes.append(f"No day is due yet: the calendar starts on {first} and is built up to {last}.")
    elif not request.first and first <= request.today < (config.calendar.start or first):
        plan.notes.append(f"calendar.start is still to come, but the archive began on {first} and goes on.")
    for game, settings in config.games.items():
        if request.games and game not in request.games:
            continue
        if not settings.enabled:
            plan.notes += [f"{game} is disabled in the config, so none is made."] if request.games else []
            continue
        recipe, built = Recipe.of(config, game), dailies(entries.values(), game)
        slots = slots_of(settings.sizes)
        days = _missing_days(game, first, last, built)
        if request.refresh_future:
            future = _refreshable(built, request)
            days += [
                day for day in future if not Order(recipe, config.licence, day, slots).is_met_by(built[day])
            ]
        plan.orders += [Order(recipe, config.licence, day, slots) for day in days]
        plan.notes += _changes(recipe, settings.sizes, {day: built[day] for day in built.keys() - days}, days)
        _plan_practice(plan, config, recipe, entries)
    # Day by day, so that an interrupted build has the same days of every game.
    plan.orders.sort(key=lambda order: order.day or date.min)
    return plan


def slots_of(sizes: tuple[Size, ...]) -> tuple[Slot, ...]:
    return tuple(Slot(size, level) for size in sizes for level in LEVELS)


def order_again(config: Config, entry: Entry) -> Order | None:
    """The order that made a daily pack, if today's config still has its recipe."""
    recipe = Recipe.of(config, entry.game)
    if recipe.hash != entry.recipe:
        return None
    return Order(recipe, entry.licence, entry.date, slots_of(tuple(map(Size.parse, entry.sizes))))


def _window(config: Config, request: Request, entries: Mapping[str, Entry]) -> tuple[date, date]:
    start = config.calendar.start or request.today - config.calendar.days_behind * dates.DAY
    first = request.first or min([start, *(entry.date for entry in entries.values() if entry.date)])
    last = request.last or request.today + config.calendar.days_ahead * dates.DAY
    if first > last and (request.first or request.last):
        raise BadInput(f"The window would run backwards, from {first} to {last}. Check --from and --to.")
    return first, last


def _missing_days(game: str, first: date, last: date, built: Mapping[date, Entry]) -> list[date]:
    missing = (last - first).days + 1 - sum(first <= day <= last for day in built)
    if missing > MAX_DAYS:
        raise BadInput(
            f"{game} lacks {missing:,} days from {first} to {last}, and one build makes at most "
            f"{MAX_DAYS:,}. Check calendar.start and --today, or build in parts with --from and --to."
        )
    return [day for day in dates.days(first, last) if day not in built]


def _refreshable(built: Collection[date], request: Request) -> list[date]:
    # A site that has a pack for the real date is being played, whatever --today says.
    now = dates.utc_today()
    today = max(request.today, now) if now in built else request.today
    # For most of a UTC day, tomorrow has already begun somewhere east of Greenwich.
    first = max(today + 2 * dates.DAY, request.first or today)
    return [day for day in built if first <= day <= (request.last or day)]


def _changes(
    recipe: Recipe, sizes: tuple[Size, ...], kept: Mapping[date, Entry], new: list[date]
) -> Iterator[str]:
    if not kept:
        return
    game, latest = recipe.game_name, max(kept)
    if kept[latest].recipe != recipe.hash:
        yield (
            f"{game}: the config no longer matches the packs up to {latest}: the seed, calibration or "
            "generator has changed. Published packs stay as they are; --refresh-future remakes the days "
            "that have not begun."
        )
    if added := [str(size) for size in sizes if str(size) not in kept[latest].sizes]:
        first = min([*new, latest + dates.DAY])
        yield f"{game}: {', '.join(added)} will appear from {first}, the first day not yet built."


def _plan_practice(plan: Plan, config: Config, recipe: Recipe, entries: Mapping[str, Entry]) -> None:
    """A size that was removed keeps its practice packs, since its past days can still be played."""
    own = [path for path, entry in entries.items() if entry.game == recipe.game_name and not entry.date]
    if not config.practice:
        plan.withdrawn += own
        return
    for slot in slots_of(config.games[recipe.game_name].sizes):
        order = Order(recipe, config.licence, None, (slot,), config.practice)
        if order.path not in entries or not order.is_met_by(entries[order.path]):
            plan.orders.append(order)
