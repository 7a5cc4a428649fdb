import os

import pytest
import typer

from pipeline.cli.main import app

COMMANDS = typer.main.get_command(app).commands
SINGLE_OPTIONS = [
    (name, option.opts[0])
    for name, command in COMMANDS.items()
    for option in command.params
    if option.param_type_name == "option" and not (option.multiple or option.is_flag)
]


@pytest.mark.slow
@pytest.mark.parametrize(("command", "option"), SINGLE_OPTIONS)
def test_no_command_drops_a_repeated_option(cli, command, option):
    result = cli(command, option, 1, f"{option}=2")
    assert (result.code, f"{option} is given as 1 and 2" in result.err) == (2, True)


@pytest.mark.parametrize(
    "command",
    [
        "generate numberlink --size 5x5 --difficulty easy --seed",
        "generate numberlink --size 5x5 --difficulty easy --format pdf --out a.pdf --title",
        "export a.json --format pdf --out a.pdf --title",
    ],
)
def test_text_that_is_not_utf_8_is_refused_by_name(cli, command):
    result = cli(*command.split(), os.fsdecode(b"caf\xe9"))
    assert (result.code, f"{command.split()[-1]}: this text is not valid UTF-8" in result.err) == (2, True)


def test_one_value_may_be_given_twice(cli):
    options = ["--size", "5x5", "--difficulty", "easy", "--seed", "a", "--generator", 2]
    assert cli("generate", "numberlink", *options, *options) == cli("generate", "numberlink", *options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--size 6x7 --generator 2", "puzzlepack calibrate numberlink --size 6x7"),
        ("--size 16x16 --generator 2", "or use --generator 3"),
        ("--size 21x21", "out of range"),
    ],
)
def test_a_size_that_cannot_be_made(cli, options, message):
    result = cli("generate", "numberlink", *options.split(), "--difficulty", "easy")
    assert (result.code, result.out, message in result.err) == (2, "", True)


@pytest.mark.slow
def test_only_build_needs_the_listed_sizes_to_be_calibrated(cli, tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "config/site.yaml").write_text("games: {polypivot: {sizes: [9x8]}}")
    refusal = cli("build")
    assert cli("generate", "polypivot", "--size", "10x8", "--difficulty", "easy", "--out", "a.json").code == 0
    assert cli("export", "a.json", "--format", "json").code == 0
    advised = cli(*refusal.err.split("`")[1].split()[1:])
    assert (refusal.code, advised.code) == (2, 0)
    (tmp_path / "config/site.yaml").write_text(advised.out + "practice: 0")
    assert (
        cli("build", "--game", "polypivot", "--jobs", 1, "--from", "2029-01-01", "--to", "2029-01-01").code
        == 0
    )
