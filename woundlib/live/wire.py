"""A letter as the messages that a relay takes: `wb3 SENDER SERIAL PIECE PIECES FORM BODY`.

Form `j` is the letter's JSON. A longer letter has form `z`: raw DEFLATE as in a link, in Base64
with no padding, cut into pieces. A party that does not fit must go as a file.
"""

import json

from woundlib.core.compat import Any, Values, a2b_base64, b2a_base64, json_text
from woundlib.core.errors import InputError, NewerVersionError
from woundlib.links.deflating import deflated, inflated
from woundlib.links.envelope import VERSION
from woundlib.party.state.checks import whole_letters

# With a nonce of 12 bytes and a tag of 16, and in Base64, this is within ntfy's 4,095.
MOST_BYTES = 3040
MOST_PIECES = 48
_MOST_INFLATED = 1_000_000
_ROOM = MOST_BYTES - 50
_JSON, _DEFLATED = "j", "z"
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_MOST_UNFINISHED = 12
_KEPT_SECONDS = 300
_MOST_REMEMBERED = 200
_JUNK = "That is no message from a table."


def messages_for(sender: str, serial: int, letter: Values) -> list[str]:
    """A letter's messages, or none if it is too large to send."""
    form, body = _JSON, json_text(letter)
    data = body.encode()
    if len(data) > _MOST_INFLATED:
        return []
    if len(data) > _ROOM:
        form, body = _DEFLATED, b2a_base64(deflated(data)).decode().rstrip("=\n")
    pieces = [body[at : at + _ROOM] for at in range(0, len(body), _ROOM)]
    head = f"wb{VERSION} {sender} {serial}"
    texts = [f"{head} {at} {len(pieces)} {form} {it}" for at, it in enumerate(pieces, 1)]
    return texts if len(texts) <= MOST_PIECES else []


class Piece:
    """One message, with its heading checked."""

    def __init__(self, message: str) -> None:
        whole_letters(message[: MOST_BYTES + 1])
        is_short = len(message) <= MOST_BYTES and len(message.encode()) <= MOST_BYTES
        words = message.split(" ", 6) if is_short else [""]
        version = _number(words[0][2:]) if words[0][:2] == "wb" else 0
        if version > VERSION:
            raise NewerVersionError(_JUNK)
        if version != VERSION or len(words) < 7 or words[5] not in (_JSON, _DEFLATED):
            raise InputError(_JUNK)
        self.sender, self.form, self.body = words[1], words[5], words[6]
        self.serial, self.number, self.count = [_number(word) for word in words[2:5]]
        if not 0 < self.number <= self.count <= MOST_PIECES:
            raise InputError(_JUNK)


class Assembly:
    """Gathers pieces, in any order and with any repeats, until they make a letter."""

    def __init__(self) -> None:
        # By sender and serial: when its last piece came, and the bodies by number.
        self._unfinished: dict[str, tuple[float, dict[int, str]]] = {}
        self._finished: list[str] = []

    def is_waiting(self, now: float) -> bool:
        """Whether the rest of some letter may still come."""
        kept = self._unfinished.items()
        self._unfinished = {key: it for key, it in kept if now - it[0] < _KEPT_SECONDS}
        return bool(self._unfinished)

    def add(self, piece: Piece, now: float) -> Any:
        """The JSON that a piece completes, or None."""
        key = f"{piece.sender} {piece.serial} {piece.count}"
        if key in self._finished:
            return None
        bodies = self._unfinished.pop(key, (now, {}))[1] | {piece.number: piece.body}
        if len(bodies) < piece.count:
            if len(self._unfinished) >= _MOST_UNFINISHED:
                del self._unfinished[min([(it[0], k) for k, it in self._unfinished.items()])[1]]
            self._unfinished[key] = (now, bodies)
            return None
        self._finished = self._finished[1 - _MOST_REMEMBERED :] + [key]
        body = "".join([bodies[number] for number in sorted(bodies)])
        try:
            return json.loads(body if piece.form == _JSON else _inflated(body))
        except (ValueError, RuntimeError):  # CPython has a RuntimeError for deep nesting.
            raise InputError(_JUNK) from None


def _inflated(body: str) -> str:
    if body.strip(_BASE64) or len(body) % 4 == 1:
        raise ValueError("not Base64")
    return inflated(a2b_base64(body.encode() + b"=" * (-len(body) % 4)), _MOST_INFLATED).decode()


def _number(word: str) -> int:
    return int(word) if 0 < len(word) <= 12 and not word.strip("0123456789") else 0
