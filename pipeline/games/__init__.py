"""The games. Each is a package that imports its solvers only when they are needed, since they load slowly."""

from typing import Any

from pipeline.games.numberlink import Numberlink
from pipeline.games.polypivot import PolyPivot
from pipeline.games.protocol import Game

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (Numberlink(), PolyPivot())}
