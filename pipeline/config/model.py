"""Every config key, with its default."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationInfo, field_validator

from pipeline.config.document import BACKSLASH
from pipeline.games.grid import Size
from pipeline.games.protocol import DrawnBoard, Slot
from pipeline.games.settings import Settings, WrittenSize
from pipeline.support.dates import WEEKDAYS, parse_date, parse_zone
from pipeline.support.resources import packaged
from pipeline.support.wording import one_of, suggestion

MAX_DAYS = 4000  # that one build makes of each game
MAX_PRACTICE = 500
MAX_SEED = 1000  # characters


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line:
        raise ValueError("must not be empty")
    if control := re.search(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", line):
        raise ValueError(f"has the control character U+{ord(control[0]):04X}")
    return line


def _as_list(value: object) -> object:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


def _folder_url(text: str) -> str:
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r"[\s<>\"]", parts.netloc):
        raise ValueError(f"{text!r} is not a web address; write it whole, as in https://example.org/puzzles/")
    if parts.query or parts.fragment:
        raise ValueError("must be the address of a folder, with no ? or #")
    folder = re.sub(r"(?i)/index\.html?$", "", parts.path.rstrip("/"))
    return f"{parts.scheme}://{parts.netloc}{quote(folder, safe='/%~')}/"


def _located(path: Path, info: ValidationInfo) -> Path:
    """A relative path is looked for beside the file that names it, then in the current folder."""
    beside: Path = (info.context or {}).get("folder", Path()) / path
    for candidate in (beside, path):
        if candidate.exists():
            return candidate
    if not str(path).isprintable():
        raise ValueError(BACKSLASH)
    if re.match("https?:", str(path)):
        raise ValueError("expected a file, and not a web address; a board's address can be saved in one")
    raise ValueError(f"{path} does not exist, beside this file or in the current folder")


def _font_file(path: Path, info: ValidationInfo) -> Path:
    try:
        return _located(path, info)
    except ValueError as error:
        raise ValueError(f"{error}{'' if path.suffix else '; give the path of a .ttf file'}") from error


def _variable_name(text: str) -> str:
    if not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", text):
        raise ValueError("expected just the name of an environment variable, such as SITE_SEED")
    return text


Zone = Annotated[str, Field(max_length=100), AfterValidator(parse_zone)]
Weekday = Annotated[str, AfterValidator(lambda text: one_of(text, WEEKDAYS, "weekday"))]
OneLine = Annotated[str, Field(max_length=300), AfterValidator(_one_line)]
Days = Annotated[int, Field(ge=0, le=MAX_DAYS)]
ExistingPath = Annotated[Path, AfterValidator(_located)]
FontFile = Annotated[Path, AfterValidator(_font_file)]


class SiteSettings(Settings):
    title: OneLine = "Daily Puzzles"
    base_url: Annotated[OneLine, AfterValidator(_folder_url)] | None = None
    """Only the feed, the sitemap and share cards need it."""
    templates: ExistingPath | None = None
    """A folder whose files replace those of site_template/."""
    languages: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ("en", "es")
    """The first is served at the root, and the others under their code."""
    font: FontFile | None = None
    """A TrueType file for the printable PDFs, if the packaged font lacks letters that they need."""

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
    """Launch day. When null, `days_behind` before today."""
    days_behind: Days = 7
    days_ahead: Days = 14
    timezone: Zone = "UTC"
    """Whose date is the build's today."""


class SharedSettings(Settings):
    seed: Annotated[str, Field(min_length=1, max_length=MAX_SEED, repr=False)] = "puzzlepack"
    seed_env: Annotated[str, AfterValidator(_variable_name)] | None = None
    """The environment variable that holds the seed, in place of `seed`."""
    site: SiteSettings = SiteSettings()
    calendar: CalendarSettings = CalendarSettings()
    licence: OneLine | None = None
    """Stated in packs and on the downloads page."""
    practice: Annotated[int, Field(ge=0, le=MAX_PRACTICE)] = 24
    """Extra puzzles of each size and difficulty, for "New game"."""


class GameChoices(Settings):
    """The keys of a game's section that are not calibration."""

    enabled: bool
    generator: int | None
    """When null it is 1, so that no upgrade changes the puzzles of a seed."""
    sizes: Annotated[tuple[WrittenSize, ...], BeforeValidator(_as_list)]
    featured: dict[Weekday, Annotated[Slot, PlainValidator(lambda value: Slot.parse(str(value)))]]
    """The one puzzle that the site leads with on each of these weekdays."""


@dataclass(frozen=True)
class GameConfig:
    enabled: bool
    generator: int
    names_generator: bool
    sizes: tuple[Size, ...]  # smallest first
    calibration: Any  # the generator's `calibration_model`
    featured: Mapping[str, Slot]  # by weekday, from `mon` to `sun`


@dataclass(frozen=True)
class Edit:
    """What takes the place of one daily puzzle: its n-th alternative, or an editor's board."""

    game: str
    day: date
    slot: Slot
    redraw: int | None
    board: DrawnBoard | None
    where: str = field(compare=False)  # begins a message about it

    @property
    def mark(self) -> int | str | None:
        """The `Puzzle.edit_mark` of what it makes."""
        return self.board.seed if self.board else self.redraw


class Config(SharedSettings):
    games: dict[str, GameConfig]
    edits: tuple[Edit, ...] = ()
    from_file: bool
    names_seed: bool
    preview: bool = False  # set by the command of that name, and by no file

    def edits_on(self, game: str, day: date) -> dict[Slot, Edit]:
        return {edit.slot: edit for edit in self.edits if edit.day == day and edit.game == game}
