"""Checks the output options of `generate` and `export`, and writes a pack as they say."""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.config.model import SiteSettings
from pipeline.errors import BadInput
from pipeline.export import figure, output
from pipeline.export.formats import DEFAULT_FOR_PACKS, FORMATS, Contents, Format, formats_for
from pipeline.export.pdf.booklet import BOTH_PARTS, PER_PAGE, Booklet, Part, Words, normalised_language
from pipeline.export.pdf.paper import Paper
from pipeline.games import GAMES
from pipeline.packs.format import Pack
from pipeline.support.text import counted, one_of

MAX_TITLE = 300


class ExportOptions(NamedTuple):
    """The options as the user typed them."""

    form: str | None
    out: Path | None  # None means standard output
    answers_out: Path | None
    title: str | None
    language: str | None
    paper: str
    per_page: str
    font: Path | None
    ids: bool
    name_line: bool
    figure_mm: float | None = None
    needs_known_ending: bool = False
    """Without --format, `export` goes by any ending. `generate` goes only by those of drawn formats."""


class Target(NamedTuple):
    """One file to write."""

    path: Path | None
    parts: tuple[Part, ...]
    form: Format


class Exporter:
    def __init__(self, options: ExportOptions, game: str, site: SiteSettings, inputs: Sequence[Path]) -> None:
        """Checks every option, so that a mistake is reported before any puzzle is made."""
        self.figure_mm, self.font = options.figure_mm, options.font or site.font
        for file in filter(None, [options.out, options.answers_out]):
            output.check_not_an_input(file, inputs)
            output.check_file(file)
        try:
            self.targets = _targets(options, game)
            has_pages = not self.figure_mm and any(target.form.has_pages for target in self.targets)
            self.booklet = _booklet(options, game, site) if has_pages else None
        except ValueError as error:
            raise BadInput(str(error)) from error
        for path, _, form in self.targets:
            if form.is_binary and not path and sys.stdout.isatty():
                raise BadInput(f"a {form.name.upper()} can't be shown in a terminal; name a file with --out")
            if options.answers_out and not form.is_drawn:
                drawn = sorted(other.name for other in FORMATS.values() if other.is_drawn)
                raise BadInput(f"--answers-out works only with --format {' or '.join(drawn)}")
        if options.out and options.answers_out:
            outer, inner = sorted([options.out.resolve(), options.answers_out.resolve()])
            if inner.is_relative_to(outer):
                raise BadInput("--out and --answers-out name the same file, or one inside the other")

    def write(self, pack: Pack[Any], say: Callable[[str], None]) -> None:
        if self.figure_mm and len(pack.puzzles) > 1:
            slots = ", ".join(dict.fromkeys(f"{puzzle.size} {puzzle.difficulty}" for puzzle in pack.puzzles))
            raise BadInput(
                f"--figure draws one board, but {len(pack.puzzles):,} puzzles are selected ({slots}). "
                "Choose one with --featured, or with --date, --size and --difficulty."
            )
        # Both files are made before either is written, so that an error leaves neither of them.
        made = [self._bytes(pack, target) for target in self.targets]
        for (path, _, _), data in zip(self.targets, made, strict=True):
            if path:
                output.write_file(path, data)
            else:
                sys.stdout.buffer.write(data)
                sys.stdout.buffer.flush()
        for warning in self._warnings(pack):
            say(f"warning: {warning}")
        if written := " and ".join(str(target.path) for target in self.targets if target.path):
            what = pack.puzzles[0].id if self.figure_mm else counted(len(pack.puzzles), "puzzle")
            is_answer = all(target.parts == ("answers",) for target in self.targets)
            say(f"Wrote {'the answer of ' if is_answer else ''}{what} to {written}")

    def _bytes(self, pack: Pack[Any], target: Target) -> bytes:
        if not self.figure_mm:
            return target.form.write(Contents(pack, target.parts, self.booklet, self.font))
        answer = "puzzles" not in target.parts
        return figure.figure_bytes(
            pack.game, pack.puzzles[0], target.form.name, self.figure_mm, answer, self.font
        )

    def _warnings(self, pack: Pack[Any]) -> Iterator[str]:
        for path, parts, form in self.targets:
            if path and _ending(path) != form.ending and _formats_with(_ending(path)):
                yield f"{path} contains {form.name}, which usually has the ending {form.ending}"
            if self.figure_mm:
                answer = "puzzles" not in parts
                if warning := figure.small_text_warning(pack.game, pack.puzzles[0], self.figure_mm, answer):
                    yield warning


def _targets(options: ExportOptions, game: str) -> list[Target]:
    out, answers_out = options.out, options.answers_out
    files: list[tuple[Path | None, tuple[Part, ...]]] = [(out, ("puzzles",) if answers_out else BOTH_PARTS)]
    if answers_out:  # A newspaper prints the answer on another day, so a figure can be the answer alone.
        files = [*(files if out or not options.figure_mm else []), (answers_out, ("answers",))]
    return [Target(path, parts, _format(options, game, path)) for path, parts in files]


def _format(options: ExportOptions, game: str, path: Path | None) -> Format:
    """Without --format, the file's ending decides. If it has none, the other file's ending decides."""
    formats, name = formats_for(game, as_figure=bool(options.figure_mm)), options.form
    if name is None and (named := next(filter(_ending, [path, options.out, options.answers_out]), None)):
        implied = _formats_with(_ending(named))
        if options.needs_known_ending and not implied:
            endings = ", ".join(dict.fromkeys(form.ending for form in formats.values()))
            raise ValueError(f"{named}: no format has this ending; use one of {endings}, or add --format")
        name = next((form.name for form in implied if form.is_drawn or options.needs_known_ending), None)
    if options.figure_mm and (name or "").lower() not in formats:
        raise ValueError(
            f"--figure needs one of the formats {', '.join(formats)}; name a file such as puzzle.pdf"
        )
    if name not in formats and name in formats_for(game, as_figure=True):
        raise ValueError(
            f"{game} can't be played on paper, so its only {name} is a figure: use `export --figure`"
        )
    return formats[one_of(DEFAULT_FOR_PACKS if name is None else name, formats, f"{game} format")]


def _ending(path: Path | None) -> str:
    return path.suffix.lower() if path else ""


def _formats_with(ending: str) -> list[Format]:
    every_format = [*FORMATS.values(), *(form for game in GAMES for form in formats_for(game).values())]
    return [form for form in every_format if form.ending == ending]


def _booklet(options: ExportOptions, game: str, site: SiteSettings) -> Booklet:
    from pipeline.export.pdf.render import check_font

    language = normalised_language(options.language) if options.language else site.languages[0]
    words = Words.load(game, language, site.templates)
    if len(options.title or "") > MAX_TITLE:
        raise ValueError(f"the title is longer than {MAX_TITLE} characters")
    if options.per_page not in map(str, PER_PAGE):
        raise ValueError(f"--per-page: choose from {', '.join(map(str, PER_PAGE))}")
    booklet = Booklet(
        title=options.title or words.game_name,
        words=words,
        paper=Paper.parse(options.paper),
        per_page=int(options.per_page),
        font=options.font or site.font,
        ids=options.ids,
        name_line=options.name_line,
    )
    check_font(booklet)
    return booklet
