import os
import re
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.build.plan import Request, make_plan
from pipeline.build.records import Cutoffs
from pipeline.config import load_config
from pipeline.config.games import generator_defaults
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.packs.archive import Archive
from tests.support import ROOT

ID = "numberlink-2027-01-31-8x8-expert"
CLEAN = """\
seed: año
site:
  title: Mi sitio
calendar:
  start: 2027-01-05
games:
  numberlink:
    sizes: [5x5, 8x8]
    levels:
      8x8:
        expert: {pairs: 7}
  polypivot:
    enabled: false
"""
VARIANTS = {
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "a separate accent": CLEAN.replace("ñ", "n\u0303").encode(),
    "5X5": CLEAN.replace("x5", "X5").replace("x8", "X8").encode(),
    "5×5": CLEAN.replace("x5", "×5").replace("x8", " × 8").encode(),
    "Expert": CLEAN.replace("expert", "Expert").replace("numberlink", "Numberlink").encode(),
    "a quoted date": CLEAN.replace("2027-01-05", '"2027-01-05"').encode(),
    "no for false": CLEAN.replace("false", "No").encode(),
    "sizes in any order": CLEAN.replace("[5x5, 8x8]", "8x8, 5x5, 8x8").encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode(),
    "trailing spaces and tabs": CLEAN.replace("\n", " \t\n").encode(),
    "document markers": f"---\n# mine\n{CLEAN}...".encode(),
    "an empty section": (CLEAN + "    levels:\n      # none yet\n").encode(),
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def from_text(text):
        Path("site.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_config(Path("site.yaml"))

    return from_text


def faults(load, text):
    with pytest.raises(BadInput) as refusal:
        load(text)
    return str(refusal.value).splitlines()


def plan(config):
    today = date(2027, 1, 10)
    return make_plan(config, Request(Path("dist"), today), Archive(Path("dist"), {}), Cutoffs.on(today))


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_ordinary_variant_gives_the_same_plan(load, variant):
    clean, varied = load(CLEAN), load(VARIANTS[variant])
    assert varied == clean
    assert plan(varied) == plan(clean)
    assert len(plan(clean).orders) == 20 + 8


@pytest.mark.parametrize("text", ["", "\ufeff\n", "# nothing\n", "site:\ngames:\n"])
def test_a_file_that_changes_nothing_gives_the_defaults(load, text):
    assert load(text) == load_config(Path(os.devnull))


def test_our_own_config_changes_only_the_generators_to_the_newest():
    newest = {game: generator_defaults(game, max(GAMES[game].generators)) for game in GAMES}
    defaults = load_config(Path(os.devnull))
    assert {settings.generator for settings in defaults.games.values()} == {1}
    assert load_config(ROOT / "config/site.yaml") == defaults.model_copy(
        update={"games": newest, "names_seed": True}
    )


def test_the_usual_file_is_read_from_the_current_folder(load, tmp_path):
    assert load_config().seed == "puzzlepack"
    (tmp_path / "config").mkdir()
    (tmp_path / "config/site.yaml").write_text("seed: here")
    assert load_config().seed == "here"
    (tmp_path / "config/site.yaml").rename(tmp_path / "config/site.yml")
    with pytest.raises(BadInput, match=r"rename it to config/site\.yaml"):
        load_config()


@pytest.mark.parametrize("text", ["010", "12:30", "no", "1e3", "2027-01-01", "1.10", "0x1F"])
def test_text_stays_text(load, text):
    config = load(f"seed: {text}\nsite:\n  title: {text}\n")
    assert (config.seed, config.site.title) == (text, text)


def test_a_comment_that_may_cut_text_short_gets_a_note_and_stays_a_comment(load, cli):
    config = load("seed: a #b\npractice: 3 #few\nlicence: MIT # ours\nsite:\n  title: Daily #2\n")
    assert (config.seed, config.practice, config.licence, config.site.title) == ("a", 3, "MIT", "Daily")
    result = cli("build", "--config", "site.yaml", "--from", "2027-01-02", "--to", "2027-01-01")
    noted = re.findall("note: (.*): the # begins a comment", result.err)
    assert noted == ["site.yaml:1: seed", "site.yaml:5: site.title"]


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        ("seed: café".encode(), None),
        ("seed: café".encode("utf-8-sig"), None),
        ("seed: café".encode() + b"\n# \xe9", "Windows-1252"),
        ("seed: café".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_file_that_is_not_utf_8_gets_a_note(tmp_path, data, encoding):
    (tmp_path / "site.yaml").write_bytes(data)
    notes = []
    load_config(tmp_path / "site.yaml", progress=SimpleNamespace(note=notes.append))
    assert [f"site.yaml is not UTF-8, so it was read as {encoding}" in note for note in notes] == (
        [True] if encoding else []
    )


def test_a_secret_that_is_not_utf_8_is_refused_and_not_shown(load, monkeypatch):
    monkeypatch.setenv("SITE_SEED", os.fsdecode(b"long secret caf\xe9"))
    (fault,) = faults(load, "seed_env: SITE_SEED")
    assert fault.startswith("site.yaml:1: seed_env: SITE_SEED is not valid UTF-8")
    assert "long secret" not in fault


def test_an_override_keeps_the_rest_of_the_calibration(load):
    usual, changed = (
        config.games["numberlink"].calibration.levels[Size(8, 8)] for config in (load(""), load(CLEAN))
    )
    assert changed.expert == usual.expert.model_copy(update={"pairs": 7})
    assert changed.hard == usual.hard


def test_aliases_and_merges(load):
    config = load(
        "games:\n  numberlink:\n    levels:\n"
        "      7x7: {hard: &mine {pairs: 7}, expert: {<<: *mine, min_turns: 3}}"
    )
    expert = config.games["numberlink"].calibration.levels[Size(7, 7)].expert
    assert (expert.pairs, expert.min_turns) == (7, 3)


def test_a_keys_own_value_wins_over_merges_and_a_later_merge_wins_over_an_earlier(load):
    text = "seed: own\n<<: {seed: a, practice: 1}\n<<: {<<: {practice: 2, licence: A}, licence: B}"
    config = load(text)
    assert (config.seed, config.practice, config.licence) == ("own", 2, "B")


def test_the_base_url_ends_with_a_slash(load):
    assert load("site: {base_url: 'https://example.org/a b'}").site.base_url == "https://example.org/a%20b/"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: a\nlicense: MIT", "2: license: unknown key; did you mean licence?"),
        ("site:\n  titel: x", "2: site.titel: unknown key; did you mean title?"),
        ("site:\n  seed: x", "2: site.seed: unknown key; it belongs at the top level"),
        ("sizes: [5x5]", "1: sizes: unknown key; it belongs under a game's name"),
        ("games:\n  sizes: [5x5]", "2: games.sizes: unknown game; it belongs under a game's name"),
        (f"edits:\n  {ID}: {{font: x}}", f"2: edits.{ID}.font: unknown key; choose from redraw, board"),
        ("title: x", "1: title: unknown key; it belongs under `site:`, or under a puzzle's id in `edits:`"),
        ("sketch: x", "1: sketch: unknown key; it belongs under a puzzle's id in `edits:`"),
        ("edits:\n  title: x", "2: edits.title: it belongs under a puzzle's id"),
        ("site:\n  logo: site.yaml", "2: site.logo: site.yaml is not a picture file"),
        ("games:\n  numberlink: {difficulties: []}", "2: games.numberlink.difficulties: needs at least one"),
        ("games:\n  numberlink: {difficulties: esy}", "2: games.numberlink.difficulties: there is no"),
        (
            "games:\n  numberlink: {difficulties: hard, featured: {mon: 5x5 easy}}",
            "2: games.numberlink.featured.mon: easy is not among this game's difficulties",
        ),
        ("edits:\n  redraw: 1", "2: edits.redraw: it belongs under a puzzle's id"),
        (f"edits:\n  {ID}:\n    {ID}: x", f"3: edits.{ID}.{ID}: unknown key; it belongs under `edits:`"),
        ("games:\n  numberlnk: {}", "2: games.numberlnk: unknown game; did you mean numberlink?"),
        (
            "games:\n  numberlink:\n    size: [5x5]",
            "3: games.numberlink.size: unknown key; did you mean sizes?",
        ),
        ("games:\n  polypivot: false", "2: games.polypivot: expected indented lines"),
        ("seed: a\npractice: 1\nSeed: b", "3: seed is given twice; the first is on line 1"),
        (
            "games:\n  polypivot: {generator: 9}",
            "2: games.polypivot.generator: this version of Puzzlepack has no",
        ),
        ("seed:", "1: seed: needs a value"),
        ("practice: many", "1: practice: expected a whole number"),
        ("practice: -1", "1: practice: must be greater than or equal to 0"),
        ("calendar:\n  days_ahead: 99999", "2: calendar.days_ahead: must be less than or equal to 4000"),
        ("calendar:\n  start: 2027-02-30", "2: calendar.start: there is no such day as 2027-02-30"),
        ("calendar:\n  start: 5/1/2027", "2: calendar.start: '5/1/2027' is not a date; write YYYY-MM-DD"),
        ("site:\n  base_url: example.org", "2: site.base_url: 'example.org' is not a web address"),
        ("site:\n  languages: [en, no]", "2: site.languages: there is no locale file for 'no'"),
        ('site:\n  languages: ["\\ud800"]', "2: site.languages: has a \\u escape that is not a character"),
        ("site:\n  templates: nowhere", "2: site.templates: nowhere does not exist"),
        ('site:\n  title: "a\\0b"', "2: site.title: has the control character U+0000"),
        ("site:\n  title: Puzzles: daily", "2: unexpected colon"),
        ("site:\n\ttitle: x", "2: YAML doesn't allow a tab here"),
        ("- seed", "1: expected lines of the form"),
        (
            "games:\n  numberlink:\n    sizes:\n      - 5x5\n      - big",
            "5: games.numberlink.sizes: 'big' is not a size",
        ),
        ("games:\n  numberlink: {sizes: []}", "2: games.numberlink.sizes: needs at least one size"),
        ("games:\n  numberlink: {sizes: [900x900]}", "2: games.numberlink.sizes: 900x900 is out of range"),
        (
            "games:\n  numberlink: {sizes: [6x8]}",
            "2: games.numberlink.sizes: 6x8 is not calibrated; "
            "run `puzzlepack calibrate numberlink --size 6x8 --generator 1`",
        ),
        (
            CLEAN.replace("expert", "expret"),
            "11: games.numberlink.levels.8x8.expret: unknown key; did you mean expert?",
        ),
        (
            CLEAN.replace("pairs: 7", "branches: [9, 3]"),
            "11: games.numberlink.levels.8x8.expert.branches: write the lower",
        ),
        (
            CLEAN.replace("pairs: 7", "pairs: 30"),
            "11: games.numberlink.levels.8x8.expert.pairs: 30 pairs don't fit",
        ),
        (
            "games:\n  polypivot:\n    levels:\n      10x8:\n        easy: {pieces: 2}",
            "5: games.polypivot.levels.10x8.easy.pieces: 2 pieces of 6 to 12 cells",
        ),
    ],
)
def test_a_fault_gives_its_file_line_and_cause(load, text, message):
    (fault,) = faults(load, text)
    assert fault.startswith(f"site.yaml:{message}")


def test_all_faults_come_at_once(load):
    lines = faults(load, "sede: a\npractice: x\ngames:\n  polypivot: {enabled: maybe}")
    assert [line.split(":")[1] for line in lines] == ["1", "2", "4"]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * 100_001, "100,000 bytes"),
        ("a: " + "[" * 5000, "20 deep"),
        ("a: &a [*a]", "20 levels"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)),
            "20,000 values",
        ),
    ],
    ids=["size", "depth", "cycle", "aliases"],
)
def test_limits(load, text, limit):
    assert limit in faults(load, text)[0]


KEYS = "seed site title languages templates calendar start games numberlink sizes levels easy pairs"
WORDS = st.sampled_from([*KEYS.split(), "5x5", "6x9", "x", "3", "<<", "~"])
VALUES = st.recursive(
    WORDS,
    lambda inner: (
        st.lists(inner).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(WORDS, inner).map(
            lambda items: "{" + ", ".join(map(": ".join, items.items())) + "}"
        )
    ),
)
PREFIXES = st.sampled_from(
    ["", "site: ", "games: ", "games:\n numberlink: ", "games:\n numberlink:\n  levels: "]
)


@pytest.mark.slow
@settings(max_examples=400)
@given(st.binary() | st.tuples(PREFIXES, VALUES | st.text()).map(lambda parts: "".join(parts).encode()))
def test_any_file_gives_a_config_or_a_message(load, data):
    try:
        outcome = load(data).games["numberlink"].sizes
    except BadInput as error:
        outcome = str(error).startswith("site.yaml:")
    assert outcome


def test_featured_puzzles_are_read_and_change_no_order(load):
    config = load(
        CLEAN.replace("    levels:", "    featured: {Sun: 8 × 8 Expert, mon: 5x5-easy}\n    levels:")
    )
    featured = config.games["numberlink"].featured
    assert [(day, str(slot)) for day, slot in featured.items()] == [
        ("mon", "5x5 easy"),
        ("sun", "8x8 expert"),
    ]
    assert plan(config) == plan(load(CLEAN))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("monday: 5x5 easy", "did you mean mon?"),
        ("mon: 5x5", "expected a size and a difficulty"),
        ("mon: 5x5 esy", "did you mean easy?"),
        ("mon: 9x9 easy", "9x9 is not among this game's sizes"),
    ],
)
def test_a_faulty_featured_puzzle_is_named(load, entry, cause):
    (fault,) = faults(load, f"games:\n  numberlink:\n    featured:\n      {entry}\n")
    assert (fault.startswith("site.yaml:4: games.numberlink.featured.mon"), cause in fault) == (True, True)
