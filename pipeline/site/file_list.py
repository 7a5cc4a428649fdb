"""The file list, .puzzlepack-files.json: the derived files that a build may replace or remove.

Each file's entry is "STAMP SIZE HASH". The *stamp* is a hash of what the file was made from, so a file that
is slow to make is kept while its stamp is the same. An empty entry is for a file that will be written.

The list has two other kinds of entry. It has the hash of each daily pack that no ZIP has yet, so that this
hash survives the loss of packs/. And it has the trials that have passed (see build/trials.py).
"""

import hashlib
import json
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from pipeline.packs.index import INDEX_PATH, PACK_PATH, IndexEntry
from pipeline.packs.site_folder import SiteFolder

FILE_LIST_PATH = ".puzzlepack-files.json"
TRIALS_PREFIX = ".trials/"
# An edited list must not make a build remove a pack, or anything outside the folder. So these keys are never
# treated as derived files: hidden and absolute paths, paths with `.` or `..`, the index, and packs.
NOT_DERIVED = re.compile(
    rf"[./]|$|.*/\.{{0,2}}(/|$)|{re.escape(INDEX_PATH)}$|{PACK_PATH}|packs/\w+/retired-", re.DOTALL
)
SPOT_CHECKS = 32
# zipfile raises any of these for a damaged file, depending on where the damage is.
ZIP_ERRORS = (OSError, zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class FileList:
    def __init__(self, output: SiteFolder) -> None:
        self.output = output
        try:
            data = (output.root / FILE_LIST_PATH).read_bytes()
            saved = TypeAdapter(dict[str, str]).validate_json(data)
        except (FileNotFoundError, ValidationError):
            data, saved = b"", {}  # Then every file is made again, and no old page is removed.
        self.entries = dict(saved)
        self.pack_hashes: dict[str, str] = {}
        self.passed_trials: dict[str, list[str]] = {}  # by game
        for key in filter(NOT_DERIVED.match, saved):
            value = self.entries.pop(key)
            if key.startswith(TRIALS_PREFIX):
                self.passed_trials[key.removeprefix(TRIALS_PREFIX)] = value.split()
            elif re.match(PACK_PATH, key) and re.fullmatch("[0-9a-f]{64}", value):
                self.pack_hashes[key] = value
        self._saved = None if b"\r" in data else saved  # If git changed the line ends, write it again.
        self._was_empty = not self.entries
        self._page_stamps: dict[str, str] = {}

    def stamp(self, path: str) -> str:
        return self.entries.get(path, "").partition(" ")[0]

    def size(self, path: str) -> int | None:
        size = self.entries.get(path, "").partition(" ")[2].partition(" ")[0]
        return int(size) if size.isdecimal() else None

    def is_altered(self, path: str) -> bool:
        """False if the list has no hash for the file."""
        fields = self.entries.get(path, "").split()
        return len(fields) == 3 and fields[2] != _hash((self.output.root / path).read_bytes())

    def read_intact(self, path: str) -> bytes | None:
        """The file's bytes, if they are still those that a build wrote."""
        file = self.output.root / path
        data = file.read_bytes() if file.is_file() else None
        return data if data and self.entries.get(path) == self._entry(path, data) else None

    def written_by_others(self, paths: Iterable[str]) -> list[str]:
        """The paths at which somebody else has put a file since the last build."""
        unknown = [] if self._was_empty else [path for path in paths if path not in self.entries]
        return [path for path in unknown if (self.output.root / path).exists()]

    def changed_paths(self, files: Mapping[str, bytes]) -> list[str]:
        return [path for path, data in files.items() if self.entries.get(path) != self._entry(path, data)]

    def outdated(self, stamps: Mapping[str, str], read_all: bool) -> set[str]:
        """The files that are missing, are damaged or have another stamp. `stamps` has the oldest file first.

        Without `read_all`, it reads only the latest few files, and a few that are newer than the list.
        """
        root, outdated, modified = str(self.output.root), set(), []
        saved_at = (self.output.root / FILE_LIST_PATH).stat().st_mtime if self._saved else 0
        for path, stamp in stamps.items():
            try:
                file = os.stat(f"{root}/{path}")  # noqa: PTH116 (a Path for each file would be slow)
            except OSError:
                outdated.add(path)
                continue
            entry, stamp_and_size = self.entries.get(path, ""), f"{stamp} {file.st_size}"
            if entry == stamp_and_size and self._add_missing_hash(path, stamp):
                continue
            if not entry.startswith(f"{stamp_and_size} "):
                outdated.add(path)
            elif file.st_mtime > saved_at:
                modified.append(path)
        spot_checks = {*list(stamps)[-SPOT_CHECKS:], *modified[:SPOT_CHECKS]}
        to_read = stamps.keys() if read_all or outdated else spot_checks
        return outdated | set(filter(self.is_altered, to_read - outdated))

    def cached_or_make(self, path: str, stamp: str, make: Callable[[], bytes]) -> bytes:
        """The file on the disk, if it has this stamp and is undamaged. Otherwise the result of `make`."""
        self._page_stamps[path] = stamp
        return self.read_intact(path) or make()

    def set_pack_hashes(self, entries: Iterable[IndexEntry]) -> None:
        self.pack_hashes = {entry.path: entry.sha256 for entry in entries if entry.date}

    def reserve(self, paths: Iterable[str]) -> None:
        """Lists files before they are written, so that a killed build leaves no file that the list lacks."""
        self.entries |= dict.fromkeys(paths, "")

    def write(self, path: str, data: bytes, stamp: str = "") -> None:
        self.output.write(path, data)
        self.entries[path] = self._entry(path, data, stamp)

    def remove_all_except(self, wanted: Collection[str]) -> None:
        for path in sorted(self.entries.keys() - wanted):
            self.output.remove(path)
            del self.entries[path]

    def save(self) -> None:
        trials = {TRIALS_PREFIX + game: " ".join(keys) for game, keys in self.passed_trials.items() if keys}
        content = self.entries | self.pack_hashes | trials
        if content != self._saved:
            self.output.write(FILE_LIST_PATH, json.dumps(content, indent=0, sort_keys=True).encode() + b"\n")
            self._saved = content

    def _add_missing_hash(self, path: str, stamp: str) -> bool:
        """Older versions stored no hash. People may have this file's checksum, so keep it if it's intact."""
        file = self.output.root / path
        if path.endswith(".zip") and not is_intact_zip(file):
            return False
        self.entries[path] = self._entry(path, file.read_bytes(), stamp)
        return True

    def _entry(self, path: str, data: bytes, stamp: str = "") -> str:
        return f"{stamp or self._page_stamps.get(path, '-')} {len(data)} {_hash(data)}"


def is_intact_zip(file: Path) -> bool:
    with suppress(*ZIP_ERRORS), zipfile.ZipFile(file) as zipped:
        return zipped.testzip() is None
    return False


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
