"""Builds the Woundbook site into a folder, and serves it."""

import ipaddress
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from woundlib import WoundError
from woundlib.cli import project

_SITE_EXTRA = ("ifaddr", "mkdocs", "material", "mpy_cross", "rcssmin", "rjsmin", "tinycss2")
# Lists what a build wrote, so that the next one can tell those files from anyone else's.
_INVENTORY = ".woundbook-files"


def build(
    out: Path, *, rules: Sequence[Path] = (), only: Sequence[str] = (), relay: str | None = None
) -> None:
    """Build the site into `out`, which must be new, empty or an earlier build.

    `rules`, `only` and `relay` replace the settings of those names in mkdocs.yml.
    """
    flags = {"rules": [str(file.absolute()) for file in rules], "only": list(only)}
    flags["relay"] = [] if relay is None else [relay]
    if not all(find_spec(module) for module in _SITE_EXTRA):
        raise WoundError(
            'Building the site needs the "site" extra: run pip install ".[site]" in a copy of '
            "Woundbook, or add [site] to the wheel's name."
        )
    try:
        _refuse_foreign_files(out)
        out.mkdir(parents=True, exist_ok=True)
        try:
            project.run_mkdocs(project.find(), out, flags)
        finally:
            (out / _INVENTORY).write_text("\n".join(_files_in(out)), "utf-8")
    except OSError as error:
        raise WoundError(f"Cannot build into {out}: {error.strerror}.") from error


def serve(
    port: int,
    lan: bool,
    *,
    rules: Sequence[Path] = (),
    only: Sequence[str] = (),
    relay: str | None = None,
) -> None:
    """Serve a fresh build until interrupted: on loopback, or with `lan` to the home network."""
    with TemporaryDirectory(prefix="woundbook-") as folder:
        handler = partial(_Handler, directory=folder)
        try:
            server = ThreadingHTTPServer(("0.0.0.0" if lan else "127.0.0.1", port), handler)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", "ports run from 0 to 65535")
            raise WoundError(f"Cannot serve on port {port}: {cause}.") from error
        with server, suppress(KeyboardInterrupt):
            build(Path(folder), rules=rules, only=only, relay=relay)
            print(f"Woundbook is at http://127.0.0.1:{server.server_port}/")
            if lan:
                phones = [f"http://{host}:{server.server_port}/" for host in _lan_addresses()]
                print("On a phone, open " + " or ".join(phones) if phones else "No network found.")
            print("Press Ctrl+C to stop.", flush=True)
            server.serve_forever()


def _files_in(folder: Path) -> list[str]:
    """The files that building there would delete. MkDocs spares hidden ones, such as .git."""
    return sorted(
        path.relative_to(folder).as_posix()
        for top in folder.glob("[!.]*")
        for path in (top, *top.rglob("*"))
        if path.is_symlink() or not path.is_dir()
    )


def _refuse_foreign_files(out: Path) -> None:
    inventory = out / _INVENTORY
    ours = set(inventory.read_text("utf-8").splitlines()) if inventory.is_file() else set()
    for name in _files_in(out):
        if name not in ours:
            raise WoundError(
                f"{out} holds {name}, which is not from an earlier build: "
                "choose a new or empty folder."
            )


def _lan_addresses() -> list[str]:
    """This machine's IPv4 addresses that another device could reach, read from its adapters."""
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    addresses = [ipaddress.ip_address(str(ip)) for ip in found]
    return [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]


class _Handler(SimpleHTTPRequestHandler):
    """A quiet static host, with the site's own 404 page."""

    # Windows takes these from its registry, where they are often wrong or missing.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == 404:
            page = Path(self.directory, "404.html").read_text("utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, *_: Any) -> None:
        pass
