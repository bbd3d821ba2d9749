"""A static host on loopback that behaves like GitHub Pages, and a way to build sites for it."""

import gzip
import json
import mimetypes
import os
import subprocess
import sys
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from woundlib.cli.project import FLAGS_VARIABLE

ROOT = Path(__file__).parents[1]
INCOMPRESSIBLE = {".bin", ".png"}


def mkdocs(*arguments, cwd=ROOT, **environment):
    """Run MkDocs on the project in `cwd`, with that folder's own code."""
    return subprocess.run(
        [sys.executable, "-m", "mkdocs", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"NO_MKDOCS_2_WARNING": "1"} | environment,
        capture_output=True,
        text=True,
        check=False,
    )


def build_site(out, cwd=ROOT, relay="none", **environment):
    """No site that a test builds this way names the public relay."""
    environment[FLAGS_VARIABLE] = json.dumps({"relay": relay})
    built = mkdocs("build", "--site-dir", out, cwd=cwd, **environment)
    assert built.returncode == 0, built.stderr
    return out


class Host:
    """Serves folders by URL prefix, gzipped and cacheable for ten minutes.

    Change `folders` to publish another release. `sent` lists each path served, with its size.
    """

    def __init__(self, folders):
        self.folders = folders
        self.sent = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self._server.stopped = False
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.stopped = True
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # A closed page drops its requests.
            super().handle_error(request, client_address)


_compress = cache(gzip.compress)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if self.server.stopped:  # A kept-alive connection outlives the listening socket.
            self.close_connection = True
            return None
        path = unquote(urlsplit(self.path).path)
        folders = self.server.host.folders
        prefix = max((p for p in folders if path.startswith(p)), key=len, default=None)
        if prefix is None:
            return self._send(404, {})
        file = folders[prefix] / path.removeprefix(prefix)
        if file.is_dir() and not path.endswith("/"):
            return self._send(301, {"Location": path + "/"})
        if file.is_dir():
            file /= "index.html"
        if file.is_file():
            return self._send_file(200, file)
        return self._send_file(404, folders[prefix] / "404.html")

    do_HEAD = do_GET  # noqa: N815

    def _send_file(self, status, file):
        body = file.read_bytes()
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Cache-Control": "max-age=600"}
        if file.suffix not in INCOMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _compress(body, 6)
            headers["Content-Encoding"] = "gzip"
        self._send(status, headers, body)

    def _send(self, status, headers, body=b""):
        self.server.host.sent.append((self.path, len(body)))
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_):
        pass
