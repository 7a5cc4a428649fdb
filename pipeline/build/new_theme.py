"""Writes the first files of a theme or a translation, for the `init` command."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from pipeline.config.document import read_document
from pipeline.config.load import DEFAULT_FILE
from pipeline.config.model import SiteSettings, split_at_commas
from pipeline.errors import BadInput
from pipeline.support import files
from pipeline.support.progress import Progress
from pipeline.theme.locales import REFERENCE_LANGUAGE
from pipeline.theme.templates import source_files

DEFAULT_FOLDER = "my-theme"
CSS_HEADING = "/* Every page loads this file last. To change a value, remove the comment marks around it. */"
BASE_PAGE = """\
{% extends "default/base.html" %}

{# Every page is built on this file. Each block replaces the original one, which super() gives. #}
{% block head %}
{{ super() }}
{% endblock %}

{% block footer %}
{{ super() }}
{% endblock %}
"""


class ThemeSettings(BaseModel):
    """The two keys of `site` that matter here. They may name the files that are about to be written."""

    templates: Path | None = None
    languages: Annotated[tuple[str, ...], BeforeValidator(split_at_commas)] = SiteSettings().languages


def start_theme(
    folder: Path, starter: bool, language: str | None, copies: Sequence[str], progress: Progress
) -> str:
    """Returns a report with the next steps. It never overwrites a file, and never changes the config."""
    config = folder / DEFAULT_FILE
    site = _theme_settings(config) if config.is_file() else ThemeSettings()
    theme = folder / (site.templates or DEFAULT_FOLDER)
    if site.templates:  # A folder that exists is found where the build looks for it.
        theme = next(filter(Path.is_dir, [config.parent / site.templates, site.templates]), theme)
    contents = {"assets/theme.css": _stylesheet(), "pages/base.html": BASE_PAGE.encode()} if starter else {}
    if language is not None:
        contents[f"locales/{language}.yaml"] = _texts_to_translate(language)
    contents |= {name: _packaged_file(name) for name in copies}
    report = []
    for name, data in contents.items():
        if (theme / name).exists():
            progress.note(f"{theme / name} already exists, so it was not changed.")
        else:
            files.write_atomically(theme / name, data)
            report.append(f"Wrote {theme / name}")
    settings = [] if site.templates else [f"  templates: {DEFAULT_FOLDER}"]
    if language and language not in site.languages:
        settings.append(f"  languages: [{', '.join([*site.languages, language])}]")
    if settings:
        report += [f"\nNext, set this under `site:` in {config}:", *settings]
    return "\n".join([*report, "\nAfter you edit the theme, run `puzzlepack build` and `puzzlepack serve`."])


def _theme_settings(config: Path) -> ThemeSettings:
    document = read_document(config)
    settings = document.validate(ThemeSettings, document.values.get("site") or {}, ("site",), lambda _: "")
    if not settings or document.faults:
        raise document.error()
    return settings


def _stylesheet() -> bytes:
    """Lists the page's variables as comments, so that those left alone still follow an upgrade."""
    colours = _packaged_file("assets/shell/styles/colours.css").decode().partition("}")[0]
    variables = (f"  /* {line} */" for line in re.findall(r"--[\w-]+:[^;]+;", colours))
    return "\n".join([CSS_HEADING, ":root {", *variables, "}\n"]).encode()


def _texts_to_translate(language: str) -> bytes:
    """Our own translation if there is one, and otherwise English."""
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_-]{1,34}", language):
        raise BadInput(f"--language: {language!r} is not a language code, such as fr or pt-BR")
    locales = source_files("locales", None)
    return locales.get(f"{language}.yaml", locales[f"{REFERENCE_LANGUAGE}.yaml"]).read_bytes()


def _packaged_file(name: str) -> bytes:
    known = {
        f"{folder}/{file}": path
        for folder in ("pages", "assets", "locales")
        for file, path in source_files(folder, None).items()
    }
    if name in known:
        return known[name].read_bytes()
    close = difflib.get_close_matches(name, known, n=1, cutoff=0.7)
    pages = ", ".join(file for file in known if file.startswith("pages/"))
    advice = f"Did you mean {close[0]}?" if close else f"The pages are {pages}."
    raise BadInput(f"--copy: Puzzlepack has no theme file {name!r}. {advice}")
