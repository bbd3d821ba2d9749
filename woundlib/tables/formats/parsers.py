"""What the reader leaves to its platform: parsing HTML and JSON, and holding a long text."""

from woundlib.core.compat import Any, Iterator

PIECE = 16_000
# Elements whose words are not a page's own visible text.
HIDDEN = ("script", "style", "template", "noscript", "title", "svg", "nav", "select", "iframe")
# Elements that end a line.
BREAKS = ("br", "p", "div", "li", "tr", "td", "dd", "dt", "blockquote", "section", "hr", "ul", "ol")


class Parsers:
    """`standard.py` has the standard library's, and the site has the browser's."""

    def size(self, text: Any) -> int:
        """How many letters a text has."""
        return len(text)

    def pieces(self, text: Any) -> Iterator[str]:
        """A text, in parts of about `PIECE` letters."""
        for start in range(0, len(text), PIECE):
            yield text[start : start + PIECE]

    def html(self, text: Any) -> Iterator[tuple[str, Any]]:
        """`("td", attribute)`, `("", words)` and `("/td", None)`, with `HIDDEN` elements left out.

        `attribute(name)` gives the value of one of the element's attributes, or None.
        """
        raise NotImplementedError

    def json(self, text: Any) -> Any:
        """The value of a JSON text. It raises `ValueError` for any other."""
        raise NotImplementedError
