"""The files that `init` gives a new site."""

import json
import re
import secrets
import subprocess
from datetime import date
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pipeline.config.load import USUAL_FILE
from pipeline.errors import BadInput
from pipeline.support import files
from pipeline.support.progress import Progress
from pipeline.support.resources import packaged

WORKFLOW = ".github/workflows/nightly.yml"
CONSTRAINTS = "constraints.txt"
# By the name that ssh uses, the one that https does.
KNOWN_HOSTS = {
    "github.com": "github.com",
    "ssh.github.com": "github.com",
    "gitlab.com": "gitlab.com",
    "altssh.gitlab.com": "gitlab.com",
    "bitbucket.org": "bitbucket.org",
    "altssh.bitbucket.org": "bitbucket.org",
    "codeberg.org": "codeberg.org",
}
NEXT_STEPS = """
Next, in {folder}:
  1. Set the title in config/site.yaml. `puzzlepack build` and `puzzlepack serve` show the site.
  2. Check that GitHub can install PUZZLEPACK_SOURCE, at the top of the workflow. Commit these files, and
     push them to the main branch of a GitHub repository.
  3. There, under Settings > Pages > Build and deployment, set Source to "GitHub Actions".
  4. Under Actions, run "Nightly build" once. From then on it runs every night."""


def start_site(folder: Path, today: date, source: str | None, progress: Progress) -> list[Path]:
    """Returns the files written. No file that exists is changed."""
    if (folder / USUAL_FILE).exists():
        raise BadInput(
            f"{folder / USUAL_FILE} exists already, and a new seed would change the site's puzzles"
        )
    requirement, wheel = (source, None) if source else _installed_source()
    if re.search(r"file:|^/|ssh://|git://", requirement):
        progress.note(
            f"Puzzlepack was installed from {requirement}, which GitHub can't reach as it is. In {WORKFLOW}, "
            "set PUZZLEPACK_SOURCE to a URL that it can, such as git+https://HOST/PATH@COMMIT."
        )
    config = packaged("config").joinpath("site.yaml").read_text(encoding="utf-8")
    contents = {
        Path(WORKFLOW): _with(
            packaged(WORKFLOW).read_text(encoding="utf-8"), PUZZLEPACK_SOURCE=json.dumps(requirement)
        ),
        Path(CONSTRAINTS): packaged(CONSTRAINTS).read_bytes(),
        Path(".gitignore"): b"/dist/\n/dist-replaced/\n",
        **({Path(requirement): wheel.read_bytes()} if wheel else {}),
        USUAL_FILE: _with(config, seed=secrets.token_hex(16), start=str(today)),
    }
    written = []
    for name, data in contents.items():
        if (folder / name).exists():
            progress.note(f"{folder / name} exists already, and is left as it is.")
        else:
            files.replace(folder / name, data)
            written.append(folder / name)
    return written


def _with(text: str, **values: str) -> bytes:
    for key, value in values.items():
        text = re.sub(rf"(?m)^( *{key}:).*$", r"\1 " + value.replace("\\", r"\\"), text, count=1)
    return text.encode()


def _installed_source() -> tuple[str, Path | None]:
    """A requirement that gives exactly this install, and the wheel to copy into the site for it, if any."""
    installed = distribution("puzzlepack")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if not origin:
        return f"puzzlepack=={installed.version}", None
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{_public(origin['url']) or origin['url']}@{vcs['commit_id']}", None
    url = urlsplit(origin["url"])
    path = Path(url2pathname(url.path))
    if url.scheme == "file" and path.is_file():
        return f"./vendor/{path.name}", path
    if url.scheme == "file" and (commit := _git(path, "rev-parse", "HEAD")):
        return f"git+{_public(_git(path, 'remote', 'get-url', 'origin')) or origin['url']}@{commit}", None
    return origin["url"], None


def _public(remote: str) -> str | None:
    """A git remote as a URL with no password in it, on https if its address there is known. None if local."""
    if web := re.fullmatch(r"(https?://)(?:[^/@]*@)?(.+)", remote):
        return web[1] + web[2]
    if short := re.fullmatch(r"([^/:]{2,}):(?!//)/?(.+)", remote):  # user@host:path
        remote = f"ssh://{short[1]}/{short[2]}"
    url = urlsplit(remote)
    if url.scheme == "file" or not url.hostname:
        return None
    if url.hostname in KNOWN_HOSTS:
        return f"https://{KNOWN_HOSTS[url.hostname]}{url.path}"
    # Any other name may be an alias from ssh's config, which means nothing elsewhere.
    return re.sub(r"(//[^/:@]*):[^/@]*@", r"\1@", remote.removeprefix("git+"))


def _git(folder: Path, *arguments: str) -> str:
    try:
        result = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return result.stdout.strip()
