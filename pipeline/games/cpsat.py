"""The CP-SAT settings and the uniqueness proof that all games share."""

from collections.abc import Sequence

from ortools.sat.python import cp_model

from pipeline.games.proof import PROVED, ProofResult, refuted, unproved

# The limit is in CP-SAT's units of work, not in seconds, so that slow and fast machines get the same result.
MAX_DETERMINISTIC_TIME = 600.0
NOT_ACCEPTED = refuted("CP-SAT does not accept the stored solution")
UNFINISHED = unproved("CP-SAT did not finish its proof within its budget")


class Model(cp_model.CpModel):
    def _add_pre_pep8_methods(self) -> None:
        """Skip OR-Tools' deprecated method names. Adding them takes a fifth of a small board's proof."""


def new_solver() -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    settings = solver.parameters
    settings.num_workers = 1
    settings.catch_sigint_signal = False  # Otherwise Ctrl-C kills Python without running `finally`.
    # Our models are small, so each of these features costs more time than it saves.
    settings.cp_model_presolve = False
    settings.cp_model_probing_level = 0
    settings.symmetry_level = 0
    settings.linearization_level = 0
    settings.use_sat_inprocessing = False
    settings.auto_detect_greater_than_at_least_one_of = False
    return solver


def prove_unique(model: cp_model.CpModel, known: Sequence[cp_model.IntVar]) -> ProofResult:
    """Prove that the model has a solution in which all the `known` literals are true, and no other solution.

    The first half matters: without it, a model that is infeasible by mistake would prove every board.
    """
    for literal in known:
        literal.with_domain(cp_model.Domain(1, 1))
    if not (accepted := _solve_within_budget(model)):
        return UNFINISHED if accepted is None else NOT_ACCEPTED
    for literal in known:
        literal.with_domain(cp_model.Domain(0, 1))
    model.add_bool_or([~literal for literal in known])
    if (has_another := _solve_within_budget(model)) is None:
        return UNFINISHED
    return refuted("CP-SAT found a second solution") if has_another else PROVED


def is_feasible(solver: cp_model.CpSolver, model: cp_model.CpModel) -> bool | None:
    """Return whether the model has a solution, or None if the solver stopped without an answer."""
    answers = {cp_model.OPTIMAL: True, cp_model.FEASIBLE: True, cp_model.INFEASIBLE: False}
    return answers.get(solver.solve(model))


def _solve_within_budget(model: cp_model.CpModel) -> bool | None:
    solver = new_solver()
    solver.parameters.max_deterministic_time = MAX_DETERMINISTIC_TIME
    if model.proto.search_strategy:
        solver.parameters.search_branching = cp_model.FIXED_SEARCH
    return is_feasible(solver, model)
