"""The MkDocs hook. It only passes MkDocs' events on to `Build`."""

import sys
from typing import TYPE_CHECKING, Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

if TYPE_CHECKING:
    from site_assets.builder.build import Build

_live = False
_build: "Build"


def on_startup(command: str, **_: Any) -> None:
    global _live  # noqa: PLW0603
    _live = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    global _build  # noqa: PLW0603
    if _live:
        # `mkdocs serve` rebuilds in one process, which would keep the code from before an edit.
        for name in list(sys.modules):
            if name.partition(".")[0] in ("woundlib", "site_assets"):
                del sys.modules[name]
    from site_assets.builder.build import Build

    _build = Build(config, live=_live)


def on_files(files: Files, **_: Any) -> None:
    _build.add_files(files)


def on_page_markdown(_markdown: str, page: Page, **_: Any) -> None:
    _build.begin_page(page)


def on_page_content(_html: str, page: Page, **_: Any) -> None:
    _build.end_page(page)


def on_post_page(html: str, **_: Any) -> str:
    return _build.secure(html)


def on_post_template(html: str, **_: Any) -> str:
    return _build.secure(html)


def on_post_build(**_: Any) -> None:
    _build.finish()
