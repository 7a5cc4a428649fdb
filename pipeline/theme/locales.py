"""The site's words, one YAML file a language. Nested keys are flattened: `print.answers`."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from pipeline.errors import BadInput
from pipeline.support.resources import packaged
from pipeline.theme.templates import layers, read_text, source_files

REFERENCE_LANGUAGE = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
PLURAL_FORM = re.compile(r"\.(zero|one|two|few|many)$")
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # XML can't hold these
DEEPEST_KEY = 8  # an alias can make a file endless
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Phrase:
    key: str
    text: str
    place: str  # file:line


def load_locale(language: str, templates: Path | None) -> dict[str, str]:
    """An operator's file holds only what it changes, and whatever a language lacks is in English."""
    files = _files(language, templates)
    if not files:
        known = [Path(name).stem for name in source_files("locales", templates) if name.endswith(".yaml")]
        raise BadInput(
            f"There is no locale file for the language {language!r}. Choose from {', '.join(known)}, "
            f"or add locales/{language}.yaml to the folder that site.templates names."
        )
    reference_file = packaged("site_template") / "locales" / f"{REFERENCE_LANGUAGE}.yaml"
    reference = {phrase.key: phrase.text for phrase in _read(reference_file)}
    others = [path for path in files if path != reference_file]
    phrases = [phrase for path in others for phrase in _read(path)]
    faults = [f"{phrase.place}: {fault}" for phrase in phrases if (fault := _fault(phrase, reference))]
    if faults:
        raise BadInput("\n".join(faults))
    unnamed = {} if language == REFERENCE_LANGUAGE else {"language": language}  # and not "English"
    return reference | unnamed | {phrase.key: phrase.text for phrase in phrases}


def missing_keys(language: str, templates: Path | None) -> list[str]:
    """A section that is missing whole is named once, as `print.*`."""
    given = {phrase.key for path in _files(language, templates) for phrase in _read(path)}
    begun = {key.partition(".")[0] for key in given}
    missing = (key for key in load_locale(REFERENCE_LANGUAGE, None) if key not in given)
    names = (key if key.partition(".")[0] in begun else re.sub(r"\..*", ".*", key) for key in missing)
    return list(dict.fromkeys(names))


def fill(text: str, **values: object) -> str:
    """Puts values in place of `{name}`. Other braces stay as they are."""
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text)


def _files(language: str, templates: Path | None) -> list[Path]:
    return [path for layer in layers(templates) if (path := layer / "locales" / f"{language}.yaml").is_file()]


def _read(path: Path) -> list[Phrase]:
    text = read_text(path)
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadInput(f"{path}:{line}: the character U+{ord(control[0]):04X} is not allowed")
    try:
        root = yaml.compose(text, Loader=LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInput(f"{path}:{line}: {error.problem}") from error
    except yaml.YAMLError as error:
        raise BadInput(f"{path}: {str(error).splitlines()[0]}") from error
    return [] if root is None else list(_flatten(root, (), path))


def _flatten(node: yaml.Node, keys: tuple[str, ...], path: Path) -> Iterator[Phrase]:
    place = f"{path}:{node.start_mark.line + 1}"
    if len(keys) > DEEPEST_KEY:
        raise BadInput(f"{place}: the keys are nested too deeply")
    if isinstance(node, yaml.ScalarNode) and keys:
        yield Phrase(".".join(keys), node.value, place)
    elif isinstance(node, yaml.MappingNode) and not _is_placeholder(node):
        for key, value in node.value:
            yield from _flatten(value, (*keys, str(key.value)), path)
    else:
        raise BadInput(f"{place}: expected `key: text`; text that starts with {{ or [ needs quotes")


def _is_placeholder(node: yaml.MappingNode) -> bool:
    """YAML reads a bare `{date}` as a key with no value."""
    return bool(node.flow_style) and any(value.value == "" and not value.style for _, value in node.value)


def _fault(phrase: Phrase, reference: dict[str, str]) -> str | None:
    if control := CONTROL.search(phrase.text):
        return f"{phrase.key} has the control character U+{ord(control[0]):04X}"
    # Other languages have plural forms that English lacks.
    model = reference.get(PLURAL_FORM.sub(".other", phrase.key), reference.get(phrase.key))
    if model is None:
        close = difflib.get_close_matches(phrase.key, reference, n=1)
        return f"unknown key {phrase.key}" + (f"; did you mean {close[0]}?" if close else "")
    unknown = set(PLACEHOLDER.findall(phrase.text)) - set(PLACEHOLDER.findall(model))
    if unknown:
        return f"{phrase.key} has no value for {{{min(unknown)}}}; in English it is {model!r}"
    return None
