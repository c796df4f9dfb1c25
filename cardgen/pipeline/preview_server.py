"""The HTTP server of the live preview. It listens on loopback only."""

import errno
import json
import mimetypes
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from cardgen.core import bundled
from cardgen.core.diagnostics import InputError
from cardgen.pipeline.preview import Preview
from cardgen.pipeline.preview_play import PlayRequestError
from cardgen.site.assets import FONTS_DIRECTORY
from cardgen.site.urls import HOME_PAGE

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000

_PREVIEW_ASSETS = bundled.TEMPLATES / "site/preview"
_STATE_URL = ".preview/state.json"
_SCRIPT_URL = ".preview/preview.js"
_PLAY_URL = "/.preview/play.json"
_MAX_REQUEST_BYTES = 100_000
_MIME_TYPES = mimetypes.MimeTypes()  # Python's own table: the system's can be wrong about scripts


class PreviewServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    request_queue_size = 64

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((LOOPBACK, port), _RequestHandler)
        self.preview = preview

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a reload drops requests
            super().handle_error(request, client_address)


def open_server(preview: Preview, port: int | None) -> PreviewServer:
    requested_port = DEFAULT_PORT if port is None else port
    try:
        return PreviewServer(preview, requested_port)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return open_server(preview, 0)
        message = f"cannot use port {requested_port} ({error.strerror}); choose another with --port"
        raise InputError(message) from None


class _RequestHandler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        url = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not url or url.endswith("/"):
            url += HOME_PAGE
        if not self._has_loopback_host():
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Use {self.server.url}")
        elif url == _STATE_URL:
            preview_status = self.server.preview.status
            diagnostics = [
                {"level": diagnostic.level, "text": str(diagnostic)}
                for diagnostic in preview_status.diagnostics
            ]
            state = {
                "version": preview_status.version,
                "saves": preview_status.save_count,
                "problems": diagnostics,
            }
            self._send_content(url, json.dumps(state).encode())
        elif url == _SCRIPT_URL:
            self._send_content(url, (_PREVIEW_ASSETS / "preview.js").read_bytes())
        else:
            self._send_site_file(url)

    do_HEAD = do_GET

    def do_POST(self) -> None:
        """A move executes the game script, so cross-origin requests are rejected."""
        length, game_service = (
            self.headers.get("Content-Length", ""),
            self.server.preview.game_service,
        )
        is_same_origin = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        if not (self._has_loopback_host() and is_same_origin):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Use {self.server.url}")
        elif self.path != _PLAY_URL or game_service is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not (length.isdecimal() and len(length) < 9 and int(length) <= _MAX_REQUEST_BYTES):
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            try:
                self._send_content(
                    _PLAY_URL, game_service.handle_request(self.rfile.read(int(length)))
                )
            except PlayRequestError as error:
                reason = json.dumps({"error": str(error)}).encode()
                self._send_content(_PLAY_URL, reason, HTTPStatus.BAD_REQUEST)

    def _has_loopback_host(self) -> bool:
        """Prevents DNS rebinding, by which another site could read the preview."""
        return self.headers.get("Host", "").partition(":")[0].lower() in (LOOPBACK, "localhost")

    def _send_site_file(self, url: str) -> None:
        content, version = self.server.preview.read_file(url)
        status = HTTPStatus.OK
        if content is None:
            url, content = HOME_PAGE, (_PREVIEW_ASSETS / "no_page.html").read_bytes()
            status = HTTPStatus.NOT_FOUND
        if url.endswith(".html"):
            content += f'<script src="/{_SCRIPT_URL}" data-version="{version}"></script>'.encode()
        self._send_content(url, content, status)

    def _send_content(self, url: str, content: bytes, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header(
            "Content-Type", _MIME_TYPES.guess_type(url)[0] or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(content)))
        is_font = url.startswith(FONTS_DIRECTORY)  # cached, so that text does not flash on reload
        self.send_header("Cache-Control", "max-age=3600" if is_font else "no-store")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Suppress the access log: the terminal is reserved for the project's diagnostics."""
