"""Finds or makes Numberlink boards, paths and cells that suit a test."""

import json

from tests.browser.built import TODAY

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def lines_in(text):
    """Reads lines such as `03UUR`: the x and y of the first cell, and then the steps."""
    lines = []
    for x, y, *steps in text.split():
        lines.append([[int(x), int(y)]])
        for dx, dy in (STEPS["RDLU".index(step)] for step in steps):
            lines[-1].append([lines[-1][-1][0] + dx, lines[-1][-1][1] + dy])
    return lines


def open_solution(player, solution, folder="", **fields):
    """Opens the board that has this solution, in place of today's pack."""
    name = f"packs/numberlink/{TODAY}.json"
    pack = json.loads((player.host.sites["/"] / name).read_text())
    width, height = (1 + max(cell[axis] for path in solution for cell in path) for axis in (0, 1))
    puzzle = pack["puzzles"][0] | {"id": f"numberlink-{TODAY}-{width}x{height}-easy", "solution": solution}
    puzzle |= {"width": width, "height": height, "pairs": [[path[0], path[-1]] for path in solution]} | fields
    pack |= {"puzzles": [puzzle]}
    player.host.replaced[name] = json.dumps(pack).encode()
    player.go(f"{folder}numberlink/?size={width}x{height}&difficulty=easy")
    player.expect_state("playing")


def cells_of(path, number):
    return {tuple(cell): number for cell in path}


def longest_path(puzzle):
    path = max(puzzle["solution"], key=len)
    return path, puzzle["solution"].index(path) + 1


def is_free(puzzle, cell):
    inside = 0 <= cell[0] < puzzle["width"] and 0 <= cell[1] < puzzle["height"]
    return inside and not any(cell in ends for ends in puzzle["pairs"])


def straight_runs(puzzle):
    """Five cells down from an end."""
    for x, y in (end for ends in puzzle["pairs"] for end in ends):
        run = [[x, y + step] for step in range(5)]
        if all(is_free(puzzle, cell) for cell in run[1:]):
            yield run


def wrong_first_steps(puzzle):
    for path in puzzle["solution"]:
        for dx, dy in STEPS:
            cell = [path[0][0] + dx, path[0][1] + dy]
            if is_free(puzzle, cell) and cell not in path:
                yield puzzle, path, cell


def short_cuts(puzzle):
    """The solution with one path that skips a loop of itself."""
    for pair, path in enumerate(puzzle["solution"]):
        for start, (x, y) in enumerate(path):
            for end in range(start + 3, len(path)):
                if (path[end][0] - x, path[end][1] - y) in STEPS:
                    paths = [*puzzle["solution"]]
                    paths[pair] = path[: start + 1] + path[end:]
                    yield paths, end - start - 1


def other_ways_in(puzzle):
    """A path, and a cell beside its last number that it doesn't use."""
    for number, path in enumerate(puzzle["solution"], 1):
        for dx, dy in STEPS:
            cell = [path[-1][0] + dx, path[-1][1] + dy]
            if len(path) > 4 and is_free(puzzle, cell) and cell not in path:
                yield path, number, cell
