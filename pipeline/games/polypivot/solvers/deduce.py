"""Our own solver: rules out placements by reasoning alone, with no guess.

A piece *claims* a cell once it is certain to cover it. That rules out its placements without the cell, and
all other pieces' placements with it. The two strengths differ only in what makes a claim:

- simple: the piece has one placement left, or the cell has;
- strong: all the piece's placements cover the cell, or no other piece reaches it.

Every step keeps every tiling, so when each piece has one placement left there is no second tiling.
Sets of cells are words of bits, as placements are.
"""

from collections.abc import Sequence
from math import prod
from typing import Annotated

import numpy as np

from pipeline.games.kernels import Ints, blank, entry_kernel, kernel
from pipeline.games.polypivot.puzzle import MAX_PIECES
from pipeline.games.polypivot.solvers.poses import MAX_WORDS, Reach


class Deduction:
    first_row: Annotated[Ints, MAX_PIECES]  # of each piece in the table of placements
    left: Annotated[Ints, MAX_PIECES]  # placements not ruled out, which are kept at the top of its rows
    in_some: Annotated[Ints, MAX_PIECES, MAX_WORDS]  # the cells that are in any of those
    in_several: Annotated[Ints, MAX_PIECES, MAX_WORDS]
    in_all: Annotated[Ints, MAX_PIECES, MAX_WORDS]
    claims: Annotated[Ints, MAX_PIECES, MAX_WORDS]
    claimed: Annotated[Ints, MAX_WORDS]  # by any piece


def deduce(pieces: Sequence[Reach], *, strong: bool) -> Ints | None:
    """Each piece's only possible placement, one a row, or None if these rules don't get that far."""
    placements = [piece.placements for piece in pieces]
    table, counts = np.concatenate(placements), np.array(list(map(len, placements)), np.int64)
    if not narrow(blank(Deduction), table, counts, strong):
        return None
    homes: Ints = table[counts.cumsum() - counts]
    return homes


def choice_bits(pieces: Sequence[Reach]) -> int:
    return prod(len(piece.placements) for piece in pieces).bit_length()


@entry_kernel
def narrow(state: Deduction, table: Ints, counts: Ints, strong: bool) -> bool:
    pieces, words, rows = len(counts), table.shape[1], 0
    for piece in range(pieces):
        state.first_row[piece], state.left[piece] = rows, counts[piece]
        rows += counts[piece]
        survey(state, table, piece)
    narrowing = True
    while narrowing:
        narrowing = False
        for word in range(words):
            claim(state, pieces, word, strong)
        for piece in range(pieces):
            if not respects_claims(state, piece, words, state.in_some[piece], state.in_all[piece]):
                narrowing |= rule_out(state, table, piece)
                survey(state, table, piece)
    settled = 0
    for piece in range(pieces):
        settled += state.left[piece] == 1
    return settled == pieces


@kernel
def survey(state: Deduction, table: Ints, piece: int) -> None:
    for word in range(table.shape[1]):
        in_some, in_several, in_all = 0, 0, -1
        for row in range(state.first_row[piece], state.first_row[piece] + state.left[piece]):
            in_several |= in_some & table[row, word]
            in_some |= table[row, word]
            in_all &= table[row, word]
        state.in_some[piece, word], state.in_several[piece, word] = in_some, in_several
        state.in_all[piece, word] = in_all & in_some


@kernel
def claim(state: Deduction, pieces: int, word: int, strong: bool) -> None:
    reached = contested = 0
    for piece in range(pieces):
        contested |= reached & state.in_some[piece, word]
        contested |= 0 if strong else state.in_several[piece, word]
        reached |= state.in_some[piece, word]
    for piece in range(pieces):
        certain = state.in_some[piece, word] & ~contested
        if strong or state.left[piece] == 1:
            certain |= state.in_all[piece, word]
        state.claims[piece, word] |= certain & ~state.claimed[word]
        state.claimed[word] |= certain


@kernel
def rule_out(state: Deduction, table: Ints, piece: int) -> bool:
    """Returns whether any placement went."""
    first, before, words = state.first_row[piece], state.left[piece], table.shape[1]
    kept = 0
    for row in range(first, first + before):
        for word in range(words):
            table[first + kept, word] = table[row, word]
        kept += respects_claims(state, piece, words, table[row], table[row])
    state.left[piece] = kept
    return bool(kept < before)


@kernel
def respects_claims(state: Deduction, piece: int, words: int, may_cover: Ints, must_cover: Ints) -> bool:
    """Whether the piece is sure to keep off the others' cells, and to cover its own."""
    clashes = 0
    for word in range(words):
        own = state.claims[piece, word]
        clashes |= (may_cover[word] & state.claimed[word] & ~own) | (own & ~must_cover[word])
    return clashes == 0
