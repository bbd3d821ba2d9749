"""A link's fragment: `wb`, a version, a kind, the packed value and a checksum.

It is all letters and digits, which is what survives chat apps and Markdown.
"""

import binascii
import re

from woundlib.core.compat import Any, Iterator, a2b_base64, b2a_base64
from woundlib.core.errors import InputError, NewerVersionError
from woundlib.core.reading import of_kind
from woundlib.links.packing import pack, unpack

VERSION = 3
# No byte stands for more than 30 of JSON, so a link this long cannot expand past 1 MB.
LONGEST = 32_000
DAMAGED = "This link is damaged: it was cut short or altered. Ask for it to be sent again."

_TOO_MUCH = "This is too much for a link. Share it as a file."
# Signal on Android cuts a message at 1,000 letters, some of which are the site's address.
_SIGNAL_MAY_CUT = 800
_READ_MORE = " In Signal, tap Read more on the message, and then the link."
_MOST_BYTES = LONGEST * 3 // 4
_MOST_AT_ONCE = 30
_WORTH_DEFLATING = 600
_MARKS = ("wb1", "wb2", "wb3")
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CHECKSUM_LENGTH = 6
_ESCAPES = (("Z", "Za"), ("+", "Zb"), ("/", "Zc"))
_START = re.compile(r"wb(\d+)")


def write(kind: str, value: Any) -> str:
    """The fragment, without its `#`, for a plain JSON value of a one-letter kind."""
    data = pack(value, repeats=True)
    if len(data) > _MOST_BYTES:
        raise InputError(_TOO_MUCH)
    if len(data) > _WORTH_DEFLATING:
        from woundlib.links.deflating import deflated  # Late, since a roll's link is short.

        kind, data = kind.upper(), deflated(data)
    body = b2a_base64(data).decode().rstrip("=\n")
    for letter, escape in _ESCAPES:
        body = body.replace(letter, escape)
    text = f"wb{VERSION}{kind}{body}"
    if len(text) + _CHECKSUM_LENGTH > LONGEST:
        raise InputError(_TOO_MUCH)
    return text + _checksum(text)


def find(text: str) -> str | None:
    """The fragment in an address or a pasted message, without whatever has stuck to its end."""
    for fragment in _fragments(text):
        return fragment
    return None


def find_all(text: str) -> list[str]:
    """Each different fragment in a pasted message, in order."""
    found: list[str] = []
    for fragment in _fragments(text):
        if len(found) == _MOST_AT_ONCE and fragment not in found:
            raise InputError(f"Paste at most {_MOST_AT_ONCE} links at once.")
        found += [] if fragment in found else [fragment]
    return found


def _fragments(text: str) -> Iterator[str]:
    for piece in text.strip().replace("%23", "#").split("#"):
        # Only the version is matched: MicroPython's `re` recurses on each repeat.
        if _START.match(piece[:8]):
            piece = piece[: LONGEST + 1]  # noqa: PLW2901
            yield piece[: len(piece) - len(piece.lstrip(_DIGITS))]


def anchor(text: str) -> str:
    """The id of a heading or a row, which may follow a fragment after a hyphen."""
    return text.rpartition("#")[2].partition("-")[2]


def read(text: str) -> tuple[str, Any]:
    """A link's kind and value."""
    fragment = find(of_kind("text", text, str, "a link as text"))
    start = _START.match(fragment[:8]) if fragment else None
    if not (fragment and start):
        raise InputError("That is not a Woundbook link: it has no #wb… at its end.")
    if int(start.group(1)) > VERSION:
        raise NewerVersionError("This link comes from a newer version of Woundbook. Update first.")
    if len(fragment) > LONGEST:
        raise InputError(f"This link is too long: the limit is {LONGEST:,} characters.")
    signed, checksum = fragment[:-_CHECKSUM_LENGTH], fragment[-_CHECKSUM_LENGTH:]
    if len(signed) < 5 or _checksum(signed) != checksum or signed[:3] not in _MARKS:
        raise InputError(DAMAGED + (_READ_MORE if len(fragment) > _SIGNAL_MAY_CUT else ""))
    body = signed[4:]
    for letter, escape in reversed(_ESCAPES):
        body = body.replace(escape, letter)
    # No bytes encode to this length.
    if len(body) % 4 == 1:
        raise InputError(DAMAGED)
    try:
        kind, data = signed[3], a2b_base64(body.encode() + b"=" * (-len(body) % 4))
        if kind.isupper():
            from woundlib.links.deflating import inflated

            data = inflated(data, _MOST_BYTES)
        return kind.lower(), unpack(data)
    except ValueError:
        raise InputError(DAMAGED) from None


def _checksum(text: str) -> str:
    crc = binascii.crc32(text.encode())
    base = len(_DIGITS)
    return "".join([_DIGITS[crc // base**place % base] for place in range(_CHECKSUM_LENGTH)])
