"""How every game runs CP-SAT."""

from collections.abc import Sequence

from ortools.sat.python import cp_model

from pipeline.errors import CheckFailed

# Counted in CP-SAT's own units of work, never in seconds, so a slow machine proves what a fast one does.
MAX_DETERMINISTIC_TIME = 600.0
NOT_ACCEPTED = "CP-SAT does not accept the stored solution"


def new_solver() -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    settings = solver.parameters
    settings.num_workers = 1
    settings.catch_sigint_signal = False  # or Ctrl-C would kill Python without running `finally`
    # On models this small, each of these costs more than it saves.
    settings.cp_model_presolve = False
    settings.cp_model_probing_level = 0
    settings.symmetry_level = 0
    settings.linearization_level = 0
    settings.use_sat_inprocessing = False
    return solver


def refute_uniqueness(model: cp_model.CpModel, known: Sequence[cp_model.IntVar]) -> str | None:
    """None if the model has a solution with all of `known` true, and no other.

    The first half matters: a model that is infeasible by mistake would otherwise prove every board.
    """
    for literal in known:
        literal.with_domain(cp_model.Domain(1, 1))
    if not _decide(model):
        return NOT_ACCEPTED
    for literal in known:
        literal.with_domain(cp_model.Domain(0, 1))
    model.add_bool_or([~literal for literal in known])
    return "CP-SAT found a second solution" if _decide(model) else None


def is_feasible(solver: cp_model.CpSolver, model: cp_model.CpModel) -> bool | None:
    """None when the solver stops without an answer."""
    answers = {cp_model.OPTIMAL: True, cp_model.FEASIBLE: True, cp_model.INFEASIBLE: False}
    return answers.get(solver.solve(model))


def _decide(model: cp_model.CpModel) -> bool:
    solver = new_solver()
    solver.parameters.max_deterministic_time = MAX_DETERMINISTIC_TIME
    feasible = is_feasible(solver, model)
    if feasible is None:
        raise CheckFailed("CP-SAT did not finish its proof within its budget")
    return feasible
