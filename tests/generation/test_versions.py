"""Whoever fixed a seed keeps their puzzles, and all that is new gets the newest generator."""

import json
import os

import pytest

from pipeline import api
from pipeline.config import load_config
from pipeline.games.grid import Size
from pipeline.generation.recipe import Recipe
from tests.support import TODAY, read_json, tree

DRAWN = "g2-0123456789abcdef"
NAMES = "games: {numberlink: {generator: %s}}"
ONE_DAY = ["--game", "numberlink", "--today", TODAY, "--jobs", 1, "--from"]


@pytest.mark.parametrize(
    ("config", "options", "size", "generator", "noted"),
    [
        (None, ["--generator", 1], "6x6", 1, False),
        (NAMES % 1, ["--generator", 2, "--seed", "mine"], "6x6", 2, False),
        (NAMES % 2, ["--seed", "mine"], "6x6", 2, False),
        (NAMES % 1, ["--seed", DRAWN], "6x6", 1, False),
        ("", ["--seed", DRAWN], "6x6", 2, False),
        (None, ["--seed", f"{DRAWN}/7"], "6x6", 2, False),
        ("", [], "6x6", 1, True),
        (None, ["--seed", "mine"], "6x6", 1, True),
        (None, ["--seed", "g2-mine"], "6x6", 1, True),
        (None, ["--seed", "mine"], "11x11", 2, True),
        (None, ["--seed", "x"], "12x12", 2, True),
        (None, ["--seed", "mine"], "16x16", 3, False),
        (None, ["--seed", DRAWN.replace("g2", "g3")], "6x6", 3, False),
        ("games: {numberlink: {sizes: [11x11]}}", [], "11x11", 2, True),
        (None, [], "6x6", 3, False),
    ],
)
def test_which_generator_generate_uses(cli, tmp_path, config, options, size, generator, noted):
    if config is not None:
        (tmp_path / "config").mkdir()
        (tmp_path / "config/site.yaml").write_text(config)
    result = cli("generate", "numberlink", "--size", size, "--difficulty", "easy", *options)
    (puzzle,) = json.loads(result.out)["puzzles"]
    assert (puzzle["generator"], "use --generator 3" in result.err) == (generator, noted)
    assert ("technique" in puzzle, "score" in puzzle["metrics"]) == (generator > 1,) * 2


def test_a_seed_that_we_drew_needs_no_flag(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for generator in (None, 1):
        for puzzle in api.generate("numberlink", "6x6", "hard", count=2, generator=generator).puzzles:
            assert api.generate("numberlink", "6x6", "hard", seed=puzzle.seed).puzzles == (puzzle,)


@pytest.mark.parametrize("option", [("--generator", 4), ("--seed", DRAWN.replace("g2", "g4"))])
def test_a_generator_that_this_release_lacks(cli, option):
    result = cli("generate", "numberlink", "--size", "6x6", "--difficulty", "easy", *option)
    assert (result.code, "no numberlink generator 4; choose from 1, 2, 3" in result.err) == (2, True)


def test_build_says_what_to_set_for_a_size_that_generator_1_does_not_make(rebuild):
    result = rebuild(changes={"[6x6], generator: 2": "[12x12]"})
    assert (result.code, "Set `generator: 3` under games.numberlink" in result.err) == (2, True)


def generators_of(tmp_path):
    return [read_json(path)["puzzles"][0]["generator"] for path in sorted(tmp_path.glob("dist/packs/*/2*"))]


@pytest.mark.slow
@pytest.mark.parametrize(("first_config", "generator"), [([], 3), (["--config", os.devnull], 1)])
def test_a_build_with_no_config_follows_the_archive(cli, tmp_path, monkeypatch, first_config, generator):
    monkeypatch.setattr("pipeline.build.plan._plan_practice", lambda *_: None)  # 24 of each would be slow.
    assert cli("build", *first_config, *ONE_DAY, "2029-03-13", "--to", "2029-03-13").code == 0
    result = cli("build", *ONE_DAY, "2029-03-14", "--to", "2029-03-14")
    assert (result.code, "note:" in result.err, generators_of(tmp_path)) == (0, False, [generator] * 2)


def test_init_names_the_newest(cli, tmp_path):
    assert cli("init", "--source", ".").code == 0
    assert load_config().games["numberlink"].generator == 3


@pytest.mark.slow
def test_a_live_site_switches_generator_and_can_still_repair_its_old_days(rebuild, cli, tmp_path):
    assert "use `generator: 3` under games.numberlink" in rebuild(changes={", generator: 2": ""}).err
    dist = tmp_path / "dist"
    before = tree(dist, "packs/*/2*")
    assert "no longer matches" in rebuild(today="2029-04-01").err
    (dist / "packs/numberlink/2029-04-03.json").unlink()
    assert "note: numberlink:" not in rebuild(today="2029-04-01").err
    assert before.items() < tree(dist, "packs/*/2*").items()
    assert read_json(dist / "packs/numberlink/2029-04-04.json")["puzzles"][0]["generator"] == 2
    assert "0 faults" in cli("verify", "--deep", "--jobs", 1).out


@pytest.mark.parametrize(("generator", "covers_other_sizes"), [(1, True), (2, False), (3, False)])
def test_from_generator_2_a_recipe_covers_only_the_sizes_in_use(tmp_path, generator, covers_other_sizes):
    def recipe(levels):
        (tmp_path / "site.yaml").write_text(NAMES % f"{generator}, levels: {levels}")
        return Recipe.of(load_config(tmp_path / "site.yaml"), "numberlink").hash([Size(8, 8)])

    assert recipe("{}") != recipe("{8x8: {easy: {min_turns: 1}}}")
    assert (recipe("{}") != recipe("{10x10: {easy: {min_turns: 1}}}")) == covers_other_sizes
