"""What the live table needs from the browser: sealed text to and from a relay, and a clock."""

from woundlib.core.compat import Callable

# How a request came out. A relay that answers 429, or turns a stream away, has `REFUSED`.
ACCEPTED, REFUSED, UNREACHABLE = "accepted", "refused", "unreachable"


class Subscriber:
    """Whatever a relay tells of its stream, and of this tab's turn to use it."""

    def opened(self) -> None:
        """The stream is open, and what the relay has kept is about to follow."""
        raise NotImplementedError

    def heard(self, id_: str, time: int, text: str | None) -> None:
        """A message, with the relay's id and time for it. None if it could not be unsealed."""
        raise NotImplementedError

    def closed(self, outcome: str) -> None:
        """The stream has closed, or never opened. It does not reopen by itself."""
        raise NotImplementedError

    def woke(self) -> None:
        """The page shows again, or the signal is back."""
        raise NotImplementedError

    def turn_changed(self, has_turn: bool) -> None:
        """This tab has become the one that talks to the relay, or another has."""
        raise NotImplementedError


class Relay:
    """One topic on an ntfy server, as one tab reaches it."""

    # False on a page without HTTPS, where browsers offer no encryption.
    can_seal = True

    def now(self) -> float:
        """Seconds since 1970."""
        raise NotImplementedError

    def set_alarm(self, seconds: float, work: Callable[[], None]) -> None:
        """Do some work after a while, in place of whatever the alarm was set for."""
        raise NotImplementedError

    def enter(self, topic: str, key: bytes, subscriber: Subscriber) -> None:
        """Wait for this tab's turn at a topic. Of a browser's tabs, the last one shown has it."""
        raise NotImplementedError

    def leave(self) -> None:
        """Hang up, clear the alarm, and let another tab have the turn."""
        raise NotImplementedError

    def listen(self, since: str) -> None:
        """Open the stream after the message with that id, or with none, from the oldest kept."""
        raise NotImplementedError

    def post(self, text: str, then: Callable[[str], None]) -> None:
        """Seal and send a message, and give the outcome."""
        raise NotImplementedError

    def mark_page(self, *, connected: bool) -> None:
        """Give <html> `data-live`, or take it away."""
        raise NotImplementedError
