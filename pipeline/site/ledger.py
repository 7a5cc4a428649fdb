"""The list of derived files that are ours. Only these are ever replaced or removed.

A file that is slow to make has a *stamp*, a hash of what it was made from, and is kept while that holds.
"""

import json
import re
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

from pydantic import TypeAdapter, ValidationError

from pipeline.packs.index import INDEX_PATH, PACK_PATH
from pipeline.packs.output import Output

LEDGER_PATH = ".puzzlepack-files.json"


class Ledger:
    def __init__(self, output: Output) -> None:
        self.output = output
        try:
            stamps = TypeAdapter(dict[str, str]).validate_json((output.root / LEDGER_PATH).read_bytes())
        except (FileNotFoundError, ValidationError):
            stamps = {}  # then everything is made again, and no older file is removed
        self.stamps = {path: stamp for path, stamp in stamps.items() if _could_be_derived(path)}

    def foreign(self, paths: Iterable[str]) -> list[str]:
        """Those of the paths at which somebody has put a file since the last build."""
        return [
            path
            for path in paths
            if self.stamps and path not in self.stamps and (self.output.root / path).exists()
        ]

    def is_current(self, path: str, stamp: str) -> bool:
        file = self.output.root / path
        return file.is_file() and self.stamps.get(path) == f"{stamp} {file.stat().st_size}"

    def announce(self, paths: Iterable[str]) -> None:
        """Claim files before they are written, so that a killed build leaves none that is unaccounted for."""
        self.stamps |= dict.fromkeys(paths, "")
        self._save()

    def write(self, path: str, data: bytes, stamp: str = "") -> None:
        self.output.write(path, data)
        self.stamps[path] = stamp and f"{stamp} {len(data)}"

    def settle(self, wanted: Collection[str]) -> None:
        for path in sorted(self.stamps.keys() - wanted):
            self.output.remove(path)
            del self.stamps[path]
        self._save()

    def _save(self) -> None:
        self.output.write(LEDGER_PATH, json.dumps(self.stamps, indent=0, sort_keys=True).encode() + b"\n")


def _could_be_derived(path: str) -> bool:
    """An edited ledger must not lead to the removal of a pack, or of anything outside the folder."""
    parts = PurePosixPath(path).parts
    inside = (
        bool(parts) and "/".join(parts) == path and not parts[0].startswith((".", "/")) and ".." not in parts
    )
    return inside and path != INDEX_PATH and not re.match(PACK_PATH, path)
