"""Finds the boards of other packs and sites, so that `generate` and `book` can leave them out."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pipeline.errors import BadInput
from pipeline.games import GAMES
from pipeline.games.grid import Size
from pipeline.packs.format import Pack, parse_pack, read_pack
from pipeline.packs.index import INDEX_PATH, Index
from pipeline.packs.site_reader import SiteReader, is_address, open_site
from pipeline.support.progress import Progress

SECONDS_FOR_A_SITE = 1800
BOOK_SUFFIXES = (".pdf", ".yaml", ".yml")


def excluded_boards(
    places: Sequence[str], game: str, sizes: Collection[Size], progress: Progress
) -> set[str]:
    """The boards' fingerprints. They are computed again, because a pack may have been edited."""
    shapes = {turned for size in sizes for turned in (size, Size(size.height, size.width))}
    game_type, found = GAMES[game], set[str]()
    for place in places:
        boards = set()
        for pack in _packs(place, game, set(map(str, shapes)), progress):
            for puzzle in pack.puzzles if pack.game == game else []:
                if puzzle.size not in shapes:
                    continue
                if fault := game_type.rules_fault(puzzle):
                    raise BadInput(f"{place}: {puzzle.id} is damaged, so it can't be excluded: {fault}")
                boards.add(game_type.fingerprint(puzzle))
        if not boards:
            progress.note(f"{place} has no {game} board of the sizes asked for, so it excludes nothing.")
        found |= boards
    return found


def _packs(place: str, game: str, sizes: set[str], progress: Progress) -> Iterator[Pack[Any]]:
    if is_address(place) and place.endswith(".json"):
        folder, _, name = place.rpartition("/")
        yield _pack(open_site(folder, SECONDS_FOR_A_SITE), name)
    elif is_address(place) or Path(place).is_dir():
        site = open_site(place, SECONDS_FOR_A_SITE)
        paths = [
            entry.path
            for entry in _index(site).packs
            if entry.game == game
            and (not entry.sizes or any(str(slot.size) in sizes for slot in entry.slots))
        ]
        for path in progress.track(paths, "Reading packs to exclude", len(paths)):
            yield _pack(site, path)
    elif Path(place).suffix.lower() in BOOK_SUFFIXES:
        raise BadInput(f"{place}: to exclude a book, run `book --format json` first, and name its output")
    else:
        yield read_pack(Path(place))


def _pack(site: SiteReader, path: str) -> Pack[Any]:
    if (data := site.read(path)) is None:
        raise BadInput(f"{site.root}/{path} {site.not_found_text}, so its boards can't be excluded")
    return parse_pack(data, f"{site.root}/{path}")


def _index(site: SiteReader) -> Index:
    name = f"{site.root}/{INDEX_PATH}"
    if (data := site.read(INDEX_PATH)) is None:
        raise BadInput(
            f"{name} {site.not_found_text}. To exclude boards, name a pack or a built site's folder."
        )
    try:
        return Index.model_validate_json(data)
    except ValidationError as error:
        raise BadInput(f"{name}: not a valid index: {error.errors()[0]['msg']}") from error
