"""The files that the build adds to the site, named by their content so that they never go stale."""

import fnmatch
import hashlib
from pathlib import PurePosixPath
from urllib.parse import quote

import rjsmin

from site_assets.builder import cache
from site_assets.builder.css import material_css, styles
from site_assets.builder.edition import Edition
from site_assets.builder.errors import BuildError
from site_assets.builder.paths import MATERIAL, MATERIAL_SCRIPT, RUNTIME, THEME
from site_assets.builder.runtime import bundles, licences

# About what the headers of a request weigh. A drawing smaller than that goes in the CSS.
REQUEST_BYTES = 300
# The files of PyScript that pages name. It imports its error plugin even when that is off.
PYSCRIPT_FILES = {
    "pyscript.js": "core.js",
    "pyscript-core.js": "core-*.js",
    "pyscript-error.js": "error-*.js",
    "pyscript.css": "core.css",
}


def fingerprint(data: bytes) -> str:
    """A short name for some content."""
    return hashlib.sha256(data).hexdigest()[:10]


def script(*names: str) -> str:
    """Some of the theme's scripts, joined and minified."""
    sources = [(THEME / "scripts" / name).read_text("utf-8") for name in names]
    return str(rjsmin.jsmin("\n".join(sources)))


def _small_drawings() -> dict[str, str]:
    """A `data:` address for each drawing that is not worth a request, by its plain name."""
    addresses = {}
    for file in THEME.glob("art/*.svg"):
        if len(drawing := file.read_text("utf-8").strip().replace('"', "'")) < REQUEST_BYTES:
            addresses[f"art/{file.name}"] = "data:image/svg+xml," + quote(drawing, " '/:=,")
    return addresses


class Assets:
    """Generated files by their path in the site, and each one's path by its plain name."""

    def __init__(self, edition: Edition) -> None:
        if not (RUNTIME / "micropython").is_dir():
            raise BuildError(
                "The browser runtime is missing or old: run `npm ci`, `npm run build`."
            )
        self.files: dict[str, bytes] = {"licenses.txt": licences.notices().encode()}
        self.paths: dict[str, str] = {}
        data = {"own": edition.documents()}
        contents = bundles.contents(edition.left_out)
        paths = {
            # Not .gz, which some hosts inflate on the way, and others refuse.
            name: self._add(f"{name}.bin", bundles.pack(sources, data.get(name)))
            for name, sources in contents.items()
        }
        # The files that a page fetches when it asks for each bundle.
        self.bundles = {
            name: [paths[each] for each in together]
            for name, together in bundles.fetched_together(contents).items()
        }
        cache.trim()
        wasm = (RUNTIME / "micropython/micropython.wasm.gz").read_bytes()
        self._add("micropython.bin", bundles.SIGNATURE + wasm)
        self._add_pyscript()
        self._add("micropython.js", (RUNTIME / "micropython/loader.js").read_bytes())
        for name in ("encoding.js", "qr.js", "workbox.js"):
            self._add(name, (RUNTIME / name).read_bytes())
        for icon in sorted((THEME / "icons").iterdir()):
            self._add(icon.name, icon.read_bytes())
        for file in [*sorted(THEME.glob("fonts/**/*.*")), *sorted(THEME.glob("art/**/*.*"))]:
            if file.suffix != ".txt":  # A text file there is a licence.
                self._add(file.relative_to(THEME).as_posix(), file.read_bytes())
        self._small_drawings = _small_drawings()
        self._add("material.css", material_css.whole().encode())
        self._add("site.css", self.own_css("").encode())
        self._add("offline.js", script("offline.js").encode())
        self.paths["material.js"] = MATERIAL_SCRIPT.relative_to(MATERIAL).as_posix()

    def own_css(self, to_assets: str, page: str | None = None) -> str:
        """Our CSS, for a place from which the URL `to_assets` leads to the site's assets/."""
        addresses = {
            name: to_assets + path.removeprefix("assets/") for name, path in self.paths.items()
        }
        return styles.own_css(addresses | self._small_drawings, page)

    def _add_pyscript(self) -> None:
        """PyScript's files import each other by name, so it is their folder that is hashed."""
        files = {file.name: file.read_bytes() for file in sorted(RUNTIME.glob("pyscript/*"))}
        folder = f"assets/pyscript.{fingerprint(b''.join(files.values()))}"
        self.files |= {f"{folder}/{name}": data for name, data in files.items()}
        for name, pattern in PYSCRIPT_FILES.items():
            (found,) = fnmatch.filter(files, pattern)
            self.paths[name] = f"{folder}/{found}"

    def _add(self, name: str, data: bytes) -> str:
        plain = PurePosixPath("assets", name)
        path = str(plain.with_stem(f"{plain.stem}.{fingerprint(data)}"))
        self.files[path] = data
        self.paths[name] = path
        return path
