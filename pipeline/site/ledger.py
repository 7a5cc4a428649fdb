"""The list of derived files that are ours. Only these are ever replaced or removed.

Each has a *stamp*, which is a hash of what it was made from, then its size and a hash of its bytes. A file
that is slow to make is kept while its stamp holds. The ledger also *holds* the hashes of the daily packs that
no ZIP has yet, since nothing else outside packs/ would remember them.
"""

import hashlib
import json
import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping

from pydantic import TypeAdapter, ValidationError

from pipeline.packs.index import INDEX_PATH, PACK_PATH, IndexEntry
from pipeline.packs.output import Output
from pipeline.site import backups

LEDGER_PATH = ".puzzlepack-files.json"
# An edited ledger must not lead to the removal of a pack, or of anything outside the folder.
NOT_DERIVED = re.compile(rf"[./]|$|.*/\.{{0,2}}(/|$)|{re.escape(INDEX_PATH)}$|{PACK_PATH}", re.DOTALL)
SPOT_CHECKS = 32


class Ledger:
    def __init__(self, output: Output) -> None:
        self.output = output
        try:
            self._text = (output.root / LEDGER_PATH).read_bytes()
            saved = TypeAdapter(dict[str, str]).validate_json(self._text)
        except (FileNotFoundError, ValidationError):
            self._text, saved = b"", {}  # then everything is made again, and no older page is removed
        self.stamps, self.held = dict(saved), {}
        for path in list(filter(NOT_DERIVED.match, saved)):
            if re.fullmatch("[0-9a-f]{64}", sha256 := self.stamps.pop(path)) and re.match(PACK_PATH, path):
                self.held[path] = sha256
        self._saved = dict(self.stamps), self.held
        self._is_tidy = len(saved) == len(self.stamps) + len(self.held) and b"\r" not in self._text
        self._is_new = not self.stamps
        self._sources: dict[str, str] = {}

    def stamp(self, path: str) -> str:
        return self.stamps.get(path, "").partition(" ")[0]

    def size(self, path: str) -> int | None:
        size = self.stamps.get(path, "").partition(" ")[2].partition(" ")[0]
        return int(size) if size.isdecimal() else None

    def is_altered(self, path: str) -> bool:
        """False if the ledger has no hash for it."""
        fields = self.stamps.get(path, "").split()
        return len(fields) == 3 and fields[2] != _digest((self.output.root / path).read_bytes())

    def hold(self, entries: Iterable[IndexEntry]) -> None:
        """Saves these in place of those held so far, and nothing else."""
        self.held = {entry.path: entry.sha256 for entry in entries if entry.date}
        self._save(self._saved[0])

    def reclaim(self, paths: Iterable[str]) -> None:
        self.stamps |= dict.fromkeys(paths, "")

    def foreign(self, paths: Iterable[str]) -> list[str]:
        """Those of the paths at which somebody has put a file since the last build."""
        unknown = [] if self._is_new else [path for path in paths if path not in self.stamps]
        return [path for path in unknown if (self.output.root / path).exists()]

    def stale(self, wanted: Mapping[str, str], thorough: bool) -> set[str]:
        """Those that aren't on the disk with these stamps. Give the oldest first.

        Unless thorough, it reads only a few: the last ones, and some that are newer than the ledger.
        """
        root, stale, touched = str(self.output.root), set(), []
        saved_at = (self.output.root / LEDGER_PATH).stat().st_mtime if self._text else 0
        for path, stamp in wanted.items():
            try:
                file = os.stat(f"{root}/{path}")  # noqa: PTH116 (a Path costs more than this)
            except OSError:
                stale.add(path)
                continue
            recorded, made_from = self.stamps.get(path, ""), f"{stamp} {file.st_size}"
            if recorded == made_from and self._adopt(path, stamp):
                continue
            if not recorded.startswith(f"{made_from} "):
                stale.add(path)
            elif file.st_mtime > saved_at:
                touched.append(path)
        read = wanted.keys() if thorough or stale else {*list(wanted)[-SPOT_CHECKS:], *touched[:SPOT_CHECKS]}
        return stale | set(filter(self.is_altered, read - stale))

    def reuse(self, path: str, sources: str, make: Callable[[], bytes]) -> bytes:
        """The file on the disk, if it was made from the same sources and no byte has changed since."""
        self._sources[path], file = sources, self.output.root / path
        if file.is_file() and self.stamps.get(path) == self._entry(path, data := file.read_bytes()):
            return data
        return make()

    def changing(self, files: Mapping[str, bytes]) -> list[str]:
        return [path for path, data in files.items() if self.stamps.get(path) != self._entry(path, data)]

    def announce(self, paths: Iterable[str]) -> None:
        """Claim files before they are written, so that a killed build leaves none that is unaccounted for."""
        self.reclaim(paths)
        self._save(self.stamps)

    def write(self, path: str, data: bytes, stamp: str = "") -> None:
        self.output.write(path, data)
        self.stamps[path] = self._entry(path, data, stamp)

    def settle(self, wanted: Collection[str]) -> None:
        for path in sorted(self.stamps.keys() - wanted):
            self.output.remove(path)
            del self.stamps[path]
        self._save(self.stamps)

    def _adopt(self, path: str, stamp: str) -> bool:
        """Release 1 recorded no hash. Its ZIPs have been handed out, so sound ones keep their bytes."""
        file = self.output.root / path
        if path.endswith(".zip") and not backups.is_sound(file):
            return False
        self.stamps[path] = self._entry(path, file.read_bytes(), stamp)
        return True

    def _entry(self, path: str, data: bytes, stamp: str = "") -> str:
        return f"{stamp or self._sources.get(path, '-')} {len(data)} {_digest(data)}"

    def _save(self, stamps: dict[str, str]) -> None:
        if (stamps, self.held) != self._saved or not self._is_tidy:
            self._text = json.dumps(stamps | self.held, indent=0, sort_keys=True).encode() + b"\n"
            self.output.write(LEDGER_PATH, self._text)
            self._saved, self._is_tidy = (dict(stamps), self.held), True


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
