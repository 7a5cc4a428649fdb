"""Where a module's machine code may be kept.

numba overlooks a change to a callee or a constant in another file. So the folder's name is a hash of the
module and of all our modules that it imports, however indirectly.
"""

import ast
import hashlib
import os
import sys
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from pipeline.support.resources import PACKAGE


@cache
def cache_folders(module: str) -> list[Path]:
    """Best first. None is shared between users, since loading a cache runs its code."""
    user = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    roots = [
        *([Path(chosen).absolute()] if chosen else []),
        PACKAGE / "__pycache__",
        Path(os.path.expanduser(user), "puzzlepack"),  # noqa: PTH111 (Path's raises if there is no home)
    ]
    digest = hashlib.sha256(b"".join(map(_source, sorted(_reached_from(module)))))
    return [root / f"kernels-{digest.hexdigest()[:16]}" for root in roots if root.is_absolute()]


def _reached_from(module: str) -> list[str]:
    ours, reached = {PACKAGE.name, module.partition(".")[0]}, [module]
    for name in reached:
        reached += [other for other in _imports(name) - {*reached} if other.partition(".")[0] in ours]
    return reached


@cache
def _imports(module: str) -> set[str]:
    """A kernel sees only global names, so an import inside a function doesn't count."""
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
