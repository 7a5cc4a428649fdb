"""The packs in an output folder. A pack is published once the index lists it."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pydantic import ValidationError

from pipeline.errors import BadInput, CheckFailed
from pipeline.games import GAMES
from pipeline.packs.format import MAX_BYTES
from pipeline.packs.index import INDEX_PATH, PACK_PATH, Index, IndexEntry, index_bytes
from pipeline.packs.output import Output
from pipeline.support.files import names_in

LINE_ENDS = "has had its line ends changed, as git's core.autocrlf does"
READ_BYTES = os.O_RDONLY | getattr(os, "O_BINARY", 0)
HASHING_THREADS = 2  # reading and hashing need no GIL; what is left would hold up any more


class Archive:
    def __init__(self, root: Path) -> None:
        self.root, self.output = root, Output(root)
        text = self.read(INDEX_PATH) if (root / INDEX_PATH).exists() else None
        index = Index(format=1, packs=()) if text is None else _parse_index(text, root / INDEX_PATH)
        self.entries = {entry.path: entry for entry in index.packs}
        self.released = index.released
        self._saved = (dict(self.entries), self.released) if text and b"\r" not in text else None

    def add(self, entry: IndexEntry, data: bytes) -> None:
        """The pack is safe at once, and published at the next `save`."""
        self.output.write(entry.path, data)
        self.entries[entry.path] = entry

    def save(self) -> None:
        if self._saved != (self.entries, self.released):
            self.output.write(INDEX_PATH, index_bytes(self.entries.values(), self.released))
            self._saved = dict(self.entries), self.released

    def read(self, path: str) -> bytes:
        return (self.root / path).read_bytes()

    def damage(self, entry: IndexEntry) -> str | None:
        if self._is_whole(entry):
            return None
        try:
            data = self.read(entry.path)
        except FileNotFoundError:
            return "is listed in the index, but missing"
        if b"\r" in data and entry.is_of(with_line_feeds(data)):
            return LINE_ENDS
        return None if entry.is_of(data) else "does not have the hash that the index records"

    def all_damage(self) -> dict[str, str]:
        """Causes by path. Every byte of every pack is hashed, which is most of what an old site costs."""

        def check(share: int) -> list[tuple[str, str]]:
            entries = list(self.entries.values())[share::HASHING_THREADS]
            return [(entry.path, cause) for entry in entries if (cause := self.damage(entry))]

        with ThreadPoolExecutor(HASHING_THREADS) as threads:
            return dict(
                sorted(found for share in threads.map(check, range(HASHING_THREADS)) for found in share)
            )

    def _is_whole(self, entry: IndexEntry) -> bool:
        """The usual case, in three system calls."""
        try:
            descriptor = os.open(f"{self.root}/{entry.path}", READ_BYTES)
            try:
                return entry.is_of(os.read(descriptor, min(entry.bytes, MAX_BYTES) + 1))
            finally:
                os.close(descriptor)
        except OSError:
            return False

    def unlisted(self) -> list[str]:
        """Files that are named like packs."""
        paths = {f"packs/{game}/{name}" for game in GAMES for name in names_in(self.root / "packs" / game)}
        return sorted(path for path in paths - self.entries.keys() if re.match(PACK_PATH, path))


def with_line_feeds(data: bytes) -> bytes:
    return re.sub(rb"\r+\n?", b"\n", data)


def is_index(path: Path) -> bool:
    """Whether this is an index of ours, even a damaged one."""
    return path.is_file() and bool(re.match(rb'\s*\{\s*"format":\s*\d+,\s*"packs":', path.read_bytes()))


def _parse_index(text: bytes, path: Path) -> Index:
    try:
        return Index.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"] == ("format",) and isinstance(fault["input"], int):
            raise BadInput(f"{path}: format {fault['input']} needs a later release of Puzzlepack") from error
        cause = " ".join([*map(str, fault["loc"]), fault["msg"]])
        raise CheckFailed(
            f"{path} is damaged: {cause}. Restore it from a backup, "
            "or delete it: the next build then proves every pack again and lists it."
        ) from error
