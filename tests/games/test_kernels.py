"""Tests of when kernels are imported, compiled and cached. Each test needs a new process."""

import os
import subprocess
import sys

import pytest

from pipeline.games import GAMES
from tests.support import ROOT

CALLER = """
from pipeline.games.kernels import entry_kernel
from toy.far.callee import doubled

@entry_kernel
def answer():
    return doubled()
"""
CALLEE = """
from pipeline.games.kernels import kernel
from ..constants import NUMBER

@kernel
def doubled():
    return 2 * NUMBER
"""
ASK = "from toy.near.caller import answer; print(answer(), answer.stats.cache_hits.total())"


@pytest.fixture
def ask(tmp_path):
    """Run the toy kernel in a new process. Return its answer, and whether it came from the cache."""
    for name, text in {"near/caller": CALLER, "far/callee": CALLEE, "constants": "NUMBER = 10"}.items():
        (tmp_path / "toy" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"toy/{name}.py").write_text(text)

    def run():
        env = os.environ | {"NUMBA_CACHE_DIR": "cache", "PYTHONDONTWRITEBYTECODE": "1"}
        number, hits = subprocess.check_output([sys.executable, "-c", ASK], cwd=tmp_path, env=env).split()
        return int(number), bool(int(hits))

    return run


@pytest.mark.slow
def test_a_change_in_another_folder_recompiles_the_caller(ask, tmp_path):
    assert ask() == (20, False)
    (tmp_path / "toy/unrelated.py").write_text("NUMBER = 0")
    assert ask() == (20, True)
    (tmp_path / "toy/far/callee.py").write_text(CALLEE.replace("2 *", "3 *"))
    assert ask() == (30, False)
    (tmp_path / "toy/constants.py").write_text("NUMBER = 11")
    assert ask() == (33, False)


@pytest.mark.slow
def test_load_provers_compiles_every_solver_kernel_that_a_puzzle_needs():
    program = """if True:
        from pipeline.games import GAMES
        from pipeline.games.grid import Size
        from pipeline.games.numberlink.solvers import search, sweep
        from tests.support import drafted

        kernels = search.restart, search.advance, sweep.prove_strict
        GAMES["numberlink"].generators[2].load_provers()
        print([len(kernel.signatures) for kernel in kernels])
        drafted("numberlink", Size(6, 6), "hard", generator=2)
        print([len(kernel.signatures) for kernel in kernels])
    """
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert output.splitlines() == ["[1, 1, 1]"] * 2


def heavy_libraries_loaded_by(modules):
    program = f"import sys, {', '.join(modules)}; print(*sorted({{'numba', 'ortools'}} & set(sys.modules)))"
    return subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()


@pytest.mark.slow
def test_the_api_the_rules_and_the_grading_package_load_no_solver():
    modules = ["pipeline.api", "pipeline.games.numberlink.grading"]
    assert heavy_libraries_loaded_by(modules + [f"pipeline.games.{game}.rules" for game in GAMES]) == []


@pytest.mark.slow
def test_the_cp_sat_models_use_none_of_our_kernels():
    assert heavy_libraries_loaded_by(f"pipeline.games.{game}.solvers.cpsat" for game in GAMES) == ["ortools"]
