"""Where the files that ship with the package are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def packaged(name: str) -> Path:
    """A wheel holds these files and folders inside the package; a checkout has them beside it."""
    installed = PACKAGE / "data" / name
    return installed if installed.exists() else PACKAGE.parent / name
