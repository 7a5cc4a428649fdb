"""Reads a month's ZIP back, as a record of its packs and as their backup. Any part of it may be damaged."""

import hashlib
import re
import zipfile
import zlib
from contextlib import suppress
from datetime import date
from pathlib import Path

from pipeline.packs.format import MAX_BYTES
from pipeline.site.downloads import zip_path

# What zipfile raises, by the place of a flipped byte.
UNREADABLE = (OSError, zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


def checksums(file: Path) -> dict[str, str | None]:
    """By the day of each pack in it. A checksum that can't be read is None."""
    found: dict[str, str | None] = {}
    with suppress(*UNREADABLE), zipfile.ZipFile(file) as month:
        found = dict.fromkeys(re.findall(r"(?m)/([0-9-]{10})\.json$", "\n".join(month.namelist())))
        sums = _member(month, f"{file.stem}/SHA256SUMS").decode()
        found |= {day: digest for digest, day in re.findall(r"([0-9a-f]{64})  ([0-9-]{10})\.json", sums)}
    return found


def backed_up(root: Path, game: str, day: date, sha256: str) -> bytes | None:
    """The pack, if its month's ZIP holds it with this hash."""
    file = root / zip_path(game, f"{day:%Y-%m}")
    with suppress(*UNREADABLE), zipfile.ZipFile(file) as month:
        data = _member(month, f"{file.stem}/{day}.json")
        if hashlib.sha256(data).hexdigest() == sha256:
            return data
    return None


def is_sound(file: Path) -> bool:
    with suppress(*UNREADABLE), zipfile.ZipFile(file) as month:
        return month.testzip() is None
    return False


def _member(month: zipfile.ZipFile, name: str) -> bytes:
    with month.open(name) as member:
        return member.read(MAX_BYTES)
