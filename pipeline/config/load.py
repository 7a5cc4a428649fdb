"""Reads the config, and reports all of its faults at once, each with its line."""

import os
import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pipeline.config.document import Document, has_invalid_bytes, read_document, with_defaults
from pipeline.config.edits import read_edits
from pipeline.config.games import read_games
from pipeline.config.model import MAX_SEED, Config, SharedSettings, unknown_key_advice
from pipeline.config.yaml_walker import COMMENT_ADVICE
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.support.progress import Progress

DEFAULT_FILE = Path("config/site.yaml")
MISSPELLED_FILES = ("site.yml", "site.yaml.txt", "site.yml.txt", "Site.yaml", "site.YAML")
LOOKS_LIKE_A_VARIABLE = re.compile(r"\$[\w:]+|\$?\{.+\}|%\w+%|[A-Z_]+_SEED")
LONGEST_VARIABLE_SHOWN = 15  # A longer name that is not in capitals may be the secret, so we hide it.


def load_config(
    path: Path | None = None, *, for_site: bool = True, progress: Progress | None = None
) -> Config:
    """Without a path, this reads config/site.yaml if the current folder has one.

    Only a site needs the listed sizes, the edits, the level packs and the secret seed. Other commands pass
    `for_site=False` to skip those checks. Then `calibrate` can run on a new size, and `generate` can run
    without the secret.
    """
    path = path or _find_default_file()
    document = read_document(path) if path else Document("the default config")
    for note in _notes(document):
        (progress or Progress()).note(note)
    defaults = SharedSettings().model_dump()
    defaults |= {"games": {game: dict[str, object]() for game in GAMES}, "edits": {}}
    values = with_defaults(document.values, defaults)
    games = dict(read_games(values.pop("games"), document, for_site))
    written_edits = values.pop("edits")
    edits = tuple(read_edits(written_edits, document)) if for_site else ()
    if not for_site and isinstance(values["site"], dict):
        values["site"] |= {"level_packs": ()}  # This command may be about to write one of them.
    shared = document.validate(SharedSettings, values, (), partial(unknown_key_advice, defaults))
    if shared and shared.seed_env and (seed := _secret_seed(shared.seed_env, document, for_site)):
        shared = shared.model_copy(update={"seed": seed})
    if not shared or document.faults:
        raise document.error()
    names_seed = "seed" in document.values or bool(shared.seed_env)
    return Config.model_construct(
        **dict(shared), games=games, edits=edits, from_file=bool(path), names_seed=names_seed
    )


def _find_default_file() -> Path | None:
    if DEFAULT_FILE.exists():
        return DEFAULT_FILE
    # If a misspelled config were ignored, the site would publish the default seed's puzzles permanently.
    for path in map(DEFAULT_FILE.with_name, MISSPELLED_FILES):
        if path.exists():
            raise BadInput(f"{path}: rename it to {DEFAULT_FILE}, or give it with --config")
    return None


def _notes(document: Document) -> Iterator[str]:
    """These are notes and not faults, because the config of a live site must keep working."""
    yield from document.encoding_notes()
    for place in document.cut_by_comment:
        yield f"{document.where(place)}: {COMMENT_ADVICE}"
    if LOOKS_LIKE_A_VARIABLE.fullmatch(str(document.values.get("seed"))):
        yield (
            f"{document.where(('seed',))}: THIS IS NOT A SECRET. This text is the seed, and no variable "
            "is read. To read the seed from a variable, replace this line with `seed_env: SITE_SEED`."
        )


def _secret_seed(variable: str, document: Document, is_needed: bool) -> str | None:
    """Reads the seed from the environment. No message may contain it."""
    add_fault = partial(document.add_fault, ("seed_env",))
    if "seed" in document.values:
        add_fault("the file has a `seed` too; keep one of the two")
    # A seed must give the same puzzles here as in the file. A pasted secret often ends with a line break.
    text = unicodedata.normalize("NFC", os.environ.get(variable, ""))
    seed = text.replace("\ufeff", "").replace("\xa0", " ").strip()
    if len(seed) > MAX_SEED:
        add_fault(f"{variable} has more than {MAX_SEED:,} characters")
    elif is_needed and has_invalid_bytes(seed):
        add_fault(f"{variable} is not valid UTF-8 text. A secret can be any text, but not raw bytes")
    elif is_needed and not seed:
        state = "empty" if variable in os.environ else "not set"
        advice = "Set it to the site's seed; in CI, pass the secret to this step"
        if not variable.isupper() and len(variable) > LONGEST_VARIABLE_SHOWN:
            variable, advice = "of that name", "This key takes a name such as SITE_SEED, not the seed itself"
        add_fault(f"the environment variable {variable} is {state}. {advice}")
    return seed or None
