"""Compares the CPU time of our own engine and semiexp/numlin on a file of boards, under the rule `free`.

    python -m benchmarks.checker --corpus FILE --peer PROGRAM

PROGRAM must ask numlin's v1 solver for two solutions. It reads one board from each line of standard input:
the width, the height, and then the cells in reading order, with 0 for an empty cell. For each board it prints
`unique`, `multiple` or `none`.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple

from benchmarks import Row, results_table
from pipeline.errors import BadInput
from pipeline.games.grid import Size, by_area
from pipeline.games.numberlink.board import Board
from pipeline.games.numberlink.reading.sources import read_source
from pipeline.games.numberlink.solvers import own_engine

LARGEST_COMPARED = Size(15, 15).area
SECONDS, SECONDS_IF_LARGER = 5, 60  # for one board and one program
SHORTEST_TIMING = 0.1  # Both programs solve a faster board repeatedly, to get a stable time.


class Timing(NamedTuple):
    verdict: str | None  # None if the time ran out
    seconds: float


class Result(NamedTuple):
    size: Size
    ours: Timing
    peers: Timing | None


def checker_rows(corpus: Path | None, peer: Path | None) -> Iterator[Row]:
    if corpus is None or not corpus.is_file():
        yield Row("Our engine against numlin", "not measured: no file of boards")
        return
    if peer is None or not (peer.is_file() and os.access(peer, os.X_OK)):
        peer = None
        yield Row("Our engine against numlin", "not measured: no numlin program")
    results = list(_results(corpus, peer))
    compared = [result for result in results if result.size.area <= LARGEST_COMPARED]
    larger = [result for result in results if result.size.area > LARGEST_COMPARED]
    for size in sorted({result.size for result in compared if peer}, key=by_area):
        yield _ratio([result for result in compared if result.size == size])
    if compared:
        yield _small_boards_solved(compared)
    for size in sorted({result.size for result in larger}, key=by_area):
        yield _large_boards_solved([result for result in larger if result.size == size])


def _results(corpus: Path, peer: Path | None) -> Iterator[Result]:
    own_engine.load_kernels("free")
    startup = median(_run_peer(peer, "", SECONDS).seconds for _ in range(21)) if peer else 0
    for name, grid in read_source(str(corpus)):
        if isinstance(grid, BadInput):
            raise SystemExit(str(grid))
        print(f"Timing: {name}", file=sys.stderr, flush=True)
        board = grid.board
        limit = SECONDS if board.size.area <= LARGEST_COMPARED else SECONDS_IF_LARGER
        ours = _timed(partial(_time_ours, board, limit))
        peers = _timed(partial(_time_peer, board, limit, peer, startup)) if peer else None
        if peers and peers.verdict and ours.verdict and peers.verdict != ours.verdict:
            raise SystemExit(f"{name}: we say {ours.verdict}, and numlin says {peers.verdict}")
        yield Result(board.size, ours, peers)


def _timed(solve: Callable[[int], Timing]) -> Timing:
    repeats = 1
    while (total := solve(repeats)).seconds < SHORTEST_TIMING:
        repeats *= 4
    return Timing(total.verdict, total.seconds / repeats)


def _time_ours(board: Board, limit: int, repeats: int) -> Timing:
    start = time.process_time()
    for _ in range(repeats):
        found = own_engine.solutions(board, "free", lambda _: time.process_time() - start > limit)
    verdict = None if found is None else ("none", "unique", "multiple")[len(found)]
    return Timing(verdict, time.process_time() - start)


def _time_peer(board: Board, limit: int, peer: Path, startup: float, repeats: int) -> Timing:
    numbers = {cell: number for number, pair in enumerate(board.pairs, 1) for cell in pair}
    line = " ".join(map(str, [*board.size, *(numbers.get(cell, 0) for cell in board.size.cells())]))
    verdict, seconds = _run_peer(peer, f"{line}\n" * repeats, limit)
    return Timing(verdict, seconds - startup)


def _run_peer(peer: Path, text: str, limit: int) -> Timing:
    """Run the peer with a limit on CPU time, so that a busy machine does not count against it."""
    cutoff = limit * 3 // 2  # The system can enforce the limit before the reported CPU time reaches it.
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = subprocess.run(
        [peer.absolute()],
        input=text,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (cutoff, cutoff)),
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    if seconds > limit:
        return Timing(None, limit)
    if run.returncode or (text and not run.stdout.strip()):
        raise SystemExit(f"{peer} gave no verdict (exit code {run.returncode}):\n{run.stderr}")
    return Timing(run.stdout.partition("\n")[0].strip(), seconds)


def _ratio(results: list[Result]) -> Row:
    """Compare the mean times. A board that a program did not solve counts with the time that it was given."""
    ours = 1000 * geometric_mean(result.ours.seconds for result in results)
    peers = 1000 * geometric_mean(result.peers.seconds for result in results if result.peers)
    what = f"{len(results)} boards of {results[0].size}, geometric mean"
    return Row(what, f"{ours:.2f} ms against numlin's {peers:.2f} ms ({peers / ours:.1f}x)")


def _small_boards_solved(results: list[Result]) -> Row:
    settled = sum(result.ours.verdict is not None and result.ours.seconds <= SECONDS for result in results)
    measured = f"{settled} (the slowest took {max(result.ours.seconds for result in results):.2f} s)"
    return Row(f"Of {len(results)} boards up to 15x15, solved within {SECONDS} s each", measured)


def _large_boards_solved(results: list[Result]) -> Row:
    def summary(timings: list[Timing]) -> str:
        seconds = ", ".join(f"{timing.seconds:.2f} s" if timing.verdict else "no" for timing in timings)
        return f"{sum(timing.verdict is not None for timing in timings)} ({seconds})"

    peers = [result.peers for result in results if result.peers]
    measured = summary([result.ours for result in results]) + (f"; numlin {summary(peers)}" if peers else "")
    what = f"Of {len(results)} boards of {results[0].size}, solved within {SECONDS_IF_LARGER} s each"
    return Row(what, measured)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--corpus", type=Path, metavar="FILE")
    parser.add_argument("--peer", type=Path, metavar="PROGRAM")
    options = parser.parse_args()
    print(results_table(checker_rows(options.corpus, options.peer)))
