"""Compiles hot loops with numba, and caches their machine code.

A *kernel* is a function that numba compiles. Kernels never allocate memory. Their state is a *record*: a
block of named integers and integer arrays, which Python creates with `new_record` and passes by reference.
"""

import ast
import hashlib
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import resolve_name
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numpy.typing import NDArray

from pipeline.support.files import PACKAGE

Ints = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")

# Kernels need no reference counts and no C wrappers, which would slow down both compiling and running.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Mark a helper that is inlined into the kernels that call it. Python code cannot call it."""
    options: dict[str, Any] = {**OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(function, **options))


def pasted_kernel(function: Function) -> Function:
    """Mark a helper that has one caller, and that mostly calls large kernels.

    numba optimises those again for every function above them. So this helper's source is pasted into its
    caller, and it is never compiled by itself.
    """
    return cast(Function, numba.njit(function, inline="always", **OPTIONS))


def entry_kernel(function: Function) -> Function:
    """Mark a kernel that Python code can call. Its machine code is cached in the first writable folder."""
    settings: Any = numba.config
    usual_folder = settings.CACHE_DIR
    try:
        for folder in _cache_folders(function.__module__):
            settings.CACHE_DIR = str(folder)
            with suppress(RuntimeError):  # numba found no writable folder.
                compiled: Any = numba.njit(function, cache=True, nogil=True, **OPTIONS)
                # If the folder is not writable, numba picks another one, without our hash in its name.
                if Path(compiled.stats.cache_path).is_relative_to(folder):
                    return cast(Function, compiled)
    finally:
        settings.CACHE_DIR = usual_folder
    return cast(Function, numba.njit(function, nogil=True, **OPTIONS))


def new_record(layout: type[Record]) -> Record:
    """Create a record filled with zeros.

    `layout` is a class that declares or inherits each field, as `int` or as `Annotated[Ints, *shape]`.
    """
    return cast(Record, np.zeros(1, _dtype(cast(type, layout)))[0])


@cache
def _dtype(layout: type) -> np.dtype[Any]:
    fields = [
        (name, np.int64, get_args(hint)[1:] if get_origin(hint) is Annotated else ())
        for name, hint in get_type_hints(layout, include_extras=True).items()
    ]
    # Reading a field of this class is five times faster than reading a field of np.record.
    scalar = type(layout.__name__, (np.void,), {name: _field(name) for name, _, _ in fields})
    return np.dtype((scalar, fields), align=True)


def _field(name: str) -> property:
    return property(itemgetter(name), lambda record, value: record.__setitem__(name, value))


@cache
def _cache_folders(module: str) -> list[Path]:
    """Return the folders in which a module's kernels may be cached, with the preferred folder first.

    numba does not notice when a function or a constant in another file changes. So the folder's name contains
    a hash of the module and of all our modules that it imports, directly or indirectly. No folder is shared
    between users, because loading a cache runs the code in it.
    """
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    roots = [
        *([Path(chosen).absolute()] if chosen else []),
        PACKAGE / "__pycache__",
        Path(os.path.expanduser(user_cache), "puzzlepack"),  # noqa: PTH111 (Path.expanduser can raise)
    ]
    digest = hashlib.sha256(b"".join(map(_source, sorted(_dependencies(module)))))
    return [root / f"kernels-{digest.hexdigest()[:16]}" for root in roots if root.is_absolute()]


def _dependencies(module: str) -> list[str]:
    ours, reached = {PACKAGE.name, module.partition(".")[0]}, [module]
    for name in reached:
        reached += [other for other in _imports(name) - {*reached} if other.partition(".")[0] in ours]
    return reached


@cache
def _imports(module: str) -> set[str]:
    """Return the module's top-level imports. Others don't matter, as a kernel sees only global names."""
    names: set[str] = set()
    for statement in ast.parse(_source(module)).body:
        if isinstance(statement, ast.Import):
            names.update(alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            written = "." * statement.level + (statement.module or "")
            parent = resolve_name(written, sys.modules[module].__package__)
            members = [f"{parent}.{alias.name}" for alias in statement.names]
            names.update(member if member in sys.modules else parent for member in members)
    return names & sys.modules.keys()


@cache
def _source(module: str) -> bytes:
    file = getattr(sys.modules[module], "__file__", None)
    return Path(file).read_bytes() if file else b""
