"""The files that the build adds to the site, named by their content so that they never go stale."""

import hashlib
import json
from importlib import metadata

import rjsmin
from mkdocs.exceptions import PluginError

from site_assets.builder import bundles
from site_assets.builder.paths import RUNTIME, THEME
from site_assets.builder.styles import MATERIAL, stylesheet


def fingerprint(data: bytes) -> str:
    """A short name for some content."""
    return hashlib.sha256(data).hexdigest()[:10]


def script(*names: str) -> str:
    """Some of the theme's scripts, joined and minified."""
    sources = [(THEME / "scripts" / name).read_text("utf-8") for name in names]
    return str(rjsmin.jsmin("\n".join(sources)))


class Assets:
    """Generated files by their path in the site, and each one's path by its plain name."""

    def __init__(self) -> None:
        if not RUNTIME.is_dir():
            raise PluginError("The browser runtime is missing: run `npm ci && npm run build`.")
        self.files: dict[str, bytes] = {"licenses.txt": _licences().encode()}
        self.paths: dict[str, str] = {}
        self.bundles = {
            # Not .gz, which some hosts would inflate on the way.
            name: self._add(f"{name}.bin", bundles.pack(sources))
            for name, sources in bundles.contents().items()
        }
        for name in ("micropython.bin", "micropython.js", "pyscript.js", "qr.js", "workbox.js"):
            self._add(name, (RUNTIME / name).read_bytes())
        for icon in sorted((THEME / "icons").iterdir()):
            self._add(icon.name, icon.read_bytes())
        self._add("site.css", stylesheet().encode())
        self._add("offline.js", script("offline.js").encode())
        (material,) = MATERIAL.glob("assets/javascripts/bundle.*.min.js")
        self.paths["material.js"] = material.relative_to(MATERIAL).as_posix()

    def _add(self, name: str, data: bytes) -> str:
        stem, extension = name.split(".")
        path = f"assets/{stem}.{fingerprint(data)}.{extension}"
        self.files[path] = data
        self.paths[name] = path
        return path


def _licence_of(distribution: str) -> str:
    files = metadata.files(distribution) or []
    return next(file for file in files if file.parts[-2:] == ("licenses", "LICENSE")).read_text()


def _licences() -> str:
    texts = {
        "Woundbook": _licence_of("woundlib"),
        "Material for MkDocs": _licence_of("mkdocs-material"),
        "Material Design Icons": (MATERIAL / ".icons/material/LICENSE").read_text("utf-8"),
        **json.loads((RUNTIME / "licenses.json").read_text("utf-8")),
    }
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())
