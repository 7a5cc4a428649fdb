"""Turns a book file into a PDF, a pack or pictures. A book can take minutes, so every check comes first."""

import os
from collections.abc import Sequence
from pathlib import Path

from pipeline.config import Config
from pipeline.config.yaml_walker import Place
from pipeline.errors import BadInput
from pipeline.export import output
from pipeline.export.book_file import TEXT_KEYS, BookFile
from pipeline.export.book_puzzles import book_pack
from pipeline.export.formats import DEFAULT_FOR_BOOKS, FORMATS, Contents, Format, formats_for
from pipeline.export.pdf.booklet import EXTRA_LETTERS, Binding, Booklet, TextSection
from pipeline.export.pdf.paper import kdp_cover, kdp_note
from pipeline.games.puzzle import Puzzle
from pipeline.support.progress import Progress
from pipeline.support.text import counted, one_of
from pipeline.workers.pools import Workers


def write_book(
    path: Path, format_name: str | None, target: str, config: Config, workers: Workers, progress: Progress
) -> str:
    """Returns a summary. `target` is text and not a Path, because a slash at its end means a folder."""
    book = BookFile(path, config, progress)
    form, out = _choose_format(format_name, target, book.game), Path(target)
    output.check_not_an_input(out, [path, *book.files()])
    if form.write_each:
        output.check_folder_or_zip(out, form.ending)
    else:
        output.check_file(out)
    planned_pages = _check_layout(book, book_booklet(book, config), progress) if form.has_pages else None
    for note in book.notes():
        progress.note(note)
    pack = book_pack(book, workers, progress)
    booklet = book_booklet(book, config, pack.puzzles) if form.has_pages else None
    if form.write_each:
        output.write_folder_or_zip(out, form.write_each(pack), form.ending)
    else:
        output.write_file(out, form.write(Contents(pack, booklet=booklet)))
    written = f"Wrote {counted(len(pack.puzzles), 'puzzle')}"
    if not booklet:
        return f"{written} to {target}"
    pages = _page_count(booklet, pack.puzzles)
    if pages != planned_pages and (limit := kdp_note(booklet.paper, pages)):
        progress.note(limit)
    return f"{written} on {pages:,} pages to {target}\n{kdp_cover(booklet.paper, pages)}"


def book_booklet(book: BookFile, config: Config, puzzles: Sequence[Puzzle] = ()) -> Booklet:
    """Without the puzzles, this gives the book as planned."""
    settings, words, chapters = book.settings, book.words, tuple(book.chapters(puzzles))
    if settings.copyright:
        notices = [*settings.copyright.splitlines(), book.licence]
    else:
        owner = settings.author and words("book.copyright", owner=settings.author)
        notices = [owner, book.licence or words("book.rights")]
    total = sum(len(chapter.slots) for chapter in chapters)
    front, back = (
        tuple(TextSection(section.title or "", section.text) for section in sections)
        for sections in (settings.front_pages, settings.back_pages)
    )
    return Booklet(
        settings.title,
        words,
        settings.subtitle or words.counted("book.subtitle", total, game=words.game_name),
        settings.paper,
        font=settings.font or config.site.font,
        ids=settings.ids,
        name_line=settings.name_line,
        large_print=settings.large_print,
        binding=Binding(
            chapters, settings.author or "", tuple(filter(None, notices)), settings.bookmarks, front, back
        ),
    )


def _choose_format(name: str | None, target: str, game: str) -> Format:
    """Without --format, the ending of the target decides."""
    ending = "/" if target.endswith(("/", os.sep)) else Path(target).suffix.lower()
    implied = [form.name for form in FORMATS.values() if form.ending == ending]
    if implied and FORMATS[implied[0]].write_each:
        raise BadInput(f"{target}: each picture is a separate file, so name a folder or a .zip")
    if ending in ("/", ".zip"):
        implied = [form.name for form in FORMATS.values() if form.write_each]
    if ending and not (name or implied):
        endings = " or ".join(form.ending for form in FORMATS.values() if not form.write_each)
        raise BadInput(f"{target}: a book can't be a {ending} file; name a {endings} file, or a .zip")
    try:
        name = one_of(name or next(iter(implied), DEFAULT_FOR_BOOKS), FORMATS, "book format")
    except ValueError as error:
        raise BadInput(f"--format: {error}") from error
    if name not in formats_for(game):
        raise BadInput(f"{game} can't be played on paper; use --format json")
    if implied and name not in implied:
        raise BadInput(f"{target} would contain {name}; use --format {implied[0]}, or choose another name")
    return FORMATS[name]


def _check_layout(book: BookFile, booklet: Booklet, progress: Progress) -> int:
    """Lays the book out with no boards, to check that it can be printed. Returns the number of pages."""
    from pipeline.export.pdf.fonts import font_fault
    from pipeline.export.pdf.layout import book_layout
    from pipeline.export.pdf.puzzle_pages import cell_size_fault

    settings, document, binding = book.settings, book.document, booklet.binding
    assert binding
    texts: dict[Place, str | None] = {
        ("language",): booklet.words.all_text() + EXTRA_LETTERS,
        ("title",): settings.title,
        ("subtitle",): settings.subtitle,
        ("author",): settings.author,
        ("copyright",): settings.copyright,
        ("licence",): book.licence,
        **{("chapters", index, "title"): chapter.title for index, chapter in enumerate(settings.chapters)},
    }
    for key in TEXT_KEYS:
        for index, section in enumerate(getattr(settings, key)):
            texts |= {(key, index, "title"): section.title, (key, index, "text"): section.text}
    for place, text in texts.items():
        if fault := font_fault(booklet.font, text or "", "`font`"):
            document.add_fault(place, fault)
    document.raise_faults()
    try:
        _, area, pages = book_layout(booklet, binding, ())
    except BadInput as error:
        document.add_fault(("paper",), str(error))
        raise document.error() from error
    for index, chapter in enumerate(binding.chapters):
        if fault := cell_size_fault(booklet, area, chapter):
            keys = ("per_page", "sketch", "boards", "size")
            key = next(key for key in keys if getattr(settings.chapters[index], key))
            document.add_fault(("chapters", index, key), fault)
    document.raise_faults()
    if note := kdp_note(booklet.paper, len(pages)):
        progress.note(note)
    return len(pages)


def _page_count(booklet: Booklet, puzzles: Sequence[Puzzle]) -> int:
    """The guide's text depends on the puzzles, so only the finished book tells its length for certain."""
    from pipeline.export.pdf.layout import book_layout

    assert booklet.binding
    return len(book_layout(booklet, booklet.binding, puzzles).pages)
