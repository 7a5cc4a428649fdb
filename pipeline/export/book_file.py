"""The book file: its keys, and reading it with the config's care. config/book.yaml is the sample."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from pipeline.config import Config
from pipeline.config.document import BACKSLASH, COMMA, CUT_SHORT, Document, Place, read_document
from pipeline.config.faults import validated
from pipeline.config.games import generator_fault, size_fault
from pipeline.config.model import FontFile, OneLine
from pipeline.errors import BadInput
from pipeline.export.booklet import PER_PAGE, span
from pipeline.export.paper import Paper
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Level, by_area
from pipeline.games.protocol import Slot
from pipeline.games.settings import Settings, WrittenSize
from pipeline.generation.recipe import Recipe
from pipeline.packs.sources import is_address
from pipeline.support.wording import one_of, suggestion
from pipeline.theme.locales import load_locale

MAX_PUZZLES = 5000
MAX_CHAPTERS = 500
TYPE_SIZE_KEYS = ("font_size", "fontsize", "text_size", "type_size")
# What a book gets if it names none, for good. Any other game's is 1.
USUAL_GAME, USUAL_GENERATORS = "numberlink", {"numberlink": 2}


def _some(value: object) -> object:
    if value == []:
        raise ValueError("must not be empty")
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")]
    return value if isinstance(value, list) else [value]


def _per_page(count: int) -> int:
    if count not in PER_PAGE:
        raise ValueError(f"choose from {', '.join(map(str, PER_PAGE))}")
    return count


GameName = Annotated[str, AfterValidator(partial(one_of, valid=GAMES, noun="game"))]
LevelName = Annotated[Level, BeforeValidator(lambda text: one_of(str(text), LEVELS, "difficulty"))]


class ChapterSettings(Settings):
    title: OneLine | None = None
    game: GameName | None = None
    size: Annotated[tuple[WrittenSize, ...], BeforeValidator(_some)]
    difficulty: Annotated[tuple[LevelName, ...], BeforeValidator(_some)]
    count: Annotated[int, Field(ge=1, le=MAX_PUZZLES)]
    per_page: Annotated[int, AfterValidator(_per_page)] | None = None

    @property
    def kinds(self) -> list[Slot]:
        sizes, levels = sorted(set(self.size), key=by_area), sorted(set(self.difficulty), key=LEVELS.index)
        return [Slot(*both) for both in product(sizes, levels)]

    @property
    def slots(self) -> tuple[Slot, ...]:
        """One for each puzzle. The count is shared evenly, and the smallest and easiest get what is over."""
        return tuple(islice(cycle(self.kinds), self.count))


class BookSettings(Settings):
    title: OneLine
    subtitle: OneLine | None = None
    author: OneLine | None = None
    copyright: Annotated[str, Field(max_length=3000)] | None = None
    licence: OneLine | None = None
    seed: Annotated[str, Field(min_length=1, max_length=1000)] | None = None
    game: GameName | None = None
    generator: int | None = None
    language: OneLine = "en"
    paper: Annotated[Paper, PlainValidator(lambda text: Paper.parse(str(text)))] = Paper.parse("6x9in")
    font: FontFile | None = None
    large_print: bool = False
    ids: bool = False
    name_line: bool = False
    bookmarks: bool = True
    exclude: Annotated[
        tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
    ] = ()
    chapters: tuple[ChapterSettings, ...]


class BookFile:
    """All faults are reported at once, each with its line. `document` can place later ones."""

    def __init__(self, path: Path, config: Config) -> None:
        self.document = document = read_document(path)
        for place in document.cut_short:
            document.complain(place, CUT_SHORT)
        for place in document.strays:
            document.complain(place, COMMA)
        values = _known_keys(document.values, (), document)
        if isinstance(chapters := values.get("chapters"), list):
            values["chapters"] = [
                _known_keys(chapter, ("chapters", index), document) for index, chapter in enumerate(chapters)
            ]
        settings = validated(BookSettings, values, {}, (), document)
        if not settings:
            document.raise_faults()
        assert settings
        self.settings, self.licence = settings, settings.licence or config.licence
        named = filter(None, [settings.game, *(chapter.game for chapter in settings.chapters)])
        self.game = next(named, USUAL_GAME)
        self.locale = self._locale(config)
        self.excluded = list(self._excluded(path.parent))
        version = USUAL_GENERATORS.get(self.game, 1) if settings.generator is None else settings.generator
        if fault := generator_fault(self.game, version):
            document.complain(("generator",), fault)
            document.raise_faults()
        calibration = Recipe.of(config, self.game, version).calibration
        self.recipe = Recipe(self.game, settings.seed or settings.title, calibration, version)
        for place, fault in self._chapter_faults():
            document.complain(("chapters", *place), fault)
        document.raise_faults()

    def title_of(self, chapter: ChapterSettings) -> str:
        if chapter.title:
            return chapter.title
        sizes, levels = span(chapter.slots, lambda level: self.locale[f"{self.game}.level.{level}"])
        return f"{sizes} {levels}" if len(set(chapter.slots)) == 1 else f"{sizes} · {levels}"

    def notes(self) -> Iterator[str]:
        if not self.settings.seed:
            yield (
                "The book has no seed, so another title would give other puzzles. "
                f"To keep these, add seed: {json.dumps(self.settings.title, ensure_ascii=False)}"
            )
        for index, chapter in enumerate(self.settings.chapters):
            if left_out := " or ".join(map(str, chapter.kinds[chapter.count :])):
                yield f"Chapter {index + 1} has too few puzzles to hold any {left_out}."

    def _locale(self, config: Config) -> dict[str, str]:
        language = self.settings.language
        try:
            return load_locale(language.lower() if language.isupper() else language, config.site.templates)
        except BadInput as error:
            self.document.complain(("language",), str(error))
            return {}

    def _excluded(self, folder: Path) -> Iterator[str]:
        for index, place in enumerate(self.settings.exclude):
            paths = (path for path in (folder / place, Path(place)) if place and path.exists())
            if found := place if is_address(place) else next(paths, None):
                yield str(found)
            else:
                cause = f"{place!r} does not exist, beside the book file or in the current folder"
                self.document.complain(("exclude", index), cause if place.isprintable() else BACKSLASH)

    def _chapter_faults(self) -> Iterator[tuple[Place, str]]:
        chapters = self.settings.chapters
        if not 1 <= len(chapters) <= MAX_CHAPTERS:
            yield (), f"a book has from 1 to {MAX_CHAPTERS} chapters"
        if (total := sum(chapter.count for chapter in chapters)) > MAX_PUZZLES:
            yield (), f"these hold {total:,} puzzles, and a book takes up to {MAX_PUZZLES:,}"
        for index, chapter in enumerate(chapters):
            if chapter.game not in (None, self.game):
                yield (index, "game"), f"a book holds one game, and this one's is {self.game}"
                continue
            for size in chapter.size:
                if fault := size_fault(self.game, self.recipe.version, size, self.recipe.calibration):
                    # The advice that follows is for a config.
                    yield (index, "size"), fault.partition(f" under games.{self.game}")[0]


def _known_keys(values: Any, place: Place, document: Document) -> Any:
    """Less the unknown keys, which are faults, and those with no value, which keep their defaults."""
    if not isinstance(values, dict):
        return values
    own: Mapping[str, object] = (ChapterSettings if place else BookSettings).model_fields
    other: Mapping[str, object] = (BookSettings if place else ChapterSettings).model_fields
    for key in values.keys() - own.keys():
        home = "at the top of the file" if place else "in each chapter"
        advice = f"it belongs {home}" if key in other else suggestion(key, own)
        if key in TYPE_SIZE_KEYS:
            advice = "for larger type, set `large_print: true`"
        document.complain((*place, key), f"unknown key; {advice}")
    return {key: value for key, value in values.items() if key in own and value is not None}
