"""Reads the config, and reports all its faults at once, each with its line."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pipeline.config.document import Document, Place, read_document
from pipeline.config.model import Config, GameChoices, GameConfig, SharedSettings
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.calibration import Misfit
from pipeline.games.grid import Size, by_area
from pipeline.games.protocol import Game
from pipeline.resources import packaged
from pipeline.wording import suggestion

USUAL_FILE = Path("config/site.yaml")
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


def load_config(path: Path | None = None) -> Config:
    """Without a path, config/site.yaml is read if the current folder has one."""
    path = path or _usual_file()
    document = read_document(path) if path else Document("the default config")
    values = _laid_over(_defaults(), document.values)
    sections = values.pop("games")
    shared = _validated(SharedSettings, values, (), document)
    games = dict(_games(sections, document))
    document.raise_faults()
    assert shared
    return Config.model_construct(**dict(shared), games=games)


def _usual_file() -> Path | None:
    if USUAL_FILE.exists():
        return USUAL_FILE
    # Passing over a misnamed config would publish puzzles of the default seed, for good.
    for name in ("site.yml", "site.yaml.txt", "site.yml.txt", "Site.yaml", "site.YAML"):
        if USUAL_FILE.with_name(name).exists():
            raise BadInput(
                f"{USUAL_FILE.with_name(name)}: rename it to {USUAL_FILE}, or give it with --config"
            )
    return None


def size_fault(game: Game[Any, Any], size: Size, calibration: Any = None) -> str | None:
    """Why a game can't be made in this size. Without a calibration, only the limits are checked."""
    least, most = game.size_limits
    if not (least.width <= size.width <= most.width and least.height <= size.height <= most.height):
        return f"{size} is out of range; {game.name} goes from {least} to {most}"
    if calibration and size not in calibration.levels:
        command = f"puzzlepack calibrate {game.name} --size {size}"
        return f"{size} is not calibrated; run `{command}` and add what it prints to your config"
    return None


@cache
def _defaults() -> dict[str, Any]:
    games = {name: read_document(packaged("config") / f"{name}.yaml").values for name in GAMES}
    return SharedSettings().model_dump() | {"games": games}


def _laid_over(base: Any, changes: Any) -> Any:
    if not isinstance(base, dict) or not isinstance(changes, dict | None):
        return changes
    # A section whose lines are all commented out is null, and changes nothing.
    return base | {key: _laid_over(base.get(key), value) for key, value in (changes or {}).items()}


def _games(sections: object, document: Document) -> Iterator[tuple[str, GameConfig]]:
    if not isinstance(sections, dict):
        document.complain(("games",), CAUSES["dict_type"])
        return
    for name, section in sections.items():
        if name not in GAMES:
            document.complain(("games", name), f"unknown game; {suggestion(name, GAMES)}")
        elif not isinstance(section, dict):
            document.complain(("games", name), f"{CAUSES['dict_type']}, such as `enabled: false`")
        elif game := _game(GAMES[name], section, document):
            yield name, game


def _game(game: Game[Any, Any], section: Mapping[str, Any], document: Document) -> GameConfig | None:
    place, rest = ("games", game.name), dict(section)
    choices = _validated(
        GameChoices, {key: rest.pop(key) for key in GameChoices.model_fields}, place, document
    )
    calibration = _validated(game.calibration_model, rest, place, document)
    if not choices or not calibration:
        return None
    for index, size in enumerate(choices.sizes):
        if fault := size_fault(game, size, calibration):
            document.complain((*place, "sizes", index), fault)
    for size in calibration.levels:
        if fault := size_fault(game, size):
            document.complain((*place, "levels", str(size)), fault)
    if choices.enabled and not choices.sizes:
        document.complain(
            (*place, "sizes"), "needs at least one size; to stop the game, set `enabled: false`"
        )
    return GameConfig(choices.enabled, tuple(sorted(set(choices.sizes), key=by_area)), calibration)


def _validated(model: type[Model], values: object, place: Place, document: Document) -> Model | None:
    try:
        return model.model_validate(values, context={"folder": Path(document.name).parent})
    except ValidationError as error:
        for fault in error.errors():
            raised = fault.get("ctx", {}).get("error")
            where = (*place, *fault["loc"], *(raised.place if isinstance(raised, Misfit) else ()))
            document.complain(where, _cause(fault, where))
        return None


def _cause(fault: ErrorDetails, place: Place) -> str:
    if fault["type"] == "extra_forbidden":
        return f"unknown key; {_advice(place)}"
    if fault["input"] is None:
        return "needs a value"
    message = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
    return CAUSES.get(fault["type"], message.replace("String should", "must"))


def _advice(place: Place) -> str:
    section: Any = _defaults()
    for key in place[:-1]:
        section = section.get(key) or next(iter(section.values()))  # a new size has the keys of any other
    homes = [name for name, keys in _defaults().items() if isinstance(keys, dict) and place[-1] in keys]
    return f"it belongs under `{homes[0]}:`" if homes else suggestion(str(place[-1]), section)
