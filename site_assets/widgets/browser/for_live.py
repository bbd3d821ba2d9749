"""The real relay: ntfy's POST and EventSource, sealed with the browser's AES-GCM."""

import json
import time

from pyscript import document
from pyscript.ffi import create_proxy, to_js

from site_assets.widgets.browser.calls import settled, window
from site_assets.widgets.live.relay import ACCEPTED, REFUSED, UNREACHABLE, Relay, Subscriber
from woundlib.core.compat import Any, Callable, a2b_base64, b2a_base64

_NONCE_BYTES = 12
# ntfy sends a keepalive every 45 seconds, so a stream this quiet has died without a word.
_SILENCE_MS = 100_000
_POST_TIMEOUT_MS = 15_000
# A message of 4,095 letters, and ntfy's own words around it.
_LONGEST_EVENT = 4500
# An EventSource's state once a server has refused it. After a lost signal, it is 0.
_CLOSED = 2
_OUTCOMES = {200: ACCEPTED, 429: REFUSED}


class BrowserRelay(Relay):
    """`Relay` in a real browser, for the server at an address."""

    def __init__(self, address: str) -> None:
        self.can_seal = bool(window.isSecureContext)
        self._address, self._topic = address, ""
        self._subscriber: Any = None
        self._key: Any = None
        self._stream: Any = None
        self._turn = _Turn(self._turn_changed)
        self._alarm, self._watchdog = _Timer(), _Timer()
        # Messages wait here, so that they are unsealed in the order that they came.
        self._sealed: list[tuple[str, int, str]] = []
        self._handlers = [
            (name, create_proxy(handler))
            for name, handler in (
                ("message", self._message),
                ("open", self._opened),
                ("keepalive", lambda _: self._watch()),
                ("error", self._failed),
            )
        ]
        document.addEventListener("visibilitychange", create_proxy(self._woke))
        window.addEventListener("online", create_proxy(self._woke))
        window.addEventListener("offline", create_proxy(lambda _: self._lost(UNREACHABLE)))

    def now(self) -> float:
        # `Date.now()` would wrap at 32 bits on its way to Python.
        return time.time_ns() / 1e9

    def set_alarm(self, seconds: float, work: Callable[[], None]) -> None:
        self._alarm.set(int(seconds * 1000) + 1, work)

    def mark_page(self, *, connected: bool) -> None:
        document.documentElement.toggleAttribute("data-live", connected)

    # Whose turn it is

    def enter(self, topic: str, key: bytes, subscriber: Subscriber) -> None:
        self.leave()
        self._topic, self._subscriber = topic, subscriber

        def imported(usable: Any) -> None:
            if self._topic == topic:
                self._key = usable
                self._turn.ask(f"woundbook:{topic}", at_once=not document.hidden)

        uses = to_js(["encrypt", "decrypt"])
        making = window.crypto.subtle.importKey("raw", _array(key), "AES-GCM", False, uses)
        settled(making, imported, lambda: None)

    def leave(self) -> None:
        self._topic, self._subscriber, self._key = "", None, None
        self._turn.give_up()
        self._alarm.clear()
        self._hang_up()

    def _turn_changed(self, has_turn: bool) -> None:
        self._hang_up()
        self._subscriber.turn_changed(has_turn)

    def _woke(self, _event: Any) -> None:
        if not self._key or document.hidden:
            return
        if self._turn.is_held:
            self._subscriber.woke()
        else:
            # A phone freezes the tabs that it hides.
            self._turn.ask(f"woundbook:{self._topic}", at_once=True)

    # Listening

    def listen(self, since: str) -> None:
        self._hang_up()
        since = window.encodeURIComponent(since or "all")
        self._stream = window.EventSource.new(f"{self._address}/{self._topic}/sse?since={since}")
        for name, handler in self._handlers:
            self._stream.addEventListener(name, handler)
        self._watch()

    def _opened(self, event: Any) -> None:
        # The browser fires `open`, and then ntfy sends an event of the same name.
        if hasattr(event, "data"):
            self._subscriber.opened()

    def _failed(self, _event: Any) -> None:
        self._lost(REFUSED if self._stream.readyState == _CLOSED else UNREACHABLE)

    def _watch(self) -> None:
        self._watchdog.set(_SILENCE_MS, lambda: self._lost(UNREACHABLE))

    def _lost(self, outcome: str) -> None:
        if self._stream:
            self._hang_up()
            self._subscriber.closed(outcome)

    def _hang_up(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream, self._sealed = None, []
        self._watchdog.clear()

    def _message(self, event: Any) -> None:
        self._watch()
        try:
            found = json.loads(event.data[:_LONGEST_EVENT])
            self._sealed.append((str(found["id"]), int(found["time"]), str(found["message"])))
        except (ValueError, LookupError, TypeError):
            return
        if len(self._sealed) == 1:
            self._unseal(self._sealed)

    def _unseal(self, queue: list[tuple[str, int, str]]) -> None:
        id_, at, sealed = queue[0]

        def done(plain: Any = None) -> None:
            if queue is not self._sealed:
                return
            queue.pop(0)
            if queue:
                self._unseal(queue)
            self._subscriber.heard(id_, at, plain and window.TextDecoder.new().decode(plain))

        try:
            data = a2b_base64(sealed.encode())
        except ValueError:
            data = b""
        nonce, rest = _array(data[:_NONCE_BYTES]), _array(data[_NONCE_BYTES:])
        settled(window.crypto.subtle.decrypt(_method(nonce), self._key, rest), done, done)

    # Sending

    def post(self, text: str, then: Callable[[str], None]) -> None:
        nonce = window.crypto.getRandomValues(window.Uint8Array.new(_NONCE_BYTES))
        # The public server would otherwise pass each message on to Google's push service.
        address = f"{self._address}/{self._topic}?firebase=no"

        def send(sealed: Any) -> None:
            data = _bytes(nonce) + _bytes(window.Uint8Array.new(sealed))
            request = to_js({"method": "POST", "body": b2a_base64(data).decode().strip()})
            request.signal = window.AbortSignal.timeout(_POST_TIMEOUT_MS)
            settled(
                window.fetch(address, request),
                lambda answer: then(_OUTCOMES.get(answer.status, UNREACHABLE)),
                lambda: then(UNREACHABLE),
            )

        plain = window.TextEncoder.new().encode(text)
        sealing = window.crypto.subtle.encrypt(_method(nonce), self._key, plain)
        settled(sealing, send, lambda: then(UNREACHABLE))


class _Turn:
    """A Web Lock, which the browser passes on when the tab that holds it closes or crashes."""

    def __init__(self, changed: Callable[[bool], None]) -> None:
        self.is_held = False
        self._changed = changed
        self._request = 0
        self._release: Any = None

    def ask(self, name: str, *, at_once: bool) -> None:
        """Wait for the lock, or take it `at_once` from the tab that has it."""
        self.give_up()
        request = self._request

        def granted(_lock: Any) -> Any:
            if request != self._request:
                return None
            # The lock is held until this promise is resolved.
            holding = window.Promise.new(create_proxy(self._keep_release))
            self.is_held = True
            self._changed(True)
            return holding

        def taken() -> None:
            if request == self._request:
                self.ask(name, at_once=False)
                self._changed(False)

        asking = window.navigator.locks.request(
            name, to_js({"steal": at_once}), create_proxy(granted)
        )
        settled(asking, lambda _: None, taken)

    def _keep_release(self, resolve: Any, _reject: Any) -> None:
        self._release = resolve

    def give_up(self) -> None:
        """Release the lock, or stop waiting for it."""
        if self._release:
            self._release(True)
        self._request, self._release, self.is_held = self._request + 1, None, False


class _Timer:
    def __init__(self) -> None:
        self._id = 0
        self._work: Callable[[], None] = lambda: None
        self._ring = create_proxy(lambda *_: self._work())

    def set(self, milliseconds: int, work: Callable[[], None]) -> None:
        self.clear()
        self._id, self._work = window.setTimeout(self._ring, milliseconds), work

    def clear(self) -> None:
        window.clearTimeout(self._id)


def _method(nonce: Any) -> Any:
    method = to_js({"name": "AES-GCM"})
    method.iv = nonce
    return method


def _array(data: bytes) -> Any:
    return window.Uint8Array.new(window.JSON.parse(json.dumps(list(data))))


def _bytes(array: Any) -> bytes:
    return bytes(json.loads("[" + array.join(",") + "]"))
