"""The clues of a cover, as the solvers take them: in the board's canonical form."""

from functools import cache
from typing import Annotated

import numpy as np

from pipeline.games.grid import Size
from pipeline.games.kernels import Ints, blank, kernel
from pipeline.games.numberlink.board import symmetries, upright
from pipeline.games.numberlink.generators.cover import MAX_CELLS, Cover
from pipeline.games.numberlink.spots import STRIDE, spot


class Clues:
    symmetries: int
    images: Annotated[Ints, 8, MAX_CELLS]  # by symmetry and cell: its spot on the upright board
    codes: Annotated[Ints, 8, MAX_CELLS]  # by symmetry: one number a pair, in rising order
    ends: Annotated[Ints, MAX_CELLS]  # pair p has the spots 2p and 2p + 1


def new_clues(size: Size) -> Clues:
    clues, images = blank(Clues), _images(size)
    clues.symmetries = len(images)
    clues.images[: len(images), : size.area] = images
    return clues


@cache
def _images(size: Size) -> Ints:
    spots = [spot(cell) for cell in upright(size).cells()]
    return np.array([[spots[place] for place in places.values()] for places in symmetries(size)])


@kernel
def read_clues(clues: Clues, cover: Cover) -> None:
    """As `board.canonical`."""
    best = 0
    for symmetry in range(clues.symmetries):
        for pair in range(cover.paths):
            first = clues.images[symmetry, cover.ends[2 * pair]]
            second = clues.images[symmetry, cover.ends[2 * pair + 1]]
            code = min(first, second) * STRIDE * STRIDE + max(first, second)
            place = pair
            while place and clues.codes[symmetry, place - 1] > code:
                clues.codes[symmetry, place] = clues.codes[symmetry, place - 1]
                place -= 1
            clues.codes[symmetry, place] = code
        place = 0
        while place < cover.paths - 1 and clues.codes[symmetry, place] == clues.codes[best, place]:
            place += 1
        if clues.codes[symmetry, place] < clues.codes[best, place]:
            best = symmetry
    for pair in range(cover.paths):
        clues.ends[2 * pair], clues.ends[2 * pair + 1] = divmod(clues.codes[best, pair], STRIDE * STRIDE)
