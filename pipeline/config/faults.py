"""Validates part of a config, and words each fault for whoever wrote the file."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pipeline.config.document import Document, Place
from pipeline.config.model import SharedSettings
from pipeline.games import GAMES
from pipeline.games.settings import ImpossibleSetting
from pipeline.support.wording import suggestion

CAUSES = {
    "missing": "is missing",
    "model_type": "expected indented lines of the form `key: value`",
    "dict_type": "expected indented lines of the form `key: value`",
    "tuple_type": "expected a list in square brackets",
    "string_type": "expected text; put quotes round text that starts with { or [, or has a colon in it",
    "int_parsing": "expected a whole number",
    "int_type": "expected a whole number",
    "bool_parsing": "expected true or false",
    "bool_type": "expected true or false",
    "string_too_short": "must not be empty",
}

Model = TypeVar("Model", bound=BaseModel)


def validated(
    model: type[Model], values: object, defaults: Mapping[str, Any], place: Place, document: Document
) -> Model | None:
    """`defaults` shows which keys there are."""
    try:
        return model.model_validate(values, context={"folder": Path(document.name).parent})
    except ValidationError as error:
        for fault in error.errors():
            raised = fault.get("ctx", {}).get("error")
            within = raised.place if isinstance(raised, ImpossibleSetting) else ()
            document.complain((*place, *fault["loc"], *within), _cause(fault, defaults))
        return None


def _cause(fault: ErrorDetails, defaults: Mapping[str, Any]) -> str:
    if fault["type"] == "extra_forbidden":
        return f"unknown key; {_advice(fault['loc'], defaults)}"
    if fault["input"] is None:
        return "needs a value"
    message = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
    return CAUSES.get(fault["type"], message.replace("String should", "must"))


def misplaced_edit(key: object) -> str | None:
    return "it belongs under `edits:`" if re.match(r"[a-z]+-[0-9]{4}-", str(key)) else None


def _advice(place: Place, section: Any) -> str:
    if advice := misplaced_edit(place[-1]):
        return advice
    for key in place[:-1]:
        section = section.get(key) or next(iter(section.values()))  # a new size has the keys of any other
    sections = SharedSettings().model_dump() | {"games": GAMES}
    homes = [name for name, keys in sections.items() if isinstance(keys, dict) and place[-1] in keys]
    return f"it belongs under `{homes[0]}:`" if homes else suggestion(str(place[-1]), section)
