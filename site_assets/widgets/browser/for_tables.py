"""The browser's own parsers, for the table reader.

A text is a `str`, or a long one that `boot.held` has left in JavaScript: MicroPython can run out of
memory on making a string of megabytes, so those cross a piece at a time.
"""

import json

from site_assets.widgets.browser.calls import attempt, window
from woundlib.core.compat import Any, Iterator
from woundlib.tables.formats.parsers import HIDDEN, PIECE, Parsers

_TEXT_NODE = 3
# The keys under which JSON can be large, and how deep they go.
_LONG_LISTS = ("tables", "items", "results", "rows")
_DEEPEST = 4


class BrowserParsers(Parsers):
    """`DOMParser`, which runs no script and fetches nothing, and `JSON.parse`."""

    def size(self, text: Any) -> int:
        return len(text) if isinstance(text, str) else int(text.length)

    def pieces(self, text: Any) -> Iterator[str]:
        whole = window.String.new(text) if isinstance(text, str) else text
        start, size = 0, whole.length
        while start < size:
            end = min(start + PIECE, size)
            # An emoji is two UTF-16 units, which must stay together.
            end += whole.codePointAt(end - 1) > 0xFFFF
            yield whole.slice(start, end)
            start = end

    def html(self, text: Any) -> Iterator[tuple[str, Any]]:
        body = window.DOMParser.new().parseFromString(text, "text/html").body
        node = body.firstChild
        parents: list[tuple[Any, str]] = []
        while node or parents:
            if not node:
                node, tag = parents.pop()
                yield "/" + tag, None
            elif node.nodeType == _TEXT_NODE:
                yield "", node.substringData(0, 20 * PIECE)
            elif (tag := node.nodeName.lower()) not in HIDDEN and tag[0] != "#":
                yield tag, _attributes(node)
                parents.append((node, tag))
                node = node.firstChild
                continue
            node = node.nextSibling

    def json(self, text: Any) -> Any:
        try:
            return _brought_over(attempt("JSON", "parse", text), _DEEPEST)
        except OSError:
            raise ValueError("not JSON") from None


def _attributes(element: Any) -> Any:
    return lambda name: element.getAttribute(name) or None


def _brought_over(value: Any, depth: int) -> Any:
    """Parsed JSON as Python's values, a row at a time."""
    if depth and window.Array.isArray(value):
        return [_brought_over(value.at(index), depth - 1) for index in range(value.length)]
    keys = [key for key in _LONG_LISTS if depth and window.Array.isArray(getattr(value, key, None))]
    lists = {key: _brought_over(getattr(value, key), depth - 1) for key in keys}
    for key in keys:
        window.Reflect.deleteProperty(value, key)
    rest = json.loads(attempt("JSON", "stringify", value))
    return rest | lists if keys else rest
