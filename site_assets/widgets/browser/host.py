"""The real page: its taps and its drawing."""

import gc
import json

from pyscript import document
from pyscript.ffi import create_proxy, to_js

from site_assets.widgets.browser.address import AddressBar
from site_assets.widgets.browser.calls import boot, large, settled, window
from site_assets.widgets.browser.device import BrowserDevice
from site_assets.widgets.browser.meanings import TERM, Meanings
from site_assets.widgets.browser.scrolling import scroll_to
from site_assets.widgets.page.host import MARKS_SWITCH, Host, Listener, Tap
from woundlib.core.compat import Any, Callable, Values
from woundlib.core.registry import GAMES
from woundlib.core.text import MINUS

_BOUNCE_MS = 220
_BOUNCE_PX = 12
# Once tapped, these give their place to another button, as Bandage does to Exert. A second tap
# from someone unsure of the first comes later than a bounce, and must not land on that one.
_REPLACED = ("act", "tend", "drop", "remove", "end_fight")
_UNSURE_MS = 700
_SIGN = "sign"
# Material turns the page or opens search on these.
_SHORTCUTS = ("p", "n", ",", ".", "s", "f", "/")


def _all(parent: Any, selector: str) -> list[Any]:
    found = parent.querySelectorAll(selector)
    return [found.item(index) for index in range(found.length)]


class Browser(BrowserDevice, Host):
    """`Host` in a real browser."""

    def __init__(self) -> None:
        super().__init__()
        self.root = boot.root
        self.rules = [key for key in boot.rules.split() if key not in GAMES]
        self.games = [key for key in boot.rules.split() if key in GAMES]
        self.marked: list[str] = []
        self._address = AddressBar(self.later)
        self._busy = False
        self._painting = False
        self._keeps_place = bool(window.CSS.supports("overflow-anchor", "auto"))
        self._lost_focus: tuple[str, str] | None = None
        self._last_click: tuple[float, float, float, str] = (-_BOUNCE_MS, 0, 0, "")
        self._waiting: list[Callable[[], None]] = []
        self._next_work = create_proxy(lambda *_: self._waiting.pop(0)())

    # Taps

    def widgets(self) -> list[str]:
        """The words of each widget on the page."""
        return [element.getAttribute("data-widget") for element in _all(document, "[data-widget]")]

    def glossary(self) -> dict[str, dict[str, str]]:
        terms: dict[str, dict[str, str]] = json.loads(
            document.getElementById("woundbook-terms").textContent
        )
        return terms

    def surface(self, page: Listener, id_: str) -> Any:
        from site_assets.widgets.browser.for_tracker import BrowserSurface

        return BrowserSurface(page, id_)

    def listen(self, page: Listener) -> list[Tap]:
        self._meanings = Meanings(page.meaning_opened)
        listeners = (
            (document, "click", lambda event: self._clicked(page, event)),
            (document, "change", lambda event: self._changed(page, event)),
            (document, "submit", self._submitted),
            (document, "keydown", self._pressed),
            (window, "hashchange", lambda _: page.follow_address(scroll=not window.history.state)),
            (window, "storage", lambda _: page.storage_changed()),
            (window, "pageshow", lambda event: page.storage_changed() if event.persisted else None),
        )
        for target, name, listener in listeners:
            target.addEventListener(name, create_proxy(listener))
        return self._early_taps()

    def ready(self) -> None:
        document.documentElement.setAttribute("data-ready", "")

    def _early_taps(self) -> list[Tap]:
        # Untouched controls hold the sample, which must not replace what the reader has saved.
        typed, tapped = [], []
        for element in boot.early.splice(0):
            do, value = element.getAttribute("data-do"), element.getAttribute("data-value")
            if do == _SIGN:
                _flip_sign(element).setAttribute("data-touched", "")
            else:
                tapped.append(Tap(_widget_of(element), do, value or ""))
        for element in _all(document, "[data-widget] [data-touched]"):
            listener = element.closest("[data-change]")
            if listener:
                do = listener.getAttribute("data-change")
                typed.append(Tap(_widget_of(element), do, "", _values([element])))
                typed[-1].early = True
        for element in _all(document, "[data-waiting]"):
            element.removeAttribute("data-waiting")
        return typed + tapped

    def _clicked(self, page: Listener, event: Any) -> None:
        element = event.target.closest("[data-widget] [data-do]")
        if not element:
            # A double tap's second half may land on a link or a box that the first has drawn.
            if event.detail and self._echoes_last_click(event):
                event.preventDefault()
            else:
                self._explain(event)
            return
        event.preventDefault()
        do = element.getAttribute("data-do")
        if do == _SIGN:
            box = _flip_sign(element)
            box.focus()
            if box.value != MINUS:
                box.dispatchEvent(window.Event.new("change", to_js({"bubbles": True})))
            return
        tap = _tap(element, do, element.getAttribute("data-value"))
        # A click made by a key has no position, so it is a bounce only on the same button.
        same = bool(event.detail) or self._last_click[3] == f"{tap.do} {tap.value}"
        tap.bounce = same and self._echoes_last_click(event)
        if not tap.bounce:
            self._last_click = (
                event.timeStamp,
                event.clientX,
                event.clientY,
                f"{tap.do} {tap.value}",
            )
        self._answer(page, tap)

    def _answer(self, page: Listener, tap: Tap) -> None:
        # MicroPython would collect its garbage as it returns, while the answer waits to be painted.
        gc.disable()
        self.after_painting(_collect_if_due)
        page.handle(tap)

    def _explain(self, event: Any) -> None:
        term = event.target.closest(TERM)
        if term and not (event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()
            self._meanings.toggle(term)
        elif event.target.closest(".mark") and document.getElementById(MARKS_SWITCH):
            document.getElementById(MARKS_SWITCH).click()

    def _pressed(self, event: Any) -> None:
        if event.key in _SHORTCUTS and (self._busy or event.target.closest("[data-widget]")):
            event.stopPropagation()

    def _echoes_last_click(self, event: Any) -> bool:
        at, x, y, tapped = self._last_click
        near = abs(event.clientX - x) + abs(event.clientY - y) < _BOUNCE_PX
        wait = _UNSURE_MS if tapped.partition(" ")[0] in _REPLACED else _BOUNCE_MS
        return bool(near and event.timeStamp - at < wait)

    def _changed(self, page: Listener, event: Any) -> None:
        listener = event.target.closest("[data-widget] [data-change]")
        if listener and not self._painting:
            self._answer(page, _tap(event.target, listener.getAttribute("data-change"), ""))

    def _submitted(self, event: Any) -> None:
        if event.target.closest("[data-widget]"):
            event.preventDefault()

    # Drawing

    def paint(self, changes: list[tuple[str, str]]) -> None:
        if not changes:
            return
        # Chromium reports a change as a box that is being typed in loses the focus.
        self._painting = True
        self._let_go_of_focus([id_ for id_, _ in changes])
        for id_, markup in changes:
            element = document.getElementById(id_)
            if element:
                self._fill(element, markup)
        self._painting = False

    def _let_go_of_focus(self, ids: list[str]) -> None:
        """Removing what has the focus makes the browser lay the page out, half drawn as it is."""
        active, changing = document.activeElement, '[id="' + '"],[id="'.join(ids) + '"]'
        around = active and active.closest(changing)
        if around:
            while around.parentElement.closest(changing):
                around = around.parentElement.closest(changing)
            self._lost_focus = self._lost_focus or (around.id, _selector_for(active))
            if not around.isSameNode(active):
                active.blur()

    def _fill(self, element: Any, markup: str) -> None:
        is_above = not self._keeps_place and element.getBoundingClientRect().bottom < 0
        height = document.documentElement.scrollHeight if is_above else 0
        element.innerHTML = markup
        if is_above:
            # Safari lets what grows above the screen push down what is being read.
            # The page is measured, since an element in a closed fold grows and moves nothing.
            window.scrollBy(0, document.documentElement.scrollHeight - height)

    def printed(self, within: str, attribute: str) -> list[tuple[str, str, str]]:
        found = _all(document, f"{within}[{attribute}]")
        for at, element in enumerate(found):
            element.id = f"{attribute}-{len(within)}-{at}"
        return [(it.id, it.getAttribute(attribute), it.innerHTML) for it in found]

    def is_blank(self, id_: str) -> bool:
        element = document.getElementById(id_)
        return not (element and element.hasChildNodes())

    def settle(self, focus: str, reveal: str, keep: str) -> None:
        lost, self._lost_focus = self._lost_focus, None
        target = document.getElementById(focus) if focus else None
        if target and not target.hasAttribute("tabindex"):
            target = target.querySelector("input, select, textarea, button") or target
        elif lost and not target:
            parent = document.getElementById(lost[0])
            target = parent and (parent.querySelector(lost[1]) or parent)
        if target:
            if target.tabIndex < 0:
                target.tabIndex = -1
            target.focus(to_js({"preventScroll": True}))
            if lost and not focus and target.matches("input[autocomplete]"):
                # A redrawn box would take the rest of what is being typed at its start.
                target.selectionStart = len(target.value)
        if reveal:
            scroll_to(document.getElementById(reveal), document.getElementById(keep or reveal))

    def mark_rows(self, ids: list[str]) -> None:
        for id_ in self.marked + ids:
            row = document.getElementById(id_)
            if row and id_ in ids:
                row.setAttribute("aria-current", "true")
            elif row:
                row.removeAttribute("aria-current")
        self.marked = ids

    def set_busy(self, *, busy: bool) -> None:
        if busy != self._busy:
            self._busy = busy
            document.documentElement.toggleAttribute("data-busy", busy)

    # The address

    def fragment(self) -> str:
        return self._address.fragment()

    def set_fragment(self, fragment: str) -> None:
        self._address.set_fragment(fragment)

    def go(self, address: str) -> None:
        window.location.replace(address)

    # What comes later

    def editing(self) -> Any:
        from site_assets.widgets.browser.for_own_page import BrowserEditing

        return BrowserEditing()

    def later(self, work: Callable[[], None]) -> None:
        self._waiting.append(work)
        window.setTimeout(self._next_work, 0)

    def after_painting(self, work: Callable[[], None]) -> None:
        window.requestAnimationFrame(create_proxy(lambda _: self.later(work)))

    def load(self, bundles: list[str], then: Callable[[bool], None]) -> None:
        settled(boot.load(",".join(bundles)), lambda _: then(True), lambda: then(False))


def _collect_if_due() -> None:
    gc.enable()
    bytearray(1)  # Only an allocation weighs the garbage against the threshold.


def _widget_of(element: Any) -> str:
    return str(element.closest("[data-widget]").id)


def _tap(element: Any, do: str, value: str | None) -> Tap:
    form = element.closest("form")
    controls = _all(form, "[name]") if form else [element] if element.hasAttribute("name") else []
    return Tap(_widget_of(element), do, value or "", _values(controls))


def _values(controls: list[Any]) -> Values:
    return {c.name: c.checked if c.type == "checkbox" else _text(c) for c in controls}


def _text(control: Any) -> Any:
    return large(lambda: control.value)


def _flip_sign(button: Any) -> Any:
    box = button.previousElementSibling
    text = box.value.strip()
    box.value = text[1:] if text[:1] in ("-", MINUS) else MINUS + text.lstrip("+")
    return box


def _selector_for(element: Any) -> str:
    if element.id:
        return "#" + str(window.CSS.escape(element.id))
    if not element.hasAttribute("data-do"):
        return "summary"
    do, value = (
        element.getAttribute("data-do"),
        window.CSS.escape(element.getAttribute("data-value")),
    )
    return f'[data-do="{do}"][data-value="{value}"]'
