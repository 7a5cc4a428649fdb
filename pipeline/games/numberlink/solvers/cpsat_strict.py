"""The CP-SAT model that proves a strict claim. It shares no code with our own engine.

It has a literal for each link between two cells, and no constraint against detached loops. It needs none: the
known solution fills the board, so any other assignment, with or without a loop, has different paths.

On a large board with few pairs, the model also needs *lemmas*. Each rules out solutions that a simple move
changes into another solution:

- `no-touch`: no path has three links around a square of four cells, because the fourth link is a shortcut.
- `corner-chains`: no corner that opens downwards has an empty cell on its inner diagonal, because the path
  could go through that cell instead.

A move shortens a path, or keeps its length and lowers it, so repeated moves must end. Each move also leaves a
cell empty, so they cannot end at the known solution. If a board has a second solution, it therefore has a
second solution that obeys both lemmas.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise, product

from ortools.sat.python import cp_model

from pipeline.games.cpsat import NOT_ACCEPTED, Model, prove_unique
from pipeline.games.grid import Cell, reading_order
from pipeline.games.numberlink.board import Board, Pair, Solution
from pipeline.games.proof import ProofResult

MAX_SMALL_BOARD = 64  # cells


def prove_strict(board: Board, solution: Solution, lemmas: tuple[str, ...] = ()) -> ProofResult:
    """Prove that the pairs can be joined in no other way, even if cells may stay empty."""
    turned = _with_clues_near_the_top(board)
    grid = _grid_model(frozenset(turned.values()), (len(board.pairs) - 1).bit_length(), lemmas)
    steps = [(turned[cell], turned[following]) for path in solution for cell, following in pairwise(path)]
    if not board.is_filled_by(solution) or any(step not in grid.links for step in steps):
        return NOT_ACCEPTED
    model = grid.with_clues([(turned[first], turned[second]) for first, second in board.pairs])
    known = [model.get_bool_var_from_proto_index(grid.links[step].index) for step in steps]
    return prove_unique(model, known)


def _with_clues_near_the_top(board: Board) -> dict[Cell, Cell]:
    """Map each open cell to its place on a turned board. A proof is faster if it meets clues early."""
    (width, height), cells = board.size, board.open_cells()
    turns = [
        (height, {(x, y): (x, y) for x, y in cells}),
        (height, {(x, y): (x, height - 1 - y) for x, y in cells}),
        (width, {(x, y): (y, x) for x, y in cells}),
        (width, {(x, y): (y, width - 1 - x) for x, y in cells}),
    ]

    def depth_of_clues(turn: tuple[int, dict[Cell, Cell]]) -> Fraction:
        rows, turned = turn
        return Fraction(sum((2 * turned[end][1] + 1) ** 2 for pair in board.pairs for end in pair), rows**2)

    return min(turns, key=depth_of_clues)[1]


class GridModel:
    """The rules for a set of cells, before any clue is placed.

    Building a model takes longer than solving a small board, so boards of one shape share this part.
    """

    def __init__(self, cells: frozenset[Cell], digits: int, lemmas: tuple[str, ...]) -> None:
        self.model = Model()
        self.cells = sorted(cells, key=reading_order)
        self.edges = [
            ((x, y), near) for x, y in self.cells for near in [(x + 1, y), (x, y + 1)] if near in cells
        ]
        self.links: dict[tuple[Cell, Cell], cp_model.IntVar] = {}  # has each link in both directions
        self.links_at: dict[Cell, list[cp_model.IntVar]] = {cell: [] for cell in self.cells}
        for cell, near in self.edges:
            link = self.links[cell, near] = self.links[near, cell] = self.model.new_bool_var("")
            self.links_at[cell].append(link)
            self.links_at[near].append(link)
        self.is_empty, self.is_clue = self._literal_by_cell(), self._literal_by_cell()
        self.digits = [self._literal_by_cell() for _ in range(digits)]  # a cell's pair number, in binary
        self._count_links()
        self._keep_pairs_apart()
        if "no-touch" in lemmas:
            self._forbid_u_turns()
        if "corner-chains" in lemmas:
            self._forbid_loose_corners()
        if lemmas or len(cells) <= MAX_SMALL_BOARD:  # On other boards, CP-SAT's own order is faster.
            in_order = [self.links[edge] for edge in self.edges]
            self.model.add_decision_strategy(in_order, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)

    def with_clues(self, pairs: Sequence[Pair]) -> cp_model.CpModel:
        model = Model()
        model.proto.copy_from(self.model.proto)
        variables = model.proto.variables

        def fix(literal: cp_model.IntVar, value: int) -> None:
            domain = variables[literal.index].domain
            domain[0] = domain[1] = value

        pair_at = {end: number for number, pair in enumerate(pairs) for end in pair}
        for cell in self.cells:
            fix(self.is_clue[cell], int(cell in pair_at))
        for cell, number in pair_at.items():
            model.add_exactly_one(self.links_at[cell])
            for place, digit in enumerate(self.digits):
                fix(digit[cell], number >> place & 1)
        return model

    def _literal_by_cell(self) -> dict[Cell, cp_model.IntVar]:
        return {cell: self.model.new_bool_var("") for cell in self.cells}

    def _count_links(self) -> None:
        """An empty cell has no link. Any other cell has two links, unless it is a clue."""
        for cell, links in self.links_at.items():
            self.model.add_bool_or([self.is_empty[cell], *links])
            self.model.add_bool_and([~link for link in links]).only_enforce_if(self.is_empty[cell])
            for link in links:
                others = [other for other in links if other is not link]
                self.model.add_bool_or([~link, self.is_clue[cell], *others])
            for three in combinations(links, 3):
                self.model.add_bool_or([~link for link in three])

    def _keep_pairs_apart(self) -> None:
        """Linked cells belong to the same pair."""
        for digit, (cell, near) in product(self.digits, self.links):
            self.model.add_bool_or([~self.links[cell, near], ~digit[cell], digit[near]])

    def _forbid_u_turns(self) -> None:
        for x, y in self.cells:
            sides = list(pairwise([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]))
            if all(side in self.links for side in sides):
                for three in combinations(sides, 3):
                    self.model.add_bool_or([~self.links[side] for side in three])

    def _forbid_loose_corners(self) -> None:
        for (x, y), sideways in product(self.cells, (1, -1)):
            arms, inner = [((x, y), (x + sideways, y)), ((x, y), (x, y + 1))], (x + sideways, y + 1)
            if inner in self.is_empty and all(arm in self.links for arm in arms):  # none is blocked
                self.model.add_bool_or([~self.is_empty[inner], *(~self.links[arm] for arm in arms)])


_grid_model = lru_cache(maxsize=32)(GridModel)
