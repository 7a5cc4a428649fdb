"""Makes a book's puzzles. A chapter never depends on a later one, so a book can grow at its end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import Any

from pipeline.config.games import generator_defaults
from pipeline.errors import BadInput
from pipeline.export.book_file import BookFile, ChapterPlan
from pipeline.games.grid import Level
from pipeline.games.protocol import EditorBoard, SketchSlot, Slot
from pipeline.games.puzzle import Puzzle
from pipeline.generation.distinct_puzzles import Stream, distinct_puzzles
from pipeline.generation.puzzles import make_editors_puzzle
from pipeline.generation.recipe import Recipe
from pipeline.packs.exclusion import excluded_boards
from pipeline.packs.format import Chapter, Pack, new_pack
from pipeline.support.progress import Progress
from pipeline.support.tally import Tally
from pipeline.workers.pools import Workers

LAST_GENERATOR_WITH_BATCHES = 2


def book_pack(book: BookFile, workers: Workers, progress: Progress) -> Pack[Any]:
    """Makes the puzzles, in playing order."""
    recipe, sizes = book.recipe, list(dict.fromkeys(slot.size for plan in book.plans for slot in plan.slots))
    usual, levels = (
        generator_defaults(book.game, recipe.version).calibration.levels,
        recipe.calibration.levels,
    )
    if changed := ", ".join(str(size) for size in sizes if size in usual and usual[size] != levels[size]):
        progress.note(f"The config changes the levels of {changed}, so it changes this book's puzzles.")
    taken = dict.fromkeys(  # by fingerprint: the words that name that board in an error
        excluded_boards(book.settings.exclude, book.game, sizes, progress),
        "a board that `exclude` leaves out",
    )
    own_boards = _prove_own_boards(book, workers, progress)  # first, so that a wrong board is reported early
    seeds: dict[str, Iterator[str]] = {}
    puzzles: list[Puzzle] = []
    for batch in _batches(book):
        if boards := batch[0].boards:
            made = [next(own_boards) for _ in boards]
        else:
            made = _generate(recipe, batch, seeds, set(taken), workers, progress)
        for index, puzzle in enumerate(made):
            if puzzle.fingerprint in taken:
                raise BadInput(f"{boards[index].name}: this is the same board as {taken[puzzle.fingerprint]}")
            puzzles.append(puzzle)
            taken[puzzle.fingerprint] = f"puzzle {len(puzzles)} of this book"
    pack = new_pack(book.game, None, recipe.hash(sizes), book.licence, puzzles)
    contents = tuple(Chapter(title=each.title, count=len(each.slots)) for each in book.chapters(puzzles))
    return pack.model_copy(update={"title": book.settings.title, "chapters": contents})


def _batches(book: BookFile) -> Iterator[list[ChapterPlan]]:
    """Yields the chapters that are made together.

    Generators 1 and 2 make adjacent chapters together, unless they have a sketch or boards. If two chapters
    draw the same board, this decides which one keeps it. So a change here would change existing books.
    """
    has_batches = book.recipe.version <= LAST_GENERATOR_WITH_BATCHES
    for is_batch, plans in groupby(
        book.plans, key=lambda plan: has_batches and not plan.settings.has_own_file
    ):
        run = list(plans)
        yield from [run] if is_batch else ([plan] for plan in run)


def _generate(
    recipe: Recipe,
    batch: Sequence[ChapterPlan],
    seeds: dict[str, Iterator[str]],
    taken: set[str],
    workers: Workers,
    progress: Progress,
) -> list[Puzzle]:
    """Chapters that have the same slot share one stream in `seeds`, and use it one after the other."""
    wanted = Counter(slot for plan in batch for slot in plan.wanted)
    streams = [
        Stream(slot, seeds.setdefault(str(slot), _seeds(recipe, slot)), number)
        for slot, number in wanted.items()
    ]
    made = distinct_puzzles(recipe, streams, taken, workers, progress)
    unused, score = {slot: iter(found) for slot, found in made.items()}, recipe.game.exports.score
    return [
        puzzle for plan in batch for puzzle in sorted((next(unused[slot]) for slot in plan.wanted), key=score)
    ]


def _seeds(recipe: Recipe, slot: Slot | SketchSlot) -> Iterator[str]:
    if isinstance(slot, SketchSlot) and recipe.game.sketches:
        recipe = recipe.with_version(recipe.game.sketches.version)
    return (recipe.seed_for("book", slot, number) for number in count())


def _prove_own_boards(book: BookFile, workers: Workers, progress: Progress) -> Iterator[Puzzle]:
    boards = [(board, plan.level) for plan in book.plans for board in plan.boards]
    tasks = [(index, book.recipe, *each) for index, each in enumerate(boards)]
    results = progress.track(workers.map(_prove_board, tasks), "Proving your boards", len(tasks))
    proved = sorted(results, key=lambda result: result[0][0])  # Workers finish in any order.
    for (_, _, board, _), (_, notes) in proved:
        for note in notes:
            progress.note(f"{board.name}: {note}.")
    return (puzzle for _, (puzzle, _) in proved)


def _prove_board(task: tuple[int, Recipe, EditorBoard, Level | None]) -> tuple[Puzzle, list[str]]:
    _, recipe, board, level = task
    return make_editors_puzzle(recipe, board, level, Tally())
