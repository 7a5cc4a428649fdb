"""Writes <puzzle-board> into a folder of its own, for the `init` command. It works there without a site."""

import re
import shutil
from pathlib import Path

from pipeline.config.load import DEFAULT_FILE, load_config
from pipeline.config.model import SiteSettings
from pipeline.errors import BadInput
from pipeline.site.file_list import FILE_LIST_PATH
from pipeline.site.model import Site
from pipeline.site.pages import PLAYER, PLAYER_FOLDER, PLAYER_TYPES, page_files
from pipeline.support import files

LICENCE = "player.LICENSE.txt"  # The folder may be the app's own, with a LICENSE of its own.
ONLY_FOR_PAGES = re.compile(r"assets/\w+/(icons|shell/pages|shell/styles)/")
ASSET_FOLDER = re.compile(rb"assets/[0-9a-f]{12}")


def write_player(site_folder: Path, out: Path) -> str:
    """Uses the theme and languages of the site's config, if there is one. Returns a report."""
    old_assets = _assets_of_earlier_player(out)
    config = site_folder / DEFAULT_FILE
    settings = load_config(config, for_site=False).site if config.is_file() else SiteSettings()
    site = Site(settings.title, None, settings.languages, settings.templates, None, (), ())
    contents = {path: data for path, data in page_files(site).items() if _is_for_player(path)}
    contents[LICENCE] = files.packaged("LICENSE").read_bytes()
    for path, data in contents.items():
        files.write_atomically(out / path, data)
    if old_assets and not any(path.startswith(old_assets) for path in contents):
        shutil.rmtree(out / old_assets, ignore_errors=True)
    return (
        f"Wrote the player to {out}, in these languages: {', '.join(site.languages)}\n\n"
        "Serve that folder with your app, and add this to a page, with your own two addresses:\n"
        f'  <script type="module" src="{out.resolve().name}/{PLAYER}"></script>\n'
        '  <puzzle-board src="pack.json" index="0"></puzzle-board>'
    )


def _is_for_player(path: str) -> bool:
    is_asset = path.startswith("assets/") and not ONLY_FOR_PAGES.match(path)
    return is_asset or path in (PLAYER, PLAYER_TYPES) or path.startswith(f"{PLAYER_FOLDER}/")


def _assets_of_earlier_player(out: Path) -> str | None:
    """Refuses a folder in which the player would overwrite something else."""
    if out.exists() and not out.is_dir():
        raise BadInput(f"--player: {out} is a file, and the player needs a folder")
    if (out / FILE_LIST_PATH).exists():
        raise BadInput(f"--player: {out} is a built site, and `puzzlepack build` writes its {PLAYER}")
    if not (out / PLAYER).exists():
        return None
    script = (out / PLAYER).read_bytes()
    if b"definePuzzleBoard" not in script or not (found := ASSET_FOLDER.search(script)):
        raise BadInput(f"--player: Puzzlepack didn't write {out / PLAYER}. Choose another folder.")
    return found[0].decode()
