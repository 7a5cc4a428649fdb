"""Sketches, titles and extra puzzles, on sites that have few puzzles a day."""

import json
import zipfile
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator

from pipeline import api
from pipeline.build.plan import Request, make_plan
from pipeline.build.records import Cutoffs
from pipeline.config import load_config
from pipeline.games.grid import Size
from pipeline.packs.archive import Archive
from pipeline.packs.exclusion import excluded_boards
from pipeline.packs.format import schema_bytes
from pipeline.support import dates
from pipeline.support.progress import Progress
from tests.export.printed import read_pages
from tests.support import read_json, tree

SITE = """\
{seed}
practice: {practice}
site: {{languages: [en], base_url: "https://example.org/"}}
calendar: {{start: 2029-04-01, days_ahead: {ahead}}}
games:
  numberlink: {{sizes: [8x8], difficulties: [{levels}], generator: 2}}
  polypivot: {{enabled: false}}
edits:
"""
GEM = "#....#\n......\n..*...\n......\n......\n##..##\n"
STRIPES = "#A..A#\n" + "".join(f"{label}....{label}\n" for label in "BCDE")
NOT_STRICT = "ACCCD\nADDDD\nABBBE\nABEBE\nBBEEE\n"
TITLE, AUTHOR = 'Be <b>"mine"</b> & more', "Zoë"
CAPTION = f"title: '{TITLE}', author: {AUTHOR}"
USUAL, EXTRA = "numberlink-2029-04-03-8x8-easy", "numberlink-2029-04-03-6x5-hard"
PACK = "packs/numberlink/2029-04-03.json"


def write_config(edits=(), seed="seed: tests", ahead=2, levels="easy", practice=0):
    text = SITE.format(seed=seed, ahead=ahead, levels=levels, practice=practice)
    Path("site.yaml").write_text(text + "".join(f"  {line}\n" for line in edits), encoding="utf-8")


@pytest.fixture
def build(cli, shared_drafts, tmp_path, monkeypatch):
    monkeypatch.setattr(dates, "utc_today", lambda: date(2028, 1, 1))
    (tmp_path / "gem.txt").write_text(GEM)
    (tmp_path / "stripes.txt").write_text(STRIPES)

    def run(*options, today="2029-04-01", **config):
        write_config(**config)
        result = cli("build", "--config", "site.yaml", "--today", today, "--jobs", 1, *options)
        assert result.code == 0, result.err
        return result

    return run


def packs(site):
    return tree(Path(site), "packs/*/*.json")


def all_text(site):
    """The contents of every file, and of every member of a ZIP."""
    contents = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    for path in site.rglob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            contents += map(archive.read, archive.namelist())
    return b"\n".join(contents).decode(errors="replace")


@pytest.mark.slow
def test_a_secret_sites_week_with_a_holiday_board(build, cli, tmp_path, monkeypatch):
    def figures(*source):
        files = "--out", "puzzle.svg", "--answers-out", "answer.svg", "--jobs", 1
        result = cli("export", *source, "--config", "site.yaml", "--featured", "--figure", "90mm", *files)
        assert result.code == 0, result.err
        return Path("puzzle.svg").read_text("utf-8"), Path("answer.svg").read_text("utf-8")

    monkeypatch.setenv("SITE_SEED", "a seed that nobody would guess")
    dist = tmp_path / "dist"
    secret = {"seed": "seed_env: SITE_SEED", "ahead": 0}
    edits = [f"numberlink-2029-04-03-6x6-medium: {{sketch: gem.txt, {CAPTION}}}"]
    week, texts, artwork = [date(2029, 4, 1) + timedelta(days) for days in range(7)], {}, []
    for day in week:
        monkeypatch.setattr(dates, "now", partial(datetime.combine, day, time(3), UTC))
        monkeypatch.setattr(dates, "utc_today", lambda: dates.now().date())
        build(today=day, edits=edits, **secret)
        texts[day], published = all_text(dist), tree(dist)
        if artwork:
            assert figures(dist / f"packs/numberlink/{day}.json") == figures("--date", "today") == artwork[-1]
        artwork.append(figures("--date", "tomorrow"))
        assert tree(dist) == published
        if day == week[1]:
            # The text search below can't see into pictures, but no picture may depend on tomorrow's edit.
            build("--out", "unedited", today=day, **secret)
            differences = {path for path, _ in tree(tmp_path / "unedited").items() ^ published.items()}
            assert differences <= {".puzzlepack-files.json"}
    assert len(set(artwork)) == len(week)

    for day in week:
        for puzzle in read_json(dist / f"packs/numberlink/{day}.json")["puzzles"]:
            signs = [puzzle["fingerprint"], puzzle["seed"], json.dumps(puzzle["pairs"], separators=",:")]
            signs += [puzzle["sketch"], "mine"] if "title" in puzzle else []
            for sign in signs:
                assert [night for night in week if sign in texts[night]] == week[week.index(day) :], sign

    holiday, usual = read_json(dist / PACK)["puzzles"]
    assert (holiday["title"], holiday["author"], holiday["extra"]) == (TITLE, AUTHOR, True)
    assert (holiday["generator"], usual["generator"], len(holiday["blocked"])) == (3, 2, 6)
    assert ElementTree.fromstring(artwork[1][0]).findtext("{*}g/{*}title") == f"{TITLE} · {AUTHOR}"
    assert f"{TITLE} · Puzzles for {week[2]}" in ElementTree.parse(dist / "feed.xml").getroot().itertext()
    first_page = read_pages((dist / f"downloads/files/numberlink/numberlink-{week[2]}.pdf").read_bytes())[0]
    assert {TITLE, f"by {AUTHOR}"} < set(first_page.texts)
    assert [2, 2] in [end for pair in holiday["pairs"] for end in pair]
    assert cli("verify", "--deep", "--jobs", 1).out.endswith("0 faults, 0 warnings.\n")
    build("--out", "fresh", today=week[-1], edits=edits, **secret)
    assert packs("fresh") == packs(dist)


@pytest.mark.slow
def test_a_sketch_is_tried_at_once_and_can_be_redrawn_and_restored(build, cli, tmp_path):
    def sketched(more=""):
        build(edits=[f"numberlink-2029-04-03-6x6-easy: {{sketch: gem.txt{more}}}"])
        return read_json(tmp_path / "dist" / PACK)["puzzles"][0]

    first, second = sketched(), sketched(", redraw: 1")
    assert (second["redraw"], second["sketch"]) == (1, first["sketch"])
    assert second["fingerprint"] != first["fingerprint"]
    (again,) = api.generate("numberlink", None, "easy", sketch="gem.txt", seed=second["seed"]).puzzles
    assert again.fingerprint == second["fingerprint"]
    (tmp_path / "dist" / PACK).unlink()
    assert sketched(", redraw: 1") == second

    far_off = ["numberlink-2030-02-14-5x5-expert: {sketch: drawn.txt}"]
    (tmp_path / "drawn.txt").write_text("".join(label * 5 + "\n" for label in "ABCDE"))
    assert "The nearest grades as easy, and is published as expert" in build(edits=far_off).err
    before = tree(tmp_path / "dist")
    (tmp_path / "drawn.txt").write_text(NOT_STRICT)
    result = cli("build", "--config", "site.yaml", "--today", "2029-04-02", "--jobs", 1)
    assert (result.code, "drawn.txt" in result.err, tree(tmp_path / "dist")) == (2, True, before)


@pytest.mark.slow
def test_a_title_and_an_extra_board_come_and_go_until_their_day_is_locked(build, cli, tmp_path):
    dist = tmp_path / "dist"
    build()
    plain, (usual,) = packs(dist), read_json(dist / PACK)["puzzles"]
    titled = f"{USUAL}: {{{CAPTION}}}"
    assert "Made" not in build(edits=[titled]).out
    assert read_json(dist / PACK)["puzzles"] == [usual | {"title": TITLE, "author": AUTHOR}]

    edits = [titled, f"{EXTRA}: {{board: stripes.txt, title: Stripes}}"]
    assert f"{EXTRA}: 2029-04-03 has 2 puzzles with a title, and this one" in build(edits=edits).err
    pack = read_json(dist / PACK)
    assert [puzzle["id"] for puzzle in pack["puzzles"]] == [EXTRA, USUAL]
    assert (pack["format"], pack["puzzles"][0]["blocked"]) == (2, [[0, 0], [5, 0]])
    old, new = (Draft202012Validator(json.loads(schema_bytes(version))) for version in (1, 2))
    assert [new.is_valid(pack), old.is_valid(pack), old.is_valid(pack | {"format": 1})] == [
        True,
        False,
        False,
    ]
    assert "nothing to do" in build("--refresh-future", edits=edits).out
    assert "6x5 is not among this game's sizes" in build(edits=[f"{EXTRA}: {{title: Stripes}}"]).err
    assert packs(dist) == plain

    build(edits=edits)
    build(today="2029-04-03", edits=edits)
    locked = packs(dist)
    assert cli("verify", "--deep", "--jobs", 1).out.endswith("0 faults, 0 warnings.\n")
    assert cli("solve", dist / PACK).code == 0
    assert excluded_boards(["dist"], "numberlink", [Size(5, 6)], Progress()) == {
        pack["puzzles"][0]["fingerprint"]
    }
    retitled = [f"{USUAL}: {{title: Other}}", edits[1]]
    for lost, config in [([], retitled), ([PACK], retitled), ([PACK, "packs/index.json"], edits)]:
        for path in [*map(dist.joinpath, lost), *(dist.glob("**/*.zip") if lost else [])]:
            path.unlink()
        result = build(today="2029-04-03", edits=config)
        assert packs(dist) == locked
        assert (f"The published puzzle has the title {TITLE!r}" in result.err) == (config == retitled)


@pytest.mark.slow
def test_a_difficulty_is_added_and_removed_like_a_size(build, cli, tmp_path):
    def levels_by_day():
        paths = sorted(tmp_path.glob("dist/packs/*/2*"))
        return [" ".join(puzzle["difficulty"] for puzzle in read_json(path)["puzzles"]) for path in paths]

    build(practice=1)
    both = {"levels": "Medium, easy", "practice": 1}
    result = build(edits=["numberlink-2029-04-03-8x8-medium: {redraw: 1}"], **both)
    assert "medium will appear from 2029-04-04" in result.err
    assert "built without medium; add the difficulty with --refresh-future" in result.err
    assert levels_by_day() == ["easy"] * 3
    build("--refresh-future", **both)
    result = build(today="2029-04-02", levels="medium", practice=1)
    assert levels_by_day() == ["easy", "easy", "easy medium", "medium"]
    assert len(list(tmp_path.glob("dist/packs/*/practice-*"))) == 2
    assert cli("verify", "--jobs", 1).out.endswith("0 faults, 0 warnings.\n")
    before = packs("dist")
    (tmp_path / "dist" / PACK).unlink()
    build(today="2029-04-02", levels="medium", practice=1)
    assert packs("dist") == before


def test_a_title_that_the_pdf_cant_print_is_refused_unless_its_day_has_come(build, cli):
    write_config(["numberlink-2030-02-14-8x8-easy: {title: 愛}"])
    result = cli("build", "--config", "site.yaml", "--today", "2029-04-01")
    assert (result.code, "site.yaml:9: edits." in result.err, "'愛' (U+611B)" in result.err) == (
        2,
        True,
        True,
    )
    config, day = load_config(Path("site.yaml")), date(2030, 2, 14)
    assert make_plan(config, Request(Path(), day), Archive(Path(), {}), Cutoffs.on(day)).orders
