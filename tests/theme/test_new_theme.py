"""The theme and the translation that `init` writes on request."""

from pathlib import Path

import pytest

from pipeline.site.model import Site
from pipeline.site.pages import page_files
from tests.support import ROOT, tree


def test_the_starter_changes_no_page_and_never_overwrites(cli):
    result = cli("init", "--theme", "--language", "fr", "--copy", "pages/home.html")
    assert "templates: my-theme\n  languages: [en, es, fr]" in result.out
    theme = Path("my-theme").resolve()
    assert (theme / "locales/fr.yaml").read_bytes() == (ROOT / "site_template/locales/en.yaml").read_bytes()
    assert "/* --accent: light-dark(" in (theme / "assets/theme.css").read_text()
    (theme / "assets/theme.css").unlink()
    plain, themed = (page_files(Site("T", None, ("en",), each, None, (), ())) for each in (None, theme))
    assert themed["index.html"].split() == plain["index.html"].split()

    (theme / "locales/fr.yaml").write_text("language: Français", encoding="utf-8")
    Path("config").mkdir()
    Path("config/site.yaml").write_text("site: {templates: look, languages: [fr]}")
    theme = theme.rename("look")
    before = tree(theme)
    result = cli("init", "--language", "fr")
    assert ("already exists" in result.err, "Next" in result.out, tree(theme)) == (True, False, before)


@pytest.mark.parametrize("folder", [".", "paper"])
def test_the_config_may_already_name_the_theme_and_the_language(cli, folder):
    Path(folder, "config").mkdir(parents=True)
    Path(folder, "config/site.yaml").write_text("site: {templates: look, languages: [en, fr]}")
    result = cli("init", folder, "--theme", "--language", "fr")
    assert (result.code, "Next" in result.out) == (0, False)
    assert Path(folder, "look/locales/fr.yaml").is_file()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--language", "../fr"], "not a language code"),
        (["--theme", "--copy", "home.html"], "Did you mean pages/home.html?"),
        (["--copy", "../pyproject.toml"], "The pages are pages/404.html"),
        (["--theme", "--secret"], "take no other option"),
    ],
)
def test_a_wrong_request_writes_nothing(cli, options, message):
    result = cli("init", *options)
    assert (result.code, message in " ".join(result.err.split())) == (2, True)
    assert not Path("my-theme").exists()
