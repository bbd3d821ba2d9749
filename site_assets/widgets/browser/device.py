"""The real device: its storage, clipboard, share sheet and files."""

import json

from pyscript import document
from pyscript.ffi import create_proxy, to_js

from site_assets.widgets.browser.calls import attempt, boot, large, read_text, settled, window
from site_assets.widgets.page.device import APP_GLOBALS, Device, is_in_app, media_type
from woundlib.core.compat import Any, Callable
from woundlib.core.dice import FairDice

_WRITES_KEPT = 4
_ASKED_TO_KEEP = "asked_to_keep"
_WHY_KEEP = (
    "Your characters and rules are stored only here. Allow storage, so they are not cleared."
)


class _Store:
    """This copy of the site's keys in a storage area, which other copies on the origin share."""

    def __init__(self, area: str, prefix: str) -> None:
        self._area = area
        self._prefix = prefix
        # The last few writes: the key, the text, and JavaScript's own copy. Each tap checks a save
        # for another tab's changes, and bringing its text into Python again is slow.
        self._written: list[tuple[str, str, Any]] = []
        # Each tap lists the keys, and a long log has hundreds. This is JavaScript's text of them.
        self._listed: Any = None
        self._keys: list[str] = []

    def get(self, key: str) -> Any:
        found = self._find(key)
        for written, text, copy in self._written:
            if written == key and boot.isSame(found, copy):
                return text
        return large(lambda: found.value) if found.ok else None

    def _find(self, key: str) -> Any:
        return boot.attempt(self._area, "getItem", self._prefix + key)

    def __setitem__(self, key: str, text: str) -> None:
        attempt(self._area, "setItem", self._prefix + key, text)
        others = [it for it in self._written if it[0] != key][1 - _WRITES_KEPT :]
        self._written = others + [(key, text, self._find(key))]

    def pop(self, key: str, _default: None) -> None:
        if self.get(key) is not None:
            attempt(self._area, "removeItem", self._prefix + key)

    def keys(self) -> list[str]:
        try:
            attempt(self._area, "key", 0)
        except OSError:
            return []
        every = window.Object.keys(getattr(window, self._area))
        was, now = self._listed, boot.held(every, "join", "\n")
        if was is None or was.length != now.length or not was.startsWith(now):
            keys = [key for key in now.slice(0).split("\n") if key.startswith(self._prefix)]
            self._listed, self._keys = now, [key[len(self._prefix) :] for key in keys]
        return list(self._keys)


class BrowserDevice(Device):
    """The device, as a page sees it."""

    def __init__(self) -> None:
        prefix = "woundbook:/" + boot.root.split("/", 3)[3] + ":"
        self.store = _Store("localStorage", prefix)
        self.tab_store = _Store("sessionStorage", prefix)
        self.is_in_app = any(hasattr(window, name) for name in APP_GLOBALS) or is_in_app(
            window.navigator.userAgent,
            installed=bool(getattr(window.navigator, "standalone", False)),
        )
        self.published = json.loads(boot.published)
        self.can_share = hasattr(window.navigator, "share")
        draw = window.Uint16Array.new(1)
        self.dice = FairDice(lambda _bits: window.crypto.getRandomValues(draw).at(0))

    def today(self) -> str:
        now = window.Date.new()
        return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def parse_json(self, text: str) -> Any:
        try:
            checked = attempt("JSON", "stringify", attempt("JSON", "parse", text))
        except OSError as error:
            raise ValueError(str(error)) from None
        return json.loads(checked)

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        clipboard = getattr(window.navigator, "clipboard", None)
        if clipboard:
            settled(clipboard.writeText(text), lambda _: then(True), lambda: then(False))
        else:
            _soon(lambda: then(False))

    def share(self, title: str, address: str) -> None:
        # Closing the sheet rejects the promise, and is no fault.
        sheet = window.navigator.share(to_js({"title": title, "url": address}))
        settled(sheet, lambda _: None, lambda: None)

    def can_share_files(self) -> bool:
        return hasattr(window.navigator, "canShare") and bool(
            window.navigator.canShare(_file("a.txt", ""))
        )

    def share_file(self, name: str, text: str, then: Callable[[bool], None]) -> None:
        settled(
            window.navigator.share(_file(name, text)), lambda _: then(True), lambda: then(False)
        )

    def qr_code(self, text: str, then: Callable[[str | None], None]) -> None:
        settled(boot.qr(text), then, lambda: then(None))

    def download(self, name: str, text: str) -> None:
        blob = window.Blob.new(to_js([text]), to_js({"type": media_type(name)}))
        link = document.createElement("a")
        link.href, link.download = window.URL.createObjectURL(blob), name
        link.click()

    def read_file(self, input_id: str, largest: int, then: Callable[[str | None], None]) -> None:
        field = document.getElementById(input_id)
        file = field.files.item(0)
        if not file:
            return
        if file.size > largest:
            _soon(lambda: then(None))
        else:
            read_text(file, "utf-8", lambda text: then(large(lambda: text.slice(0))))
        field.value = ""

    def keep_storage(self) -> None:
        storage = getattr(window.navigator, "storage", None)
        if not (storage and hasattr(storage, "persist")) or self.store.get(_ASKED_TO_KEEP):
            return
        # Firefox prompts. The others decide silently, and may agree once a site is used more.
        if "Firefox/" not in window.navigator.userAgent:
            settled(storage.persist(), lambda _: None, lambda: None)
            return
        try:
            self.store[_ASKED_TO_KEEP] = "true"
        except OSError:
            return
        take_down = _show_until_next_tap(_WHY_KEEP)
        settled(storage.persist(), take_down, take_down)

    def print_page(self) -> None:
        window.print()


def _file(name: str, text: str) -> Any:
    # Chrome shares only some types of file, and JSON is not among them.
    shared = window.Object.new()
    shared.files = window.Array.of(
        window.File.new(to_js([text]), name, to_js({"type": "text/plain"}))
    )
    return shared


def _show_until_next_tap(text: str) -> Callable[..., None]:
    """Show a line over the page, and return what takes it down sooner."""
    line = document.createElement("div")
    line.className, line.textContent = "update-offer", text
    line.setAttribute("role", "alert")
    # Unlike the offer of an update, it shows while a panel is open, and lets taps through.
    line.style.display, line.style.pointerEvents = "flex", "none"
    document.body.append(line)

    def take_down(*_: Any) -> None:
        line.remove()

    document.addEventListener("pointerup", create_proxy(take_down), to_js({"once": True}))
    return take_down


def _soon(work: Callable[[], None]) -> None:
    window.setTimeout(create_proxy(lambda *_: work()), 0)
