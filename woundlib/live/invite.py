"""An invite: where a table's messages are, and the key that they are sealed with."""

from woundlib.core.compat import Any
from woundlib.core.errors import InputError
from woundlib.links import envelope
from woundlib.party.play.step import shaped
from woundlib.party.state.checks import NAME

KIND = "i"
_TOPIC_DIGITS, _KEY_DIGITS = 24, 32
# Keeps the QR code easy to scan across a table.
_LONGEST_NAME = 40


class Invite:
    """`secret` is 56 hex digits from a secure random source, and `name` is the party's."""

    def __init__(self, secret: str, name: str) -> None:
        if len(secret) != _TOPIC_DIGITS + _KEY_DIGITS or secret.strip("0123456789abcdef"):
            raise InputError(envelope.DAMAGED)
        self.secret = secret
        self.name: str = NAME.read(name)[:_LONGEST_NAME].strip()
        self.topic = "wb" + secret[:_TOPIC_DIGITS]
        self.key = secret[_TOPIC_DIGITS:]

    def fragment(self) -> str:
        """What follows the `#` in its link."""
        return envelope.write(KIND, [self.secret, self.name])

    @classmethod
    def read(cls, text: str) -> "Invite":
        """The invite in a link, or in a message with one."""
        kind, value = envelope.read(text)
        if kind != KIND:
            raise InputError("This link is no invite to a live table.")
        return cls.restore(value)

    @classmethod
    def restore(cls, saved: Any) -> "Invite":
        """The invite for a [secret, name]."""
        return cls(*shaped(saved, (str, str), envelope.DAMAGED))
