"""A server for looking at a built site on this machine."""

import re
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from pipeline.errors import BadInput

# A preview's sheet links to these files. They are drawn on request, because few of them are ever wanted.
ARTWORK = re.compile(r"/artwork/(([a-z]+)-(\d{4}-\d\d-\d\d)-\d+x\d+-[a-z]+)(-answer)?\.(pdf|svg|png)")


class Handler(SimpleHTTPRequestHandler):
    # Some systems map .js to text/plain, and browsers then refuse modules.
    extensions_map = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}  # noqa: RUF012

    def do_GET(self) -> None:
        artwork = _artwork(Path(self.directory), self.path)
        if artwork is None:
            super().do_GET()
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(self.path))
        self.send_header("Content-Length", str(len(artwork)))
        self.end_headers()
        self.wfile.write(artwork)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory) / "404.html"
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: object) -> None:
        pass


def _artwork(folder: Path, address: str) -> bytes | None:
    """None unless the folder is a preview that has the puzzle."""
    match = ARTWORK.fullmatch(address)
    if not match or not (folder / "sheet").is_dir():
        return None
    from pipeline.export.figure import figure_bytes
    from pipeline.export.svg import drawing_of
    from pipeline.packs.format import read_pack

    puzzle_id, game, day, answer, form = match.groups()
    pack = folder / "packs" / game / f"{day}.json"
    puzzles = read_pack(pack).puzzles if pack.is_file() and drawing_of(game) else ()
    puzzle = next((puzzle for puzzle in puzzles if puzzle.id == puzzle_id), None)
    return figure_bytes(game, puzzle, form, answer=bool(answer)) if puzzle else None


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # A page requests all its modules at once.


def local_server(folder: Path, port: int) -> Server:
    if not (folder / "index.html").is_file():
        raise BadInput(f"{folder} is not a built site: it has no index.html. Run `puzzlepack build` first.")
    try:
        return Server(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except OSError as error:
        raise BadInput(f"Port {port} can't be used: {error.strerror}. Choose another with --port.") from error
