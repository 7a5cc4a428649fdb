"""Makes random covers. A *cover* is a set of paths that fills the grid, and their ends are a board's clues.

A cover starts as one path through every cell (a Hamiltonian path). That path is cut into one piece for each
pair, and the pieces are then repaired until none has a touch. A *touch* is two adjacent cells of one path
that are not linked.

Cells are numbered in reading order. Each cell has two *links*, to its neighbours along its path. At the end
of a path, one of them is NO_CELL.

All changes use one move: an end links to an adjacent cell, and that cell drops one of its old links. If the
cell is on the same path, this is a *fold*. If it is on another path, the end takes over that path's tail.
"""

from functools import cache
from typing import Annotated

import numpy as np

from pipeline.games.grid import Cell, Size
from pipeline.games.kernels import Ints, kernel, new_record
from pipeline.games.numberlink.generators.sizes import SHORTEST_PATH
from pipeline.games.rng import Rng, random_below

MAX_CELLS = 400
NO_CELL = MAX_CELLS  # This is a valid index in `owner`, and no path owns it.
FOLDS_PER_CELL = 4
WORSE_ODDS_BITS = 3  # A move that adds n touches is kept once in 2 ** (n * WORSE_ODDS_BITS) tries.


class Cover:
    width: int
    cells: int
    neighbours: Annotated[Ints, MAX_CELLS, 4]  # by cell: its neighbours, padded with NO_CELL
    links: Annotated[Ints, MAX_CELLS, 2]
    owner: Annotated[Ints, MAX_CELLS + 1]  # by cell: its path
    paths: int
    ends: Annotated[Ints, 2 * MAX_CELLS]  # the end cells; those of path p are at 2p and 2p + 1
    lengths: Annotated[Ints, MAX_CELLS]


def empty_cover(size: Size) -> Cover:
    cover = new_record(Cover)
    cover.width, cover.cells = size.width, size.area
    cover.neighbours[: size.area] = _neighbours(size)
    cover.owner[NO_CELL] = -1
    return cover


@cache
def _neighbours(size: Size) -> Ints:
    numbers = [[y * size.width + x for x, y in size.neighbours(cell)] for cell in size.cells()]
    return np.array([row + [NO_CELL] * (4 - len(row)) for row in numbers])


def paths_of(cover: Cover) -> list[list[Cell]]:
    links, width, paths = cover.links[: cover.cells].tolist(), int(cover.width), []
    for cell in cover.ends[: 2 * cover.paths : 2].tolist():
        path, previous = [], NO_CELL
        while cell != NO_CELL:
            path.append((cell % width, cell // width))
            previous, cell = cell, links[cell][0] ^ links[cell][1] ^ previous
        paths.append(path)
    return paths


@kernel
def copy_paths(source: Cover, target: Cover) -> None:
    for cell in range(source.cells):
        target.links[cell, 0], target.links[cell, 1] = source.links[cell, 0], source.links[cell, 1]
        target.owner[cell] = source.owner[cell]
    for end in range(2 * source.paths):
        target.ends[end], target.lengths[end >> 1] = source.ends[end], source.lengths[end >> 1]
    target.cells, target.paths = source.cells, source.paths


@kernel
def lay_hamiltonian_path(cover: Cover, rng: Rng) -> None:
    """Lay a path back and forth through every row, then fold it at random until that pattern is gone."""
    previous = NO_CELL
    for place in range(cover.cells):
        row, column = divmod(place, cover.width)
        cell = row * cover.width + (cover.width - 1 - column if row & 1 else column)
        cover.owner[cell] = 0
        cover.links[cell, 0], cover.links[cell, 1] = previous, NO_CELL
        if previous != NO_CELL:
            cover.links[previous, 1] = cell
        previous = cell
    cover.paths, cover.ends[0], cover.ends[1] = 1, 0, previous
    for _ in range(FOLDS_PER_CELL * cover.cells):
        end, side = divmod(random_below(rng, 8), 4)
        target = cover.neighbours[cover.ends[end], side]
        if target != NO_CELL:
            fold(cover, end, target)


@kernel
def cut(cover: Cover, rng: Rng, paths: int) -> None:
    """Cut the single path into `paths` pieces. Every way to share out the spare cells is equally likely."""
    cover.paths = paths
    spare = cover.cells - SHORTEST_PATH * paths
    previous, cell = NO_CELL, cover.ends[0]
    for path in range(paths):
        length = SHORTEST_PATH
        while random_below(rng, spare + paths - 1 - path) < spare:
            length, spare = length + 1, spare - 1
        cover.lengths[path] = length
        cover.ends[2 * path] = cell
        for _ in range(length):
            cover.owner[cell] = path
            previous, cell = cell, next_cell(cover, cell, previous)
        cover.ends[2 * path + 1] = previous
        if cell != NO_CELL:
            relink(cover, previous, cell, NO_CELL)
            relink(cover, cell, previous, NO_CELL)
            previous = NO_CELL


@kernel
def repair(cover: Cover, rng: Rng, max_moves: int) -> bool:
    """Move ends at random until no path touches itself. Return False if the moves run out first."""
    touches = count_touches(cover)
    for _ in range(max_moves):
        if not touches:
            return True
        touches += move_an_end(cover, rng)
    return not touches


@kernel
def move_an_end(cover: Cover, rng: Rng) -> int:
    """Try one random move. Return the change in the number of touches."""
    draw = random_below(rng, 16 * cover.paths)
    end, side, link = draw >> 3, draw >> 1 & 3, draw & 1
    target = cover.neighbours[cover.ends[end], side]
    if cover.owner[target] == end >> 1:
        fold(cover, end, target)
    elif target != NO_CELL and cover.links[target, link] != NO_CELL:
        return try_takeover(cover, rng, end, target, cover.links[target, link])
    return 0


@kernel
def fold(cover: Cover, end: int, target: int) -> None:
    tip = cover.ends[end]
    previous, cell = tip, next_cell(cover, tip, NO_CELL)
    if cell == target:
        return
    while cell != target:
        previous, cell = cell, next_cell(cover, cell, previous)
    switch_link(cover, tip, target, previous)
    cover.ends[end] = previous


@kernel
def try_takeover(cover: Cover, rng: Rng, end: int, target: int, unlinked: int) -> int:
    """Try to take the tail that starts at `target` and leads away from the cell `unlinked`.

    Return the change in the number of touches.
    """
    taker, giver = end >> 1, cover.owner[target]
    added, length, last = give_tail(cover, target, unlinked, taker)
    if cover.lengths[giver] - length < SHORTEST_PATH or (
        added > 0 and random_below(rng, 1 << min(30, added * WORSE_ODDS_BITS))
    ):
        give_tail_back(cover, target, unlinked, giver)
        return 0
    switch_link(cover, cover.ends[end], target, unlinked)
    cover.ends[end] = last
    cover.ends[2 * giver + (cover.ends[2 * giver] != last)] = unlinked
    cover.lengths[taker] += length
    cover.lengths[giver] -= length
    return added


@kernel
def give_tail(cover: Cover, cell: int, previous: int, taker: int) -> tuple[int, int, int]:
    """Give a tail to another path. Return the added touches, the tail's length and its last cell."""
    giver = cover.owner[cell]
    added = length = 0
    while cell != NO_CELL:
        for side in range(4):
            neighbour = cover.owner[cover.neighbours[cell, side]]
            added += (neighbour == taker) - (neighbour == giver)
        cover.owner[cell] = taker
        length += 1
        previous, cell = cell, next_cell(cover, cell, previous)
    return added, length, previous


@kernel
def give_tail_back(cover: Cover, cell: int, previous: int, giver: int) -> None:
    while cell != NO_CELL:
        cover.owner[cell] = giver
        previous, cell = cell, next_cell(cover, cell, previous)


@kernel
def count_touches(cover: Cover) -> int:
    same_path = 0
    for cell in range(cover.cells):
        for side in range(4):
            same_path += cover.owner[cover.neighbours[cell, side]] == cover.owner[cell]
    return same_path // 2 - (cover.cells - cover.paths)


@kernel
def switch_link(cover: Cover, tip: int, target: int, unlinked: int) -> None:
    relink(cover, tip, NO_CELL, target)
    relink(cover, target, unlinked, tip)
    relink(cover, unlinked, target, NO_CELL)


@kernel
def relink(cover: Cover, cell: int, old: int, new: int) -> None:
    cover.links[cell, 0 if cover.links[cell, 0] == old else 1] = new


@kernel
def next_cell(cover: Cover, cell: int, previous: int) -> int:
    """Return the cell's neighbour along its path that is not `previous`."""
    following: int = cover.links[cell, 0] ^ cover.links[cell, 1] ^ previous
    return following
