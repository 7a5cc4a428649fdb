"""Makes one puzzle from a recipe and a seed, and proves it twice."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from pipeline.config.model import Edit
from pipeline.errors import BadInput, CheckFailed, SolversDisagree
from pipeline.games.proof import refuted
from pipeline.games.protocol import Game, Slot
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


def make_editors_puzzle(recipe: Recipe, edit: Edit, tally: Tally) -> tuple[Puzzle, list[str]]:
    """Makes a puzzle of an editor's board. Also returns notes for the editor."""
    assert edit.board
    assert recipe.game.editor_boards
    try:
        drafted, notes = recipe.game.editor_boards.draft(
            edit.board, edit.slot, recipe.version, recipe.calibration
        )
        puzzle = proved_twice(recipe.game, drafted, tally)
    except (BadInput, CheckFailed) as refusal:
        raise type(refusal)(f"{edit.where}: {edit.board.path}: {refusal}") from refusal
    return puzzle.model_copy(update={"drawn_by": "editor"}), notes


def draft(recipe: Recipe, slot: Slot, seed: str, tally: Tally, tries: int = 1) -> Puzzle:
    """A puzzle that only the game's own solver has proved so far."""
    game = recipe.game_name
    for numbered in islice(numbered_seeds(seed), tries):
        rejected = Counter[str]()
        with tally.stage(f"{game} generate"):
            puzzle: Puzzle | None = recipe.generator.generate(slot, numbered, recipe.calibration, rejected)
        tally.rejected.update({f"{game}: {reason}": times for reason, times in rejected.items()})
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
