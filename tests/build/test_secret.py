"""A seed from the environment, a time zone, and the workflow that goes with them."""

from datetime import date, datetime
from pathlib import Path

import pytest
import yaml

from pipeline.build.workflow import WORKFLOW
from pipeline.config import load_config
from pipeline.errors import BadInput
from pipeline.games.grid import Size
from pipeline.games.protocol import Slot
from pipeline.generation.recipe import Recipe
from pipeline.support import dates
from tests.support import ROOT, TODAY, tree

FROM_ENVIRONMENT = {"seed: tests": "seed_env: SITE_SEED"}
SECRET = "a seed that nobody would guess"


@pytest.fixture
def load(tmp_path):
    def from_text(text, **options):
        (tmp_path / "site.yaml").write_text(text, encoding="utf-8")
        return load_config(tmp_path / "site.yaml", **options)

    return from_text


@pytest.mark.parametrize("value", ["año 1", "año 1\r\n", "  año 1\t", "\ufeffan\u0303o\xa01\n"])
def test_a_secret_is_the_seed_that_it_would_be_in_the_file(load, monkeypatch, value):
    monkeypatch.setenv("SITE_SEED", value)
    config = load("seed_env: SITE_SEED")
    assert config.seed == load("seed: año 1").seed
    assert "año" not in repr([config, Recipe.of(config, "numberlink")])


@pytest.mark.parametrize(
    ("text", "value", "cause"),
    [
        ("seed_env: SITE_SEED", None, "SITE_SEED is not set"),
        ("seed_env: SITE_SEED", " \n", "SITE_SEED is empty"),
        ("seed_env: SITE_SEED", SECRET * 40, "more than 1,000 characters"),
        ("seed_env: SITE_SEED\nseed: other", SECRET, "keep one of the two"),
        ("seed_env: $SITE_SEED", SECRET, "just the name"),
        (f"seed_env: {SECRET}", None, "just the name"),
    ],
    ids=["unset", "empty", "long", "both", "dollar", "pasted"],
)
def test_a_secret_that_cant_be_used_stops_the_build(cli, tmp_path, monkeypatch, text, value, cause):
    monkeypatch.delenv("SITE_SEED", raising=False)
    if value:
        monkeypatch.setenv("SITE_SEED", value)
    (tmp_path / "site.yaml").write_text(text)
    result = cli("build", "--config", "site.yaml", "--report", "report.json")
    assert (result.code, "site.yaml:1: seed_env: " in result.err, cause in result.err) == (2, True, True)
    assert SECRET not in result.err + (tmp_path / "report.json").read_text()
    assert not (tmp_path / "dist").exists()


def test_only_a_site_needs_the_secret(cli, tmp_path, monkeypatch):
    monkeypatch.delenv("SITE_SEED", raising=False)
    (tmp_path / "site.yaml").write_text(
        "seed_env: SITE_SEED\nedits: {numberlink-2029-04-02-6x6-easy: {board: no}}"
    )
    options = "--size", "5x5", "--difficulty", "easy", "--config", "site.yaml"
    assert cli("generate", "numberlink", *options).code == 0


@pytest.mark.slow
def test_a_live_site_goes_secret_without_publishing_the_new_future(
    rebuild, cli, dist, small_site, monkeypatch
):
    monkeypatch.setenv("SITE_SEED", "tests\n")
    result = rebuild(changes=FROM_ENVIRONMENT)
    changed = {path for path, _ in tree(dist).items() ^ tree(small_site).items()}
    assert changed <= {"packs/calendar.json", ".puzzlepack-files.json"}
    assert ("is too short" in result.err, "used to be in the config" in result.err) == (True, True)

    changes = FROM_ENVIRONMENT | {"ahead: 3": "ahead: 0", "practice: 2": "practice: 0"}
    assert "2029-04-02 to 2029-04-03 are public, beyond days_ahead" in rebuild(changes=changes).err
    monkeypatch.setenv("SITE_SEED", SECRET)
    # A disabled game loses its future days too.
    result = rebuild("--refresh-future", changes=changes | {"polypivot: {": "polypivot: {enabled: false, "})
    assert "2029-04-01.json was published early" in result.err
    assert (result.code, "too short" in result.err, "remakes" in result.err) == (0, False, False)
    assert tree(dist, "packs/*/2*") == tree(small_site, "packs/*/*-03-*") | tree(
        small_site, "packs/*/*-04-01.json"
    )
    monkeypatch.setattr(dates, "now", lambda: datetime.fromisoformat("2029-04-01T12:00Z"))
    assert cli("verify", "--jobs", 1).out.endswith("0 faults, 0 warnings.\n")
    assert "Made 8 puzzles" in rebuild(today="2029-04-02", changes=changes).out
    assert "a seed of its own" in rebuild(changes={"seed: tests": ""}).err


@pytest.mark.slow
def test_a_wrong_secret_publishes_and_previews_nothing_and_a_new_one_needs_one_refresh(
    rebuild, cli, tmp_path, monkeypatch
):
    changes = FROM_ENVIRONMENT | {"ahead: 3": "ahead: 0", "practice: 2": "practice: 0"}
    monkeypatch.setenv("SITE_SEED", SECRET)
    assert rebuild(today="2029-03-30", changes=changes).code == 0
    before = tree(tmp_path / "dist")
    monkeypatch.setenv("SITE_SEED", SECRET[:-1])
    monkeypatch.setattr("signal.signal", lambda *_: None)
    for result in rebuild(changes=changes), cli("preview", "--config", "site.yaml", "--port", 0):
        assert (result.code, "SITE_SEED is not the seed that dist" in result.err) == (2, True)
    assert tree(tmp_path / "dist") == before
    assert rebuild("--refresh-future", today="2029-03-30", changes=changes).code == 0
    assert "Made 8 puzzles" in rebuild(changes=changes).out


@pytest.mark.slow
def test_a_trial_date_gets_a_note_on_a_secret_site(rebuild, monkeypatch):
    changes = FROM_ENVIRONMENT | {"ahead: 3": "ahead: 0", "practice: 2": "practice: 0"}
    monkeypatch.setenv("SITE_SEED", SECRET)
    monkeypatch.setattr(dates, "now", lambda: datetime.fromisoformat("2029-03-30T12:00Z"))
    results = [
        rebuild(*options, today=today, changes=changes)
        for today, options in [("2029-03-30", []), ("2029-03-30", ["--to", TODAY]), (TODAY, [])]
    ]
    assert ["too early" in result.err for result in results] == [False, True, True]


@pytest.mark.parametrize(
    "written", ["${A}", "$A", "${{ secrets.A }}", "'%A%'", "$env:A", "'{{ A }}'", "SITE_SEED"]
)
def test_a_seed_that_looks_like_a_variable_stays_text_and_gets_a_note(load, cli, written):
    assert load(f"seed: {written}").seed == written.strip("'")
    result = cli("generate", "numberlink", "--size", "5x5", "--difficulty", "easy", "--config", "site.yaml")
    assert "site.yaml:1: seed: THIS IS NOT A SECRET" in result.err


def test_a_seed_given_as_the_variables_name_is_not_quoted(load):
    with pytest.raises(BadInput, match="variable of that name is not set"):
        load("seed_env: c0ffee5eed0123456789")


def test_every_seed_of_a_block_takes_the_sites_own():
    """So no published seed leads to the next."""
    slot = Slot(Size(5, 5), "easy")
    one, other = (
        {Recipe("numberlink", seed, None, 1).seed_for(slot, "block", 4000, n) for n in range(1000)}
        for seed in (SECRET, SECRET + ".")
    )
    assert len(one | other) == 2000


@pytest.mark.parametrize(
    ("written", "meant"),
    [("europe/paris", "Europe/Paris"), ("America/New York", "America/New_York"), ("utc", "UTC")],
)
def test_a_time_zone_can_be_in_any_case(load, written, meant):
    assert load(f"calendar: {{timezone: {written}}}").calendar.timezone == meant


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("Europe/Pairs", "did you mean Europe/Paris?"),
        ("Tokyo", "did you mean Asia/Tokyo?"),
        ("GMT+1", "write an IANA name"),
        ("../../etc/passwd", "write an IANA name"),
    ],
)
def test_an_unknown_time_zone_gets_advice(load, written, advice):
    with pytest.raises(BadInput, match=r"site\.yaml:2: calendar\.timezone: there is no time zone") as refusal:
        load(f"calendar:\n  timezone: {written}")
    assert advice in str(refusal.value)


def schedule_and_secrets():
    workflow = yaml.load(Path(WORKFLOW).read_text(), yaml.BaseLoader)
    (build,) = (step for step in workflow["jobs"]["build"]["steps"] if step.get("name") == "Build")
    return workflow["on"]["schedule"], [
        name for name, value in build["env"].items() if f"secrets.{name}" in value
    ]


def test_init_sets_up_a_secret_site_and_keeps_its_workflow_in_step(cli, monkeypatch):
    monkeypatch.setattr(dates, "now", lambda: datetime.fromisoformat("2029-03-20T23:30Z"))
    assert cli("init", "--timezone", "Paris").code == 2
    result = cli("init", "--secret", "--timezone", "europe/paris", "--source", "puzzlepack==1")
    assert (result.code, "add the seed as the secret SITE_SEED" in result.out) == (0, True)
    file = Path("config/site.yaml")
    written = yaml.safe_load(file.read_text())
    assert ("seed" in written, written["seed_env"]) == (False, "SITE_SEED")
    assert written["calendar"].items() >= {
        ("start", date(2029, 3, 21)),
        ("days_ahead", 0),
        ("timezone", "Europe/Paris"),
    }
    assert schedule_and_secrets() == ([{"cron": "7 0,3 * * *", "timezone": "Europe/Paris"}], ["SITE_SEED"])
    assert "already matches" in cli("init", "--workflow").out

    monkeypatch.setenv("OURS", SECRET)
    monkeypatch.setattr("pipeline.build.run.build", lambda *_: None)
    file.write_text("seed_env: OURS\ncalendar: {days_ahead: 1, timezone: Asia/Tokyo}")
    assert "init --workflow" in cli("build").err
    assert "now matches" in cli("init", "--workflow").out
    assert schedule_and_secrets() == (
        [{"cron": "7 0,3 * * *", "timezone": "Asia/Tokyo"}],
        ["SITE_SEED", "OURS"],
    )
    assert 'PUZZLEPACK_SOURCE: "puzzlepack==1"' in Path(WORKFLOW).read_text()
    assert "init --workflow" not in cli("build").err


def test_a_default_site_keeps_the_usual_workflow(cli):
    assert cli("init", "--source", ".").code == 0
    assert "already matches" in cli("init", "--workflow").out
    assert Path(WORKFLOW).read_text() == (ROOT / WORKFLOW).read_text()
