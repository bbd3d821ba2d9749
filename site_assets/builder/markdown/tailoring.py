"""Fits pages to an edition: drops what is for rules that are left out, and lists the documents."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from site_assets.builder.edition import Edition
from site_assets.builder.markdown import published_pages

# After code fences (25) have been set aside, and before any other `:::` line (23) is read.
PRIORITY = 24
# After links have been made (20), and before MkDocs checks them (0).
LINK_PRIORITY = 10
LIST_LINE = "::: published"
_MARK = re.compile(r'\{[^{}]*\bdata-rules="(?P<keys>[\w ]+)"[^{}]*\} *$', re.MULTILINE)
_HEADING = re.compile(r"(?P<level>#+) ")
_ANCHOR = re.compile(r"\{ *#([\w-]+)")
# A paragraph or a list's item, with whatever is indented under it.
_BLOCK_START = re.compile(r"(?<=\n\n)(?=[^\s:]|:::)|(?<=\n)(?=- |#+ )")


def without(left_out: Sequence[str], markdown: str) -> str:
    """The text, less each section, paragraph and item whose `data-rules` names one of those."""
    return "".join(_kept_blocks(set(left_out), markdown)) if left_out else markdown


def _kept_blocks(left_out: set[str], markdown: str) -> Iterator[str]:
    skipping_below = 0
    for block in _BLOCK_START.split(markdown):
        heading, mark = _HEADING.match(block), _MARK.search(block)
        goes = bool(mark and left_out & set(mark["keys"].split()))
        if heading and not 0 < skipping_below < len(heading["level"]):
            skipping_below = len(heading["level"]) if goes else 0
        if not (goes or skipping_below):
            yield block
        elif block.endswith("\n\n"):
            yield "\n"


class Tailoring(Extension):
    """Set `source` to a page's path within `docs` before it is rendered."""

    def __init__(self, edition: Edition, docs: Path) -> None:
        super().__init__()
        self.edition = edition
        self.docs = docs
        self.source = ""

    def leads_nowhere(self, href: str) -> bool:
        """Whether a link on this page is to something that is left out."""
        path, _, anchor = href.partition("#")
        beside = posixpath.join(posixpath.dirname(self.source), path)
        target = posixpath.normpath(beside) if path else self.source
        if self.edition.leaves_out(target):
            return True
        if not (anchor and target.endswith(".md") and (self.docs / target).is_file()):
            return False
        whole = (self.docs / target).read_text("utf-8")
        kept = without(self.edition.left_out, whole)
        return anchor in _ANCHOR.findall(whole) and anchor not in _ANCHOR.findall(kept)

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_Lines(md, self), "woundbook_tailoring", PRIORITY)
        if self.edition.left_out:
            md.treeprocessors.register(_Links(md, self), "woundbook_links", LINK_PRIORITY)


class _Lines(Preprocessor):
    def __init__(self, md: Markdown, extension: Tailoring) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        edition, up = self.extension.edition, "../" * self.extension.source.count("/")
        items = [line for it in edition.published for line in published_pages.choice(it, up)]
        kept = without(edition.left_out, "\n".join(lines)).split("\n")
        return [new for line in kept for new in (items if line.strip() == LIST_LINE else [line])]


class _Links(Treeprocessor):
    def __init__(self, md: Markdown, extension: Tailoring) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, root: Element) -> None:
        for link in list(root.iter("a")):
            if self.extension.leads_nowhere(link.get("href", "")):
                link.tag, link.attrib = "span", {}
