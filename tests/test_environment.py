import venv

import pytest

from scripts.environment import main, obstacle


@pytest.mark.parametrize(
    ("version", "system", "has_musl", "message"),
    [
        ((3, 10), "linux-x86_64", False, "3.11 to 3.14, and this is 3.10"),
        ((3, 15), "linux-x86_64", False, "3.11 to 3.14, and this is 3.15"),
        ((3, 12), "linux-x86_64", True, "Alpine"),
        ((3, 12), "win-arm64", False, "Windows on Arm"),
        ((3, 14), "macosx-x86_64", False, "Intel Mac"),
    ],
)
def test_a_platform_with_no_solvers_is_told_so(version, system, has_musl, message):
    assert message in obstacle(version, system, has_musl)
    assert not obstacle((3, 13), system.replace("arm64", "amd64"), has_musl=False)


def test_the_environment_is_replaced_only_if_another_python_made_it(tmp_path, monkeypatch):
    def make():
        main()
        return (tmp_path / ".venv/installed").exists()

    # Installing pip takes seconds, and every `make` command depends on it anyway.
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/python").write_text("#!/bin/sh\necho /another 3.12\n")
    (tmp_path / ".venv/bin/python").chmod(0o755)
    (tmp_path / ".venv/installed").touch()
    assert not make()
    (tmp_path / ".venv/installed").touch()
    assert make()
