"""The site's assets, and the hashed folder that they are served from."""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pipeline.site import icons, player_styles
from pipeline.support.files import packaged, read_bytes
from pipeline.theme.templates import MAX_BYTES, source_files

STATIC_IMPORT = re.compile(rb"""^(?:import|export)\s[^;]*?["'](\.[^"']+)["'];""", re.MULTILINE)
COMMENT_LINES = {
    ".js": re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\r?$", re.MULTILINE),
    ".css": re.compile(rb"^ */\*(?:[^*]|\*(?!/))*\*/\r?$", re.MULTILINE),
}


@dataclass(frozen=True)
class Assets:
    """Scripts, styles and pictures. A change to any of them renames the folder, so versions never mix."""

    folder: str
    files: Mapping[str, bytes]
    logo: str | None = None  # the name of the operator's `site.logo`

    def path(self, name: str) -> str:
        if name not in self.files:
            raise LookupError(f"there is no asset named {name!r}")
        return f"{self.folder}/{name}"

    def modules(self, *entries: str) -> list[str]:
        """The entry modules and everything they import, so that a page can preload them together."""
        found = list(entries)
        for name in found:
            for imported in _imports(name, self.files.get(name, b"")):
                if imported not in found:
                    found.append(imported)
        return [name for name in found if name in self.files]


@lru_cache(maxsize=512)  # Every page asks about the same scripts.
def _imports(name: str, script: bytes) -> tuple[str, ...]:
    targets = (target.decode() for target in STATIC_IMPORT.findall(script))
    return tuple(posixpath.normpath(posixpath.join(posixpath.dirname(name), target)) for target in targets)


def load_assets(templates: Path | None, logo: Path | None = None) -> Assets:
    files = {name: _read_asset(path) for name, path in source_files("assets", templates).items()}
    if templates:
        files |= icons.draw_icons(templates / "assets").pictures
    logo_name = f"icons/masthead{logo.suffix.lower()}" if logo else None
    if logo and logo_name:
        files[logo_name] = read_bytes(logo, MAX_BYTES)
        card = icons.logo_card(logo)
        if not icons.has_own_card(templates):
            files[icons.SHARE_CARD] = card
    files[player_styles.NAME] = player_styles.stylesheet(files)
    return Assets(f"assets/{content_hash(files)}", files, logo_name)


def _read_asset(path: Path) -> bytes:
    """Comments are a quarter of a board's download, so ours become empty lines. Line numbers are kept."""
    content, comments = read_bytes(path, MAX_BYTES), COMMENT_LINES.get(path.suffix)
    if comments and path.is_relative_to(packaged("site_template")):
        return comments.sub(lambda match: b"\n" * match[0].count(b"\n"), content)
    return content


def content_hash(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]
