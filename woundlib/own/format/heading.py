"""What every rule document has: a format version, a name and credit, and an identity."""

import binascii
import hashlib

from woundlib.core.compat import Any, Values, json_text
from woundlib.core.errors import InputError, NewerVersionError
from woundlib.core.fields import Text, in_order

FORMAT = "woundbook-rules"
VERSION = 2
LONGEST_NAME = 120
LONGEST_TEXT = 2000
CREDIT = in_order(
    {
        "name": Text("Name", "", longest=LONGEST_NAME),
        "author": Text("Author", "", longest=LONGEST_NAME),
        "source": Text("Source", "", longest=500, hint="A book, or a web address"),
        "licence": Text("Licence", "", longest=LONGEST_NAME),
    }
)
_DIGEST_BYTES = 8


def with_format(body: Values) -> Values:
    """A document's contents, marked with the format and its version."""
    return {"format": FORMAT, "version": VERSION} | body


def without_format(document: Any) -> Values:
    """A document's contents, if this release can read them."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f"This is not a rule document: one has “format”: “{FORMAT}”.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError("The rule document needs a version, written as in “version”: 2.")
    if version > VERSION:
        raise NewerVersionError("These rules were made by a later release of Woundbook.")
    return {name: value for name, value in document.items() if name not in ("format", "version")}


def without_lineage(document: Values) -> Values:
    """All that a document says, apart from which version of its rules it is."""
    return {name: value for name, value in document.items() if name != "lineage"}


def digest(document: Values) -> str:
    """A short name for a checked document's content, the same on every interpreter.

    Saves and links hold it, so neither a lineage nor a later format may change it.
    """
    played = without_lineage(document) | {"version": 1}
    content = hashlib.sha256(ordered_text(played).encode()).digest()
    return binascii.hexlify(content[:_DIGEST_BYTES]).decode()


def source_address(document: Values) -> str:
    """The document's source if a page may link to it, and otherwise nothing."""
    source: str = document.get("source", "")
    is_web = source.lower().startswith("http://") or source.lower().startswith("https://")
    return source if is_web and " " not in source else ""


def ordered_text(value: Any) -> str:
    """Plain JSON as text that is the same for equal values, on every interpreter."""
    return json_text(_ordered(value))


def _ordered(value: Any) -> Any:
    # MicroPython's dicts keep no order, and its `json` cannot sort them.
    if type(value) is dict:
        return [[name, _ordered(value[name])] for name in sorted(value)]
    return [_ordered(item) for item in value] if type(value) is list else value
