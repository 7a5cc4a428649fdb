"""The `games` section. A game's defaults are those of its generator, in config/<game>-<generator>.yaml."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any

from pipeline.config.document import EXPECTED_SECTION, Document, read_packaged_values, with_defaults
from pipeline.config.model import GameChoices, GameConfig, unknown_key_advice
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Size, by_area
from pipeline.support.dates import WEEKDAYS
from pipeline.support.files import packaged


def read_games(sections: object, document: Document, for_site: bool) -> Iterator[tuple[str, GameConfig]]:
    if not isinstance(sections, dict):
        document.add_fault(("games",), EXPECTED_SECTION)
        return
    for game, section in sections.items():
        if game not in GAMES:
            advice = unknown_key_advice(GAMES, (game,))
            document.add_fault(("games", game), f"unknown game; {advice}")
        elif not isinstance(section, dict):
            document.add_fault(("games", game), f"{EXPECTED_SECTION}, such as `enabled: false`")
        elif settings := _read_game(game, section, document, for_site):
            yield game, settings


@cache
def generator_defaults(game: str, generator: int) -> GameConfig:
    """The default sizes and calibration of a generator."""
    document = Document(f"the defaults of {game}")
    settings = _read_game(game, {"generator": generator}, document, for_site=True)
    if not settings or document.faults:
        raise document.error()
    return settings


def generator_fault(game: str, generator: object) -> str | None:
    known = list(map(str, GAMES[game].generators))
    if str(generator) in known:
        return None
    return f"this version of Puzzlepack has no {game} generator {generator}; choose from {', '.join(known)}"


def is_in_range(game: str, generator: int, size: Size) -> bool:
    smallest, largest = GAMES[game].generators[generator].size_limits
    return smallest.width <= size.width <= largest.width and smallest.height <= size.height <= largest.height


def size_fault(game: str, generator: int, size: Size, calibration: Any = None) -> str | None:
    """Says why a generator can't make this size. Without a calibration, only the size limits are checked."""
    if not is_in_range(game, generator, size):
        smallest, largest = GAMES[game].generators[generator].size_limits
        fault = f"{size} is out of range; {game} generator {generator} goes from {smallest} to {largest}"
        suitable = [version for version in GAMES[game].generators if is_in_range(game, version, size)]
        if not suitable:
            return fault
        newest = max(suitable)
        return f"{fault}. Set `generator: {newest}` under games.{game}, or use --generator {newest}"
    if calibration and size not in calibration.levels and GAMES[game].generators[generator].needs_calibration:
        command = f"puzzlepack calibrate {game} --size {size} --generator {generator}"
        return f"{size} is not calibrated; run `{command}` and add what it prints to your config"
    return None


def editor_size_fault(game: str, size: Size) -> str | None:
    """An editor's board is measured by a generator, so some generator must make its size."""
    generators = GAMES[game].generators
    if any(is_in_range(game, version, size) for version in generators):
        return None
    smallest, largest = generators[max(generators)].size_limits
    return f"the board is {size}, and an editor's board must be from {smallest} to {largest}"


@cache
def _defaults(game: str, generator: int) -> dict[str, Any]:
    values = read_packaged_values(packaged("config") / f"{game}-{generator}.yaml")
    return {"enabled": True, "generator": None, "difficulties": LEVELS, "featured": {}, **values}


def _read_game(
    game: str, section: Mapping[str, Any], document: Document, for_site: bool
) -> GameConfig | None:
    place, requested = ("games", game), section.get("generator")
    if requested is not None and (fault := generator_fault(game, requested)):
        document.add_fault((*place, "generator"), fault)
        return None
    generator = int(requested or 1)
    defaults, model = _defaults(game, generator), GAMES[game].generators[generator].calibration_model
    values, advice = with_defaults(section, defaults), partial(unknown_key_advice, defaults)
    choice_values = {key: values.pop(key) for key in GameChoices.model_fields}
    choices = document.validate(GameChoices, choice_values, place, advice)
    calibration = document.validate(model, values, place, advice)
    if not choices or not calibration:
        return None
    for index, size in enumerate(choices.sizes if for_site else []):
        if fault := size_fault(game, generator, size, calibration):
            document.add_fault((*place, "sizes", index), fault)
    for size in calibration.levels:
        if fault := size_fault(game, generator, size):
            document.add_fault((*place, "levels", str(size)), fault)
    if choices.enabled and not choices.sizes:
        cause = "needs at least one size; to stop the game, set `enabled: false`"
        document.add_fault((*place, "sizes"), cause)
    if not choices.difficulties:
        document.add_fault((*place, "difficulties"), f"needs at least one of {', '.join(LEVELS)}")
    levels = tuple(level for level in LEVELS if level in choices.difficulties)
    sizes = tuple(sorted(set(choices.sizes), key=by_area))
    for weekday, slot in choices.featured.items():
        if slot.size not in sizes:
            cause = f"{slot.size} is not among this game's sizes: {', '.join(map(str, sizes))}"
            document.add_fault((*place, "featured", weekday), cause)
        elif levels and slot.level not in levels:
            cause = f"{slot.level} is not among this game's difficulties: {', '.join(levels)}"
            document.add_fault((*place, "featured", weekday), cause)
    featured = {weekday: choices.featured[weekday] for weekday in WEEKDAYS if weekday in choices.featured}
    return GameConfig(choices.enabled, generator, requested is not None, sizes, calibration, featured, levels)
