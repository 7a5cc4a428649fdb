"""Reading text however it was saved, and writing so that a crash leaves the old file or the new one."""

import codecs
import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from pipeline.errors import BadInput

BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), limit)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise BadInput(f"{str(path)!r} can't be a file's name") from error


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise BadInput(f"{name}: larger than the limit of {limit:,} bytes")
    return data


def decode(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 or UTF-32, else Windows-1252, with every kind of line end made a newline."""
    if data.startswith(b"PK\x03\x04"):
        raise BadInput(f"{name}: a ZIP file or a workbook; unzip it, or save the sheet as CSV")
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        raise BadInput(f"{name}: byte {error.start} is not text; save the file as UTF-8") from error
    if "\0" in text:
        raise BadInput(f"{name}: this is not a text file")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:  # UTF-16 with no mark, beginning with a Latin character
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "utf-8" if data.startswith(codecs.BOM_UTF8) else "cp1252"
    return "utf-8"


def deliver(path: Path, data: bytes) -> None:
    """Write a file that the user named, which may be a link, a pipe or a device."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)
    else:
        replace(path.resolve() if path.is_symlink() else path, data)


def names_in(folder: Path) -> list[str]:
    """Empty if there is no such folder."""
    return os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (a Path for each would be slow)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        place = Path(error.filename)
        if place.is_symlink() and not place.exists():
            raise BadInput(f"{place} is a link to {place.readlink()}, which does not exist") from error
        raise BadInput(f"{place} is a file, and a folder is needed there") from error


def replace(path: Path, data: bytes, scratch: Path | None = None) -> None:
    """Write to `scratch`, then rename."""
    scratch = scratch or path.with_name(f".puzzlepack-{os.getpid()}.tmp")
    try:
        make_folder(path.parent)
        try:
            _write_and_rename(scratch, data, path)
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            _write_and_rename(path.with_name(scratch.name), data, path)  # a rename can't cross disks
    except OSError as error:
        raise BadInput(f"{path}: can't be written: {error.strerror}") from error
    _sync_folder(path.parent)


def _write_and_rename(scratch: Path, data: bytes, path: Path) -> None:
    try:
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """So that after a power cut the index never lists a pack whose rename was lost."""
    with suppress(OSError):  # Windows and some network disks can't, and the file is in place all the same
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
