"""The grader for other kernels: fill in a Grader's question, `restart`, and `advance` while it is UNFINISHED.

It ends as TOO_HARD as soon as it is clear that the board can't be finished within `ceiling`.
A *supposition* is a spot, a direction (right or down) and whether that link is on, packed into one number.
"""

from pipeline.games.kernels import entry_kernel, kernel
from pipeline.games.numberlink.grading.position import FIRST_LOOSE, NOBODY, Grader, mark, note, settle, spare
from pipeline.games.numberlink.grading.rounds import look
from pipeline.games.numberlink.grading.scale import (
    CONTRADICTION,
    COUNT,
    FINISHED,
    LADDER,
    NO_CEILING,
    NO_TOUCH,
    STUCK,
    TIER,
    TOO_HARD,
    UNFINISHED,
    WHAT_IF,
)
from pipeline.games.numberlink.spots import STRIDE, around

POINTS = tuple(rung.points for rung in LADDER)


@entry_kernel
def restart(grader: Grader) -> None:
    """Begin again from `width`, `height`, `pairs`, `ends`, `blocked`, `strict` and `ceiling`."""
    grader.rank = grader.what_ifs = grader.what_if_length = grader.points = grader.score = grader.work = 0
    grader.broken = grader.marks = grader.changes = grader.tidied = grader.kept_changes = 0
    grader.suppositions = grader.tried = grader.refutations = 0
    grader.ending = UNFINISHED
    for rank in range(WHAT_IF):
        grader.seen[rank] = 0
    for row in range(grader.height + 2):
        inside = ((1 << grader.width) - 1) << 1 if 0 < row <= grader.height else 0
        grader.loose[row] = inside & ~grader.blocked[row]
    for row in range(grader.height + 2):
        grader.rightward[row] = grader.loose[row] & grader.loose[row] >> 1
        grader.downward[row] = grader.loose[row] & grader.loose[row + 1] if row < grader.height else 0
        for spot in range(row * STRIDE, row * STRIDE + grader.width + 2):
            grader.path[spot] = NOBODY
            if grader.loose[row] >> (spot & 63) & 1:
                grader.open[spot] = around(grader.loose, spot)
                grader.drawn[spot] = grader.to_draw[spot] = grader.to_close[spot] = 0
                place(grader, spot, FIRST_LOOSE + spot, 2)
                grader.tips[FIRST_LOOSE + spot, 0] = grader.tips[FIRST_LOOSE + spot, 1] = spot
                note(grader, spot)
    for end in range(2 * grader.pairs):
        spot = grader.tips[end >> 1, end & 1] = grader.ends[end]
        place(grader, spot, end >> 1, 1)
        grader.loose[spot >> 6] ^= 1 << (spot & 63)
    for change in range(grader.changes):
        grader.broken |= spare(grader, grader.changed[change]) < 0


@kernel
def place(grader: Grader, spot: int, path: int, links: int) -> None:
    grader.path[spot], grader.needed[spot] = path, links
    grader.length[path], grader.checked[path] = 1, 0


@entry_kernel
def advance(grader: Grader, max_work: int) -> None:
    """Go on until the grade has an ending or `work` reaches its limit.

    Real rounds and supposed ones share one loop, because every further call of `settle` or `look` would
    cost about a second of compiling.
    """
    while grader.ending == UNFINISHED and grader.work < max_work:
        supposing = suppose_next(grader)
        length, rank = 0, COUNT
        while rank != WHAT_IF and grader.ending == UNFINISHED:
            settle(grader)
            length += 1
            if grader.broken or (supposing and length == grader.longest):
                break
            rank = look(grader)
            if rank != WHAT_IF and not supposing:
                tally(grader, rank)
        if supposing:
            end_supposition(grader, length, rank == WHAT_IF)
        elif grader.broken:
            grader.ending = CONTRADICTION
        elif rank == WHAT_IF:
            list_suppositions(grader)


@kernel
def tally(grader: Grader, rank: int) -> None:
    grader.rank = max(grader.rank, rank)
    grader.points += POINTS[rank]
    grader.score = TIER * (min(grader.rank, NO_TOUCH) + grader.what_if_length) + min(grader.points, TIER - 1)
    if grader.score > grader.ceiling:
        grader.ending = TOO_HARD


@kernel
def affordable_length(grader: Grader) -> int:
    length: int = (grader.ceiling - grader.score % TIER) // TIER - NO_TOUCH - grader.what_if_length
    return length


@kernel
def list_suppositions(grader: Grader) -> None:
    grader.suppositions = grader.tried = 0
    grader.earlier_refutations = grader.refutations
    for row in range(1, grader.height + 1):
        for spot in range(row * STRIDE + 1, row * STRIDE + grader.width + 1):
            if grader.path[spot] != NOBODY:
                grader.harmless[spot, 0] = grader.harmless[spot, 1] = 0
                for way in range(4):
                    if grader.open[spot] >> (way >> 1) & 1:
                        grader.supposed[grader.suppositions] = spot << 2 | way ^ 1
                        grader.suppositions += 1
    grader.longest = affordable_length(grader)
    if not grader.suppositions:
        grader.ending = FINISHED
    elif grader.longest < 1:
        grader.ending = TOO_HARD
    else:
        keep(grader)


@kernel
def suppose_next(grader: Grader) -> bool:
    """Mark the next supposition worth trying. After the last, mark what they have shown instead."""
    while grader.tried < grader.suppositions:
        supposition = grader.supposed[grader.tried]
        grader.tried += 1
        if not grader.harmless[supposition >> 2, supposition & 1] >> (supposition >> 1 & 1) & 1:
            suppose(grader, supposition)
            return True
    if grader.suppositions:
        conclude(grader)
    return False


@kernel
def suppose(grader: Grader, supposition: int) -> None:
    link, on = 1 << (supposition >> 1 & 1), supposition & 1
    mark(grader, supposition >> 2, link * on, link * (1 - on))


@kernel
def end_supposition(grader: Grader, length: int, stalled: bool) -> None:
    grader.work += 1
    if grader.broken:
        if length < grader.longest:
            grader.longest, grader.refutations = length, grader.earlier_refutations
        grader.refuted[grader.refutations] = grader.supposed[grader.tried - 1]
        grader.refutations += 1
    elif stalled:
        note_harmless(grader)
    take_back(grader)


@kernel
def note_harmless(grader: Grader) -> None:
    """What followed from a supposition that met no contradiction can't lead to one either."""
    for change in range(grader.kept_changes, grader.changes):
        spot = grader.changed[change]
        grader.harmless[spot, 0] |= ~(grader.open[spot] | grader.drawn[spot])
        grader.harmless[spot, 1] |= grader.drawn[spot]


@kernel
def conclude(grader: Grader) -> None:
    grader.suppositions = 0
    if grader.refutations == grader.earlier_refutations:
        grader.ending = STUCK if grader.ceiling == NO_CEILING else TOO_HARD
        return
    for refutation in range(grader.earlier_refutations, grader.refutations):
        suppose(grader, grader.refuted[refutation] ^ 1)
    grader.what_ifs += 1
    grader.what_if_length += grader.longest
    tally(grader, WHAT_IF)


@kernel
def keep(grader: Grader) -> None:
    for change in range(grader.kept_changes, grader.changes):
        spot = grader.changed[change]
        row, path = spot >> 6, grader.path[spot]
        grader.kept_open[spot], grader.kept_drawn[spot] = grader.open[spot], grader.drawn[spot]
        grader.kept_path[spot], grader.kept_length[path] = path, grader.length[path]
        grader.kept_tips[path, 0], grader.kept_tips[path, 1] = grader.tips[path, 0], grader.tips[path, 1]
        grader.kept_loose[row] = grader.loose[row]
        grader.kept_rightward[row], grader.kept_downward[row] = grader.rightward[row], grader.downward[row]
    grader.kept_changes = grader.changes


@kernel
def take_back(grader: Grader) -> None:
    for change in range(grader.kept_changes, grader.changes):
        spot = grader.changed[change]
        row, path = spot >> 6, grader.kept_path[spot]
        grader.open[spot], grader.drawn[spot] = grader.kept_open[spot], grader.kept_drawn[spot]
        grader.path[spot], grader.length[path] = path, grader.kept_length[path]
        grader.tips[path, 0], grader.tips[path, 1] = grader.kept_tips[path, 0], grader.kept_tips[path, 1]
        grader.loose[row] = grader.kept_loose[row]
        grader.rightward[row], grader.downward[row] = grader.kept_rightward[row], grader.kept_downward[row]
    grader.changes = grader.tidied = grader.kept_changes
    grader.broken = 0
    for rank in range(WHAT_IF):
        grader.seen[rank] = grader.changes
