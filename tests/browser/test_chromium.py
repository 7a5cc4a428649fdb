from types import SimpleNamespace

import pytest

from tests.browser.chromium import NoChromium, find, launch


def test_the_variable_comes_before_path_and_path_before_playwrights_own(tmp_path, monkeypatch):
    chosen, on_path, downloaded = (tmp_path / name for name in ("chosen", "chromium", "downloaded"))
    for program in (chosen, on_path, downloaded):
        program.touch(mode=0o755)
    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=str(downloaded)))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CHROMIUM", str(chosen))
    assert find(playwright) == str(chosen)

    chosen.unlink()
    with pytest.raises(NoChromium, match="which is not a program"):
        find(playwright)

    monkeypatch.delenv("CHROMIUM")
    assert find(playwright) == str(on_path)
    on_path.unlink()
    assert find(playwright) == str(downloaded)

    downloaded.unlink()
    with pytest.raises(NoChromium, match="No Chromium found"):
        launch(playwright)
