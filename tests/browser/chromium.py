"""Finds Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The headless shell has no browser window to draw, so the tests need about a quarter less CPU time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)
# With these, the full Chromium starts two more processes for every test, to draw its address bar. With
# RenderDocument, each page load also makes a new frame and compositor.
COSTLY_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument"
# Our list replaces Playwright's, so it must repeat the features that go online or break automation.
UNWANTED_FEATURES = (
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
LIGHT = ("--disable-gpu", f"--disable-features={COSTLY_FEATURES},{UNWANTED_FEATURES}")


class NoChromium(Exception):
    pass


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise NoChromium(f"CHROMIUM is {chosen!r}, which is not a program")
    return next(filter(None, map(shutil.which, (*NAMES, playwright.chromium.executable_path))), None)


def launch(playwright: Playwright) -> Browser:
    program = find(playwright)
    if program is None:
        raise NoChromium("No Chromium found. Run `python -m tests.browser.chromium`, or set CHROMIUM.")
    return playwright.chromium.launch(executable_path=program, args=[*QUIET, *LIGHT])


def install_with_apt() -> bool:
    # Only Debian has this package. Ubuntu ships Chromium as a snap.
    release = Path("/etc/os-release")
    if not (shutil.which("apt-get") and release.is_file() and "ID=debian" in release.read_text().split()):
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]
    return succeeds(*apt, "update") and succeeds(
        *apt, "install", "--no-install-recommends", "chromium-headless-shell", "fonts-dejavu-core"
    )


def succeeds(*command: str) -> bool:
    return bool(shutil.which(command[0])) and subprocess.run(command, check=False).returncode == 0


def find_or_install(playwright: Playwright) -> str:
    if find(playwright) is None and not install_with_apt():
        succeeds(sys.executable, "-m", "playwright", "install", "chromium")
    if program := find(playwright):
        return program
    raise NoChromium(
        "Chromium could not be installed. Install it yourself, and put it on PATH or in CHROMIUM."
    )


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            print(f"Browser tests use {find_or_install(driver)}")
        except NoChromium as error:
            sys.exit(str(error))
