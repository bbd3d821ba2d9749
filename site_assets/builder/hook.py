"""The MkDocs hook: the only file that knows MkDocs. It passes plain values on to `build`."""

import json
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

if TYPE_CHECKING:
    from site_assets.builder.build import Build

_log = logging.getLogger("mkdocs.woundbook")
# The entry in mkdocs.yml that fails a build in which this hook does not run.
_TRIPWIRE = "pymdownx.snippets:SnippetExtension"
_live = False
_build: "Build"
_added: dict[str, str] = {}
_copied: set[str] = set()


@contextmanager
def _without_traceback() -> Iterator[None]:
    from site_assets.builder.errors import BuildError

    try:
        yield
    except BuildError as error:
        raise PluginError(str(error)) from error


def on_startup(command: str, **_: Any) -> None:
    global _live  # noqa: PLW0603
    _live = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    global _build  # noqa: PLW0603
    # This project's own code comes first, whatever else is installed.
    if (project := str(Path(__file__).parents[2])) != sys.path[0]:
        sys.path.insert(0, project)
    if _live:
        # `mkdocs serve` rebuilds in one process, which would keep the code from before an edit.
        for name in list(sys.modules):
            if name.partition(".")[0] in ("woundlib", "site_assets"):
                del sys.modules[name]
    from site_assets.builder import build, menu, paths
    from site_assets.builder.edition import read_edition
    from woundlib.cli.project import FLAGS_VARIABLE

    flags = json.loads(os.environ.get(FLAGS_VARIABLE, "{}"))
    folder = Path(config.config_file_path or "").parent
    with _without_traceback():
        edition = read_edition(folder, config.extra.get("woundbook"), flags)
        _build = build.Build(edition, Path(config.docs_dir), live=_live)
        _added.clear()
        _added.update(_build.published_pages())
    for each in edition.published:
        # Not in the log, which `woundlib build` hides.
        print(f"{each.file} is at {each.address}/", *each.notes, sep="\n  ", file=sys.stderr)
    extensions: list[Any] = config.markdown_extensions
    extensions[:] = [*(each for each in extensions if each != _TRIPWIRE), *_build.extensions]
    config.nav = config.nav and menu.fitted(config.nav, edition)
    config.extra["woundbook"] = _build.template_values()
    watched = [paths.LIBRARY, paths.SITE_ASSETS, *(each.file for each in edition.published)]
    config.watch += map(str, watched)

    # A host's own templates, logo and icon come before ours.
    theme, icons = config.theme, _build.assets.paths
    theme.dirs.insert(1 if theme.custom_dir else 0, str(paths.THEME / "templates"))
    if not (theme.get("logo") or (theme.get("icon") or {}).get("logo")):
        theme["logo"] = icons["icon.svg"]
    # Instant navigation would swap pages under a running Python.
    theme["features"] = [name for name in theme.get("features") or [] if "instant" not in name]
    if not Path(config.docs_dir, theme["favicon"]).exists():
        # A browser makes a whole document of an SVG icon, just as Python is starting.
        theme["favicon"] = icons["icon-32.png"]


def on_files(files: Files, config: MkDocsConfig) -> None:
    from site_assets.builder import build, paths

    search = config.plugins.get("material/search")
    _copied.clear()
    for source, markdown in _added.items():
        files.append(File.generated(config, source, content=markdown))
    for file in list(files):
        if file.src_dir == config.docs_dir and _build.edition.leaves_out(file.src_uri):
            files.remove(file)
            continue
        if file.src_dir == config.docs_dir and not file.is_documentation_page():
            _copied.add(file.dest_uri)
        from_material = file.src_dir == str(paths.MATERIAL)
        if from_material and build.is_unused(file.src_uri, search.config["lang"] if search else []):
            files.remove(file)
    for path, data in _build.files(config.site_name, config.site_description or "").items():
        files.append(File.generated(config, path, content=data))


def on_page_markdown(_markdown: str, page: Page, **_: Any) -> None:
    _build.begin_page(page.file.src_uri, page.url)


def on_page_content(html: str, page: Page, **_: Any) -> str:
    from site_assets.builder.markdown.own_scripts import PYODIDE_SCRIPT

    source = page.file.src_uri
    if PYODIDE_SCRIPT.search(html):
        _log.warning('%s: the site has no Pyodide for type="py". Use type="mpy".', source)
    with _without_traceback():
        return _build.end_page(html, source, page.url)


def on_post_page(html: str, page: Page, **_: Any) -> str:
    return _build.finish_page(html, page.url, str(page.meta.get("look", "")))


def on_post_template(html: str, **_: Any) -> str:
    return _build.secure(html)


def on_post_build(config: MkDocsConfig) -> None:
    _build.finish(Path(config.site_dir), _copied)
