"""The fields that every published puzzle has. Field docstrings become the JSON Schema's descriptions."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from pipeline.games.grid import Level, Size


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
    """With the same generator and calibration, this seed gives this board."""
    generator: int
    """The version of the game's generator."""
    proof: Proof
    """What was proved of this board, and by which checks."""

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)
