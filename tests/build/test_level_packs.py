"""`site.level_packs`: what the build proves, publishes and lists, and what `verify` finds."""

import json
import re

import pytest

from pipeline.build import prove_levels
from pipeline.games.grid import Size
from pipeline.games.numberlink.board import Board, fingerprint
from pipeline.packs import level_packs
from pipeline.packs.format import pack_bytes, read_pack
from tests.support import ROOT, read_json, tree, write_times

BOOK = ROOT / "tests/fixtures/release-2/book/book.json"
PUBLISHED = "packs/level-packs/links.json"


@pytest.fixture
def publish(rebuild, dist, tmp_path):
    """Builds the small site with the first puzzles of release 2's book, changed as given."""

    def run(name="links", encoding="utf-8", count=2, **changes):
        book = read_json(BOOK)
        book |= {"puzzles": book["puzzles"][:count], "chapters": [{"title": "One", "count": count}]} | changes
        (tmp_path / f"{name}.json").write_text(json.dumps(book, indent=1), encoding, newline="\r\n")
        return rebuild(extra=f"site: {{level_packs: [{json.dumps(f'{name}.json')}]}}")

    return run


@pytest.fixture
def proved(monkeypatch):
    """The ids of the puzzles that are proved from now on."""
    ids, prove = [], prove_levels.proof_faults
    monkeypatch.setattr(
        prove_levels, "proof_faults", lambda game, each: ids.append(each.id) or prove(game, each)
    )
    return ids


def with_two_solutions():
    """A path from corner to corner can fill a 3x3 board by rows or by columns."""
    path = [[x if y != 1 else 2 - x, y] for y in range(3) for x in range(3)]
    board_hash = fingerprint(Board(Size(3, 3), (((0, 0), (2, 2)),), frozenset()))
    board = {
        "width": 3,
        "height": 3,
        "pairs": [[path[0], path[-1]]],
        "solution": [path],
        "difficulty": "easy",
    }
    return (
        read_json(BOOK)["puzzles"][0]
        | board
        | {"id": f"numberlink-3x3-easy-{board_hash}", "fingerprint": board_hash}
    )


def test_a_books_json_keeps_its_bytes():
    assert pack_bytes(read_pack(BOOK)) == BOOK.read_bytes()


def test_a_level_pack_is_listed_as_text_and_leaves_the_other_packs_alone(publish, rebuild, dist, small_site):
    assert publish("Año & co", "utf-8-sig", title="<b>Links</b>").code == 0
    published = dist / "packs/level-packs/Año & co.json"
    assert read_json(published)["title"] == "<b>Links</b>"
    assert tree(dist, "packs/**/*").items() > tree(small_site, "packs/**/*").items()
    for page, count in [("index.html", "2 levels"), ("es/downloads/index.html", "2 niveles")]:
        text = (dist / page).read_text(encoding="utf-8")
        assert 'play/?pack=A%C3%B1o%20%26%20co"' in text
        assert "&lt;b&gt;Links&lt;/b&gt;" in text
        assert f"Numberlink · {count}" in text

    assert rebuild().code == 0
    assert tree(dist) == tree(small_site)
    assert "level-pack" not in (dist / "index.html").read_text(encoding="utf-8")


def test_each_puzzle_is_proved_once_unless_the_published_copy_has_changed(publish, proved, dist):
    ids = [puzzle["id"] for puzzle in read_json(BOOK)["puzzles"][:3]]
    assert (publish().code, proved) == (0, ids[:2])
    before = write_times(dist)
    assert (publish(encoding="utf-16").code, proved, write_times(dist)) == (0, ids[:2], before)
    assert (publish(count=3).code, proved) == (0, ids)

    # A wrong pack is not trusted just because somebody has also put it in the site.
    wrong = read_json(dist / PUBLISHED) | {"puzzles": [with_two_solutions()], "chapters": None}
    (dist / PUBLISHED).write_text(json.dumps(wrong))
    (dist / PUBLISHED).write_bytes(pack_bytes(read_pack(dist / PUBLISHED)))
    assert publish(**wrong).code == 1


def test_a_pack_that_is_wrong_or_cannot_be_played_changes_nothing(publish, dist, monkeypatch):
    first, before = read_json(BOOK)["puzzles"][0], tree(dist)
    monkeypatch.setattr(level_packs, "MAX_PUZZLES", 2)
    for changes, code, cause in [
        ({"count": 1, "puzzles": [with_two_solutions()]}, 1, "numberlink-3x3-easy-"),
        ({"count": 1, "puzzles": [first | {"solution": first["solution"][1:]}]}, 1, "one path for each pair"),
        ({"puzzles": [first]}, 2, "it has 1 puzzle, but its chapters add up to 2"),
        ({"puzzles": [], "chapters": None}, 2, "it holds no puzzle"),
        ({"count": 3}, 2, "it has 3 puzzles, and the limit for a level pack is 2"),
        ({"title": 7}, 2, "not a valid pack: title"),
    ]:
        result = publish(**changes)
        assert (result.code, tree(dist)) == (code, before)
        assert "links.json: " in result.err
        assert cause in " ".join(result.err.split())


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (["book.yaml"], "book.yaml is not a .json file"),
        (["no. #1.json"], "can't have '#' there"),
        ([".hidden.json"], "can't have '.' there"),
        (["a/links.json", "b/Links.json"], "two of these files are named links.json"),
    ],
)
def test_a_file_needs_a_name_of_its_own_that_can_be_in_an_address(rebuild, tmp_path, files, cause):
    for path in (tmp_path / name for name in files):
        path.parent.mkdir(exist_ok=True)
        path.touch()
    result = rebuild(extra=f"site: {{level_packs: {json.dumps(files)}}}")
    assert result.code == 2
    assert "site.yaml:7: site.level_packs" in result.err
    assert cause in " ".join(result.err.split())


def test_a_theme_that_lists_no_level_pack_gets_a_note(publish, rebuild):
    assert "lists no" not in publish().err
    theme = json.dumps(str(ROOT / "tests/browser/themes/release-2"))
    result = rebuild(extra=f"site: {{level_packs: [links.json], templates: {theme}}}")
    assert (result.code, result.err.count("lists no level packs")) == (0, 2)


def test_a_listed_file_can_be_made_after_it_is_listed(rebuild, cli):
    assert "new.json does not exist" in rebuild(extra="site: {level_packs: new.json}").err
    options = "--size", "6x6", "--difficulty", "easy", "--config", "site.yaml"
    assert cli("generate", "numberlink", *options, "--out", "new.json").code == 0


def test_verify_checks_a_published_pack_and_a_build_restores_it(publish, cli, dist):
    def verify(*options):
        result = cli("verify", "--jobs", 1, *options)
        return result.code, result.out

    usual = int(re.search(r"Checked (\d+)", verify()[1])[1])
    assert publish("my links").code == 0
    published = dist / "packs/level-packs/my links.json"
    good = published.read_bytes()
    assert re.fullmatch(rf"Checked {usual + 2} puzzles .*: 0 faults, 0 warnings.\n", verify()[1])

    published.write_text(json.dumps(json.loads(good) | {"puzzles": [with_two_solutions()]}))
    code, report = verify("--deep")
    assert code == 1
    assert "my links.json: numberlink-3x3-easy-" in report
    assert "my links.json: it has 1 puzzle, but its chapters add up to 2" in report
    assert "warning" in verify(published)[1].splitlines()[0].partition(":")[0]
    published.write_bytes(good.replace(b'"One"', b'"Two"'))
    assert "my links.json: has changed since the build" in verify()[1]
    published.unlink()
    assert "my links.json: is missing" in verify()[1]
    assert (publish("my links").code, published.read_bytes()) == (0, good)


def test_the_build_has_the_limits_of_the_browser():
    script = (ROOT / "site_template/assets/shell/pack-check.js").read_text(encoding="utf-8")
    limits = {name: int(value) for name, value in re.findall(r"export const (MAX_\w+) = ([\d_]+);", script)}
    assert limits == {name: value for name, value in vars(level_packs).items() if name.startswith("MAX_")}
