"""Reads the config, and reports all its faults at once, each with its line."""

from pathlib import Path

from pipeline.config.document import Document, laid_over, read_document
from pipeline.config.edits import read_edits
from pipeline.config.faults import validated
from pipeline.config.games import read_games
from pipeline.config.model import Config, SharedSettings
from pipeline.config.seed import secret_seed, seed_doubts
from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.support.progress import Progress

USUAL_FILE = Path("config/site.yaml")


def load_config(
    path: Path | None = None, *, check_sizes: bool = True, progress: Progress | None = None
) -> Config:
    """Without a path, config/site.yaml is read if the current folder has one.

    Only a site needs the listed sizes, the edits and a secret seed. Other commands check none of these, so
    that `calibrate` can run, and so can `generate` for somebody who doesn't hold the secret.
    """
    path = path or _usual_file()
    document = read_document(path) if path else Document("the default config")
    # These are no faults, since a live site's config must keep its meaning.
    for doubt in [*document.doubts(), *seed_doubts(document)]:
        (progress or Progress()).note(doubt)
    defaults = SharedSettings().model_dump() | {"games": {name: dict[str, object]() for name in GAMES}}
    defaults["edits"] = {}
    values = laid_over(defaults, document.values)
    games = dict(read_games(values.pop("games"), document, check_sizes))
    written_edits = values.pop("edits")
    edits = tuple(read_edits(written_edits, document)) if check_sizes else ()
    shared = validated(SharedSettings, values, defaults, (), document)
    if shared and shared.seed_env and (seed := secret_seed(shared.seed_env, document, check_sizes)):
        shared = shared.model_copy(update={"seed": seed})
    document.raise_faults()
    assert shared
    names_seed = "seed" in document.values or bool(shared.seed_env)
    return Config.model_construct(
        **dict(shared), games=games, edits=edits, from_file=bool(path), names_seed=names_seed
    )


def _usual_file() -> Path | None:
    if USUAL_FILE.exists():
        return USUAL_FILE
    # Passing over a misnamed config would publish puzzles of the default seed, for good.
    for name in ("site.yml", "site.yaml.txt", "site.yml.txt", "Site.yaml", "site.YAML"):
        if USUAL_FILE.with_name(name).exists():
            raise BadInput(
                f"{USUAL_FILE.with_name(name)}: rename it to {USUAL_FILE}, or give it with --config"
            )
    return None
