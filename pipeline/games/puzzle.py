"""The fields that every published puzzle has. Field docstrings become the JSON Schema's descriptions."""

import re
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from pipeline.games.grid import Level, Size
from pipeline.support.hashing import short_hash

DRAWN_SEED = re.compile("editor-[0-9a-f]{16}")


def absent(value: object) -> bool:
    """A field that release 1 lacks is left out and not written as null, so its packs keep their bytes."""
    return value is None


def drawn_seed(board: str) -> str:
    """No seed gives an editor's board. What stands in that field tells one such board from another."""
    return f"editor-{short_hash(board)}"


class Published(BaseModel):
    # Unknown fields are kept, so that a pack from a later release opens whole.
    model_config = ConfigDict(frozen=True, strict=True, extra="allow", use_attribute_docstrings=True)


class Proof(Published):
    claim: str
    """What was proved. Each game names its own claims."""
    checked_by: tuple[str, ...]
    """The checks that ran: rules, the game's own solver, and cp-sat."""


class Puzzle(Published):
    id: str
    """<game>-<date>-<size>-<level> for a daily puzzle, otherwise <game>-<size>-<level>-<fingerprint>."""
    fingerprint: Annotated[str, Field(pattern="^[0-9a-f]{12}$")]
    """A hash of the board."""
    width: Annotated[int, Field(ge=1, le=50)]
    """Columns."""
    height: Annotated[int, Field(ge=1, le=50)]
    """Rows."""
    difficulty: Level
    """Within this size."""
    seed: str
    """With the same generator and calibration, this seed gives this board, unless an editor drew it."""
    generator: int
    """The version of the game's generator."""
    proof: Proof
    """What was proved of this board, and by which checks."""
    redraw: int | None = Field(default=None, exclude_if=absent)
    """Only where an editor chose an alternative to the day's own puzzle: which one, from 1."""
    drawn_by: Literal["editor"] | None = Field(default=None, exclude_if=absent)
    """Only on a board that no generator made. `generator` then says how it was measured."""

    @property
    def edit_mark(self) -> int | str | None:
        """Tells apart the edits that one slot can have. None if it has none."""
        return self.seed if self.drawn_by else self.redraw

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)
