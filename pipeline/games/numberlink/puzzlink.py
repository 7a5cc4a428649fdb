"""puzz.link URLs. The body lists the cells in reading order: numbers in hex, and runs of blanks as g to z."""

import re
from collections.abc import Mapping

from pipeline.games.grid import Cell, Size

LONGEST_RUN = 20
LARGEST_NUMBER = 255
URL = re.compile(r"(?:https?://)?(?:www\.)?(?:puzz\.link|pzv\.jp)/\S*", re.IGNORECASE)
PARTS = re.compile(r"\?(\w+)/(?:v:\w*/)?([0-9]{1,6})/([0-9]{1,6})/([^/]*)/?$")
TOKEN = re.compile(r"(?P<run>[g-z])|(?P<number>[0-9a-f]|-[0-9a-f]{2})|(?P<other>.)")


def encode(size: Size, numbers: Mapping[Cell, int], *, needs_cover: bool) -> str:
    def written(cell: Cell) -> str:
        number = numbers.get(cell)
        return " " if number is None else f"{number:x}" if number < 16 else f"-{number:02x}"

    if max(numbers.values()) > LARGEST_NUMBER:
        raise ValueError(f"a puzz.link URL holds at most {LARGEST_NUMBER} pairs")
    cells = "".join(map(written, size.cells()))
    body = re.sub(f" {{1,{LONGEST_RUN}}}", lambda run: chr(ord("f") + len(run[0])), cells)
    return f"https://puzz.link/p?{'arukone' if needs_cover else 'numlin'}/{size.width}/{size.height}/{body}"


def decode(url: str) -> tuple[Size, dict[Cell, int]]:
    parts = PARTS.search(url)
    if not parts:
        raise ValueError("a puzz.link URL ends in ?numlin/WIDTH/HEIGHT/BODY")
    if parts[1].removesuffix("_edit") not in ("numlin", "numberlink", "arukone"):
        raise ValueError(f"this URL is of the game {parts[1]!r}, not numlin or arukone")
    size, numbers, place = Size(int(parts[2]), int(parts[3])), {}, 0
    for token in TOKEN.finditer(parts[4]):
        if token["other"]:
            raise ValueError(f"the URL's body has {token[0]!r} at character {token.start() + 1}")
        if place >= size.area:
            raise ValueError(f"the URL's body has more cells than a {size} board")
        if token["number"]:
            numbers[place % size.width, place // size.width] = int(token[0].lstrip("-"), 16)
        place += ord(token[0]) - ord("f") if token["run"] else 1
    return size, numbers
