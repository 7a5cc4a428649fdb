"""How long work tells of itself. This version is silent; the command line has ones that print."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


class Progress:
    def note(self, message: str) -> None:
        """Something that the operator should know."""

    def track(self, items: Iterable[Item], activity: str, total: int) -> Iterator[Item]:
        return iter(items)
