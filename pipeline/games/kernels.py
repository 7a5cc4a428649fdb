"""How hot loops are compiled, and how they hold their state.

A kernel is a function that numba compiles. Kernels never allocate: their state is one record, a block of
named integers and integer arrays that Python makes with `blank` and passes by reference.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numpy.typing import NDArray

from pipeline.games.kernel_cache import cache_folders

Ints = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")

# Reference counts and wrappers would only cost time, in compiling and in running.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function into the kernels that call it. Python can't call it."""
    options: dict[str, Any] = {**OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(function, **options))


def entry_kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep its machine code in the first place that allows it."""
    settings: Any = numba.config
    usual_folder = settings.CACHE_DIR
    try:
        for folder in cache_folders(function.__module__):
            settings.CACHE_DIR = str(folder)
            with suppress(RuntimeError):  # numba found nowhere to write
                compiled: Any = numba.njit(function, cache=True, nogil=True, **OPTIONS)
                # Where numba can't write it falls back to a folder of its own, whose name has no key.
                if Path(compiled.stats.cache_path).is_relative_to(folder):
                    return cast(Function, compiled)
    finally:
        settings.CACHE_DIR = usual_folder
    return cast(Function, numba.njit(function, nogil=True, **OPTIONS))


def blank(layout: type[Record]) -> Record:
    """A record of zeros. `layout` declares each field as `int`, or as `Annotated[Ints, *shape]`."""
    return cast(Record, np.zeros(1, _dtype(cast(type, layout)))[0])


@cache
def _dtype(layout: type) -> np.dtype[Any]:
    fields = [
        (name, np.int64, get_args(hint)[1:] if get_origin(hint) is Annotated else ())
        for name, hint in get_type_hints(layout, include_extras=True).items()
    ]
    # Five times quicker than np.record, whose lookups of attributes showed in every profile.
    scalar = type(layout.__name__, (np.void,), {name: _field(name) for name, _, _ in fields})
    return np.dtype((scalar, fields), align=True)


def _field(name: str) -> property:
    return property(itemgetter(name), lambda record, value: record.__setitem__(name, value))
