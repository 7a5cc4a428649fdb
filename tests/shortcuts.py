"""Remembers the results of slow, pure functions, because the tests ask for the same ones hundreds of times.

Each function here takes pytest's `monkeypatch`, so a shortcut ends with the test that uses it. A test can
still replace any of these functions with its own.
"""

from collections import Counter

import jinja2

from pipeline.games import GAMES
from pipeline.site import check_pages

TEMPLATES, LINKS, DRAFTS, PROOFS = {}, {}, {}, {}


def _remembering(function, results, key_of):
    def run(*arguments, **options):
        if (key := key_of(*arguments, **options)) not in results:
            results[key] = function(*arguments, **options)
        return results[key]

    return run


def share_parsing(monkeypatch):
    """Jinja compiles each template's text once, and `verify` finds the links in each page's text once."""

    def key_of(_, text, *names, **options):
        return text, *names, *options.items()

    compile_once = _remembering(jinja2.Environment.compile, TEMPLATES, key_of)
    monkeypatch.setattr(jinja2.Environment, "compile", compile_once)
    monkeypatch.setattr(check_pages, "_links", _remembering(check_pages._links, LINKS, lambda *file: file))


def share_drafts(monkeypatch):
    """Each generator makes the draft of a seed and a calibration once."""
    for name, game in GAMES.items():
        for version, generator in game.generators.items():
            drafts = DRAFTS.setdefault((name, version), {})
            monkeypatch.setattr(generator, "generate", _generating_once(generator.generate, drafts))


def _generating_once(generate, drafts_by_calibration):
    # Comparing calibrations takes longer than making a small draft, so each object is compared only once.
    known = {}

    def run(slot, seed, calibration, rejected):
        if id(calibration) not in known:
            drafts = drafts_by_calibration.setdefault(calibration.model_dump_json(), {})
            known[id(calibration)] = drafts, calibration  # While the object is kept, its id is not reused.
        drafts, _ = known[id(calibration)]
        if (slot, seed) not in drafts:
            drafts[slot, seed] = generate(slot, seed, calibration, reasons := Counter()), reasons
        puzzle, reasons = drafts[slot, seed]
        rejected.update(reasons)
        return puzzle

    return run


def share_proofs(monkeypatch):
    """CP-SAT checks each puzzle once. Some tests lower its budget, so that is part of the key."""

    def key_of(puzzle):
        from pipeline.games import cpsat  # This import is slow, and many tests never need it.

        return type(puzzle), puzzle.model_dump_json(), cpsat.MAX_DETERMINISTIC_TIME

    for game in GAMES.values():
        monkeypatch.setattr(game, "cross_check", _remembering(game.cross_check, PROOFS, key_of))
