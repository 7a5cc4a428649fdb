"""What came of one solver's attempt at a puzzle's claim."""

from typing import Literal, NamedTuple


class ProofResult(NamedTuple):
    status: Literal["proved", "refuted", "unproved"]
    reason: str = ""


PROVED = ProofResult("proved")


def refuted(evidence: str) -> ProofResult:
    """The claim is false."""
    return ProofResult("refuted", evidence)


def unproved(reason: str) -> ProofResult:
    """The proof didn't go through, which says nothing either way."""
    return ProofResult("unproved", reason)
