"""Reads a config or a book file into dicts, lists and text, and collects its faults with their lines."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pipeline.config.yaml_walker import ACCIDENTAL_COMMENT, Item, Place, walk
from pipeline.errors import BadInput
from pipeline.games.settings import ImpossibleSetting
from pipeline.support import files

MAX_BYTES = 100_000
NULL_WORDS = ("~", "null", "Null", "NULL")
MERGE_KEY = "<<"
# These keys take free text. A # in their value is probably meant as text, and not as a comment.
TEXT_KEYS = {
    "title",
    "subtitle",
    "author",
    "copyright",
    "text",
    "licence",
    "seed",
    "font",
    "logo",
    "templates",
    "exclude",
}
COLON = re.compile(r"\s*:")
COMMA_ADVICE = "a comma ends the value before this; put quotes around text with a comma, or [ ] around a list"
EXPECTED_SECTION = "expected indented lines of the form `key: value`"
MESSAGES = {  # by the type of pydantic's error
    "missing": "is missing",
    "model_type": EXPECTED_SECTION,
    "dict_type": EXPECTED_SECTION,
    "tuple_type": "expected a list in square brackets",
    "string_type": "expected text; put quotes around text that starts with { or [, or contains a colon",
    "int_parsing": "expected a whole number",
    "int_type": "expected a whole number",
    "bool_parsing": "expected true or false",
    "bool_type": "expected true or false",
    "string_unicode": "has a \\u escape that is not a character; type the character itself",
    "string_too_short": "must not be empty",
}

Model = TypeVar("Model", bound=BaseModel)
KeyAdvice = Callable[[Place], str]  # says what to do about the unknown key at this place in a model


@dataclass
class Document:
    """Faults are collected, so that the user sees all of them at once."""

    name: str
    values: dict[str, Any] = field(default_factory=dict)
    encoding: str = "utf-8"
    lines: dict[Place, int] = field(default_factory=dict)
    faults: list[tuple[int, str]] = field(default_factory=list)
    cut_by_comment: list[Place] = field(default_factory=list)  # as in `title: Book #2`
    keys_without_colon: set[Place] = field(default_factory=set)  # as the b in {title: a, b}

    def add_fault(self, place: Place, cause: str) -> None:
        if place in self.keys_without_colon:
            cause = "put a space after the colon" if ":" in str(place[-1]) else COMMA_ADVICE
        self.faults.append((self.line_of(place), f"{_dotted(place)}: {cause}"))

    def error(self) -> BadInput:
        return BadInput("\n".join(f"{self.name}:{line}: {fault}" for line, fault in sorted(set(self.faults))))

    def raise_faults(self) -> None:
        if self.faults:
            raise self.error()

    def validate(self, model: type[Model], values: object, place: Place, advice: KeyAdvice) -> Model | None:
        """Checks the section at `place`. If the section has faults, this records them and returns None."""
        try:
            return model.model_validate(values, context={"folder": Path(self.name).parent})
        except ValidationError as failure:
            for error in failure.errors():
                raised = error.get("ctx", {}).get("error")
                inner_place = raised.place if isinstance(raised, ImpossibleSetting) else ()
                self.add_fault((*place, *error["loc"], *inner_place), _message(error, advice))
            return None

    def line_of(self, place: Place) -> int:
        """If the file doesn't have this key, this gives the line of the nearest section around it."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def where(self, place: Place) -> str:
        """The start of a message, such as `site.yaml:3: site.title`."""
        return f"{self.name}:{self.line_of(place)}: {_dotted(place)}"

    def encoding_notes(self) -> Iterator[str]:
        if self.encoding != "utf-8":
            encoding = "Windows-1252" if self.encoding == "cp1252" else self.encoding.upper()
            yield (
                f"{self.name} is not UTF-8, so it was read as {encoding}. If that is wrong, accented letters "
                "are misread, and a seed that contains them gives different puzzles. Save the file as UTF-8."
            )


def read_document(path: Path) -> Document:
    """Reads a file that a person wrote."""
    text, encoding = files.decode(files.read_bytes(path, MAX_BYTES), str(path))
    text = unicodedata.normalize("NFC", text)  # A seed must not depend on how an editor stores accents.
    text = text.replace("\xa0", " ")  # Text copied from a web page often has no-break spaces.
    text = re.sub(r"(?m)(?<![ \t])[ \t]+$", "", text)  # YAML refuses a tab at the end of a line.
    document = Document(str(path), encoding=encoding)
    _read_values(document, text, fast=False)
    return document


def read_packaged_values(path: Path) -> dict[str, Any]:
    """Reads a file that ships with Puzzlepack."""
    document = Document(str(path))
    _read_values(document, path.read_text(encoding="utf-8"), fast=True)
    document.raise_faults()
    return document.values


def with_defaults(values: Any, defaults: Any) -> Any:
    """Fills in the keys that `values` lacks, at every depth."""
    if not isinstance(defaults, dict) or not isinstance(values, dict | None):
        return values
    given: Mapping[str, Any] = values or {}  # A section is null when all of its lines are commented out.
    return defaults | {key: with_defaults(value, defaults.get(key)) for key, value in given.items()}


def has_invalid_bytes(text: str) -> bool:
    """In an argument, a variable or a file name, Python keeps each byte that isn't UTF-8 as a surrogate."""
    return bool(re.search(r"[\ud800-\udfff]", text))


def _read_values(document: Document, text: str, fast: bool) -> None:
    # This maps each place, as it is spelled in the file, to its normalised place and its value.
    seen: dict[Place, tuple[Place, Any]] = {}
    merges: list[tuple[dict[str, Any], dict[str, Any]]] = []
    for item in walk(text, document.name, fast=fast):
        value = _initial_value(item.node)
        if not item.place:
            if not isinstance(value, dict | None):
                raise BadInput(f"{document.name}:1: expected lines of the form `key: value`")
            seen[()] = (), document.values
            continue
        parent_place, parent = seen[item.place[:-1]]
        key = _normalised_key(item.place[-1])
        place = (*parent_place, key)
        if key == MERGE_KEY and isinstance(value, dict):
            place = parent_place
            merges.append((parent, value))
        elif isinstance(parent, list):
            parent.append(value)
            _record(document, text, item, place)
        elif key in parent:
            first = document.lines[place]
            document.faults.append((item.line, f"{key} is given twice; the first is on line {first}"))
        else:
            parent[key] = value
            _record(document, text, item, place)
        seen[item.place] = place, value
    # In reverse order, inner merges are done before outer ones, and a later merge wins over an earlier one.
    for parent, merged in reversed(merges):
        parent.update(merged | parent)


def _initial_value(node: yaml.Node) -> Any:
    """A dict or a list starts empty, and is filled as the walk visits its children."""
    if not isinstance(node, yaml.ScalarNode):
        return {} if isinstance(node, yaml.MappingNode) else []
    return None if not node.style and node.value in ("", *NULL_WORDS) else node.value


def _record(document: Document, text: str, item: Item, place: Place) -> None:
    """Records the item's line, and any sign that YAML reads it in a way that its writer did not mean."""
    node, key_node = item.node, item.key_node
    document.lines[place] = item.line
    if key_node and item.is_in_brackets and not COLON.match(text, key_node.end_mark.index):
        document.keys_without_colon.add(place)
    is_unquoted = isinstance(node, yaml.ScalarNode) and not node.style and node.value not in NULL_WORDS
    if is_unquoted and TEXT_KEYS & set(place[-2:]) and ACCIDENTAL_COMMENT.match(text, node.end_mark.index):
        document.cut_by_comment.append(place)


def _normalised_key(key: str | int) -> str | int:
    """Keys ignore case, and a size can be written as 8x8 or as 8 × 8."""
    if isinstance(key, int):
        return key
    return re.sub(r"^(\d+)\s*[x×]\s*(\d+)$", r"\1x\2", key.strip().lower())


def _dotted(place: Place) -> str:
    return ".".join(key for key in place if isinstance(key, str) and key != "[key]")  # pydantic adds [key]


def _message(error: ErrorDetails, advice: KeyAdvice) -> str:
    if error["type"] == "extra_forbidden":
        return f"unknown key; {advice(error['loc'])}"
    if error["input"] is None:
        return "needs a value"
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "must")
    return MESSAGES.get(error["type"], message.replace("String should", "must"))
