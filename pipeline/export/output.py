"""Checks and writes the file, folder or ZIP that the user named. It is written completely or not at all."""

import io
import os
import re
import shutil
import signal
import sys
import time
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from pipeline.errors import BadInput
from pipeline.support import files

# A folder of pictures is replaced as a whole, so it must contain only pictures and thumbnail caches.
REPLACEABLE = r"(puzzle|answer)-[0-9]+{ending}|\.DS_Store|Thumbs\.db"
TEMPORARY_NAME = re.compile(
    r"\.puzzlepack-(?P<pid>[0-9]{1,9})\.(tmp|old)"
)  # `files.write_user_file` uses this too
ABANDONED_AFTER_SECONDS = 3600
STOP_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def check_not_an_input(out: Path, inputs: Iterable[Path]) -> None:
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise BadInput(f"{out} is read by this command, and would be overwritten")


def check_file(out: Path) -> None:
    if out.is_dir():
        raise BadInput(f"{out} is a folder; name a file")
    if not _is_pipe_or_device(out):
        _check_writable(out)


def check_folder_or_zip(out: Path, ending: str) -> None:
    """`ending` is the ending of the pictures that will be written."""
    if _is_zip(out):
        check_file(out)
        return
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file; for pictures, name a folder or a .zip")
    replaceable = re.compile(REPLACEABLE.format(ending=re.escape(ending)))
    if others := sorted(name for name in files.names_in(out) if not replaceable.fullmatch(name)):
        raise BadInput(f"{out} contains {others[0]}; the pictures need a folder with nothing else in it")
    if out.resolve() == Path.cwd().resolve():
        raise BadInput("The pictures replace their whole folder, so it can't be the current folder")
    _check_writable(out)


def write_file(out: Path, data: bytes) -> None:
    # A pipe needs no temporary file, and Ctrl-C must work while we wait for its reader.
    with nullcontext() if _is_pipe_or_device(out) else _leaving_no_temporary_files(out.resolve().parent):
        files.write_user_file(out, data)


def write_folder_or_zip(out: Path, pictures: Iterable[tuple[str, bytes]], ending: str) -> None:
    drawn = [(name + ending, data) for name, data in pictures]  # Draw first, because Ctrl-C is delayed below.
    if _is_zip(out):
        write_file(out, zip_bytes(drawn))
        return
    folder = out.resolve()
    new, old = (folder.with_name(f".puzzlepack-{os.getpid()}.{state}") for state in ("tmp", "old"))
    with _leaving_no_temporary_files(folder.parent):
        try:
            files.make_folder(new)
            for name, data in drawn:
                (new / name).write_bytes(data)
            check_folder_or_zip(out, ending)  # The user may have put a file there since the first check.
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)
            _remove(new)
            _remove(old)


def zip_bytes(members: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members:
            # The time, system and mode are constant, so that every machine gives the same bytes.
            member = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


@contextmanager
def _leaving_no_temporary_files(folder: Path) -> Iterator[None]:
    """Removes what killed runs left in the folder, and delays stop signals until the block has ended.

    Writing takes only a moment. If a signal raised an exception instead, it could interrupt the clean-up.
    """
    received: list[int] = []
    previous = {stop: signal.signal(stop, lambda number, _: received.append(number)) for stop in STOP_SIGNALS}
    try:
        for path in folder.glob(".puzzlepack-*"):
            if (match := TEMPORARY_NAME.fullmatch(path.name)) and _is_abandoned(path, int(match["pid"])):
                _remove(path)
        yield
    finally:
        for stop, handler in previous.items():
            signal.signal(stop, handler)
        for number in received:
            signal.raise_signal(number)


def _is_abandoned(temporary: Path, pid: int) -> bool:
    """Another run may be writing into the same folder right now, and its temporary files must stay."""
    if pid == os.getpid():  # In a container, every run can have the same process id.
        return True
    try:
        if sys.platform == "win32":  # On Windows, os.kill would stop the process.
            return time.time() - temporary.stat().st_mtime > ABANDONED_AFTER_SECONDS
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def _check_writable(out: Path) -> None:
    parent = next(folder for folder in out.resolve().parents if folder.exists())
    if not parent.is_dir() or not os.access(parent, os.W_OK):
        raise BadInput(f"{out}: can't be written, because {parent} is not a folder that you can write to")


def _is_pipe_or_device(out: Path) -> bool:
    return out.exists() and not out.is_file()


def _is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"
