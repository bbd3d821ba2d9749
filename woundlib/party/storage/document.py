"""The versioned JSON document that backups and saves are both written as."""

import json

from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import InputError, NewerVersionError
from woundlib.core.reading import of_kind
from woundlib.core.registry import GAMES

FORMAT = "woundbook"
VERSION = 3
LARGEST_FILE = 5_000_000
TOO_LARGE = "That is larger than the limit of 5 MB."
# No item holds a raw line break, so a list can be split again without parsing it.
BETWEEN_ITEMS = ",\n"
_OPENING = f'{{"format":"{FORMAT}","version":{VERSION},"parties":['
_NOT_OURS = "It is not a Woundbook backup."
_MOST_STRAY_BRACES = 20


def has_documents(text: str) -> bool:
    """Whether a backup or a save may hold a rule document, or name a game that is one."""
    return any(f'"{word}"' in text for word in ("documents", "document") + GAMES)


def list_pieces(texts: Sequence[str]) -> list[str]:
    """A JSON list of items that are JSON text already, in pieces."""
    pieces = ["["]
    for text in texts:
        pieces += (text, BETWEEN_ITEMS)
    return (pieces[:-1] if texts else pieces) + ["]"]


def document(parties: Sequence[list[str]], library: str = "") -> str:
    """The document around some `party_pieces`, and the JSON text of a device's `library`."""
    pieces = [_OPENING]
    for position, party in enumerate(parties):
        pieces += [BETWEEN_ITEMS] + party if position else party
    return "".join(pieces + (['],\n"library":', library, "}"] if library else ["]}"]))


def read_document(text: Any, parse: Callable[[Any], Any]) -> Values:
    """A backup or a save as parsed JSON, whatever surrounds it, if this release can read it."""
    saved = _parsed(_utf8(text), parse)
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise InputError(_NOT_OURS)
    version = saved.get("version")
    if type(version) is int and version > VERSION:
        raise NewerVersionError("It comes from a newer version of Woundbook. Update first.")
    if type(version) is not int or version < 1:
        raise InputError("Its version is missing or unknown.")
    return saved


def _utf8(text: Any) -> bytes:
    """As bytes, which MicroPython can search and slice far faster than text."""
    of_kind("text", text, (str, bytes, bytearray), "the text or bytes of a backup")
    if len(text) > LARGEST_FILE:
        raise InputError(TOO_LARGE)
    try:
        data: bytes = (
            text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        ).encode()
    except UnicodeError:
        raise InputError("It holds a broken character, or is not text at all.") from None
    if len(data) > LARGEST_FILE:
        raise InputError(TOO_LARGE)
    if not data.strip():
        raise InputError("There is nothing in it.")
    return data


def _parsed(data: bytes, parse: Callable[[Any], Any]) -> Any:
    if b"{" not in data:
        raise InputError(_NOT_OURS)
    start, end = _start_of_object(data), len(data)
    # Words after it may have braces of their own. Its own last brace follows a bracket or a value.
    for _ in range(_MOST_STRAY_BRACES):
        end = data.rfind(b"}", start, end)
        if end < 0 or data[max(start, end - 200) : end].rstrip()[-1:] in b']}"0123456789':
            break
    try:
        return parse(data[start : end + 1 if end > 0 else len(data)].decode())
    except (ValueError, RuntimeError) as error:
        raise InputError(
            f"Its JSON is broken, and may have been cut short or altered. {error}"
        ) from None


def _start_of_object(data: bytes) -> int:
    """The first brace that a quoted name follows, which skips a code fence or a line of chat."""
    first = at = data.find(b"{")
    for _ in range(_MOST_STRAY_BRACES):
        if at < 0 or data[at + 1 : at + 200].lstrip().startswith(b'"'):
            break
        at = data.find(b"{", at + 1)
    # Past the format's name, a brace is inside a document whose own start is damaged.
    return max(0, at if 0 <= at < data.find(FORMAT.encode() + b'"') else first)
