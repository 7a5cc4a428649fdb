"""The techniques in order of difficulty, and the grade that is made of them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

Technique = Literal["count", "reach", "no-touch", "what-if"]
Ending = Literal["unfinished", "finished", "stuck", "contradiction", "too-hard"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
UNFINISHED, FINISHED, STUCK, CONTRADICTION, TOO_HARD = range(len(ENDINGS))


class Rung(NamedTuple):
    technique: Technique
    points: int  # for each round


# A technique's rank is its place here.
LADDER = (Rung("count", 1), Rung("reach", 5), Rung("no-touch", 10), Rung("what-if", 0))
COUNT, REACH, NO_TOUCH, WHAT_IF = range(len(LADDER))
TECHNIQUES = tuple(rung.technique for rung in LADDER)

TIER = 1000  # what one rank, or one round of a what-if, adds to the score
NO_CEILING = 2**62


@dataclass(frozen=True)
class Grade:
    """What a board asks of a player. Unless it is `finished`, the figures cover only the rounds played."""

    ending: Ending
    """`stuck` if no technique applies; `unfinished` if the caller gave up; `contradiction` if no solution
    fills the board, or if it was wrongly called strict."""
    technique: Technique
    """The hardest that was needed."""
    what_ifs: int
    """Rounds of `what-if`: equally short ones that are open at the same time count once."""
    what_if_length: int
    """The sum of those rounds' lengths."""
    score: int

    @property
    def finished(self) -> bool:
        return self.ending == "finished"
