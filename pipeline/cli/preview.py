"""The `preview` command."""

import signal
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

from typer import Option

from pipeline.cli.options import DIST, ConfigFile, Jobs, Port, Today, optional_date
from pipeline.cli.terminal import TerminalProgress, complain, say
from pipeline.errors import PuzzlepackError
from pipeline.support import dates

if TYPE_CHECKING:
    from pipeline.config import Config

MAX_DAYS = 366
POLL_SECONDS = 0.5


def preview(
    config: ConfigFile = None,
    days: Annotated[int, Option(min=1, max=MAX_DAYS, metavar="N", help="Coming days to make.")] = 7,
    port: Port = 8001,
    first: Annotated[
        str | None, Option("--from", metavar="DATE", help="The first day to show. By default today.")
    ] = None,
    site: Annotated[
        Path, Option(metavar="DIR", help="The built site, if it is here. It is only read.")
    ] = DIST,
    today: Today = None,
    jobs: Jobs = None,
) -> None:
    """Play the coming days on this machine only, and see their boards, grades and ids on one page."""
    from pipeline.build.preview import Preview
    from pipeline.site.server import local_server
    from pipeline.workers.pools import local_workers

    given_dates = optional_date(today, "--today"), optional_date(first, "--from")
    watcher = ConfigWatcher(config)
    settings = watcher.load()
    # SIGTERM must exit through Python, so that the temporary folder is removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with TemporaryDirectory(prefix="puzzlepack-preview-") as folder:
        preview = Preview(site, Path(folder), *given_dates, days)

        def update(settings: "Config") -> str:
            with local_workers(jobs) as workers:
                return dates.format_range(*preview.update(settings, workers, TerminalProgress()))

        # The port is opened before any work, so that a busy port is reported at once. That needs a home page.
        Path(folder, "index.html").touch()
        with local_server(Path(folder), port, preview.artwork) as server, ExitStack() as cleanup:
            shown, address = update(settings), f"http://127.0.0.1:{server.server_port}/"
            threading.Thread(target=server.serve_forever, daemon=True).start()
            cleanup.callback(server.shutdown)
            print(
                f"Previewing {shown} at {address} (Ctrl-C stops)\nAll boards at once: {address}sheet/",
                flush=True,
            )
            while True:
                watcher.wait()
                try:
                    print(f"Updated {update(watcher.load())}.", flush=True)
                except PuzzlepackError as error:
                    complain(error)
                    preview.write_status(str(error))
                    say("The preview stays as it was until that is fixed.")


class ConfigWatcher:
    """Waits until the config or one of its boards or sketches is saved."""

    def __init__(self, config: Path | None) -> None:
        self.config = config
        self.times: dict[Path, int | None] = {}
        self.error: str | None = None

    def load(self) -> "Config":
        from pipeline.config.load import DEFAULT_FILE, load_config

        self.times = {path: _modified_at(path) for path in [self.config or DEFAULT_FILE, *self.times]}
        self.error = self._current_error()
        settings = load_config(self.config, progress=TerminalProgress())
        paths = [drawn.path for edit in settings.edits if (drawn := edit.board or edit.sketch)]
        self.times |= {path: _modified_at(path) for path in paths}
        return settings

    def wait(self) -> None:
        while all(_modified_at(path) == before for path, before in self.times.items()):
            # We can't list the board files of a broken config, so we watch its error instead.
            if self.error and self.error != self._current_error():
                break
            time.sleep(POLL_SECONDS)
        time.sleep(POLL_SECONDS)  # A text editor may empty the file before it writes it.

    def _current_error(self) -> str | None:
        from pipeline.config.load import load_config

        try:
            load_config(self.config)
        except PuzzlepackError as error:
            return str(error)
        return None


def _modified_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
