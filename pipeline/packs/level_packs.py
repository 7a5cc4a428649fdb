"""Level packs: the pack files that `site.level_packs` publishes, to be played in order on play/."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.errors import BadInput
from pipeline.packs.format import Pack, pack_bytes, read_pack
from pipeline.support.text import counted

# With the hyphen, no file name can give a path that looks like that of a daily, practice or retired pack.
FOLDER = "packs/level-packs"
# assets/shell/pack-check.js has the same limits, so a larger pack would not open.
MAX_BYTES, MAX_PUZZLES, MAX_CHAPTERS = 20_000_000, 5000, 500


@dataclass(frozen=True)
class LevelPack:
    source: Path
    pack: Pack[Any]
    data: bytes  # to publish; it doesn't depend on how the source was saved

    @property
    def name(self) -> str:
        return unicodedata.normalize("NFC", self.source.stem)

    @property
    def path(self) -> str:
        return f"{FOLDER}/{self.name}.json"


def read_level_pack(source: Path) -> LevelPack:
    pack = read_pack(source)
    data = pack_bytes(pack)
    if fault := next(level_pack_faults(pack, len(data)), None):
        raise BadInput(f"{source}: {fault}")
    return LevelPack(source, pack, data)


def level_pack_faults(pack: Pack[Any], size: int) -> Iterator[str]:
    """Yields each reason why play/ could not open the pack, apart from its puzzles. `size` is in bytes."""
    if not pack.puzzles:
        yield "it holds no puzzle"
    for amount, limit, unit in [
        (len(pack.puzzles), MAX_PUZZLES, "puzzles"),
        (len(pack.chapters or ()), MAX_CHAPTERS, "chapters"),
        (size, MAX_BYTES, "bytes"),
    ]:
        if amount > limit:
            yield f"it has {amount:,} {unit}, and the limit for a level pack is {limit:,}"
    in_chapters = sum(chapter.count for chapter in pack.chapters or ())
    if pack.chapters is not None and in_chapters != len(pack.puzzles):
        yield f"it has {counted(len(pack.puzzles), 'puzzle')}, but its chapters add up to {in_chapters:,}"
