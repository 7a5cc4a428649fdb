"""A seed that is kept out of the config file. No message here may quote it."""

import os
import unicodedata

from pipeline.config.document import Document
from pipeline.config.model import MAX_SEED


def secret_seed(variable: str, document: Document, is_needed: bool) -> str | None:
    if "seed" in document.values:
        document.complain(("seed_env",), "the file has a `seed` too; keep one of the two")
    # It must give the puzzles that it would in the file, and a pasted secret often brings a line end along.
    text = unicodedata.normalize("NFC", os.environ.get(variable, ""))
    seed = text.replace("\ufeff", "").replace("\xa0", " ").strip()
    if len(seed) > MAX_SEED:
        document.complain(("seed_env",), f"{variable} holds more than {MAX_SEED:,} characters")
    elif is_needed and not seed:
        state = "empty" if variable in os.environ else "not set"
        advice = "Set it to the site's seed; in CI, give this step the secret"
        document.complain(("seed_env",), f"the environment variable {variable} is {state}. {advice}")
    return seed or None
