"""The second solver: the rules as a CP-SAT model, built from the clues alone. It imports none of the search.

All paths form one circuit, closed by fixed arcs from each pair's second end to the next pair's first. That
rules out detached loops, which constraints on degrees would let through. Labels keep the pairs apart.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from ortools.sat.python import cp_model

from pipeline.games.cpsat import NOT_ACCEPTED, new_solver, prove_unique
from pipeline.games.grid import Cell
from pipeline.games.numberlink.board import Board, Rule, Solution
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.proof import ProofResult

LARGEST_NUMBERED_BOARD = 64  # cells
MAX_FLAGS = 20_000  # cells times pairs; more take too long to build

Run = Callable[[cp_model.CpSolver, cp_model.CpModel], bool | None]  # is it feasible? None if stopped


class Circuit:
    """One literal a directed step. A subclass adds the labels."""

    def __init__(self, board: Board, rule: Rule) -> None:
        self.board, self.model = board, cp_model.CpModel()
        self.pair_at = {end: number for number, pair in enumerate(board.pairs) for end in pair}
        self.cells = board.open_cells()
        self.blanks = [cell for cell in self.cells if cell not in self.pair_at]
        firsts, seconds = map(set, zip(*board.pairs, strict=True))
        self.steps = {
            (cell, following): self.model.new_bool_var("")
            for cell in self.cells
            for following in board.size.neighbours(cell)
            if cell not in seconds and following not in firsts and following not in board.blocked
        }
        self.unused = {cell: self.model.new_bool_var("") for cell in self.blanks if rule == "free"}
        node = {cell: number for number, cell in enumerate(self.cells)}
        closing = [(pair[1], following[0]) for pair, following in pairwise([*board.pairs, board.pairs[0]])]
        self.model.add_circuit(
            [
                *((node[cell], node[following], step) for (cell, following), step in self.steps.items()),
                *((node[cell], node[following], True) for cell, following in closing),
                # A cell with no arc at all would be left out of the circuit without complaint.
                *((node[cell], node[cell], self.unused.get(cell, False)) for cell in self.blanks),
            ]
        )

    def sides(self) -> Iterator[tuple[Cell, Cell, list[cp_model.IntVar]]]:
        """Every two cells that are side by side, with the steps between them."""
        for cell in self.cells:
            for beside in self.board.size.neighbours(cell):
                if cell < beside and beside not in self.board.blocked:
                    ways = [(cell, beside), (beside, cell)]
                    yield cell, beside, [self.steps[way] for way in ways if way in self.steps]

    def steps_of(self, solution: Solution) -> list[cp_model.IntVar]:
        return [self.steps[step] for path in solution for step in pairwise(path)]

    def forbid(self, solution: Solution) -> None:
        self.model.add_bool_or([~step for step in self.steps_of(solution)])

    def read(self, solver: cp_model.CpSolver) -> Solution:
        following = dict(step for step, used in self.steps.items() if solver.boolean_value(used))
        paths = [[first] for first, _ in self.board.pairs]
        for path in paths:
            while path[-1] in following:
                path.append(following[path[-1]])
        return paths


class Numbered(Circuit):
    """A label is one integer. This is the quickest to build, which is what counts on a small board."""

    def __init__(self, board: Board, rule: Rule) -> None:
        super().__init__(board, rule)
        self.labels: dict[Cell, cp_model.IntVar | int] = dict(self.pair_at)
        self.labels |= {cell: self.model.new_int_var(0, len(board.pairs) - 1, "") for cell in self.blanks}
        for (cell, following), step in self.steps.items():
            self.model.add(self.labels[cell] == self.labels[following]).only_enforce_if(step)

    def forbid_touching(self) -> None:
        """Keep only the solutions in which no path runs alongside itself. Every cell must be used."""
        for cell, beside, steps in self.sides():
            self.model.add(self.labels[cell] != self.labels[beside]).only_enforce_if(
                [~step for step in steps]
            )


class Flagged(Circuit):
    """A label is one literal a pair. CP-SAT learns much more from these, which counts on a large board."""

    def __init__(self, board: Board, rule: Rule) -> None:
        super().__init__(board, rule)
        self.labels = {cell: self._label(cell) for cell in self.cells}
        for (cell, following), step in self.steps.items():
            for here, there in zip(self.labels[cell], self.labels[following], strict=True):
                self.model.add_bool_or([~step, ~here, there])

    def _label(self, cell: Cell) -> list[cp_model.IntVar]:
        numbers = range(len(self.board.pairs))
        if cell in self.pair_at:
            return [self.model.new_constant(int(number == self.pair_at[cell])) for number in numbers]
        label = [self.model.new_bool_var("") for _ in numbers]
        self.model.add_exactly_one([*label, self.unused.get(cell, False)])
        return label

    def forbid_touching(self) -> None:
        """Keep only the solutions in which no path runs alongside itself."""
        for cell, beside, steps in self.sides():
            for here, there in zip(self.labels[cell], self.labels[beside], strict=True):
                self.model.add_bool_or([~here, ~there, *steps])

    def keep_cells_of(self, solution: Solution) -> None:
        flags = [self.labels[cell][pair] for pair, path in enumerate(solution) for cell in path]
        self.model.add_bool_and(flags)


def prove(puzzle: NumberlinkPuzzle) -> ProofResult:
    """The plain rules and nothing more: a published proof doesn't lean on the argument about taut paths."""
    circuit = (Numbered if puzzle.size.area <= LARGEST_NUMBERED_BOARD else Flagged)(puzzle.board, puzzle.rule)
    if any(step not in circuit.steps for path in puzzle.solution for step in pairwise(path)):
        return NOT_ACCEPTED
    return prove_unique(circuit.model, circuit.steps_of(puzzle.solution))


def solutions(board: Board, rule: Rule, run: Run) -> list[Solution] | None:
    """Two solutions if there are several, else all there are. None if the solver was stopped first."""
    circuit = (
        Numbered(board, rule) if board.size.area * len(board.pairs) > MAX_FLAGS else Flagged(board, rule)
    )
    if rule == "no-touch":
        circuit.forbid_touching()
    if rule != "free" or isinstance(circuit, Numbered):
        return _extended([], 2, circuit, run)
    # Every solution holds the cells of one in which no path touches itself, and those are easier to find.
    circuit.forbid_touching()
    first = _extended([], 1, circuit, run)
    if not first:
        return first
    detours = Flagged(board, rule)
    detours.keep_cells_of(first[0])
    found = _extended(first, 2, detours, run)
    return found and _extended(found, 2, circuit, run)


def _extended(known: list[Solution], wanted: int, circuit: Circuit, run: Run) -> list[Solution] | None:
    found, solver = list(known), new_solver()
    while len(found) < wanted:
        if found:
            circuit.forbid(found[-1])
        feasible = run(solver, circuit.model)
        if not feasible:
            return None if feasible is None else found
        found.append(circuit.read(solver))
    return found
