"""Makes one puzzle from a seed, a sketch or an editor's board, and proves it twice."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from typing import Any

from pipeline.config.games import editor_size_fault, size_fault
from pipeline.config.model import Edit
from pipeline.errors import BadInput, CheckFailed, SolversDisagree
from pipeline.games.grid import Level
from pipeline.games.proof import refuted
from pipeline.games.protocol import EditorBoard, Game, SketchSlot, Slot
from pipeline.games.puzzle import Puzzle
from pipeline.generation.recipe import Recipe
from pipeline.support.tally import Tally

# If a daily puzzle's seed gives no puzzle within the budget, the next numbered seeds are tried.
DAILY_TRIES = 20


def numbered_seeds(seed: str) -> Iterator[str]:
    """The seed itself, then seed/1, seed/2 and so on."""
    return (f"{seed}/{number}" if number else seed for number in count())


def make_puzzle(recipe: Recipe, slot: Slot, seed: str, tally: Tally) -> Puzzle:
    start = time.perf_counter()
    puzzle = proved_twice(recipe.game, draft(recipe, slot, seed, tally, DAILY_TRIES), tally)
    tally.slowest = max(tally.slowest, (time.perf_counter() - start, f"{recipe.game_name} {slot}"))
    return puzzle


def make_edited_puzzle(recipe: Recipe, edit: Edit, tally: Tally) -> tuple[Puzzle, list[str]]:
    """Makes the puzzle of an edit that has a board or a sketch. Also returns notes for the editor."""
    with _errors_starting_with(edit.where):
        if edit.board:
            return make_editors_puzzle(recipe, edit.board, edit.slot.level, tally)
        assert edit.sketch
        assert recipe.game.sketches
        size, level = edit.slot
        purpose = "sketch", edit.slot, edit.day, edit.redraw or 0
        seed = recipe.with_version(recipe.game.sketches.version).seed_for(*purpose)
        drafted = finish_sketch(recipe, SketchSlot(edit.sketch, level), seed, tally, nearest=True)
        puzzle, notes = proved_twice(recipe.game, drafted, tally), list(edit.sketch.notes)
    if puzzle.difficulty != level:
        notes.append(
            f"the sketch gives no {size} {level} board. The nearest grades as {puzzle.difficulty}, "
            f"and is published as {level}. For a true label, write {puzzle.difficulty} in the id"
        )
    return puzzle.model_copy(update={"difficulty": level, "redraw": edit.redraw}), notes


def make_editors_puzzle(
    recipe: Recipe, board: EditorBoard, level: Level | None, tally: Tally
) -> tuple[Puzzle, list[str]]:
    """Proves an editor's board twice, and returns notes too. Without a level, its grade decides."""
    support = recipe.game.editor_boards
    assert support
    with _errors_starting_with(board.name):
        if fault := editor_size_fault(recipe.game_name, board.size):
            raise BadInput(fault)
        # The recipe's generator may lack this size, or levels for it. Then use the oldest one that has them.
        recipes = map(recipe.with_version, [recipe.version, *recipe.game.generators])
        recipe = next(
            each
            for each in recipes
            if not size_fault(each.game_name, each.version, board.size, None if level else each.calibration)
        )
        drafted, notes = support.draft(board, level, recipe.version, recipe.calibration)
        puzzle = proved_twice(recipe.game, drafted, tally)
    return puzzle.model_copy(update={"drawn_by": "editor"}), [*board.notes, *notes]


def finish_sketch(
    recipe: Recipe, slot: SketchSlot, seed: str, tally: Tally, *, nearest: bool = False
) -> Puzzle:
    """A draft that keeps the sketch's marks. Only the recipe's game matters."""
    assert recipe.game.sketches
    with _errors_starting_with(str(slot.sketch.path)), _generating(recipe, tally) as rejected:
        puzzle: Puzzle = recipe.game.sketches.finish(slot, seed, rejected, nearest=nearest)
    return puzzle.model_copy(update={"sketch": slot.sketch.hash})


def draft(recipe: Recipe, slot: Slot, seed: str, tally: Tally, tries: int = 1) -> Puzzle:
    """A puzzle that only the game's own solver has proved so far."""
    game = recipe.game_name
    for numbered in islice(numbered_seeds(seed), tries):
        with _generating(recipe, tally) as rejected:
            puzzle: Puzzle | None = recipe.generator.generate(slot, numbered, recipe.calibration, rejected)
        if puzzle:
            return puzzle
    reason, times = rejected.most_common(1)[0]
    raise CheckFailed(
        f"{game} {slot}: no puzzle among {rejected.total():,} candidates. The most common reason, for "
        f"{times:,} of them: {reason}. Loosen games.{game}.levels.{slot.size}.{slot.level} in the config, "
        "or raise a limit such as max_candidates."
    )


def proved_twice(game: Game[Any], puzzle: Puzzle, tally: Tally) -> Puzzle:
    """Checks a draft with the rules and with CP-SAT. A failure raises an error; it is never skipped."""
    with tally.stage(f"{game.name} rules"):
        fault = game.rules_fault(puzzle)
    with tally.stage(f"{game.name} cp-sat"):
        status, reason = refuted(fault) if fault else game.cross_check(puzzle)
    if status == "refuted":
        raise SolversDisagree(f"{puzzle.id} passed our own solver, but {reason}", puzzle.model_dump_json())
    if status != "proved":
        raise CheckFailed(f"{puzzle.id} (seed {puzzle.seed}) is not published: {reason}")
    tally.puzzles += 1
    proof = puzzle.proof.model_copy(update={"checked_by": ("rules", *puzzle.proof.checked_by, "cp-sat")})
    return puzzle.model_copy(update={"proof": proof})


@contextmanager
def _generating(recipe: Recipe, tally: Tally) -> Iterator[Counter[str]]:
    """Times a generator. It yields the counter for rejected candidates, and adds that to the tally."""
    rejected = Counter[str]()
    with tally.stage(f"{recipe.game_name} generate"):
        yield rejected
    tally.rejected.update({f"{recipe.game_name}: {reason}": times for reason, times in rejected.items()})


@contextmanager
def _errors_starting_with(place: str) -> Iterator[None]:
    try:
        yield
    except (BadInput, CheckFailed) as error:
        raise type(error)(f"{place}: {error}") from error
