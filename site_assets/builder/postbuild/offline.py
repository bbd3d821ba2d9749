"""Makes a built folder installable and usable offline: its manifest and service worker."""

import json
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import quote

from site_assets.builder.assets import Assets, fingerprint, script

# Templates hold this until the whole site is built, and its release can be named.
RELEASE_PLACEHOLDER = "release-to-be-named"
WORKER = "sw.js"
NOT_CACHED = [
    *(WORKER, "404.html", "sitemap.xml", "sitemap.xml.gz"),
    # Settings that a host reads, and does not serve.
    *("CNAME", "_headers", "_redirects"),
    # PyScript's editor, terminal, unzipper and Pyodide's index: a megabyte that no page here uses.
    *(f"assets/pyscript.*/{name}*" for name in ("codemirror", "index", "xterm", "zip", "pyodide")),
]


def manifest(name: str, description: str, assets: Assets) -> str:
    """The web app manifest. It has no `id`, so that each copy is known by its own address."""
    icons = [
        {
            "src": assets.paths[f"icon-{size}.png"],
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return json.dumps(
        {
            "name": name,
            "short_name": name,
            "description": description,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": "#faf6ef",
            "theme_color": "#17130f",
            "icons": icons,
        }
    )


def write_worker(site: Path, assets: Assets, optional: set[str]) -> None:
    """Name the release for its content, stamp each page with it, and write its worker.

    The site works offline even if the host does not serve the `optional` files.
    """
    files = {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in sorted(site.rglob("*"))
        # Hosts do not serve hidden files, and one missing file would fail the whole cache.
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(site).parts)
    }
    revisions = {
        url: fingerprint(data)
        for url, data in files.items()
        if not any(fnmatch(url, pattern) for pattern in NOT_CACHED)
    }
    worker = script("unpack.js", "worker.js")
    release = fingerprint((json.dumps(revisions) + worker).encode())
    placeholder = RELEASE_PLACEHOLDER.encode()
    pages = [url for url in revisions if placeholder in files[url]]
    for url in pages:
        (site / url).write_bytes(files[url].replace(placeholder, release.encode()))
    hashed = {*assets.paths.values(), *(url for url in assets.files if url.startswith("assets/"))}
    entries = [
        # With no revision, Workbox reuses what the page has just downloaded.
        {"url": quote(url), "revision": None if url in hashed else release}
        for url in revisions
    ]
    build = {
        "release": release,
        "workbox": assets.paths["workbox.js"],
        "files": entries,
        "pages": [quote(url) for url in pages],
        "optional": [quote(url) for url in sorted(optional)],
    }
    (site / WORKER).write_text(f"const BUILD={json.dumps(build)};\n{worker}", "utf-8")


def write_retiring_worker(site: Path) -> None:
    """For `mkdocs serve`: a worker that removes any left by a built site at the same address."""
    (site / WORKER).write_text(script("retire.js"), "utf-8")
