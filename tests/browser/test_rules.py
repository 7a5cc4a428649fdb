"""The JavaScript rules, against the fixtures that the Python rules also pass."""

import json
from pathlib import Path

from tests.browser.built import TODAY, read_puzzles

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixtures(game):
    cases = json.loads((FIXTURES / f"{game}.json").read_text(encoding="utf-8"))
    assert cases
    return cases


def test_numberlink_names_the_same_faults(player):
    cases = fixtures("numberlink")
    player.go()
    check = "(rules, cases) => cases.map(board => [board.name, rules.fault(board, board.paths)])"
    assert player.call("games/numberlink/rules.js", check, cases) == [[c["name"], c["fault"]] for c in cases]


def test_polypivot_replays_to_the_same_end(player):
    cases = fixtures("polypivot")
    player.go()
    replay = """(rules, cases) => cases.map(board => {
        let end = rules.start(board);
        const illegal = board.moves.findIndex(move => {
            const next = rules.apply(board, end, move);
            end = next ?? end;
            return next === null;
        });
        const won = rules.isSolved(board, end);
        return { name: board.name, illegal_move: illegal < 0 ? null : illegal, end, won };
    })"""
    expected = [{key: case[key] for key in ("name", "illegal_move", "end", "won")} for case in cases]
    assert player.call("games/polypivot/rules.js", replay, cases) == expected


def test_no_sequence_of_numberlink_moves_makes_lines_cross(player, site):
    puzzles = read_puzzles(site / f"packs/numberlink/{TODAY}.json")
    player.go()
    scribble = """(rules, puzzles) => {
        let seed = 1;
        const pick = items => items[(seed = (seed * 48271) % 2147483647) % items.length];
        return puzzles.map(puzzle => {
            let state = rules.start(puzzle);
            let [accepted, crossings] = [0, 0];
            for (let step = 0; step < 600; step++) {
                const line = pick(state);
                const course = line.slice(0, pick([line.length, line.length, line.length, 1, 2]));
                const [[x, y], [dx, dy]] = [course.at(-1), pick([[1, 0], [0, 1], [-1, 0], [0, -1]])];
                const next = rules.apply(puzzle, state, [...course, [x + dx, y + dy]]);
                accepted += next !== null;
                state = next ?? state;
                const cells = state.flat().map(String);
                crossings += cells.length - new Set(cells).size - rules.joinedPaths(puzzle, state).length;
            }
            return [accepted > 20, crossings];
        });
    }"""
    assert player.call("games/numberlink/rules.js", scribble, puzzles) == [[True, 0]] * len(puzzles)


def test_pieces_that_overlap_at_the_start_or_touch_when_solved_differ_in_colour(player, site):
    puzzles = [p for pack in sorted(site.glob("packs/polypivot/2027-04-*.json")) for p in read_puzzles(pack)]
    assert puzzles
    player.go()
    colouring = "(module, json) => JSON.parse(json).map(module.pieceColours)"
    palettes = player.call("games/polypivot/colours.js", colouring, json.dumps(puzzles))
    for puzzle, colours in zip(puzzles, palettes, strict=True):
        starts = [(*cell, colours[i]) for i, piece in enumerate(puzzle["pieces"]) for cell in piece["cells"]]
        assert len(set(starts)) == len(starts), puzzle["id"]
        owner = {cell: piece for piece, cells in enumerate(solved_cells(puzzle)) for cell in cells}
        for (x, y), piece in owner.items():
            others = {owner.get(cell, piece) for cell in ((x + 1, y), (x, y + 1))} - {piece}
            assert colours[piece] not in [colours[other] for other in others], puzzle["id"]


def solved_cells(puzzle):
    pieces = [piece["pivots"] + piece["cells"] for piece in puzzle["pieces"]]
    for piece, pivot, turn in puzzle["solution"]:
        px, py = pieces[piece][pivot]
        pieces[piece] = [(px - turn * (y - py), py + turn * (x - px)) for x, y in pieces[piece]]
    return pieces
