"""The versioned JSON document that backups and saves are both written as."""

import json

from woundlib.core.compat import Any, Callable, Generator, Sequence, Values, json_text
from woundlib.core.errors import InputError, NewerVersionError
from woundlib.core.reading import of_kind
from woundlib.party import json_faults
from woundlib.party.party import Party

FORMAT = "woundbook"
VERSION = 3
LARGEST_FILE = 5_000_000
TOO_LARGE = "That is larger than the limit of 5 MB."
SAVE_ONLY = ("undo", "redo", "task", "last", "pages", "writer")
# No item holds a raw line break, so a list can be split again without parsing it.
BETWEEN_ITEMS = ",\n"
_OPENING = f'{{"format":"{FORMAT}","version":{VERSION},"parties":['
_NOT_OURS = "It is not a Woundbook backup."
_MOST_STRAY_BRACES = 20


def party_pieces(
    party: Party, log: Sequence[str], more: Sequence[tuple[str, Any]] = (), keys: Sequence[str] = ()
) -> list[str]:
    """A party as pieces of JSON text, most of which were made once.

    `more` has names with a text, or a list of texts. `keys` are of rule sets that it needs.
    MicroPython reads through each string that it makes, so only `document` joins them.
    """
    parts: list[tuple[str, Any]] = [
        ("name", json_text(party.name)),
        ("switches", json_text(party.roster.switches)),
        ("camp", json_text(party.camp)),
        ("members", [member.json() for member in party.members]),
        ("log", log),
        ("versions", party.versions.json()),
    ]
    parts += party.catalogue.json_parts(party.roster.rule_keys() | set(keys))
    parts += [(name, json_text(part)) for name, part in sorted(party.roster.extras().items())]
    pieces = ['{"id":', json_text(party.id)]
    for name, part in parts + list(more):
        pieces += [',"', name, '":'] + ([part] if isinstance(part, str) else _list_pieces(part))
    return pieces + ["}"]


def has_documents(text: str) -> bool:
    """Whether a backup or a save may hold a rule document."""
    return '"documents"' in text or '"document"' in text


def _list_pieces(texts: Sequence[str]) -> list[str]:
    pieces = ["["]
    for text in texts:
        pieces += (text, BETWEEN_ITEMS)
    return (pieces[:-1] if texts else pieces) + ["]"]


def json_list(texts: Sequence[str]) -> str:
    """A JSON list of items that are JSON text already."""
    return "".join(_list_pieces(texts))


def document(parties: Sequence[list[str]], library: str = "") -> str:
    """The document around some `party_pieces`, and the JSON text of a device's `library`."""
    pieces = [_OPENING]
    for position, party in enumerate(parties):
        pieces += [BETWEEN_ITEMS] + party if position else party
    return "".join(pieces + (['],\n"library":', library, "}"] if library else ["]}"]))


def reading_document(text: Any, parse: Callable[[Any], Any]) -> Generator[float, None, Values]:
    """A backup or a save as parsed JSON, whatever surrounds it, if this release can read it."""
    saved = yield from _parsing(_utf8(text), parse)
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise InputError(_NOT_OURS)
    version = saved.get("version")
    if type(version) is int and version > VERSION:
        raise NewerVersionError("It comes from a newer version of Woundbook. Update first.")
    if type(version) is not int or version < 1:
        raise InputError("Its version is missing or unknown.")
    return saved


def _utf8(text: Any) -> bytes:
    of_kind("text", text, (str, bytes, bytearray), "the text or bytes of a backup")
    if len(text) > LARGEST_FILE:
        raise InputError(TOO_LARGE)
    try:
        decoded = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        data: bytes = (decoded[1:] if decoded.startswith("\ufeff") else decoded).encode()
    except UnicodeError:
        raise InputError("It holds a broken character, or is not text at all.") from None
    if len(data) > LARGEST_FILE:
        raise InputError(TOO_LARGE)
    if not data.strip():
        raise InputError("There is nothing in it.")
    return data


def _parsing(data: bytes, parse: Callable[[Any], Any]) -> Generator[float, None, Any]:
    start = _start_of_object(data)
    try:
        return parse(data[start : data.rfind(b"}") + 1].decode())
    except (ValueError, RuntimeError):
        pass
    is_whole, end = yield from json_faults.scan(data, start)
    if not data[start:end].strip():
        raise InputError(_NOT_OURS)
    if not is_whole:
        where = json_faults.place(data, end)
        raise InputError(f"The JSON breaks at {where}: it may have been cut short or altered.")
    try:
        # The words after it had a brace of their own.
        return parse(data[start:end].decode())
    except (ValueError, RuntimeError):
        raise InputError("It is nested too deeply, or holds too long a number.") from None


def _start_of_object(data: bytes) -> int:
    """The first brace that a quoted name follows, which skips a code fence or a line of chat."""
    first = at = data.find(b"{")
    for _ in range(_MOST_STRAY_BRACES):
        if at < 0 or data[at + 1 : at + 200].lstrip().startswith(b'"'):
            break
        at = data.find(b"{", at + 1)
    # Past the format's name, a brace is inside a document whose own start is damaged.
    return max(0, at if 0 <= at < data.find(FORMAT.encode() + b'"') else first)
