"""Checks a solution against the rules of the game. It shares no code with either solver."""

from itertools import pairwise
from typing import Literal

from pipeline.games.grid import steps_between
from pipeline.games.numberlink.board import Board, Path, Rule, Solution
from pipeline.games.numberlink.puzzle import CLAIMS, NumberlinkPuzzle

Fault = Literal[
    "path-count", "wrong-ends", "outside", "blocked", "not-adjacent", "overlap", "empty-cell", "touch"
]
EXPLANATIONS: dict[Fault, str] = {
    "path-count": "the solution does not have one path for each pair",
    "wrong-ends": "a path does not join its pair's ends",
    "outside": "a path leaves the board",
    "blocked": "a path enters a blocked cell",
    "not-adjacent": "a path jumps between cells that are not side by side",
    "overlap": "a cell is used twice",
    "empty-cell": "a cell is left empty",
    "touch": "a path runs alongside itself",
}


def fault(board: Board, paths: Solution, rule: Rule = "cover") -> Fault | None:
    """Return the first rule that the paths break, or None. A path may start at either end of its pair."""
    cells = [cell for path in paths for cell in path]
    if len(paths) != len(board.pairs):
        return "path-count"
    for path, pair in zip(paths, board.pairs, strict=True):
        if len(path) < 2 or {path[0], path[-1]} != set(pair):
            return "wrong-ends"
    if not all(map(board.size.contains, cells)):
        return "outside"
    if not board.blocked.isdisjoint(cells):
        return "blocked"
    if any(steps_between(*step) != 1 for path in paths for step in pairwise(path)):
        return "not-adjacent"
    if len(set(cells)) < len(cells):
        return "overlap"
    if rule != "free" and not board.is_filled_by(paths):
        return "empty-cell"
    if rule == "no-touch" and any(map(_touches_itself, paths)):
        return "touch"
    return None


def _touches_itself(path: Path) -> bool:
    cells = set(path)
    side_by_side = sum(((x + 1, y) in cells) + ((x, y + 1) in cells) for x, y in path)
    return side_by_side > len(path) - 1


def puzzle_fault(puzzle: NumberlinkPuzzle) -> str | None:
    if puzzle.proof.claim not in CLAIMS.values():
        return f"{puzzle.proof.claim!r} is not a claim of this game"
    if not all(map(puzzle.size.contains, puzzle.blocked)):
        return "a blocked cell is outside the board"
    if len(set(puzzle.blocked)) < len(puzzle.blocked):
        return "a blocked cell is listed twice"
    if broken := fault(puzzle.board, puzzle.solution):
        return EXPLANATIONS[broken]
    if any(path[0] != first for path, (first, _) in zip(puzzle.solution, puzzle.pairs, strict=True)):
        return "a path is stored from its second end"
    return None
