"""Measurements beside their targets, printed as Markdown."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    target: str
    measured: str
    met: bool


def markdown(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines) + "\n"


def _mark(row: Row) -> str:
    return "" if row.measured.startswith("not measured") else "met" if row.met else "**missed**"


def targets(rows: Iterable[Row]) -> str:
    cells = ([row.what, row.target, row.measured, _mark(row)] for row in rows)
    return markdown(["What", "Target", "Measured", ""], cells)
