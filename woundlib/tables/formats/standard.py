"""The standard library's parsers. This is the one module of the package that needs CPython."""

import json
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import Any

from woundlib.tables.formats.parsers import HIDDEN, Parsers


class _Events(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.events: list[tuple[str, Any]] = []
        self._hidden = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._hidden += tag in HIDDEN
        self._add(tag, dict(attrs).get)

    def handle_endtag(self, tag: str) -> None:
        self._add("/" + tag, None)
        self._hidden = max(0, self._hidden - (tag in HIDDEN))

    def handle_data(self, data: str) -> None:
        self._add("", data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        # A browser takes `<![...>` for a comment, where the base class may raise.
        return self.parse_bogus_comment(i, report)

    def _add(self, tag: str, value: Any) -> None:
        if not self._hidden:
            self.events.append((tag, value))


class StandardParsers(Parsers):
    """`html.parser` and `json`."""

    def html(self, text: str) -> Iterator[tuple[str, Any]]:
        parser = _Events()
        # It is never closed: a browser drops a tag that does not end, where `close` would search
        # the rest of the text again from each `<` in it. The space lets the last words out.
        parser.feed(text + " ")
        return iter(parser.events)

    def json(self, text: str) -> Any:
        try:
            return json.loads(text)
        except RecursionError:
            raise ValueError("nested too deeply") from None
