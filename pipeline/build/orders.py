"""An order is all that a worker needs to make one pack."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from pipeline.build.head_start import known_picks
from pipeline.games.protocol import Slot
from pipeline.generation import schedule
from pipeline.generation.puzzles import draft, make_different, make_puzzle
from pipeline.generation.recipe import Recipe
from pipeline.packs.archive import Archive
from pipeline.packs.format import daily_id, daily_path, new_pack, pack_bytes, practice_path
from pipeline.packs.index import IndexEntry
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally
from pipeline.workers.pools import Workers


@dataclass(frozen=True)
class Order:
    recipe: Recipe
    licence: str | None
    day: date | None  # None for a practice pack, which has one slot
    slots: tuple[Slot, ...]
    per_slot: int = 1
    picked_seeds: dict[Slot, str] = field(default_factory=dict)
    recorded_recipe: str | None = None  # of a pack that is being made again

    @property
    def recipe_hash(self) -> str:
        return self.recorded_recipe or self.recipe.hash(slot.size for slot in self.slots)

    @property
    def path(self) -> str:
        game = self.recipe.game_name
        return daily_path(game, self.day) if self.day else practice_path(game, self.slots[0])

    def seed_for(self, slot: Slot) -> str:
        return self.picked_seeds.get(slot) or self.recipe.seed_for(slot, self.day or "practice")

    def is_met_by(self, entry: IndexEntry) -> bool:
        sizes = tuple(dict.fromkeys(str(slot.size) for slot in self.slots))
        wanted = self.recipe_hash, self.licence, sizes, len(self.slots) * self.per_slot
        return (entry.recipe, entry.licence, entry.sizes, entry.count) == wanted


class MadePack(NamedTuple):
    entry: IndexEntry
    data: bytes
    tally: Tally


def fill(order: Order) -> MadePack:
    recipe, tally, puzzles = order.recipe, Tally(), []
    for slot in order.slots:
        if order.day:
            puzzle = make_puzzle(recipe, slot, order.seed_for(slot), tally)
            puzzles.append(puzzle.model_copy(update={"id": daily_id(recipe.game_name, order.day, slot)}))
        else:
            puzzles += make_different(recipe, slot, order.seed_for(slot), order.per_slot, tally)
    pack = new_pack(recipe.game_name, order.day, order.recipe_hash, order.licence, puzzles)
    data = pack_bytes(pack)
    return MadePack(IndexEntry.of(order.path, pack, data), data, tally)


def warm_up(orders: Sequence[Order], workers: Workers, progress: Progress) -> None:
    """Compile each game's kernels once, side by side, before every worker would do it for itself."""
    one_of_each = {order.recipe.game_name: order for order in orders}
    for _ in progress.track(
        workers.map(_draft_one, one_of_each.values()), "Loading solvers", len(one_of_each)
    ):
        pass


def _draft_one(order: Order) -> None:
    draft(order.recipe, order.slots[0], "warm-up", Tally())


def with_picked_seeds(
    orders: Sequence[Order], workers: Workers, progress: Progress, archive: Archive | None = None
) -> Iterator[Order]:
    """The orders, with seeds for those slots that follow the block schedule."""
    blocks: dict[tuple[str, Slot, int], schedule.Block] = {}
    known: dict[tuple[str, int], dict[Slot, list[schedule.Picked]]] = {}
    for order in orders:
        for slot, number, index in _scheduled(order):
            key = order.recipe.game_name, slot, number
            if (own := (order.recipe.game_name, number)) not in known:
                known[own] = known_picks(archive, order.recipe, number) if archive else {}
            if key not in blocks or blocks[key].days <= index:
                blocks[key] = schedule.Block(
                    order.recipe, slot, number, index + 1, tuple(known[own].get(slot, []))
                )
    # The slowest first, so that no worker is left with one at the end.
    results = workers.map(schedule.pick_seeds, reversed(blocks.values()))
    seeds = {
        (block.recipe.game_name, block.slot, block.number): picked
        for block, picked in progress.track(results, "Picking seeds", len(blocks))
    }

    def seeded(order: Order) -> Order:
        game = order.recipe.game_name
        return replace(
            order,
            picked_seeds={
                slot: seeds[game, slot, number][index] for slot, number, index in _scheduled(order)
            },
        )

    return map(seeded, orders)


def _scheduled(order: Order) -> list[tuple[Slot, int, int]]:
    if not order.day:
        return []
    place = schedule.place_in_block(order.day)
    return [(slot, *place) for slot in order.slots if order.recipe.generator.runs_out(slot.size)]
