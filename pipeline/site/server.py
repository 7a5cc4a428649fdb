"""A server for looking at a built site on this machine."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pipeline.errors import BadInput
from pipeline.site.host_files import is_open_to_other_origins

MakeFile = Callable[[str], bytes | None]  # It takes an address, and gives None for a file in the folder.


class Handler(SimpleHTTPRequestHandler):
    # Some systems map .js to text/plain, and browsers then refuse modules.
    extensions_map = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}  # noqa: RUF012

    def __init__(self, *args: Any, directory: str, make_file: MakeFile | None = None) -> None:
        self.make_file = make_file
        super().__init__(*args, directory=directory)

    def do_GET(self) -> None:
        data = self.make_file(self.path) if self.make_file else None
        if data is None:
            super().do_GET()
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(self.path))
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        # A preview may have secret days, so no other site may read it.
        is_public = not (Path(self.directory) / "sheet").is_dir()
        if is_public and is_open_to_other_origins(getattr(self, "path", "")):  # A bad request has no path.
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory) / "404.html"
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # A page requests all its modules at once.


def local_server(folder: Path, port: int, make_file: MakeFile | None = None) -> Server:
    if not (folder / "index.html").is_file():
        raise BadInput(f"{folder} is not a built site: it has no index.html. Run `puzzlepack build` first.")
    try:
        return Server(("127.0.0.1", port), partial(Handler, directory=str(folder), make_file=make_file))
    except OSError as error:
        raise BadInput(f"Port {port} can't be used: {error.strerror}. Choose another with --port.") from error
