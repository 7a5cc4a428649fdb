"""The files that `init` gives a new site."""

import json
import re
import secrets
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pipeline.build.workflow import WORKFLOW, following
from pipeline.config.load import USUAL_FILE
from pipeline.config.model import CalendarSettings
from pipeline.errors import BadInput
from pipeline.support import dates, files
from pipeline.support.progress import Progress
from pipeline.support.resources import packaged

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
SEED_ENV = "SITE_SEED"
SECRET_SEED = f"""\
# Every puzzle follows from the text in this environment variable. Keep it secret, and never lose it.
seed_env: {SEED_ENV}"""
STEPS = (
    "Set the title in config/site.yaml. `puzzlepack build` and `puzzlepack serve` show the site.",
    "Check that GitHub can install PUZZLEPACK_SOURCE, at the top of the workflow. Commit these files, and\n"
    "     push them to the main branch of a GitHub repository.",
    'There, under Settings > Pages > Build and deployment, set Source to "GitHub Actions".',
    'Under Actions, run "Nightly build" once. From then on it runs every night.',
)
MAKE_SECRET = (
    "Make a seed, keep a copy in your password manager, and put it in the environment variable\n"
    f'     {SEED_ENV}. This prints a good one: python -c "import secrets; print(secrets.token_hex(16))"'
)
STORE_SECRET = f"Under Settings > Secrets and variables > Actions, add the seed as the secret {SEED_ENV}."


def next_steps(folder: Path, secret: bool) -> str:
    steps = (MAKE_SECRET, *STEPS[:-1], STORE_SECRET, STEPS[-1]) if secret else STEPS
    return "\n".join([f"\nNext, in {folder}:", *(f"  {n}. {step}" for n, step in enumerate(steps, start=1))])


def start_site(folder: Path, source: str | None, secret: bool, zone: str, progress: Progress) -> list[Path]:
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
    calendar = CalendarSettings(timezone=zone, days_ahead=0) if secret else CalendarSettings(timezone=zone)
    workflow = following(
        packaged(WORKFLOW).read_text(encoding="utf-8"), calendar, SEED_ENV if secret else None
    )
    config = packaged("config").joinpath("site.yaml").read_text(encoding="utf-8")
    if secret:
        config = re.sub(r"(?m)^#.*\nseed:.*", SECRET_SEED, config)
    contents = {
        Path(WORKFLOW): _with(workflow, PUZZLEPACK_SOURCE=json.dumps(requirement)),
        Path(CONSTRAINTS): packaged(CONSTRAINTS).read_bytes(),
        Path(".gitignore"): b"/dist/\n/dist-replaced/\n",
        **({Path(requirement): wheel.read_bytes()} if wheel else {}),
        USUAL_FILE: _with(
            config,
            seed=secrets.token_hex(16),
            start=str(dates.today_in(zone)),
            timezone=zone,
            days_ahead=str(calendar.days_ahead),
        ),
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
