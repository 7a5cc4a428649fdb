"""Plans one game's edits. Each edit is already applied, is applied now or later, or can no longer apply.

An edit that can no longer apply only gets a warning, so that it never stops a nightly build.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from pipeline.build.orders import Order, daily_order, edits_in, original_order, with_reused_puzzles
from pipeline.build.records import Cutoffs
from pipeline.build.trials import EditTrial
from pipeline.config import Config
from pipeline.config.games import editor_size_fault
from pipeline.config.model import MAX_REDRAW, Edit
from pipeline.games import GAMES
from pipeline.games.protocol import Slot, in_pack_order
from pipeline.games.puzzle import EDITOR_SEED, Caption
from pipeline.generation.schedule import position_of
from pipeline.packs.archive import Archive
from pipeline.packs.index import IndexEntry

Effect = tuple[int | str | None, Caption]  # what an edit does to its puzzle: a mark and a caption


@dataclass
class EditPlan:
    orders: list[Order] = field(default_factory=list)  # for the built days whose edits have changed
    trials: list[EditTrial] = field(default_factory=list)  # for every edit that is still to be applied
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


def plan_edits(
    config: Config,
    game: str,
    archive: Archive,
    built: Mapping[date, IndexEntry],
    cutoffs: Cutoffs,
    is_in_window: Callable[[date], bool],
) -> EditPlan:
    """`built` has the existing days, except those that --refresh-future remakes."""
    plan, edits = EditPlan(), [edit for edit in config.edits if edit.game == game]
    locked = cutoffs.locked
    pending = [edit for edit in edits if _effects_in(built.get(edit.day)).get(edit.slot) != _effect(edit)]
    in_config = {(edit.day, edit.slot) for edit in edits}
    in_packs = [edit for entry in built.values() for edit in edits_in(entry)]
    removed = [edit for edit in in_packs if (edit.day, edit.slot) not in in_config]
    orders = {edit.day: _order_for(config, game, edit.day, built) for edit in [*pending, *removed]}

    changed = {day for day, order in orders.items() if _effects_of(order) != _effects_in(built.get(day))}
    remade = sorted(day for day in changed if day in built and day > locked and is_in_window(day))
    for day in remade:
        plan.orders.append(with_reused_puzzles(orders[day], archive))
        plan.notes.append(_remake_note(orders[day], built[day]))

    unchanged = [edit for edit in in_packs if edit.day not in remade]
    for edit in pending:
        order = orders[edit.day]
        if reason := _reason_to_ignore(config, edit, order, built, locked):
            plan.warnings.append(f"{edit.where}: this edit is ignored. {reason}.")
        elif clash := _redraw_clash(edit, order, [*edits, *unchanged]):
            plan.refusals.append(f"{edit.where}: {clash}")
        elif edit.day > cutoffs.released and (fault := _caption_fault(config, edit)):
            plan.refusals.append(f"{edit.where}: {fault}")
        elif edit.mark:
            plan.trials.append(EditTrial(order.recipe, edit))
            plan.notes += _same_board_notes(edit, edits)
    plan.notes += _two_titles_notes(pending, edits)
    plan.notes += _removed_notes([edit for edit in removed if edit.day <= locked])
    return plan


def _effect(edit: Edit) -> Effect:
    return edit.mark, edit.caption


def _effects_of(order: Order) -> dict[Slot, Effect]:
    return {slot: _effect(order.edits[slot]) for slot in order.all_slots if slot in order.edits}


def _effects_in(entry: IndexEntry | None) -> dict[Slot, Effect]:
    if not entry:
        return {}
    return {edit.slot: (entry.edits_by_slot.get(edit.slot), edit.caption) for edit in edits_in(entry)}


def _order_for(config: Config, game: str, day: date, built: Mapping[date, IndexEntry]) -> Order:
    """A pack never mixes two recipes, because no config could make such a pack again.

    So a built day keeps its generator, slots and licence. If its seed or calibration is no longer in the
    config, the whole day is made from today's config.
    """
    from_config = daily_order(config, game, day)
    original = original_order(config, built[day]) if day in built else None
    if not original:
        return from_config
    order = replace(original, edits=from_config.edits, recorded_recipe=None, edits_recipe=None)
    return order if order.would_make(built[day]) else from_config


def _remake_note(order: Order, entry: IndexEntry) -> str:
    note = f"{entry.game}: the edits of {order.day} have changed, so that day is updated."
    if order.would_make(entry):
        return note
    return f"{note} All its puzzles are replaced, because the seed or calibration has changed too."


def _reason_to_ignore(
    config: Config, edit: Edit, order: Order, built: Mapping[date, IndexEntry], locked: date
) -> str | None:
    """Why the edit can't apply, and what to do about it."""
    (size, level), settings = edit.slot, config.games[edit.game]
    if edit.day in built and edit.day <= locked:
        advice = _advice_to_match(edit, _effects_in(built[edit.day]).get(edit.slot))
        return f"{edit.day} is locked, because it may have started in some time zone. {advice}"
    if edit.slot in order.all_slots:
        return None
    if edit.board:
        return f"It can't be added to its day, because {editor_size_fault(edit.game, size)}"
    if edit.slot in settings.slots:
        kind, missing = ("difficulty", level) if str(size) in built[edit.day].sizes else ("size", str(size))
        return f"That day was built without {missing}; add the {kind} with --refresh-future"
    if size in settings.sizes:
        return f"{level} is not among this game's difficulties: {', '.join(settings.difficulties)}"
    return f"{size} is not among this game's sizes: {', '.join(map(str, settings.sizes))}"


def _advice_to_match(edit: Edit, published: Effect | None) -> str:
    """Says how to make the config agree with a locked puzzle again."""
    if not published:
        return "Remove this edit"
    mark, caption = published
    if mark == edit.mark:
        parts = [f"the {key} {text!r}" if text else f"no {key}" for key, text in caption._asdict().items()]
        return f"The published puzzle has {' and '.join(parts)}. Make the edit say the same"
    if mark is None:
        return "The published puzzle has only a title or an author. Remove the rest of this edit"
    if isinstance(mark, int):
        return f"The published puzzle uses {{redraw: {mark}}}. Set that value again"
    if EDITOR_SEED.fullmatch(mark):
        return "The published puzzle uses another board. Name that board again"
    return "The published puzzle uses another sketch, or another redraw of it. Set those values again"


def _redraw_clash(edit: Edit, order: Order, others: Iterable[Edit]) -> str | None:
    """The redraws of a small size share their block's spare boards, so two of them can get the same one."""
    if edit.sketch or not edit.redraw or not order.recipe.generator.has_few_boards(edit.slot.size):
        return None
    spares = order.recipe.generator.spare_boards(edit.slot)
    taken = {
        position_of(other.day, other.redraw, spares): other.day
        for other in others
        if other.slot == edit.slot and other.redraw and not other.sketch and other.day != edit.day
    }
    if not (day := taken.get(position_of(edit.day, edit.redraw, spares))):
        return None
    numbers = [*range(edit.redraw, MAX_REDRAW + 1), *range(1, edit.redraw)]
    free = [number for number in numbers if position_of(edit.day, number, spares) not in taken]
    advice = f"use {{redraw: {free[0]}}}" if free else "remove this edit"
    # Both edits can get this error. If both took its advice, they would share a board again.
    return f"this would repeat the redrawn board of {day}; {advice}, and leave that day's edit as it is"


def _caption_fault(config: Config, edit: Edit) -> str | None:
    """The day's PDF prints the caption, so the site's font must have its letters."""
    if not any(edit.caption) or not GAMES[edit.game].exports.draw:
        return None
    from pipeline.export.pdf.fonts import font_fault

    return font_fault(config.site.font, " ".join(filter(None, edit.caption)), "site.font")


def _same_board_notes(edit: Edit, edits: Sequence[Edit]) -> Iterator[str]:
    same = [other for other in edits if edit.board and other.mark == edit.mark and other != edit]
    if same:
        yield f"{edit.where}: the same board is also set for {same[0].day}."


def _two_titles_notes(pending: Sequence[Edit], edits: Sequence[Edit]) -> Iterator[str]:
    for day in sorted({edit.day for edit in pending if edit.caption.title}):
        titled = {edit.slot: edit for edit in edits if edit.day == day and edit.caption.title}
        if len(titled) > 1:
            first = titled[in_pack_order(titled)[0]]
            yield f"{first.where}: {day} has {len(titled)} puzzles with a title, and this one is featured."


def _removed_notes(removed: Sequence[Edit]) -> Iterator[str]:
    if removed:
        others = f" and {len(removed) - 1:,} more" if removed[1:] else ""
        yield (
            f"The config no longer has the edit of {removed[-1].where}{others}. A locked puzzle stays as it "
            "is, but it can't be made again from an empty folder without its edit."
        )
