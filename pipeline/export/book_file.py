"""The keys of a book file, and how they are read and checked. config/book.yaml is a sample."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationInfo, model_validator

from pipeline.config import Config
from pipeline.config.document import COMMA_ADVICE, Document, read_document
from pipeline.config.edits import read_sketch
from pipeline.config.games import generator_fault, size_fault
from pipeline.config.model import ExistingPath, OneLine, find_path, split_at_commas
from pipeline.config.yaml_walker import COMMENT_ADVICE, Place
from pipeline.errors import BadInput
from pipeline.export.pdf.booklet import PER_PAGE, Chapter, Words, normalised_language
from pipeline.export.pdf.paper import Paper
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Level, Size, by_area
from pipeline.games.protocol import EditorBoard, SketchSlot, Slot
from pipeline.games.puzzle import Puzzle
from pipeline.games.settings import Settings, WrittenSize
from pipeline.generation.recipe import Recipe
from pipeline.packs.site_reader import is_address
from pipeline.support.progress import Progress
from pipeline.support.text import one_of, suggestion

MAX_PUZZLES = 5000
MAX_CHAPTERS = 500
MAX_TEXT_SECTIONS, MAX_TEXT = 50, 50_000
TEXT_KEYS = ("front_pages", "back_pages")
FONT_SIZE_KEYS = ("font_size", "fontsize", "text_size", "type_size")
# These defaults must never change, or existing book files would give other puzzles.
DEFAULT_GAME = "numberlink"
DEFAULT_GENERATORS = {"numberlink": 2}  # For any other game, the default is 1.


def _one_or_more(value: object) -> object:
    if value == []:
        raise ValueError("must not be empty")
    return split_at_commas(value) if isinstance(value, str | list) else [value]


def _as_list(value: object) -> object:
    """A file's name can contain a comma, so this doesn't split the text."""
    return [value] if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return text


def _per_page(count: int) -> int:
    if count not in PER_PAGE:
        raise ValueError(f"choose from {', '.join(map(str, PER_PAGE))}")
    return count


def _path_or_address(name: str, info: ValidationInfo) -> str:
    return name if is_address(name) else str(find_path(Path(name), info))


GameName = Annotated[str, AfterValidator(partial(one_of, valid=GAMES, noun="game"))]
LevelName = Annotated[Level, BeforeValidator(lambda text: one_of(str(text), LEVELS, "difficulty"))]
PackOrSite = Annotated[str, Field(min_length=1), AfterValidator(_path_or_address)]


class BookSection(Settings):
    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, values: Any) -> Any:
        """A known key that has no value keeps its default."""
        if not isinstance(values, dict):
            return values
        return {key: each for key, each in values.items() if each is not None or key not in cls.model_fields}


class ChapterSettings(BookSection):
    title: OneLine | None = None
    game: GameName | None = None
    size: Annotated[tuple[WrittenSize, ...], BeforeValidator(_one_or_more)] = ()
    difficulty: Annotated[tuple[LevelName, ...], BeforeValidator(_one_or_more)] = ()
    count: Annotated[int, Field(ge=1, le=MAX_PUZZLES)] | None = None
    sketch: ExistingPath | None = None
    boards: Annotated[tuple[ExistingPath, ...], BeforeValidator(_as_list)] = ()
    per_page: Annotated[int, AfterValidator(_per_page)] | None = None

    @property
    def has_own_file(self) -> bool:
        return bool(self.sketch or self.boards)

    def key_faults(self) -> Iterator[tuple[str, str]]:
        """Yields each key that is missing or doesn't go with the others, and the cause."""
        if not self.has_own_file:
            yield from (
                (key, "is missing") for key in ("size", "difficulty", "count") if not getattr(self, key)
            )
        if self.boards:
            cause = "leave this out, because `boards` gives the chapter's puzzles"
            yield from ((key, cause) for key in ("sketch", "size", "count") if getattr(self, key))
            if len(set(self.difficulty)) > 1:
                yield (
                    "difficulty",
                    "give one level for all the boards, or leave it out to have each one graded",
                )


class ChapterPlan(NamedTuple):
    """A chapter whose files have been read. It has either slots to fill, or the author's boards."""

    settings: ChapterSettings
    kinds: Sequence[Slot | SketchSlot] = ()  # each different slot, once
    boards: Sequence[EditorBoard] = ()

    @property
    def wanted(self) -> list[Slot | SketchSlot]:
        """Each puzzle's slot. The count is shared evenly, and the first kinds get any remainder."""
        return list(islice(cycle(self.kinds), self.settings.count or 1))

    @property
    def level(self) -> Level | None:
        return next(iter(self.settings.difficulty), None)

    @property
    def slots(self) -> list[Slot]:
        """For checking the layout. If only the finished puzzle can tell its level, this gives easy."""
        known = [(slot.size, slot.level) for slot in self.wanted]
        known += [(board.size, self.level) for board in self.boards]
        return [Slot(size, level or "easy") for size, level in known]


class TextSettings(BookSection):
    title: OneLine | None = None
    text: Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_not_blank)]


TextSections = Annotated[tuple[TextSettings, ...], Field(max_length=MAX_TEXT_SECTIONS)]


class BookSettings(BookSection):
    title: OneLine
    subtitle: OneLine | None = None
    author: OneLine | None = None
    copyright: Annotated[str, Field(max_length=3000)] | None = None
    licence: OneLine | None = None
    seed: Annotated[str, Field(min_length=1, max_length=1000)] | None = None
    game: GameName | None = None
    generator: int | None = None
    language: Annotated[OneLine, AfterValidator(normalised_language)] = "en"
    paper: Annotated[Paper, PlainValidator(lambda text: Paper.parse(str(text)))] = Paper.parse("6x9in")
    font: ExistingPath | None = None
    large_print: bool = False
    ids: bool = False
    name_line: bool = False
    bookmarks: bool = True
    exclude: Annotated[tuple[PackOrSite, ...], BeforeValidator(_as_list)] = ()
    front_pages: TextSections = ()
    back_pages: TextSections = ()
    chapters: tuple[ChapterSettings, ...]


class BookFile:
    """A checked book file. Later checks can use `document` to report a fault with its line."""

    def __init__(self, path: Path, config: Config, progress: Progress) -> None:
        self.document = document = read_document(path)
        for note in document.encoding_notes():
            progress.note(note)
        settings = _read_settings(document)
        self.settings, self.licence = settings, settings.licence or config.licence
        named = filter(None, [settings.game, *(chapter.game for chapter in settings.chapters)])
        self.game = next(named, DEFAULT_GAME)
        try:
            self.words = Words.load(self.game, settings.language, config.site.templates, for_book=True)
        except BadInput as error:
            document.add_fault(("language",), str(error))
        version = DEFAULT_GENERATORS.get(self.game, 1) if settings.generator is None else settings.generator
        if fault := generator_fault(self.game, version):
            document.add_fault(("generator",), fault)
            raise document.error()
        calibration = Recipe.of(config, self.game, version).calibration
        self.recipe = Recipe(self.game, settings.seed or settings.title, calibration, version)
        self.plans = [self._plan(index, chapter) for index, chapter in enumerate(settings.chapters)]
        if not 1 <= len(self.plans) <= MAX_CHAPTERS:
            document.add_fault(("chapters",), f"a book must have from 1 to {MAX_CHAPTERS} chapters")
        if (total := sum(len(plan.slots) for plan in self.plans)) > MAX_PUZZLES:
            fault = f"the chapters have {total:,} puzzles, and the limit is {MAX_PUZZLES:,}"
            document.add_fault(("chapters",), fault)
        document.raise_faults()

    def chapters(self, puzzles: Sequence[Puzzle] = ()) -> Iterator[Chapter]:
        """The chapters as planned or, once the book's puzzles are made, with the levels that they have."""
        made = (Slot(puzzle.size, puzzle.difficulty) for puzzle in puzzles)
        for plan in self.plans:
            slots = tuple(islice(made, len(plan.slots)) if puzzles else plan.slots)
            sizes, levels = self.words.slot_ranges(slots)
            default_title = f"{sizes} {levels}" if len(set(slots)) == 1 else f"{sizes} · {levels}"
            yield Chapter(plan.settings.title or default_title, slots, plan.settings.per_page)

    def files(self) -> Iterator[Path]:
        """The sketches, boards and packs that the book reads."""
        yield from map(Path, self.settings.exclude)
        for chapter in self.settings.chapters:
            yield from filter(None, [chapter.sketch, *chapter.boards])

    def notes(self) -> Iterator[str]:
        if not self.settings.seed:
            yield (
                "The book has no seed, so changing its title would change its puzzles. "
                f"To keep them, add seed: {json.dumps(self.settings.title, ensure_ascii=False)}"
            )
        for number, plan in enumerate(self.plans, 1):
            if left_out := " or ".join(
                f"{slot.size} {slot.level}" for slot in plan.kinds[len(plan.wanted) :]
            ):
                yield f"Chapter {number} has too few puzzles to include any {left_out}."
            for sketch in {slot.sketch for slot in plan.kinds if isinstance(slot, SketchSlot)}:
                yield from (f"{sketch.path}: {note}." for note in sketch.notes)

    def _plan(self, index: int, chapter: ChapterSettings) -> ChapterPlan:
        """Adds the chapter's faults to the document."""
        faults, plan = list(chapter.key_faults()), ChapterPlan(chapter)
        if chapter.game not in (None, self.game):
            faults.append(("game", f"a book can have only one game, and this book's game is {self.game}"))
        elif not chapter.has_own_file:
            faults += [("size", fault) for fault in map(self._size_fault, chapter.size) if fault]
        try:
            plan = plan if faults else self._read_chapter(chapter)
        except BadInput as error:
            faults.append(("sketch" if chapter.sketch else "boards", str(error)))
        for key, fault in faults:
            self.document.add_fault(("chapters", index, key), fault)
        return plan

    def _read_chapter(self, chapter: ChapterSettings) -> ChapterPlan:
        sizes, levels = (
            sorted(set(chapter.size), key=by_area),
            sorted(set(chapter.difficulty), key=LEVELS.index),
        )
        if chapter.sketch:
            sketch = read_sketch(self.game, chapter.sketch)
            if sizes not in ([], [sketch.size]):
                raise BadInput(f"the sketch in {sketch.path} is {sketch.size}; leave out `size`")
            return ChapterPlan(
                chapter, [SketchSlot(sketch, level) for level in levels] or [SketchSlot(sketch, None)]
            )
        if not chapter.boards:
            return ChapterPlan(chapter, [Slot(size, level) for size in sizes for level in levels])
        if not (reader := GAMES[self.game].editor_boards):
            raise BadInput(f"{self.game} can't use boards from files")
        boards = (board for path in chapter.boards for board in reader.read(path))
        return ChapterPlan(chapter, boards=list(islice(boards, MAX_PUZZLES + 1)))

    def _size_fault(self, size: Size) -> str | None:
        fault = size_fault(self.game, self.recipe.version, size, self.recipe.calibration)
        # The end of the message is about the config, and doesn't apply to a book file.
        return fault and fault.partition(f" under games.{self.game}")[0]


def _read_settings(document: Document) -> BookSettings:
    # These two mistakes cut a text short. A book would print that text, so they are faults and not notes.
    for place in document.cut_by_comment:
        document.add_fault(place, COMMENT_ADVICE)
    for place in document.keys_without_colon:
        document.add_fault(place, COMMA_ADVICE)
    if settings := document.validate(BookSettings, document.values, (), _unknown_key_advice):
        return settings
    raise document.error()


def _unknown_key_advice(place: Place) -> str:
    key, is_in_chapter = str(place[-1]), len(place) > 1
    if key in FONT_SIZE_KEYS:
        return "for larger type, set `large_print: true`"
    if place[0] in TEXT_KEYS and key not in TEXT_KEYS:
        return suggestion(key, TextSettings.model_fields)
    if key in BookSettings.model_fields:
        return "it belongs at the top level, with no indentation"
    if key in ChapterSettings.model_fields:
        return "it belongs in each chapter"
    return suggestion(key, (ChapterSettings if is_in_chapter else BookSettings).model_fields)
