"""Finds the glossary's terms in a text, and links each to its meaning."""

from site_assets.widgets.ui.html import Html, html
from woundlib.core.compat import Any

# What may stand next to a term, besides the text's own ends.
_EDGES = " .,:;()"
_LINK = '<a href="{}#{}"{}>{}</a>'


class Terms:
    """`anchors` gives the glossary's heading id for each term.

    A term in small letters is found with capitals too. Each is linked only the first time, so
    make a new `Terms` for each result or card. `house_rules` is the key of any that it is under.
    """

    def __init__(
        self, anchors: dict[str, str] | None = None, glossary: str = "", house_rules: str = ""
    ) -> None:
        # For a link to a term, so that its meaning opens with the group's numbers.
        self.attribute = html(' data-rules="{}"', house_rules) if house_rules else None
        self._anchors = anchors or {}
        self._glossary = glossary
        self._linked: list[str] = []

    def address(self, term: str) -> str:
        """Where a term is explained, or "" if it is not."""
        anchor = self._anchors.get(term) or self._anchors.get(term.lower())
        return f"{self._glossary}#{anchor}" if anchor else ""

    def linked(self, text: str) -> Html:
        """The text, with a link on each term that has not had one."""
        parts: list[Any] = []
        done = searched = 0
        for start, end, anchor in self._places(text):
            if start < searched:
                continue
            searched = end
            if anchor not in self._linked:
                self._linked.append(anchor)
                link = html(_LINK, self._glossary, anchor, self.attribute, text[start:end])
                parts += [text[done:start], link]
                done = end
        return html("{}{}", parts, text[done:])

    def _places(self, text: str) -> list[tuple[int, int, str]]:
        """Each term's start, end and anchor. Of two that start together, the longer is first."""
        # Splitting the text into words would make many strings, which MicroPython does slowly.
        # As bytes, no letter changes its length when it is lowered.
        small, places = text.encode().lower().decode(), []
        for term in [it for it in self._anchors if it in small or it in text]:
            within = small if term.islower() else text
            start = within.find(term)
            while start >= 0:
                end = start + len(term)
                if text[max(0, start - 1) : start] in _EDGES and text[end : end + 1] in _EDGES:
                    places.append((start, end, self._anchors[term]))
                start = within.find(term, end)
        return sorted(places, key=lambda place: (place[0], -place[1]))
