"""How hot loops are compiled, and how they hold their state.

A kernel is a function that numba compiles. Kernels never allocate: their state is one record, a block of
named integers and integer arrays that Python makes with `blank` and passes by reference.
"""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numpy.typing import NDArray

from pipeline.resources import PACKAGE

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
    """Compile a function that Python calls, and keep its machine code for later runs."""
    settings: Any = numba.config
    usual_folder = settings.CACHE_DIR
    settings.CACHE_DIR = _cache_folder(Path(function.__code__.co_filename).parent)
    try:
        return cast(Function, numba.njit(function, cache=True, nogil=True, **OPTIONS))
    finally:
        settings.CACHE_DIR = usual_folder


@cache
def _cache_folder(package: Path) -> str:
    """numba overlooks a change to a callee or constant in another file, so the name hashes those files."""
    sources = [*sorted(package.glob("*.py")), PACKAGE / "rng.py", PACKAGE / "kernels.py"]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or PACKAGE / "__pycache__")
    return str(root / f"kernels-{digest.hexdigest()[:16]}")


def blank(layout: type[Record]) -> Record:
    """A record of zeros. `layout` declares each field as `int`, or as `Annotated[Ints, *shape]`."""
    return cast(Record, np.zeros(1, _dtype(cast(type, layout)))[0])


@cache
def _dtype(layout: type) -> np.dtype[Any]:
    fields = [
        (name, np.int64, get_args(hint)[1:] if get_origin(hint) is Annotated else ())
        for name, hint in get_type_hints(layout, include_extras=True).items()
    ]
    return np.dtype((np.record, fields), align=True)
