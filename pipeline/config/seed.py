"""A seed that is kept out of the config file. No message here may quote it."""

import os
import re
import unicodedata
from collections.abc import Iterator

from pipeline.config.document import Document
from pipeline.config.model import MAX_SEED

LIKE_A_VARIABLE = re.compile(r"\$[\w:]+|\$?\{.+\}|%\w+%|[A-Z_]+_SEED")
LONGEST_QUOTED_NAME = 15  # unless it is in capitals, a longer one may be the seed itself


def seed_doubts(document: Document) -> Iterator[str]:
    if LIKE_A_VARIABLE.fullmatch(str(document.values.get("seed"))):
        yield (
            f"{document.name}:{document.line_of(('seed',))}: seed: THIS IS NO SECRET. The seed is this very "
            "text, and no variable is read. For that, write `seed_env: SITE_SEED` in its place."
        )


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
        if not variable.isupper() and len(variable) > LONGEST_QUOTED_NAME:
            variable, advice = "of that name", "This key takes a name, such as SITE_SEED, and never the seed"
        document.complain(("seed_env",), f"the environment variable {variable} is {state}. {advice}")
    return seed or None
