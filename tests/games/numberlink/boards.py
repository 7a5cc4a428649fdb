"""Boards drawn in ASCII, random boards, and a brute-force solver to check the real solvers against."""

from hypothesis import strategies as st

from pipeline.games.grid import Size, reading_order
from pipeline.games.numberlink.board import Board, fingerprint
from pipeline.games.numberlink.puzzle import NumberlinkMetrics, NumberlinkPuzzle
from pipeline.games.puzzle import Proof


def drawn(text):
    rows = text.split()
    size, ends = Size(len(rows[0]), len(rows)), {}
    for x, y in size.cells():
        if rows[y][x] not in ".#":
            ends.setdefault(rows[y][x], []).append((x, y))
    return Board(
        size,
        tuple(map(tuple, ends.values())),
        frozenset((x, y) for x, y in size.cells() if rows[y][x] == "#"),
    )


# Each has exactly two solutions under every rule. Both fill the board, and neither has a touch.
AMBIGUOUS = ("...A .BC. .BA. ...C", "C.... .B#A. .CA.. B....")


def all_solutions(board, rule):
    """Return every solution, by trying every route for each pair in turn."""

    def joinings(done, path, used):
        if path[-1] == board.pairs[len(done)][1]:
            done = [*done, path]
            if len(done) < len(board.pairs):
                yield from joinings(done, [board.pairs[len(done)][0]], used)
            elif rule == "free" or len(used) == board.size.area:
                yield done
            return
        for cell in board.size.neighbours(path[-1]):
            if cell not in used or cell == board.pairs[len(done)][1]:
                yield from joinings(done, [*path, cell], used | {cell})

    found = joinings([], [board.pairs[0][0]], board.blocked.union(*board.pairs))
    return [paths for paths in found if rule != "no-touch" or not any(map(touches_itself, paths))]


def touches_itself(path):
    return sum(abs(x - u) + abs(y - v) == 1 for x, y in path for u, v in path) > 2 * (len(path) - 1)


def claimed(board, solution, claim="unique-cover"):
    """Return a puzzle that makes this claim, whether or not it is true."""
    return NumberlinkPuzzle(
        id=f"numberlink-{board.size}-easy-{fingerprint(board)}",
        fingerprint=fingerprint(board),
        width=board.size.width,
        height=board.size.height,
        difficulty="easy",
        seed="drawn",
        generator=0,
        proof=Proof(claim=claim, checked_by=()),
        pairs=board.pairs,
        blocked=tuple(sorted(board.blocked, key=reading_order)),
        solution=tuple(map(tuple, solution)),
        metrics=NumberlinkMetrics(forced_moves=0, branches=0, first_branch_depth=0, nodes=0, turns=0),
    )


def with_pairs(size, ends):
    pairs = [tuple(sorted(pair, key=reading_order)) for pair in zip(ends[::2], ends[1::2], strict=True)]
    return Board(size, tuple(sorted(pairs, key=lambda pair: reading_order(pair[0]))))


@st.composite
def scattered_boards(draw, widest=5, tallest=4, most_pairs=4):
    """Boards with clues in random cells. Most have no solution that fills the board."""
    size = Size(draw(st.integers(2, widest)), draw(st.integers(1, tallest)))
    pairs = draw(st.integers(1, min(most_pairs, size.area // 2)))
    return with_pairs(size, draw(st.randoms(use_true_random=True)).sample(size.cells(), 2 * pairs))


@st.composite
def solvable_boards(draw):
    """Boards whose clues are the ends of random walks, which often fill the board."""
    size, random = (
        Size(draw(st.integers(3, 5)), draw(st.integers(3, 4))),
        draw(st.randoms(use_true_random=True)),
    )
    free, ends = size.cells(), []
    while free:
        walk = [free.pop(0)]
        while options := [cell for cell in size.neighbours(walk[-1]) if cell in free]:
            walk.append(random.choice(options))
            free.remove(walk[-1])
        ends += [walk[0], walk[-1]] if len(walk) > 1 else []
    return with_pairs(size, ends)


@st.composite
def boards_with_holes(draw):
    """Random walks around blocked cells. Some walks lose their pair, and become empty or blocked cells."""
    random = draw(st.randoms(use_true_random=True))
    size = Size(random.randint(2, 6), random.randint(3, 4))
    blocked = set(random.sample(size.cells(), random.randint(0, size.area // 5)))
    free, ends = [cell for cell in size.cells() if cell not in blocked], []
    while free:
        walk = [free.pop(random.randrange(len(free)))]
        while options := [cell for cell in size.neighbours(walk[-1]) if cell in free]:
            walk.append(random.choice(options))
            free.remove(walk[-1])
            if random.random() < 0.1:
                break
        if len(walk) > 1 and (not ends or random.random() < 0.9):
            ends += [walk[0], walk[-1]]
        elif random.random() < 0.7:
            blocked.update(walk)
    return with_pairs(size, ends)._replace(blocked=frozenset(blocked))


def pair_range(settings):
    return (settings.pairs,) * 2 if isinstance(settings.pairs, int) else settings.pairs
