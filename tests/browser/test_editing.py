"""A site with a secret seed publishes no future puzzle, and `preview` shows what will be published."""

import json
import os
import re
import shutil
import subprocess
import zipfile
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from pipeline.support import dates
from tests.browser.built import GAMES, NEWEST_GENERATOR, read_puzzles
from tests.support import PUZZLEPACK, SMALL_CONFIG, TODAY, tree, write_times

SECRET = "a seed that nobody would guess"
TEXT = "--format", "text"
PARIS = ZoneInfo("Europe/Paris")
WEEK = dates.days(date(2029, 3, 22), date(2029, 3, 28))  # the clocks go forward on the 25th
MISSED = WEEK[4]
SECRET_CONFIG = f"""\
seed_env: SITE_SEED
practice: 1
site: {{base_url: "https://example.org/", languages: [en]}}
calendar: {{start: {WEEK[0]}, days_ahead: 0, timezone: Europe/Paris}}
games:
  numberlink: {{sizes: [6x6], generator: {NEWEST_GENERATOR}}}
  polypivot: {{sizes: [10x8]}}
edits:
  polypivot-{WEEK[-1]}-10x8-easy: {{redraw: 1}}
"""


def night_of(day):
    return datetime.combine(day, time(0, 7), PARIS)


def every_byte(site):
    """The names and contents of all files, including the files inside ZIPs."""
    parts = [name.encode() + (site / name).read_bytes() for name in tree(site)]
    for path in site.rglob("*.zip"):
        with zipfile.ZipFile(path) as month:
            parts += [name.encode() + month.read(name) for name in month.namelist()]
    return b"\n".join(parts)


def test_a_week_of_nights_publishes_no_future_puzzle_and_gives_every_time_zone_a_puzzle(
    shared_drafts, cli, visit, host, tmp_path, monkeypatch
):
    (tmp_path / "site.yaml").write_text(SECRET_CONFIG)
    monkeypatch.setenv("SITE_SEED", SECRET)
    behind, ahead = (visit(timezone_id=zone) for zone in ("Etc/GMT+12", "Pacific/Kiritimati"))
    public, newest = {}, None
    for number, day in enumerate(WEEK):
        monkeypatch.setattr(dates, "now", lambda day=day: night_of(day))
        status = "status", "--min-days", "auto"
        assert cli(*status).code == (1 if newest else 2), "in Paris it is the next day, though not in UTC"
        if day != MISSED:
            built = cli("build", "--config", "site.yaml", "--jobs", 1, "--report", "report.json")
            checks = built, cli("verify", "--jobs", 1), cli(*status)
            assert [check.code for check in checks] == [0, 0, 0], checks
            logs = repr(checks) + (tmp_path / "report.json").read_text()
            public[day], newest = every_byte(tmp_path / "dist") + logs.encode(), day
            host.sites["/"] = shutil.copytree(tmp_path / "dist", tmp_path / str(day))
        # Each player visits when their date is furthest from the site's.
        game = GAMES[number % 2]
        behind.set_time(night_of(day).isoformat())
        ahead.set_time((night_of(day + dates.DAY) - timedelta(minutes=1)).isoformat())
        for player, shown in (behind, max(WEEK[0], min(newest, day - dates.DAY))), (ahead, newest):
            player.go(f"{game}/")
            assert player.puzzle()["id"].startswith(f"{game}-{shown}")

    for night, text in public.items():
        assert SECRET.encode() not in text
        for day, game in ((day, game) for day in WEEK for game in GAMES):
            marks = [
                puzzle[key].encode()
                for puzzle in read_puzzles(tmp_path / f"dist/packs/{game}/{day}.json")
                for key in ("fingerprint", "seed")
            ]
            assert {mark in text for mark in marks} == {day <= night}
            assert day <= night or f"{game}-{day}".encode() not in text, "no printable, and no id"


def test_a_previewed_puzzle_is_the_one_that_is_published(shared_drafts, cli, visit, dist, tmp_path):
    config, untouched = tmp_path / "site.yaml", write_times(dist)
    config.write_text(SMALL_CONFIG.replace("[6x6]", "[6x6], featured: {wed: 6x6 hard}"))
    (tmp_path / "temporary").mkdir()
    options = ["--today", TODAY, "--days", 4, "--port", 0, "--jobs", 1]
    command = [*PUZZLEPACK, "preview", "--config", config, *options]
    with subprocess.Popen(
        list(map(str, command)),
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "temporary")},
        stdout=subprocess.PIPE,
        text=True,
    ) as preview:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", preview.stdout.readline())[0]
            preview.stdout.readline()
            player = visit(f"{TODAY}T12:00Z", (1440, 900), permissions=["clipboard-read", "clipboard-write"])
            page, name = player.page, "polypivot-2029-04-04-10x8-easy"
            page.goto(f"{address}sheet/")
            expect(page.locator(".sheet-day li svg").first).to_be_visible()
            expect(page.locator(".sheet-day li")).to_have_count(5 * 8)
            expect(page.locator(".sheet-day summary", has_text="Too late")).to_have_count(2)
            expect(page.locator("li", has_text="Featured")).to_have_attribute(
                "data-id", "numberlink-2029-04-04-6x6-hard"
            )
            card = page.locator(f'[data-id="{name}"]')
            card.locator("button").click()
            expect(card.locator("button")).to_have_attribute("data-copied", "Copied")
            line = page.evaluate("navigator.clipboard.readText()")
            own = "  numberlink-2029-04-04-6x6-easy: {board: own.txt}\n"
            config.write_text(f"{config.read_text()}edits:\n{line}{line.replace('04-04', '04-03')}{own}")
            expect(page.locator("#fault")).to_contain_text("own.txt does not exist", timeout=60_000)
            made = cli("generate", "numberlink", "--size", "6x6", "--difficulty", "easy", "--seed", 1, *TEXT)
            page.locator("#answers").check()
            page.locator(".sheet-day").last.evaluate("day => day.scrollIntoView({ block: 'end' })")
            (tmp_path / "own.txt").write_text(made.out)
            assert preview.stdout.readline().startswith("Updated")
            expect(card).to_contain_text("Alternative 1")
            expect(page.locator("#fault")).to_be_empty()
            expect(page.locator("#answers")).to_be_checked()
            expect(card).to_be_in_viewport()
            expect(card).to_contain_text(f"{name}: {{redraw: 2}}")

            paths = [
                f"packs/{game}/{day}.json"
                for game in GAMES
                for day in dates.days(date(2029, 4, 2), date(2029, 4, 4))
            ]
            previewed = {path: page.request.get(address + path).body() for path in paths}
            card.locator("a:not([download])").click()
            player.expect_puzzle(name)
            expect(page.locator('#preview-mark a[href$="sheet/"]')).to_be_visible()
            puzzle = json.loads(previewed["packs/polypivot/2029-04-04.json"])["puzzles"][0]
            player.play(puzzle, puzzle["solution"])
            player.expect_state("solved")
            assert page.evaluate("localStorage.length") == 0
        finally:
            preview.terminate()
    assert (write_times(dist), list((tmp_path / "temporary").iterdir())) == (untouched, [])

    assert cli("build", "--config", config, "--today", "2029-04-01", "--jobs", 1).code == 0
    assert {path: (dist / path).read_bytes() for path in paths} == previewed
