"""The tracker's keys, its hold on Back, the screen's wake lock, and its relay."""

from pyscript import document
from pyscript.ffi import create_proxy

from site_assets.widgets.browser.calls import boot, settled, window
from site_assets.widgets.page.host import Listener, Tap
from site_assets.widgets.tracker.controls.keys import KEYS, STEPS
from site_assets.widgets.tracker.controls.surface import Surface
from woundlib.core.compat import Any, Values

# The state of the history entry that stands between an open panel and the page before.
_CAUGHT = "panel"
# Letter keys are not shortcuts in these elements, where one could discard what is typed.
_TYPED_IN = "input:not([type=checkbox]), textarea, select, .wb-panel"


class BrowserSurface(Surface):
    """`Surface` in a real browser, for the tracker with that id."""

    def __init__(self, page: Listener, id_: str) -> None:
        self._page, self._id = page, id_
        self.can_stay_awake = hasattr(window.navigator, "wakeLock")
        settings = document.getElementById("woundbook-settings")
        self.relay_address = window.JSON.parse(settings.textContent).relay
        self._wants_awake = False
        self._lock: Any = None
        self._was_refused = False
        self._catching = window.history.state == _CAUGHT
        self._wide = window.matchMedia("(min-width: 60em)")
        self._paper = window.matchMedia("print")
        document.documentElement.setAttribute("data-tracker", "")
        widget = document.getElementById(id_)
        listeners = (
            (document, "keydown", self._pressed),
            (document, "visibilitychange", lambda _: self.stay_awake(on=self._wants_awake)),
            (document, "click", self._ask_again),
            (widget, "mousedown", _keep_keyboard_up),
            (widget, "click", _insert),
            (window, "popstate", self._travelled),
            (window, "beforeprint", lambda _: self._tap("printing", "on")),
            (window, "afterprint", lambda _: self._tap("printing")),
            (self._paper, "change", lambda it: self._tap("printing", "on" if it.matches else "")),
            (self._wide, "change", lambda _: self._tap("resized")),
        )
        for target, name, listener in listeners:
            target.addEventListener(name, create_proxy(listener))

    def _tap(self, do: str, value: str = "") -> None:
        self._page.handle(Tap(self._id, do, value))

    def _pressed(self, event: Any) -> None:
        # Autofill sends a key event that has no key.
        key, target = getattr(event, "key", "").lower(), event.target
        if event.ctrlKey or event.metaKey or event.altKey or target.closest(".md-search"):
            return
        if key == "escape":
            self._tap("escape")
        elif target.closest(_TYPED_IN):
            return
        elif key in STEPS and (len(key) == 1 or target.closest(".wb-member")):
            event.preventDefault()
            self._step(STEPS[key])
        elif key in KEYS and not event.repeat:
            # Otherwise the letter would be typed into the box that its shortcut opens.
            event.preventDefault()
            row = self._current_row()
            self._tap(KEYS[key], row.id[2:] if row else "")

    def _current_row(self) -> Any:
        for has in (":focus", ".wb-pane", ".wb-member[aria-current]"):
            row = document.querySelector(f".wb-card:has({has})")
            if row:
                return row
        return None

    def _step(self, step: int) -> None:
        row = self._current_row()
        if row:
            row = (row.nextElementSibling if step > 0 else row.previousElementSibling) or row
        name = (row or document).querySelector(".wb-member h2 button")
        if name:
            name.focus()

    def relay(self) -> Any:
        from site_assets.widgets.browser.for_live import BrowserRelay

        return BrowserRelay(self.relay_address)

    def is_wide(self) -> bool:
        return bool(self._wide.matches)

    def is_in_list(self) -> bool:
        return bool(document.querySelector(".wb-card :focus"))

    def catch_back(self) -> None:
        # Back from a link's preview belongs to wherever the link was tapped.
        if not (self._catching or window.location.hash):
            self._catching = bool(boot.attempt("history", "pushState", _CAUGHT, "").ok)

    def _travelled(self, _event: Any) -> None:
        was, self._catching = self._catching, window.history.state == _CAUGHT
        if was and not (self._catching or window.location.hash):
            self._tap("go_back")

    def leave(self) -> None:
        window.history.back()

    def stay_awake(self, *, on: bool) -> None:
        self._wants_awake, self._was_refused = on, False
        if self._lock:
            self._lock.release()
            self._lock = None
        # The browser drops the lock whenever the page is hidden, and refuses one until it shows.
        if on and self.can_stay_awake and not document.hidden:
            settled(window.navigator.wakeLock.request("screen"), self._hold, self._refused)

    def _refused(self) -> None:
        self._was_refused = True

    def _ask_again(self, _event: Any) -> None:
        # WebKit grants a page its first lock only during a tap.
        if self._was_refused:
            self.stay_awake(on=self._wants_awake)

    def _hold(self, lock: Any) -> None:
        if self._wants_awake and not self._lock:
            self._lock = lock
        else:
            lock.release()

    def typed(self, id_: str) -> Values:
        return {it.name: it.checked if it.type == "checkbox" else it.value for it in _controls(id_)}

    def retype(self, id_: str, values: Values) -> None:
        for control in _controls(id_):
            if control.name in values:
                part = "checked" if control.type == "checkbox" else "value"
                setattr(control, part, values[control.name])


def _controls(id_: str) -> list[Any]:
    found = document.querySelectorAll(f"#{id_} [name]:not([type=file])")
    return [found.item(index) for index in range(found.length)]


def _keep_keyboard_up(event: Any) -> None:
    if event.target.closest("[data-insert]"):
        event.preventDefault()


def _insert(event: Any) -> None:
    """Type a sign that a phone's number pad lacks."""
    key = event.target.closest("[data-insert]")
    if key:
        box = key.closest("form").querySelector("input")
        box.setRangeText(
            key.getAttribute("data-insert"), box.selectionStart, box.selectionEnd, "end"
        )
        box.focus()
