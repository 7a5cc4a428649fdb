"""The `games` section. Each game's part is laid over the defaults of the generator that it names."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from pipeline.config.document import Document, laid_over, read_document
from pipeline.config.faults import CAUSES, misplaced_edit, validated
from pipeline.config.model import GameChoices, GameConfig
from pipeline.games import GAMES
from pipeline.games.grid import Size, by_area
from pipeline.support.dates import WEEKDAYS
from pipeline.support.resources import packaged
from pipeline.support.wording import suggestion


def read_games(sections: object, document: Document, check_sizes: bool) -> Iterator[tuple[str, GameConfig]]:
    if not isinstance(sections, dict):
        document.complain(("games",), CAUSES["dict_type"])
        return
    for game, section in sections.items():
        if game not in GAMES:
            advice = misplaced_edit(game) or suggestion(game, GAMES)
            document.complain(("games", game), f"unknown game; {advice}")
        elif not isinstance(section, dict):
            document.complain(("games", game), f"{CAUSES['dict_type']}, such as `enabled: false`")
        elif settings := _read_game(game, section, document, check_sizes):
            yield game, settings


@cache
def shipped(game: str, generator: int) -> GameConfig:
    """A generator's own sizes and calibration."""
    document = Document(f"the defaults of {game}")
    settings = _read_game(game, {"generator": generator}, document, check_sizes=True)
    document.raise_faults()
    assert settings
    return settings


def generator_fault(game: str, generator: object) -> str | None:
    versions = list(map(str, GAMES[game].generators))
    if str(generator) in versions:
        return None
    return f"this release has no {game} generator {generator}; choose from {', '.join(versions)}"


def is_in_range(game: str, generator: int, size: Size) -> bool:
    least, most = GAMES[game].generators[generator].size_limits
    return least.width <= size.width <= most.width and least.height <= size.height <= most.height


def size_fault(game: str, generator: int, size: Size, calibration: Any = None) -> str | None:
    """Why a generator can't make this size. Without a calibration, only its limits are checked."""
    if not is_in_range(game, generator, size):
        least, most = GAMES[game].generators[generator].size_limits
        fault = f"{size} is out of range; {game} generator {generator} goes from {least} to {most}"
        able = [version for version in GAMES[game].generators if is_in_range(game, version, size)]
        if not able:
            return fault
        return f"{fault}. Set `generator: {max(able)}` under games.{game}, or use --generator {max(able)}"
    if calibration and size not in calibration.levels:
        command = f"puzzlepack calibrate {game} --size {size} --generator {generator}"
        return f"{size} is not calibrated; run `{command}` and add what it prints to your config"
    return None


@cache
def _defaults(game: str, generator: int) -> dict[str, Any]:
    own = read_document(packaged("config") / f"{game}-{generator}.yaml").values
    return {"enabled": True, "generator": None, "featured": {}, **own}


def _read_game(
    game: str, section: Mapping[str, Any], document: Document, check_sizes: bool
) -> GameConfig | None:
    place, named = ("games", game), section.get("generator")
    if named is not None and (fault := generator_fault(game, named)):
        document.complain((*place, "generator"), fault)
        return None
    generator = int(named or 1)
    defaults, model = _defaults(game, generator), GAMES[game].generators[generator].calibration_model
    rest = laid_over(defaults, section)
    own = {key: rest.pop(key) for key in GameChoices.model_fields}
    choices = validated(GameChoices, own, defaults, place, document)
    calibration = validated(model, rest, defaults, place, document)
    if not choices or not calibration:
        return None
    for index, size in enumerate(choices.sizes if check_sizes else []):
        if fault := size_fault(game, generator, size, calibration):
            document.complain((*place, "sizes", index), fault)
    for size in calibration.levels:
        if fault := size_fault(game, generator, size):
            document.complain((*place, "levels", str(size)), fault)
    if choices.enabled and not choices.sizes:
        cause = "needs at least one size; to stop the game, set `enabled: false`"
        document.complain((*place, "sizes"), cause)
    sizes = tuple(sorted(set(choices.sizes), key=by_area))
    for weekday, slot in choices.featured.items():
        if slot.size not in sizes:
            cause = f"{slot.size} is not among this game's sizes: {', '.join(map(str, sizes))}"
            document.complain((*place, "featured", weekday), cause)
    featured = {weekday: choices.featured[weekday] for weekday in WEEKDAYS if weekday in choices.featured}
    return GameConfig(choices.enabled, generator, named is not None, sizes, calibration, featured)
