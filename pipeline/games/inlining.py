"""Makes numba compile a helper kernel only as a part of the kernels that call it.

numba normally optimises each function and turns it into machine code, and then does both again in every
caller. A helper never runs by itself, so its own machine code is wasted work. That work is about a fifth of
the time that the first command on a machine spends compiling.

numba has no option for this, so the classes here override some of its private methods. They are used only
with the versions of numba that they were tested with.
"""

from types import SimpleNamespace
from typing import Any

import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

NEWEST_TESTED_NUMBA = (0, 68)


class HelperLibrary(JITCodeLibrary):
    """Holds a helper's LLVM code, for its callers to link."""

    def _optimize_final_module(self) -> None:
        """Leave this to the caller."""

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0  # This means that Python cannot call it.

    @property
    def codegen(self) -> Any:
        # numba stores a function's Python objects beside its machine code. A helper has neither.
        return SimpleNamespace(set_env=lambda name, objects: None)


class HelperCompiler(Compiler):
    def compile_extra(self, func: Any) -> Any:
        codegen = self.state.targetctx.codegen()
        self.state.library = HelperLibrary(codegen, func.__qualname__)  # type: ignore[no-untyped-call]
        return super().compile_extra(func)  # type: ignore[no-untyped-call]


def helper_compiler() -> type[Compiler]:
    return HelperCompiler if numba.version_info.short <= NEWEST_TESTED_NUMBA else Compiler
