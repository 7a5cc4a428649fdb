import re

import pytest
import yaml

from pipeline.errors import BadInput
from pipeline.support.resources import packaged
from pipeline.theme.locales import PLACEHOLDER, fill, load_locale

TEMPLATE = packaged("site_template")


def write_locale(folder, language, content):
    path = folder / "locales" / f"{language}.yaml"
    path.parent.mkdir()
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def placeholders(node):
    if isinstance(node, dict):
        return {key: placeholders(value) for key, value in node.items()}
    return set(PLACEHOLDER.findall(node))


def test_spanish_has_every_key_and_placeholder_that_english_has():
    english, spanish = (
        yaml.safe_load((TEMPLATE / f"locales/{code}.yaml").read_bytes()) for code in ("en", "es")
    )
    assert placeholders(spanish) == placeholders(english)


def test_every_key_that_the_scripts_name_exists():
    sources = "".join(path.read_text(encoding="utf-8") for path in TEMPLATE.rglob("*.js"))
    used = set(re.findall(r'\bt\(\s*"([\w.]+)"', sources))
    known = {key.removesuffix(".other") for key in load_locale("en", None)}
    assert len(used) > 50
    assert used - known == set()


def test_keys_are_flat_and_dotted():
    spanish = load_locale("es", None)
    assert (spanish["numberlink.level.expert"], spanish["polypivot.level.expert"]) == ("Experta", "Experto")
    assert fill(load_locale("en", None)["feed.entry"], date="{1} May") == "Puzzles for {1} May"


def test_an_operators_file_holds_only_what_it_changes(tmp_path):
    write_locale(tmp_path, "es", "\ufeffnumberlink:\r\n  name: No\r\n")
    assert load_locale("es", tmp_path) == load_locale("es", None) | {"numberlink.name": "No"}


def test_keys_may_be_in_braces_as_in_the_config(tmp_path):
    write_locale(tmp_path, "en", "{numberlink: {name: Links, level: {easy: Gentle}}, play: {}}")
    changed = {"numberlink.name": "Links", "numberlink.level.easy": "Gentle"}
    assert load_locale("en", tmp_path) == load_locale("en", None) | changed


def test_a_new_language_falls_back_on_english_and_may_have_more_plural_forms(tmp_path):
    write_locale(tmp_path, "pl", 'language: Polski\nresult.moves.few: "{count} ruchy"\n')
    added = {"language": "Polski", "result.moves.few": "{count} ruchy"}
    assert load_locale("pl", tmp_path) == load_locale("en", None) | added


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_however_it_was_saved(tmp_path, encoding):
    write_locale(tmp_path, "en", "language: Español\r\n".encode(encoding))
    assert load_locale("en", tmp_path)["language"] == "Español"


def test_a_language_without_a_file_names_those_there_are():
    with pytest.raises(BadInput, match=r"'fr'\. Choose from en, es, or add locales/fr\.yaml"):
        load_locale("fr", None)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("play:\n  undo: Back\n  rdo: On\n", 3, "unknown key play.rdo; did you mean play.redo?"),
        ("feed:\n  entry: For {day}\n", 2, "feed.entry has no value for {day}"),
        ("feed:\n  entry: {date}\n", 2, "needs quotes"),
        ("feed: {entry: {date}}\n", 1, "needs quotes"),
        ('feed:\n  entry: "Day\\x01"\n', 2, "feed.entry has the control character U+0001"),
        ("feed:\n  entry: Day\x0b\n", 2, "the character U+000B is not allowed"),
        ("- a list\n", 1, "expected `key: text`"),
        ("language: English\nplay: undo: Back\n", 2, "mapping values are not allowed"),
        ("play: &loop\n  undo: *loop\n", 1, "nested too deeply"),
    ],
)
def test_a_broken_file_gives_its_line_and_the_cause(tmp_path, content, line, cause):
    path = write_locale(tmp_path, "en", content)
    with pytest.raises(BadInput) as raised:
        load_locale("en", tmp_path)
    assert str(raised.value).startswith(f"{path}:{line}: ")
    assert cause in str(raised.value)
