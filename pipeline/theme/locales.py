"""The texts of the site and the books, in one YAML file for each language.

Nested keys are joined with dots, as in `print.answers`. Unlike in a config, keys and texts are used exactly
as they are written. If a key is given twice, the last text wins.
"""

import difflib
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from pipeline.config.yaml_walker import walk
from pipeline.errors import BadInput
from pipeline.support.files import packaged
from pipeline.theme.templates import layers, read_text, source_files

REFERENCE_LANGUAGE = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
PLURAL_FORM = re.compile(r"\.(zero|one|two|few|many)$")
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # not allowed in XML


class Phrase(NamedTuple):
    key: str
    text: str
    where: str  # file:line


def load_locale(language: str, templates: Path | None) -> dict[str, str]:
    """The operator's file needs only the texts that it changes. Missing texts are taken from English."""
    files = _files(language, templates)
    if not files:
        known = [Path(name).stem for name in source_files("locales", templates) if name.endswith(".yaml")]
        raise BadInput(
            f"There is no locale file for the language {language!r}. Choose from {', '.join(known)}, "
            f"or add locales/{language}.yaml to the folder that site.templates names."
        )
    reference_file = packaged("site_template") / "locales" / f"{REFERENCE_LANGUAGE}.yaml"
    reference = {phrase.key: phrase.text for phrase in _read(reference_file)}
    phrases = [phrase for path in files if path != reference_file for phrase in _read(path)]
    faults = [f"{phrase.where}: {fault}" for phrase in phrases if (fault := _fault(phrase, reference))]
    if faults:
        raise BadInput("\n".join(faults))
    # A language that doesn't give its name shows its code in the language menu, and not "English".
    default_name = {} if language == REFERENCE_LANGUAGE else {"language": language}
    return reference | default_name | {phrase.key: phrase.text for phrase in phrases}


def missing_keys(language: str, templates: Path | None) -> list[str]:
    """The keys that stay in English. If a whole section is missing, it is listed once, as in `print.*`."""
    given = {phrase.key for path in _files(language, templates) for phrase in _read(path)}
    sections = {key.partition(".")[0] for key in given}
    missing = (key for key in load_locale(REFERENCE_LANGUAGE, None) if key not in given)
    names = (key if key.partition(".")[0] in sections else re.sub(r"\..*", ".*", key) for key in missing)
    return list(dict.fromkeys(names))


def fill(text: str, **values: object) -> str:
    """Replaces each `{name}` with its value. Other braces stay as they are."""
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text)


def plural_text(texts: Mapping[str, str], key: str, language: str, count: int) -> str:
    """Chooses among `key.one`, `key.few`, `key.many` and so on. The fallback is `key.other`."""
    if count == 1:
        return texts[f"{key}.one"]
    form, other = _plural_form(language, count), texts[f"{key}.other"]
    text = texts.get(f"{key}.{form}", other)
    # Russian also uses the form `one` for 21. But use `other` if the text has no count, as in "print only
    # page 1", or if it is still in English.
    if form == "one" and ("{count}" not in text or text in load_locale(REFERENCE_LANGUAGE, None).values()):
        return other
    return text


def _plural_form(language: str, count: int) -> str:
    from babel import Locale, UnknownLocaleError

    # The operator can give a locale file any name, such as pt-BR, pl_formal or pirate.
    try:
        return Locale.parse(re.split("[-_.]", language)[0]).plural_form(count)
    except (UnknownLocaleError, ValueError):
        return "other"


def _files(language: str, templates: Path | None) -> list[Path]:
    return [path for layer in layers(templates) if (path := layer / "locales" / f"{language}.yaml").is_file()]


def _read(path: Path) -> tuple[Phrase, ...]:
    return _parse(read_text(path), path)


@lru_cache(maxsize=32)  # A build loads each locale many times. The key is the text, so edits are noticed.
def _parse(text: str, path: Path) -> tuple[Phrase, ...]:
    phrases = []
    for item in walk(text, str(path), fast=True):
        where = f"{path}:{item.line}"
        if item.place and isinstance(item.node, yaml.ScalarNode):
            phrases.append(Phrase(".".join(map(str, item.place)), item.node.value, where))
        elif not isinstance(item.node, yaml.MappingNode) or _is_unquoted_placeholder(item.node):
            raise BadInput(f"{where}: expected `key: text`; text that starts with {{ or [ needs quotes")
    return tuple(phrases)


def _is_unquoted_placeholder(node: yaml.MappingNode) -> bool:
    """YAML reads an unquoted `{date}` as a mapping with one key and no value."""
    return bool(node.flow_style) and any(value.value == "" and not value.style for _, value in node.value)


def _fault(phrase: Phrase, reference: dict[str, str]) -> str | None:
    if control := CONTROL.search(phrase.text):
        return f"{phrase.key} has the control character U+{ord(control[0]):04X}"
    # Other languages have plural forms that English lacks, so each form is compared with `other`.
    english = reference.get(PLURAL_FORM.sub(".other", phrase.key), reference.get(phrase.key))
    if english is None:
        close = difflib.get_close_matches(phrase.key, reference, n=1)
        return f"unknown key {phrase.key}" + (f"; did you mean {close[0]}?" if close else "")
    if unknown := set(PLACEHOLDER.findall(phrase.text)) - set(PLACEHOLDER.findall(english)):
        return f"{phrase.key} has no value for {{{min(unknown)}}}; in English the text is {english!r}"
    return None
