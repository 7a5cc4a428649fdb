"""Random histories of a site, against a plain memory of every pack that it has offered or that has begun."""

import hashlib
import re
import shutil
import zipfile
from datetime import date, timedelta
from functools import cache

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from pipeline.build import run, survey
from pipeline.export import pdf
from pipeline.games import GAMES
from pipeline.site import render
from pipeline.support import dates
from tests.support import read_json, tree

START = date(2029, 3, 30)
DAYS = st.integers(-3, 5).map(lambda offset: START + timedelta(offset))
CONFIG = """\
{seed}
practice: 0
calendar: {{start: {start}, days_ahead: 3, days_behind: 1}}
games:
  numberlink: {{generator: 1, sizes: [8x8], enabled: {numberlink}}}
  polypivot: {{generator: 1, sizes: [10x8], enabled: {polypivot}}}
"""
CHOICES = {
    "seed": ["seed: a", "seed: b", "seed: c", ""],
    "start": [START, "null"],
    **{game: [True, False] for game in GAMES},
}
PLACES = [
    "packs",
    "packs/index.json",
    "packs/calendar.json",
    "packs/numberlink",
    "packs/polypivot",
    "packs/*/2029-03-30.json",
    "packs/*/2029-03-31.json",
    "packs/polypivot/2029-04-01.json",
    ".puzzlepack-files.json",
    "downloads",
    "downloads/files/*/*.zip",
    "downloads/files/*/*.pdf",
]


def make_builds_cheap(monkeypatch):
    """Each pack is made and proved once, for real. Pages and sheets play no part here."""
    made, fill = {}, run.fill

    def remembered(order):
        key = order.path, order.recipe.seed, order.recipe_hash
        made[key] = made.get(key) or fill(order)
        return made[key]

    for module in ("run", "repair"):
        monkeypatch.setattr(f"pipeline.build.{module}.fill", remembered)

    monkeypatch.setattr(survey, "examine", cache(survey.examine))
    monkeypatch.setattr(run, "warm_up", lambda *_: None)
    monkeypatch.setattr(render, "page_files", lambda *_: {})
    monkeypatch.setattr(pdf, "booklet_pdf", lambda pack, _: pack.recipe.encode())
    monkeypatch.setattr("os.fsync", lambda _: None)


def zipped(site):
    packs = {}
    for file in site.glob("downloads/files/*/*.zip"):
        with zipfile.ZipFile(file) as month:
            for name in filter(re.compile(r".*/2.*\.json").match, month.namelist()):
                path = f"packs/{file.parent.name}/{name.partition('/')[2]}"
                packs[path] = hashlib.sha256(month.read(name)).hexdigest()
    return packs


def listed(site):
    return {entry["path"]: entry["sha256"] for entry in read_json(site / "packs/index.json")["packs"]}


def records(site, path):
    """Which files of the folder show that this pack was released."""
    game, day = path.split("/")[1], path[-15:-5]
    index, calendar, ledger = (
        read_json(site / name) if (site / name).exists() else {}
        for name in ("packs/index.json", "packs/calendar.json", ".puzzlepack-files.json")
    )
    spans = calendar.get("games", {}).get(game, {}).get("ranges", [])
    sheet, month = (f"downloads/files/{game}/{game}-{name}" for name in (f"{day}.pdf", f"{day[:7]}.zip"))
    found = {
        "index": any(entry["path"] == path for entry in index.get("packs", [])),
        "calendar": any(span["from"] <= day <= span["to"] for span in spans),
        "ledger": sheet in ledger or month in ledger,
        "zip": path in zipped(site),
        "sheet": (site / sheet).exists(),
    }
    return [name for name in found if found[name]]


def is_named(path, message):
    folder, day = path[:-15], path[-15:-5]
    runs = re.findall(rf"{folder}([\d-]+)\.json to ([\d-]+)\.json", message)
    return path in message or f"{folder}{day[:7]}-*" in message or any(a <= day <= b for a, b in runs)


def test_a_released_pack_is_unchanged_or_named_in_a_failure(cli, tmp_path, monkeypatch):
    make_builds_cheap(monkeypatch)
    site, seen = tmp_path / "dist", set()

    class History(RuleBasedStateMachine):
        @initialize(today=st.sampled_from([START + timedelta(1), START + timedelta(3)]))
        def launch(self, today):
            shutil.rmtree(site, ignore_errors=True)
            self.config = {key: values[0] for key, values in CHOICES.items()}
            self.released, self.built = {}, {}
            self.build(today, today, refresh=False)

        @rule(
            change=st.sampled_from([(key, value) for key in CHOICES for value in CHOICES[key]]),
            places=st.lists(st.sampled_from(PLACES), max_size=4),
            today=DAYS,
            clock=st.sampled_from([date(2016, 12, 25), START + timedelta(2), date(2030, 1, 1)]),
            refresh=st.booleans(),
        )
        def night(self, change, places, today, clock, refresh):
            self.config.update([change])
            for path in [path for place in places for path in site.glob(place)]:
                shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
            self.build(today, clock, refresh)

        @rule(seed=st.sampled_from(CHOICES["seed"]), today=DAYS)
        def lose_the_packs(self, seed, today):
            self.night(("seed", seed), ["packs"], today, today, refresh=False)

        @rule(today=DAYS)
        def refresh_a_lapsed_site(self, today):
            self.night(("seed", "seed: b"), [], today, date(2030, 1, 1), refresh=True)

        @rule(today=DAYS)
        def give_up(self, today):
            self.config["seed"] = self.config["seed"] or "seed: a"
            assert self.run(today, today, "--rewrite-history").code == 0
            assert self.run(today, today).code == 0
            self.released, self.built = zipped(site), listed(site)

        def run(self, today, clock, *options):
            monkeypatch.setattr(dates, "utc_today", lambda: clock)
            (tmp_path / "site.yaml").write_text(CONFIG.format(**self.config))
            return cli("build", "--config", "site.yaml", "--today", today, "--jobs", 1, *options)

        def build(self, today, clock, refresh):
            self.released = {path: digest for path, digest in self.released.items() if records(site, path)}
            if not (site / ".puzzlepack-files.json").exists():
                self.built = {}
            fixed = str(max(today, clock) + timedelta(1))
            begun = {path: digest for path, digest in self.built.items() if path[-15:-5] <= fixed}
            before, offered = tree(site), zipped(site)
            result = self.run(today, clock, *(["--refresh-future"] if refresh else []))
            after = tree(site)
            for path, digest in (begun | self.released).items():
                if after.get(path) != digest:
                    assert result.code != 0, path
                    assert after.get(path) == before.get(path), path
                    assert is_named(path, result.err), (path, result.err)
                    seen.add("named" if path in self.released else "named, in no ZIP")
                elif path not in before:
                    seen.add("restored" if path in self.released else "restored, in no ZIP")
            assert offered.items() <= zipped(site).items()
            if result.code == 0:
                assert self.released.items() <= zipped(site).items()
            if result.code == 2 or "Nothing was changed" in result.err:
                assert after == before
                seen.update(re.findall("own|refresh would", result.err))
            else:
                self.built = listed(site)
            self.released |= zipped(site)

    run_state_machine_as_test(History, settings=settings(max_examples=25, stateful_step_count=6))
    assert seen == {"named", "restored", "named, in no ZIP", "restored, in no ZIP", "own", "refresh would"}
