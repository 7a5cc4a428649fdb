"""Calibrates one size of a game, tries the result, and writes it as config."""

import json

from pipeline.config import load_config
from pipeline.config.load import size_fault
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Size, by_area
from pipeline.games.protocol import Slot
from pipeline.making import Recipe
from pipeline.progress import Progress
from pipeline.schedule import BLOCK_DAYS, CLASSES, Block, pick_seeds


def calibration_yaml(game_name: str, size: Size, progress: Progress) -> str:
    game = GAMES[game_name]
    if fault := size_fault(game, size):
        raise BadInput(fault)
    progress.note(f"Sampling {size} boards. The largest sizes take a few minutes.")
    levels, usual = game.calibrate(size), load_config().games[game_name]
    if game.runs_out(size):
        # Each class of boards has to fill a block of the calendar, or some night's build would fail.
        calibration = usual.calibration.model_copy(update={"levels": {size: levels}})
        recipe = Recipe(game_name, "calibration", calibration, game.generator)
        blocks = [Block(recipe, Slot(size, level), n, BLOCK_DAYS) for level in LEVELS for n in range(CLASSES)]
        for block in progress.track(blocks, "Checking the supply of boards", len(blocks)):
            pick_seeds(block)
    sizes = ", ".join(map(str, sorted({*usual.sizes, size}, key=by_area)))
    lines = ["games:", f"  {game_name}:", f"    sizes: [{sizes}]", "    levels:", f"      {size}:"]
    lines += [
        f"        {level}: {json.dumps(levels[level].model_dump()).replace(chr(34), '')}" for level in LEVELS
    ]
    return "\n".join([*lines, ""])
