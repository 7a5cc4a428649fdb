"""Makes .venv for the Python that runs this, or says why that one won't do. Any Python 3 can run it."""

import platform
import subprocess
import sys
import sysconfig
import venv

ANOTHER = "Name another, as in `make site PYTHON=python3.13`."


def obstacle(version: "tuple[int, ...]", system: str, has_musl: bool) -> str:
    """Why the solvers can't be installed, or nothing. `system` is as sysconfig gives it."""
    if not (3, 11) <= version <= (3, 14):
        return f"Puzzlepack needs Python 3.11 to 3.14, and this is {version[0]}.{version[1]}. {ANOTHER}"
    if has_musl:
        return (
            "OR-Tools has no build for musl systems such as Alpine. Use a Linux with glibc, such as Debian."
        )
    if system == "win-arm64":
        return "OR-Tools has no build for Windows on Arm. Use WSL, or an x64 Python."
    if system == "macosx-x86_64" and version > (3, 13):
        return f"On an Intel Mac, numba needs Python 3.11 to 3.13. {ANOTHER}"
    return ""


def is_current() -> bool:
    question = [".venv/bin/python", "-c", "import sys; print(sys.base_prefix, sys.version)"]
    try:
        return subprocess.check_output(question).decode().strip() == f"{sys.base_prefix} {sys.version}"
    except (OSError, subprocess.CalledProcessError):
        return False


def main() -> None:
    # A Mac's Python can be built for both processors, and then its platform names neither.
    system = f"macosx-{platform.machine()}" if sys.platform == "darwin" else sysconfig.get_platform()
    has_musl = "musl" in (sysconfig.get_config_var("HOST_GNU_TYPE") or "")
    message = obstacle(sys.version_info[:2], system, has_musl)
    if message:
        sys.exit(f"error: {message}")
    if not is_current():
        print(f"Making .venv with Python {platform.python_version()}")
        venv.create(".venv", clear=True, symlinks=True, with_pip=True)


if __name__ == "__main__":
    main()
