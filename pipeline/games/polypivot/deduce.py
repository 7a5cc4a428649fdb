"""Our own solver: rules out placements by reasoning alone, with no guess.

A piece *claims* a cell once it is certain to cover it. That rules out its placements without the cell, and
all other pieces' placements with it. The two strengths differ only in what makes a claim:

- simple: the piece has one placement left, or the cell has;
- strong: all the piece's placements cover the cell, or no other piece reaches it.

Every step keeps every tiling, so when each piece has one placement left there is no second tiling.
"""

from collections.abc import Sequence
from math import prod
from typing import Annotated

import numpy as np

from pipeline.games.grid import Size
from pipeline.games.polypivot.poses import NONE, Reach
from pipeline.games.polypivot.puzzle import MAX_PIECES, MAX_SIDE
from pipeline.kernels import Ints, blank, entry_kernel, kernel

MAX_AREA = MAX_SIDE * MAX_SIDE


class Deduction:
    area: int
    pieces: int
    strong: int
    first_row: Annotated[Ints, MAX_PIECES + 1]  # of each piece in the table of placements
    left: Annotated[Ints, MAX_PIECES]  # placements not ruled out
    claims: Annotated[Ints, MAX_PIECES]
    claimant: Annotated[Ints, MAX_AREA]
    ways: Annotated[Ints, MAX_AREA]  # placements left that cover the cell
    own_ways: Annotated[Ints, MAX_AREA]  # those of the piece in hand


def deduce(size: Size, pieces: Sequence[Reach], *, strong: bool) -> list[int] | None:
    """Each piece's only possible placement, or None if these rules don't get that far."""
    state = blank(Deduction)
    state.area, state.pieces, state.strong = size.area, len(pieces), strong
    first_row = np.cumsum([0, *(len(piece.placements) for piece in pieces)])
    state.first_row[: len(first_row)] = first_row
    state.claimant[:] = NONE
    table = np.concatenate([piece.placements for piece in pieces])
    possible = np.ones(len(table), np.int64)
    if not narrow(state, table, possible):
        return None
    chosen: list[int] = (np.flatnonzero(possible) - first_row[:-1]).tolist()
    return chosen


def choice_bits(pieces: Sequence[Reach]) -> int:
    return prod(len(piece.placements) for piece in pieces).bit_length()


@entry_kernel
def narrow(state: Deduction, table: Ints, possible: Ints) -> bool:
    new_claims = 1
    while new_claims:
        for cell in range(state.area):
            state.ways[cell] = 0
        for piece in range(state.pieces):
            rule_out(state, table, possible, piece)
            count_ways(state, table, possible, piece, state.ways)
        new_claims = 0
        for piece in range(state.pieces):
            new_claims += claim(state, table, possible, piece)
    settled = 0
    for piece in range(state.pieces):
        settled += state.left[piece] == 1
    return settled == state.pieces


@kernel
def rule_out(state: Deduction, table: Ints, possible: Ints, piece: int) -> None:
    state.left[piece] = 0
    for row in range(state.first_row[piece], state.first_row[piece + 1]):
        if possible[row]:
            own = others = 0
            for cell in table[row]:
                if cell == NONE:
                    break
                own += state.claimant[cell] == piece
                others += state.claimant[cell] != piece and state.claimant[cell] != NONE
            possible[row] = own == state.claims[piece] and not others
            state.left[piece] += possible[row]


@kernel
def count_ways(state: Deduction, table: Ints, possible: Ints, piece: int, ways: Ints) -> None:
    for row in range(state.first_row[piece], state.first_row[piece + 1]):
        if possible[row]:
            for cell in table[row]:
                if cell == NONE:
                    break
                ways[cell] += 1


@kernel
def claim(state: Deduction, table: Ints, possible: Ints, piece: int) -> int:
    """Returns how many cells the piece newly claims."""
    count_ways(state, table, possible, piece, state.own_ways)
    new_claims = 0
    for cell in range(state.area):
        own, state.own_ways[cell] = state.own_ways[cell], 0
        certain = own == state.left[piece] or own == state.ways[cell]
        if own and certain and (state.strong or own == 1) and state.claimant[cell] == NONE:
            state.claimant[cell] = piece
            new_claims += 1
    state.claims[piece] += new_claims
    return new_claims
