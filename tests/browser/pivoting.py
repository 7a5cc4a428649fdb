"""Finds PolyPivot positions for a test, and measures what the screen shows of them."""

from itertools import product

GOAL = "Tap a screw to turn its piece. Fill the frame, with no overlaps. Learn to play"  # before a first win
MORE_TOOLS = ("previews", "reach", "select", "cycle", "zoom", "back")


def tool(player, name):
    """A button under the board. If it is in the other row, this presses More or Back first."""
    row = player.page.locator("#game-tools")
    switch = row.locator('[data-tool="more"]' if name in MORE_TOOLS else '[data-tool="back"]')
    if switch.count():
        switch.dispatch_event("click")
    return row.locator(f'[data-tool="{name}"]')


def is_inside(puzzle, cell):
    return 0 <= cell[0] < puzzle["width"] and 0 <= cell[1] < puzzle["height"]


def turned(cell, screw, turn):
    return (screw[0] - turn * (cell[1] - screw[1]), screw[1] + turn * (cell[0] - screw[0]))


def walker(puzzle):
    """A piece with both screws in the frame: its index, A and B."""
    return next(
        (index, *map(tuple, piece["pivots"]))
        for index, piece in enumerate(puzzle["pieces"])
        if sum(is_inside(puzzle, pivot) for pivot in piece["pivots"]) == 2
    )


def first_moves(puzzle):
    """Each legal move from the start, with where it takes the piece's cells and its other screw, if any."""
    for index, piece in enumerate(puzzle["pieces"]):
        for (pivot, screw), turn in product(enumerate(piece["pivots"]), (1, -1)):
            if is_inside(puzzle, screw):
                others = [turned(cell, screw, turn) for cell in piece["pivots"] if cell != screw]
                yield (index, pivot, turn), [turned(cell, screw, turn) for cell in piece["cells"]], others


def screws_swung_outside(puzzle):
    for move, _, screws in first_moves(puzzle):
        yield from ((move, cell) for cell in screws if not is_inside(puzzle, cell))


def screws_swung_onto_another(puzzle):
    taken = [tuple(cell) for piece in puzzle["pieces"] for cell in piece["pivots"] if is_inside(puzzle, cell)]
    for move, _, screws in first_moves(puzzle):
        yield from ((move, cell) for cell in screws if cell in taken)


def swings_past_the_margin(puzzle):
    return (move for move, cells, _ in first_moves(puzzle) if min(x for x, _ in cells) < -2)


def pieces_under_screws(puzzle):
    screws = [pivot for piece in puzzle["pieces"] for pivot in piece["pivots"]]
    return (piece["cells"] for piece in puzzle["pieces"] if all(cell in screws for cell in piece["cells"]))


def view(player):
    """Where the frame is on the screen."""
    return player.stage.locator(".ground").bounding_box()


def is_in_view(player, piece):
    stage, box = player.stage.bounding_box(), player.stage.locator(".body").nth(piece).bounding_box()
    slack = view(player)["width"] / player.puzzle()["width"] / 2
    return all(
        stage[at] - slack <= box[at] and box[at] + box[size] <= stage[at] + stage[size] + slack
        for at, size in [("x", "width"), ("y", "height")]
    )


def pinned(player):
    """The pinned pieces, according to the labels that a screen reader gets."""
    screws = player.stage.locator('[data-pivot="0"][aria-label*="Pinned."]')
    pieces = screws.evaluate_all("screws => screws.map(screw => Number(screw.dataset.piece))")
    assert player.stage.locator(".settled path").count() == len(pieces)
    return pieces


def pin(player, piece):
    player.screw(piece, 0).focus()
    player.page.keyboard.press("f")


def as_set(cells):
    return frozenset(map(tuple, cells))


def after(pose, pivot, turn):
    return tuple(tuple(turned(cell, pose[1][pivot], turn) for cell in part) for part in pose)


def as_pose(piece):
    return tuple(map(tuple, piece["cells"])), tuple(map(tuple, piece["pivots"]))


def start_poses(puzzle):
    return [as_pose(piece) for piece in puzzle["pieces"]]


def distances(puzzle, start):
    """The fewest turns to each set of cells that a piece can cover, by breadth-first search."""
    seen, level, turns, found = {start}, {start}, 0, {}
    while level:
        found = dict.fromkeys((frozenset(cells) for cells, _ in level), turns) | found
        level = {
            after(pose, pivot, turn)
            for pose in level
            for pivot, screw in enumerate(pose[1])
            if is_inside(puzzle, screw)
            for turn in (1, -1)
        } - seen
        seen |= level
        turns += 1
    return found


def homes(puzzle):
    poses = start_poses(puzzle)
    for piece, pivot, turn in puzzle["solution"]:
        poses[piece] = after(poses[piece], pivot, turn)
    return [as_set(cells) for cells, _ in poses]
