"""The fields that every published puzzle has. Field docstrings become the JSON Schema's descriptions."""

import re
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from pipeline.games.grid import Level, Size
from pipeline.support.text import short_hash

EDITOR_SEED = re.compile("editor-[0-9a-f]{16}")


def is_absent(value: object) -> bool:
    """Return whether to leave out an optional field. Writing it as null would change older packs' bytes."""
    return value is None


def editor_seed(board: str) -> str:
    """Return the `seed` field of an editor's board. It identifies the board, but cannot generate it."""
    return f"editor-{short_hash(board)}"


def mark_of(sketch: str | None, redraw: int | None) -> int | str | None:
    """Return the mark of an edit that has the sketch with this hash, a redraw number, or both."""
    return f"sketch-{sketch}-{redraw or 0}" if sketch else redraw


class Caption(NamedTuple):
    """The words that an editor put on a puzzle."""

    title: str | None = None
    author: str | None = None


# The base class of everything that is stored in a pack.
class Published(BaseModel):
    # Unknown fields are kept, so that nothing is lost from a pack of a later version of Puzzlepack.
    model_config = ConfigDict(frozen=True, strict=True, extra="allow", use_attribute_docstrings=True)


class Proof(Published):
    claim: str
    """What was proved. Each game names its own claims."""
    checked_by: tuple[str, ...]
    """The checks that ran: rules, the game's own solver, and cp-sat."""
    lemmas: tuple[str, ...] | None = Field(default=None, exclude_if=is_absent)
    """Present if CP-SAT was given more than the rules: the facts, which follow from them, that it used."""


class Puzzle(Published):
    # A reader of pack format 1 would get a puzzle wrong if the puzzle has one of these fields.
    format_2_fields: ClassVar[tuple[str, ...]] = ()

    id: str
    """<game>-<date>-<size>-<level> for a daily puzzle, otherwise <game>-<size>-<level>-<fingerprint>."""
    fingerprint: Annotated[str, Field(pattern="^[0-9a-f]{12}$")]
    """A hash of the board."""
    width: Annotated[int, Field(ge=1, le=50)]
    """The number of columns."""
    height: Annotated[int, Field(ge=1, le=50)]
    """The number of rows."""
    difficulty: Level
    """The difficulty, relative to other boards of the same size."""
    seed: str
    """With the same generator and calibration, this seed gives this board, unless an editor drew it."""
    generator: int
    """The version of the game's generator."""
    proof: Proof
    """What was proved of this board, and by which checks."""
    redraw: int | None = Field(default=None, exclude_if=is_absent)
    """Present if an editor redrew the day's puzzle: the number of the alternative, counted from 1."""
    drawn_by: Literal["editor"] | None = Field(default=None, exclude_if=is_absent)
    """Present if an editor drew the board. `generator` is then the version that measured it."""
    sketch: str | None = Field(default=None, exclude_if=is_absent)
    """Present if the board was finished from a sketch: a hash of it. `seed` then needs that sketch too."""
    extra: Literal[True] | None = Field(default=None, exclude_if=is_absent)
    """Present if an editor added this puzzle to its day, in a size or difficulty that the day lacked."""
    title: str | None = Field(default=None, exclude_if=is_absent)
    """Present if an editor named the puzzle. It is plain text. Such a puzzle is its day's featured one."""
    author: str | None = Field(default=None, exclude_if=is_absent)
    """Present if an editor credited the puzzle to someone. It is plain text."""

    @property
    def pack_format(self) -> int:
        """The oldest pack format that can hold this puzzle."""
        return 2 if any(getattr(self, name) for name in self.format_2_fields) else 1

    @property
    def edit_mark(self) -> int | str | None:
        """A value that identifies the edit that produced this board, or None if it is the usual one."""
        return self.seed if self.drawn_by else mark_of(self.sketch, self.redraw)

    @property
    def caption(self) -> Caption:
        return Caption(self.title, self.author)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)
