"""Turns a board or a sketch that an editor drew into a puzzle that our own solver has proved and graded."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import Any

from pipeline.errors import BadInput, CheckFailed
from pipeline.games.grid import Level
from pipeline.games.numberlink.board import Board, Rule, Solution, in_reading_order
from pipeline.games.numberlink.generators import BaseGenerator
from pipeline.games.numberlink.generators.sizes import is_strict
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle, draft_puzzle
from pipeline.games.numberlink.text_picture import solution_pictures
from pipeline.games.protocol import (
    EditorBoard,
    EditorBoardSupport,
    SketchFile,
    SketchSlot,
    SketchSupport,
    Slot,
)
from pipeline.games.puzzle import editor_seed
from pipeline.support.files import read_text
from pipeline.support.text import short_hash

MAX_NODES = 200_000_000
MAX_BOARDS_IN_A_FILE = 5000
SKETCH_ADVICE = (
    "To let the generator finish your design, turn the file into a sketch: replace each label with `*`, or "
    "write the label along its whole path to keep that path. Then name the file with the key `sketch`."
)
NOT_A_BOARD = "is a sketch, and not a finished board. Name the file with the key `sketch`"


class EditorBoards(EditorBoardSupport[NumberlinkPuzzle]):
    def __init__(self, generators: Mapping[int, BaseGenerator]) -> None:
        self.generators = generators

    def read(self, path: Path) -> Iterator[EditorBoard]:
        from pipeline.games.numberlink.reading.sources import read_source

        boards = list(islice(read_source(str(path)), MAX_BOARDS_IN_A_FILE + 1))
        if any(not isinstance(grid, BadInput) and _has_lone_hash_pair(grid.labels) for _, grid in boards):
            boards = list(islice(read_source(str(path), "#"), len(boards)))
        if len(boards) > MAX_BOARDS_IN_A_FILE:
            raise BadInput(f"{path} has more than {MAX_BOARDS_IN_A_FILE:,} boards")
        for name, grid in boards:
            if isinstance(grid, BadInput):
                raise BadInput(f"{path} {NOT_A_BOARD}") if _is_sketch(path) else grid
            # The seed depends only on the board, so reformatting the file does not count as a new edit.
            size, pairs, blocked = grid.board
            described = f"{size} {in_reading_order(pairs)}" + (f" {sorted(blocked)}" if blocked else "")
            yield EditorBoard(path, name, size, editor_seed(described), grid, grid.notes)

    def draft(
        self, editor_board: EditorBoard, level: Level | None, version: int, calibration: Any
    ) -> tuple[NumberlinkPuzzle, list[str]]:
        board, generator, notes = editor_board.content.board, self.generators[version], []
        found = _solutions(board, "free")
        strict = len(found) == 1 and board.is_filled_by(found[0])
        covers = found if strict else _solutions(board, "cover")
        if not covers:
            raise BadInput(f"the board has no solution{' that fills it' if found else ''}. {SKETCH_ADVICE}")
        if len(covers) > 1:
            shown = chain(*solution_pictures(board, editor_board.content.labels, covers))
            raise BadInput("\n".join(["the board has more than one solution", *shown, SKETCH_ADVICE]))
        solution = in_reading_order(covers[0])
        metrics, technique = generator.measure_editor_board(board, solution, strict)
        has_levels = board.size in calibration.levels or not generator.needs_calibration
        graded = generator.level_of(board.size, metrics, calibration) if has_levels else None
        level = level or graded
        assert level
        slot, seed = Slot(board.size, level), editor_board.seed
        puzzle = draft_puzzle(
            slot, seed, version, solution, metrics, technique, strict=strict, blocked=board.blocked
        )
        if is_strict(board.size) and not strict:
            notes.append(
                "only one solution fills the board, but its pairs can also be joined with cells left empty, "
                "which is never possible on a generated board of this size"
            )
        if graded and graded != level:
            notes.append(f"it grades as {graded}, and is published as {level}")
        return puzzle, notes


class Sketches(SketchSupport[NumberlinkPuzzle]):
    version = 3

    def read(self, path: Path) -> SketchFile:
        from pipeline.games.numberlink.reading.sketches import MAX_SKETCH_BYTES, parse_sketch

        sketch, notes = parse_sketch(read_text(path, MAX_SKETCH_BYTES), str(path))
        marks = f"{sketch.size} {sorted(sketch.blocked)} {sorted(sketch.numbered)} {sketch.kept}"
        return SketchFile(path, sketch.size, short_hash(marks), sketch, notes)

    def finish(
        self, slot: SketchSlot, seed: str, rejected: Counter[str], *, nearest: bool
    ) -> NumberlinkPuzzle:
        from pipeline.games.numberlink.generators.v3.sketches import finish

        return finish(slot.sketch.content, slot.level, seed, rejected, nearest=nearest)


def _is_sketch(path: Path) -> bool:
    try:
        Sketches().read(path)
    except BadInput:
        return False
    return True


def _has_lone_hash_pair(labels: Collection[str]) -> bool:
    """Return whether two `#` were read as a pair, though no other pair is a symbol.

    They are then meant as blocked cells. An editor has no --blocked option with which to say so.
    """
    return [label for label in labels if not label.isalnum()] == ["#"]


def _solutions(board: Board, rule: Rule) -> list[Solution]:
    from pipeline.games.numberlink.solvers.own_engine import solutions

    found = solutions(board, rule, lambda nodes: nodes >= MAX_NODES)
    if found is None:
        raise CheckFailed(f"the board is not proved within {MAX_NODES:,} nodes; more pairs would help")
    return found
