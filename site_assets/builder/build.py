"""One build of the site: what Woundbook adds to MkDocs, step by step."""

from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from site_assets.builder import bundles, offline, policy
from site_assets.builder.assets import Assets, script
from site_assets.builder.extension import Blocks
from site_assets.builder.paths import ROOT, THEME

# Material's files that no page asks for, and that would otherwise be cached on every phone.
UNUSED_FILES = ("*.map", "assets/javascripts/lunr/*", "assets/stylesheets/*", "assets/images/*")


class Build:
    """Holds what the steps of one build share. `live` is true under `mkdocs serve`."""

    def __init__(self, config: MkDocsConfig, *, live: bool) -> None:
        self.config = config
        self.live = live
        self.assets = Assets()
        self.blocks = Blocks()
        self.page_bundles: dict[str, list[str]] = {}

        _add_rule_pages(config.nav or [])
        extensions: list[Any] = config.markdown_extensions
        extensions.append(self.blocks)
        config.theme.dirs.insert(0, str(THEME / "templates"))
        config.theme["favicon"] = config.theme["logo"] = self.assets.paths["icon.svg"]
        config.watch += [str(ROOT / "woundlib"), str(ROOT / "site_assets")]
        config.extra["woundbook"] = {
            "paths": self.assets.paths,
            "css": self.assets.files[self.assets.paths["site.css"]].decode(),
            "bundles": self.assets.bundles,
            "page_bundles": self.page_bundles,
            "rules": bundles.rule_ids(),
            "release": None if live else offline.RELEASE_PLACEHOLDER,
            "script": script,
        }

    def add_files(self, files: Files) -> None:
        """Swap Material's unused files for the generated ones."""
        for file in list(files):
            from_theme = file.src_dir != self.config.docs_dir
            if from_theme and any(fnmatch(file.src_uri, glob) for glob in UNUSED_FILES):
                files.remove(file)
        name, description = self.config.site_name, self.config.site_description or ""
        manifest = offline.manifest(name, description, self.assets).encode()
        for path, data in {**self.assets.files, "manifest.webmanifest": manifest}.items():
            files.append(File.generated(self.config, path, content=data))

    def begin_page(self, page: Page) -> None:
        """Point the extension at the page that is about to be rendered."""
        self.blocks.begin_page(page.file.src_uri, "../" * page.url.count("/"))

    def end_page(self, page: Page) -> None:
        """Keep the bundles that the page's blocks asked for, for its template."""
        for name in self.blocks.bundles:
            if name not in self.assets.bundles:
                raise PluginError(f"{page.file.src_uri}: there is no bundle named {name}.")
        self.page_bundles[page.file.src_uri] = self.blocks.bundles

    def secure(self, html: str) -> str:
        """Add the content security policy, unless it would block MkDocs' live reload."""
        return html if self.live else policy.confine(html)

    def finish(self) -> None:
        """Write the service worker, once every file that it caches exists."""
        site = Path(self.config.site_dir)
        if self.live:
            offline.write_retiring_worker(site)
        else:
            offline.write_worker(site, self.assets)


def _add_rule_pages(nav: list[Any]) -> None:
    """Put each rule set's page in the menu, after those that are listed there already."""
    pages = [f"{rules}.md" for rules in bundles.rule_ids()]
    after = max((place for place, item in enumerate(nav) if item in pages), default=0)
    nav[after + 1 : after + 1] = [page for page in pages if page not in nav]
