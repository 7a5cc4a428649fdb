"""The packs in an output folder. A pack is published once the index lists it."""

import hashlib
import re
from pathlib import Path

from pydantic import ValidationError

from pipeline.errors import BadInput, CheckFailed
from pipeline.games import GAMES
from pipeline.packs.index import INDEX_PATH, PACK_PATH, Entry, Index, index_bytes
from pipeline.packs.output import Output


class Archive:
    def __init__(self, root: Path) -> None:
        self.root, self.output = root, Output(root)
        self.entries = _read_index(root / INDEX_PATH)  # by path

    def add(self, entry: Entry, data: bytes) -> None:
        """The pack is safe at once, and published at the next `save`."""
        self.output.write(entry.path, data)
        self.entries[entry.path] = entry

    def save(self) -> None:
        self.output.write(INDEX_PATH, index_bytes(self.entries.values()))

    def read(self, path: str) -> bytes:
        return (self.root / path).read_bytes()

    def damage(self, entry: Entry) -> str | None:
        try:
            data = self.read(entry.path)
        except FileNotFoundError:
            return "is listed in the index, but missing"
        if len(data) != entry.bytes or hashlib.sha256(data).hexdigest() != entry.sha256:
            return "does not have the hash that the index records"
        return None

    def unlisted(self) -> list[str]:
        """Files that are named like packs."""
        paths = (
            f"packs/{game}/{file.name}" for game in GAMES for file in self.root.glob(f"packs/{game}/*.json")
        )
        return sorted(path for path in paths if path not in self.entries and re.match(PACK_PATH, path))


def is_index(path: Path) -> bool:
    """Whether this is an index of ours, even a damaged one."""
    return path.is_file() and bool(re.match(rb'\s*\{\s*"format":\s*\d+,\s*"packs":', path.read_bytes()))


def _read_index(path: Path) -> dict[str, Entry]:
    if not path.exists():
        return {}
    try:
        return {entry.path: entry for entry in Index.model_validate_json(path.read_bytes()).packs}
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"] == ("format",) and isinstance(fault["input"], int):
            raise BadInput(f"{path}: format {fault['input']} needs a later release of Puzzlepack") from error
        cause = " ".join([*map(str, fault["loc"]), fault["msg"]])
        raise CheckFailed(
            f"{path} is damaged: {cause}. Restore it from a backup, "
            "or delete it: the next build then proves every pack again and lists it."
        ) from error
