"""Creates orders, and makes their packs. An *order* is everything that a worker needs to make one pack."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, partial
from operator import call
from typing import NamedTuple

from pipeline.config import Config
from pipeline.config.games import editor_size_fault, generator_fault, size_fault
from pipeline.config.model import Edit
from pipeline.errors import CheckFailed
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.protocol import Slot, in_pack_order, slots_of
from pipeline.games.puzzle import Caption, Puzzle
from pipeline.generation import schedule
from pipeline.generation.distinct_puzzles import Stream, distinct_puzzles
from pipeline.generation.puzzles import draft, make_edited_puzzle, make_puzzle, numbered_seeds
from pipeline.generation.recipe import Recipe, RecipeKey
from pipeline.packs.archive import Archive
from pipeline.packs.format import daily_id, daily_path, new_pack, pack_bytes, parse_pack, practice_path
from pipeline.packs.index import IndexEntry
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally
from pipeline.workers.pools import Workers

FEWER_PRACTICE = "These are practice puzzles, so lower `practice` in the config."


@dataclass(frozen=True)
class Order:
    recipe: Recipe
    licence: str | None
    day: date | None  # None for a practice pack, which has one slot
    slots: tuple[Slot, ...]  # without the extra ones that edits add
    per_slot: int = 1
    edits: Mapping[Slot, Edit] = field(default_factory=dict)
    picked_seeds: Mapping[Slot, str] = field(default_factory=dict)  # for the slots that the schedule covers
    reused: Mapping[Slot, Puzzle] = field(default_factory=dict)  # These would come out the same again.
    recorded_recipe: str | None = None  # the hash that a pack had, when it is made again
    edits_recipe: Recipe | None = None  # set if a newer generator made the edited puzzles

    @property
    def all_slots(self) -> tuple[Slot, ...]:
        extras = [slot for slot, edit in self.edits.items() if slot not in self.slots and _can_be_extra(edit)]
        return in_pack_order([*self.slots, *extras]) if extras else self.slots

    @property
    def slots_to_generate(self) -> list[Slot]:
        """The slots whose puzzles the recipe's generator has to make."""
        return [slot for slot in self.slots if slot not in self.reused and not self.has_file(slot)]

    @property
    def difficulties(self) -> tuple[Level, ...]:
        """The difficulties that the index lists for this pack. For a practice pack, it lists all four."""
        return tuple(dict.fromkeys(slot.level for slot in self.slots)) if self.day else LEVELS

    @property
    def recipe_hash(self) -> str:
        return self.recorded_recipe or self.recipe.hash(slot.size for slot in self.slots)

    @property
    def path(self) -> str:
        game = self.recipe.game_name
        return daily_path(game, self.day) if self.day else practice_path(game, self.slots[0])

    def recipe_for(self, slot: Slot) -> Recipe:
        is_replaced = slot in self.edits and self.edits[slot].mark and slot in self.slots
        return self.edits_recipe if self.edits_recipe and is_replaced else self.recipe

    def redraw_of(self, slot: Slot) -> int | None:
        return self.edits[slot].redraw if slot in self.edits else None

    def has_file(self, slot: Slot) -> bool:
        return slot in self.edits and self.edits[slot].has_file

    def seed_for(self, slot: Slot) -> str:
        alternative = ("redraw", redraw) if (redraw := self.redraw_of(slot)) else ()
        usual = self.recipe_for(slot).seed_for(slot, self.day or "practice", *alternative)
        return self.picked_seeds.get(slot, usual)

    def only(self, wanted: Collection[Slot]) -> "Order":
        """The order for just these puzzles of the day, or the whole order if it has none of them."""
        if not any(slot in wanted for slot in self.all_slots):
            return self
        slots = tuple(slot for slot in self.slots if slot in wanted)
        edits = {slot: edit for slot, edit in self.edits.items() if slot in wanted}
        return replace(self, slots=slots, edits=edits, recorded_recipe=self.recipe_hash)

    def would_make(self, entry: IndexEntry) -> bool:
        """Whether the listed pack is what this order would make, apart from edits."""
        sizes = tuple(dict.fromkeys(str(slot.size) for slot in self.slots))
        wanted = self.recipe_hash, self.licence, sizes, self.difficulties
        has_the_count = entry.count - len(entry.extras) == len(self.slots) * self.per_slot
        return has_the_count and (entry.recipe, entry.licence, entry.sizes, entry.difficulties) == wanted


class MadePack(NamedTuple):
    entry: IndexEntry
    data: bytes
    tally: Tally


def _can_be_extra(edit: Edit) -> bool:
    """Whether the edit adds a puzzle to a day that doesn't have its slot."""
    return bool(edit.sketch or (edit.board and not editor_size_fault(edit.game, edit.slot.size)))


def daily_order(config: Config, game: str, day: date) -> Order:
    slots, edits = config.games[game].slots, config.edits_on(game, day)
    return Order(Recipe.of(config, game), config.licence, day, slots, edits=edits)


def original_order(config: Config, entry: IndexEntry) -> Order | None:
    """Rebuilds a daily pack's order from its index entry and the config. None if that isn't possible."""
    if not entry.date or not entry.sizes or generator_fault(entry.game, entry.generator):
        return None
    sizes, newest = tuple(map(Size.parse, entry.sizes)), Recipe.of(config, entry.game, entry.generator)
    # The index names a pack's newest generator. Older versions of Puzzlepack could add edits by a newer
    # generator to a built day, and then only the recipe's hash shows which generator made the rest.
    candidates = (Recipe.of(config, entry.game, version) for version in GAMES[entry.game].generators)
    recipe = next((each for each in candidates if entry.was_made_with(each)), newest)
    if any(size_fault(entry.game, recipe.version, size, recipe.calibration) for size in sizes):
        return None
    # The index records redraws and captions in full. A board or a sketch must still be in the config.
    edits = {edit.slot: edit for edit in edits_in(entry)}
    for slot, edit in config.edits_on(entry.game, entry.date).items():
        if slot in edits and edit.mark == entry.edits_by_slot.get(slot):
            edits[slot] = replace(edit, caption=edits[slot].caption)
    order = Order(recipe, entry.licence, entry.date, slots_of(sizes, entry.difficulties), edits=edits)
    return replace(order, recorded_recipe=entry.recipe, edits_recipe=newest)


def edits_in(entry: IndexEntry) -> Iterator[Edit]:
    """The edits that the index records for a pack. They have no board and no sketch."""
    marks, captions = entry.edits_by_slot, entry.captions_by_slot
    for slot in dict.fromkeys([*marks, *captions]):
        if entry.date:
            redraw = mark if isinstance(mark := marks.get(slot), int) else None
            name = daily_id(entry.game, entry.date, slot)
            yield Edit(
                entry.game, entry.date, slot, redraw, None, name, caption=captions.get(slot, Caption())
            )


def with_reused_puzzles(order: Order, archive: Archive) -> Order:
    """Saves time when only the edits of a built day have changed. The resulting pack is the same."""
    entry = archive.entries.get(order.path)
    if not entry or entry.recipe != order.recipe_hash or archive.damage(entry):
        return order
    marks = {slot: edit.mark for slot, edit in order.edits.items()}
    reused = {
        slot: puzzle
        for puzzle in parse_pack(archive.read(entry.path), entry.path).puzzles
        if puzzle.edit_mark == marks.get(slot := Slot(puzzle.size, puzzle.difficulty))
        and (puzzle.sketch or puzzle.generator == order.recipe.version)
    }
    return replace(order, reused=reused)


def make_packs(
    orders: Sequence[Order], workers: Workers, progress: Progress, archive: Archive | None = None
) -> Iterator[MadePack]:
    results = workers.map(make_pack, with_picked_seeds(orders, workers, progress, archive))
    return (pack for _, pack in progress.track(results, "Making packs", len(orders)))


def make_pack(order: Order) -> MadePack:
    recipe, tally, puzzles = order.recipe, Tally(), []
    for slot in order.all_slots:
        if order.day:
            puzzle = order.reused.get(slot) or _daily_puzzle(order, slot, tally)
            caption = order.edits[slot].caption if slot in order.edits else Caption()
            name, extra = daily_id(recipe.game_name, order.day, slot), None if slot in order.slots else True
            puzzles.append(puzzle.model_copy(update={"id": name, "extra": extra, **caption._asdict()}))
        else:
            seeds, accepts = numbered_seeds(order.seed_for(slot)), partial(schedule.is_for_practice, recipe)
            stream = Stream(slot, seeds, order.per_slot, accepts=accepts, advice=FEWER_PRACTICE)
            puzzles += distinct_puzzles(recipe, [stream], (), Workers(), Progress(), tally)[slot]
    pack = new_pack(recipe.game_name, order.day, order.recipe_hash, order.licence, puzzles)
    if order.difficulties != LEVELS:
        pack = pack.model_copy(update={"difficulties": order.difficulties})
    data = pack_bytes(pack)
    return MadePack(IndexEntry.of(order.path, pack, data), data, tally)


def _daily_puzzle(order: Order, slot: Slot, tally: Tally) -> Puzzle:
    if order.has_file(slot):
        return make_edited_puzzle(order.recipe_for(slot), order.edits[slot], tally)[0]
    puzzle = make_puzzle(order.recipe_for(slot), slot, order.seed_for(slot), tally)
    return puzzle.model_copy(update={"redraw": order.redraw_of(slot)})


def load_solvers(orders: Sequence[Order], workers: Workers, progress: Progress) -> None:
    """Compiles each game's kernels once, in parallel. Otherwise every worker would compile all of them."""
    one_of_each = {order.recipe.game_name: order for order in orders if order.slots_to_generate}
    tasks = [partial(step, order) for step in (_draft_one, _load_provers) for order in one_of_each.values()]
    for _ in progress.track(workers.map(call, tasks), "Loading solvers", len(tasks)):
        pass


def _draft_one(order: Order) -> None:
    """Takes the largest size, because a generator may draw its smallest boards from a list."""
    slot = max(order.slots_to_generate, key=lambda slot: slot.size.area)
    with suppress(CheckFailed):  # Only the compiling matters here.
        draft(order.recipe, slot, "warm-up", Tally())


def _load_provers(order: Order) -> None:
    order.recipe.generator.load_provers()


def with_picked_seeds(
    orders: Sequence[Order], workers: Workers, progress: Progress, archive: Archive | None = None
) -> Iterator[Order]:
    """Adds the seeds of the small sizes, which the schedule picks a block at a time."""
    blocks: dict[tuple[RecipeKey, Slot, int], schedule.Block] = {}
    known: dict[tuple[RecipeKey, int], Mapping[Slot, Sequence[schedule.SeedAndBoard | None]]] = {}
    for order in orders:
        for slot, number, index in _block_positions(order):
            recipe = order.recipe_for(slot)
            if (recipe.key, number) not in known:
                known[recipe.key, number] = _picks_in_archive(archive, recipe, number) if archive else {}
            if (key := (recipe.key, slot, number)) not in blocks or blocks[key].board_count <= index:
                picks = tuple(known[recipe.key, number].get(slot, []))
                blocks[key] = schedule.Block(recipe, slot, number, index + 1, picks)
    # The last blocks have the largest boards. They go first, so that the workers finish together.
    results = workers.map(schedule.pick_seeds, reversed(blocks.values()))
    seeds = {
        (block.recipe.key, block.slot, block.number): picked
        for block, picked in progress.track(results, "Picking seeds", len(blocks))
    }

    def with_seeds(order: Order) -> Order:
        places = _block_positions(order)
        picked = {slot: seeds[order.recipe_for(slot).key, slot, number][i] for slot, number, i in places}
        return replace(order, picked_seeds=picked)

    return map(with_seeds, orders)


def _block_positions(order: Order) -> list[tuple[Slot, int, int]]:
    """Each slot that the schedule covers, with the number of its block and its index in that block."""
    return [
        (slot, *schedule.position_of(order.day, order.redraw_of(slot), generator.spare_boards(slot)))
        for slot in order.slots_to_generate
        if order.day and (generator := order.recipe_for(slot).generator).has_few_boards(slot.size)
    ]


def _picks_in_archive(
    archive: Archive, recipe: Recipe, block: int
) -> dict[Slot, list[schedule.SeedAndBoard | None]]:
    """The boards of a block's first days, so that a nightly build needn't make them again.

    This stops at the first day that is missing, is damaged or has another recipe.
    """
    hash_for = cache(lambda sizes: recipe.hash(map(Size.parse, sizes)))  # Hashing a recipe is slow.
    picks: dict[Slot, list[schedule.SeedAndBoard | None]] = defaultdict(list)
    for index, day in enumerate(schedule.days_of_block(block)):
        entry = archive.entries.get(daily_path(recipe.game_name, day))
        if not entry or entry.recipe != hash_for(entry.sizes) or archive.damage(entry):
            break
        for puzzle in json.loads(archive.read(entry.path))["puzzles"]:
            slot = Slot(Size(puzzle["width"], puzzle["height"]), puzzle["difficulty"])
            if len(picks[slot]) == index:
                picked = schedule.SeedAndBoard(puzzle["seed"], puzzle["fingerprint"])
                picks[slot].append(None if str(slot) in entry.edits else picked)
    return picks
