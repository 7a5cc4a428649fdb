"""An *attempt* at a board works one slice at a time, so that several can take turns and any can be dropped.

It yields the nodes of each slice. It returns two solutions if there are several, else all there are, or None
if its method can't settle the board. No clock decides whose turn it is, so a board always gets one answer.
"""

from collections.abc import Callable, Generator, Iterable

from pipeline.games.numberlink.board import Solution

Attempt = Generator[int, None, list[Solution] | None]
GiveUp = Callable[[int], bool]  # asked between slices, with the nodes so far

NODES_PER_SLICE = 20_000


def race(attempts: Iterable[Attempt], bias: int = 1) -> Attempt:
    """The first answer of any of them. Each gets `bias` times the nodes of the one after it."""
    weights = {attempt: bias**rank for rank, attempt in enumerate(attempts)}
    due = {attempt: weight * NODES_PER_SLICE for attempt, weight in weights.items()}
    while due:
        attempt = min(due, key=due.__getitem__)
        try:
            nodes = next(attempt)
        except StopIteration as end:
            found: list[Solution] | None = end.value
            if found is not None:
                return found
            del due[attempt]
        else:
            due[attempt] += weights[attempt] * nodes
            yield nodes
    return None


def finish(attempt: Attempt, give_up: GiveUp) -> list[Solution] | None:
    nodes = 0
    try:
        while not give_up(nodes):
            nodes += next(attempt)
    except StopIteration as end:
        found: list[Solution] | None = end.value
        return found
    return None
