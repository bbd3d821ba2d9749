"""The `::: reprint PAGE ID...` line, which fills a printed sheet from a rule page's own text."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from site_assets.builder.errors import BuildError

# After code fences (25) have been set aside, and before the other `:::` lines (22) are read.
PRIORITY = 23
_HEADING = re.compile(r"(?P<level>#{2,}) .*\{ *#(?P<id>[\w-]+)[^}]*\}")
_FOR_THE_SCREEN = re.compile(r"::: (?!table|steps)|!!! example|(?s:.*)\{ *\.on-screen *\}$")
_LINK = re.compile(r"\[([^]]+)\]\([^)]+\)")
_MARK = re.compile(r" ?\*[\w ]+\*\{\.mark\}")


def reprinted(markdown: str, left_out: list[str]) -> str:
    """A page's sections but those `left_out`, with nothing that is no use on paper."""
    known = [heading["id"] for heading in _HEADING.finditer(markdown)]
    if unknown := sorted(set(left_out) - set(known)):
        raise BuildError(f"`::: reprint` is told to leave out #{unknown[0]}, which is not there.")
    text = "\n\n".join(_kept_blocks(markdown, left_out))
    return _MARK.sub("", _LINK.sub(r"\1", text))


def _kept_blocks(markdown: str, left_out: list[str]) -> Iterator[str]:
    # The title, the credit and the main roller come before any section.
    skipping_below = len("##")
    # An indented paragraph belongs to the block before it.
    for block in re.split(r"\n\n+(?=\S)", markdown):
        heading = _HEADING.match(block)
        if heading and not 0 < skipping_below < len(heading["level"]):
            skipping_below = len(heading["level"]) if heading["id"] in left_out else 0
        if not (skipping_below or _FOR_THE_SCREEN.match(block)):
            yield block


class Reprints(Extension):
    """Reads the pages that are named from the folder `docs`."""

    def __init__(self, docs: Path) -> None:
        super().__init__()
        self.docs = docs

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_ReprintLines(md, self.docs), "woundbook_reprints", PRIORITY)


class _ReprintLines(Preprocessor):
    def __init__(self, md: Markdown, docs: Path) -> None:
        super().__init__(md)
        self.docs = docs

    def run(self, lines: list[str]) -> list[str]:
        return [new for line in lines for new in self._replace(line)]

    def _replace(self, line: str) -> list[str]:
        match line.split():
            case [":::", "reprint", page, *left_out]:
                if not (self.docs / page).is_file():
                    raise BuildError(f"`::: reprint` names {page}, which is not there.")
                return reprinted((self.docs / page).read_text("utf-8"), left_out).split("\n")
        return [line]
