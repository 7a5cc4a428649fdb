"""Every config key, with its default."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationInfo, field_validator

from pipeline.config.yaml_walker import BACKSLASH_ADVICE, Place
from pipeline.games import GAMES
from pipeline.games.grid import LEVELS, Level, Size
from pipeline.games.protocol import EditorBoard, SketchFile, Slot, slots_of
from pipeline.games.puzzle import Caption, mark_of
from pipeline.games.settings import Settings, WrittenSize
from pipeline.support.dates import WEEKDAYS, parse_date, parse_zone
from pipeline.support.files import packaged
from pipeline.support.text import one_of, suggestion

MAX_DAYS = 4000  # for each game, in one build
MAX_PRACTICE = 500
EXAMPLE_URL = "https://example.org/puzzles/"
MAX_REDRAW = 99
MAX_SEED = 1000  # characters
LOGO_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")
# Some hosts or disks refuse a file name with these characters.
UNSAFE_IN_ADDRESS = re.compile(r'^\.|[\x00-\x1f<>:"\\|?*#%\ud800-\udfff]')
PUZZLE_ID = re.compile(r"[a-z]+-[0-9]{4}-")  # matches the start of a daily puzzle's id


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line:
        raise ValueError("must not be empty")
    if control := re.search(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", line):
        raise ValueError(f"has the control character U+{ord(control[0]):04X}")
    return line


def split_at_commas(value: object) -> object:
    """Lets a list be written without brackets."""
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


def _folder_url(text: str) -> str:
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r"[\s<>\"]", parts.netloc):
        raise ValueError(f"{text!r} is not a web address; write it in full, as in {EXAMPLE_URL}")
    if parts.query or parts.fragment:
        raise ValueError("must be the address of a folder, with no ? or #")
    folder = re.sub(r"(?i)/index\.html?$", "", parts.path.rstrip("/"))
    return f"{parts.scheme}://{parts.netloc}{quote(folder, safe='/%~')}/"


def find_path(path: Path, info: ValidationInfo) -> Path:
    """Looks for a relative path beside the file that names it, and then in the current folder."""
    beside: Path = (info.context or {}).get("folder", Path()) / path
    for candidate in (beside, path):
        if candidate.exists():
            return candidate
    if not str(path).isprintable():
        raise ValueError(BACKSLASH_ADVICE)
    if re.match("https?:", str(path)):
        raise ValueError("expected a file, not a web address; save the board's address in a text file")
    is_font_name = info.field_name == "font" and not path.suffix
    advice = "; give the path of a .ttf file" if is_font_name else ""
    raise ValueError(f"{path} does not exist, beside this file or in the current folder{advice}")


def _level_pack_file(path: Path) -> Path:
    if not path.is_file() or path.suffix.lower() != ".json":
        raise ValueError(f"{path} is not a .json file; `puzzlepack book FILE --out NAME.json` writes one")
    if unsafe := UNSAFE_IN_ADDRESS.search(path.stem):
        raise ValueError(
            f"rename {path.name}: its name goes in a web address, and can't have {unsafe[0]!r} there"
        )
    return path


def _variable_name(text: str) -> str:
    if not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", text):
        raise ValueError("expected just the name of an environment variable, such as SITE_SEED")
    return text


Zone = Annotated[str, Field(max_length=100), AfterValidator(parse_zone)]
Weekday = Annotated[str, AfterValidator(lambda text: one_of(text, WEEKDAYS, "weekday"))]
WrittenLevel = Annotated[str, AfterValidator(lambda text: one_of(text, LEVELS, "difficulty"))]
OneLine = Annotated[str, Field(max_length=300), AfterValidator(_one_line)]
ShortLine = Annotated[str, Field(max_length=100), AfterValidator(_one_line)]
LanguageCode = Annotated[str, Field(max_length=255)]
Days = Annotated[int, Field(ge=0, le=MAX_DAYS)]
ExistingPath = Annotated[Path, AfterValidator(find_path)]
LevelPackPath = Annotated[ExistingPath, AfterValidator(_level_pack_file)]


class SiteSettings(Settings):
    title: OneLine = "Daily Puzzles"
    base_url: Annotated[OneLine, AfterValidator(_folder_url)] | None = None
    """Only the feed, the sitemap and share cards need it."""
    templates: ExistingPath | None = None
    """A folder whose files replace those of site_template/."""
    languages: Annotated[tuple[LanguageCode, ...], BeforeValidator(split_at_commas)] = ("en", "es")
    """The first language is served at the root, and each other one in a folder named by its code."""
    font: ExistingPath | None = None
    """A TrueType file for the printable PDFs, if the packaged font lacks letters that they need."""
    logo: ExistingPath | None = None
    """A picture for the header, of any width."""
    level_packs: Annotated[tuple[LevelPackPath, ...], BeforeValidator(split_at_commas)] = ()
    """Pack files to publish and list, such as a book's JSON."""

    @field_validator("level_packs")
    @classmethod
    def _have_different_names(cls, paths: tuple[Path, ...]) -> tuple[Path, ...]:
        names = [unicodedata.normalize("NFC", path.stem).casefold() for path in paths]
        for path, name in zip(paths, names, strict=True):
            if names.count(name) > 1:
                raise ValueError(f"two of these files are named {path.name}, and each needs its own name")
        return paths

    @field_validator("logo")
    @classmethod
    def _is_picture(cls, logo: Path | None) -> Path | None:
        if logo and not (logo.is_file() and logo.suffix.lower() in LOGO_SUFFIXES):
            raise ValueError(f"{logo} is not a picture file; its name must end in {', '.join(LOGO_SUFFIXES)}")
        return logo

    @field_validator("templates")
    @classmethod
    def _is_folder(cls, templates: Path | None) -> Path | None:
        if templates and not templates.is_dir():
            raise ValueError(f"{templates} is not a folder")
        return templates

    @field_validator("languages")
    @classmethod
    def _have_locales(cls, codes: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        folders = filter(None, [packaged("site_template"), info.data.get("templates")])
        known = {path.stem.lower(): path.stem for folder in folders for path in folder.glob("locales/*.yaml")}
        for code in codes:
            if code.lower() not in known:
                advice = f"{suggestion(code, sorted(known))}, or add locales/{code}.yaml to site.templates"
                raise ValueError(f"there is no locale file for {code!r}; {advice.replace('?,', ',')}")
        if not codes:
            raise ValueError("needs at least one language")
        return tuple(dict.fromkeys(known[code.lower()] for code in codes))


class CalendarSettings(Settings):
    start: Annotated[date, BeforeValidator(lambda value: parse_date(str(value)))] | None = None
    """The launch day. If it is null, the site starts `days_behind` days before today."""
    days_behind: Days = 7
    days_ahead: Days = 14
    timezone: Zone = "UTC"
    """The time zone that decides which date is today."""


class SharedSettings(Settings):
    """The keys that apply to every game."""

    seed: Annotated[str, Field(min_length=1, max_length=MAX_SEED, repr=False)] = "puzzlepack"
    seed_env: Annotated[str, AfterValidator(_variable_name)] | None = None
    """The environment variable that contains the seed. It is used instead of `seed`."""
    site: SiteSettings = SiteSettings()
    calendar: CalendarSettings = CalendarSettings()
    licence: OneLine | None = None
    """The licence of the puzzles. It is stated in packs and on the downloads page."""
    practice: Annotated[int, Field(ge=0, le=MAX_PRACTICE)] = 24
    """The number of extra puzzles of each size and difficulty, for "New game"."""


class GameChoices(Settings):
    """The keys of a game's section that are not calibration."""

    enabled: bool
    generator: int | None
    """If it is null, generator 1 is used, so that an upgrade never changes the puzzles of a seed."""
    sizes: Annotated[tuple[WrittenSize, ...], BeforeValidator(split_at_commas)]
    difficulties: Annotated[tuple[WrittenLevel, ...], BeforeValidator(split_at_commas)]
    featured: dict[Weekday, Annotated[Slot, PlainValidator(lambda value: Slot.parse(str(value)))]]
    """The puzzle that the site shows first on each of these weekdays."""


class EditSettings(Settings):
    """The keys under a puzzle's id in `edits`."""

    redraw: Annotated[int, Field(ge=1, le=MAX_REDRAW)] | None = None
    board: ExistingPath | None = None
    sketch: ExistingPath | None = None
    title: ShortLine | None = None
    author: ShortLine | None = None


@dataclass(frozen=True)
class GameConfig:
    enabled: bool
    generator: int
    names_generator: bool  # whether the file sets `generator`
    sizes: tuple[Size, ...]  # smallest first
    calibration: Any  # an instance of the generator's `calibration_model`
    featured: Mapping[str, Slot]  # by weekday, from `mon` to `sun`
    difficulties: tuple[Level, ...] = LEVELS  # easiest first

    @property
    def slots(self) -> tuple[Slot, ...]:
        return slots_of(self.sizes, self.difficulties)


@dataclass(frozen=True)
class Edit:
    """Changes one daily puzzle. It can replace the board, add a caption, or do both."""

    game: str
    day: date
    slot: Slot
    redraw: int | None
    board: EditorBoard | None
    where: str = field(compare=False)  # the file, line and key, for the start of a message
    sketch: SketchFile | None = None
    caption: Caption = field(default_factory=Caption)

    @property
    def has_file(self) -> bool:
        """Whether the puzzle comes from a board or a sketch. Only such an edit can add a puzzle to a day."""
        return bool(self.board or self.sketch)

    @property
    def mark(self) -> int | str | None:
        """Identifies the edit's board, as `Puzzle.edit_mark` does. None if the edit has only a caption."""
        if self.board:
            return self.board.seed
        return mark_of(self.sketch.hash if self.sketch else None, self.redraw)


class Config(SharedSettings):
    games: dict[str, GameConfig]
    edits: tuple[Edit, ...] = ()
    from_file: bool
    names_seed: bool  # whether the file sets `seed` or `seed_env`
    preview: bool = False  # Only the `preview` command sets this. It is not a key of the file.

    def edits_on(self, game: str, day: date) -> dict[Slot, Edit]:
        return {edit.slot: edit for edit in self.edits if edit.day == day and edit.game == game}


def unknown_key_advice(defaults: Any, place: Place) -> str:
    """Says where the last key of `place` belongs, or suggests a similar key from `defaults`."""
    key = str(place[-1])
    if PUZZLE_ID.match(key):
        return "it belongs under `edits:`"
    sections: dict[str, Collection[str]] = {
        "at the top level, with no indentation": [*SharedSettings.model_fields, "games", "edits"],
        "under `site:`": SiteSettings.model_fields,
        "under `calendar:`": CalendarSettings.model_fields,
        "under `games:`": GAMES,
        "under a game's name in `games:`": GameChoices.model_fields,
        "under a puzzle's id in `edits:`": EditSettings.model_fields,
    }
    if homes := [section for section, keys in sections.items() if key in keys]:
        return f"it belongs {', or '.join(homes)}"
    for parent in place[:-1]:
        # A size that the defaults lack has the same keys as any other size.
        defaults = defaults.get(parent) or next(iter(defaults.values()))
    return suggestion(key, defaults)
