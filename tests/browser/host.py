"""A static host on loopback, whose files and faults a test can change while it runs."""

import mimetypes
import re
import threading
from fnmatch import fnmatchcase
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

LONGEST_HANG_S = 120


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.sites = {"/": folder, "/a/b/": folder}
        self.replaced: dict[str, bytes | int] = {}  # a path's new content, or its HTTP status
        self.is_down = False
        self.redirects_to_lower_case = False
        self.is_answering = threading.Event()  # clear it, and requests hang until it is set
        self.is_answering.set()
        self.served: list[tuple[str, int, bytes]] = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self.server_port}"

    def answer(self, path: str) -> tuple[int, bytes]:
        prefix = max((prefix for prefix in self.sites if path.startswith(prefix)), key=len, default=None)
        if prefix is None:
            return 404, b""
        name = path.removeprefix(prefix)
        file = self.sites[prefix] / name
        content = self.replaced.get(name, file.read_bytes() if file.is_file() else 404)
        return (content, b"") if isinstance(content, int) else (200, content)

    def allows_other_origins(self, path: str) -> bool:
        """Follows the site's `_headers`, as Netlify does."""
        file = self.sites.get("/", Path()) / "_headers"
        rules = re.findall(r"^(/.*)\n((?: .*\n)+)", file.read_text(), re.MULTILINE) if file.is_file() else []
        return any(fnmatchcase(path, pattern) and "Allow-Origin: *" in headers for pattern, headers in rules)

    def handle_error(self, request: object, client_address: object) -> None:
        """Ignores a browser that closes in the middle of a request."""


class Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.server.is_answering.wait(LONGEST_HANG_S)
        if self.server.is_down:
            self.close_connection = True
            return
        path = urlsplit(self.path).path
        if self.server.redirects_to_lower_case and path != path.lower():
            self.send_response(301)
            self.send_header("Location", self.path.replace(path, path.lower(), 1))
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        path += "index.html" if path.endswith("/") else ""
        status, body = self.server.answer(path)
        self.server.served.append((path, status, body))
        self.send_response(status)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        # GitHub Pages sends this too. With it, a test notices a stale copy in the browser's cache.
        self.send_header("Cache-Control", "max-age=600")
        if self.server.allows_other_origins(path):
            self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass
