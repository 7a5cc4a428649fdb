"""What every reader returns: a board with its author's labels, or an error that says why there is none."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pipeline.games.grid import Cell, Size, reading_order
from pipeline.games.numberlink.board import MAX_SIDE, Board, Pair


class LabelledBoard(NamedTuple):
    board: Board
    labels: tuple[str, ...]  # one for each pair
    notes: tuple[str, ...] = ()  # warnings about guesses that the reader made

    def with_notes(self, *notes: str) -> "LabelledBoard":
        return self._replace(notes=(*self.notes, *notes))


class Unreadable(Exception):
    """These lines don't give a board. The boards after them are still read."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class Refused(Unreadable):
    """These lines are understood, but must get no verdict. Reading them with more rows can't help."""


class UnknownForm(Refused):
    """The text is not a board with an error, but something else. The cause completes "this is ..."."""

    def __init__(self, line: int, cause: str = "not a board in any form that we know") -> None:
        super().__init__(line, cause)


class StopReading(Unreadable):
    """The text has passed a limit, so nothing after this line is read."""


class Found(NamedTuple):
    """A board or an error, with the line at which it starts."""

    line: int
    grid: LabelledBoard | Unreadable
    title: str = ""


def check_size(size: Size, line: int) -> None:
    if not 1 <= min(size) <= max(size) <= MAX_SIDE:
        raise Unreadable(line, f"the board is {size}; each side must be from 1 to {MAX_SIDE}")


def board_from_ends(
    size: Size, pairs: Iterable[Pair], line: int, blocked: frozenset[Cell] = frozenset()
) -> LabelledBoard:
    """Make a board from the ends of each pair, and label the pairs 1, 2, 3 and so on."""
    check_size(size, line)
    if outside := sorted(cell for cell in blocked if not size.contains(cell)):
        raise Unreadable(line, f"the blocked cell {outside[0]} is outside the {size} board")
    label_at: dict[Cell, str] = {}
    for number, pair in enumerate(pairs, start=1):
        for end in pair:
            if not size.contains(end):
                raise Unreadable(line, f"pair {number} has an end at {end}, outside the {size} board")
            if end in label_at or end in blocked:
                raise Unreadable(line, f"pair {number} has an end at {end}, on a cell that is not free")
            label_at[end] = str(number)
    return board_from_labels(size, label_at, [line] * size.height, blocked)


def board_from_labels(
    size: Size, label_at: Mapping[Cell, str], lines: Sequence[int], blocked: frozenset[Cell] = frozenset()
) -> LabelledBoard:
    """Make a board from the label in each cell. `lines` has the line number of each row."""
    ends: dict[str, list[Cell]] = defaultdict(list)
    for cell in sorted(label_at, key=reading_order):
        ends[label_at[cell]].append(cell)
    for label, cells in ends.items():
        if len(cells) != 2:
            raise _not_a_pair(label, cells, size, lines)
    if not ends:
        raise Unreadable(lines[0], "the board has no pair to join")
    pairs = tuple((first, second) for first, second in ends.values())
    return LabelledBoard(Board(size, pairs, blocked), tuple(ends))


def _not_a_pair(label: str, cells: list[Cell], size: Size, lines: Sequence[int]) -> Unreadable:
    count = len(cells)
    problem = f"the label {label[:20]!r} occurs {'once' if count == 1 else f'{count} times'}"
    or_blocked = ", or name it with --blocked if it is a blocked cell" if not label.isdigit() else ""
    if count > max(4, size.area // 3) or (count > 3 and not any(map(str.isalnum, label))):
        return Unreadable(lines[cells[0][1]], f"{problem}; write an empty cell as `.`{or_blocked}")
    if count % 2 == 0:
        return Unreadable(lines[cells[2][1]], f"{problem}; put a `#` line between two boards{or_blocked}")
    places = "; ".join(f"row {y + 1}, column {x + 1}" for x, y in cells[:4])
    return Unreadable(lines[cells[-1][1]], f"{problem}, not twice ({places})")
