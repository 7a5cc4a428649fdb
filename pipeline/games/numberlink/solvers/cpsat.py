"""The second engine: the rules as a CP-SAT model. It shares no code with our own engine.

A fixed arc leads from each pair's second end to the next pair's first end, so all paths form one circuit.
This rules out detached loops, which constraints on single cells would allow. Each cell also has a *label*
that says which pair it belongs to, so that a path cannot join two different pairs.

A strict claim has a faster model, in cpsat_strict.py.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from ortools.sat.python import cp_model

from pipeline.games.cpsat import NOT_ACCEPTED, Model, new_solver, prove_unique
from pipeline.games.grid import Cell
from pipeline.games.numberlink.board import Board, Rule, Solution
from pipeline.games.numberlink.puzzle import NumberlinkPuzzle
from pipeline.games.numberlink.solvers.cpsat_strict import prove_strict
from pipeline.games.proof import ProofResult

MAX_CELLS_FOR_INTEGER_LABELS = 64
MAX_BOOLEAN_LABELS = 20_000  # cells times pairs; a larger BooleanLabels model takes too long to build

# Runs a solver. It returns whether the model has a solution, or None if the solver was stopped.
Run = Callable[[cp_model.CpSolver, cp_model.CpModel], bool | None]


class Circuit:
    """Has one literal for each directed step between two cells. A subclass adds the labels."""

    def __init__(self, board: Board, rule: Rule) -> None:
        self.board, self.model = board, Model()
        self.pair_at = {end: number for number, pair in enumerate(board.pairs) for end in pair}
        self.cells = board.open_cells()
        self.blanks = [cell for cell in self.cells if cell not in self.pair_at]
        first_ends, second_ends = map(set, zip(*board.pairs, strict=True))
        self.steps = {
            (cell, following): self.model.new_bool_var("")
            for cell in self.cells
            for following in board.open_neighbours(cell)
            if cell not in second_ends and following not in first_ends
        }
        self.unused = {cell: self.model.new_bool_var("") for cell in self.blanks if rule == "free"}
        node = {cell: number for number, cell in enumerate(self.cells)}
        closing = [(pair[1], following[0]) for pair, following in pairwise([*board.pairs, board.pairs[0]])]
        self.model.add_circuit(
            [
                *((node[cell], node[following], step) for (cell, following), step in self.steps.items()),
                *((node[cell], node[following], True) for cell, following in closing),
                # CP-SAT silently ignores a cell that has no arc, so each cell gets an arc to itself.
                *((node[cell], node[cell], self.unused.get(cell, False)) for cell in self.blanks),
            ]
        )

    def adjacent_cells(self) -> Iterator[tuple[Cell, Cell, list[cp_model.IntVar]]]:
        """Yield every cell and neighbour, in one order only, with the literals of the steps between them."""
        for cell in self.cells:
            for beside in self.board.open_neighbours(cell):
                if cell < beside:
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


class IntegerLabels(Circuit):
    """Each label is one integer. This model is faster to build, which matters most on a small board."""

    def __init__(self, board: Board, rule: Rule) -> None:
        super().__init__(board, rule)
        self.labels: dict[Cell, cp_model.IntVar | int] = dict(self.pair_at)
        self.labels |= {cell: self.model.new_int_var(0, len(board.pairs) - 1, "") for cell in self.blanks}
        for (cell, following), step in self.steps.items():
            self.model.add(self.labels[cell] == self.labels[following]).only_enforce_if(step)

    def forbid_touching(self) -> None:
        """Keep only the solutions in which no path runs alongside itself. Every cell must be used."""
        for cell, beside, steps in self.adjacent_cells():
            self.model.add(self.labels[cell] != self.labels[beside]).only_enforce_if(
                [~step for step in steps]
            )


class BooleanLabels(Circuit):
    """Each label has one literal for each pair. This model is faster to solve on a large board."""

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
        for cell, beside, steps in self.adjacent_cells():
            for here, there in zip(self.labels[cell], self.labels[beside], strict=True):
                self.model.add_bool_or([~here, ~there, *steps])

    def require_cells_of(self, solution: Solution) -> None:
        flags = [self.labels[cell][pair] for pair, path in enumerate(solution) for cell in path]
        self.model.add_bool_and(flags)


def prove(puzzle: NumberlinkPuzzle) -> ProofResult:
    """Prove the claim from the plain rules, and from only those lemmas that the puzzle's proof names."""
    if puzzle.rule == "free":
        return prove_strict(puzzle.board, puzzle.solution, puzzle.proof.lemmas or ())
    is_small = puzzle.size.area <= MAX_CELLS_FOR_INTEGER_LABELS
    circuit = (IntegerLabels if is_small else BooleanLabels)(puzzle.board, puzzle.rule)
    if any(step not in circuit.steps for path in puzzle.solution for step in pairwise(path)):
        return NOT_ACCEPTED
    return prove_unique(circuit.model, circuit.steps_of(puzzle.solution))


def solutions(board: Board, rule: Rule, run: Run) -> list[Solution] | None:
    """Return up to two solutions, or None if the solver was stopped before it knew the answer."""
    is_huge = board.size.area * len(board.pairs) > MAX_BOOLEAN_LABELS
    circuit = IntegerLabels(board, rule) if is_huge else BooleanLabels(board, rule)
    if rule == "no-touch":
        circuit.forbid_touching()
    if rule != "free" or is_huge:
        return _find_more([], 2, circuit, run)
    # Any solution can be shortened to one in which no path touches itself, and those are easier to find.
    # So a second solution is either a longer version of the first, or another one without touches.
    circuit.forbid_touching()
    first = _find_more([], 1, circuit, run)
    if not first:
        return first
    detours = BooleanLabels(board, rule)
    detours.require_cells_of(first[0])
    found = _find_more(first, 2, detours, run)
    return found and _find_more(found, 2, circuit, run)


def _find_more(known: list[Solution], wanted: int, circuit: Circuit, run: Run) -> list[Solution] | None:
    """Add solutions to the `known` ones until there are `wanted` solutions, or no more exist."""
    found, solver = list(known), new_solver()
    while len(found) < wanted:
        if found:
            circuit.forbid(found[-1])
        feasible = run(solver, circuit.model)
        if not feasible:
            return None if feasible is None else found
        found.append(circuit.read(solver))
    return found
