"""One build of the site: what Woundbook adds to the site generator's work, step by step."""

from dataclasses import dataclass
from fnmatch import fnmatch
from html import escape
from pathlib import Path
from typing import Any

from site_assets.builder.assets import Assets, script
from site_assets.builder.css import material_css
from site_assets.builder.edition import Edition
from site_assets.builder.errors import BuildError
from site_assets.builder.markdown import glossary, own_scripts, published_pages
from site_assets.builder.markdown.embedding import Block, banner_markup
from site_assets.builder.markdown.extension import Blocks
from site_assets.builder.markdown.landmarks import Entry, landmarks
from site_assets.builder.markdown.reprint import Reprints
from site_assets.builder.markdown.tailoring import Tailoring
from site_assets.builder.postbuild import offline, policy, search
from site_assets.widgets.stubs import house_rules

# Material's files that no page asks for, and that would otherwise be cached on every phone.
UNUSED_FILES = ("*.map", "assets/stylesheets/*", "assets/images/*")
STEMMERS = "assets/javascripts/lunr/*"
# The files whose addresses a page's scripts are told, besides the bundles.
FETCHED_BY_SCRIPTS = (
    *("micropython.bin", "micropython.js", "pyscript.js"),
    *("material.css", "material.js", "offline.js", "qr.js", "encoding.js"),
)
# Templates hold these where a page's own styles go, since those depend on the finished page.
MATERIAL_PLACEHOLDER = "/* Material's styles for this page */"
STYLE_PLACEHOLDER = "/* <styles for this page> */"
# Search indexes a page while this stands in for each block that it should not read.
BLOCK_PLACEHOLDER = "<!-- block {} -->"


@dataclass(frozen=True)
class PageNeeds:
    """What a page's content asks of its template, and of the steps that follow."""

    blocks: list[Block]
    bundles: list[str]
    # The page's own PyScript configuration, or None if it has no script of its own.
    own_config: dict[str, Any] | None
    # The keys of the rule sets whose house rules change the page.
    shown: list[str]


class Build:
    """Holds what the steps of one build share. `live` is true under `mkdocs serve`."""

    def __init__(self, edition: Edition, docs: Path, *, live: bool) -> None:
        self.edition = edition
        self.docs = docs
        self.live = live
        self.assets = Assets(edition)
        self.blocks = Blocks(edition)
        self.tailoring = Tailoring(edition, docs)
        self.extensions = [self.tailoring, Reprints(docs), self.blocks]
        self.pages: dict[str, PageNeeds] = {}
        self.entries: dict[str, list[Entry]] = {}

    def template_values(self) -> dict[str, Any]:
        """What the templates know as `config.extra.woundbook`."""
        return {
            "paths": self.assets.paths,
            "script_paths": {name: self.assets.paths[name] for name in FETCHED_BY_SCRIPTS},
            "material_css": MATERIAL_PLACEHOLDER,
            "css": STYLE_PLACEHOLDER,
            "bundles": self.assets.bundles,
            "house_bundles": house_rules.BUNDLES,
            "pages": self.pages,
            "rules": [rules.key for rules in self.edition.built_in() + self.edition.games()],
            "published": self.edition.labels(),
            "relay": self.edition.relay,
            "release": None if self.live else offline.RELEASE_PLACEHOLDER,
            "script": script,
            "terms": glossary.terms(self.docs / "glossary.md", self.edition.left_out),
        }

    def files(self, site_name: str, description: str) -> dict[str, bytes]:
        """The files to add to the site, by their paths in it."""
        manifest = offline.manifest(site_name, description, self.assets)
        return {**self.assets.files, "manifest.webmanifest": manifest.encode()}

    def published_pages(self) -> dict[str, str]:
        """The Markdown to add to docs/, by its paths there."""
        made: dict[str, str] = {}
        for each in self.edition.published:
            if any((self.docs / page).exists() for page in (each.source, f"{each.address}.md")):
                raise BuildError(f"docs/ has a page at {each.address}/: rename {each.file}.")
            made |= published_pages.pages(each, self.docs)
        return made

    def begin_page(self, source: str, url: str) -> None:
        """Point the extensions at the page that is about to be rendered."""
        self.tailoring.source = source
        self.blocks.begin_page(_root_from(url), source)

    def end_page(self, content: str, source: str, url: str) -> str:
        """Note what a page's content needs, and return the content as search should read it."""
        blocks = self.blocks.rendered
        needed = list(dict.fromkeys(name for block in blocks for name in block.bundles))
        unknown = [f"there is no bundle named {n}." for n in needed if n not in self.assets.bundles]
        if faults := self.blocks.faults + unknown:
            raise BuildError("\n".join(f"{source}: {fault}" for fault in faults))
        own_config = None
        if own_scripts.SCRIPT.search(content):
            content, own_config = own_scripts.take_config(content, url, self.docs)
            needed = list(self.assets.bundles)
        shown = list(dict.fromkeys(key for block in blocks for key in block.shows))
        if shown:
            blocks.append(Block(banner_markup(shown, self.blocks.place)))
            content = blocks[-1].html + content
        self.pages[url] = PageNeeds(blocks, needed, own_config, shown)
        rows = [entry for block in blocks for entry in block.entries]
        self.entries[url] = [*landmarks(content, self.edition.rule_set), *rows]
        for place, block in enumerate(blocks):
            if not block.is_searched():
                content = content.replace(block.html, BLOCK_PLACEHOLDER.format(place), 1)
        return content

    def finish_page(self, html: str, url: str, look: str) -> str:
        """Give a page its blocks, its look, its styles and its content security policy."""
        for place, block in enumerate(self.pages[url].blocks):
            html = html.replace(BLOCK_PLACEHOLDER.format(place), block.html)
        if look:
            html = html.replace("<html ", f'<html data-look="{escape(look)}" ', 1)
        if STYLE_PLACEHOLDER in html:
            own = self.assets.own_css(_root_from(url) + "assets/", html)
            html = html.replace(STYLE_PLACEHOLDER, own, 1)
            html = html.replace(MATERIAL_PLACEHOLDER, material_css.for_page(html), 1)
        return self.secure(html)

    def secure(self, html: str) -> str:
        """Add the content security policy, unless it would block MkDocs' live reload."""
        return html if self.live else policy.confine(html, self.edition.relay)

    def finish(self, site: Path, copied: set[str]) -> None:
        """Finish search, then the service worker. `copied` names the host's own plain files."""
        search.improve(site, self.entries)
        if self.live:
            offline.write_retiring_worker(site)
        else:
            offline.write_worker(site, self.assets, copied)


def is_unused(theme_file: str, search_languages: list[str]) -> bool:
    """Whether the site can do without one of Material's files."""
    unused = [*UNUSED_FILES, STEMMERS] if set(search_languages) <= {"en"} else UNUSED_FILES
    return any(fnmatch(theme_file, pattern) for pattern in unused)


def _root_from(url: str) -> str:
    return "../" * url.count("/")
