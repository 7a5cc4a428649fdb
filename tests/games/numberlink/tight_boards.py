"""Random boards that are filled by paths that never run alongside themselves.

Many of these boards are strict, and the others have a second solution that is hard to see. So they find
mistakes in a solver's pruning that boards with scattered clues do not.
"""

from hypothesis import strategies as st

from pipeline.games.grid import Size
from pipeline.games.numberlink.board import Board


def tight_board(random, size, pairs):
    """Return a board with about this many pairs, and a solution that fills it. Some cells are blocked."""
    neighbours = {cell: [*size.neighbours(cell)] for cell in size.cells()}
    holes = random.sample(size.cells(), random.choice([0, 0, 1, size.area // 8]))
    paths = [[cell] for cell in size.cells() if cell not in holes]
    path_at = {path[0]: path for path in paths}
    for _ in range(10 * size.area):
        # One end of a path takes over the path beside it, or a part of it.
        path = random.choice(paths)
        path.reverse()
        target = random.choice(neighbours[path[-1]])
        other = path_at.get(target, path)
        if other is path:
            continue
        other.reverse()
        left = other.index(target)
        taken = other[left:]
        sides_shared = sum(path_at.get(near) is path for cell in taken for near in neighbours[cell])
        if sides_shared == 1 and (left > 1 or (left == 0 and len(paths) > pairs)):
            del other[left:]
            path += taken
            path_at |= dict.fromkeys(taken, path)
            paths = [path for path in paths if path]
    solution = [path for path in paths if len(path) > 1]
    blocked = frozenset(size.cells()).difference(*solution)
    return Board(size, tuple((path[0], path[-1]) for path in solution), blocked), solution


@st.composite
def tight_boards(draw):
    """Boards that are small enough for a brute force, each with its solution."""
    random = draw(st.randoms(use_true_random=True))
    size = Size(random.randint(3, 5), random.randint(3, 5))
    return tight_board(random, size, size.area // 7 + random.randint(0, 1))
