"""The files that tell git and the web host how to treat a site."""

import posixpath
from fnmatch import fnmatchcase
from urllib.parse import unquote

from pipeline.packs.archive import with_line_feeds
from pipeline.packs.site_folder import SiteFolder

GIT_ATTRIBUTES = b"# Packs are listed with their hashes, so git must not change a line end.\n* -text\n"
# Other people's pages load <puzzle-board> and the packs from these paths.
OPEN_PATHS = ("/assets/*", "/player.js", "/player/*", "/packs/*", "/latest/*")
HEADERS = b"""# For Netlify and Cloudflare Pages. Both revalidate every other file.
/assets/*
  Cache-Control: public, max-age=31536000, immutable
  Access-Control-Allow-Origin: *
/player.js
  Access-Control-Allow-Origin: *
/player/*
  Access-Control-Allow-Origin: *
/packs/*
  Access-Control-Allow-Origin: *
/latest/*
  Access-Control-Allow-Origin: *
"""
RELEASE_2_HEADERS = b"""# For Netlify and Cloudflare Pages. Both revalidate every other file.
/assets/*
  Cache-Control: public, max-age=31536000, immutable
/packs/*
  Access-Control-Allow-Origin: *
/latest/*
  Access-Control-Allow-Origin: *
"""


def write_host_files(output: SiteFolder) -> None:
    """The operator may add to these files, so a changed one is never replaced."""
    for path, versions in {
        ".gitattributes": [GIT_ATTRIBUTES],
        "_headers": [RELEASE_2_HEADERS, HEADERS],
    }.items():
        file = output.root / path
        if not file.exists() or with_line_feeds(file.read_bytes()) in versions:
            output.write(path, versions[-1])


def is_open_to_other_origins(address: str) -> bool:
    path = posixpath.normpath(unquote(address.partition("?")[0]))
    return any(fnmatchcase(path, pattern) for pattern in OPEN_PATHS)
