"""A host's own PyScript on a page: whether there is any, and the configuration that it brings."""

import json
import re
import tomllib
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin

from site_assets.builder.errors import BuildError

SCRIPT = re.compile(r"""<script\b[^>]*\stype=["']?mpy\b[^>]*>|<mpy-script\b[^>]*>""")
PYODIDE_SCRIPT = re.compile(r"""<script\b[^>]*\stype=["']?py\b|<py-script\b""")
CONFIG_ELEMENT = re.compile(
    r"""<mpy-config(?:[^>]*?\ssrc=["']([^"']+))?[^>]*>(.*?)</mpy-config>""", re.DOTALL
)
CONFIG_ATTRIBUTE = re.compile(r"""\sconfig=(["'])(.*?)\1""", re.DOTALL)


def take_config(html: str, url: str, docs: Path) -> tuple[str, dict[str, Any]]:
    """A page's content without its PyScript configuration, and that configuration.

    PyScript allows one to a page, so boot.js merges the page's with the site's.
    """
    given = [src or text for src, text in CONFIG_ELEMENT.findall(html)]
    given += [text for tag in SCRIPT.findall(html) for _, text in CONFIG_ATTRIBUTE.findall(tag)]
    html = SCRIPT.sub(lambda tag: CONFIG_ATTRIBUTE.sub("", tag[0]), CONFIG_ELEMENT.sub("", html))
    config: dict[str, Any] = {}
    for text in given:
        try:
            config |= _read(unescape(text).strip(), url, docs)
        except (OSError, ValueError) as error:
            raise BuildError(f"The PyScript configuration of {url or '/'}: {error}") from error
    return html, config


def _read(text: str, url: str, docs: Path) -> dict[str, Any]:
    if not text.endswith((".json", ".toml")):
        return json.loads(text) if text.startswith("{") else tomllib.loads(text)
    config = _read((docs / unquote(urljoin(url, text))).read_text("utf-8").strip(), url, docs)
    # PyScript looks for `files` beside the file that names them.
    folder = text[: text.rfind("/") + 1]
    files = config.get("files", {}).items()
    return config | {"files": {_within(folder, source): name for source, name in files}}


def _within(folder: str, source: str) -> str:
    is_relative = not re.match(r"[{/]|\w+:", source)
    return folder + source if is_relative else source
