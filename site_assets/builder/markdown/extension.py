"""The Markdown extension for `::: word word` lines and `{{ RULES.NAME }}` mentions."""

import re

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor

from site_assets.builder.edition import Edition
from site_assets.builder.markdown import blocks, numbers
from site_assets.builder.markdown.embedding import Block, Place
from woundlib import WoundError

MARKER = ":::"
# After code fences (25) have been set aside, and before raw HTML (20) is.
PRIORITY = 22
# After code spans (190), so that the manual can show a mention.
MENTION_PRIORITY = 185


class Blocks(Extension):
    """Renders one page's blocks at a time, and keeps them in `rendered`.

    A bad block or mention is noted in `faults`, for the caller to report all together.
    """

    def __init__(self, edition: Edition | None = None) -> None:
        super().__init__()
        self.edition = edition or Edition()
        self.begin_page("")

    def begin_page(self, root: str, source: str = "") -> None:
        """Start on the page at `source` in docs/, which reaches the site's root by URL `root`."""
        self.place = Place(root, self.edition)
        self.names = self.edition.names_on(source)
        self.rendered: list[Block] = []
        self.faults: list[str] = []

    def render(self, line: str) -> str:
        """The HTML for one `:::` line."""
        words = [self.names.get(word, word) for word in line.split()[1:]]
        try:
            self.rendered.append(blocks.render(words, self.place))
        except WoundError as error:
            self.faults.append(f"`{line.strip()}`: {error}")
            return ""
        return self.rendered[-1].html

    def mention(self, found: re.Match[str]) -> str:
        """The HTML for one mention."""
        try:
            rules = self.edition.rule_set(self.names.get(found["rules"], found["rules"]))
            return numbers.mention_markup(rules, found)
        except WoundError as error:
            self.faults.append(f"`{found[0]}`: {error}")
            return ""

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_BlockLines(md, self), "woundbook_blocks", PRIORITY)
        md.inlinePatterns.register(_Mentions(md, self), "woundbook_numbers", MENTION_PRIORITY)


class _Mentions(InlineProcessor):
    def __init__(self, md: Markdown, extension: Blocks) -> None:
        super().__init__(numbers.WHOLE_MENTION.pattern, md)
        self.extension = extension

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]  # noqa: N802
        return self.md.htmlStash.store(self.extension.mention(m)), m.start(), m.end()


class _BlockLines(Preprocessor):
    def __init__(self, md: Markdown, extension: Blocks) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        return [new for line in lines for new in self._replace(line)]

    def _replace(self, line: str) -> list[str]:
        if line.split()[:1] != [MARKER]:
            return [line]
        # The indent keeps a block inside its admonition or list item.
        indent = line[: line.index(MARKER)]
        return ["", indent + self.md.htmlStash.store(self.extension.render(line)), ""]
