import os
import shutil
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.built import TODAY, build, with_large_boards
from tests.browser.chromium import launch
from tests.browser.host import Host
from tests.browser.player import Player

# Generous, because other tests may be compiling on the same cores. Nothing waits this long when it passes.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., Path]:
    """Builds a named site once, for all of xdist's workers."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def shared(name: str, **changes: object) -> Path:
        with FileLock(base / f"{name}.lock"):
            if not (base / name).exists():
                build(base / f"{name}-building", **changes).rename(base / name)
        return base / name

    return shared


@pytest.fixture(scope="session")
def site(shared_site: Callable[..., Path]) -> Path:
    return shared_site("browser-site")


@pytest.fixture(scope="session")
def large_site(site: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    return with_large_boards(site, tmp_path_factory.mktemp("large") / "site")


@pytest.fixture
def large_boards(host: Host, large_site: Path) -> None:
    host.sites["/"] = large_site


@pytest.fixture
def rebuild(site: Path, tmp_path: Path) -> Callable[..., Path]:
    """The same packs, built again with other settings."""
    return lambda **changes: build(shutil.copytree(site, tmp_path / "rebuilt"), **changes)


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host(site: Path) -> Iterator[Host]:
    with Host(site) as server:
        yield server
        server.shutdown()


@pytest.fixture
def visit(browser: Browser, host: Host) -> Iterator[Callable[..., Player]]:
    """Opens a browser profile of its own. An uncaught error in any of its pages fails the test."""
    contexts, errors = [], []

    def start(at: str = f"{TODAY}T12:00Z", screen: tuple[int, int] = (360, 640), **options: object) -> Player:
        defaults = {
            "viewport": {"width": screen[0], "height": screen[1]},
            "locale": "en-GB",
            "timezone_id": "UTC",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.clock.set_system_time(datetime.fromisoformat(at))
        return Player(context.new_page(), host)

    yield start
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(visit: Callable[..., Player]) -> Player:
    return visit()


@pytest.fixture
def phone(visit: Callable[..., Player]) -> Player:
    return visit(has_touch=True, is_mobile=True)
