"""Where a book goes. Its pictures fill a folder or a ZIP, whole or not at all."""

import io
import os
import re
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path

from pipeline.errors import BadInput
from pipeline.support import files

REPLACEABLE = re.compile(r"(puzzle|answer)-[0-9]+\.svg|\.DS_Store|Thumbs\.db")


def refuse_overwriting(out: Path, inputs: Iterable[Path]) -> None:
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise BadInput(f"{out} is read by this command, and would be overwritten")


def refuse_unfit(out: Path, form: str, inputs: Iterable[Path]) -> None:
    """A book can take minutes, so a place that can't hold it is found out first."""
    refuse_overwriting(out, inputs)
    if form != "svg" or _is_zip(out):
        refuse_unfit_file(out)
        return
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file; for SVG, name a folder or a .zip")
    if others := sorted(name for name in files.names_in(out) if not REPLACEABLE.fullmatch(name)):
        raise BadInput(f"{out} holds {others[0]}; the pictures need a folder of their own")
    if out.resolve() == Path.cwd().resolve():
        raise BadInput("The pictures replace their folder whole, so name another than the current one")
    _refuse_unwritable(out)


def refuse_unfit_file(out: Path) -> None:
    if out.is_dir():
        raise BadInput(f"{out} is a folder; name a file")
    if out.is_file() or not out.exists():  # or else it is a pipe or a device
        _refuse_unwritable(out)


def _refuse_unwritable(out: Path) -> None:
    above = next(folder for folder in out.resolve().parents if folder.exists())
    if not above.is_dir() or not os.access(above, os.W_OK):
        raise BadInput(f"{out}: can't be written, since {above} is not a folder that you can write to")


def deliver_pictures(out: Path, pictures: Iterable[tuple[str, bytes]]) -> None:
    if _is_zip(out):
        files.deliver(out, zip_bytes(pictures))
        return
    folder = out.resolve()
    new, old = (folder.with_name(f".puzzlepack-{os.getpid()}.{state}") for state in ("tmp", "old"))
    try:
        files.make_folder(new)
        for name, data in pictures:
            (new / name).write_bytes(data)
        refuse_unfit(out, "svg", [])  # a file may have been put there since
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        for scratch in (new, old):
            shutil.rmtree(scratch, ignore_errors=True)


def zip_bytes(members: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members:
            # A fixed time, system and mode, so that the bytes are the same wherever and whenever it is made.
            member = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"
