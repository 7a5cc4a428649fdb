"""Gives a pack in the format that was asked for. All that can be refused is refused before any work."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.config.model import SiteSettings
from pipeline.errors import BadInput
from pipeline.export.booklet import PER_PAGE, Booklet, Part, booklet_words
from pipeline.export.delivery import refuse_unfit_file
from pipeline.export.paper import Paper
from pipeline.export.svg import sheet_svg
from pipeline.games import GAMES
from pipeline.packs.format import Pack, pack_bytes
from pipeline.support import files
from pipeline.support.wording import one_of
from pipeline.theme.locales import load_locale

DRAWN_FORMATS = ("svg", "pdf")
MAX_TITLE = 300


class PdfOptions(NamedTuple):
    title: str | None
    language: str | None
    paper: str
    per_page: str
    font: Path | None
    ids: bool
    name_line: bool


class ExportOptions(NamedTuple):
    """As the user gave it. With no file, the result goes to standard output."""

    form: str
    out: Path | None
    answers_out: Path | None
    pdf: PdfOptions


@dataclass(frozen=True)
class Exporter:
    form: str
    targets: dict[Path | None, tuple[Part, ...]]
    booklet: Booklet | None

    def send(self, pack: Pack[Any]) -> list[Path]:
        """Returns the files that were written."""
        made = {path: self._bytes(pack, parts) for path, parts in self.targets.items()}
        for path, data in made.items():
            if path:
                files.deliver(path, data)
            else:
                sys.stdout.buffer.write(data)
                sys.stdout.buffer.flush()
        return [path for path in self.targets if path]

    def _bytes(self, pack: Pack[Any], parts: tuple[Part, ...]) -> bytes:
        if self.booklet:
            from pipeline.export.pdf import booklet_pdf

            return booklet_pdf(pack, replace(self.booklet, parts=parts))
        if self.form == "svg":
            return sheet_svg(pack, answers="puzzles" not in parts)
        if self.form == "json":
            return pack_bytes(pack)
        return "".join(map(GAMES[pack.game].exports.texts[self.form], pack.puzzles)).encode()


def prepare(options: ExportOptions, game: str, site: SiteSettings) -> Exporter:
    exports = GAMES[game].exports
    try:
        form = one_of(
            options.form, ["json", *exports.texts, *(DRAWN_FORMATS if exports.draw else ())], f"{game} format"
        )
        booklet = _booklet(options.pdf, game, site) if form == "pdf" else None
    except ValueError as error:
        raise BadInput(str(error)) from error
    if form == "pdf" and not options.out and sys.stdout.isatty():
        raise BadInput("a PDF can't be shown in a terminal; name a file with --out")
    for path in filter(None, [options.out, options.answers_out]):
        refuse_unfit_file(path)
        if (suffix := path.suffix.lower()[1:]) in DRAWN_FORMATS and suffix != form:
            raise BadInput(f"{path} would hold {form}; add --format {suffix}, or choose another name")
    if not options.answers_out:
        return Exporter(form, {options.out: ("puzzles", "answers")}, booklet)
    if form not in DRAWN_FORMATS:
        raise BadInput("--answers-out goes with --format pdf or svg")
    if options.out:
        outer, inner = sorted([options.out.resolve(), options.answers_out.resolve()])
        if inner.is_relative_to(outer):
            raise BadInput("--out and --answers-out name the same file, or one inside the other")
    return Exporter(form, {options.out: ("puzzles",), options.answers_out: ("answers",)}, booklet)


def _booklet(pdf: PdfOptions, game: str, site: SiteSettings) -> Booklet:
    from pipeline.export.pdf import refuse_missing_letters

    language = pdf.language or site.languages[0]
    words = booklet_words(
        load_locale(language.lower() if language.isupper() else language, site.templates), game
    )
    if len(pdf.title or "") > MAX_TITLE:
        raise ValueError(f"the title is longer than {MAX_TITLE} characters")
    if pdf.per_page not in map(str, PER_PAGE):
        raise ValueError(f"--per-page: choose from {', '.join(map(str, PER_PAGE))}")
    booklet = Booklet(
        title=pdf.title or words.name,
        words=words,
        paper=Paper.parse(pdf.paper),
        per_page=int(pdf.per_page),
        font=pdf.font or site.font,
        ids=pdf.ids,
        name_line=pdf.name_line,
    )
    refuse_missing_letters(booklet)
    return booklet
