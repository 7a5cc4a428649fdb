"""The pictures that teach the game in a book. The tests check each picture against the grader.

In the diagrams below, `*` after a cell shades it. These marks can stand between two cells:

    - |   a line from an earlier step
    = !   a line that this step finds
    x     a line that is ruled out
    ?     a line that a what-if tries
"""

from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from pipeline.games.drawing import Figure, Guide, Patch, Shape, Stroke, centre
from pipeline.games.grid import Cell, Size
from pipeline.games.numberlink.writing import clues, grid_lines, line

EXAMPLE = {
    "start": """
        1  .  .  1  2

        .  3  4  2  .

        3  5  .  .  4

        .  .  6  .  6

        .  .  5  .  .
    """,
    "corners": """
        1  .  . =1* 2*
                    !
        .  3  4  2  .

        3  5  .  .  4

        .  .  6  .  6
        !           !
        .*=.  5  . =.*
    """,
    "onwards": """
        1  . =.*-1  2
                    |
        .  3  4* 2 =.*
              !
        3  5  .  . =4*

        .  .  6  .  6
        |        !  |
        . -. =5* .*-.
    """,
    "solved": """
        1 =. -. -1  2
                    |
        . =3  4  2 -.
        !     |
        3  5  . =. -4
           !
        . =.  6 =.  6
        |        |  |
        . -. -5  . -.
    """,
}
TECHNIQUES = {
    "count": """
        1*=.  .  .  2 =.*
                       !
        3* 4  .  .  1  .
        !
        .  3  4  2  .  .

        5  .  .  .  .  6

        .  7  .  5  7  .
        !              !
        .*=.  .  6  . =.*
    """,
    "reach": """
        1 -.  . -2  . -3
           |  |     |
        4  1  .  . -.  5
        |     |  |     |
        .  4  .  3  5  .
              |
        .* .* .  .  .  .
           x
        .*x6  7  .  6  .
           !
        2  .  .  .  .  7
    """,
    "no-touch": """
        1  .  . -. -1  2
                       |
        .  .  .  3  2 -.

        .  4  5  .  6 -.
                       |
        .  .  3  .  4  .
                       |
        5  .  .  .  .* .
                    x  |
        6 -.  .  . =. -.
    """,
    "what-if": """
        . -.  .  .  . -.
        |              |
        .  1  .  .  2  .

        .  .  3  1  .  .

        .  .  4  2 =.  .
                 ?     |
        .  5  .*?.  5  .
        |              |
        . -.  . ?4  3 -.
    """,
}
KINDS = {"-": "earlier", "|": "earlier", "=": "found", "!": "found", "x": "ruled out", "?": "tried"}


class Diagram(NamedTuple):
    size: Size
    numbers: dict[Cell, int]
    shaded: list[Cell]
    links: dict[tuple[Cell, Cell], str]  # Each value is one of KINDS.

    @classmethod
    def read(cls, text: str) -> "Diagram":
        rows = dedent(text).strip().splitlines()
        size = Size((len(rows[0]) + 2) // 3, (len(rows) + 1) // 2)
        at = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
        diagram = cls(size, {}, [], {})
        for x, y in size.cells():
            if at[3 * x, 2 * y].isdigit():
                diagram.numbers[x, y] = int(at[3 * x, 2 * y])
            if at.get((3 * x + 1, 2 * y)) == "*":
                diagram.shaded.append((x, y))
            for other, place in (((x + 1, y), (3 * x + 2, 2 * y)), ((x, y + 1), (3 * x, 2 * y + 1))):
                if kind := KINDS.get(at.get(place, "")):
                    diagram.links[(x, y), other] = kind
        return diagram

    def of_kind(self, kind: str) -> list[tuple[Cell, Cell]]:
        return [link for link, link_kind in self.links.items() if link_kind == kind]


def guide() -> Guide:
    example = [_figure(name, Diagram.read(text)) for name, text in EXAMPLE.items()]
    techniques = [_figure(name, Diagram.read(text)) for name, text in TECHNIQUES.items()]
    solved = Diagram.read(EXAMPLE["solved"])
    all_black = solved._replace(links=dict.fromkeys(solved.links, "found"))
    return Guide(example, techniques, _figure("solved", all_black))


def _figure(name: str, diagram: Diagram) -> Figure:
    shapes: list[Shape] = [Patch(cell, 0.82) for cell in diagram.shaded]
    shapes += grid_lines(diagram.size, 0.68)
    shapes += [line(link, 0.5) for link in diagram.of_kind("earlier")]
    shapes += [line(link, 0) for link in diagram.of_kind("found")]
    shapes += [dot for link in diagram.of_kind("tried") for dot in _dots(*link)]
    shapes += clues(diagram.numbers, large=False)
    shapes += [stroke for link in diagram.of_kind("ruled out") for stroke in _cross(*link)]
    # Only a strict claim rules out a path that runs alongside itself.
    return Figure(name, diagram.size, shapes, lambda puzzle: name == "no-touch" and puzzle.rule != "free")


def _dots(first: Cell, second: Cell) -> Iterator[Stroke]:
    (x, y), across, down = centre(first), second[0] - first[0], second[1] - first[1]
    for fraction in (0, 0.25, 0.5, 0.75, 1):
        yield Stroke(
            [(x + across * at, y + down * at) for at in (fraction - 0.005, fraction + 0.005)], 0.14, 0
        )


def _cross(first: Cell, second: Cell) -> Iterator[Stroke]:
    x, y = (first[0] + second[0] + 1) / 2, (first[1] + second[1] + 1) / 2
    for slant in (-0.16, 0.16):
        yield Stroke([(x - 0.16, y - slant), (x + 0.16, y + slant)], 0.09, 0)
