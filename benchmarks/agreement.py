"""Checks that the sweep and CP-SAT agree on the generator's candidates, before any filter is applied.

    python -m benchmarks.agreement [--count N]

CP-SAT gets only the plain rules, so this also tests the sweep's reasoning about canonical solutions.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks import markdown
from pipeline.games.grid import Size
from pipeline.games.kernels import entry_kernel
from pipeline.games.numberlink import rules
from pipeline.games.numberlink.board import Board, Solution
from pipeline.games.numberlink.generators import cover
from pipeline.games.numberlink.generators.cover import Cover, cut, lay_hamiltonian_path, repair
from pipeline.games.numberlink.generators.sizes import repair_moves
from pipeline.games.numberlink.solvers import cpsat_strict, own_engine, sweep
from pipeline.games.numberlink.solvers.own_engine import SIDES, new_sweep
from pipeline.games.proof import PROVED
from pipeline.games.rng import Rng, seeded

# How many of every 50 boards have each side length. Large boards get fewer, because CP-SAT is slow on them.
SHARES = {6: 10, 7: 9, 8: 9, 9: 7, 10: 7, 11: 4, 12: 4}
UNREPAIRED_ONE_IN = 7


@entry_kernel
def _draw(paths: Cover, rng: Rng, pairs: int, moves: int) -> None:
    lay_hamiltonian_path(paths, rng)
    cut(paths, rng, pairs)
    repair(paths, rng, moves)


def candidates() -> Iterator[tuple[Board, Solution]]:
    """Yield boards for ever. The sizes take turns, so that even a short run covers all of them."""
    sides = [side for turn in range(max(SHARES.values())) for side, share in SHARES.items() if turn < share]
    for number, side in enumerate(cycle(sides)):
        size = Size(side, side)
        paths, pairs = cover.empty_cover(size), size.area // 10 + number % 3 + 1
        moves = repair_moves(size) if (number + 1) % UNREPAIRED_ONE_IN else 0
        _draw(paths, seeded("agreement", number), pairs, moves)
        solution = cover.paths_of(paths)
        yield Board(size, tuple((path[0], path[-1]) for path in solution)), solution


def agreed_strict(board: Board, solution: Solution) -> bool:
    """Return whether the board is strict. Exit unless CP-SAT and the sweeps from all four sides agree."""
    result = cpsat_strict.prove_strict(board, solution)
    strict = result == PROVED
    verdicts = {sweep.prove_strict(new_sweep(board, side), own_engine.MAX_PROOF_NODES) for side in SIDES}
    found = own_engine.solutions(board, "free", own_engine.out_of_nodes) or []
    if (
        result.status == "unproved"
        or verdicts != {sweep.STRICT if strict else sweep.NOT_STRICT}
        or (found != [solution] if strict else len(found) != 2 or found[0] == found[1])
        or any(rules.fault(board, paths, "free") for paths in found)
    ):
        raise SystemExit(f"No agreement on {board}: CP-SAT gives {result}, the sweep {verdicts} and {found}")
    return strict


def tally(count: int) -> Counter[tuple[Size, bool]]:
    return Counter((board.size, agreed_strict(board, paths)) for board, paths in islice(candidates(), count))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--count", type=int, default=10_000)
    agreed = tally(parser.parse_args().count)
    sizes = sorted({size for size, _ in agreed})
    rows = ([str(size), str(agreed[size, True]), str(agreed[size, False])] for size in sizes)
    print(markdown(["Size", "Agreed strict", "Agreed not strict"], rows))
