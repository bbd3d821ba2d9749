"""Carries one session's messages to and from the relay, whenever this tab has the turn."""

from site_assets.widgets.live.relay import ACCEPTED, REFUSED, Relay, Subscriber
from site_assets.widgets.tracker.tracker import Tracker
from woundlib.core.compat import Callable
from woundlib.live import Session
from woundlib.live.status import OFFLINE, REFUSING, Status

# Messages that come this close together are played as one.
_GATHER_SECONDS = 0.02
# A stream may die without a word while a phone sleeps, so on waking, one this old is replaced.
_TRUSTED_SECONDS = 10
# Where the tab that has the turn tells the others how it stands.
_STANDING = "relay_standing"


class Connection(Subscriber):
    """The session says what to send, and when. `changed` is told whether the party has."""

    def __init__(self, tracker: Tracker, session: Session, changed: Callable[[bool], None]) -> None:
        self.session = session
        self._relay: Relay = tracker.surface.relay()
        self._page, self._storage = tracker.page, tracker.storage
        self._changed = changed
        self._has_turn = self._is_posting = False
        # How the stream last came out. It is empty until the relay has first answered, or not.
        self._stream = ""
        # When to open the stream, if it is closed, and when that was last done.
        self._listen_at: float | None = None
        self._listened = 0.0
        self._heard: list[tuple[str, int, str | None]] = []
        self._relay.enter(session.invite.topic, bytes.fromhex(session.invite.key), self)

    def close(self) -> None:
        """Stop for good."""
        self._has_turn, self._heard = False, []
        self._relay.leave()

    def standing(self) -> tuple[Status, bool]:
        """The phone's status, whichever tab has the turn, and whether its stream is open."""
        own, topic = self.session.status(self._relay.now()), self.session.invite.topic
        told, kind, stream = self._page.recall(_STANDING), own.kind, self._stream
        if self._has_turn and told != [topic, kind, stream]:
            self._page.remember(_STANDING, [topic, kind, stream])
        elif not self._has_turn and kind == OFFLINE and told and told[0] == topic:
            kind, stream = told[1:]
        kind = REFUSING if (kind, stream) == (OFFLINE, REFUSED) else kind
        status = Status(
            kind, own.unsent, own.used, own.allowance, is_slow=own.is_slow, is_alone=own.is_alone
        )
        if kind == OFFLINE and not stream:
            status.text, status.needs_link = "Connecting…", False
        return status, stream == ACCEPTED

    def work(self) -> None:
        """Do whatever is due, and set the alarm for what is not."""
        if not self._has_turn or self._heard:
            return
        session, now = self.session, self._relay.now()
        if self._listen_at is not None and self._listen_at <= now:
            self._listen_at, self._listened = None, now
            self._relay.listen(session.since)
        wait = None if self._is_posting else session.wait(now)
        if wait == 0:
            text = session.outgoing(now)
            self._is_posting, wait = bool(text), None if text else session.wait(now)
            if text:
                self._relay.post(text, self._posted)
        waits = [] if wait is None else [wait]
        waits += [] if self._listen_at is None else [self._listen_at - now]
        if waits:
            self._relay.set_alarm(min(waits), lambda: self._changed(False))

    def _posted(self, outcome: str) -> None:
        self._is_posting, session = False, self.session
        reports = {ACCEPTED: session.sent, REFUSED: session.refused}
        reports.get(outcome, session.failed)(self._relay.now())
        self._changed(False)

    def turn_changed(self, has_turn: bool) -> None:
        self._has_turn, self._listen_at, self._heard, self._stream = has_turn, 0, [], ""
        self.session.disconnected(self._relay.now())
        self._changed(False)

    def opened(self) -> None:
        self._stream = ACCEPTED
        self.session.connected(self._relay.now())
        self._changed(False)

    def closed(self, outcome: str) -> None:
        now = self._relay.now()
        self._stream, self._listen_at = outcome, now + self.session.disconnected(now)
        self._changed(False)

    def woke(self) -> None:
        if self._listen_at is not None or self._relay.now() - self._listened > _TRUSTED_SECONDS:
            self._listen_at = 0
            self._changed(False)

    def heard(self, id_: str, time: int, text: str | None) -> None:
        if not self._heard:
            self._relay.set_alarm(_GATHER_SECONDS, self._gathered)
        self._heard.append((id_, time, text))

    def _gathered(self) -> None:
        self._storage.with_documents(self._receive)

    def _receive(self) -> None:
        heard, self._heard = self._heard, []
        self._changed(self.session.receive(heard, self._relay.now()))
