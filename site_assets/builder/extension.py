"""The Markdown extension that turns a `::: word word` line into a block."""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from mkdocs.exceptions import PluginError

from site_assets.builder import blocks
from woundlib import WoundError

MARKER = ":::"
# After code fences (25) have been set aside, and before raw HTML (20) is.
PRIORITY = 22


class Blocks(Extension):
    """Renders one page's blocks at a time, and notes the bundles that they ask for."""

    def __init__(self) -> None:
        super().__init__()
        self.begin_page("", "")

    def begin_page(self, source: str, root: str) -> None:
        """Start on the file `source`, whose page reaches the site's root by the URL `root`."""
        self.source = source
        self.root = root
        self.bundles: list[str] = []

    def render(self, line: str) -> str:
        """The HTML for one `:::` line."""
        try:
            block = blocks.render(line.split()[1:], self.root)
        except WoundError as error:
            raise PluginError(f"{self.source}: `{line.strip()}`: {error}") from error
        self.bundles += [name for name in block.bundles if name not in self.bundles]
        return block.html

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_BlockLines(md, self), "woundbook_blocks", PRIORITY)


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
