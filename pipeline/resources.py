"""Where the folders that ship with the package are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def packaged(folder: str) -> Path:
    """A wheel holds `config` and `site_template` inside the package; a checkout has them beside it."""
    installed = PACKAGE / "data" / folder
    return installed if installed.is_dir() else PACKAGE.parent / folder
